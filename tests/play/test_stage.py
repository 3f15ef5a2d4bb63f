"""The stage's commands, as the page is told of them."""

import random
from itertools import pairwise

import pytest

import hubbub
from hubbub.errors import PlayError
from hubbub.play.screen import Screen
from hubbub.play.stage.arguments import PLACES
from hubbub.play.stage.standing import standings
from playing import CONTENT, TOWN, any_input, options, pick, read_on, storylet

NINE = "characters:\n" + "".join(f"  {who}: {{}}\n" for who in ("player", *"abcdefghi"))
LAYERS = ("body", "outfit/coat", "outfit/dress", "face/neutral", "face/neutral.blink", "face/sad", "hat")


@pytest.fixture
def staged(make_game):
    def start(body, world=TOWN, settings="title: T", files=()):
        story = "VAR gold = 0\n" + storylet("start", body=body)
        texts = {"game.yaml": settings, "story/main.ink": story, "world/town.yaml": world}
        return hubbub.load(make_game(texts | dict.fromkeys(files, "<svg/>"))).start(seed=1)

    return start


def stage_of(play):
    return Screen(play).data(arriving=False)["stage"]


def places(play):
    return {actor["id"]: actor["at"] for actor in stage_of(play)["actors"]}


def test_eight_stand_where_they_are_put(staged):
    wanted = dict(zip("abcdefgh", (90, 10, 30, 20, 70, 50, 60, 40), strict=True))
    play = staged("".join(f">>> show {who} at {at}%\n" for who, at in wanted.items()) + "Hello.", NINE)
    assert places(play) == {who: at / 100 for who, at in wanted.items()}


def test_a_ninth_replaces_a_speaker_before_anyone_who_was_placed(staged):
    play = staged("".join(f">>> show {who}\n" for who in "abcdefg") + "h: Me.\ni: No, me.", NINE)
    play.advance()
    assert set(places(play)) == set("abcdefgi")


@pytest.mark.parametrize("seed", range(40))
def test_named_places_keep_their_order_and_nobody_shares_a_spot(seed):
    draws = random.Random(seed)
    wanted = [draws.choice([*PLACES, None]) for _ in range(draws.randint(1, 8))]
    spots = standings(*wanted)
    assert all(right - left > 0.1 for left, right in pairwise(sorted(spots)))
    named = sorted((PLACES[name], spot) for name, spot in zip(wanted, spots, strict=True) if name)
    assert [spot for _, spot in named] == sorted(spot for _, spot in named)


def test_a_layers_tag_lasts_until_it_is_changed(staged):
    body = "ana.dress.hat: One.\nana.sad: Two.\n>>> hide ana\nana.-hat.neutral: Three."
    play, seen = staged(body, files=[f"images/ana/{name}.svg" for name in LAYERS]), []
    while play.view.mode == "line":
        (actor,) = stage_of(play)["actors"]
        seen.append([name[11:-4] for name in (*actor["layers"], actor.get("blink")) if name])
        play.advance()
    assert seen == [
        ["outfit/dress", "face/neutral", "hat", "face/neutral.blink"],
        ["outfit/dress", "face/sad", "hat"],
        ["outfit/dress", "face/neutral", "face/neutral.blink"],
    ]


def test_a_picture_holds_people_back_until_it_is_taken_down(staged):
    play = staged(">>> cg kiss\nana: One.\n>>> cg\nana: Two.", files=["images/kiss.svg"])
    assert (stage_of(play)["cg"], places(play)) == ("images/kiss.svg", {})
    play.advance()
    assert (stage_of(play)["cg"], [*places(play)]) == (None, ["ana"])


def test_voices_from_the_side_and_off_stage_bring_nobody_on(staged):
    play = staged("ana.off: One.\nleo.side: Two.")
    play.advance()
    assert places(play) == {}
    assert Screen(play).data(arriving=False)["line"]["portrait"]["id"] == "leo"


def test_a_timer_is_for_the_next_choices_alone(staged):
    play = staged("Quick!\n>>> timer 5\n* [Run]\n* [Freeze] # timeout\n- Then?\n* [Rest]\n-")
    view = play.advance()
    assert (view.timer, [option.is_timeout for option in view.options]) == (5, [False, True])
    assert play.game.restore(play.save()).view.timer == 5
    pick(play, "Run")
    assert play.view.timer is None
    play.back()
    assert play.back().timer == 5


def test_a_locked_choice_says_why_and_a_final_one_stops_back(staged):
    play = staged("* [Buy # {gold < 5: locked: Too dear}]\n* [Sign # final]\n- Signed.\nSealed.")
    assert Screen(play).data(arriving=False)["options"][0]["reason"] == "Too dear"
    with pytest.raises(PlayError, match="locked"):
        play.choose(0)
    play.choose(1)
    play.advance()
    assert play.back().line.text == "Signed."
    with pytest.raises(PlayError):
        play.back()


def test_a_games_own_tags_become_commands_and_effects(staged):
    settings = """tags:
      img bg: scene
      "portrait: [who]_[mood]": show [who].[mood]
      ">> Opinion [a] [b] ++": IncreaseRelationshipStat [a] [b] Friendship 2
    """
    body = "Hi. # img bg: x.svg # portrait: ana_sad\n* [Flatter #>> Opinion ana leo ++]\n* [Leave]\n- Bye."
    play = staged(body, settings=settings, files=["images/x.svg", "images/ana.sad.svg"])
    stage = stage_of(play)
    assert (stage["background"], stage["actors"][0]["image"]) == ("images/x.svg", "images/ana.sad.svg")
    read_on(play)
    assert play.world.stat("ana", "Friendship", "leo") == 0
    pick(play, "Flatter")
    assert play.world.stat("ana", "Friendship", "leo") == 2


def test_a_lone_file_can_ask_for_the_stage(tmp_path):
    story = tmp_path / "lone.ink"
    story.write_text("# layout: stage\nANA: Hello.\nNote: closed.\n")
    play = hubbub.load(story).start()
    assert (play.view.line.name, play.view.line.text) == ("Ana", "Hello.")
    assert play.advance().line.text == "Note: closed."


def test_travel_goes_through_known_places_only(staged):
    play = staged('~ SetPlayerLocation("hall")\nHere.')
    read_on(play)
    pick(play, "The Yard")
    pick(play, "The Hall")
    play.travel("shed")
    assert options(play) == ["The Yard"]
    assert play.world.query("player.location!?at") == [{"at": "shed"}]
    play.back()
    with pytest.raises(PlayError):
        play.travel("moon")


@pytest.mark.parametrize("seed", range(6))
def test_back_and_saves_bring_back_every_stage_of_the_tour(seed):
    game, draws = hubbub.load(CONTENT / "tour"), random.Random(seed)
    assert not game.diagnostics
    play = game.start(seed=seed)
    while len(play.history) < 70 and (given := any_input(play.view, draws)):
        before = stage_of(play)
        assert stage_of(game.restore(play.save())) == before
        play.take(*given)
        if play.history.can_go_back:
            play.back()
            assert stage_of(play) == before
            play.take(*given)
