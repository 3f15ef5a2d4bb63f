stats:
  character:
    Guilt: {base: 0, min: 0, max: 10}           # only Chris's moves
  relationship:
    Trust: {min: -50, max: 50, discrete: true}  # also what a person's word weighs with another

traits:
  - {traitID: friend, traitType: relationship, displayName: Friend, modifiers: [{statName: Trust, value: 15}]}
  - {traitID: rival, traitType: relationship, displayName: Rival, modifiers: [{statName: Trust, value: -15}]}
  - {traitID: smitten, traitType: relationship, displayName: Smitten, modifiers: [{statName: Trust, value: 10}]}

  # Temperaments: what someone likes doing, and how readily they pass things on.
  - {traitID: charming, likes: {kind: 2, vain: 2}}
  - {traitID: sour, likes: {rude: 2, kind: -1}}
  - {traitID: talkative, likes: {kind: 1}, chattiness: 2.5}
  - {traitID: discreet, likes: {vain: -3}, chattiness: 0.3}
  - {traitID: frayed, likes: {weary: 2, rude: -2}}
  - {traitID: aloof, likes: {kind: -2, weary: -3, vain: -1}, chattiness: 0}

  # What the story does to people. The tellings in secrets.yaml read these.
  - {traitID: spent, displayName: Has had their say}
  - {traitID: sworn, displayName: Sworn to silence}
  - {traitID: messenger, displayName: Carrying a message}
  - {traitID: cornered, displayName: Cornered, likes: {rude: 2}, chattiness: 2.5}
  - {traitID: contrite, displayName: Ready to own up, conflictingTraits: [cornered]}
  - {traitID: student, displayName: Works in the lab}

