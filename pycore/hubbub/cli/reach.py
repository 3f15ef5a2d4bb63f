"""`hubbub playtest --reach`: searches for a way to a knot or a query."""

from __future__ import annotations

import argparse
import json
import re
import sys
import time

from hubbub.cli.arguments import compiled_game, deals_by_role
from hubbub.errors import PlayError
from hubbub.tools.reach.search import Result, Search, result_text
from hubbub.tools.replace import replace_file


def reach(args: argparse.Namespace) -> int:
    compiled, results = compiled_game(args), dict[str, Result]()
    for value, deal in deals_by_role(args, compiled).items():
        try:
            search = Search(compiled, args.reach, range(args.seed, args.seed + args.runs), deal)
        except PlayError as error:
            args.wrong_call(f"--reach: {error.message}")
        deadline = time.monotonic() + args.seconds
        for _ in search.steps():
            if time.monotonic() > deadline:
                break
        results[value] = search.result()
        _tell(results[value], value, args)
    worst = min(results.values(), key=lambda result: result["reached"])
    if args.json:
        print(json.dumps(worst | {"by": results} if args.by else worst, ensure_ascii=False))
    return 0 if worst["reached"] else 1


def _tell(result: Result, value: str, args: argparse.Namespace) -> None:
    lines = [*result_text(result)]
    lines[0] = f"With {value} as {args.by}: " * bool(value) + lines[0]
    if result["replay"]:
        file = args.out / ("-".join(["route", *re.findall(r"\w+", value)]) + ".json")
        try:
            replace_file(file, json.dumps(result["replay"]).encode())
            lines.append(f'To see it: hubbub play "{args.game}" --replay "{file}"')
        except OSError as error:
            lines.append(f"{file} cannot be written: {error.strerror}. Try --out.")
    print(*lines, sep="\n", file=sys.stderr if args.json else sys.stdout, flush=True)
