"""A proofreading copy: every line, and the sentences that the engine makes of the world's descriptions."""

from __future__ import annotations

import re
from collections.abc import Iterator
from html import escape
from itertools import groupby
from typing import NamedTuple

from hubbub.compiler.files.snippet import HOLE
from hubbub.compiler.game import Compiled
from hubbub.text import Value, tidy, written
from hubbub.tools.simulate import storyless
from hubbub.tools.word_count import everything_said, wording
from hubbub.world.bundle import PLAYER, TELL, UNKNOWNS

_STYLE = """
:root { color-scheme: light dark }
body { max-width: 46em; margin: 2em auto; padding: 0 1em; font: 17px/1.55 Georgia, serif }
h2 { margin-top: 2em; border-bottom: 1px solid }
h3 { margin: 1.6em 0 .4em; font: 600 1em system-ui }
p { position: relative; margin: .35em 0 .35em 3em }
b { font-variant: small-caps }
.choice { padding-left: 1.2em; font-style: italic }
small { position: absolute; left: -4em; width: 3em; text-align: right; font: .7em/2.3 system-ui }
"""


class Row(NamedTuple):
    part: str
    heading: str
    line: int
    speaker: str
    text: str
    is_choice: bool = False


def rows(compiled: Compiled) -> Iterator[Row]:
    model = compiled.model
    cast = model.systems["world"]["characters"]
    for said in everything_said(model):
        text = wording(said.content, said.source)
        prefix, _, words = text.partition(":") if said.speaker else ("", "", text)
        name = prefix.partition("}")[0] + "}" if said.speaker == HOLE else said.speaker
        name = written(*cast[name]["name"]) if name in cast else name.strip()
        yield Row(said.file, said.flow, said.line, name, tidy(words), said.is_choice)
    if not model.settings["lone"]:
        yield from _sentences(compiled)
    own = (
        unit for unit in model.strings if not unit.form_of and unit.place.file not in model.report.built_in
    )
    others = {
        (unit.place, unit.source): unit
        for unit in own
        if unit.kind in ("", "string")
        and unit.place.file in model.report.texts
        and re.search(r"[A-Z\s\x80-\uffff]", unit.source)
    }
    for (place, source), unit in sorted(others.items()):
        yield Row("Names, labels and phrases", place.file, place.line, unit.context.partition(":")[2], source)


def _sentences(compiled: Compiled) -> Iterator[Row]:
    """Each wording of each event: told of others, by each who was in it, and to each."""
    simulation = storyless(compiled.game(), 0)
    world, data = simulation.world, simulation.world.data
    world.begin({})
    people = [who for who in data["characters"] if who != PLAYER] + [PLAYER]
    samples = dict(zip(UNKNOWNS, (people, [*data["things"]], [*data["locations"]]), strict=True))
    for key, event in data["events"].items():
        if event["name"] == TELL:
            continue
        fillers = [
            (samples[kind][at:] or samples[kind] or [kind])[0] for at, kind in enumerate(event["unknowns"])
        ]
        fields: dict[str, Value] = {
            **dict(zip(("actor", "target"), fillers, strict=False)),
            "place": next(iter(data["locations"]), UNKNOWNS[2]),
            "time": 0,
            **dict(zip(event["roles"], fillers, strict=True)),
        }
        present = [who for who in fillers if who in people]
        views = [(None, None), *((who, None) for who in present), *((None, who) for who in present)]
        line = compiled.model.source.events[key].node.place.line if key in compiled.model.source.events else 0
        wordings = filter(None, (event["description"], *event["variants"], event["short"]))
        for text in dict.fromkeys(
            world.voice(*view).words(each, fields) for each in wordings for view in views
        ):
            yield Row("Sentences that the game makes", event["name"], line, "", text)


def _sections(compiled: Compiled) -> Iterator[tuple[int, str] | Row]:
    for part, in_part in groupby(rows(compiled), lambda row: row.part):
        yield 2, part
        for heading, own in groupby(in_part, lambda row: row.heading):
            yield from [(3, heading)] * bool(heading)
            yield from own


def as_text(compiled: Compiled) -> str:
    """It reads as Markdown too."""
    lines = [f"# {compiled.model.settings['title']}"]
    for each in _sections(compiled):
        if isinstance(each, Row):
            lines.append(f"{'* ' * each.is_choice}{each.speaker}{': ' * bool(each.speaker)}{each.text}")
        else:
            lines.append(f"{'#' * each[0]} {each[1]}")
    return "\n\n".join(lines) + "\n"


def as_html(compiled: Compiled) -> str:
    settings = compiled.model.settings
    title = escape(settings["title"])
    lines = [
        f'<!doctype html><html lang="{escape(settings["language"])}"><meta charset="utf-8">',
        f'<meta name="viewport" content="width=device-width"><title>{title}</title><style>{_STYLE}</style>',
        f"<h1>{title}</h1>",
    ]
    for each in _sections(compiled):
        if isinstance(each, Row):
            name = f"<b>{escape(each.speaker)}</b> " * bool(each.speaker)
            opening = f"<p dir=auto{' class=choice' * each.is_choice}><small>{each.line}</small>"
            lines.append(f"{opening}{name}{escape(each.text, quote=False)}")
        else:
            lines.append(f"<h{each[0]}>{escape(each[1])}</h{each[0]}>")
    return "\n".join(lines) + "\n"
