locations:
  green: {name: The Green, called: the green, exits: [tent, tearoom, orchard]}
  tent: {name: The Big Tent, called: the big tent, exits: [green]}
  tearoom: {name: The Tea Room, called: the tea room, exits: [green]}
  orchard: {name: The Orchard, exits: [green]}

stats:
  relationship:
    Trust: {min: -100, max: 100, discrete: true}

traits:
  - traitID: suspect

# People talk to whoever they meet, so schedules decide how a rumour travels.
# A person's phrases put what conversation has them say into their own words.
characters:
  player: {name: Robin, location: green, relationships: {major: {stats: {Trust: -40}}}}
  hattie:
    name: Hattie
    pronouns: she
    traits: suspect
    relationships: {owen: {stats: {Trust: 40}}, major: {stats: {Trust: -30}}}
    schedule: [{location: green}, {timeOfDay: Afternoon, location: tearoom}]
    phrases:
      talk_hello: "Good, you have made a start. Ask away."
      tell_nothing: "Nothing has been reported to me, and it certainly should have been."
      tell_saw: "I saw it, and I made a note of the time. [news]"
      tell_heard: "I have it minuted as coming from [source]. [news]"
      talk_cracks: "Oh, bother. I never could keep a story straight."
  major:
    name: Major Crake
    pronouns: he
    traits: suspect
    relationships: {priya: {stats: {Trust: 40}}, lenny: {stats: {Trust: -40}}}
    schedule: [{location: tent}, {timeOfDay: [Afternoon, Night], location: green}]
    phrases:
      talk_hello: "Secretary. Speak up."
      tell_nothing: "Nothing to report."
      tell_saw: "I observed it personally. [news]"
      tell_heard: "Intelligence received, from [source]. [news]"
      talk_cracks: "Outflanked, by George. Very well. I surrender."
  priya:
    name: Priya
    pronouns: she
    traits: suspect
    relationships: {win: {stats: {Trust: 40}}, hattie: {stats: {Trust: -30}}}
    schedule: [{location: tearoom}, {timeOfDay: Evening, location: green}]
    phrases:
      talk_hello: "Be quick. I have eighty scones in."
      tell_nothing: "Not a thing, and I am usually the first to know."
      tell_saw: "I do not miss much, and I did not miss this. [news]"
      tell_heard: "You hear everything over a teapot, and I heard this from [source]. [news]"
      talk_cracks: "Fine. Fine! Shut the door."
  owen:
    name: Owen
    pronouns: he
    traits: suspect
    relationships: {hattie: {stats: {Trust: 50}}, priya: {stats: {Trust: -30}}}
    schedule: [{location: orchard}, {timeOfDay: [Afternoon, Evening], location: tearoom}]
    phrases:
      talk_hello: "Softly, now. The bees are upset."
      tell_nothing: "News takes its time getting to me."
      tell_saw: "I do not like telling tales, but I saw what I saw. [news]"
      tell_heard: "[news] So I gather from [source], anyhow."
      talk_cracks: "Ah, well. I had already told the bees."
  win:
    name: Old Win
    pronouns: she
    traits: suspect
    relationships: {lenny: {stats: {Trust: 50}}, owen: {stats: {Trust: -30}}}
    schedule: [{location: tearoom}, {timeOfDay: Afternoon, location: orchard}]
    phrases:
      talk_hello: "Sit down, dear. You look peaky."
      tell_nothing: "Nobody has told me a thing, dear. They think it would excite me."
      tell_saw: "There is nothing wrong with my eyes, dear. [news]"
      tell_heard: "[news] I had it from [source], and only had to ask twice."
      talk_cracks: "You were always a sharp child. I never liked it."
  lenny:
    name: Lenny
    pronouns: he
    traits: suspect
    relationships: {win: {stats: {Trust: 40}}, major: {stats: {Trust: -15}}}
    schedule: [{location: orchard}, {timeOfDay: [Afternoon, Evening], location: green}]
    phrases:
      talk_hello: "Whatever it is, I was just leaving."
      tell_nothing: "No idea. I mean it, this time."
      tell_saw: "You will not believe me, nobody does, but I saw it. [news]"
      tell_heard: "[news] Go and ask [source] if you think I am making it up."
      talk_cracks: "Oh, no. Does my mum have to know?"
