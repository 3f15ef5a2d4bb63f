import contextlib
import copy
import json
import random
from pathlib import Path

import pytest

import hubbub
from hubbub.play.journal.journal import journal
from hubbub.play.screen import Screen
from hubbub.tools.new import starter_files
from playing import TOWN, any_input, options, pick, read_on, storylet

FIXTURES = Path(__file__).parent / "format_1"


@pytest.fixture
def load(make_game):
    return lambda story, world=TOWN: hubbub.load(
        make_game({"story/main.ink": story, "world/town.yaml": world})
    )


def shop(*choices, knot="shop"):
    body = "~ coins += 10\n" + '{IncrementStat("ana", "Nerve", 1)}\nWelcome.\n'
    body += "".join(f"* [{name}] You buy {name}. -> DONE\n" for name in choices)
    return f"VAR coins = 0\n{storylet('start', body='Outside.', end=f'-> {knot}')}=== {knot} ===\n{body}"


def saved_at_the_choice(game):
    play = game.start(seed=1)
    read_on(play)
    return play.save()


def test_a_choice_is_never_swapped_for_another(load):
    play = load(shop("jam", "oil", "tea")).restore(saved_at_the_choice(load(shop("tea", "jam"))))
    assert play.view.notice is None
    assert pick(play, "tea") == ["You buy tea."]


def test_when_the_place_is_gone_the_scene_starts_again_as_it_was_entered(load):
    play = load(shop("oil")).restore(saved_at_the_choice(load(shop("tea"))))
    assert "starts again" in play.view.notice
    assert (read_on(play), options(play)) == (["Welcome."], ["oil"])
    assert (play.variables["coins"], play.world.stat("ana", "Nerve"), play.view.notice) == (10, 6, None)


def test_the_scene_outlives_a_save_of_a_save(load):
    old = load(shop("tea"))
    play = load(shop("oil")).restore(old.restore(saved_at_the_choice(old)).save())
    read_on(play)
    assert play.variables["coins"] == 10


def test_when_the_whole_knot_is_gone_the_player_is_free(load):
    play = load("VAR coins = 0\n" + storylet("start")).restore(saved_at_the_choice(load(shop("tea"))))
    assert (play.view.mode, play.variables["coins"]) == ("explore", 0)
    assert "a little earlier" in play.view.notice


def test_a_dead_end_that_has_been_mended_is_played_again(load):
    play = load(storylet("start", body="Hello.", end="")).start()
    mended = load(storylet("start", body="Hello.\n* Stay")).restore(play.save())
    assert (read_on(mended), options(mended)) == (["Hello."], ["Stay"])


def random_game(draws):
    """Any of a family of games that differ in lines, choices, knots, variables, cast and storylets."""

    def some(items):
        return draws.sample(items, draws.randint(max(1, len(items) - 2), len(items)))

    names, cast = some(["a", "b", "c", "d"]), some(["ana", "leo", "tom", "eve"])
    story = "".join(f"VAR {name}_count = 0\n" for name in some(["x", "y", "z"])) + "VAR total = 0\n"
    for name in names:
        body = "".join(
            f"{line}\n" for line in some(["One.", "Two.", "{AdvanceTime()}", "{~x|y|z}", "~ total++"])
        )
        body += (
            "".join(f"+ [{word}] took {word}\n" for word in some(["red", "green", "blue", "grey"]))
            + "- Done."
        )
        header = ("tags: action", f"choiceLabel: {name} [who]", "@query", "yard.characters.?who", "@end")
        story += storylet(f"{name}(who)", *header, body=body)
    people = "".join(f"  {who}: {{location: yard}}\n" for who in ["player", *cast])
    return story + storylet("start"), f"locations:\n  yard: {{}}\ncharacters:\n{people}"


@pytest.mark.parametrize("seed", range(25))
def test_a_save_survives_random_edits(load, seed):
    draws = random.Random(seed)
    play = load(*random_game(draws)).start(seed=seed)
    for _ in range(draws.randrange(30)):
        play.take(*any_input(play.view, draws))
    total = play.variables["total"]
    play = load(*random_game(draws)).restore(play.save())
    assert play.view.notice or play.variables["total"] == total
    for _ in range(20):
        before, given = play.view, any_input(play.view, draws)
        play.take(*given)
        if before.mode == "choice":
            assert play.view.line.text == f"took {before.options[given[1]].text}"


def test_a_save_of_the_first_format_opens_whole():
    play = hubbub.load(FIXTURES / "game").restore((FIXTURES / "save.json").read_text(encoding="utf-8"))
    assert (play.view.notice, play.view.line.speaker, play.view.line.text) == (
        None,
        "ana",
        "Evening, Sam <3.",
    )
    assert (play.variables["name"], play.view.meters[0].value) == ("Sam <3", 2)
    assert play.world.query("player.knows.theft.thief!?who", "things.key.location!?at") == [
        {"who": "leo", "at": "player"}
    ]
    assert play.world.query("plot.day.supper!?state", "arcs.?a.pattern!?p")[0]["state"] == "active"
    assert pick(play, "Accuse Leo") == ["It was me."]


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda save: save[: len(save) // 2], "damaged"),
        (lambda save: "", "damaged"),
        (lambda save: "[" * 100_000 + "]" * 100_000, "damaged"),
        (lambda save: "[1, 2]", "not a save"),
        (lambda save: save.replace('"format":2', '"format":3'), "newer version"),
        (lambda save: save.replace('"game":"test"', '"game":"other"'), "another game"),
        (lambda save: " " * 50_000_001, "too large"),
        (lambda save: None, "damaged"),
    ],
)
def test_a_bad_save_is_refused_in_plain_words(load, spoil, words):
    game = load(shop("tea"))
    with pytest.raises(hubbub.SaveError, match=words):
        game.restore(spoil(saved_at_the_choice(game)))


def slots(data):
    """Each container and key within some JSON data."""
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        yield data, key
        if isinstance(value, dict | list):
            yield from slots(value)


def test_a_tampered_save_is_refused_or_plays(make_game):
    game, draws = hubbub.load(make_game(starter_files())), random.Random(0)
    play = game.start(seed=4)
    for step in ("Mention the crumbs on his coat", "The Duck Pond", "Ask Nell about the pie", "Wait a while"):
        pick(play, step)
    play.choose(0)
    sound, refused = json.loads(play.save()), 0
    for _ in range(400):
        save = copy.deepcopy(sound)
        container, key = draws.choice([*slots(save["state"])])
        container[key] = draws.choice([None, -1, 1e308, 10**30, "x", "", [], {}, [[]], {"a": 1}, True])
        try:
            play = game.restore(json.dumps(save))
        except hubbub.SaveError:
            refused += 1
            continue
        with contextlib.suppress(hubbub.PlayError):
            for _ in range(5):
                json.dumps([Screen(play).data(arriving=True), journal(play), play.save()])
                play.take(*any_input(play.view, draws) or ("write", "tick"))
    assert 100 < refused < 400
