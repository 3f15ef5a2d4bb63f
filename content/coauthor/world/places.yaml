# A place's traits decide what bystanders catch: nothing if it is `private`, and less, in pieces, if it is `loud`.
locations:
  lab: {name: The Lab, exits: [cafe, suite, office, roof]}
  suite: {name: The Sleep Suite, exits: [lab, office, cafe], traits: [private]}
  office: {name: Brandt's Office, exits: [lab, suite, cafe]}
  roof: {name: The Roof, exits: [lab, cafe], traits: [private]}
  cafe: {name: The Atrium, exits: [lab, suite, office, library, lodge, pub], traits: [loud]}
  library: {name: The Library, exits: [cafe, lodge]}
  lodge: {name: The Porter's Lodge, exits: [cafe, library, pub]}
  pub: {name: The Dormouse, exits: [cafe, lodge], traits: [loud]}

verbs:
  Look: It looks back.
  Open: It doesn't.

# `area` is where a thing is in its background: x, y, width and height, in percent.
things:
  list: {name: Your list, location: player, knot: things.list}
  phone: {name: Your phone, location: player, knot: things.phone}
  whiteboard: {name: Whiteboard, location: lab, knot: things.whiteboard, area: [6, 14, 24, 30]}
  drawer: {name: Chris's drawer, location: lab, knot: things.drawer, area: [80, 57, 11, 16]}
  nose: {name: The Nose, location: suite, knot: things.nose, area: [7, 34, 13, 36]}
  tray: {name: In-tray, location: office, knot: things.tray, area: [70, 42, 12, 13]}
  owl: {name: Plastic owl, location: roof, knot: things.owl, area: [84, 37, 7, 18]}
  notices: {name: Noticeboard, location: cafe, knot: things.notices, area: [4, 24, 17, 26]}
  box: {name: Concerns box, location: library, knot: things.box, area: [88, 38, 8, 14]}
  keys: {name: Key rack, location: lodge, knot: things.keys, area: [6, 16, 20, 28]}
  dartboard: {name: Dartboard, location: pub, knot: things.dartboard, area: [83, 17, 11, 20]}
