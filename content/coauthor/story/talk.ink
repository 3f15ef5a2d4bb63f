// Conversation is Hubbub's own. A storylet in any file joins its menu by having the tag `talk`, and one with
// the tag `answer` takes the place of an answer. These two knots replace the library's greeting and goodbye.

=== talk_to(who) ===
# ---
# choiceLabel: Talk to [who]
# tags: action
# @query
# here ?who
# @end
# ===
~ talk_who = who
{version(who) == "you" or (who == "chris" and DbAssert("chris.traits.cornered") and confront):
    {who}.cross: {Phrase(who, "cold")}
- else:
    {who}: {Phrase(who, "hello")}
}
-> talk_menu

=== talk_goodbye ===
# ---
# choiceLabel: I'll let you get on.
# ===
-> talk_end

=== ask_about_chris(who) ===
# ---
# choiceLabel: What do you make of Chris?
# tags: talk
# once: ?who
# @using talk_who as ?who
# @query
# neq ?who chris
# not ?who.knows.faking
# @end
# ===
{who:
- "brandt":
    brandt: Last winter he had nothing, and I told him so. I said that I did not keep students as pets. By March he had everything.
    brandt.happy: Some people need only to be frightened.
- "noor":
    noor: He puts things back. Do you know how rare that is? When I broke my wrist he came round and did up my coat.
- "felix":
    felix.wry: Everything he touches comes out significant. I stood next to him at a urinal once and felt my luck drain sideways.
- "bea":
    bea.happy: Oh, he's the best one of us, he drove me to Hull when my nan died, and he doesn't even like driving, or Hull.
    bea.sad: If anyone said a word against him I honestly don't think I'd be able to repeat it.
- "wilf":
    wilf: He pretends he's bought too many sandwiches. Every day. I don't think he knows that I know.
- "dot":
    dot: Which one's he? I'm no good with names. Teeth? He's a lovely lad. He's not sleeping, mind. You get to know the look, on the night routes.
- "osei":
    osei: Mr Dunmore used to sing on the stairs. He stopped in the spring. I had always meant to complain, and now I find that I miss it.
- else:
    lomax: Came to my workshop in April. Sat at the front, took notes, stayed behind to stack the chairs. Started to ask me something and then asked where the chairs went.
}
-> DONE

=== ask_advice(who) ===
# ---
# choiceLabel: Suppose a friend had done something bad.
# tags: talk
# once: ?who
# @using talk_who as ?who
# @query
# neq ?who chris
# neq ?who lomax
# not ?who.knows.faking
# @end
# ===
{who:
- "brandt":
    brandt: I do not suppose. If you have a fact, bring it early. I forgive almost anything that I am the first to hear.
- "noor":
    noor: Get the paperwork. People change their story. An invoice has only got the one.
- "felix":
    felix.wry: I'd need to suppose a friend first. But don't use channels. Channels are where they put things to drown.
- "bea":
    bea.happy: Who? No, don't tell me. Do, though. No, you're right, it'd be round the building by teatime, I'd be devastated.
- "wilf":
    wilf.worried: What sort of thing? Where? Did they say it was me?
    wilf.sad: I think I'd want to be asked about it first. Before anyone else was told. If I were the friend.
- "dot":
    dot: I had a conductor on the fiddle. I said, Ray, you've till the terminus to tell them yourself. And then I drove very, very slowly.
- else:
    osei: I would be careful how many I consulted. One quiet word is a quiet word. Two is a procession, and the friend hears it coming.
}
-> DONE

=== pass_on_secret(who, news) ===
# ---
# tags: answer
# @query
# asked ?who tell ?news
# player.knows.?news.tags.secret
# neq ?news faking
# neq ?who brandt
# not player.knows.?news.actor!?who
# not ?who.knows.?news
# @end
# ===
~ Relay(who, talk_account, talk_changes)
You say it lightly, as if it had only just come back to you. {Describe(who, news)}
~ trust(who, 8)
~ tattled++
{who:
- "bea": bea.happy: {Oh, that's a beauty, where did you get it, can I have it?|Another one! You're spoiling me.}
- "dot": dot.happy: {Never! And looking like butter wouldn't melt.|Well, it's better than the telly, this place.}
- "felix": felix.wry: {I'd have given you tens against. How very cheering.|You're becoming a useful instrument.}
- "noor": noor: {I didn't order that. But I'll sign for it.|You're getting through a lot of other people's business.}
- "wilf": wilf.worried: {Oh dear. Must I do anything, or just know it?|I'm running out of people I can look at.}
- "osei": osei: {I shall put that under the counter.|The counter is getting rather full.}
- "lomax": lomax.worried: {Oh, I do wish you hadn't. I've got to have heard that, now.|That's two. I shall need a bigger cupboard.}
- else: chris.happy: {No! Oh, that's marvellous. Isn't everybody awful?|Keep them coming. I find it very soothing.}
}
{It is a warm feeling, having something that people want. You can see how it becomes a habit.|It comes more easily the second time.|}
-> DONE

VAR tattled = 0

// The price of the scene above, if the simulation carries it on from there.
=== secret_comes_home(owner, news, hearer) ===
# ---
# interrupt: true
# once: ?owner
# @query
# played.pass_on_secret
# here ?owner
# player.knows.?news.tags.secret
# neq ?news faking
# player.knows.?news.actor!?owner
# ?hearer.knows.?news.source!?source
# ?source.knows.?news.source!player
# neq ?source player
# neq ?hearer player
# @end
# ===
{name(owner)} has been waiting for you.
{owner}.cross: I have just had a very odd look from {name(hearer)}. It took me ten minutes to work out what it was about, and one to work out who it came from.
+ ["I only told one person."]
    {owner}.cross: Everybody only tells one person.
    ~ trust(owner, -15)
+ ["It was me. I'm sorry."]
    {owner}.sad: Yes. Well. It's out now.
    ~ trust(owner, -8)
-
-> DONE
