"""A small house with a killing in it, and short ways to question its people."""

import json

import yaml

import hubbub
from hubbub.play.journal.journal import journal
from hubbub.tools.new import starter_files
from playing import options, read_on

HOUSE = """
stats: {relationship: {Trust: {min: -100, max: 100}}}
gossip: {chattiness: 0, distortion: 0, notice: 1, trustStat: Trust}
locations:
  hall: {name: The Hall, exits: [study, yard, roof]}
  study: {name: The Study, exits: [hall]}
  yard: {name: The Yard, exits: [hall]}
  roof: {name: The Roof, exits: [hall]}
things: {poker: {name: A poker}}
characters:
  player: {name: Pat, location: hall}
  ann: {name: Ann, pronouns: she, location: hall}
  bob: {name: Bob, pronouns: he, location: hall}
  dee: {name: Dee, pronouns: she, location: hall}
  eli: {name: Eli, pronouns: he, location: hall}
  fay: {name: Fay, pronouns: she, location: hall}
  cy: {name: Cy}
events:
  - name: Kill
    roles: [killer, victim, weapon]
    description: "[killer] killed [victim] with [weapon]."
    visibility: secret
    interest: 9
    reactions: {effects: "DecreaseRelationshipStat ?me ?killer Trust 10"}
  - {name: Hug, roles: [a, b], description: "[a] hugged [b]."}
history:
  death: {do: Kill bob cy poker, place: study, witnesses: [dee]}
"""
LIE = [{"preconditions": "?teller.knows.?news.killer!?teller", "as": {"killer": "ann"}}]


def house_files(story="", **more):
    """The house's files. What is in `more` is added to its world."""
    world = yaml.safe_load(HOUSE)
    for key, added in more.items():
        if isinstance(added, dict | list) and key in world:
            added = world[key] + added if isinstance(added, list) else world[key] | added
        world[key] = added
    return {
        "world/house.yaml": json.dumps(world, indent=1),
        "story/main.ink": f"=== start ===\n# ---\n# ===\n-> DONE\n{story}",
    }


def template(make_game):
    return hubbub.load(make_game(starter_files(template="mystery")))


def say(play, *starts):
    """Take, in turn, the first option that holds each of these, and give the last one's lines."""
    lines = read_on(play)
    for start in starts:
        found = [at for at, text in enumerate(options(play)) if start in text]
        assert found, (start, options(play))
        play.choose(found[0])
        lines = read_on(play)
    return lines


def versions(play):
    """The notebook's first matter: each version, and how the player came by it."""
    matter = journal(play)["matters"][0]
    return {each["text"]: [account["how"] for account in each["accounts"]] for each in matter["versions"]}
