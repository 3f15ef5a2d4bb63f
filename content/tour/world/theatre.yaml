characters:
  player: {name: You, location: boards}
  ana: {name: Ana, pronouns: she, location: boards, colour: "#1f6f6b", sound: blip}
  bo: {name: Bo, pronouns: he, colour: firebrick}
  cy: {name: Cy}
  dee: {name: Dee, pronouns: she}
  eli: {name: Eli, pronouns: he}
  fay: {name: Fay, pronouns: she}
  gus: {name: Gus, pronouns: he, location: store}
  hal: {name: Hal, pronouns: he, stage: side}

locations:
  boards: {name: The Stage, exits: [store, street]}
  street: {name: Lantern Street, exits: [boards]}
  store:
    name: The Prop Store
    exits: [boards]
    doors: {boards: [10, 24, 13, 40]}

verbs:
  Look: It is only a prop.
  Take: "[thing] is needed for the second act."
  Use: Nothing comes of that.

things:
  ticket: {name: Ticket, location: player, knot: props.ticket}
  key: {name: Brass key, location: store, knot: props.key, area: [64, 19, 9, 14]}
  trunk: {name: Trunk, location: store, knot: props.trunk, area: [75, 38, 14, 14]}
  lantern: {name: Lantern, knot: props.lantern}
