// The accusation, and its three ends. The library asks for the proofs and weighs them.

=== talk_accuse ===
# ---
# choiceLabel: Call everyone together, and accuse
# tags: action
# ===
~ DbDelete("conversation.offered")
~ DbDelete("conversation.convincing")
~ SetPlayerLocation("saloon")
>>> music lineup fade 1
>>> scene lineup with dissolve
>>> show zora at 9% size 0.85
>>> show fitch at 23% size 0.85
>>> show thorne at 36% size 0.85
>>> show okoro at 50% size 0.85
>>> show ita at 64% size 0.85
>>> show pip at 77% size 0.85
>>> show mungo at 91% size 0.85
{Seven faces, and six of them have only the usual things to hide. You will get one try, and you will need two proofs.|They line up again, with less grace.|}
+ [Madame Zora] -> talk_charge("zora")
+ [Commodore Fitch] -> talk_charge("fitch")
+ [Miss Thorne] -> talk_charge("thorne")
+ [Dr Okoro] -> talk_charge("okoro")
+ [Sister Ita] -> talk_charge("ita")
+ [Pip] -> talk_charge("pip")
+ [Mungo] -> talk_charge("mungo")
+ {bells < 8} [Not yet]
    >>> music fog fade 2
    >>> scene
    -> DONE

=== talk_charge(who_) ===
~ talk_accused = who_
{&Every head turns to {CharacterName(who_)}. What is your first proof? It must come from someone who was there to know: either they saw the push, or they show that {CharacterName(who_)} has lied about midnight.|{CharacterName(who_)}, then. On whose word?}
-> talk_proof

=== solved ===
>>> scene saloon with dissolve
>>> music
You lay the two things side by side, and wait. It is what you are good at.
{talk_accused}.worried: {Describe(talk_accused, "killing")}
{talk_accused:
- "zora":
    ~ convicted += got_zora
    zora.cross: He was going to have it announced. Before the concert, over the loudspeaker, with the times of the buffet.
    zora.worried: I only went up to beg. And he hummed it at me, darling. My song. With the scratch in it.
- "fitch":
    ~ convicted += got_fitch
    fitch.cross: He wanted the hat. Said that it was impersonating an officer. Put out his hand for it, there on the deck.
    fitch.worried: I repelled a boarder. It is the only naval action that I have ever fought, and I should give anything to have lost it.
- "thorne":
    ~ convicted += got_thorne
    thorne: He meant to write to all of them. Every person whose letter I had used. He had the stamps.
    thorne.worried: Thirty-one perfect murders, and when it came to it I simply shoved. I am so ashamed of the plotting.
- "okoro":
    ~ convicted += got_okoro
    okoro.worried: He said that everyone I had ever cured would be told that it did not count.
    okoro: He was backing away as he said it, showing his teeth, and I did what one does with a bullock at a gate. I forgot that there was no field behind him.
- "ita":
    ~ convicted += got_ita
    ita: He’d have had the roof off forty children, and he’d the sum worked out to the shilling. He showed me the sum.
    ita.worried: I’ve been trying since midnight to be sorry, and at about four it came. It was blaming another that did it.
- "pip":
    ~ convicted += got_pip
    pip.worried: He had Admiral by the collar. He had him at the rail. He said livestock without a docket goes over the side.
    pip: I only wanted him to let go. And he did. And then I was so scared, and a name just came out, and it kept on coming out.
- "mungo":
    ~ convicted += got_mungo
    mungo: He said he’d tell Madame. About the tins. She has it every night. Says she can taste the love in it.
    mungo.worried: She could, too.
}
{name("scapegoat")} lets out a breath that has been held since one o’clock.
>>> achieve proved
{bells <= 4:
    >>> achieve early
}
{convicted == LIST_ALL(convicted):
    >>> achieve everyone
}
-> truth ->
>>> cg launch with dissolve
The launch takes {CharacterName(talk_accused)} off, wrapped in a blanket that {CharacterName(Find("?x", "shields ?x {talk_accused}"))} would not be talked out of lending.
captain: Signal from the noise, Sparks. Slow ahead.
>>> ending Signal
-> END

=== unproven ===
>>> scene saloon with dissolve
>>> music
{talk_accused}.cross: And is that the whole of it? Somebody said that somebody said?
For one moment, before that, you saw the face behind the face. You are right. It is written nowhere but there.
The sergeant from the launch listens kindly, and asks who, of those who were there to know, will swear to it. Then he puts down <i>Misadventure</i>, and asks how it is spelt.
-> truth ->
>>> cg launch with dissolve
{CharacterName(talk_accused)} goes down the gangway with the others. {name("scapegoat")} is never charged, and is never asked to dinner again.
>>> ending Noise
-> END

=== unsolved ===
>>> scene saloon with dissolve
>>> music
{talk_accused}.worried: {Phrase(talk_accused, "talk_denies")}
{
- talk_accused == most_blamed():
    >>> achieve mob
    There is a murmur of relief. It is what everybody thought. It is so exactly what everybody thought that you feel the first small chill.
- Count("blames ?t {talk_accused}"):
    Somebody nods. It is not the name that most of them had, but it has been going about, and they can get used to it.
- else:
    There is a silence. It is a name that had occurred to nobody, and for a moment you feel rather brilliant.
}
It takes the police nine days to let {CharacterName(talk_accused)} go. By then the others have scattered, and it is years before you have the whole of it, from a letter with no address.
-> truth ->
>>> cg launch with dissolve
The letter is signed by {name("culprit")}. It thanks you for all your trouble.
>>> ending Crossed wires
-> END
