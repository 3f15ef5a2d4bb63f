"""Joins the results of several playtests of one build, and reads them from their JSON."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from hubbub.errors import HubbubError
from hubbub.tools.playtest.summary import Coverage, FaultData, Missed, Summary, coverage_of, spread_of

FOLDER, JSON = Path("playtest-report"), "playtest.json"

T = TypeVar("T")


def read_summary(file: Path) -> Summary:
    try:
        summary: Summary = json.loads(file.read_bytes())
        return merged([summary])
    except (AttributeError, LookupError, TypeError, ValueError) as error:
        raise HubbubError(f"{file}: error: this is not what `hubbub playtest --json` prints.") from error


def latest_summary(game: str) -> Summary | None:
    """That of the last playtest in this folder, if it was of this game."""
    with suppress(OSError, HubbubError):
        if (summary := read_summary(FOLDER / JSON))["game"] == game:
            return summary
    return None


def _added(counts: Iterable[Mapping[T, int]]) -> Counter[T]:
    total = Counter[T]()
    for each in counts:
        total.update(each)
    return total


def merged(parts: Sequence[Summary]) -> Summary:
    first, endings = parts[0], _added(part["endings"] for part in parts)
    if any(part["build"] != first["build"] for part in parts):
        raise HubbubError("error: these playtests are of different versions of the game.")
    stops = _stops(stop for part in parts for stop in (*part["faults"], *part["stranded"]))
    harmless = [stop for stop in stops if stop["kind"] == "stranded" and not endings]
    storylets = _added(part["storylets"] for part in parts)
    summary: Summary = {
        "title": first["title"],
        "game": first["game"],
        "build": first["build"],
        "runs": sum(part["runs"] for part in parts),
        "seed": min(part["seed"] for part in parts),
        "decisions": sum(part["decisions"] for part in parts),
        "faults": [stop for stop in stops if stop not in harmless],
        "stranded": harmless,
        "endings": dict(endings.most_common()),
        "unfinished": sum(part["unfinished"] for part in parts),
        "storylets": dict(storylets),
        # Whichever got furthest down the query, or through it, knows best what blocks it.
        "unplayed": {
            name: max(
                (part["unplayed"][name] for part in parts), key=lambda why: (not why["clause"], why["line"])
            )
            for name in first["unplayed"]
            if not storylets[name]
        },
        "casts": {
            name: dict(casts.most_common())
            for name in storylets
            if (casts := _added(part["casts"].get(name, {}) for part in parts))
        },
        "coverage": _coverage(parts),
        "stats": {
            name: spread_of(
                _added(dict(part["stats"][name]["counts"]) for part in parts if name in part["stats"])
            )
            for name in sorted({name for part in parts for name in part["stats"]})
        },
    }
    if all("by" in part for part in parts):
        values = dict.fromkeys(value for part in parts for value in part["by"])
        summary["by"] = {
            each: merged([part["by"][each] for part in parts if each in part["by"]]) for each in values
        }
    return summary


def _stops(stops: Iterable[FaultData]) -> list[FaultData]:
    known: dict[tuple[str, int, int, str], FaultData] = {}
    for stop in stops:
        key = stop["file"], stop["line"], stop["column"], stop["kind"]
        if old := known.get(key):
            stop = {
                **min(old, stop, key=lambda each: len(each["inputs"])),
                "runs": old["runs"] + stop["runs"],
            }
        known[key] = stop
    return [known[key] for key in sorted(known)]


def _coverage(parts: Sequence[Summary]) -> Coverage:
    first = parts[0]["coverage"]
    missed, progress, runs = first["missed"], [*first["progress"]], parts[0]["runs"]
    for part in parts[1:]:
        also = {
            (line["file"], line["line"], at) for line in part["coverage"]["missed"] for at in line["columns"]
        }
        left: list[Missed] = [
            {**line, "columns": [at for at in line["columns"] if (line["file"], line["line"], at) in also]}
            for line in missed
        ]
        missed, runs = [line for line in left if line["columns"]], runs + part["runs"]
        progress.append((runs, first["total"] - sum(len(line["columns"]) for line in missed)))
    files, knots = (
        {name: total for name, (_, total) in each.items()} for each in (first["files"], first["knots"])
    )
    return coverage_of(files, knots, missed, progress)
