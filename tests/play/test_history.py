import json
import random
from collections import Counter

import pytest

import hubbub
from hubbub import limits
from hubbub.play import history
from hubbub.simulation.systems import as_json
from hubbub.tools.new import TEMPLATES, starter_files
from playing import CONTENT, any_input, storylet


@pytest.fixture(
    params=["town", "mystery", "outbreak", "coauthor", "example-game", "anansi-sample", "the-intercept"]
)
def game(request, make_game):
    name = request.param
    if name in TEMPLATES:
        return hubbub.load(make_game(starter_files(template=name)))
    if (CONTENT / name).is_dir():
        return hubbub.load(CONTENT / name)
    shared = request.getfixturevalue("shared")
    return hubbub.load(
        shared / name if (shared / name).is_dir() else shared / "ink-corpus/stories" / name / "story.ink"
    )


def walk(game, seed, length):
    """A random walk's inputs, and the view before each and after the last."""
    play, draws = game.start(seed=seed), random.Random(seed)
    inputs, views = [], [play.view]
    while len(inputs) < length and (given := any_input(play.view, draws)):
        try:
            play.take(*given)
        except hubbub.PlayError:
            break
        inputs.append(given)
        views.append(play.view)
    return play, inputs, views


def test_saving_and_restoring_at_every_step_changes_nothing(game):
    straight, inputs, views = walk(game, 1, 120)
    play = game.start(seed=1)
    for given, view in zip(inputs, views, strict=False):
        save = play.save()
        play = game.restore(save)
        assert (play.view, play.save()) == (view, save)
        play.take(*given)
    assert play.save() == straight.save()


def test_stepping_and_going_back_at_every_step_changes_nothing(game):
    straight, inputs, views = walk(game, 2, 70)
    play = game.start(seed=2)
    for number, (given, view) in enumerate(zip(inputs, views, strict=False)):
        if number % 9 == 0:
            play.save()
        play.take(*given)
        assert play.back() == view
        play.take(*given)
    assert play.save() == straight.save()


def test_going_back_any_distance_gives_the_save_of_that_moment(game):
    _, inputs, views = walk(game, 4, 150)
    straight, saves = game.start(seed=4), []
    for given in inputs:
        saves.append(straight.save())
        straight.take(*given)
    play, draws, at = game.start(seed=4), random.Random(4), 0
    while at < len(inputs):
        for given in inputs[at : at + 40]:
            play.take(*given)
            at += 1
        is_last = at == len(inputs)
        for _ in range(min(at, draws.randint(1, 20))):
            at -= 1
            assert play.back() == views[at]
        assert play.save() == saves[at]
        if is_last:
            break


def test_every_store_notes_every_change_to_it(game):
    """Otherwise the JSON that is kept would go stale, or undoing would leave something behind."""
    _, inputs, _ = walk(game, 5, 200)
    play = game.start(seed=5)
    simulation = play.probe.simulation
    for given in inputs:
        before = json.dumps(simulation.state())
        play.take(*given)
        for scope in ("town", "story"):
            assert simulation.systems.text(scope) == as_json(simulation.systems.state(scope))
        play.back()
        assert (play.probe.simulation, json.dumps(simulation.state())) == (simulation, before)
        play.take(*given)


@pytest.mark.parametrize("name", ["coauthor", "outbreak"])
def test_many_ticks_are_undone_exactly_and_play_goes_on_alike(name):
    game = hubbub.load(CONTENT / name)
    play, straight, draws = game.start(seed=3), game.start(seed=3), random.Random(3)
    for _ in range(60):
        before, ticks = play.save(), draws.randint(1, 4)
        for _ in range(ticks):
            play.world.tick()
        play.undo(ticks)
        assert play.save() == before
        play.world.tick()
        straight.world.tick()
    assert play.save() == straight.save()


def test_lines_are_undone_and_saved_without_making_the_town_again(make_game):
    story = storylet(
        "start", body='~ DbInsert("rain")\n+ [Go] -> on\n== on ==\n' + "Drip.\n" * 40 + "+ [Stay]"
    )
    play = hubbub.load(make_game({"story/main.ink": story})).start()
    town = play.probe.simulation
    play.choose(0)
    for _ in range(35):
        play.advance()
    assert json.loads(play.save())["ahead"]["town"] is None
    for _ in range(36):
        play.back()
    assert (play.view.mode, play.probe.simulation) == ("choice", town)


def test_a_storylet_that_ink_queued_by_a_computed_name_can_be_undone_and_saved(make_game):
    story = storylet("start", body='~ temp half = "la"\n~ QueueStorylet("{half}ter")')
    story += storylet("later", body='~ DbInsert("rain")\nOne.\nTwo.\n+ [Stay]')
    play = hubbub.load(make_game({"story/main.ink": story})).start()
    play.advance()
    assert play.back().line.text == "One."
    assert play.game.restore(play.save()).view == play.view


def test_a_watcher_hears_of_a_change_on_its_line_after_a_save_and_going_back(make_game):
    story = 'VAR mood = "calm"\n' + storylet("start", body='+ [Go]\n- a\nb\nc\n~ mood = "cross"\nd')
    play, heard = hubbub.load(make_game({"story/main.ink": story})).start(), []
    play.watch("mood", lambda _, mood: heard.append((play.view.line.text, mood)))
    play.choose(0)
    play.advance()
    play.save()
    play.back()
    for _ in range(3):
        play.advance()
    assert heard == [("d", "cross")]


