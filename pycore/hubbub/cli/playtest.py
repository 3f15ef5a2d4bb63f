"""`hubbub playtest`: plays a game many times, and reports what can happen."""

from __future__ import annotations

import argparse
import json
import os
import re
import sys
from itertools import pairwise
from pathlib import Path

from tqdm import tqdm

from hubbub.cli.arguments import add_deal, compiled_game, deals_by_role, game_path, whole_number
from hubbub.cli.reach import reach
from hubbub.errors import Severity
from hubbub.tools.playtest.answers import guesses_from
from hubbub.tools.playtest.merging import FOLDER, JSON, merged, read_summary
from hubbub.tools.playtest.page import report_page
from hubbub.tools.playtest.runs import PATIENCE, Setup
from hubbub.tools.playtest.summary import Summary, summarise
from hubbub.tools.playtest.terminal import fault_text, summary_text
from hubbub.tools.playtest.workers import playtest, workers_for

_PAGE = "playtest.html"


def _game_or_json(text: str) -> Path:
    return Path(text) if text.lower().endswith(".json") else game_path(text)


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "game", metavar="GAME", nargs="?", type=_game_or_json, help="a game's folder, or an .ink file"
    )
    count = whole_number(1)
    parser.add_argument("--runs", metavar="N", type=count, default=1000, help="how many times to play (1000)")
    parser.add_argument("--seed", metavar="N", type=int, default=0, help="the first run's seed (0)")
    add_deal(parser)
    parser.add_argument("--by", metavar="ROLE", help="give a result for each who can be dealt a role")
    parser.add_argument(
        "--reach", metavar="TARGET", help="search for a way to a knot, or to make a query hold"
    )
    parser.add_argument("--seconds", metavar="N", type=count, default=45, help="how long to search for (45)")
    parser.add_argument(
        "--merge", metavar="FILE", type=Path, nargs="+", help="join the JSON of earlier playtests"
    )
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
        default=FOLDER,
        help="the folder for the report and the replays (playtest-report)",
    )
    parser.add_argument("--json", action="store_true", help="print the result as JSON")


def run(args: argparse.Namespace) -> int:
    if args.merge:
        files = [*([args.game] if args.game and args.game.suffix.lower() == ".json" else ()), *args.merge]
        return _report(_merge(files), args)
    if args.game is None or args.game.suffix.lower() == ".json":
        args.wrong_call("name a game, or give --merge some playtests' JSON")
    if args.reach is not None:
        return reach(args)
    with workers_for(args.runs, args.workers or _cores()) as pool:
        compiled = compiled_game(args)
        guesses, deals = guesses_from(compiled.model.report.texts.values()), deals_by_role(args, compiled)
        parts, seeds = {}, range(args.seed, args.seed + args.runs)
        with tqdm(total=args.runs, unit="run", delay=0.5, leave=False, disable=None) as bar:
            for at, (value, deal) in enumerate([*deals.items()][: args.runs]):
                setup, own = Setup(compiled.bundle, guesses, args.patience, deal), seeds[at :: len(deals)]
                parts[value] = summarise(playtest(setup, own, pool, bar.update), compiled, own.start)
    return _report({**merged([*parts.values()]), "by": parts} if args.by else parts[""], args)


def _merge(files: list[Path]) -> Summary:
    parts = [*map(read_summary, files)]
    for a, b in pairwise(sorted(parts, key=lambda part: part["seed"])):
        if b["seed"] < a["seed"] + a["runs"]:
            print(
                f"warning: two of these both played seed {b['seed']}. Give each its own --seed.",
                file=sys.stderr,
            )
    return merged(parts)


def _report(summary: Summary, args: argparse.Namespace) -> int:
    replays, game = _write_report(summary, args.out), "GAME" if args.merge else args.game
    for number, fault in enumerate([*summary["faults"], *summary["stranded"]]):
        command = replays and f'hubbub play "{game}" --replay "{replays[number]}"'
        severity: Severity = "error" if number < len(summary["faults"]) else "warning"
        print(fault_text(fault, severity, summary["runs"], command or None), end="\n\n", file=sys.stderr)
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
        (folder / JSON).write_text(json.dumps(summary), encoding="utf-8")
        (folder / _PAGE).write_text(report_page(summary), encoding="utf-8", errors="replace")
    except OSError as error:
        print(
            f"{folder}: warning: the report cannot be written: {error.strerror}. Try --out.", file=sys.stderr
        )
        return None
    return replays
