import re
from pathlib import Path
from random import Random

import pytest

import hubbub
from playing import pick_starting, read_on
from plotting import statuses

OUTBREAK = Path(__file__).parents[2] / "content" / "outbreak"


@pytest.fixture(scope="module")
def game():
    return hubbub.load(OUTBREAK)


def on_the_quay(game, *deeds, question="“Did anybody"):
    play = game.start(seed=1)
    read_on(play)
    pick_starting(play, question)
    for deed in deeds:
        play.interact(*deed)
        read_on(play)
    return play


def go_until(play, path):
    """Take the first choice, or wait, until the database has `path`. Give the lines on the way."""
    lines = pick_starting(play, "Set off") if statuses(play, "investigation")["arrive"] == "active" else []
    while not play.world.query(path):
        lines += pick_starting(play, "" if play.view.mode == "choice" else "Wait")
    return lines


def test_it_loads_with_no_warning_and_is_wholly_in_french(game):
    assert game.diagnostics == []
    assert game.start(language="fr").view.line.text.startswith("Le bac")


@pytest.mark.parametrize("second", ["books", "officer"])
@pytest.mark.parametrize("first", ["hospital", "clinic"])
def test_what_the_player_does_on_the_quay_decides_the_route(game, first, second):
    deeds = [("bram", "Talk")] * (first == "clinic") + [("telephone", "Use")] * (second == "officer")
    play = on_the_quay(game, *deeds)
    go_until(play, "plot.fieldwork.market!done")
    assert list(statuses(play, "investigation")) == ["arrive", first, "overnight", second, "town"]
    assert [play.world.explain("investigation", goal).winner for goal in ("arrive", "overnight")] == [
        first,
        second,
    ]

    for label in "Talk: Mei", "Take: Glass jar", "The Boatyard":
        pick_starting(play, label)
    pick_starting(play, "Use Old tyres with Glass jar")
    assert pick_starting(play, "“Mosquitoes")[-1] == "For everyone else it's twopence. For him it's four."
    assert play.view.mode == "end"


@pytest.mark.parametrize(
    ("deeds", "way", "report"),
    [([], "listen", "heard about a den"), ([("notice", "Look")], "test", "platelets very low")],
)
def test_the_nurse_visits_in_his_own_way_and_the_doctor_repeats_his_report(game, deeds, way, report):
    play = on_the_quay(game, *deeds, question="“Has anyone died")
    lines = go_until(play, "plot.investigation.hospital!done")
    assert list(statuses(play, "bedside")) == ["decide", way]
    assert play.world.query("okoro.knows.?news.nurse!tomas", "okoro.knows.?news.source!tomas")
    assert any(report in line for line in lines)


@pytest.mark.parametrize(
    ("answer", "ending"), [("“Mosq", "guessed"), ("“The water", "mistaken"), ("“The soup", "mistaken")]
)
def test_the_town_meets_at_nightfall_without_proof(game, answer, ending):
    play = on_the_quay(game)
    go_until(play, "plot.investigation.town!failed")
    pick_starting(play, answer)
    assert (play.view.mode, list(statuses(play, "investigation"))[-1]) == ("end", ending)


@pytest.mark.parametrize("seed", range(6))
def test_any_walk_ends_and_shows_no_english_in_french(game, seed):
    draws, play = Random(seed), game.start(seed=seed, language="fr")
    for _ in range(2000):
        view = play.view
        if view.mode == "end":
            return
        for text in view.line.text, view.line.name or "", *(option.text for option in view.options):
            assert not re.search(r"\b(the|and|you|with|is|of)\b|[{}]", text, re.IGNORECASE)
        play.choose(draws.randrange(len(view.options))) if view.options else play.advance()
    pytest.fail("the game did not end")


def at_the_market(game, seed=1):
    play = game.start(seed=seed)
    read_on(play)
    pick_starting(play, "“Did anybody")
    go_until(play, "plot.fieldwork.market!done")
    return play


def test_the_laboratory_tests_blood_soup_and_water(game):
    play = at_the_market(game)
    for thing, finding in (("slide", "second line"), ("pot", "Nothing is alive"), ("pump", "reagent clear")):
        play.interact(thing, "Use", "kit")
        assert finding in read_on(play)[-1]


@pytest.mark.parametrize(("clears_her", "fate"), [(False, "her sister's"), (True, "carrying soup")])
def test_without_proof_the_stall_stands_or_falls_by_what_people_have_heard(game, clears_her, fate):
    play = at_the_market(game)
    play.world.call("Believe", "ida", "soup", "type: Sicken")
    if clears_her:
        play.interact("pot", "Use", "kit")
        read_on(play)
        for who in ("ida", "col"):
            play.interact(who, "Talk")
            read_on(play)
            pick_starting(play, "Offer a look" if len(play.view.options) > 1 else "Leave it")
    go_until(play, "plot.investigation.town!failed")
    assert fate in pick_starting(play, "“Mosq")[-1]
