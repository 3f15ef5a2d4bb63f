"""Short ways to write a game and to play it."""

import random
from pathlib import Path
from textwrap import dedent

CONTENT = Path(__file__).resolve().parent.parent / "content"

TOWN = """
stats:
  character: {Nerve: {base: 5}}
  relationship: {Friendship: {min: -100, max: 100}}
locations:
  yard: {name: The Yard, exits: [hall, shed]}
  hall: {name: The Hall, exits: [yard]}
  shed: {name: The Shed, exits: [yard]}
characters:
  player: {name: Robin, location: yard}
  ana: {name: Ana, pronouns: she, location: yard}
  leo: {name: Leo, pronouns: he, location: yard}
  tom: {name: Tom, location: hall}
"""


def storylet(name, *header, body="", end="-> DONE"):
    """A knot with a header."""
    tags = "".join(f"# {entry}\n" for entry in ("---", *header, "==="))
    return f"=== {name} ===\n{tags}{dedent(body)}\n{end}\n"


def read_on(play):
    """The texts of the lines from here to the next decision."""
    lines = []
    while play.view.mode == "line":
        lines.append(play.view.line.text)
        play.advance()
    return lines


def options(play):
    return [option.text for option in play.view.options]


def pick(play, text):
    """Read on, take the option with exactly this text, and give the lines that follow."""
    read_on(play)
    play.choose(options(play).index(text))
    return read_on(play)


def pick_starting(play, start):
    """As `pick`, for the first option now on offer whose text starts so."""
    return pick(play, next(text for text in options(play) if text.startswith(start)))


def any_input(view, draws: random.Random):
    """A method's name and arguments that suit a view, or None if nothing does."""
    if view.mode == "line":
        return ("advance",)
    if view.mode == "input":
        return "answer", draws.choice(["Ana", "7", "ana: <b>x</b>", ">>> shake", "a.b!c; ?x"])
    open_ones = [at for at, option in enumerate(view.options) if not option.locked]
    return ("choose", draws.choice(open_ones)) if open_ones else None
