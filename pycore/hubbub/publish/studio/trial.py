"""A playtest or a search in the Studio. It goes a little at a time, so that the page can show progress."""

from __future__ import annotations

import time
from collections.abc import Iterator
from functools import partial
from typing import Any

from hubbub.compiler.game import Compiled
from hubbub.tools.playtest.answers import guesses_from
from hubbub.tools.playtest.batches import share_out
from hubbub.tools.playtest.findings import Findings
from hubbub.tools.playtest.page import report_page
from hubbub.tools.playtest.runs import Setup, Tester
from hubbub.tools.playtest.summary import summarise
from hubbub.tools.reach.search import Search, result_text

_BATCH, _SEARCH_SECONDS, _STEP_SECONDS = 2, 90, 0.25


class Trial:
    """With a `target` it searches, and otherwise plays `runs` times."""

    def __init__(self, compiled: Compiled, runs: int, target: str) -> None:
        self._compiled, self._runs, self._findings = compiled, runs, Findings()
        self._search = Search(compiled, target, range(1000), {}) if target.strip() else None
        self._shares = self._searching(self._search) if self._search else self._playing()

    def _playing(self) -> Iterator[float]:
        tester = Tester(
            Setup(self._compiled.bundle, guesses_from(self._compiled.model.report.texts.values()))
        )
        for _ in share_out(
            range(self._runs), lambda batch: partial(tester.play, batch), self._findings, _BATCH
        ):
            yield self._findings.runs / self._runs

    def _searching(self, search: Search) -> Iterator[float]:
        began = time.monotonic()
        return ((time.monotonic() - began) / _SEARCH_SECONDS for _ in search.steps())

    def go_on(self) -> float:
        """The share that is done, which is 1 at the end."""
        until = time.monotonic() + _STEP_SECONDS
        return min(1, next((share for share in self._shares if time.monotonic() > until), 1))

    def result(self) -> dict[str, Any]:
        """Of as much as has been done."""
        if self._search:
            return {"words": "\n".join(result_text(self._search.result()))}
        summary = summarise(self._findings, self._compiled, 0)
        return {"page": report_page(summary), "summary": summary}
