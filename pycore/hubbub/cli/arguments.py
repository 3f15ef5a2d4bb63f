"""The arguments that several commands take."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from hubbub.compiler.game import Compiled, compile_game
from hubbub.errors import PlayError
from hubbub.tools.replace import replace_file
from hubbub.tools.simulate import storyless


def game_path(text: str) -> Path:
    path = Path(text)
    if not path.exists():
        raise argparse.ArgumentTypeError(f'there is no folder or file called "{text}"')
    if path.is_file() and path.suffix.lower() != ".ink":
        raise argparse.ArgumentTypeError(f'"{text}" is neither a game\'s folder nor an .ink file')
    return path


def whole_number(least: int) -> Callable[[str], int]:
    """The type of an argument that counts something."""

    def read(text: str) -> int:
        if not text.isdecimal() or int(text) < least:
            raise argparse.ArgumentTypeError(f'"{text}" is not a whole number, {least} or more')
        return int(text)

    return read


def add_game(parser: argparse.ArgumentParser) -> None:
    """Take `GAME`, as `args.game`."""
    parser.add_argument("game", metavar="GAME", type=game_path, help="a game's folder, or an .ink file")


def _dealt(text: str) -> dict[str, str]:
    pairs = [[word.strip() for word in pair.split("=")] for pair in text.split(",")]
    if not all(len(pair) == 2 and all(pair) for pair in pairs):
        raise argparse.ArgumentTypeError(f'"{text}" is not ROLE=ID, as in culprit=ann')
    return {role.removeprefix("?"): name for role, name in pairs}


def add_deal(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--deal", metavar="ROLE=ID", type=_dealt, action="append", default=[], help="fix a dealt role"
    )


def fixed_deal(args: argparse.Namespace, compiled: Compiled) -> dict[str, str]:
    """What every `--deal` fixes. One that cannot be dealt is a wrong call."""
    deal = {role: name for pairs in args.deal for role, name in pairs.items()}
    if deal:
        try:
            storyless(compiled.game(), 0).world.begin(deal)
        except PlayError as error:
            args.wrong_call(error.message)
    return deal


def deals_by_role(args: argparse.Namespace, compiled: Compiled) -> dict[str, dict[str, str]]:
    """A deal for each value that the role in `--by` can have. With no such role, there is one, under ""."""
    fixed, game, deals = fixed_deal(args, compiled), compiled.game(), {}
    if not args.by:
        return {"": fixed}
    if (role := args.by.removeprefix("?")) not in game.world["deal"]:
        args.wrong_call(
            f'no role called "{role}" is dealt. There are: {", ".join(game.world["deal"]) or "none"}'
        )
    for name in (
        [fixed[role]] if role in fixed else compiled.model.source.names.all(compiled.model.source.dealt[role])
    ):
        with suppress(PlayError):
            storyless(game, 0).world.begin(fixed | {role: name})
            deals[name] = fixed | {role: name}
    return deals or {"": fixed}


def compiled_game(args: argparse.Namespace) -> Compiled:
    """Compile `args.game`, and print its warnings."""
    return with_warnings_printed(compile_game(args.game))


def with_warnings_printed(compiled: Compiled) -> Compiled:
    for warning in compiled.diagnostics:
        print(warning, file=sys.stderr)
    return compiled


def add_out(parser: argparse.ArgumentParser, default: str, about: str) -> None:
    parser.add_argument(
        "--out", metavar="FILE", type=Path, default=Path(default), help=f"{about} ({default})"
    )


def write_out(args: argparse.Namespace, compiled: Compiled, text: str) -> None:
    """Write `args.out`, unless the game itself is made from that file."""
    own = (*compiled.model.report.texts, *compiled.model.files)
    if args.out.resolve() in {(compiled.root / name).resolve() for name in own}:
        args.wrong_call(f'"{args.out}" is one of the game\'s own files. Choose another with --out')
    replace_file(args.out, text.encode(errors="replace"))
    print(f"Wrote {args.out}")
