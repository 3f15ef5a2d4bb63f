# "Talk to…" for everyone, and an accusation about the entry of history called smashing.
conversation: {accuse: smashing, questionsPerTick: 6}

# Drawn at the start, in order. To try one: hubbub play . --deal culprit=owen
deal:
  culprit: ?x.traits.suspect
  witness: ?x.traits.suspect; neq ?x ?culprit
  scapegoat: ?x.traits.suspect; neq ?x ?culprit; neq ?x ?witness

events:
  - name: Smash
    roles: [vandal]
    description:
      - "[vandal] smashed the marrow."
      - "[vandal] took a spade to the marrow."
      - "[vandal] chopped the marrow to bits."
    short: "[vandal] did it."
    visibility: secret
    interest: 9
    reactions:
      - effects: DecreaseRelationshipStat ?me ?vandal Trust 20

  # People do this of their own accord. With a label, the player can too.
  - name: Quarrel
    roles: [actor, target]
    label: Give [target] a piece of your mind
    description:
      - "[actor] had sharp words with [target]."
      - "[actor] told [target] a few home truths."
    interest: 2
    autonomous:
      preconditions:
        - ?actor.relationships.?target.stats.Trust!?trust
        - lt ?trust -35
        - not quarrelled.?actor
      utility: 0.5
    responses:
      - effects:
          - DecreaseRelationshipStat ?target ?actor Trust 15
          - DbInsert quarrelled.?actor

history:
  smashing:
    do: Smash ?culprit
    place: tent
    witnesses: [?witness]

# The one lie. The culprit's alibi, opinions and gossip all follow from it.
tellings:
  - preconditions: ?teller.knows.?news.vandal!?teller
    as: {vandal: ?scapegoat}

gossip: {trustStat: Trust, likingStat: Trust}
