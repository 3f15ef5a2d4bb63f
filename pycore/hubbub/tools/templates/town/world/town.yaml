# The town. Any file in this folder may have any of these keys.

locations:
  square: {name: The Square, exits: [bakery, pond]}
  bakery: {name: The Bakery, exits: [square]}
  pond: {name: The Duck Pond, exits: [square]}

stats:
  relationship:
    Friendship: {min: -100, max: 100, discrete: true}

characters:
  player: {name: Robin, location: square}
  bea: {name: Bea, pronouns: she, location: bakery}
  otto:
    name: Otto
    pronouns: he
    schedule:
      - {timeOfDay: [Morning, Evening], location: square}
      - {timeOfDay: [Afternoon, Night], location: pond}
  nell:
    name: Nell
    pronouns: she
    schedule:
      - {timeOfDay: [Morning, Afternoon], location: pond}
      - {timeOfDay: [Evening, Night], location: bakery}

# Kinds of thing that can happen. Whoever sees one remembers it, and may pass it on.
events:
  - name: Steal
    roles: [thief, victim]
    description: "[thief] took a pie from [victim]."
    interest: 8            # how well it is remembered, and how eagerly it is told
    halfLife: never
    reactions:             # what it does to ?me, on coming to believe it
      - preconditions:
          - neq ?me ?thief
        effects:
          - DecreaseRelationshipStat ?me ?thief Friendship 10

# What happened before the game. Nell saw who it was; Bea only knows that someone did it.
history:
  theft:
    do: Steal otto bea
    place: bakery
    witnesses: {nell: {}, bea: {thief: someone}}

# What people say when it comes up. The thief says nothing.
tellings:
  - preconditions:
      - ?teller.knows.?news.thief!?teller
    as: nothing

gossip:
  likingStat: Friendship
