"""`hubbub playtest`: plays a game many times, and reports what can happen."""

from __future__ import annotations

import argparse
import json
import os
import re
import sys
from pathlib import Path

from tqdm import tqdm

from hubbub.cli.arguments import add_deal, add_game, compiled_game, fixed_deal, whole_number
from hubbub.errors import Severity
from hubbub.tools.playtest.answers import guesses_from
from hubbub.tools.playtest.batches import playtest, workers_for
from hubbub.tools.playtest.page import report_page
from hubbub.tools.playtest.runs import PATIENCE, Setup
from hubbub.tools.playtest.summary import Summary, summarise
from hubbub.tools.playtest.terminal import fault_text, summary_text

_PAGE = "playtest.html"


def configure(parser: argparse.ArgumentParser) -> None:
    add_game(parser)
    count = whole_number(1)
    parser.add_argument("--runs", metavar="N", type=count, default=1000, help="how many times to play (1000)")
    parser.add_argument("--seed", metavar="N", type=int, default=0, help="the first run's seed (0)")
    add_deal(parser)
    parser.add_argument("--workers", metavar="N", type=count, help="processes to use (one for each core)")
    parser.add_argument(
        "--patience",
        metavar="N",
        type=count,
        default=PATIENCE,
        help=f"stop a run after this many decisions with no new line ({PATIENCE})",
    )
    parser.add_argument(
        "--out",
        metavar="DIR",
        type=Path,
        default=Path("playtest-report"),
        help="the folder for the report and the replays (playtest-report)",
    )
    parser.add_argument("--json", action="store_true", help="print the result as JSON")


def run(args: argparse.Namespace) -> int:
    with workers_for(args.runs, args.workers or _cores()) as pool:
        compiled = compiled_game(args)
        guesses = guesses_from(compiled.model.report.texts.values())
        setup = Setup(compiled.bundle, guesses, args.patience, fixed_deal(args, compiled))
        with tqdm(total=args.runs, unit="run", delay=0.5, leave=False, disable=None) as bar:
            findings = playtest(setup, range(args.seed, args.seed + args.runs), pool, bar.update)
    summary = summarise(findings, compiled, args.seed)
    replays = _write_report(summary, args.out)
    for number, fault in enumerate([*summary["faults"], *summary["stranded"]]):
        command = replays and f'hubbub play "{args.game}" --replay "{replays[number]}"'
        severity: Severity = "error" if number < len(summary["faults"]) else "warning"
        print(fault_text(fault, severity, args.runs, command or None), end="\n\n", file=sys.stderr)
    if args.json:
        print(json.dumps(summary, ensure_ascii=False))
    else:
        print(*summary_text(summary), sep="\n")
        if replays is not None:
            print(f"\nThe full report is {args.out / _PAGE}")
    return 1 if summary["faults"] else 0


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _write_report(summary: Summary, folder: Path) -> list[Path] | None:
    """Write the page and give the replays' files. If it cannot be done, the result is still printed."""
    stops = [*summary["faults"], *summary["stranded"]]
    replays = [folder / f"fault-{number}.json" for number in range(1, len(stops) + 1)]
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for old in folder.glob("fault-*.json"):
            if re.fullmatch(r"fault-\d+", old.stem) and old.read_bytes().startswith(b'{"hubbub": "report"'):
                old.unlink()
        for path, fault in zip(replays, stops, strict=True):
            path.write_text(json.dumps(fault["replay"]), encoding="utf-8")
        (folder / _PAGE).write_text(report_page(summary), encoding="utf-8", errors="replace")
    except OSError as error:
        print(
            f"{folder}: warning: the report cannot be written: {error.strerror}. Try --out.", file=sys.stderr
        )
        return None
    return replays
