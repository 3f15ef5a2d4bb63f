"""Each case has a save of format 1 that `v1/` made, and an edit, `v2/`."""

import shutil
from pathlib import Path

import pytest

import hubbub
from playing import options, pick, read_on

CASES = Path(__file__).parent / "cases"


SHOP = [["Hello.", "Wait", "Leave"], "Hello there Gold 100 three.", ["Wait", "Leave"]]
ACCUSED = [["Accuse Leo", "Quay"], "Got you.", []]
NOTICE = "NOTICE"
# The inputs that lead to the save (a dot reads on), and what follows it.
RIGHT = {
    "add-role": (".", ACCUSED),
    "add-tag-to-choice": (".0.", SHOP),
    "add-temp": (".", [NOTICE, "Hello.", ["Pay"], "Paid 5 coins. Dear.", []]),
    "call-twin": (
        "",
        [
            NOTICE,
            "Monday.",
            "Tuesday.",
            "Wednesday.",
            ["Propose", "Leave"],
            "She says yes.",
            "You are married.",
            [],
        ],
    ),
    "clock": (".0.", [["look", "Quay"], "Day 6 Saturday Morning", ["look", "Quay"]]),
    "fact-removed-char": (".", [["Quay"], ["Inn"]]),
    "fact-sign": (".", [["x", "Quay"], "ok", ["x", "Quay"]]),
    "rename-character": (".0.", [NOTICE, ["Chat with Leo", "Chat with Ana", "Quay"], "Yes?", ["Flatter"]]),
    "rename-knot": ("..", [["Go"], "Two.", []]),
    "rename-knot-lone": (".0..0.", [["Pay", "Fight"], []]),
    "rename-parameter": (".0.", [NOTICE, ["Chat with Ana", "Chat with Leo", "Quay"], "Yes?", ["Flatter"]]),
    "rename-place": (".", [NOTICE, ["Inn"], ["Quay"]]),
    "rename-plot": (".0.0.", [["wait", "Quay"], "60", ["wait", "Quay"]]),
    "rename-storylet": (".0.", [["Quay"], ["Inn"]]),
    "rename-temp": (".", [NOTICE, "Hello.", ["Pay"], "Thanks. Ana", []]),
    "reword-id": (".0.", SHOP),
    "reword-once": (".0.", [["Leave"], []]),
    "run-ahead": ("", ["First line.", "Chapter one.", "Chapter two.", []]),
    "swap-roles": (".", ACCUSED),
    "trigger": (".0.0.", [["wait", "Quay"], "60", ["wait", "Quay"]]),
    "twins-remove": (
        ".",
        [NOTICE, "Kill the cat?", ["Do it", "Spare it"], "You kill the cat.", "Marry Ana?", ["Yes", "No"]],
    ),
    "using-removed": (".", [["x", "Quay"], "50", ["x", "Quay"]]),
    "wrong-yes": (
        ".",
        [
            NOTICE,
            "Open the door?",
            ["Open it", "Wait"],
            "You open it.",
            "Morning comes. Shoot the dog?",
            ["Yes", "No"],
        ],
    ),
}
RENAMED = {"rename-plot": "{m: main}", "rename-storylet": "{gift: present}"}
KEPT_BY_AN_OUTLINE = {"call-twin": 1, "twins-remove": 2, "wrong-yes": 2}
"""A save of format 2 keeps its place in these, and so goes without the start of the transcript."""


def load(folder):
    return hubbub.load(folder / "story.ink" if (folder / "story.ink").exists() else folder)


def transcript(play):
    """Any notice, then the lines and options up to the first option and after it."""
    seen = [NOTICE] if play.view.notice else []
    seen += [*read_on(play), options(play)]
    if play.view.options:
        play.choose(0)
        seen += [*read_on(play), options(play)]
    return seen


@pytest.fixture
def edited(tmp_path):
    def load_with(case, renamed=None):
        folder = shutil.copytree(CASES / case / "v2", tmp_path / case)
        if renamed := renamed or RENAMED.get(case):
            (folder / "game.yaml").write_text(f"id: g\nrenamed: {renamed}\n")
        return load(folder)

    return load_with


def first_save(case):
    return (CASES / case / "save.json").read_text(encoding="utf-8")


@pytest.mark.parametrize("case", RIGHT)
def test_a_save_of_the_first_format_goes_on_rightly(edited, case):
    assert transcript(edited(case).restore(first_save(case))) == RIGHT[case][1]


@pytest.mark.parametrize("case", RIGHT)
def test_the_same_moment_saved_now_goes_on_rightly(edited, case):
    inputs, right = RIGHT[case]
    game = load(CASES / case / "v1")
    then = game.restore(first_save(case))
    play = game.start(seed=then.seed)
    for given in inputs:
        play.take(*("advance",) if given == "." else ("choose", int(given)))
    assert play.view == then.view
    assert transcript(edited(case).restore(play.save())) == right[KEPT_BY_AN_OUTLINE.get(case, 0) :]


def test_a_renamed_character_and_place_keep_the_player_where_they_were(edited):
    play = edited("rename-character", "{ana: anna}").restore(first_save("rename-character"))
    assert (play.view.notice, options(play)) == (None, ["Flatter"])
    pick(play, "Flatter")
    play = edited("rename-place", "{quay: dock}").restore(first_save("rename-place"))
    assert (play.view.notice, play.world.query("player.location!?at")) == (None, [{"at": "dock"}])
