// What each person does with the news once they have it, whoever they had it from.

=== noor_knows ===
# ---
# choiceLabel: Find out what Noor is counting
# tags: action
# repeatable: false
# @query
# here noor
# blames noor chris
# @end
# ===
She has the stock book open and is going down it with a ruler.
noor: Electrode paste. I ordered for forty and we've a tub and a half over. I put it down to him being economical. I gave him a chocolate orange for it.
noor.sad: Everything in that suite that says a number, I've checked against something else that says a number. It never crossed my mind to calibrate Chris.
* ["You can't run a lab without trusting people."]
    ~ trust("noor", 8)
    noor: No. It's the one consumable I don't know how to reorder.
* ["From now on, two people sign for every sleeper."]
    ~ trust("noor", 10)
    ~ new_form = true
    noor.happy: And the sleeper. Three signatures. With a carbon.
    She has turned to a clean page and is ruling columns. It is the first colour you have seen in her face since she heard.
-
-> soon

VAR new_form = false

=== felix_knows ===
# ---
# choiceLabel: Ask Felix why he isn't gloating
# tags: action
# repeatable: false
# @query
# here felix
# blames felix chris
# @end
# ===
felix.sad: I know. I had it all planned. I was going to get a cake.
felix: The thing is, if he made it up, then my sixty-one sleepers were right. I did a large, careful experiment and got the correct answer. And I put it in a drawer, because it was boring.
felix.cross: If I'd published it last year, he couldn't have got away with this. Nobody would have believed him. I've been sitting on the antidote.
* ["Write it up now."]
    ~ trust("felix", 12)
    ~ felix_writes = true
    felix.wry: "Nothing Happens: A Two-Year Study."
    But he has taken the cap off a pen, and he is still writing when you leave.
* ["No journal would have taken it."]
    ~ trust("felix", 5)
    felix: No. That's a great comfort. It's nobody's fault, it's just how we've all arranged things, on purpose.
-
-> soon

VAR felix_writes = false

=== bea_knows ===
# ---
# choiceLabel: Ask Bea why she's gone quiet
# tags: action
# repeatable: false
# @query
# here bea
# blames bea chris
# since 3
# @end
# ===
She has been stirring the same drink for ten minutes.
bea.sad: It's no fun, this one. They're usually fun. You hand them over and people light up. This one, I hand it over and I've still got it.
bea: And I knew something, that's what's horrible, I saw his car at Larchfield in February, three nights running, when he was meant to be here, and I thought, ooh, girlfriend. And I was so pleased with myself for not telling anyone.
bea.sad: The one time. The one time I keep my mouth shut.
* ["You couldn't have known."]
    ~ trust("bea", 8)
    bea: I could have asked him if he was all right. I know everything about everyone and I never ask them that.
* ["Who have you told?"]
    ~ temp told = Count("?who.knows.faking.source!bea; neq ?who bea; neq ?who player")
    {told:
    - 0: bea.worried: Nobody it's stuck to. I must be coming down with something.
    - 1: bea.worried: I've told it a bit. But it's only really stuck to {name(Find("?who", "?who.knows.faking.source!bea; neq ?who bea; neq ?who player"))}, and that's practically nobody.
    - else: bea.worried: Only {in_words(told)} people. And I made them all promise.
    }
-
-> soon

=== wilf_knows ===
# ---
# choiceLabel: Ask Wilf why he isn't eating his sandwich
# tags: action
# repeatable: false
# @query
# here wilf
# blames wilf chris
# @end
# ===
It is egg and cress, and he is looking at it as if it might be evidence.
wilf.sad: Chris gave it to me. He said he'd bought too many. And I don't know what to do, because he's a fraud, and it's a real sandwich.
wilf: I'd been copying him, you see. Not in the bad way. How he stands. I thought, if I could be like that in five years, it would all have been worth it.
* ["Eat it. He can be both."]
    ~ trust("wilf", 8)
    wilf: Can he? That's going to make people much harder to keep track of.
    He eats it, crusts first.
* ["Find someone else to stand like."]
    ~ trust("wilf", 5)
    He thinks. Then he hunches a little and clenches his jaw, and looks anxiously at the door. It takes you a moment to recognise yourself.
-
-> soon

=== osei_knows ===
# ---
# choiceLabel: Ask Mr Osei what he would do
# tags: action
# repeatable: false
# @query
# here osei
# blames osei chris
# @end
# ===
osei: In Kumasi I was a clerk of the court. I took down a great many confessions, and I noticed that they were of two kinds.
osei: There is the man who has been caught, and the man who has been waiting for someone to ask. They use the same words. But the second one asks afterwards if he may have something to eat.
osei.sad: Mr Dunmore passes this window four times a day, and he has not looked at the book since February. He looks at the fire extinguisher. Nobody is so interested in a fire extinguisher.
* ["Which kind is he?"]
    {DbAssert("chris.traits.cornered"):
        osei: He was the second kind. But he has been chased, and it turns them. You would have to show him a good deal of harm to turn him back.
    - else:
        osei: The second, I think. But he believes that he has hurt nobody. Show him somebody.
    }
