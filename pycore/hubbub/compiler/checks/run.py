"""Runs every check."""

from __future__ import annotations

from hubbub.compiler.checks.calls import check_calls
from hubbub.compiler.checks.lines import check_lines
from hubbub.compiler.checks.paths import check_paths
from hubbub.compiler.checks.reach import check_reach
from hubbub.compiler.checks.references import check_references
from hubbub.compiler.checks.schema import Schema
from hubbub.compiler.checks.speakers import check_speakers
from hubbub.compiler.checks.stage import check_stage
from hubbub.compiler.checks.variables import check_variables
from hubbub.compiler.media.letter_case import check_letter_case
from hubbub.compiler.model import Model
from hubbub.compiler.settings.updates import check_renamed

_HIDE_THE_STORY = {"ink-syntax", "unclosed-brace", "missing-file", "unreadable-file", "no-start"}


def check_game(model: Model, *, is_whole: bool) -> None:
    """A check is left out while another mistake hides what it needs, since it would only echo that one."""
    model.folder.sources.pulse()
    check_calls(model)
    check_stage(model)
    check_references(model)
    check_lines(model)
    check_letter_case(model.folder, model.files)
    if model.source.names.unsure:
        return
    mistakes = model.report.diagnostics
    if not model.settings["lone"]:
        check_speakers(model)
    if is_whole and not model.settings["lone"]:
        check_renamed(model.top["renamed"])
    if _HIDE_THE_STORY.isdisjoint(found.code for found in mistakes):
        model.folder.sources.pulse()
        schema = Schema(model)
        check_paths(model, schema)
        check_variables(model, schema)
        if is_whole and (model.systems["plots"] or not model.source.section("plots")):
            check_reach(model, mistakes)
