clock:
  weekdays: [Friday]
  timesOfDay:
    - Evening
    - Midnight
    - One
    - One-thirty
    - Two
    - Two-thirty
    - Three
    - Three-thirty
    - Four
    - Four-thirty
    - Five
    - Five-thirty
    - Six
  start: {timeOfDay: One}

# She is a small ship. Everywhere is one step from everywhere else.
locations:
  saloon: {name: The Saloon, exits: [galley, cabins, hold, deck]}
  galley: {name: The Galley, exits: [saloon, cabins, hold, deck]}
  cabins: {name: The Cabin Passage, called: the cabin passage, exits: [saloon, galley, hold, deck]}
  hold: {name: The Hold, called: the hold, exits: [saloon, galley, cabins, deck]}
  deck: {name: The Boat Deck, called: the boat deck, preposition: "on", exits: [saloon, galley, cabins, hold]}

stats:
  relationship:
    Trust: {min: -100, max: 100, discrete: true}

traits:
  - traitID: suspect
  - traitID: shields
    traitType: relationship
    modifiers: {statName: Trust, value: 60}
  - traitID: dislikes
    traitType: relationship
    modifiers: {statName: Trust, value: -30}
