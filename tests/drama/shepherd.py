"""The workload of the Shepherd paper as a game, and the figures by which it is judged."""

import random
from collections import Counter

ALONE = {"Pray": "religious solo", "Eat": "food solo", "Drink": "food solo", "Speech": "royal"}
TOGETHER = {
    "ShareFood": "food friendly assassin",
    "ShareDrink": "food friendly assassin",
    "Argue": "unfriendly",
    "Insult": "unfriendly",
    "Fight": "unfriendly violent assassin",
    "Flirt": "romantic assassin",
    "Kiss": "romantic",
    "PrayFor": "religious",
    "PreachAt": "religious",
}
EVERYDAY = ("Eat", "Drink", "Speech", "ShareFood")
LIKES = {
    "friendly": {"friendly": 5, "solo": -2.5},
    "flirty": {"romantic": 5},
    "unfriendly": {"unfriendly": 5, "solo": 5, "violent": -2.5},
    "gourmet": {"food": 5},
    "pious": {"religious": 5, "romantic": -2.5},
    "royal": {"royal": 7.5, "violent": -5},
}
PATTERNS = {
    "brawl": [
        "eventType: ShareDrink, actor: ?a, target: ?b",
        "eventType: ShareDrink, actor: ?b, target: ?a",
        "eventType: Argue, actor: ?a, target: ?b",
        "eventType: Fight, actor: ?b, target: ?a",
    ],
    "spurned": [
        "tag: romantic, actor: ?a, target: ?b",
        "tag: romantic, actor: ?a, target: ?b",
        "tag: unfriendly, actor: ?b, target: ?a",
        "tag: unfriendly, actor: ?c, target: ?a",
    ],
    "intolerance": ["tag: religious, actor: ?a", "tag: unfriendly, actor: ?b, target: ?a"],
}
OTHER_PATTERNS = {
    "conversion": [
        "eventType: PreachAt, actor: ?a, target: ?b",
        "eventType: Insult, actor: ?b, target: ?a",
        "eventType: PrayFor, actor: ?a, target: ?b",
        "eventType: ShareFood, actor: ?b, target: ?a",
        "eventType: Pray, actor: ?b",
    ],
    "betrayal": [
        "eventType: Kiss, actor: ?a, target: ?b",
        "eventType: Flirt, actor: ?a, target: ?c, (not= ?b ?c)",
        "eventType: Fight, actor: ?b, target: ?c",
    ],
    "toast": ["eventType: ShareDrink, actor: ?a, target: ?b", "tag: food, actor: ?b"],
}


def shepherd_world(seed, size=7, to_a_place=None, patterns=PATTERNS):
    """A world file's data. The seed deals two traits to each character, and makes one royal."""
    draws = random.Random(seed)
    traits = [draws.sample(list(LIKES)[:5], 2) for _ in range(size)]
    draws.choice(traits).append("royal")
    places = [f"hall{number // (to_a_place or size)}" for number in range(size)]
    return {
        "locations": {place: {} for place in places},
        "traits": [{"traitID": trait, "likes": likes} for trait, likes in LIKES.items()],
        "characters": {f"c{n}": {"traits": traits[n], "location": places[n]} for n in range(size)},
        "events": [
            {
                "name": name,
                "roles": ["actor", "target"][: 1 + (name in TOGETHER)],
                "tags": tags.split(),
                "autonomous": {},
            }
            for name, tags in (ALONE | TOGETHER).items()
        ],
        "patterns": [
            {"name": name, "match": " ".join(f"(event ?e{n} where {step})" for n, step in enumerate(steps))}
            for name, steps in patterns.items()
        ],
    }


def figures(world, events):
    """Counts from the lines of `hubbub simulate --json`. A closing is a pattern and its last event."""
    counts = Counter()
    for event in events:
        if event["type"] != "Tell":
            traits = world["characters"][event["roles"]["actor"]]["traits"]
            utility = sum(LIKES[trait].get(tag, 0) for trait in traits for tag in event["tags"])
            counts.update(event["completes"])
            counts.update(actions=1, closings=len(event["completes"]), unwilling=int(utility <= 0))
            counts.update(everyday=int(event["type"] in EVERYDAY))
    return counts
