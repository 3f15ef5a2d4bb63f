"""What the compiler knows of a game, sound or broken. The build, `check` and the editors all start here."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cached_property

from hubbub.compiler.checks.paths import names_in_queries
from hubbub.compiler.checks.run import check_game
from hubbub.compiler.files.sources import Sources
from hubbub.compiler.focus import Focus
from hubbub.compiler.model import Model, read_model
from hubbub.compiler.symbols import Mention
from hubbub.errors import Diagnostic
from hubbub.simulation.collector import collector_paused


class Analysis:
    """Symbols and references are gathered when they are first asked for."""

    def __init__(self, model: Model) -> None:
        self.model = model

    @property
    def diagnostics(self) -> list[Diagnostic]:
        """Every mistake, by file and line."""
        return self.model.report.diagnostics

    @cached_property
    def symbols(self) -> list[Mention]:
        """Where each name is declared."""
        return list(dict.fromkeys((*self.model.report.symbols, *self.model.story.symbols)))

    @cached_property
    def references(self) -> list[Mention]:
        """Where each name is used."""
        found = (*self.model.report.references, *self.model.story.references, *names_in_queries(self.model))
        declared, known = set(self.symbols), self.model.report.texts
        return [each for each in dict.fromkeys(found) if each not in declared and each.place.file in known]


@collector_paused
def analyse(
    sources: Mapping[str, str | bytes] | Sources,
    lone_story: str | None = None,
    *,
    pseudo: bool = False,
    focus: Focus | None = None,
) -> Analysis:
    """Read and check a game's files, by their names. It raises nothing, whatever they hold.

    `lone_story` names an Ink file that is the whole game. With `pseudo`, the pseudo-language is on offer.
    A file or a knot that is as it was the last time is not parsed again.

    >>> found = analyse({"story/main.ink": "== start\\n-> hall\\n== hall\\n-> strat"})
    >>> [each.code for each in found.diagnostics], [each.name for each in found.symbols]
    (['unknown-target'], ['start', 'hall'])
    """
    model = read_model(
        sources if isinstance(sources, Sources) else Sources(sources), lone_story, pseudo=pseudo, focus=focus
    )
    check_game(model, is_whole=focus is None)
    return Analysis(model)
