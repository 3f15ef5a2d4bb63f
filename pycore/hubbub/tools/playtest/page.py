"""A playtest's result as one HTML page, with its plots drawn in. It has no script and loads nothing."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator
from html import escape
from importlib.resources import files
from urllib.parse import quote

from hubbub.tools.playtest.blockers import Unplayed
from hubbub.tools.playtest.summary import Coverage, FaultData, MissedLine, Spread, Summary
from hubbub.tools.playtest.terminal import outcomes, share

_POLICY = "default-src 'none'; style-src 'unsafe-inline'"
_KINDS = {"fault": "Fault", "dead-end": "Dead end", "stranded": "Nothing left to do"}


def report_page(summary: Summary) -> str:
    """The whole page."""
    style = files(__package__).joinpath("page.css").read_text(encoding="utf-8")
    title = escape(summary["title"])
    sections = (_overview, _faults, _endings, _by_role, _storylets, _coverage, _stats)
    return "\n".join(
        [
            '<!doctype html><html lang="en"><meta charset="utf-8">',
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            f'<meta http-equiv=Content-Security-Policy content="{_POLICY}">',
            f"<title>Playtest of {title}</title><style>{style}</style><main><h1>Playtest of {title}</h1>",
            *(html for section in sections for html in section(summary)),
            "</main></html>\n",
        ]
    )


def _overview(summary: Summary) -> Iterator[str]:
    runs, coverage, storylets = summary["runs"], summary["coverage"], summary["storylets"]
    yield f"<p class=faint>{runs:,} runs from seed {summary['seed']}, "
    yield f"with {summary['decisions']:,} decisions.</p>"
    tiles = {
        "faults and dead ends": f"{len(summary['faults']):,}",
        "endings reached": f"{len(summary['endings']):,}",
        "of lines and choices reached": share(coverage["reached"], coverage["total"]),
    }
    if storylets:
        tiles["storylets played"] = f"{len(storylets) - len(summary['unplayed']):,} of {len(storylets):,}"
    yield "<div class=tiles>"
    for number, (label, figure) in enumerate(tiles.items()):
        alarming = bool(summary["faults"]) and not number
        yield f'<div class="card{" bad" * alarming}"><b>{figure}</b>{label}</div>'
    yield "</div>"


def _faults(summary: Summary) -> Iterator[str]:
    stops = [*summary["faults"], *summary["stranded"]]
    if stops:
        yield "<h2>Where runs broke off</h2>"
    for number, fault in enumerate(stops, 1):
        yield f'<div class="card{" bad" * (number <= len(summary["faults"]))}">'
        yield from _fault(fault, f"fault-{number}.json", summary["runs"])
        yield "</div>"


def _fault(fault: FaultData, replay: str, runs: int) -> Iterator[str]:
    message, decisions = fault["message"], fault["decisions"]
    yield f"<h3>{_KINDS[fault['kind']]} at {_place(fault)}</h3>"
    yield f"<p>{escape(message[:1].upper() + message[1:])}</p><pre>{escape(fault['source'].strip())}</pre>"
    yield f"<details><summary>In {fault['runs']:,} of {runs:,} runs. "
    yield f"The shortest way found has {len(decisions):,} decision{'s' * (len(decisions) != 1)}.</summary>"
    yield f"<ol>{''.join(f'<li>{escape(decision)}' for decision in decisions)}</ol></details>"
    address = f"data:application/json,{quote(json.dumps(fault['replay']))}"
    link = f'<a download="{replay}" href="{address}">{replay}</a>'
    yield f"<p class=faint>To see it: <code>hubbub play GAME --replay {link}</code></p>"


def _place(found: MissedLine | Unplayed) -> str:
    return f"{escape(found['file'])}:{found['line']}"


def _bars(rows: Iterable[tuple[str, float, str]]) -> str:
    """A bar chart. Each row is a label in HTML, a length from 0 to 1, and a figure."""
    cells = [
        f'<tr><th scope=row>{label}<td><div class=bar style="width:{length:.1%}"></div><td>{figure}'
        for label, length, figure in rows
    ]
    return f"<table class=bars>{''.join(cells)}</table>"


def _endings(summary: Summary) -> Iterator[str]:
    runs = summary["runs"]
    yield "<h2>Endings</h2>"
    yield "<p class=faint>Runs lean toward what is rare, so players will not share out like this.</p>"
    yield _bars((escape(name), n / runs, f"{n:,} · {share(n, runs)}") for name, n in outcomes(summary))


def _by_role(summary: Summary) -> Iterator[str]:
    for value, part in summary.get("by", {}).items():
        yield f"<div class=card><h3>Dealt to {escape(value)}</h3>"
        yield _bars(
            (escape(name), n / part["runs"], f"{n:,} · {share(n, part['runs'])}")
            for name, n in outcomes(part)
        )
        if lost := [name for name in part["unplayed"] if name not in summary["unplayed"]]:
            yield f"<p>Never played with this deal: {escape(', '.join(lost))}.</p>"
        yield "</div>"


def _storylets(summary: Summary) -> Iterator[str]:
    if summary["unplayed"]:
        yield "<h2>Storylets that never played</h2>"
    for name, why in summary["unplayed"].items():
        yield f"<div class=card><h3>{escape(name)} <span class=faint>{_place(why)}</span></h3>"
        yield f"<p>{escape(why['reason'])}</p></div>"
    played = sorted(((n, name) for name, n in summary["storylets"].items() if n), key=lambda row: -row[0])
    if played:
        yield "<h2>Storylets, and their casts</h2>"
        yield _bars(
            (_casts(name, summary["casts"].get(name)), n / played[0][0], f"{n:,}") for n, name in played
        )


def _casts(storylet: str, casts: dict[str, int] | None) -> str:
    if not casts:
        return escape(storylet)
    listed = "".join(f"<li>{escape(cast)} × {times:,}" for cast, times in casts.items())
    count = f"<span class=faint>{len(casts):,} cast{'s' * (len(casts) != 1)}</span>"
    return f"<details><summary>{escape(storylet)} {count}</summary><ul class=faint>{listed}</ul></details>"


def _coverage(summary: Summary) -> Iterator[str]:
    coverage = summary["coverage"]
    if not coverage["total"]:
        return
    yield "<h2>Lines and choices</h2>"
    yield _bars(
        (escape(file), n / total, f"{n:,} of {total:,}") for file, (n, total) in coverage["files"].items()
    )
    yield _progress(coverage, summary["runs"])
    if missed := coverage["missed"]:
        yield f"<details{' open' * (len(missed) <= 30)}><summary>Never reached ({len(missed):,})</summary>"
        yield "<table class=lines>"
        for line in missed:
            yield f"<tr><th scope=row>{_place(line)}<td>{escape(line['source'].strip())}"
        yield "</table></details>"


def _progress(coverage: Coverage, runs: int) -> str:
    steps = [(0, 0), *coverage["progress"]]
    points = " ".join(
        f"{100 * played / runs:.2f},{100 - 100 * n / coverage['total']:.2f}" for played, n in steps
    )
    enough = next(played for played, n in steps if n == steps[-1][1])
    return (
        f"<figure class=card><h3>Reached so far, out of {coverage['total']:,}</h3>"
        f'<svg class=curve role=img aria-label="Coverage as runs go by" viewBox="0 0 100 100" '
        f'preserveAspectRatio=none><polyline points="{points}"/></svg>'
        f"<figcaption><span>0</span><span>Nothing new after run {enough:,}</span><span>{runs:,} runs</span>"
        "</figcaption></figure>"
    )


def _stats(summary: Summary) -> Iterator[str]:
    moving = {name: spread for name, spread in summary["stats"].items() if spread["min"] != spread["max"]}
    fixed = [f"{name} = {spread['min']:g}" for name, spread in summary["stats"].items() if name not in moving]
    if summary["stats"]:
        yield "<h2>Stats and variables, when runs stopped</h2>"
        yield f"<div class=tiles>{''.join(map(_histogram, moving, moving.values()))}</div>"
    if fixed:
        yield f"<p class=faint>The same in every run: {escape('; '.join(fixed))}.</p>"


def _histogram(name: str, spread: Spread) -> str:
    bins, tallest = spread["bins"], max(count for _, _, count in spread["bins"])
    bars = [
        f'<rect x="{at + 0.05}" y="{1 - height:.3f}" width="0.9" height="{height:.3f}">'
        f"<title>{low:g}{f' to {high:g}' * (low != high)}: {count:,}</title></rect>"
        for at, (low, high, count) in enumerate(bins)
        if (height := count and max(0.02, count / tallest))
    ]
    return (
        f'<figure class=card><h3>{escape(name)}</h3><svg role=img aria-label="Histogram" '
        f'viewBox="0 0 {len(bins)} 1" preserveAspectRatio=none>{"".join(bars)}</svg><figcaption>'
        f"<span>{spread['min']:g}</span><span>median {spread['median']:g}</span>"
        f"<span>{spread['max']:g}</span></figcaption></figure>"
    )
