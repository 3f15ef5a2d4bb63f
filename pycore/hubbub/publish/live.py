"""A game's site, kept up to date with the writer's edits."""

from __future__ import annotations

import contextlib
import json
import os
import sys
import threading
import time
import traceback
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any
from urllib.parse import parse_qs

from hubbub.compiler.game import compile_game
from hubbub.errors import Diagnostic, GameError
from hubbub.publish.archive import read
from hubbub.publish.errors import PublishError, diagnostics_of
from hubbub.publish.page import INDEX
from hubbub.publish.site import Files, Frame, Needs, frame_for, needs_of, site_of
from hubbub.tools.editor.index import Index
from hubbub.tools.map.story import story_map
from hubbub.tools.playtest.merging import latest_summary

STATUS = "hubbub-status.json"
"""The latest build. With `?after=<version>`, the answer waits for another."""

MAP, SOURCE = "hubbub-map.json", "hubbub-source.json"
"""The story map; and the place of a `line` that was played in a `knot`."""

WAIT_SECONDS = 25
POLL_SECONDS = 0.03, 0.1
"""The least and most between two looks at the files. Within these, looking takes a twentieth of the time."""
SETTLE_SECONDS = 0.02
WAITING_PAGE = "dev/waiting.html"

Stamps = dict[str, tuple[int, int] | None]


class LiveSite:
    """While the game has errors, the last site that was sound stays up, with the errors over it."""

    def __init__(self, game: Path, tell: Callable[[list[Diagnostic], float], None]) -> None:
        """`tell` hears of each build: its diagnostics, and the seconds that it took."""
        self.game = game
        self.tell = tell
        self.frames: dict[Needs, Frame] = {}
        self.files: Files = {}
        self.earlier_files: Files = {}
        self.status: dict[str, Any] = {"version": 0, "manifest": None}
        self.policy = ""
        self.index: Index | None = None
        self.sources: list[Path] = []
        self.stamps: Stamps = {}
        self.changed = threading.Condition()
        self.rebuild()

    def frame(self, needs: Needs) -> Frame:
        if needs not in self.frames:
            self.frames[needs] = frame_for(needs, "dev", script="dev/serve.js")
        return self.frames[needs]

    def rebuild(self) -> None:
        began = time.perf_counter()
        self.stamps = self._stamps()
        manifest = self.status["manifest"]
        try:
            compiled = compile_game(self.game, pseudo=True)
            frame = self.frame(needs_of(compiled))
            files, manifest = site_of(compiled, frame)
            diagnostics, self.index = list(compiled.diagnostics), Index(compiled.analysis)
            self._watch([*compiled.model.report.texts, *compiled.model.files], compiled.root)
            # A page that has yet to hear of this build still asks for the last one's files.
            self.earlier_files, self.files, self.policy = self.files, files, frame.pages[INDEX].policy()
        except (GameError, PublishError, OSError) as error:
            diagnostics = diagnostics_of(error)
            self._watch([each.file for each in diagnostics], self.game.parent)
        if manifest is None:
            frame = self.frame(Needs())
            page = frame.pages[WAITING_PAGE]
            self.files, self.policy = (
                {**frame.files, INDEX: page.filled({}, page.policy()).encode()},
                page.policy(),
            )
        with self.changed:
            # From the clock, so that a page left open tells this run's builds from an earlier run's.
            self.status = {
                "version": str(time.time_ns()),
                "manifest": manifest,
                "diagnostics": [each._asdict() for each in diagnostics],
            }
            self.changed.notify_all()
        self.tell(diagnostics, time.perf_counter() - began)

    def follow(self, stop: threading.Event) -> None:
        """Rebuild after each edit, until `stop` is set."""
        least, most = POLL_SECONDS
        rest = most
        while not stop.wait(rest):
            began, stamps = time.perf_counter(), self._stamps()
            rest = min(most, max(least, 20 * (time.perf_counter() - began)))
            # Editors and copies write in several steps, so wait until the files lie still.
            if stamps != self.stamps and not stop.wait(SETTLE_SECONDS) and stamps == self._stamps():
                try:
                    self.rebuild()
                except Exception:  # A fault in Hubbub itself should not end the writer's session.
                    traceback.print_exc(file=sys.stderr)

    def answer(self, name: str, query: str) -> bytes | None:
        if name == STATUS:
            return json.dumps(self.status_after(parse_qs(query).get("after", [""])[0], WAIT_SECONDS)).encode()
        if name in (MAP, SOURCE) and (index := self.index):
            asked = {key: values[0] for key, values in parse_qs(query).items()}
            if name == SOURCE:
                return json.dumps(index.source_of(asked.get("line", ""), asked.get("knot", ""))).encode()
            playtest = latest_summary(index.model.settings["id"])
            return json.dumps(story_map(index, playtest, with_sources=True)).encode()
        content = self.files.get(name, self.earlier_files.get(name))
        try:
            return None if content is None else read(content)
        except OSError:  # Deleted since the build.
            return None

    def status_after(self, version: str, seconds: float) -> dict[str, Any]:
        """The latest build, once it is not `version` or the time is up."""
        with self.changed:
            self.changed.wait_for(lambda: self.status["version"] != version, seconds)
            return self.status

    def _watch(self, names: Iterable[str], root: Path) -> None:
        """A lone Ink file may lie among anything at all, so just the files that it uses are watched."""
        if not self.game.is_dir():
            self.sources = sorted({*self.sources, *(root / name for name in names)})
            self.stamps = self._stamps() | self.stamps

    def _stamps(self) -> Stamps:
        if self.game.is_dir():
            paths = []
            for parent, folders, names in os.walk(self.game):
                folders[:] = [name for name in folders if not name.startswith((".", "__"))]
                paths += [Path(parent, name) for name in names if not name.startswith(".")]
        else:
            paths = [self.game, *self.game.parent.glob("*.[iI][nN][kK]"), *self.sources]
        stamps: Stamps = dict.fromkeys(map(str, paths))
        for path in paths:
            with contextlib.suppress(OSError):
                status = path.stat()
                stamps[str(path)] = (status.st_mtime_ns, status.st_size)
        return stamps
