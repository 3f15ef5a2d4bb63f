characters:
  player: {name: The Investigator, pronouns: they, location: quay}
  bram:
    name: Bram
    pronouns: he
    location: quay
    knot: people.bram
    phrases:
      tell_saw: "[news] I was stood right there."
  okoro:
    name: Dr Okoro
    pronouns: she
    knot: people.okoro
    traits: [brisk]
    schedule:
      - {timeOfDay: [Morning, Afternoon, Evening, Night], location: ward}
    phrases:
      tell_heard: "I have this from [source], who does not embroider. [news]"
  tomas:
    name: Tomas
    pronouns: he
    knot: people.tomas
    schedule:
      - {timeOfDay: [Morning, Afternoon, Evening, Night], location: hospital}
  pia: {name: Pia, pronouns: she, location: ward, knot: people.pia}
  noor: {name: Sister Noor, pronouns: she, location: clinic}
  vance:
    name: Mr Vance
    pronouns: he
    traits: [brisk]
    schedule:                           # he is at his desk only if you have telephoned
      - {timeOfDay: [Morning, Afternoon, Evening, Night], location: upriver}
      - timeOfDay: [Morning, Afternoon]
        location: office
        priority: 1
        preconditions: vance.expects.player
  mei: {name: Mei, pronouns: she, location: market, knot: people.mei}
  # These two are the town's opinion. They drink with Bram, and shop where Mei cooks.
  ida:
    name: Ida
    pronouns: she
    knot: people.ida
    schedule:
      - {location: upriver}
      - {timeOfDay: [Afternoon, Evening], location: quay}
      - {location: market, priority: 1, preconditions: plot.investigation.town}
    phrases:
      tell_heard: "I sell fish, I don't sell stories. But I had this from [source]. [news]"
  col:
    name: Old Col
    pronouns: he
    knot: people.col
    schedule:
      - {location: upriver}
      - {timeOfDay: Night, location: quay}
      - {location: market, priority: 1, preconditions: plot.investigation.town}
    phrases:
      tell_heard: "[news] That's from [source], and I've no reason to go thinking about it."

traits:
  - traitID: brisk
    phrases:
      greeting: [Be quick., Yes? I have a minute.]

phrases:
  greeting:
    - Hello again.
    - Still with us?
    - text: You have the look of someone who has found something.
      preconditions: ?listener.found.larvae
