"""`hubbub stats`: counts a game's words."""

from __future__ import annotations

import argparse
import json

from hubbub.cli.arguments import add_game
from hubbub.compiler.game import compile_game
from hubbub.tools.word_count import word_counts

_WORDS_A_MINUTE = 250


def configure(parser: argparse.ArgumentParser) -> None:
    add_game(parser)
    parser.add_argument("--json", action="store_true", help="print the counts as JSON")


def run(args: argparse.Namespace) -> int:
    counts = word_counts(compile_game(args.game).model)
    if args.json:
        print(json.dumps(counts, ensure_ascii=False))
        return 0
    print(f"{counts['words']:,} words, which take {counts['words'] / _WORDS_A_MINUTE:,.0f} minutes to read.")
    others = {"(narration and choices)": counts["narration"], "(whoever is cast)": counts["cast"]}
    tables = {
        "Speakers": counts["speakers"] | {name: count for name, count in others.items() if count},
        "Files": counts["files"],
        "Storylets": counts["storylets"],
        "Other knots": counts["knots"],
    }
    for heading, table in tables.items():
        if table:
            print(f"\n{heading}", *(f"{count:9,}  {name}" for name, count in table.items()), sep="\n")
    return 0
