"""Finds layered sprites: a folder named for a character, with a layer called body in it."""

import re
from collections.abc import Iterable, Mapping

from hubbub.play.stage.assets import file_key
from hubbub.play.stage.sprites import BLINK

_USUAL = ("body", "outfit", "face")
"""These come first and in this order, and always show something."""

_DEFAULTS = ("default", "neutral")
_NUMBERED = re.compile(r"(\d*)[-_ ]*(.*)")


def read_layers(files: Iterable[str], owners: Mapping[str, str]) -> dict[str, list[dict[str, str]]]:
    """`owners` has the ids, by their folded form. `ana/face/sad.png` and `ana/face.sad.png` are the same."""
    found: dict[str, dict[str, dict[str, str]]] = {}
    for file in files:
        _images, owner, *steps = file_key(file).split("/")
        if owner in owners and steps and steps[-1].partition(".")[0] not in owners:
            layer, *tags, _ending = ".".join(steps).split(".")
            found.setdefault(owners[owner], {}).setdefault(layer, {})[".".join(tags)] = file
    return {
        owner: [_layer(_name(name), layers[name]) for name in sorted(layers, key=_order)]
        for owner, layers in found.items()
        if "body" in map(_name, layers)
    }


def _name(layer: str) -> str:
    return _NUMBERED.sub(r"\2", layer, count=1)


def _order(layer: str) -> tuple[float, int, str]:
    number, name = _NUMBERED.sub(r"\1", layer, count=1), _name(layer)
    return int(number) if number else float("inf"), (*_USUAL, name).index(name), name


def _layer(name: str, files: dict[str, str]) -> dict[str, str]:
    """Any other layer with one picture, such as `hat.png`, has its own name as its tag."""
    if name not in _USUAL and "" in files and len(files) == 1:
        return {name: files[""]}
    plain = [tag for tag in files if not tag.endswith(BLINK)]
    default = next((tag for tag in ("", *_DEFAULTS, *plain * (name in _USUAL)) if tag in files), None)
    if default is None:
        return files
    blink = {BLINK: files[key]} if (key := f"{default}.{BLINK}") in files else {}
    return {"": files[default], **blink, **files}
