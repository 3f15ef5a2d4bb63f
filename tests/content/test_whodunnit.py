"""Dead Slow is a game of skill. The figures in its page of the manual come from more seeds than these."""

import pytest

import hubbub
from content.sleuths import GAME, SUSPECTS, Player, drifter, follower, repeats, sleuth
from hubbub.errors import PlayError

SEEDS = range(5000, 5012)


@pytest.fixture(scope="module")
def game():
    return hubbub.load(GAME)


def test_check_is_silent(game):
    assert game.diagnostics == []


def test_tracing_and_confronting_solves_what_the_majority_gets_wrong(game):
    assert all(sleuth(game, seed).has_solved for seed in SEEDS)
    assert not any(follower(game, seed).has_solved for seed in SEEDS)


@pytest.mark.parametrize("who", ["zora", "fitch", "thorne", "okoro", "ita", "pip", "mungo"])
def test_anyone_can_be_the_culprit_and_the_ending_tells_what_happened(game, who):
    seed = next(seed for seed in range(200) if game.start(seed=seed).world.query(f"deal.culprit!{who}"))
    player = sleuth(game, seed)
    name = next(name for name in SUSPECTS if who in name.lower())
    assert player.has_solved
    assert any(line.startswith(f"{name} followed Mr Grice") for line in player.lines)
    assert any(line.startswith("<b>That it was") and " told " in line for line in player.lines)
    assert any(f"case {seed}." in line for line in player.lines)


def test_random_play_ends_and_seldom_repeats_itself(game):
    players = [drifter(game, seed) for seed in SEEDS]
    assert all(player.ending for player in players)
    assert sum(map(repeats, players)) / len(players) < 0.1


def test_a_question_cannot_be_taken_back(game):
    player = Player(game, 1)
    player.find(SUSPECTS)
    player.say("Who pushed")
    with pytest.raises(PlayError):
        player.play.back()


def dealt(player, role):
    (row,) = player.play.world.query(f"deal.{role}!?who")
    return row["who"], next(name for name in SUSPECTS if row["who"] in name.lower())


def test_a_marked_rumour_that_reaches_the_culprit_brings_a_threat(game):
    player = Player(game, 2)
    player.get_free()
    (_, culprit), (_, loner) = dealt(player, "culprit"), dealt(player, "loner")
    player.find([culprit])
    for start in ("Let me tell", "(Make something up", "Someone saw", loner):
        assert player.say(start)
    player.get_free()
    player.say("Keep still")
    assert any(line.startswith(f"{loner} comes looking for you") for line in player.lines)


def test_whoever_saw_no_face_comes_to_remember_one(game):
    player = Player(game, 3)
    player.get_free()
    who, _ = dealt(player, "glimpser")
    assert not player.play.world.query(f"{who}.knows.killing.source!{who}")
    for _ in range(2):
        player.get_free()
        player.say("Keep still")
    assert player.play.world.query(
        f"{who}.knows.killing.source!{who}", f"not {who}.knows.killing.killer!someone"
    )


def test_a_culprit_who_is_pressed_starts_a_story_about_the_player(game):
    player = Player(game, 4)
    player.question_everyone()
    (_, culprit), (_, companion) = dealt(player, "culprit"), dealt(player, "companion")
    player.find([culprit])
    assert player.say("That does not add up") and player.say(f"{companion}: “I was")
    player.get_free()
    player.say("Keep still")
    player.get_free()
    assert any("trodden on somebody’s foot" in line for line in player.lines)


def test_a_code_is_short(game):
    assert all(game.start().seed < 100_000 for _ in range(5))
