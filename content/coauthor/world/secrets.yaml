# What people are hiding, and how it changes as it gets about.

conversation: {moves: [news, sources, tell], patience: never}

gossip:
  overhear: 0.7
  whereabouts: 0
  chattiness: 0.3
  notice: 0.8
  distortion: 0.06
  halfLife: 8
  capacity: 60
  likingStat: Trust
  trustStat: Trust

# These happened before the game. Ink knows each by its name here.
history:
  faking: {do: Fabricate chris, place: suite}
  thornby:
    do: Transfer player
    place: office
    witnesses: {brandt: {}, bea: {type: Denounce}}   # Bea got it wrong from the start
  shelving: {do: Shelve brandt, place: office}
  copying: {do: Copy wilf, place: library}
  lodging: {do: Lodge wilf, place: suite, witnesses: {osei: {}}}
  blogging: {do: Blog felix, place: library}

# Tested in order; the first that holds decides what is said.
tellings:
  # A cornered Chris gets his story in first.
  - preconditions: [eq ?teller chris, eq ?news faking, chris.traits.cornered, since 3, neq ?hearer player]
    as: {actor: player}
    utility: 10
  # Otherwise nobody passes on a secret of their own.
  - preconditions: ["?teller.knows.?news.actor!?teller", "?teller.knows.?news.tags.secret"]
    as: nothing
  - preconditions: [eq ?news faking, "?teller.traits.messenger", eq ?hearer brandt]
    utility: 20
  - preconditions: [eq ?news faking, "?teller.traits.sworn", neq ?hearer player]
    as: nothing
  - preconditions: [eq ?news lodging, eq ?teller osei]
    as: nothing
  - preconditions: [eq ?news thornby, eq ?hearer brandt]
    as: nothing
  # Once she has accepted a muddle, Brandt is careful not to be told anything worse.
  - preconditions: [eq ?news faking, eq ?hearer brandt, vars.softened!true]
    as: nothing
  # Chris's friends cannot bring themselves to say the word to the professor.
  - preconditions:
      - eq ?news faking
      - eq ?hearer brandt
      - ?teller.knows.faking.actor!chris
      - ?teller.relationships.chris.traits.friend
    as: {type: Muddle}
  # Dot never remembers a name.
  - preconditions: [eq ?news faking, eq ?teller dot]
    as: {actor: someone}

# A description has to read well with "I" and "you" in it, so none uses "was" or a possessive.
events:
  - name: Fabricate
    roles: [actor]
    description:
      - "[actor] made up twelve of the forty sleepers."
      - "[actor] invented twelve of the sleepers."
      - "[actor] faked twelve whole nights of the experiment."
    tags: [secret]
    interest: 10
    visibility: secret
    halfLife: never
    mistakenFor: [Muddle]
    reactions:          # taken back if the belief is replaced or disproved
      - preconditions: [neq ?me ?actor, neq ?me player, "characters.?actor"]
        effects: [DecreaseRelationshipStat ?me ?actor Trust 20]

  - name: Muddle
    roles: [actor]
    description: "[actor] got some of the sleep files mixed up by accident."
    tags: [secret]
    interest: 7
    halfLife: never

  - name: Transfer
    roles: [actor]
    description: "[actor] left Thornby because the professor there retired."
    interest: 6
    visibility: secret
    halfLife: never

  - name: Denounce
    roles: [actor]
    description: "[actor] got a professor sacked at Thornby."
    interest: 5
    halfLife: never
    reactions:
      - preconditions: [neq ?me ?actor, neq ?me player, "characters.?actor"]
        effects: [DecreaseRelationshipStat ?me ?actor Trust 10]

  - name: Shelve
    roles: [actor]
    description: "[actor] sat on a rival's paper for eleven weeks."
    tags: [secret]
    interest: 6
    visibility: secret
    halfLife: never

  - name: Copy
    roles: [actor]
    description: "[actor] lifted a paragraph from someone else's paper."
    tags: [secret]
    interest: 6
    visibility: secret
    halfLife: never

  - name: Lodge
    roles: [actor]
    description: "[actor] moved into Bedroom Two of the sleep suite."
    tags: [secret]
    interest: 6
    visibility: secret
    halfLife: never

  - name: Blog
    roles: [actor]
    description: "[actor] turned out to be the Night Heron."
    tags: [secret]
    interest: 6
    visibility: secret
    halfLife: never

  # What a room sees when you confide in someone, even if it hears nothing.
  - name: Whisper
    roles: [actor, target]
    description: "[actor] took [target] aside and talked for a long time, very quietly."
    interest: 4
    halfLife: 16

patterns:
  # One huddle is nothing. Whoever hears of two puts them together, and Chris knows what they mean.
  - name: campaign
    description: "[a] went round the building, taking people aside."
    match: |
      (event ?first where eventType: Whisper, actor: ?a, target: ?b)
      (event ?second where eventType: Whisper, actor: ?a, target: ?c, (not= ?b ?c))
    steps: ["[a] had a quiet word with [b].", "Then [a] had one with [c]."]
    within: 40
    drama: 0
    interest: 5
    reactions:
      - preconditions: [eq ?me chris, eq ?a player]
        effects: [AddAgentTrait ?me cornered]
