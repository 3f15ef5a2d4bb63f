events:
  - name: Murder
    roles: [killer, victim, weapon]
    description: "[killer] killed [victim] with [weapon]."
    visibility: secret
    interest: 10
    halfLife: never
    reactions:
      - effects: IncreaseRelationshipStat ?me ?killer Suspicion 60
  - name: Sneak
    roles: [who]
    description: "[who] slipped out of the study at eleven."
    visibility: secret
    interest: 8
    halfLife: never
    reactions:
      - effects: IncreaseRelationshipStat ?me ?who Suspicion 30
  - name: Pilfer
    roles: [who]
    description: "[who] has been selling the silver."
    visibility: secret
    interest: 5
    halfLife: never
  - name: Quarrel
    roles: [who, other]
    description: "[who] had a blazing row with [other]."
    interest: 6
    halfLife: never
    reactions:
      - effects: IncreaseRelationshipStat ?me ?who Suspicion 15
  - name: Denounce
    roles: [who, other]
    description: "[who] called [other] a murderer."
    interest: 5
    autonomous:
      preconditions:
        - ?who.relationships.?other.stats.Suspicion!?s
        - gte ?s 30
      utility: 1
    responses:
      - effects: DecreaseAgentStat ?other Nerve 10
gossip:
  notice: 1
  chattiness: 0.6
  distortion: 0.1
  trustStat: Trust
conversation: {tales: Quarrel}
deal:
  culprit: {from: "?x.traits.suspect", traits: culprit}
  accomplice: ?x.traits.suspect; neq ?x ?culprit
  scapegoat: ?x.traits.suspect; not deal.?role!?x
  witness: ?x.traits.suspect; not deal.?role!?x
  herring: ?x.traits.suspect; not deal.?role!?x
  half: ?x.traits.suspect; not deal.?role!?x
  weapon: {from: "things.?x.traits.weapon", location: garden}
history:
  killing: {do: "Murder ?culprit aldous ?weapon", place: study, known: [victim, place]}
  sneaking:
    do: Sneak ?culprit
    witnesses: [?witness, ?accomplice, ?half: {who: someone}]
  pilfering: {do: "Pilfer ?herring", ago: 4}
  row: {do: "Quarrel ?scapegoat aldous", ago: 2, witnesses: [?half]}
tellings:
  - preconditions: eq ?news sneaking; eq ?teller ?witness; not ?teller.traits.broken
    as: nothing
  - preconditions: eq ?news sneaking; deal.?role!?teller; neq ?role witness; ?teller.knows.?news.who!?culprit
    as: {who: ?scapegoat}
