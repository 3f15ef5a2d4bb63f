"""Reads `tags:`, which maps a writer's own tags to commands and effects."""

import re
from collections.abc import Iterator

from hubbub.compiler.catalogue import game as problems
from hubbub.compiler.files.yaml_nodes import Node
from hubbub.compiler.world.source import WorldSource
from hubbub.play.bundle import TagRule
from hubbub.play.stage.commands import COMMANDS
from hubbub.play.stage.own_tags import PLACEHOLDER, REST


def read_tag_rules(node: Node, source: WorldSource, own_commands: list[str]) -> list[TagRule]:
    return [_rule(key, value, source, own_commands) for key, value in node.entries() if key.text()]


def _pattern(form: str) -> str:
    """Spaces are free, and so is a colon after a bare name.

    >>> re.fullmatch(_pattern("img bg: [file]"), "img  bg:x.png")["file"]
    'x.png'
    """
    pieces, seen = PLACEHOLDER.split(form.lstrip("# ")), set[str]()

    def parts() -> Iterator[str]:
        for at, piece in enumerate(pieces):
            if at % 2:
                yield f"(?P={piece})" if piece in seen else f"(?P<{piece}>.+?)"
                seen.add(piece)
            else:
                yield re.sub(r"(?:\\ )*:(?:\\ )*", r"\\s*:\\s*", re.escape(piece)).replace("\\ ", r"\s+")

    return "".join(parts()) + ("" if pieces[1:] else rf"(?:(?:\s*:\s*|\s+|(?<=\W))(?P<{REST}>.*))?")


def _rule(key: Node, value: Node, source: WorldSource, own_commands: list[str]) -> TagRule:
    names = PLACEHOLDER.findall(key.text())
    if not all(name.isidentifier() for name in names):
        key.wrong("a tag whose placeholders are words, such as [file]")
        return {"pattern": "(?!)", "commands": [], "effects": []}
    rule: TagRule = {"pattern": _pattern(key.text()), "commands": [], "effects": []}
    for item in value.items():
        text = item.text().removeprefix(">>>").strip()
        for name in PLACEHOLDER.findall(text):
            if name not in (names or [REST]):
                item.add(problems.TAG_PLACEHOLDER, names, name=name)
        head, *words = text.split() or [""]
        if head in COMMANDS or head in own_commands:
            rule["commands"].append([head, *words, *[f"[{REST}]"] * (not names and f"[{REST}]" not in text)])
        else:
            effect = Node(item.report, item.place, PLACEHOLDER.sub(r"?\1", text))
            rule["effects"] += source.effects(effect, [*PLACEHOLDER.findall(text)])
    return rule