* ["And if he never asks for something to eat?"]
    osei: Then it must be done without him, and you will not be thanked. I was never thanked. I was, however, able to sleep.
-
~ trust("osei", 8)
-> soon

=== dot_knows ===
# ---
# choiceLabel: Ask Dot what she's been telling people
# tags: action
# repeatable: false
# @query
# here dot
# played.meet_dot
# dot.knows.faking.type!Fabricate
# not blames dot player
# @end
# ===
dot: Only that one of you's been making people up. I leave the name off. I can't keep hold of names, you've all got the same lanyard.
dot.cross: I'll tell you what gets me. I lay there all night with porridge in my hair, being no trouble, because they said it might help people with strokes get their words back. It was on the leaflet.
dot.sad: Len had a stroke, at the end. I thought, well, that's something I can do lying down.
* ["It might still help. Finding out that it doesn't is helping."]
    ~ trust("dot", 8)
    dot: Like knowing the bus isn't coming. You can start walking. Yes, all right. But somebody's got to go and tell them at the stop.
* ["I'm sorry. You deserved better."]
    ~ trust("dot", 8)
    dot: I did. I'll have a half of mild, when you're passing.
-
-> soon

=== both_versions(one, other) ===
# ---
# interrupt: true
# repeatable: false
# @query
# vars.aside!false
# here ?one
# bystander ?one
# ?one.knows.faking.type!Muddle
# here ?other
# bystander ?other
# ?other.knows.faking.type!Fabricate
# @end
# ===
~ aside = true
{name(one)} and {name(other)} are having an argument in undertones, like people at the back of a funeral.
{one}: {Describe(one, "faking")} That's all it is.
{other}.cross: That is not what I heard. {story_of(other)}
They notice you at the same moment, and both begin to talk about parking.
-> DONE

=== second_thoughts(who) ===
# ---
# interrupt: true
# repeatable: false
# @query
# vars.aside!false
# since 8
# here ?who
# ?who.traits.sworn
# blames ?who chris
# not brandt.knows.faking
# @end
# ===
~ aside = true
{who}.worried: I said I'd keep it to myself, and I have. But I thought that was while you did something. It's nearly Wednesday, and I've started taking the other stairs so as not to meet her.
* ["A little longer. Please."]
    ~ trust(who, -6)
    It had not occurred to you that a secret is a thing that you ask someone to carry, and that you had never said how far.
* ["You're released. Say what you like."]
    ~ RemoveTrait(who, "sworn")
    ~ trust(who, 8)
    {name(who)} breathes out, for what looks like the first time in days.
-
-> DONE

=== mistaken_identity(who, blamed) ===
# ---
# interrupt: true
# repeatable: false
# @query
# vars.aside!false
# here ?who
# bystander ?who
# blames ?who someone
# ?blamed.traits.student
# not here ?blamed
# neq ?blamed ?who
# neq ?blamed chris
# neq ?who lomax
# @end
# ===
~ aside = true
{who}.wry: I've been thinking about who it could be. The twelve. And I keep coming back to {name(blamed)}.
You ask why.
{who}: Very quiet lately. Or very talkative. Different, anyhow.
* ["It's not {name(blamed)}. I can promise you that."]
    ~ trust(blamed, 5)
    {who}: Can you? How interesting that you can.
* [Let it ride]
    ~ let_ride = blamed
    ~ Believe(who, "faking", "actor: {blamed}")
    It takes the heat off both of you. All you have to do is go on holding your cup.
-
-> DONE

VAR let_ride = "nobody"

=== asked_outright(who) ===
# ---
# interrupt: true
# repeatable: false
# @query
# vars.aside!false
# here ?who
# bystander ?who
# not ?who.knows.faking
# ?who.knows.?huddle.type!Whisper
# ?who.knows.?huddle.actor!player
# date.tick!?now
# not ?who.knows.?huddle.tick!?now
# @end
# ===
~ aside = true
{who}: You've been having very serious conversations in corners. It's been remarked on. Is somebody ill?
* ["It's about a surprise party."]
    {who}.happy: Oh, good. Who for?
    You say Chris. You say that he has no idea. It is frightening how little you have had to make up.
* ["I can't say yet. I'm sorry."]
    ~ trust(who, 5)
    {name(who)} nods, and leaves it there. You are so grateful that you nearly tell {Pronoun(who, "them")} everything.
-
-> DONE
