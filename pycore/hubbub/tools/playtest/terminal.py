"""A playtest's result as text for the terminal."""

from __future__ import annotations

from collections.abc import Iterator

from hubbub.errors import Diagnostic, Severity
from hubbub.tools.playtest.summary import FaultData, Summary

_MOST = 12
"""Items of a list that are printed. The page has them all."""


def share(part: int, whole: int) -> str:
    """A percentage that is 0 or 100 only when it is exactly that.

    >>> share(1, 3), share(999, 1000), share(1, 1000), share(0, 0)
    ('33%', '99%', '1%', '100%')
    """
    return f"{100 if part == whole else min(99, max(int(part > 0), round(100 * part / whole)))}%"


def outcomes(summary: Summary) -> list[tuple[str, int]]:
    """How the runs stopped: at each ending, and in other ways."""
    others = {
        "(still going)": summary["unfinished"],
        "(nothing left to do)": sum(stop["runs"] for stop in summary["stranded"]),
        "(fault or dead end)": sum(fault["runs"] for fault in summary["faults"]),
    }
    return [*summary["endings"].items(), *((name, runs) for name, runs in others.items() if runs)]


def fault_text(fault: FaultData, severity: Severity, runs: int, command: str | None) -> str:
    """A fault as a diagnostic, with the way to it. `command` replays it."""
    place = (fault["file"], fault["line"], fault["column"])
    diagnostic = Diagnostic(*place, severity, fault["kind"], fault["message"], fault["source"])
    decisions = fault["decisions"]
    way = " > ".join(["…"] * (len(decisions) > _MOST) + decisions[-_MOST:]) or "no decision"
    lines = [
        str(diagnostic),
        f"  In {fault['runs']:,} of {runs:,} runs. With seed {fault['seed']}, after: {way}",
    ]
    return "\n".join([*lines, f"  To see it: {command}"] if command else lines)


def summary_text(summary: Summary) -> Iterator[str]:
    """Everything but the faults themselves."""
    runs, coverage, storylets = summary["runs"], summary["coverage"], summary["storylets"]
    yield f"{summary['title']}: {runs:,} runs, {summary['decisions']:,} decisions."
    yield f"\nFaults and dead ends: {len(summary['faults']) or 'none'}"
    yield "\nEndings"
    width = max(len(name) for name, _ in outcomes(summary))
    for name, count in outcomes(summary):
        yield f"  {name:{width}}  {count:>7,}  {share(count, runs):>4}"
    reached, total, missed = coverage["reached"], coverage["total"], coverage["missed"]
    yield f"\nLines and choices reached: {reached:,} of {total:,} ({share(reached, total)})"
    for line in missed[:_MOST]:
        yield f"  {line['file']}:{line['line']}: {line['source'].strip()[:70]}"
    if len(missed) > _MOST:
        yield f"  … and {len(missed) - _MOST:,} more"
    if storylets:
        yield f"\nStorylets played: {len(storylets) - len(summary['unplayed']):,} of {len(storylets):,}"
    for name, why in summary["unplayed"].items():
        yield f"  {why['file']}:{why['line']}: {name} never played. {why['reason']}"
    for value, part in summary.get("by", {}).items():
        ends = ", ".join(f"{name} {share(count, part['runs'])}" for name, count in outcomes(part))
        yield f"\nDealt to {value}, in {part['runs']:,} runs: {ends}"
        for name in (name for name in part["unplayed"] if name not in summary["unplayed"]):
            yield f"  {name} never played. {part['unplayed'][name]['reason']}"
