"""Generated games, generated edits, and a save at every step. `EDITED_GAMES` sets how many."""

import os
import random
import re

import pytest

import hubbub
from editing import Draft
from playing import any_input

SAID = re.compile(r"(Line|Question|Took) (\d+), draft (\d+)\.")


def what_is_taken(play):
    """The number of each choice on offer, found by taking it. That of a tunnel's menu is None."""
    found = []
    for index in range(len(play.view.options)):
        play.choose(index)
        said = play.view.line and play.view.mode == "line" and SAID.fullmatch(play.view.line.text)
        found.append(int(said[2]) if said and said[1] == "Took" else None)
        play.back()
    return found


def menus_of(draft, taken):
    return {menu.number for _, menu in draft.every("menu") if {each.number for each in menu.parts} & {*taken}}


def check_the_world(play, draft):
    names, world = draft.names, play.world
    assert play.variables[names["purse"]] == 7
    assert max(held for name, held in play.variables.items() if name.startswith("paid")) <= 1
    assert all(world.stat("player", f"Praise{part.number}") <= 1 for _, part in draft.every("praise"))
    assert world.stat(names["ana"], names["Nerve"]) in (0, 1, 10, 11)
    thefts = world.query("player.knows.?e.thief!?thief", "player.knows.?e.victim!?victim")
    assert {(row["thief"], row["victim"]) for row in thefts} <= {(names["leo"], names["ana"])}
    return len(thefts)


def play_on(play, draft, draws, inputs):
    drafts = {part.number: part.draft for _, part in draft.every()}
    for _ in range(inputs):
        given = any_input(play.view, draws)
        assert given, "stuck"
        play.take(*given)
        text = play.view.line.text if play.view.mode == "line" else ""
        if said := SAID.fullmatch(text):
            assert drafts.get(int(said[2])) == int(said[3]), text
        assert text == "" or text.split()[0] not in ("Temp", "Guest") or text.endswith(" 5."), text
    check_the_world(play, draft)


@pytest.mark.parametrize("seed", range(int(os.environ.get("EDITED_GAMES", "12"))))
def test_no_edit_misleads_a_save(make_game, seed):
    draws = random.Random(seed)
    old = Draft(draws)
    new = old.edited(draws.randint(1, 6))
    play, game = (
        hubbub.load(make_game(old.files())).start(seed=seed),
        hubbub.load(make_game(new.files())),
    )
    newer = new.edited(3)
    next_game = hubbub.load(make_game(newer.files()))
    for step in range(40):
        moved = game.restore(play.save())
        assert game.restore(moved.save()).view.options == moved.view.options
        if not moved.view.notice:
            assert check_the_world(moved, new) >= check_the_world(play, old), step
            assert moved.world.query("date.day!?d") == play.world.query("date.day!?d"), step
            if play.view.mode == "choice":
                assert moved.view.mode == "choice", step
                assert menus_of(new, what_is_taken(moved)) == menus_of(old, what_is_taken(play)), step
        play_on(moved, new, random.Random(step), step % 12)
        play_on(next_game.restore(moved.save()), newer, random.Random(step), 30)
        play.take(*any_input(play.view, draws))
