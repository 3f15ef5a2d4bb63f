"""A playtest's result as plain data. The JSON, the terminal's text and the page are all made from it."""

from __future__ import annotations

import json
import statistics
from collections import Counter
from collections.abc import Mapping
from typing import Any, NotRequired, TypedDict

from hubbub.compiler.game import Compiled
from hubbub.ink.outline import knot_of
from hubbub.play.functions import SIGNATURES
from hubbub.play.game import Game
from hubbub.play.saves import report_text
from hubbub.tools.editor.index import Index
from hubbub.tools.playtest.blockers import Unplayed, explain
from hubbub.tools.playtest.findings import Fault, FaultKind, Findings

BINS = 12


class MissedLine(TypedDict):
    """A line of a writer's file."""

    file: str
    line: int
    source: str


class Missed(MissedLine):
    """`columns` has the start of each line or choice there that was missed."""

    knot: str
    columns: list[int]


class FaultData(MissedLine):
    """`replay` is what `hubbub play --replay` takes, and `decisions` says the same in words."""

    column: int
    kind: FaultKind
    message: str
    runs: int
    seed: int
    inputs: list[Any]
    decisions: list[str]
    replay: dict[str, Any]


class Spread(TypedDict):
    """Each of `bins` is its lowest value, its highest, and how many fell in it."""

    min: float
    median: float
    mean: float
    max: float
    bins: list[tuple[float, float, int]]
    counts: list[tuple[float, int]]


class Coverage(TypedDict):
    """Of lines of text and choices. `progress` pairs runs played with how many they had reached."""

    reached: int
    total: int
    files: dict[str, tuple[int, int]]
    knots: dict[str, tuple[int, int]]
    missed: list[Missed]
    progress: list[tuple[int, int]]


class Summary(TypedDict):
    """`stranded` holds the places where a game that has no ending yet leaves the player idle."""

    title: str
    game: str
    build: str
    runs: int
    seed: int
    decisions: int
    faults: list[FaultData]
    stranded: list[FaultData]
    endings: dict[str, int]
    unfinished: int
    storylets: dict[str, int]
    unplayed: dict[str, Unplayed]
    casts: dict[str, dict[str, int]]
    coverage: Coverage
    stats: dict[str, Spread]
    by: NotRequired[dict[str, Summary]]


def summarise(findings: Findings, compiled: Compiled, seed: int) -> Summary:
    """Put findings in order."""
    game, sources = compiled.game(), compiled.model.report.texts
    lines = {file: text.split("\n") for file, text in sources.items()}

    def line_at(file: str, line: int) -> MissedLine:
        return {"file": file, "line": line, "source": "".join(lines.get(file, [])[line - 1 : line])}

    stops = sorted(findings.faults.values(), key=lambda fault: (fault.place, fault.kind))
    faults = [_fault(fault, line_at(*fault.place[:2]), game) for fault in stops]
    harmless = [fault for fault in faults if fault["kind"] == "stranded" and not findings.endings]
    built_in, storylets = compiled.model.report.built_in, game.bundle["storylets"]["storylets"]
    # A choice that only stands in for a menu of storylets is never on offer itself.
    placeholders = {
        call.place[:2]
        for call in compiled.model.story.calls
        if call.name in SIGNATURES and SIGNATURES[call.name].hides
    }
    coverable = [
        place
        for place in game.program.coverable()
        if place[:2] not in placeholders and place.file not in built_in
    ]
    index, missed = Index(compiled.analysis), dict[tuple[str, int], Missed]()
    for place in (place for place in coverable if place not in findings.covered):
        line: Missed = {**line_at(*place[:2]), "knot": knot_of(index.flow_at(place)), "columns": []}
        missed.setdefault(place[:2], line)["columns"].append(place.column)
    files = Counter(place.file for place in coverable)
    knots = Counter(knot_of(index.flow_at(place)) for place in coverable)
    return {
        "title": str(game.title),
        "game": game.id,
        "build": game.bundle["build"],
        "runs": findings.runs,
        "seed": seed,
        "decisions": findings.decisions,
        "faults": [fault for fault in faults if fault not in harmless],
        "stranded": harmless,
        "endings": dict(findings.endings.most_common()),
        "unfinished": findings.unfinished,
        "storylets": {name: findings.played[name] for name in storylets},
        "unplayed": {
            name: explain(storylet, findings, game.bundle, sources)
            for name, storylet in storylets.items()
            if not findings.played[name] and storylet["place"][0] not in built_in
        },
        "casts": {
            name: dict(findings.casts[name].most_common()) for name in storylets if name in findings.casts
        },
        "coverage": coverage_of(files, knots, [*missed.values()], findings.progress),
        "stats": {name: spread_of(findings.spreads[name]) for name in sorted(findings.spreads)},
    }


def coverage_of(
    files: Mapping[str, int], knots: Mapping[str, int], missed: list[Missed], progress: list[tuple[int, int]]
) -> Coverage:
    """`files` and `knots` have how many lines and choices each holds."""
    in_files = Counter(line["file"] for line in missed for _ in line["columns"])
    in_knots = Counter(line["knot"] for line in missed for _ in line["columns"])
    total = sum(files.values())
    return {
        "reached": total - in_files.total(),
        "total": total,
        "files": {file: (count - in_files[file], count) for file, count in files.items()},
        "knots": {knot: (count - in_knots[knot], count) for knot, count in knots.items()},
        "missed": missed,
        "progress": [(runs, min(count, total - in_files.total())) for runs, count in progress],
    }


def _fault(fault: Fault, line: MissedLine, game: Game) -> FaultData:
    seed, inputs, _ = fault.trail
    replay = json.loads(report_text(game, seed, inputs))
    return {
        **line,
        "column": fault.place.column,
        "kind": fault.kind,
        "message": str(fault.message),
        "runs": fault.runs,
        "seed": seed,
        "inputs": replay["inputs"],
        "decisions": fault.decisions,
        "replay": replay,
    }


def spread_of(counts: Counter[float]) -> Spread:
    values = sorted(counts)
    low, high, half = values[0], values[-1], counts.total() / 2
    whole = all(isinstance(value, int) for value in values)
    width = (high - low) // BINS + 1 if whole else (high - low) / BINS or 1
    filled: Counter[int] = Counter()
    for value in values:
        filled[min(int((value - low) // width), BINS - 1)] += counts[value]
    below = 0
    return {
        "min": low,
        "median": next(value for value in values if (below := below + counts[value]) >= half),
        "mean": round(statistics.fmean(values, [counts[value] for value in values]), 3),
        "max": high,
        "bins": [
            (round(low + width * at, 2), round(min(high, low + width * (at + 1) - whole), 2), filled[at])
            for at in range(max(filled) + 1)
        ],
        "counts": sorted(counts.items()),
    }
