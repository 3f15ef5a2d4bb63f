"""Small worlds for tests and experiments, run without a story."""

import json
import tempfile
from pathlib import Path

import yaml

from hubbub.compiler.game import compile_game
from hubbub.simulation.simulation import Simulation

VILLAGE = """
stats:
  character: {Shock: {}}
  relationship: {Liking: {min: -100, max: 100}}
gossip: {notice: 1, distortion: 0, chattiness: 0, trustStat: Liking, likingStat: Liking}
locations: {square: {}, inn: {}, hill: {}}
characters:
  player: {name: Pat, location: hill}
  ana: {name: Ana, location: square}
  ben: {name: Ben, location: square}
  cy: {name: Cy, location: square}
  dee: {name: Dee, location: inn}
  eli: {name: Eli, location: inn}
  fay: {name: Fay}
events:
  - name: Steal
    roles: [thief, victim]
    description: "[thief] stole [victim]'s purse."
    tags: [crime]
    interest: 8
    reactions:
      - effects:
          - IncreaseAgentStat ?me Shock 1
          - DecreaseRelationshipStat ?me ?thief Liking 5
  - {name: Insult, roles: [actor, target], description: "[actor] insulted [target].", mistakenFor: Tease}
  - {name: Tease, roles: [actor, target], description: "[actor] teased [target]."}
  - {name: Apologise, roles: [actor, target]}
  - {name: Whisper, roles: [actor, target], visibility: private}
  - {name: Poison, roles: [actor, target], visibility: secret, halfLife: never, interest: 5}
  - {name: Curse, roles: [actor, target], visibility: private, halfLife: never, interest: 5}
  - {name: Yawn, roles: [actor], interest: 0}
patterns:
  - name: feud
    description: "[a] and [b] are at war."
    interest: 4
    match: |
      (event ?first where eventType: Insult, actor: ?a, target: ?b)
      (event ?second where eventType: Insult, actor: ?b, target: ?a)
      (unless-event where eventType: Apologise, actor: ?a, target: ?b)
    reactions:
      - effects: IncreaseAgentStat ?me Shock 100
"""


def bundle_of(world):
    """The bundle of a game with this world."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "game.yaml").write_text("title: Town\nstory: main.ink\nworld: world.yaml\n")
        (folder / "main.ink").write_text("=== start ===\n# ---\n# ===\n-> DONE\n")
        (folder / "world.yaml").write_text(json.dumps(world, indent=1))
        return compile_game(folder).bundle


def village_world(gossip=None, **more):
    """The village, with other settings. What is in `more` is added to it."""
    world = yaml.safe_load(VILLAGE)
    world["gossip"] |= gossip or {}
    for key, added in more.items():
        world[key] = world.get(key, []) + added if isinstance(added, list) else world.get(key, {}) | added
    return world


def village(gossip=None, seed=0, **more):
    return Simulation(bundle_of(village_world(gossip, **more)), seed)


def run(town, ticks):
    for _ in range(ticks):
        town.tick()


def knowers(town, event):
    return {row["who"] for row in town.query(f"?who.knows.{event}")}


def belief(town, who, event, field):
    """One field of what someone believes, or None."""
    rows = town.query(f"{who}.knows.{event}.{field}!?value")
    return rows[0]["value"] if rows else None


def tellings(town):
    """A list to which each `Tell` from now on is added."""
    told = []
    town.listeners.append(lambda event, _: event.type == "Tell" and told.append(event))
    return told


def reloaded(town, bundle):
    """Another simulation, from a save of this one."""
    other = Simulation(bundle, begin=False)
    other.restore(json.loads(json.dumps(town.state())))
    return other
