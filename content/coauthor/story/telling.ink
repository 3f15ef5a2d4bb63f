// Whom you tell, what you say, where you say it, and who is standing by.

=== confide(who) ===
# ---
# choiceLabel: Tell [who] about the sneeze
# tags: talk
# @using talk_who as ?who
# @query
# bystander ?who
# not ?who.knows.faking
# @end
# ===
{Count("here ?other") > 1:
    You are not alone. You draw {name(who)} a few steps off and drop your voice.
- else:
    {You look round. There is nobody else to hear.|Nobody else is about.}
}
// Tell can change a detail on the way, and the hearer will pass on what they were given.
+ ["Chris made up twelve of the sleepers."]
    ~ Tell("player", who, "faking")
    {who}.worried: {Phrase(who, "shock")}
+ ["Twelve of the sleepers are fake. I won't say who did it."]
    ~ Tell("player", who, "faking", "actor: someone")
    {who}.worried: {Phrase(who, "shock")}
    You can see {Pronoun(who, "them")} going through the lab, desk by desk. Yours is one of the desks.
+ ["I think Chris has mixed up some files."]
    ~ Tell("player", who, "faking", "type: Muddle")
    {It sounds so much better that way that you nearly believe it.|The small version again. It is wearing smooth.} {name(who)} winces, as at a dropped tray.
+ [Lose your nerve]
    You ask if {Pronoun(who, "they")} has seen your stapler.
    -> DONE
- -> confided_in(who)

// The same news, by way of "Let me tell you something".
=== tell_again(who) ===
# ---
# tags: answer
# @query
# asked ?who tell faking
# @end
# ===
~ temp before = version(who)
{
- who == "chris":
    chris.worried: {confront:I know, Avery. I was there. That's rather the trouble, I was the only one.|Not here. If you're going to say it, say it to me properly, on the stairs.}
    -> DONE
- who == "brandt" and before == "nothing":
    You get as far as "Professor". It is not a thing that can be said to her in passing.
    -> DONE
- who == "brandt":
    brandt: I have heard it. What I have not seen is paper.
    -> DONE
}
~ Relay(who, talk_account, talk_changes)
{
- before == "nothing":
    {who}.worried: {Phrase(who, "shock")}
    -> confided_in(who)
- version(who) == before and before == "chris":
    {name(who)} nods. It does not get any better with a second hearing.
    -> DONE
- version(who) == before:
    {name(who)} has had another version, from someone whose word goes further, and declines to swap it for yours.
- before == "somebody":
    {who}.sad: I was hoping it would be somebody I didn't like. Or liked less. Or hadn't met.
- else:
    {who}.sad: {Phrase(who, "mended")}
}
~ DispatchSocialEvent("Whisper", "player, {who}")
-> eavesdrop(who) ->
-> soon

=== confided_in(who) ===
~ confided++
~ DbInsert("{who}.confided")
~ DispatchSocialEvent("Whisper", "player, {who}")
-> eavesdrop(who) ->
+ ["Keep it to yourself."]
    {who}: {Phrase(who, "hush")}
    // The talkative mean it when they promise.
    {not DbAssert("{who}.traits.talkative") and who != "felix":
        ~ AddTrait(who, "sworn")
    }
+ ["I just needed someone else to know."]
    ~ trust(who, 8)
    {It weighs less. It takes you a moment to see that this is because some of it has walked off.|That makes one more of you.}
-
-> later

VAR confided = 0

// Whether a bystander catches it, and how much, is up to the room. Whoever misses the name supplies yours.
=== eavesdrop(hearer) ===
~ temp other = Find("?other", "here ?other; neq ?other {hearer}; neq ?other chris; ?other.knows.faking.source!player; not ?other.confided; not ?other.overheard; not ?other.worked_out")
{
- other == "":
    ->->
- version(other) == "somebody" and version(hearer) != "somebody":
    // It is only in their head, so they are out of everyone's earshot while they get it.
    ~ leaves(other)
    ~ Tell("player", other, "faking", "actor: player")
    ~ MoveCharacter(other, place_of("player"))
    ~ DbInsert("{other}.overheard!half")
    {name(other)} looks up, just as you are saying "my paper" and "not real", and quickly away.
- else:
    ~ DbInsert("{other}.overheard!all")
    Across the room, {name(other)} has not moved for some time.
}
-> eavesdrop(hearer)

