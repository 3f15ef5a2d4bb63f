locations:
  quay: {name: The Quay}
  hospital: {name: The Hospital, exits: [ward]}
  ward: {name: The Fever Ward, exits: [hospital]}
  clinic: {name: The Clinic}
  office: {name: The Health Office}
  library: {name: The Library}
  market: {name: The Market, exits: [boatyard]}
  boatyard: {name: The Boatyard, exits: [market]}
  upriver: {name: Upriver}

verbs:
  Look: It tells you nothing new.
  Talk: There is no answer, which is a relief.
  Take: Better to leave that where it is.
  Use: You cannot see how that would help.

things:
  notebook: {name: Notebook, location: player, knot: things.notebook}
  kit: {name: Field laboratory, location: player, knot: laboratory.kit}
  slide: {name: Blood slide, knot: laboratory.slide}
  notice: {name: Noticeboard, location: quay, knot: things.notice, area: [5, 27, 15, 22]}
  telephone: {name: Telephone, location: quay, knot: things.telephone, area: [82, 24, 10, 40]}
  pins: {name: Street map, location: hospital, knot: things.pins, area: [6, 16, 22, 30]}
  pot: {name: Soup pot, location: market, knot: things.pot, area: [8, 38, 12, 14]}
  pump: {name: Pump, location: market, knot: things.pump, area: [83, 36, 9, 28]}
  jar: {name: Glass jar, location: market, knot: things.jar, area: [22, 43, 5, 9]}
  tyres: {name: Old tyres, location: boatyard, knot: things.tyres, area: [68, 36, 24, 28]}
