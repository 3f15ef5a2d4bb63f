"""`hubbub strings`: writes files for translators and actors."""

from __future__ import annotations

import argparse
import sys

from hubbub.cli.arguments import add_game
from hubbub.compiler.catalogue.languages import UNTRANSLATED
from hubbub.compiler.game import Compiled, compile_game
from hubbub.play.languages.table import PSEUDO, language_code
from hubbub.tools.strings.ids import add_ids
from hubbub.tools.strings.po import update_po, update_template
from hubbub.tools.strings.voice_script import write_voice_scripts


def _language(text: str) -> str:
    code = language_code(text)
    if code is None:
        raise argparse.ArgumentTypeError(f'"{text}" is not a language\'s code, such as fr or pt-BR')
    if code == PSEUDO:
        raise argparse.ArgumentTypeError(
            "the pseudo-language needs no file: try hubbub play --language pseudo"
        )
    return code


def configure(parser: argparse.ArgumentParser) -> None:
    add_game(parser)
    parser.add_argument("--language", metavar="L", type=_language, help="write or update locales/L.po")
    parser.add_argument("--template", action="store_true", help="write only locales/messages.pot")
    parser.add_argument(
        "--add-ids", action="store_true", help="write an # id: tag into each line that has none"
    )
    parser.add_argument(
        "--voice-script",
        action="store_true",
        help="write a CSV for each actor, in L or the game's own language",
    )


def run(args: argparse.Namespace) -> int:
    if not (args.language or args.template or args.add_ids or args.voice_script):
        args.wrong_call("give --language, --template, --add-ids or --voice-script")

    def compiled_now() -> Compiled:
        # Asking for the pseudo-language makes even a lone Ink file with no translations yield its units.
        return compile_game(args.game, pseudo=True)

    compiled = compiled_now()
    source, title = compiled.bundle["game"]["language"], compiled.bundle["game"]["title"]
    if args.add_ids:
        model = compiled.model
        print(
            f"Lines given an id: {add_ids(compiled.root, model.story, model.strings, model.report.built_in)}."
        )
        compiled = compiled_now()
    translating = args.language and not (args.voice_script and args.language == source)
    if args.template or translating:
        print(
            f"Wrote {update_template(compiled.root, compiled.model.folder, compiled.model.strings, title)}."
        )
    if translating:
        own_only = args.language == source
        name = update_po(
            compiled.root,
            compiled.model.folder,
            compiled.model.strings,
            title,
            args.language,
            own_only=own_only,
        )
        print(f"Wrote {name}.")
        compiled = compiled_now()
        for coverage in compiled.model.languages.coverage:
            if coverage.code == args.language:
                print(coverage)
    if args.voice_script:
        folder, statuses = write_voice_scripts(compiled, args.language or source)
        print(
            f"Wrote {folder}/: {', '.join(f'{n} {status}' for status, n in statuses.items()) or 'no lines'}."
        )
    for warning in compiled.diagnostics:
        if warning.code != UNTRANSLATED.code:
            print(warning, file=sys.stderr)
    return 0
