"""Writes a spreadsheet of lines for each actor, and says which still need recording."""

from __future__ import annotations

import csv
import io
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from hubbub.compiler.game import Compiled
from hubbub.compiler.media.voice import Take
from hubbub.compiler.translation.units import Unit
from hubbub.play.languages.language import Language
from hubbub.play.languages.voice import take_key
from hubbub.text import PLACEHOLDER, written
from hubbub.tools.replace import replace_file
from hubbub.tools.strings.ledger import Ledger

NARRATOR = "_narrator"
ANY_SPEAKER = "_any-speaker"
COLUMNS = ("id", "status", "text", "direction", "scene", "line before", "file", "place", "recorded as")


class Spoken(NamedTuple):
    """A line of Ink as an actor meets it. `hindrance` says why it cannot be recorded, if it cannot."""

    first: Unit
    actor: str
    direction: str
    words: str
    before: str
    hindrance: str


def write_voice_scripts(compiled: Compiled, code: str) -> tuple[str, Counter[str]]:
    """Write a language's sheets, and give their folder and how many lines have each status."""
    folder = compiled.model.folder
    scripts = folder.find("voice/scripts") or f"{folder.find('voice') or 'voice'}/scripts"
    ledger = Ledger(compiled.root / scripts / "ledger.json")
    takes: dict[str, dict[str | None, Take]] = defaultdict(dict)
    for recorded in compiled.model.languages.takes:
        if recorded.code == code:
            takes[recorded.line_id][recorded.speaker] = recorded

    sheets: dict[str, list[tuple[str, ...]]] = defaultdict(list)
    for line in _spoken(compiled, code):
        line_id, own = line.first.line_id, takes[line.first.line_id]
        parts = {line.actor: own.get(line.actor) or own.get(None)}
        if line.actor == ANY_SPEAKER:
            parts |= {speaker: take for speaker, take in own.items() if speaker}
        for actor, take in parts.items():
            status, old_words = line.hindrance, line.words
            if not status:
                key = f"{code}/{take_key(line_id, None if actor == line.actor else actor)}"
                old_words = ledger.recorded_words(key, line.words, take and compiled.root / take.file)
                status = "missing" if not take else "recorded" if old_words == line.words else "changed"
            file = take.file if take else f"voice/{line_id}-{code}.mp3" if line_id else ""
            place = f"{line.first.place.file}:{line.first.place.line}"
            context = line.direction, line.first.scene, line.before, file, place
            sheets[actor].append((line_id, status, line.words, *context, old_words * (status == "changed")))

    target = compiled.root / scripts / code
    for actor in (NARRATOR, ANY_SPEAKER, *compiled.bundle["world"]["characters"]):
        path = target / (re.sub(r"[^\w-]", "_", actor) + ".csv")
        if actor in sheets or path.is_file():
            replace_file(path, _sheet(sheets[actor]))
    ledger.save()
    return f"{scripts}/{code}", Counter(row[1] for rows in sheets.values() for row in rows)


def _spoken(compiled: Compiled, code: str) -> Iterator[Spoken]:
    by_line: dict[tuple[str, int], list[Unit]] = defaultdict(list)
    for unit in compiled.model.strings:
        if unit.kind in ("line", "branch") and unit.place.file not in compiled.model.report.built_in:
            by_line[unit.place[:2]].append(unit)
    rows = {name: text.split("\n") for name, text in compiled.model.report.texts.items()}
    lines = compiled.model.story.lines
    written_as = [rows[line.place.file][line.place.line - 1].partition("//")[0] for line in lines]
    cast = compiled.bundle["world"]["characters"]
    language = Language(
        compiled.model.languages.tables.get(code), lambda who: cast[who]["pronouns"] if who in cast else None
    )

    before, scene = "", ""
    for number, line in enumerate(lines):
        units = by_line.pop(line.place[:2], [])
        whole = [unit for unit in units if unit.kind == "line"]
        if not units or (line.choice and not whole):
            continue
        first = (whole or units)[0]
        speaker, _, direction = first.speaker.partition(".")
        actor = NARRATOR if not speaker else speaker if speaker in cast else ANY_SPEAKER
        words = " / ".join(
            _words(unit, language, speaker) for unit in (*whole, *(u for u in units if u not in whole))
        )
        if _is_glued(written_as, number) or len(units) > 1 or not whole or first.placeholders:
            hindrance = "varies"
        elif not first.line_id:
            hindrance = "no id"
        else:
            hindrance = "untranslated" if (first.context, first.source) in _missing(compiled, code) else ""
        yield Spoken(
            first, actor, direction.replace(".", " "), words, before * (scene == first.scene), hindrance
        )
        before, scene = f"{speaker}: {words}" if speaker else words, first.scene


def _is_glued(rows: list[str], number: int) -> bool:
    """Whether a row has glue, or the one above ends with it, or the one below starts with it."""
    above, below = rows[number - 1] if number else "", "".join(rows[number + 1 : number + 2])
    return "<>" in rows[number] or bool(re.search(r"<>\s*(#|->|$)", above) or re.match(r"[\s-]*<>", below))


def _missing(compiled: Compiled, code: str) -> frozenset[tuple[str, str]]:
    return next(
        (known.missing for known in compiled.model.languages.coverage if known.code == code), frozenset()
    )


def _words(unit: Unit, language: Language, speaker: str) -> str:
    """The unit in the actor's language, with its placeholders left standing."""
    names = {name: f"{{{name}}}" for name in PLACEHOLDER.findall(unit.source) if name}
    return str(language.translate(written(unit.context, unit.source, **names), speaker))


def _sheet(rows: list[tuple[str, ...]]) -> bytes:
    sheet = io.StringIO()
    cells = (
        [f"'{cell}" if cell.lstrip().startswith(tuple("=+-@")) else cell for cell in row] for row in rows
    )
    csv.writer(sheet).writerows([COLUMNS, *cells])
    # Excel reads a file as UTF-8 only if it has the byte-order mark.
    return sheet.getvalue().encode("utf-8-sig")
