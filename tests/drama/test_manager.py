"""`python -m drama.test_manager`, from `tests`, prints the manual's table."""

from collections import Counter

import pytest

from drama.shepherd import OTHER_PATTERNS, PATTERNS, figures, shepherd_world
from gossip.towns import bundle_of
from hubbub.simulation.simulation import Simulation

SEEDS = range(1000, 1030)
"""The manager was tuned on seeds 0 to 29, and on `PATTERNS` alone."""


def events_of(world, seed, ticks=100, drama=True):
    town, events = Simulation({**bundle_of(world), "gossip": None}, seed, drama), []
    town.listeners.append(
        lambda event, arcs: events.append(
            {
                "type": event.type,
                "roles": dict(event.roles),
                "tags": event.tags,
                "place": event.place,
                "completes": [*{arc.pattern.name for arc in arcs}],
            }
        )
    )
    for _ in range(ticks):
        town.tick()
    return events


def means(seeds, dial=None, patterns=PATTERNS, drama=True):
    total = Counter()
    for seed in seeds:
        world = shepherd_world(seed, patterns=patterns) | (
            {"drama": {"outOfCharacter": dial}} if dial else {}
        )
        counts = figures(world, events_of(world, seed, drama=drama))
        assert counts["unwilling"] <= (dial or 0.2) * counts["actions"]
        total.update(counts)
    return Counter({name: count / len(seeds) for name, count in total.items()})


def test_it_finishes_more_long_arcs_than_shepherd_with_under_half_its_acts_out_of_character():
    on, off = means(SEEDS), means(SEEDS, drama=False)
    assert on["actions"] == off["actions"] == pytest.approx(700)
    assert on["brawl"] + on["spurned"] >= 120
    assert min(on[pattern] for pattern in PATTERNS) >= 24
    assert on["closings"] > 222 > 2 * off["closings"]
    assert not off["unwilling"]
    assert on["everyday"] >= off["everyday"] / 3


@pytest.mark.parametrize(
    ("patterns", "long"), [(PATTERNS, ("brawl", "spurned")), (OTHER_PATTERNS, ("conversion", "betrayal"))]
)
def test_a_higher_dial_gives_more_long_arcs(patterns, long):
    low, middle, high = (
        sum(map(means(SEEDS[:6], dial, patterns).__getitem__, long)) for dial in (0.05, 0.2, 0.43)
    )
    assert low < middle < high


def test_more_arcs_are_finished_where_the_player_can_see():
    closings = Counter()
    for seed in SEEDS[:6]:
        for place in ("hall0", "hall1"):
            world = shepherd_world(seed, 14, 7)
            world["characters"]["player"] = {"location": place}
            for event in world["events"]:
                event["autonomous"] = (
                    {"preconditions": "neq ?target player"} if "target" in event["roles"] else {}
                )
            for event in events_of(world, seed, 40):
                closings[event["place"] == place] += len(event["completes"])
    assert closings[True] > 1.05 * closings[False]


if __name__ == "__main__":
    for each in PATTERNS, OTHER_PATTERNS:
        for dial, drama in (0.2, False), (0.05, True), (0.2, True), (0.43, True):
            counts = means(SEEDS, dial, each, drama)
            shares = [f"{counts[name] / counts['actions']:.0%}" for name in ("unwilling", "everyday")]
            print(
                dial if drama else "off",
                *(f"{counts[name]:.0f}" for name in (*each, "closings")),
                *shares,
                sep=" | ",
            )
