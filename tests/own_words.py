"""Finds Hubbub's own words in its source. Run this file to bring their PO files up to date."""

import ast
import json
import re
from pathlib import Path

from babel.messages.catalog import Catalog

from hubbub import analyse
from hubbub.compiler import library
from hubbub.compiler.translation.own_words import LIBRARY, TEMPLATE, WORDS, own_units
from hubbub.compiler.translation.po_file import parse_po
from hubbub.compiler.translation.tables import translatable
from hubbub.text import ENGINE
from hubbub.tools.new import starter_files
from hubbub.tools.strings.po import fill, po_bytes

ROOT = Path(__file__).parent.parent
LANGUAGES = ("ar", "de", "es", "fr", "ja")
PLAYER_SCRIPTS = [
    path
    for path in sorted([*ROOT.glob("web/*.js"), *ROOT.glob("web/*/*.js")])
    if path.parent.name not in ("dev", "inspector", "map", "studio", "vscode")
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


def library_words():
    """Each text of the conversation library, from a game that uses all of it."""
    files = starter_files(template="mystery") | {
        "story/main.ink": "=== start ===\n# ---\n# ===\n-> DONE\n",
        "world/things.yaml": "things: {spade: {proves: smashing}}",
    }
    units = translatable(analyse(files).model.strings).values()
    return {unit.source: {unit.place.file} for unit in units if unit.place.file in library.FILES}


def update():
    template = parse_po(TEMPLATE.read_text(encoding="utf-8"))
    notes = {message.id: message.auto_comments for message in template}
    fresh = Catalog()
    for context, words in (ENGINE, found_words()), (LIBRARY, library_words()):
        for text, files in words.items():
            locations = [(file, None) for file in files]
            fresh.add(text, locations=locations, auto_comments=notes.get(text, ()), context=context)
            fresh.get(text, context).flags.clear()
    TEMPLATE.write_bytes(po_bytes(fresh).partition(b"\n\n")[2])
    own_units.cache_clear()
    units = {(unit.context, unit.source): unit for unit in (*own_units(), *own_units(LIBRARY))}
    for code in LANGUAGES:
        path = WORDS / f"{code}.po"
        catalog = parse_po(path.read_text(encoding="utf-8"))
        fill(catalog, units, {}, {})
        catalog.obsolete.clear()
        path.write_bytes(po_bytes(catalog))


if __name__ == "__main__":
    update()
