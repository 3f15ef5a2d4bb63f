// What each half-hour brings, and what the culprit does when cornered.

VAR bells = 0
VAR last_calls = 0

=== talk_wait ===
# ---
# choiceLabel: Keep still and listen, until the next bell
# tags: action
# ===
~ talk_questions = 4
-> talk_end

=== half_hour ===
# ---
# interrupt: true
# mandatory: true
# @query
# not vars.talk_who
# vars.bells!?rung
# date.tick!?now
# lt ?rung ?now
# lt ?rung 8
# @end
# ===
~ bells++
~ temp blamed = most_blamed()
>>> sound bell
{bells:
- 1:
    Half past one. The nearest speaking tube clears its throat.
    captain: These pipes run all over the ship, and I hear one name coming up them more than any other. {CharacterName(blamed)}.
    captain: I have heard it {Count("blames ?t {blamed}") == 1: once|{in_words(Count("blames ?t {blamed}"))} times}. That is not the same as its being true {Count("blames ?t {blamed}") == 1: once|that often}.
- 2:
    Two o’clock. People have begun to drift about the ship in ones and twos, like cattle before weather.
    captain: A trick from my smuggling days, Sparks. From my days of preventing it. When you cannot find a leak, put dye in the water.
    captain: Make something up. Tell one of them that some other person saw everything, and ask them to keep it quiet. Use a different name for each. Only one person aboard will feel the need to do something about it.
- 3:
    ~ SetPlayerLocation("saloon")
    Half past two. Mungo beats a saucepan, which means cocoa in the saloon. All seven go. Nobody wants to be the one who is out of the room.
    There is a clear yard of carpet on every side of {CharacterName(blamed)}.
    ~ temp blunt = Find("?x", "?x.traits.suspect; ?x.knows.killing.killer!{blamed}; neq ?x {blamed}; not shields ?x {blamed}; not deal.witness!?x")
    {blunt != "" and not DbAssert("{blamed}.knows.killing.denies"):
        ~ Tell(blunt, blamed, "killing")
        In the end it is {CharacterName(blunt)} who crosses it, and says to {Pronoun(blamed, "their")} face what everyone has been saying behind {Pronoun(blamed, "their")} back.
    }
- 4:
    Three o’clock. A hand takes your sleeve, and draws you behind a ventilator.
    -> pleading(blamed) ->
- 5:
    >>> sound horn
    Half past three. Far off, another horn answers yours.
    captain: That is the Skerry lightship. Ninety minutes. {Count("clash ?a ?b"): You have stories in that journal that cannot both be true. Have you put them to anyone?|If all your stories agree, you have not yet asked where people were.}
- 6:
    -> petition(blamed) ->
- 7:
    >>> music lineup fade 3
    Half past four. The fog has turned from black to the colour of a dishcloth, and there is a smell of land.
    captain: Last half-hour, Sparks. Make them good ones.
- 8:
    Five o’clock. The engine stops, and in the quiet you can hear a smaller one coming.
    captain: That is the launch. All hands to the saloon.
}
-> DONE

=== petition(blamed) ===
Four o’clock. A paper comes round, proposing that {CharacterName(blamed)} be locked in the linen store for everyone’s comfort.
~ temp signed = Count("?x.traits.suspect; ?x.knows.killing.killer!{blamed}; neq ?x {blamed}")
It has {in_words(MAX(1, signed))} {signed > 1: signatures|signature}, and a space for yours.
* [Sign it]
    ~ DecreaseRelationshipStat(blamed, "player", "Trust", 40)
    It is a relief to agree with somebody. The linen store turns out to have no lock, so {CharacterName(blamed)} is let off with being glared at, and has seen your name.
* [Put it in your pocket]
    ~ IncrementRelationshipStat(blamed, "player", "Trust", 20)
    You say that it will have to go through the proper channels. It is still in that pocket years later.
- ->->

=== pleading(person) ===
{person:
- "zora": zora.worried: They have stopped talking when I come in. I have always wanted that, and it is horrible.
- "fitch": fitch.worried: They have sent me to Coventry, Sparks. I have been to Coventry. At least it kept still.
- "thorne": thorne.worried: I have done this to so many people, in chapter twelve. I had no idea that it made one’s knees go.
- "okoro": okoro.worried: I have seen a flock pick on one bird. They do not stop when they are tired. They take turns.
- "ita": ita.worried: I’ve always admired the martyrs, child, but I’d not planned on it for a Friday.
- "pip": pip.worried: Nobody’ll look at me. I said mind the wet floor and they all just walked round the long way.
- "mungo": mungo.worried: Nobody touched the cocoa. Not after I’d handed it to them.
}
* [“Then tell me again where you were.”]
    {person}: {AskWhere(person, "killing")}
* [“What have you heard?”]
    {person}: {Ask(person, "killing")}
- >>> hide
An innocent person would be just as frightened. So would the other kind.
->->

=== time_is_up ===
# ---
# interrupt: true
# @query
# vars.bells!8
# vars.last_calls!?calls
# @end
# ===
~ last_calls++
-> talk_accuse

// The culprit has heard one of the player's stories.
=== the_note(target) ===
# ---
# interrupt: true
# once: ?target
# @query
# threatened.?target
# not vars.bells!8
# @end
# ===
>>> sound find
>>> achieve marked
{CharacterName(target)} comes looking for you, holding a page from a small black book by one corner. {&It was under a door|It was pinned to a coat|It was in a cup}.
>>> cg note
{&YOU SAW NOTHING|HOLD YOUR TONGUE OR FOLLOW HIM|THE LADDER IS STILL THERE}, it says, in capitals, for {CharacterName(target)} alone.
>>> cg
{target == who("witness") and not DbAssert("confided.{target}"):
    ~ DbInsert("confided.{target}")
    {target}.worried: But I never told a soul. If they know already, then you had better know too.
    {target}: {Ask(target, "killing")}
}
You made that story up about {CharacterName(target)}, and it has reached the one person who would be afraid of it. Whom did you tell, and whom did they?
-> DONE

// Once pressed, the culprit starts a second story.
=== the_smear(hearer) ===
# ---
# interrupt: true
# repeatable: false
# @query
# rattled.?culprit
# not vars.bells!8
# ?hearer.traits.suspect
# neq ?hearer ?culprit
# @end
# ===
~ temp story = Invent("Quarrel", "player, grice")
~ Tell(who("culprit"), hearer, story)
{CharacterName(hearer)} passes you in a doorway, sideways, and then thinks better of it.
{hearer}.cross: {Recount(hearer, story)}
You have never said a word to Mr Grice but “Good evening”. You must have trodden on somebody’s foot tonight, and it would be worth knowing whose.
-> DONE
