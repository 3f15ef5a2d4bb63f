"""Finds the game that each open file belongs to, and keeps its diagnostics up to date."""

from __future__ import annotations

import asyncio
import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from hubbub.compiler.files.folder import Folder
from hubbub.compiler.files.sources import DiskSources
from hubbub.compiler.ink import tree
from hubbub.compiler.report import Report
from hubbub.errors import Diagnostic
from hubbub.tools.editor.index import Index
from hubbub.tools.editor.workbench import SupersededError, Workbench

T = TypeVar("T")

_PAUSE_SECONDS = 0.3
"""After a glance at what has changed, a large game is read whole once the keys have rested this long."""

_MARKS = ("game.yaml", "game.yml", "story/main.ink")


class Games:
    """The compiler runs on one thread of its own, so that completion need not wait for it."""

    def __init__(
        self, publish: Callable[[Workbench, list[Diagnostic]], None], length: Callable[[str], int]
    ) -> None:
        self._publish, self._length = publish, length
        self._benches: dict[tuple[Path, str | None], Workbench] = {}
        self._homes: dict[Path, tuple[Workbench, str] | None] = {}
        self._following: dict[Workbench, asyncio.Task[None]] = {}
        self._compiler = ThreadPoolExecutor(1)

    def find(self, path: Path) -> tuple[Workbench, str] | None:
        """A file's game, and its name there. YAML outside any game is none of our business."""
        if path not in self._homes:
            self._homes[path] = None
            if home := _home_of(path):
                if home not in self._benches:
                    self._benches[home] = Workbench(*home, self._length)
                self._homes[path] = self._benches[home], Path(os.path.relpath(path, home[0])).as_posix()
        return self._homes[path]

    async def run(self, job: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._compiler, job)

    async def rested(self) -> None:
        """Wait for a pause in typing.

        An editor asks for much after each key that could hold up diagnostics.
        """
        while waiting := [task for task in self._following.values() if not task.done()]:
            await asyncio.wait(waiting)

    def edit(self, path: Path, text: str | None) -> None:
        if found := self.find(path):
            bench, file = found
            is_typing = text is not None and file in bench.unsaved
            bench.edit(file, text)
            self._follow(bench, is_typing=is_typing)

    def files_changed(self) -> None:
        for bench in self._benches.values():
            bench.revision += 1
            self._follow(bench, is_typing=False)

    def _follow(self, bench: Workbench, *, is_typing: bool) -> None:
        async def follow() -> None:
            if is_typing and bench.is_slow:
                self._publish(bench, await self.run(bench.glance))
                await asyncio.sleep(_PAUSE_SECONDS)
            with suppress(SupersededError):
                index = await self.run(lambda: bench.current(gives_way=bench.index is not None))
                self._publish(bench, index.analysis.diagnostics)
                await self.run(lambda: _warm(index))

        if earlier := self._following.get(bench):
            earlier.cancel()
        self._following[bench] = asyncio.create_task(follow())


def _warm(index: Index) -> object:
    return index.analysis.symbols, index.schema


def _home_of(path: Path) -> tuple[Path, str | None] | None:
    for folder in path.parents:
        if any((folder / mark).is_file() or folder / mark == path for mark in _MARKS):
            return folder, None
    if path.suffix.lower() != ".ink":
        return None
    main, seen = path, {path}
    while (outer := _includer(main)) and outer not in seen:
        seen.add(main := outer)
    return main.parent, main.name


def _includer(path: Path) -> Path | None:
    """A story beside or just above a file, that includes it."""
    for home in path.parents[:2]:
        folder = Folder(DiskSources(home), Report())
        for name in sorted(each.name for each in home.glob("*.ink")):
            includes = (each.name for _, parsed in tree.chunks(folder.read(name)) for each in parsed.includes)
            if any(
                Path(each.replace("\\", "/")).name.casefold() == path.name.casefold() for each in includes
            ):
                return home / name
    return None
