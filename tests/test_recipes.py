"""Each recipe in the manual does what its heading says, and the second tutorial gives a case that can be
solved.
"""

from pathlib import Path

import pytest

import hubbub
from hubbub.publish.manual import example_files
from playing import options
from talk.talking import say

DOCS = Path(__file__).parents[1] / "docs"


def game_of(page, make_game):
    game = hubbub.load(make_game(example_files((DOCS / page).read_text(encoding="utf-8"))))
    assert [str(each) for each in game.diagnostics] == []
    return game


@pytest.fixture
def play(make_game):
    play = game_of("recipes.md", make_game).start(seed=1)
    say(play)
    return play


def test_two_people_are_alone_together(play):
    assert "Confide in Leo" in options(play)
    say(play, "Wait", "The Inn")
    assert "Chat with Leo" in options(play)
    assert not any("Confide" in text for text in options(play))


def test_she_has_heard_what_i_did_and_feels_it(play):
    say(play, "Steal", "The Inn", "for a loan")
    assert options(play) == ["Ask nicely", "Beg"]
    assert "I hear from Leo that you like apples." in say(play, "Beg", "Wait")[-1]
    say(play, "for a loan")
    assert options(play) == ["Beg"]


def test_a_hub_of_topics(play):
    say(play, "Chat with Leo")
    assert options(play) == ["Goodbye.", "The weather"]
    say(play, "The weather")
    assert options(play) == ["Goodbye."]
    say(play, "Goodbye", "The Mill", "Chat with Una")
    assert options(play) == ["Goodbye.", "The weather", "The price of flour"]


def test_a_secret_gets_out_on_day_3_and_the_fair_comes_on_day_4(play):
    days = {}
    while play.view.mode != "end":
        for line in say(play, "Wait"):
            days[line] = play.world.query("date.day!?day")[0]["day"]
    assert [day for line, day in days.items() if "Una put chalk" in line] == [3]
    assert days["The fair begins, and the story ends."] == 4


def test_someone_lies_about_it(play):
    say(play, *["Wait"] * 8, "The Mill")
    assert "Leo put chalk in the flour." in say(play, "Ask Una")[-1]


@pytest.mark.parametrize("seed", range(5))
def test_the_small_mystery_can_be_solved_by_asking_everyone(make_game, seed):
    play = game_of("first-mystery.md", make_game).start(seed=seed)
    for way, names in (((), ("Rosa", "Dev", "Mo")), (("The Slipway",), ("Ivy", "Tam"))):
        say(play, *way)
        for name in names:
            say(play, f"Talk to {name}", "know about", "took the cup", "Where were you", "That is all")
    culprit, witness = (play.world.call("Dealt", role).title() for role in ("culprit", "witness"))
    assert "hold it for a night" in say(play, "accusation", culprit, f"{witness}: “{culprit}")[-1]
