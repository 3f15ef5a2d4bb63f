// Each secret can be found by searching, or heard as gossip. Someone whose secret is out has no more reason to hide.

=== searching ===
= piano
* [Search]
    Behind the piano is a gramophone, with a string that runs to the singer’s foot. On it is tonight’s concert, recorded twenty years ago, coughs and all.
    -> take("record")
- -> DONE

= trunk
* [Search]
    Under eleven kinds of seasickness pill lies a rosette. <i>To our Commodore, for thirty years in charge of the pedal boats. Pocklington Park.</i>
    -> take("rosette")
- -> DONE

= mailbags
* [Search]
    Every envelope in the top bag is damp, and has been stuck down again very neatly. In one, somebody has corrected the spelling, in Miss Thorne’s violet ink.
    -> take("envelope")
- -> DONE

= bag
* [Search]
    A stethoscope, a hoof pick, and a glove that goes up to the shoulder. The certificate is perfectly genuine. It is from the Royal Veterinary School.
    -> take("certificate")
- -> DONE

= crates
* [Search]
    Six crates, consigned to the Little Sisters of Saint Brendan. You draw a cork, and your eyes water with something other than devotion.
    -> take("bottle")
- -> DONE

= lifeboat
* [Search]
    You lift the cover. A goat looks back at you, chewing the instructions. Its collar says <i>Admiral. If found, tell Pip and nobody else.</i>
    -> take("collar")
- -> DONE

= bin
* [Search]
    Under a thin, careful layer of peelings are forty tins of Bulloch’s Economy Broth, each stamped flat.
    -> take("tin")
- -> DONE

= take(thing)
>>> sound find
~ MoveThing(thing, "player")
~ Examine("player", thing)
~ talk_questions++
{!<i>A search takes as long as a question. Someone who has no secret left may have less reason to keep quiet.</i>}
-> talk_end

=== show_secret(person) ===
# ---
# tags: answer
# @query
# asked ?person show ?thing
# secret ?person ?news
# account ?proof proved ?thing
# player.accounts.?proof.about!?news
# not confided.?person
# @end
# ===
-> confiding(person)

=== put_secret(person) ===
# ---
# choiceLabel: I know what Mr Grice had on you.
# tags: talk
# @query
# talking ?person
# not confided.?person
# found_out ?person
# @end
# ===
~ talk_questions++
-> confiding(person)

=== confiding(person) ===
{person:
- "zora":
    zora.worried: It went in Trieste, eleven years ago, in the middle of a high C. I opened my mouth and it had simply left, like a husband.
    zora: But it is still me, you know, on the record. She was so good, that girl. It seemed a pity that nobody should hear her.
- "fitch":
    fitch.worried: Twelve pedal boats and a swan. I never lost one, Sparks. Thirty years. I called them in by number, and they came.
    fitch: I take this crossing every week, in the hope of getting used to it. One would like to have deserved the hat.
- "thorne":
    thorne.worried: I ran out. After the ninth book there was nothing in my head but furniture. And there were all those bags, full of people meaning things.
    thorne: I have never kept a penny. Twice I have added a postscript, and both couples are now married.
- "okoro":
    okoro.worried: The advertisement said only “surgeon”. I kept waiting for somebody to ask.
    okoro: And in six years I have not lost a passenger until tonight. It is the same plumbing, you know. You are just harder to keep still.
- "ita":
    ita: It’s the roof. There’s forty children under it, and the bishop sent us a picture of Saint Jude.
    ita.happy: And it isn’t a lie on the label. I bless every bottle myself.
- "pip":
    pip.worried: They were going to eat him. He was in a raffle. I only meant to get him as far as the other side, and then there wasn’t a good moment, for a year.
    pip: He loves it, he’s done three hundred crossings, he’s got more sea time than the mate.
- "mungo":
    mungo.worried: She couldn’t cook. My grandmother. She got it out of the same tins.
    mungo: So it is her recipe.
}
~ DbInsert("confided.{person}")
~ DbInsert("conversation.cracked.{person}.{Find("?news", "secret {person} ?news")}")
{Count("confided.?x") == 4:
    >>> achieve confessor
}
+ [“It goes no further. Now, about midnight.”]
    ~ IncrementRelationshipStat(person, "player", "Trust", 30)
+ [“The police need not hear of it, if I hear about midnight.”]
    ~ DecreaseRelationshipStat(person, "player", "Trust", 30)
- {person}: {Ask(person, "killing")}
{person == who("witness"):
    {person}: {AskWhere(person, "killing")}
}
-> DONE
