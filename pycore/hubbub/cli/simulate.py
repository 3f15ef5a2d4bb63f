"""`hubbub simulate`: runs the world with no story, and prints what happens."""

from __future__ import annotations

import argparse
import json
import sys

from tqdm import tqdm

from hubbub.cli.arguments import add_deal, add_game, compiled_game, fixed_deal, whole_number
from hubbub.compiler.report import near_miss
from hubbub.tools.simulate import run_ticks, storyless
from hubbub.tools.simulate_chronicle import Chronicle


def configure(parser: argparse.ArgumentParser) -> None:
    add_game(parser)
    parser.add_argument("--ticks", metavar="N", type=whole_number(0), required=True, help="how long to run")
    parser.add_argument("--seed", metavar="N", type=int, default=0, help="the same seed gives the same run")
    add_deal(parser)
    parser.add_argument("--no-drama", action="store_true", help="watch for arcs, but do not push them")
    parser.add_argument("--follow", metavar="ID", help="print only what one character has a part in")
    parser.add_argument("--json", action="store_true", help="print an object a line for each event")


def run(args: argparse.Namespace) -> int:
    compiled = compiled_game(args)
    simulation = storyless(compiled.game(), args.seed, drama=not args.no_drama)
    cast, follow = simulation.world.characters, args.follow
    if follow is not None and follow not in cast:
        meant = near_miss(follow, cast)
        args.wrong_call(f'no character is called "{follow}".' + f' Did you mean "{meant}"?' * bool(meant))
    chronicle = Chronicle(simulation.world, follow)
    # On a terminal the lines themselves show the progress, and a bar would only break them up.
    hidden = True if sys.stdout.isatty() else None
    ticks = run_ticks(simulation, args.ticks, fixed_deal(args, compiled))
    for happened in tqdm(ticks, total=args.ticks, unit="tick", delay=1, leave=False, disable=hidden):
        if args.json:
            lines = [
                json.dumps(each.data(), ensure_ascii=False) for each in happened if each.involves(follow)
            ]
        else:
            lines = list(chronicle.tick(happened))
        sys.stdout.writelines(f"{line}\n" for line in lines)
    if not args.json:
        print(chronicle.summary())
    return 0