# Where two entries share a time of day, `priority` is the weight in a draw between them.
characters:
  player:
    name: Avery
    pronouns: they
    location: lab

  chris:
    name: Chris
    pronouns: he
    traits: [charming, student]
    stats: {Guilt: 2}
    schedule:
      - {timeOfDay: Morning, location: lab}
      - {timeOfDay: Afternoon, location: cafe, priority: 2}
      - {timeOfDay: Afternoon, location: lab, priority: 1}
      - {timeOfDay: Evening, location: pub, priority: 2}
      - {timeOfDay: Evening, location: roof, priority: 2}
      # Once he is frightened, he finds reasons to drop in on the professor.
      - {timeOfDay: Afternoon, location: office, priority: 2, preconditions: ["?me.traits.cornered"]}
      - {timeOfDay: Night, location: off_map}
    relationships:
      player: {traits: [friend]}
      bea: {traits: [friend]}
      felix: {traits: [rival]}
    phrases:
      hello:            # a variant with preconditions is for when they hold
        - text: [Aviary! Pull up a thing., There you are. Save me from my references., "Speak, co-author."]
          preconditions: [not played.confront]
        - text: [Is this a stairs conversation?, Still here. Still awful., I jump whenever you come in now.]
          preconditions: [played.confront]
      tell_rumour: "Now this is good. [news]"
      tell_heard: "[news] I had it from [source], and I've improved it only slightly."
      tell_saw: "[news] I was there. I had a marvellous view."
      talk_no_news: "I've got nothing. I'm a husk."
      jab: Some of us get results, you know. You should try it. It's lovely.
      thanks: You're a saint. I'll have you put in a window.
      sorry: I was a pig. A tired pig, but the pig's the main thing.
      cold: Avery.

  brandt:
    name: Professor Brandt
    pronouns: she
    traits: [aloof]
    schedule:
      - {timeOfDay: Morning, location: office}
      - {timeOfDay: Afternoon, location: office, priority: 3}
      - {timeOfDay: Afternoon, location: cafe, priority: 2}
      - {timeOfDay: Evening, location: office, priority: 2}
      - {timeOfDay: Evening, location: roof, priority: 1}
      - {timeOfDay: Night, location: off_map}
    relationships:
      player: {stats: {Trust: 5}}
      chris: {stats: {Trust: 25}}
      noor: {stats: {Trust: 20}}
    phrases:
      hello: [You have four minutes., "Yes?", Begin with the end.]
      tell_rumour: "I do not collect gossip. However. [news]"
      tell_heard: "[news] My authority is [source], for what that is worth."
      tell_saw: "[news] I observed it."
      talk_no_news: "Nothing that would survive review."
      it_was_chris: "He invented twelve people, and I gave a keynote on them. I have been trying to think which of us was the more creative."
      so_i_believe: "That is my finding."
      jab: That was almost a thought. Persevere.
      thanks: That was useful. Do not make a habit of needing me to say so.
      sorry: I was accurate, but I need not have been accurate aloud.
      cold: Be brief.

  noor:
    name: Noor
    pronouns: she
    traits: [discreet, student]
    schedule:
      - {timeOfDay: Morning, location: suite}
      - {timeOfDay: Afternoon, location: suite, priority: 1}
      - {timeOfDay: Afternoon, location: lab, priority: 2}
      - {timeOfDay: Evening, location: suite, priority: 2}
      - {timeOfDay: Evening, location: lodge, priority: 1}
      - {timeOfDay: Night, location: off_map}
    relationships:
      player: {stats: {Trust: 5}}
      osei: {traits: [friend]}
      felix: {traits: [smitten]}
    phrases:
      hello: [What have you broken?, Talk. I can count and listen., "If it's about batteries, no."]
      tell_rumour: "One item. [news]"
      tell_heard: "[news] Supplied by [source]."
      tell_saw: "[news] Saw it, logged it."
      talk_no_news: "Nothing's come in."
      it_was_chris: "It was Chris. Twelve nights, and not a sheet to wash. I've had to write him off."
      so_i_believe: "That's what I've got down."
      jab: I've labelled the things in here that work. You'll notice you haven't got a label.
      thanks: Noted. That's going in the good column.
      sorry: I said a thing. I'm withdrawing it from stock.
      cold: I'm busy, and I'll be busy later.
      shock: Twelve. I ordered electrodes for those people.
      hush: I've kept the freezer code for nine years. I can keep this.
      mended: Then I had it wrong. I'll amend it.

  felix:
    name: Felix
    pronouns: he
    traits: [sour, student]
    schedule:
      - {timeOfDay: Morning, location: library, priority: 2}
      - {timeOfDay: Morning, location: lab, priority: 1}
      - {timeOfDay: Afternoon, location: lab, priority: 2}
      - {timeOfDay: Afternoon, location: cafe, priority: 1}
      - {timeOfDay: Morning, location: office, priority: 1}
      - {timeOfDay: Evening, location: pub, priority: 2}
      - {timeOfDay: Evening, location: roof, priority: 1}
      - {timeOfDay: Night, location: off_map, priority: 1}
      - {timeOfDay: Night, location: library, priority: 1}
    relationships:
      player: {stats: {Trust: 0}}
      chris: {traits: [rival]}
      bea: {traits: [rival]}
      noor: {traits: [smitten]}
    phrases:
      hello: [Evens this is a waste of my time., Ah. The control group., Go on. Disappoint me.]
      tell_rumour: "Anecdote, so worthless, but. [news]"
      tell_heard: "[news] Source: [source]. Call it sixty per cent."
      tell_saw: "[news] Sample size of one, but the one was me."
      talk_no_news: "Null result."
      it_was_chris: "Chris made them up. Which means that I was right, for two years, and didn't enjoy a minute of it."
      so_i_believe: "I'd put money on it. I have."
      jab: I've seen your error bars. You could park a bus in them.
      thanks: I had you at five to one against doing that.
      sorry: I've reviewed my remarks and they don't replicate.
      cold: I've revised my estimate of you. Downward.
      shock: Two years. Two years I've been thinking I had bad hands.
      hush: Call it eighty per cent. That's the highest I give anything.
      mended: New data. Fine. I update. It's disgusting, but I update.

  bea:
    name: Bea
    pronouns: she
    traits: [talkative, student]
    schedule:
      - {timeOfDay: Morning, location: cafe}
      - {timeOfDay: Afternoon, location: lab, priority: 3}
      - {timeOfDay: Afternoon, location: office, priority: 1}
      - {timeOfDay: Evening, location: pub}
      - {timeOfDay: Night, location: off_map}
    relationships:
      player: {stats: {Trust: 15}}
      chris: {traits: [friend]}
      dot: {traits: [friend]}
      felix: {traits: [rival]}
    phrases:
      hello: ["Oh good, a person, sit.", "You've got a face on, what's the face?", "I was just talking about you, nothing bad, mostly."]
      tell_rumour: "Right, you can't react, ready? [news]"
      tell_heard: "[news] I got it from [source], but I'd have got there."
      tell_saw: "[news] I saw it, I was right there, I nearly swallowed my lanyard."
      talk_no_news: "Nothing, it's awful, I've had to start reading."
      it_was_chris: "It was Chris, it was actually Chris, and he drove me to Hull, and I keep thinking, was that real, Hull?"
      so_i_believe: "Everyone says so, and I should know, I told them."
      jab: No, it's brave, giving a talk like that, with nothing in it.
      thanks: Oh, you absolute biscuit, I'm telling everyone.
      sorry: It just came out, things do, I'm basically a colander.
      cold: Oh. Hi. I was just going, actually.
      shock: No. No! Oh, that's horrible, that's the worst thing I've ever heard, say it again.
      hush: Not a word, I swear, I'll eat something whenever I feel it coming.
      mended: Oh no. Oh, I've been so wrong, and with such confidence.

  wilf:
    name: Wilf
    pronouns: he
    traits: [frayed, student]
    schedule:
      - {timeOfDay: Morning, location: lab, priority: 2}
      - {timeOfDay: Morning, location: cafe, priority: 1}
      - {timeOfDay: Afternoon, location: library}
      - {timeOfDay: Evening, location: library, priority: 1}
      - {timeOfDay: Evening, location: lodge, priority: 1}
      - {timeOfDay: Night, location: suite, priority: 1, preconditions: [not played.wilf_evicted]}
      - {timeOfDay: Night, location: off_map}
    relationships:
      player: {stats: {Trust: 10}}
      chris: {traits: [friend]}
      osei: {traits: [friend]}
      bea: {traits: [smitten]}
    phrases:
      hello: ["Sorry. Am I in your chair?", "Hello. Sorry. Hello.", "Is it something I've done?"]
      tell_rumour: "I probably shouldn't have heard this. [news]"
      tell_heard: "[news] It was [source] who said so. I was behind a door."
      tell_saw: "[news] I saw. I did try not to."
      talk_no_news: "Nothing. Sorry. I could go and find something?"
      it_was_chris: "I'm afraid that Chris made some people up. He was so nice to the real ones, too."
      so_i_believe: "Or so I gather. Sorry."
      jab: I think that's actually quite a poor attitude. Sorry. But I do.
      thanks: Gosh. For me? Are you sure you don't mean someone else?
      sorry: I've written it down, so I don't leave out any of the things I'm sorry for.
      cold: I don't think I'm supposed to be talking to you. Sorry.
      shock: Can you do that? I mean, obviously you can't. But can you?
      hush: Nobody asks me anything, so that should be all right.
      mended: Oh, thank goodness. I've been avoiding you, and it's such a small building.

  dot:
    name: Dot
    pronouns: she
    traits: [talkative]
    schedule:
      - {timeOfDay: Morning, location: cafe}
      - {timeOfDay: Afternoon, location: cafe, priority: 1}
      - {timeOfDay: Afternoon, location: lodge, priority: 1}
      - {timeOfDay: Evening, location: pub}
      - {timeOfDay: Night, location: off_map}
    relationships:
      player: {stats: {Trust: 5}}
      bea: {traits: [friend]}
      osei: {traits: [smitten]}
    phrases:
      hello: ["Hop on, duck.", "You look like the last bus to Cinderhill.", "Room for one more. Mind my bag."]
      tell_rumour: "Here's one for you. [news]"
      tell_heard: "[news] I picked that up from [source]."
      tell_saw: "[news] Right in front of me, bold as a bus lane."
      talk_no_news: "Quiet as a Sunday service, duck."
      it_was_chris: "It was him with the teeth. Twelve fares, and nobody on the bus."
      so_i_believe: "That's what's on the front of the bus, anyhow."
      jab: I've put better than you off at the ring road.
      thanks: Well, aren't you brought up nicely.
      sorry: I took that corner a bit sharp. No hard feelings.
      cold: That seat's taken.
      shock: Made them up? When there's real ones would do it for a sandwich?
      hush: Thirty-one years on the buses. I never told on a soul that I liked.
      mended: Well, I've been on the wrong route, then, haven't I.

  osei:
    name: Mr Osei
    pronouns: he
    traits: [discreet]
    schedule:
      - {timeOfDay: Morning, location: off_map}
      - {timeOfDay: [Afternoon, Evening, Night], location: lodge}
    relationships:
      player: {stats: {Trust: 10}}
      wilf: {traits: [friend]}
      noor: {traits: [friend]}
      dot: {traits: [smitten]}
    phrases:
      hello: [Good day to you. Have you signed in?, "Ah, Room 214.", The lodge is at your disposal.]
      tell_rumour: "It has come to the attention of the lodge. [news]"
      tell_heard: "[news] It was handed in by [source]."
      tell_saw: "[news] I witnessed it, and noted the time."
      talk_no_news: "Nothing has been handed in."
      it_was_chris: "Mr Dunmore entered twelve persons who never came through my door. I hope that he will sing on the stairs again, somewhere."
      so_i_believe: "So it stands in the book, in pencil."
      jab: I have held the door for three vice-chancellors, and each of them said thank you.
      thanks: That is handsomely done. I shall enter it.
      sorry: I spoke out of turn. Please consider it struck through and initialled.
      cold: Kindly state your business.
      shock: Twelve persons who never came through my door. I take that personally.
      hush: What is left at the lodge stays at the lodge until it is called for.
      mended: Then I have been holding the wrong parcel. I beg your pardon.

  lomax:
    name: Dr Lomax
    pronouns: she
    traits: [discreet]
    schedule:
      - {timeOfDay: Morning, location: library}
      - {timeOfDay: Afternoon, location: library, priority: 2}
      - {timeOfDay: Afternoon, location: cafe, priority: 1}
      - {timeOfDay: Evening, location: library, priority: 1}
      - {timeOfDay: Evening, location: pub, priority: 1}
      - {timeOfDay: Night, location: off_map}
    relationships:
      player: {stats: {Trust: 10}}
    phrases:
      hello: [A visitor! Have a custard cream., "Come in, come in. Nothing's on the record till I find my pen.", Social call or sinking feeling?]
      tell_rumour: "Unminuted, this. [news]"
      tell_heard: "[news] That's from [source], and not on the proper form."
      tell_saw: "[news] I saw it. I do wish I'd stop seeing things."
      talk_no_news: "Not a sausage. It's very worrying."
      it_was_chris: "Fabrication, twelve counts, by that nice boy who stacked the chairs. And nobody filled in a form."
      so_i_believe: "Not that I've been told, officially."
      jab: I do a workshop on that sort of behaviour. I'll put you down for both days.
      thanks: How lovely. It's under ten pounds, so I needn't declare it.
      sorry: I'd like to issue a correction.
      cold: I think we'd better keep this formal.
      shock: Oh dear. Oh, and it was going to be such a quiet term.
      hush: I can be deaf until there's a form. After that I hear everything.
      mended: Corrected, with thanks. I wish they were all so quick.

# For anyone who has no phrase of their own.
phrases:
  shock: Say that again, slowly.
  hush: It goes no further.
  mended: Then I was mistaken.
