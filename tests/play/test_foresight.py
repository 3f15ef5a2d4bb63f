"""Replies that are made ahead, at build time or while the player reads, are the ones that the engine
gives.
"""

import json
import random
from pathlib import Path

import pytest

from hubbub.compiler.game import compile_game
from hubbub.play import history
from hubbub.play.opening import SEEDS, opening_of
from hubbub.play.session import Session
from hubbub.simulation.simulation import Simulation

ROOT = Path(__file__).parents[2]
GAMES = [*sorted((ROOT / "content").iterdir()), *sorted((ROOT / "pycore/hubbub/tools/templates").iterdir())]
WORLD = """
locations: {hall: {}}
characters: {player: {location: hall}, ann: {}, bob: {}}
deal: {culprit: "characters.?x; neq ?x player"}
events: [{name: Theft, roles: [actor]}]
history: {theft: {do: "Theft ?culprit"}}
"""


def ask(session, **request):
    return json.loads(session.handle(json.dumps(request)))


def comparable(reply):
    views = [reply["view"], *reply.get("passed", ())]
    return reply | {"view": None, "passed": [view | {"prefetch": []} for view in views]}


def opening(game):
    compiled = compile_game(game)
    return opening_of(compiled.bundle, compiled.model.languages.tables, "en")


def lines_in(node):
    if node is None:
        return set()
    line = node["reply"]["view"]["line"]
    return set().union({line["text"]} if line else (), *map(lines_in, node["next"].values()))


@pytest.mark.parametrize("game", GAMES, ids=lambda path: path.name)
def test_the_opening_holds_for_any_seed_and_language(game):
    compiled, draws = compile_game(game), random.Random(1)
    tables = compiled.model.languages.tables
    for code in {"en", *tables}:
        tree = json.dumps(opening_of(compiled.bundle, tables, code))
        assert tree != "null"
        for seed in (draws.randrange(1 << 24) for _ in range(8)):
            session, node = (
                Session(json.dumps(compiled.bundle)),
                json.loads(tree.replace(str(SEEDS[0]), str(seed))),
            )
            ask(session, op="language", code=code, table=tables.get(code))
            assert comparable(ask(session, op="start", seed=seed)) == comparable(node["reply"])
            while node["next"]:
                request, node = draws.choice([*node["next"].items()])
                assert comparable(json.loads(session.handle(request))) == comparable(node["reply"])


@pytest.mark.parametrize(
    "chancy",
    [
        "{RANDOM(1, 1000) == 1: Rare|Usual}",
        "{~Usual|Usual|Usual|Usual|Usual|Usual|Usual|Usual|Usual|Usual|Usual|Rare}",
        '{Dealt("culprit") == "nobody": Rare|Usual}',
        '{Tell("ann", "bob", "theft"): Rare|Usual}',
    ],
)
def test_the_opening_ends_before_anything_that_chance_could_change(make_game, chancy):
    story = f"=== start ===\n# ---\n# ===\nSure.\n* [On]\n-\n{chancy}\n-> END\n"
    game = make_game({"game.yaml": "story: main.ink", "main.ink": story, "world/w.yaml": WORLD})
    assert lines_in(opening(game)) == {"Sure."}


@pytest.mark.parametrize("game", GAMES, ids=lambda path: path.name)
def test_foreseeing_gives_the_true_reply_and_leaves_no_trace(game):
    bundle, draws = json.dumps(compile_game(game).bundle), random.Random(2)
    seer, plain = Session(bundle), Session(bundle)
    assert ask(seer, op="start", seed=3) == ask(plain, op="start", seed=3)
    for step in range(120):
        foreseen = {}
        while step % 3 and (more := seer.foresee()):
            foreseen |= json.loads(more)
        if not (requests := plain.next_requests()):
            break
        request = draws.choice(requests)
        reply = json.loads(plain.handle(request))
        assert json.loads(seer.handle(request)) == reply
        assert not step % 3 or foreseen[request]["reply"] == reply
        if step % 17 == 16:
            assert ask(seer, op="autosave", whole=True) == ask(plain, op="autosave", whole=True)
            assert ask(seer, op="back") == ask(plain, op="back")
    assert ask(seer, op="save") == ask(plain, op="save")


@pytest.mark.parametrize("game", GAMES, ids=lambda path: path.name)
def test_a_request_that_comes_while_one_is_being_tried_gets_the_true_reply(game, monkeypatch):
    monkeypatch.setattr(history, "_INPUTS_APART", 9)
    monkeypatch.setattr(history, "_NOTES", 20)
    bundle, draws = json.dumps(compile_game(game).bundle), random.Random(5)
    seer, plain = Session(bundle), Session(bundle)
    assert ask(seer, op="start", seed=4) == ask(plain, op="start", seed=4)
    others = [{"op": op, "whole": True} for op in ("autosave", "save", "back", "journal", "report")]
    for _ in range(150):
        if not (requests := plain.next_requests()):
            break
        tried = [seer.foresee() for _ in range(draws.randint(1, min(3, len(requests))))]
        (last,) = json.loads(tried[-1])
        request = draws.choice([last, last, draws.choice(requests), json.dumps(draws.choice(others))])
        assert seer.handle(request) == plain.handle(request)
    assert ask(seer, op="save") == ask(plain, op="save")


def test_what_is_asked_for_while_it_is_being_tried_is_done_once_and_checkpointed(make_game, monkeypatch):
    monkeypatch.setattr(history, "_TICKS_APART", 2)
    story = "=== start ===\n# ---\n# ===\n- (top)\n+ [Wait]\n  ~ AdvanceTime()\n  -> top\n"
    game = make_game({"game.yaml": "story: main.ink", "main.ink": story, "world/w.yaml": WORLD})
    session = Session(json.dumps(compile_game(game).bundle))
    ask(session, op="start", seed=1)
    taken, take = [], history.History.take
    monkeypatch.setattr(history.History, "take", lambda self, given: taken.append(self) or take(self, given))
    for _ in range(6):
        (request,) = json.loads(session.foresee())
        session.handle(request)
    assert len(taken) == session.narrator.world.clock.tick == 6
    assert taken[0].checkpoints[-1].tick == 6


def test_the_opening_lets_time_pass_in_vain_only_once(make_game, monkeypatch):
    world = """
locations: {hall: {exits: [yard]}, yard: {exits: [hall]}}
characters: {player: {location: hall}, ann: {location: hall}, bob: {location: hall}}
events: [{name: Nod, roles: [actor, target], autonomous: {utility: 1}}]
"""
    story = "=== start ===\n# ---\n# ===\nSure.\n-> DONE\n"
    story += "=== wait ===\n# ---\n# tags: action\n# ===\n~ AdvanceTime()\nLater.\n-> DONE\n"
    ticks, tick = [], Simulation.tick
    monkeypatch.setattr(Simulation, "tick", lambda self: ticks.append(tick(self)))
    node = opening(make_game({"game.yaml": "story: main.ink", "main.ink": story, "world/w.yaml": world}))
    depth = 0
    while node["next"]:
        (node,), depth = node["next"].values(), depth + 1
    assert (len(ticks), depth >= 7) == (1, True)
