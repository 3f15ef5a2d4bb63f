"""Writes the pages of the manual that come from the code. Run it after changing a diagnostic or a limit."""

import ast
import re
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from examples import diagnostics_of
from hubbub import limits
from hubbub.compiler.catalogue import by_topic

DOCS = Path(__file__).resolve().parent.parent / "docs"
TOPICS = {
    "files": "Files",
    "yaml": "YAML and XML",
    "game": "The game",
    "ink": "Ink",
    "storylets": "Storylets",
    "queries": "Queries",
    "world": "The world",
    "checks": "Story and world together",
    "gossip": "Gossip",
    "patterns": "Patterns",
    "plots": "Plots",
    "languages": "Languages",
    "publishing": "Publishing",
    "updates": "Updates and saves",
}


def _reported(problem):
    """What the problem's example makes `check` say."""
    with TemporaryDirectory() as folder:
        found = diagnostics_of(problem, folder)
    return next(each for each in found if each.code == problem.code)


def _escaped(text):
    return re.sub(r"([|<*\[`\\])", r"\\\1", text)


def _row(problem):
    names = [name.casefold() for name in problem.example]
    if len(set(names)) < len(names):  # Not every file system can hold this example.
        files = ", ".join(sorted(name for name in problem.example if names.count(name.casefold()) > 1))
        example, message = (
            _escaped(files),
            problem.message.format(name=files.split(", ")[0].upper(), files=files),
        )
    else:
        found = _reported(problem)
        line, message = found.source.strip().replace("|", "\\|"), found.message
        example = f"`{line if len(line) <= 70 else line[:69] + '…'}`" if line else _escaped(found.file)
    return f"| `{problem.code}` | {problem.severity} | {example} | {_escaped(message)} |\n"


def diagnostics():
    page = (
        "# Diagnostics\n\n"
        "Each message from `hubbub check` gives a file, line and column, and ends with one of these codes.\n"
        "An error stops the game from loading; a warning does not. Beside each code is a line or a file\n"
        "that makes the mistake, and what Hubbub says of it.\n\n"
        "To silence a warning, end its line with the comment `// meant` in Ink or `# meant` in YAML, or put\n"
        "that on the line above. `// meant: no-tilde` silences only that code.\n"
    )
    catalogue = by_topic()
    for topic in sorted(catalogue, key=list(TOPICS).index):
        page += f"\n## {TOPICS[topic]}\n\n{import_module(f'hubbub.compiler.catalogue.{topic}').__doc__}\n\n"
        page += "| Code | Kind | Example | Message |\n|---|---|---|---|\n"
        page += "".join(map(_row, catalogue[topic]))
    return page


def stated_limits():
    page = (
        "# Limits\n\n"
        "Past a limit, Hubbub stops at once and names the place. A playthrough stays as it was.\n"
        "[Publishing](publishing.md) has itch.io's own limits.\n\n| Of | At most |\n|---|---|\n"
    )
    statements = ast.parse(Path(limits.__file__).read_text(encoding="utf-8")).body[1:]
    for assignment, description in zip(statements[::2], statements[1::2], strict=True):
        name = assignment.targets[0].id
        number = getattr(limits, name)
        figure = f"{number // 1_000_000:,} MB" if name.endswith("BYTES") else f"{number:,}"
        page += f"| {description.value.value.rstrip('.')} | {figure} |\n"
    return page


PAGES = {"diagnostics.md": diagnostics, "limits.md": stated_limits}

if __name__ == "__main__":
    for name, write in PAGES.items():
        (DOCS / name).write_text(write(), encoding="utf-8", newline="\n")
