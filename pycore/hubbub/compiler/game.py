"""Compiles a whole game from disk: a writer's folder, or a lone Ink file."""

from __future__ import annotations

import os
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from hubbub.compiler.analysis import Analysis, analyse
from hubbub.compiler.bundle import make_bundle
from hubbub.compiler.files.sources import DiskSources
from hubbub.compiler.model import Model
from hubbub.compiler.settings.lasting_id import file_with_id
from hubbub.errors import Diagnostic
from hubbub.play import html_tags
from hubbub.play.bundle import Bundle
from hubbub.play.game import Game
from hubbub.play.protocol import Manifest


@dataclass(frozen=True)
class Compiled:
    """A game that loads, from the folder `root`."""

    root: Path
    analysis: Analysis
    bundle: Bundle

    @property
    def model(self) -> Model:
        return self.analysis.model

    @property
    def diagnostics(self) -> list[Diagnostic]:
        """The warnings."""
        return self.analysis.diagnostics

    @property
    def manifest(self) -> Manifest:
        model = self.model
        return {
            **model.front_matter,
            "id": model.lasting_id.storage,
            "languages": model.languages.listed,
            "html": {"tags": [*html_tags.TAGS], "attributes": [*html_tags.ATTRIBUTES]},
            "openings": {},
            "offline": None,
            "files": {},
            "notices": "",
        }

    def file_with_id(self) -> tuple[str, bytes]:
        """The file that would keep the game's present id, and its new content."""
        model = self.model
        return file_with_id(model.folder.sources, model.top, model.settings["lone"], model.lasting_id)

    def game(self, translatable: Callable[[], Game] | None = None) -> Game:
        """The game, ready to play in any of its languages."""
        return Game(self.bundle, self.model.languages.tables, self.diagnostics, translatable=translatable)


def load(path: str | os.PathLike[str]) -> Game:
    """Compile a game's folder or a lone Ink file. If it has errors, raise `GameError` with all of them.

    >>> load("content/outbreak").start().view.mode
    'line'
    """
    compiled, source = compile_game(path), Path(path).resolve()
    if compiled.bundle["ink"]["parts"]:
        return compiled.game()
    return compiled.game(cache(lambda: compile_game(source, pseudo=True).game()))


def compile_game(path: str | os.PathLike[str], *, pseudo: bool = False) -> Compiled:
    """As `load`, with all that the tools need. With `pseudo`, the page offers the pseudo-language too."""
    path = Path(path)
    sources = DiskSources(path if path.is_dir() else path.parent)
    analysis = analyse(sources, None if path.is_dir() else path.name, pseudo=pseudo)
    return compiled_from(sources.root, analysis)


def compiled_from(root: Path, analysis: Analysis) -> Compiled:
    analysis.model.report.raise_errors()
    return Compiled(root, analysis, make_bundle(analysis.model))
