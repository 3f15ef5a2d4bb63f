"""Says why a storylet never played: the clause that blocks it, or that nothing asks for it."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TypedDict

from hubbub.errors import Place
from hubbub.play.bundle import Bundle
from hubbub.storylets.storylet import Storylet
from hubbub.tools.playtest.findings import MOST_VALUES, Findings, Reach


class Unplayed(TypedDict):
    """`clause` is the blocking statement, if there is one, and the line is then that statement's."""

    file: str
    line: int
    clause: str | None
    reason: str


def explain(storylet: Storylet, findings: Findings, bundle: Bundle, sources: Mapping[str, str]) -> Unplayed:
    """Why no run entered a storylet."""
    name, statements = storylet["id"], storylet["query"]["statements"]
    place = Place(*storylet["place"])
    asked = name in findings.wanted
    reach = findings.wanted.get(name) or findings.idle.get(name)
    reasons = [] if asked else [_unasked(storylet, findings, bundle)]
    clause = None
    if reach and reach.held < len(statements):
        clause = statements[reach.held]
        reasons.append(_blocked(clause, reach, asked))
        place = place_of(statements[: reach.held + 1], place, sources)
    elif asked:
        reasons.append(_never_drawn(storylet))
    if name in findings.diverted_to:
        reasons.append("A plain divert reaches its knot, but that does not count as playing it.")
    return {"file": place.file, "line": place.line, "clause": clause, "reason": " ".join(reasons)}


def _blocked(clause: str, reach: Reach, asked: bool) -> str:
    when = (
        "the clauses before it held" if reach.held else "the game asked for it" if asked else "it was tried"
    )
    seen = [
        f"?{variable} was {', '.join(values)}{' and so on' * (len(values) == MOST_VALUES)}"
        for variable, values in reach.values.items()
    ]
    return f'It is blocked by "{clause}", which failed whenever {when}{": " * bool(seen)}{"; ".join(seen)}.'


def _never_drawn(storylet: Storylet) -> str:
    if storylet["weight"] == 0:
        return "It could be cast, but its weight is 0, so any rival wins."
    if isinstance(storylet["weight"], str):
        return f'It could be cast, but was never drawn. Its weight comes from "{storylet["weight"]}".'
    return "It could be cast, but was never drawn or chosen. A mandatory rival would always win over it."


def _unasked(storylet: Storylet, findings: Findings, bundle: Bundle) -> str:
    name, tags = storylet["id"], storylet["tags"]
    if name in findings.outranked:
        return f'For the tags "{",".join(findings.outranked[name])}", other storylets are a better match.'
    plots = bundle["plots"]["plots"] if bundle["plots"] else {}
    for plot, data in plots.items():
        for goal, needs in data["goals"].items():
            if name in (needs["storylet"], *(part["storylet"] for part in needs["parts"].values())):
                return (
                    f'No run came to the point in the goal "{goal}" of the plot "{plot}" that calls for it.'
                )
    if "location" in tags:
        return f'No run was in a place with an exit to "{name}" while exits were on offer.'
    if "action" in tags or storylet["interrupt"]:
        return "No run left the player free to explore, which is when it would come up."
    if tags:
        return f"No run asked for it by name, or by its tags ({', '.join(tags)})."
    return "No run asked for it by name, and it has no tag to be found by."


def place_of(statements: list[str], header: Place, sources: Mapping[str, str]) -> Place:
    """Where the last of a query's first statements is written."""
    lines, row = sources.get(header.file, "").split("\n"), header.line - 1
    for statement in statements:
        row = next((at for at in range(row, len(lines)) if _has(lines[at], statement)), row)
    return Place(header.file, row + 1)


def _has(line: str, statement: str) -> bool:
    return statement.split() in [piece.split() for piece in line.replace("#", ";").split(";")]
