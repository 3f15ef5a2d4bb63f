=== start ===
# ---
# ===
>>> music fog fade 2
>>> ambience engine
>>> cg ferry
The night ferry <i>Saint Agatha</i> is eleven miles from land, in a fog like wet wool, going dead slow.
* {crossings > 0} [Go straight to the case]
    -> deal_out ->
    -> first_rumour
* {crossings > 0} [Hear it from the beginning]
* ->
- She carries the mails, a few passengers, and Mr Grice, the Line’s inspector, who has spent the crossing writing things in a small black book.
>>> sound horn
>>> cg ladder
At midnight the foghorn sounded. When it stopped, Mr Grice was at the bottom of the boat deck ladder, with two handprints on his back. The book was gone.
>>> scene saloon with dissolve
You are the wireless operator, and the wireless is giving nothing but fog. At one o’clock the speaking tube whistles.
captain: Sparks. I cannot leave the bridge, and you have nothing to do. The police launch meets us at five. I want a name for them.
* [“Why me, Captain?”]
    captain: You spend all day telling the signal from the noise.
* [“Could he have slipped?”]
    captain: And patted himself on the back on the way down?
- captain: The engine room was locked in, and so was I. That leaves seven. I have sent them to you.
>>> scene lineup with wipe
>>> show zora at 9% size 0.85
>>> show fitch at 23% size 0.85
>>> show thorne at 36% size 0.85
>>> show okoro at 50% size 0.85
>>> show ita at 64% size 0.85
>>> show pip at 77% size 0.85
>>> show mungo at 91% size 0.85
zora: Madame Zora. I sing. You will have heard of me, or your mother will.
fitch: Fitch. Commodore, retired. Happy to take charge, as soon as the floor keeps still.
thorne: Lavinia Thorne. I have written thirty-one murders, and I must say that this one lacks finish.
okoro: Okoro, ship’s doctor. It was instant, poor old fellow. His coat was in lovely condition.
ita: Sister Ita. I’ve said a prayer for the man. It was short.
pip: Pip, deckhand, I found him, I trod on him, I said sorry.
mungo: Cook.
Every one of them was in the book. They have had an hour to talk, and they have used it.
-> deal_out ->
-> first_rumour

// Before the player asks anything, a story has already gone two steps.
=== deal_out ===
~ crossings++
~ temp first = who("culprit")
~ temp named = who("scapegoat")
{RANDOM(0, 1):
    ~ first = who("second")
    {not is_friend():
        ~ named = who("loner")
    }
}
~ blurter = who("loner")
{named == blurter:
    ~ blurter = who("companion")
}
~ Tell(first, who("glimpser"), "killing", "killer: {named}")
~ Tell(who("glimpser"), blurter, "killing")
~ rumoured = named
->->

VAR blurter = ""
VAR rumoured = ""

=== first_rumour ===
>>> scene saloon with dissolve
>>> title Case {Seed()}
As the others file out, {CharacterName(blurter)} hangs back.
{blurter}.worried: {Recount(blurter, "killing")}
* [“Did you see it yourself?”]
* [“Well, that was quick. I’ll tell the Captain.”]
    captain: I heard. The tube is open, Sparks. Ask whether that was seen, or only said.
- ~ Ask(blurter, "killing")
{blurter:
- "zora": zora: See it? Darling, I was not called. I had it from {name("glimpser")}, with gestures.
- "fitch": fitch: Not with my own eyes, as such. Signal from {name("glimpser")}.
- "thorne": thorne: See it? One never sees it. One is told, in this case by {name("glimpser")}.
- "okoro": okoro: Oh, no. I caught it from {name("glimpser")}.
- "ita": ita: Blessed are they that have not seen, child. I had it from {name("glimpser")}.
- "pip": pip: Not saw, not as in saw. {name("glimpser")} told me, so it’s nearly the same.
- "mungo": mungo: No. {name("glimpser")} said.
}
>>> hide
So that is one person who knows, and was not there. {name("glimpser")} is {CalledAt(place_of(who("glimpser")))} by now. Somewhere up the line is a person who saw it, or made it up.
{crossings == 1:
    captain: By five they will all be sure, and all from the same mouth. Be quick. People who hear a thing often enough start to remember it.
    captain: Ask what they saw. Ask where they were. When two stories cannot both be true, put one to the other.
    captain: And the police will want two proofs, from two people who were there to know. Hearsay will not do.
    <i>Every four questions take half an hour. Walking is free, and so is your Journal, which keeps each answer and marks those that clash.</i>
}
-> DONE