def test_a_report_replays_to_the_same_state(game):
    straight, _, _ = walk(game, 3, 150)
    play, inputs = game.replay(straight.report())
    for given in [*inputs][: len(straight.history)]:
        play.take(*given)
    assert play.save() == straight.save()


def test_going_back_reaches_far_and_history_stays_bounded(make_game):
    play = hubbub.load(make_game()).start()
    for number in range(3 * limits.ROLLBACK):
        play.world.insert(f"count!{number}")
        if number % 7 == 0:
            play.save()
    assert len(play.history.steps) < 1.5 * limits.ROLLBACK
    assert len(play.history.checkpoints) < 20
    for _ in range(limits.ROLLBACK):
        play.back()
    assert play.world.query("count!?n") == [{"n": 2 * limits.ROLLBACK - 1}]
    with pytest.raises(hubbub.PlayError, match="nothing more to undo"):
        play.back()


@pytest.mark.parametrize(("setting", "steps"), [("false", 0), ("2", 2), ("true", 4)])
def test_a_game_can_limit_going_back(make_game, setting, steps):
    files = {"game.yaml": f"rollback: {setting}", "story/main.ink": storylet("start", body="a\nb\nc\nd\ne")}
    play = hubbub.load(make_game(files)).start()
    for _ in range(4):
        play.advance()
    for _ in range(steps):
        play.back()
    assert (play.view.line.text, play.history.can_go_back) == ("abcde"[4 - steps], False)


def test_a_report_cannot_call_anything_but_inputs(make_game):
    game = hubbub.load(make_game())
    report = json.loads(game.start().report())
    for given in (["restore", {}], ["write", "add_effect", "a", "b"], ["choose"], ["answer", {}], [], 7):
        with pytest.raises(hubbub.SaveError):
            game.replay(json.dumps(report | {"inputs": [["begin"], given]}))


@pytest.mark.parametrize("seed", range(4))
def test_any_mix_of_playing_saving_loading_and_going_back_equals_playing_straight(seed, monkeypatch):
    for name, often in (
        ("_INPUTS_APART", 8),
        ("_TICKS_APART", 3),
        ("_UNDOS", 4),
    ):
        monkeypatch.setattr(history, name, often)
    game, draws, inputs = hubbub.load(CONTENT / "coauthor"), random.Random(seed), []
    game.settings["rollback"] = (0, 3, 20, 1000)[seed]
    play = game.start(seed=seed)
    for _ in range(400):
        luck = draws.random()
        if luck < 0.15:
            play.save()
        elif luck < 0.16:
            play = game.restore(play.save())
        elif luck < 0.18:
            with pytest.raises(hubbub.PlayError):
                play.world.dispatch("NoSuchEvent")
        elif luck < 0.26:
            for _ in range(draws.randint(1, 8)):
                if play.history.can_go_back:
                    play.back()
                    inputs.pop()
        elif given := ("write", "tick") if luck < 0.29 else any_input(play.view, draws):
            play.take(*given)
            inputs.append(given)
    straight = game.start(seed=seed)
    for given in inputs:
        straight.take(*given)
    # The profile rightly remembers music that was heard and then gone back over.
    assert json.loads(play.save()) | {"profile": None} == json.loads(straight.save()) | {"profile": None}
    replayed, again = game.replay(play.report())
    for given in [*again][: len(play.history.steps)]:
        replayed.take(*given)
    assert replayed.view == straight.view


def test_a_save_holds_its_scene_only_while_there_is_more_of_it(make_game):
    story = storylet("start", body='~ DbInsert("rain")\nOne.\nTwo.')
    play = hubbub.load(make_game({"story/main.ink": story})).start()
    assert json.loads(play.save())["scene"]
    assert play.advance().line.text == "Two."
    assert json.loads(play.save())["scene"] is None


@pytest.mark.parametrize("lines", [1, 7, 40])
def test_forgetting_old_inputs_loses_no_scene_that_going_back_could_reach(make_game, monkeypatch, lines):
    story = "".join(f"== {a} ==\n" + "Drip.\n" * lines + f"+ [On] -> {b}\n" for a, b in ("ab", "ba"))
    game = hubbub.load(
        make_game({"game.yaml": "rollback: 5", "story/main.ink": story + storylet("start", end="-> a")})
    )
    _, inputs, _ = walk(game, 1, 120)
    straight, saves = game.start(seed=1), []
    for given in inputs:
        straight.take(*given)
        saves.append(straight.save())
    monkeypatch.setattr(history, "_INPUTS_APART", 2)
    for count in range(60, 120, 7):
        play = game.start(seed=1)
        for given in inputs[:count]:
            play.take(*given)
        assert len(play.history.steps) < 40
        for _ in range(5):
            play.back()
        assert play.save() == saves[count - 6]


def test_undoing_ticks_keeps_count_of_who_holds_each_event():
    play, draws = hubbub.load(CONTENT / "outbreak").start(seed=2), random.Random(2)
    for _ in range(40):
        for _ in range(ticks := draws.randint(2, 6)):
            play.world.tick()
        play.save()
        play.undo(draws.randint(1, ticks - 1))
        minds = play.probe.simulation.gossip.minds
        held = Counter(name for memory in minds.memories.values() for name in memory.beliefs.held)
        assert {name: each.holders for name, each in minds.records.by_id.items() if each.holders} == held
