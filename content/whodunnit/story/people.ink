// Meeting people, and what each has to say of the dead man, which hints at where their secret lies.

=== talk_to(who_) ===
# ---
# choiceLabel: Talk to [who]
# tags: action
# @query ?who
# talk_company ?who
# @end
# ===
~ talk_who = who_
>>> show {who_}
{talk_is_tired(): -> talk_menu}
{who_:
- "zora": {!zora.happy: An interview! Sit on my left, darling. It is the side that tells the truth.|zora: Back for the second half?|zora: People will say that we are in love.|zora.cross: I have had shorter marriages than this inquiry.}
- "fitch": {!fitch: Come aboard, Sparks. Forgive me if I keep my eye on the horizon. I am told that there is one.|fitch.worried: Is it getting rougher? Professional interest.|fitch: Report, report.|fitch.cross: In my day we simply hanged somebody.}
- "thorne": {!thorne: Ah, the amateur. You are meant to have a mannerism, you know. Do get one.|thorne: You have come back with one more little question. They always do.|thorne.happy: We must be near the middle. It is beginning to sag.|thorne.cross: By this page I should have had a second body.}
- "okoro": {!okoro.happy: There now. Come in, nobody is going to hurt you. Would you like a sugar lump?|okoro: You are looking a little off your feed.|okoro: Round again? Good. Walking is the best thing.|okoro.worried: You should be lying down in some straw. Sheets.}
- "ita": {!ita: Come in to me, child. You’ve the look of someone who’s been told the truth by too many people.|ita: Is it yourself again?|ita.happy: You’re more regular than the Angelus.|ita.cross: The Inquisition at least brought its own chair.}
- "pip": {!pip.worried: Is this it, am I being questioned, do I put my hand on something?|pip: I’ve thought of loads more since. None of it’s about this.|pip.happy: You’re getting good at it, you’ve got the frown.|pip.worried: Is it bad that you keep coming back? It feels bad.}
- "mungo": {!mungo: Sparks.|mungo: You again.|mungo.cross: If you’re staying, peel.|mungo.cross: I’ve had boils that went sooner.}
}
{not DbAssert("conversation.met.{who_}"):
    ~ DbInsert("conversation.met.{who_}")
    -> on_grice(who_) ->
}
{Count("believes {who_} ?story Quarrel player") and not DbAssert("cooled.{who_}"):
    ~ DbInsert("cooled.{who_}")
    {CharacterName(who_)} is keeping a little further from you than before, and has one eye on your hands.
}
-> talk_menu

=== talk_goodbye ===
# ---
# choiceLabel: That is all for now.
# ===
-> talk_end

=== talk_end ===
~ talk_who = ""
{talk_questions < 4: -> DONE}
~ talk_questions -= 4
~ AdvanceTime()
-> talk_end

=== ask_midnight ===
# ---
# choiceLabel: Who pushed Mr Grice?
# tags: talk
# ===
-> talk_put("event", "killing", -> talk_happening)

=== on_grice(person) ===
{person:
- "zora":
    You ask what Mr Grice was to her.
    zora: A critic. He sat through my whole concert with his back to me.
    zora.cross: Looking at the piano! Afterwards he went and looked behind it, and wrote something down, and asked if I took requests.
    Her speaking voice is a ruin, you notice, like a gate in a wind. It is odd that it clears up so well for singing.
- "fitch":
    You ask what he made of the dead man.
    fitch: Civilian. Asked me at dinner which ships I had commanded. I told him that it was still secret.
    fitch.cross: Then I found him in the cabin passage, going through my trunk. Said that he was testing the hinges.
    The ship leans by perhaps one degree. The Commodore takes hold of the nearest wall.
- "thorne":
    You ask what sort of man Mr Grice was.
    thorne: A reader. The worst kind: he noticed things. He said how lifelike my letters always are, in the books.
    thorne.worried: He said that the one in chapter nine was word for word what his sister had posted from Ostend. Then he went down to count the mailbags.
    She smooths her gloves. The fingertips are wrinkled, as if from steam.
- "okoro":
    You ask whether he had met the inspector alive.
    okoro: He came to me with a sore throat. I gave him a tablet, and I may have held his mouth shut and stroked his neck.
    okoro.worried: He asked to see my papers. I said that they were in my bag, and that my bag was mislaid. It is a very small ship to mislay things on.
    He pats you twice on the shoulder, and you feel much calmer than you would like.
- "ita":
    You ask what Mr Grice was to the Church.
    ita: A cross. He wanted to know why a convent of nine needs six crates of holy water a month.
    ita.cross: I said that we’d a lot to bless. He said that he’d never before known it to be flammable.
    She folds her hands into her sleeves. One of the sleeves clinks.
- "pip":
    You ask how she came to be in the black book.
    pip: He did lifeboat drill. Nobody does lifeboat drill. He put his hand in under the cover and took it out again really fast.
    pip.worried: And then half his report was missing, the bottom half, with sort of a curved edge. And he looked at me.
    There is hay on her jersey. You are eleven miles from the nearest field.
- "mungo":
    You say that it is a sad thing about Mr Grice.
    mungo: Asked for the recipe. My grandmother’s broth. It’s on the posters.
    mungo.cross: Told him it dies with me. He said fine, he’d read it off the label. Then he looked in my bin.
    It is the longest speech that anyone has had from Mungo since the war.
}
->->

// A false alibi, put beside a true one, gets the witness half way.
=== caught_out(person) ===
# ---
# tags: answer
# repeatable: false
# @query
# asked ?person confront killing
# deal.witness!?person
# not confided.?person
# vars.talk_account!?rival
# player.accounts.?rival.kind!alibi
# @end
# ===
~ DbInsert("conversation.confronted.{person}.{talk_account}")
{person:
- "zora": zora.worried: Very well, I missed my mark. I was on the boat deck, and I had a perfect view, and I shall not be appearing.
- "fitch": fitch.worried: Ah. Error in the log. I was on the boat deck, as it happens. Saw the whole engagement. Cannot possibly discuss it.
- "thorne": thorne.worried: Careless of me. Yes, I was on the boat deck, and I know how it ends. I never give away an ending.
- "okoro": okoro.worried: You have me in the pen. I was on the boat deck. I saw it all, and I must ask you not to press there.
- "ita": ita.worried: That’s a lie I’ll have to mention on Saturday. I was on the boat deck, and I saw who. And that’s all you’re getting.
- "pip": pip.worried: All right, I was on the boat deck, I saw, I saw everything, and I can’t tell you, so don’t be nice to me.
- "mungo": mungo.worried: Aye. Boat deck. Saw it. Not saying.
}
You see how it is. A witness gets asked what they were doing there, and {CharacterName(person)} went up to steal a page out of the black book.
As long as that page is a secret, there will be no name. It would be different if you knew it already.
-> DONE
