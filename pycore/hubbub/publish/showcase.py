"""A folder of games and the Studio, each as a site of its own, and the extension for VS Code."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from hubbub.compiler.game import compile_game
from hubbub.publish.output import publish
from hubbub.publish.site import site_of
from hubbub.publish.studio.site import studio_files
from hubbub.publish.vscode import extension


def build_showcase(games: Path, out: Path) -> Iterator[Path]:
    """Yields each site's folder once it is written. A game also gets its zip for itch.io."""
    for game in sorted(settings.parent for settings in games.glob("*/game.yaml")):
        publish(site_of(compile_game(game)).files, out / game.name, out / f"{game.name}.zip")
        yield out / game.name
    publish(studio_files(), out / "studio")
    yield out / "studio"
    (out / "hubbub.vsix").write_bytes(extension())
    yield out / "hubbub.vsix"
