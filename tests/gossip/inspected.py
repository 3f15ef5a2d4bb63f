"""A small game with something for each of the inspector's panels, and a rumour to hear."""

WORLD = """
stats:
  relationship: {Trust: {min: -100, max: 100}}
traits:
  - traitID: devoted
    traitType: relationship
    modifiers: [{statName: Trust, value: 10}, {statName: Trust, value: 1, modifierType: PERCENT_ADD}]
gossip: {chattiness: 1, distortion: 0}
locations: {inn: {name: The Inn}}
characters:
  player: {name: Pat, location: inn}
  nan: {name: Nan, location: inn, relationships: {player: {stats: {Trust: 15}}}}
  hale: {name: Hale, location: inn}
  tom: {name: Tom}
events:
  - name: Steal
    roles: [thief, victim]
    description: "[thief] stole [victim]'s purse."
    interest: 8
    visibility: secret
    reactions:
      - effects: DecreaseRelationshipStat ?me ?thief Trust 20
  - {name: Snub, roles: [actor, target], description: "[actor] snubbed [target]."}
patterns:
  - name: feud
    match: |
      (event ?first where eventType: Snub, actor: ?a, target: ?b)
      (event ?second where eventType: Snub, actor: ?b, target: ?a)
history:
  theft: {do: Steal hale nan}
tellings:
  - preconditions: ?teller.knows.?news.thief!?teller
    as: {thief: tom}
plots:
  - name: case
    start: inquiry
    goals:
      inquiry: {storylet: accuse, choose: {map: magistrate, among: [dropped, trial]}}
      dropped: {}
      trial: {wait: 2}
maps:
  - name: magistrate
    inputs: {paid: {query: "vars.coins!?value", max: 10}, idle: {query: date.tick}}
    weights: {paid: {trial: 1}, idle: {dropped: 0.5}}
"""
STORY = """
VAR coins = 3

=== start ===
# ---
# repeatable: false
# ===
The inn is full tonight.
-> DONE

=== wait ===
# ---
# choiceLabel: Wait
# tags: action
# ===
{AdvanceTime()}
-> DONE

=== ask(news) ===
# ---
# choiceLabel: Ask Nan for news
# tags: action
# @query
# nan.knows.?news
# not player.knows.?news
# @end
# ===
nan: {Describe("nan", news)}
~ Tell("nan", "player", news)
-> DONE

=== accuse(who) ===
# ---
# choiceLabel: Accuse [who]
# tags: action
# @query
# player.location!inn
# player.knows.theft.thief!?who
# neq ?who someone
# @end
# ===
You point at {CharacterName(who)}.
-> DONE

=== toast(who) ===
# ---
# tags: evening
# weight: generosity
# @query
# ?who.location!inn
# neq ?who player
# @end
# ===
{who}: Your health!
-> DONE

=== song ===
# ---
# tags: evening
# weight: 2
# cooldown: 2
# ===
Somebody strikes up a song.
-> DONE

=== function generosity ===
~ coins += RANDOM(0, 0)
~ return coins
"""
GAME = {"world/inn.yaml": WORLD, "story/main.ink": STORY}
GAME["story/main.ink"] += """
=== dusk ===
# ---
# interrupt: true
# @query
# date.day!99
# @end
# ===
~ QueueStoryletWithTags("evening")
-> DONE
"""
