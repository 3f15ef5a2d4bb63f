"""`hubbub play`: plays a game in the terminal."""

from __future__ import annotations

import argparse
import sys
from pathlib import Path

from hubbub.cli.arguments import add_deal, add_game, fixed_deal
from hubbub.compiler.game import compile_game
from hubbub.compiler.report import near_miss
from hubbub.errors import PlayError
from hubbub.tools.replace import replace_file
from hubbub.tools.terminal import Terminal
from hubbub.tools.transcript import Transcript, WrongInput


def configure(parser: argparse.ArgumentParser) -> None:
    add_game(parser)
    parser.add_argument(
        "--seed", type=int, metavar="N", help="fix the game's chance, so that it can be repeated"
    )
    add_deal(parser)
    parser.add_argument(
        "--from", dest="opening", metavar="KNOT", default="", help="start at a knot or a stitch"
    )
    parser.add_argument("--language", metavar="L", help="play in a translation, such as fr")
    parser.add_argument("--profile", type=Path, metavar="FILE", help="keep what is persistent in this file")
    parser.add_argument("--transcript", action="store_true", help="print Ink's lines exactly, with seed 0")
    parser.add_argument("--no-shuffle", action="store_true", help="play Ink's shuffles in written order")
    parser.add_argument(
        "--replay", type=Path, metavar="FILE", help="first repeat a report from the page or a playtest"
    )


def run(args: argparse.Namespace) -> int:
    compiled = compile_game(args.game, pseudo=args.language == "pseudo")
    for warning in compiled.diagnostics:
        print(warning, file=sys.stderr)
    game = compiled.game()
    try:
        game.language(args.language or game.settings["language"])
    except PlayError as error:
        args.wrong_call(str(error))
    flows = {path: flow for path, flow in compiled.model.story.flows.items() if not flow.function}
    if args.opening not in flows and (args.opening not in game.program or args.opening in game.program.flows):
        meant = near_miss(args.opening, flows)
        args.wrong_call(
            f'no knot or stitch is called "{args.opening}".' + f' Did you mean "{meant}"?' * bool(meant)
        )

    screen = (Transcript if args.transcript else Terminal)(sys.stdin, sys.stdout)
    try:
        if args.replay:
            report = args.replay.read_text(encoding="utf-8", errors="replace")
            screen.play(*game.replay(report, language=args.language))
        else:
            seed = 0 if args.transcript and args.seed is None else args.seed
            play = game.prepare(seed, not args.no_shuffle, args.language)
            is_kept = args.profile and args.profile.exists()
            profile = args.profile.read_text(encoding="utf-8", errors="replace") if is_kept else None
            first = play.beginning(fixed_deal(args, compiled), profile, args.opening)
            try:
                screen.play(play, [first])
            finally:
                if args.profile:
                    replace_file(args.profile, play.profile().encode())
    except WrongInput as error:
        print(f"hubbub play: error: {error}", file=sys.stderr)
        return 2
    return 0
