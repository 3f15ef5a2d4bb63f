# The case. Seven parts are dealt among seven people, and all that they say follows from these rules.

conversation:
  accuse: {event: killing, proofs: 2}
  questionsPerTick: 4
  patience: 6
  tales: [SeeAll]
  without: [things]

# With no trustStat, nobody’s word outweighs what a person has seen.
gossip: {likingStat: Trust, chattiness: 0.55, distortion: 0.06, overhear: 0.5, halfLife: never}

deal:
  culprit: free ?x
  scapegoat: fair_game ?x   # whom the culprit blames
  loner: fair_game ?x; unmoved ?x  # who has no alibi
  companion: unmoved ?x     # who was with the scapegoat
  second: backs_up ?x       # on deck, and names an innocent: to shield the culprit, or by honest mistake
  glimpser: unmoved ?x      # on deck, saw no face, and will come to remember one
  witness: free ?x          # on deck, saw it all, and is afraid to say so
  seen: mistook ?x          # whom the second thinks that they saw
  haunt: locations.?x; neq ?x deck
  nook: locations.?x; neq ?x deck; neq ?x ?haunt

queries:
  free ?x: ?x.traits.suspect; not deal.?role!?x
  shields ?x ?other: ?x.relationships.?other.traits.shields
  # Nobody is given the part of accusing the one whom they would shield.
  fair_game ?x: free ?x; deal.culprit!?c; not shields ?c ?x
  unmoved ?x: free ?x; ?x.relationships.?dear.traits.shields; not deal.scapegoat!?dear; not deal.loner!?dear
  friend_left ?x: deal.culprit!?c; shields ?x ?c; free ?x
  backs_up ?x:
    - friend_left ?x
    - not friend_left ?anyone; unmoved ?x
  mistook ?x:
    - deal.second!?s; deal.culprit!?x; shields ?s ?x
    - deal.second!?s; deal.culprit!?c; not shields ?s ?c; deal.loner!?x
  blames ?t ?x: events.?t.about!killing; events.?t.said.killer!?x
  # Only midnight needs an alibi.
  talk_times ?x: occasion ?x; player.accounts.?x.about!killing

history:
  killing:
    do: Push ?culprit grice
    place: deck
    time: at midnight
    known: [victim, place]
    elsewhere: {?scapegoat: ?haunt, ?companion: ?haunt, ?loner: ?nook}
    witnesses:
      ?witness: {}
      ?second: {killer: ?seen}
      ?glimpser: {killer: someone}

tellings:
  # The culprit saw it happen, and says who. Caught out, they think again, and it was the one with no alibi.
  - preconditions: eq ?news killing; eq ?teller ?culprit
    as: {killer: ?scapegoat}
    utility: 5
    then: {killer: ?loner}
    cracks: never
  # A friend who saw the truth backs the story up.
  - preconditions: eq ?news killing; eq ?teller ?second; shields ?teller ?culprit
    as: {killer: ?scapegoat}
    wavers: never
    cracks: 2
  # To say what they saw, the witness would have to say why they were there.
  - preconditions: eq ?news killing; eq ?teller ?witness; not confided.?teller
    as: nothing
    cracks: never
  # Nobody spreads talk against the one whom they would shield, though they will answer a question.
  - preconditions: eq ?news killing; neq ?hearer player; ?teller.knows.killing.killer!?named; shields ?teller ?named
    as: nothing

events:
  - name: Push
    roles: [killer, victim]
    description:
      - "[killer] pushed [victim] down the ladder."
      - "[killer] sent [victim] down that ladder."
      - "[killer] gave [victim] a shove at the top of the ladder."
      - "[killer] put both hands on [victim] and pushed."
    short: "[killer] did it."
    visibility: secret
    interest: 9
    reactions:
      - effects: DecreaseRelationshipStat ?me ?killer Trust 25

  # An hour of hearing a name, and whoever saw no face has seen that one.
  - name: Remember
    roles: [actor]
    interest: 0
    triggerRules:
      - preconditions:
          - deal.glimpser!?actor
          - date.tick!?now
          - gte ?now 2
          - ?actor.knows.killing.killer!?named
          - neq ?named someone
    responses:
      - preconditions: ?actor.knows.killing.killer!?named
        effects: ['Believe ?actor killing "killer: ?named"', DbInsert remembered!?named]

  # The story that the player can plant. Only the culprit has a reason to act on it.
  - name: SeeAll
    roles: [actor]
    description:
      - "[actor] saw the whole thing, and will tell the police."
      - "[actor] has a name to give to the police."
    interest: 7
  - name: Threaten
    roles: [actor, target]
    interest: 0
    triggerRules:
      - preconditions:
          - deal.culprit!?actor
          - believes ?actor ?story SeeAll ?target
          - ?target.traits.suspect
          - neq ?target ?actor
    responses:
      - effects: DbInsert threatened.?target

  # The story that the culprit plants, once they have been pressed.
  - name: Panic
    roles: [actor]
    interest: 0
    triggerRules:
      - preconditions: deal.culprit!?actor; conversation.pressed.?actor.killing
    responses:
      - effects: DbInsert rattled.?actor
  - name: Quarrel
    roles: [actor, target]
    description:
      - "[actor] swore to get even with [target]."
      - "[actor] had a blazing row with [target] after dinner."
    interest: 6
    reactions:
      - effects: DecreaseRelationshipStat ?me ?actor Trust 30

phrases:
  talk_no_news: [Nothing that you have not had from me., "At this hour? No.", You know more than I do by now., "Only the fog.", Ask me after the next bell., I have told you all that I have.]
