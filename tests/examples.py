"""Runs the example of a diagnostic."""

from pathlib import Path

from conftest import SMALLEST_GAME
from hubbub import GameError
from hubbub.compiler.checks.stage import unhandled_tags
from hubbub.compiler.game import compile_game
from hubbub.publish.archive import write_files
from hubbub.tools.against import Published, check_against


def _compiled(files, folder):
    files = {**SMALLEST_GAME, **files}
    write_files(
        {name: held.encode() if isinstance(held, str) else held for name, held in files.items()}, folder
    )
    return compile_game(folder / "story.ink" if "story.ink" in files else folder)


def diagnostics_of(problem, folder):
    """What `check` says of the example, which is written in this folder."""
    try:
        compiled = _compiled(problem.example, Path(folder, "game"))
    except GameError as error:
        return error.diagnostics
    if problem.code == "unhandled-tag":
        unhandled_tags(compiled.model)
    if problem.published:
        old = _compiled(problem.published, Path(folder, "published"))
        check_against(compiled, Published(old.bundle, old.model.lasting_id.storage))
    return compiled.diagnostics
