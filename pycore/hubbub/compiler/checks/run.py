"""Runs every check."""

from __future__ import annotations

from hubbub.compiler.checks.calls import check_calls
from hubbub.compiler.checks.paths import check_paths
from hubbub.compiler.checks.reach import check_reach
from hubbub.compiler.checks.references import check_references
from hubbub.compiler.checks.speakers import check_speakers
from hubbub.compiler.checks.stage import check_stage
from hubbub.compiler.ink.facts import CompiledStory
from hubbub.compiler.world.source import WorldSource
from hubbub.play.bundle import Bundle

_HIDE_THE_STORY = {"ink-syntax", "unclosed-brace", "missing-file", "unreadable-file"}


def check_game(source: WorldSource, story: CompiledStory, bundle: Bundle) -> None:
    """Report to `source.report`. Call it once everything else has been read."""
    check_calls(source, story, bundle)
    check_stage(source, story, bundle)
    check_references(source, story, bundle["assets"])
    # A check is left out while another mistake hides what it needs, since it would only echo that one.
    if source.names.unsure:
        return
    is_lone, codes = bundle["game"]["lone"], {found.code for found in source.report.diagnostics}
    if not is_lone:
        check_speakers(source, story, bundle)
    if codes & _HIDE_THE_STORY:
        return
    check_paths(source, story, bundle)
    if not (is_lone or (source.section("plots") and not bundle["plots"])):
        check_reach(source, story, bundle)