=== overheard_all(who) ===
# ---
# choiceLabel: How much did you hear, before?
# tags: talk
# once: ?who
# @using talk_who as ?who
# @query
# ?who.overheard!all
# bystander ?who
# @end
# ===
{who}.worried: All of it. You have a carrying sort of whisper.
// This plays once for each person, so its choices are sticky. With `*` they would run out.
+ ["Please forget it."]
    {who}: {Phrase(who, "hush")}
    ~ AddTempTrait(who, "sworn", 8)
    It has the sound of a promise that will keep for about two days.
+ ["I should have told you properly."]
    ~ trust(who, 8)
    You tell it again, to {Pronoun(who, "their")} face. It is received much better as a present than it was as litter.
-
-> DONE

=== compare_notes(who, source) ===
# ---
# interrupt: true
# repeatable: false
# @query
# here ?who
# bystander ?who
# blames ?who chris
# ?who.knows.faking.source!?source
# neq ?source player
# neq ?source ?who
# not ?who.confided
# not ?who.overheard
# @end
# ===
{name(who)} takes you by the sleeve, with the face of someone who has bad news and the only copy.
{who}.worried: You ought to know, since your name's on it. {story_of(who)} I had it from {name(source)}.
Your own secret, back from its travels with a tan.
* ["I know. I'm the one who found it."]
    ~ trust(who, 5)
    {who}: Then you'd better be quick. It is not going to stop with me.
* [Act astonished]
    You put a hand to your mouth. It turns out that you are rather good at this, which is no comfort.
-
-> DONE

=== send_messenger(who) ===
# ---
# choiceLabel: Would you tell Brandt, so I don't have to?
# tags: talk
# repeatable: false
# @using talk_who as ?who
# @query
# ?who.traits.student
# neq ?who chris
# blames ?who chris
# not brandt.knows.faking
# @end
# ===
{who}.wry: So it gets said, and you weren't the one who said it.
* ["That's the idea."]
    ~ AddTrait(who, "messenger")
    ~ trust(who, -5)
    {who}: If I run into her. I can't promise it'll come out in your words.
* ["Put like that, no."]
    ~ trust(who, 5)
    {who}: It's the only way I could find to put it.
-
-> DONE

=== ask_to_stand(who) ===
# ---
# choiceLabel: If it comes to it, will you back me up?
# tags: talk
# once: ?who
# @using talk_who as ?who
# @query
# vars.ally!nobody
# bystander ?who
# neq ?who lomax
# blames ?who chris
# @end
# ===
{trusts(who, 15):
    ~ ally = who
    {name(who)} thinks about it for long enough that you know the answer is worth having.
    {who:
    - "noor": noor: I've a freezer to defrost on Wednesday. It can be defrosted outside her door. Knock if you want me.
    - "felix": felix.wry: It'll do you no good, I'm known to hate him. But I'll be in the corridor. Knock, and I'll try to look sorry.
    - "bea": bea: I was going to be listening at the door anyway, so just knock on it, and I'll sort of fall in.
    - "wilf": wilf.worried: In front of the Professor? Yes. Right. I'll wait outside, and you knock. I may be sick first, but it won't affect my evidence.
    - "dot": dot: I've been to tribunals, duck. I'll bring my knitting and sit outside. One knock, like the bell.
    - else: osei: I shall find that the corridor needs inspecting. You have only to knock.
    }
- else:
    {who}.worried: I believe you. I'm not sure I know you well enough to do it out loud.
}
-> DONE

VAR ally = "nobody"
