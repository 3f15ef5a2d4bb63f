"""Layered sprites: which picture each layer shows, given the tags that a character has had."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

Layers = Sequence[Mapping[str, str]]
"""From the back, each layer's files by tag. Its default, if it has one, is under the empty tag."""

BLINK = "blink"


def dressed(layers: Layers, tags: Iterable[str]) -> list[str]:
    """The tags that are in force: the latest for each layer. `-hat` takes a tag off.

    >>> dressed([{"coat": "", "dress": ""}, {"hat": ""}], ["coat", "hat", "dress", "-hat"])
    ['dress']
    """
    chosen: dict[int, str] = {}
    for tag in map(str.casefold, tags):
        for at, layer in enumerate(layers):
            if tag in layer:
                chosen[at] = tag
            elif tag == f"-{chosen.get(at)}":
                del chosen[at]
    return [*dict.fromkeys(chosen.values())]


def pictures(layers: Layers, tags: Sequence[str]) -> tuple[list[str], str | None]:
    """The files from the back, and the one that is shown over them for a blink."""
    files, blink = [], None
    for layer in layers:
        tag = next((tag for tag in reversed(tags) if tag in layer), "")
        files += [layer[tag]] if tag in layer else []
        blink = layer.get(f"{tag}.{BLINK}" if tag else BLINK) or blink
    return files, blink
