import json
import random
from collections import Counter

import pytest

from hubbub.compiler.game import compile_game
from hubbub.sifting import reflection
from hubbub.sifting.reflection import Recollection, Reflector
from hubbub.simulation.simulation import Simulation
from sifting.brute_force import WORLD, every_match, greedy_closings, random_log, random_sketch

SEEDS = range(6)
PATTERNS_EACH = 25


def setting(make_game, seed, forks):
    draws = random.Random(seed)
    sketches = {f"p{number}": random_sketch(draws, forks) for number in range(PATTERNS_EACH)}
    patterns = "".join(sketch.yaml(name) for name, sketch in sketches.items())
    bundle = compile_game(make_game({"world/all.yaml": f"{WORLD}patterns:\n{patterns}"})).bundle
    return draws, sketches, json.loads(json.dumps(bundle)), random_log(draws, 12)


def sift(bundle, log, restore_at=None):
    simulation, closed = Simulation(bundle, 0), []
    for event in log:
        if event.number == restore_at:
            state = json.loads(json.dumps(simulation.sifter.state()))
            simulation = Simulation(bundle, 0)
            simulation.sifter.restore(state)
        simulation.world.clock.tick = event.tick
        simulation.sifter.expire()
        closed += [
            (arc.pattern.name, arc.id, arc.bindings, arc.events) for arc in simulation.sifter.see(event)
        ]
    return closed


@pytest.mark.parametrize("seed", SEEDS)
def test_forking_finds_every_closing_and_only_true_matches(make_game, seed):
    _, sketches, bundle, log = setting(make_game, seed, forks=True)
    closed = sift(bundle, log)
    assert len(closed) > 20
    for name, sketch in sketches.items():
        found = {(frozenset(bindings), events) for pattern, _, bindings, events in closed if pattern == name}
        truth = every_match(sketch, log)
        assert found <= truth, sketch
        assert {(way, events[-1]) for way, events in found} == {(way, events[-1]) for way, events in truth}, (
            sketch
        )


@pytest.mark.parametrize("seed", SEEDS)
def test_greedy_matching_agrees_with_a_plain_pool(make_game, seed):
    _, sketches, bundle, log = setting(make_game, seed, forks=False)
    closed = sift(bundle, log)
    assert len(closed) > 20
    for name, sketch in sketches.items():
        found = {
            (frozenset(bindings), events[-1]) for pattern, _, bindings, events in closed if pattern == name
        }
        assert found == greedy_closings(sketch, log), sketch


@pytest.mark.parametrize("seed", SEEDS)
def test_a_restored_sifter_carries_on_exactly(make_game, seed):
    draws, _, bundle, log = setting(make_game, seed, forks=seed % 2 == 0)
    assert sift(bundle, log, restore_at=draws.randint(3, 9)) == sift(bundle, log)


@pytest.mark.parametrize("seed", SEEDS)
def test_reflection_agrees_with_brute_force_whatever_the_order_of_learning(make_game, seed):
    draws, sketches, bundle, log = setting(make_game, seed, forks=True)
    recollection = Recollection(Reflector(bundle["patterns"], Simulation(bundle, 0).world))
    believed, stories = [], 0
    for event in draws.sample(log, len(log)):
        if len(believed) > 6 and draws.random() < 0.5:
            recollection.forget(believed.pop(draws.randrange(len(believed))))
        believed = sorted([*believed, event], key=lambda belief: belief.number)
        learnt = recollection.learn(event)
        stories += len(learnt)
        for name, sketch in sketches.items():
            truth = every_match(sketch, believed)
            new = [
                (frozenset(m.bindings), tuple(e.id for e in m.events)) for m in learnt if m.pattern == name
            ]
            assert set(new) <= truth, sketch
            assert len(new) == len({way for way, _ in new})
            assert {way for way, _ in new} == {way for way, events in truth if event.id in events}, sketch
            assert {frozenset(m.bindings) for m in recollection.find(name)} == {way for way, _ in truth}, (
                sketch
            )
    assert stories > 20


def test_the_short_way_to_a_pair_finds_what_the_join_does(make_game):
    pairs = 0
    for seed in SEEDS:
        draws, _, bundle, log = setting(make_game, seed, forks=True)
        quick, plain = (Reflector(bundle["patterns"], Simulation(bundle, 0).world) for _ in range(2))
        plain.paired = lambda *_: []
        for order in (log, draws.sample(log, len(log))):
            ours, theirs = Recollection(quick), Recollection(plain)
            assert [*map(ours.learn, order)] == [*map(theirs.learn, order)]
        pairs += quick.paired.cache_info().misses
    assert pairs > 20


def test_a_step_that_someone_unknown_cannot_fill_is_not_tried_and_nothing_is_missed(make_game, monkeypatch):
    def learnt(bundle, log, unknown):
        monkeypatch.setattr(reflection, "SOMEONE", unknown)
        recollection = Recollection(Reflector(bundle["patterns"], Simulation(bundle, 0).world))
        return [*map(recollection.learn, log)]

    joins, join, found = Counter(), reflection.join, 0
    monkeypatch.setattr(reflection, "join", lambda *given: joins.update([reflection.SOMEONE]) or join(*given))
    for seed in SEEDS:
        draws, _, bundle, log = setting(make_game, seed, forks=True)
        vague = [
            event._replace(roles=tuple((role, who.replace("bo", "someone")) for role, who in event.roles))
            for event in draws.sample(log, len(log))
        ]
        matches = learnt(bundle, vague, "someone")
        assert matches == learnt(bundle, vague, "not looked for")
        found += sum(map(len, matches))
    assert found > 20
    assert joins["someone"] < 0.9 * joins["not looked for"]
