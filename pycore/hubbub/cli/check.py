"""`hubbub check`: finds mistakes without playing."""

from __future__ import annotations

import argparse
import json
import sys
from pathlib import Path

from hubbub.cli.arguments import add_game
from hubbub.compiler.checks.stage import unhandled_tags
from hubbub.compiler.game import compile_game
from hubbub.errors import GameError
from hubbub.publish.built import published_game
from hubbub.simulation.collector import collector_paused
from hubbub.tools.against import check_against


def configure(parser: argparse.ArgumentParser) -> None:
    add_game(parser)
    parser.add_argument("--json", action="store_true", help="print the diagnostics as a JSON list")
    parser.add_argument("--tags", action="store_true", help="also list the tags that nothing acts on")
    parser.add_argument(
        "--against", metavar="OLD", type=Path, help="the published site or zip: say what becomes of its saves"
    )


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


@collector_paused
def run(args: argparse.Namespace) -> int:
    published = published_game(args.against) if args.against else None
    if args.against and not published:
        args.wrong_call(f'"{args.against}" is neither a site nor a zip that `hubbub build` made')
    try:
        compiled = compile_game(args.game)
        if args.tags:
            unhandled_tags(compiled.model)
        if published:
            check_against(compiled, published)
        diagnostics, coverage = compiled.diagnostics, compiled.model.languages.coverage
    except GameError as error:
        diagnostics, coverage = error.diagnostics, []
    errors = sum(found.severity == "error" for found in diagnostics)
    if args.json:
        print(json.dumps([found.data() for found in diagnostics], ensure_ascii=False, indent=2))
    else:
        for found in diagnostics:
            print(found, file=sys.stderr)
        for language in coverage:
            print(language)
        if diagnostics:
            print(f"{_count(errors, 'error')}, {_count(len(diagnostics) - errors, 'warning')}.")
    return 1 if errors else 0
