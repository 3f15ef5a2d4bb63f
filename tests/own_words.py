"""Finds Hubbub's own words in its source. Run this file to bring their PO files up to date."""

import ast
import json
import re
from pathlib import Path

from babel.messages.catalog import Catalog

from hubbub.compiler.translation.own_words import TEMPLATE, WORDS, own_units
from hubbub.compiler.translation.po_file import parse_po
from hubbub.text import ENGINE
from hubbub.tools.strings.po import fill, po_bytes

ROOT = Path(__file__).parent.parent
LANGUAGES = ("ar", "de", "es", "fr", "ja")
PLAYER_SCRIPTS = [
    path
    for path in sorted([*ROOT.glob("web/*.js"), *ROOT.glob("web/*/*.js")])
    if path.parent.name not in ("dev", "inspector", "studio")
]

_CALL = re.compile(r"""(?<![\w.$])(?<!function )t\(\s*("(?:[^"\\]|\\.)*"(?=\s*[,)]))?""")


def _said(path):
    calls = (node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Call))
    for call in calls:
        if isinstance(call.func, ast.Name) and call.func.id == "say":
            assert isinstance(call.args[0], ast.Constant), f"{path}:{call.lineno}: say() takes a literal"
            yield call.args[0].value


def _translated(path):
    for literal in _CALL.findall(path.read_text(encoding="utf-8")):
        assert literal, f"{path}: t() takes a literal in double quotes"
        yield json.loads(literal)


def found_words():
    """Each text that the engine passes to `say` or the page to `t`, with the files that have it."""
    words = {}
    for read, paths in (_said, sorted(ROOT.glob("pycore/hubbub/**/*.py"))), (_translated, PLAYER_SCRIPTS):
        for path in paths:
            for text in read(path):
                words.setdefault(text, set()).add(path.relative_to(ROOT).as_posix())
    return words


def update():
    template = parse_po(TEMPLATE.read_text(encoding="utf-8"))
    notes = {message.id: message.auto_comments for message in template}
    fresh = Catalog()
    for text, files in found_words().items():
        fresh.add(
            text,
            locations=[(file, None) for file in files],
            auto_comments=notes.get(text, ()),
            context=ENGINE,
        )
        fresh.get(text, ENGINE).flags.clear()
    TEMPLATE.write_bytes(po_bytes(fresh).partition(b"\n\n")[2])
    for code in LANGUAGES:
        path = WORDS / f"{code}.po"
        catalog = parse_po(path.read_text(encoding="utf-8"))
        fill(catalog, {(ENGINE, unit.source): unit for unit in own_units()}, {}, {})
        catalog.obsolete.clear()
        path.write_bytes(po_bytes(catalog))


if __name__ == "__main__":
    update()
