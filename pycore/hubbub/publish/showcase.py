"""Hubbub's own site: a front page, the games, the Studio, the manual and the extension for VS Code."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from html import escape
from pathlib import Path
from string import Template
from typing import Any

from hubbub.compiler.game import compile_game
from hubbub.publish.manual import manual_files
from hubbub.publish.output import publish
from hubbub.publish.site import site_of
from hubbub.publish.studio.site import studio_files
from hubbub.publish.vscode import extension

_FIRST = ("whodunnit", "coauthor")


def _card(name: str, manifest: Mapping[str, Any]) -> str:
    cover = manifest["files"].get(manifest["cover"])
    picture = f'<img src="{escape(f"{name}/{cover}")}" alt="">' if cover else ""
    link = f'<a href="{escape(name)}/index.html">{picture}<h3>{escape(manifest["title"])}</h3></a>'
    return f"<li>{link}<p>{escape(manifest['description'])}</p></li>"


def build_showcase(checkout: Path, out: Path) -> Iterator[Path]:
    """Yields each part once it is written. A game also gets its zip for itch.io."""
    cards = {}
    for game in sorted(settings.parent for settings in checkout.glob("content/*/game.yaml")):
        files, manifest = site_of(compile_game(game))
        publish(files, out / game.name, out / f"{game.name}.zip")
        cards[game.name] = _card(game.name, manifest)
        yield out / game.name
    for name, made in ("studio", studio_files()), ("manual", manual_files(checkout)):
        publish(made, out / name)
        yield out / name
    (out / "hubbub.vsix").write_bytes(extension())
    yield out / "hubbub.vsix"
    games = "\n".join(cards[name] for name in dict.fromkeys((*_FIRST, *cards)) if name in cards)
    page = Template(Path(__file__).with_name("front_page.html").read_text(encoding="utf-8"))
    (out / "index.html").write_text(page.substitute(games=games), encoding="utf-8")
    (out / ".nojekyll").touch()
    yield out / "index.html"
