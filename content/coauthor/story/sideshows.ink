// Other people's lives. The events and patterns are in world/life.yaml; these scenes only
// dramatise what the simulation has already done, so their casts differ from play to play.
// `vars.aside` keeps them to one in any quarter of a day.

=== see_snipe(actor, target) ===
# ---
# interrupt: true
# once: ?actor
# cooldown: 25
# @query
# vars.aside!false
# just_saw ?event Snipe ?actor
# player.knows.?event.target!?target
# here ?target
# ?target.traits.student
# @end
# ===
~ aside = true
{name(actor)} has been listening to {name(target)} for some time, and now puts down a cup.
{actor}.cross: {Phrase(actor, "jab")}
+ [Stick up for {name(target)}]
    ~ trust(target, 6)
    ~ trust(actor, -4)
    You say that that's a bit much. It isn't Cicero, but {name(target)} looks round to see who said it.
+ [Laugh]
    ~ trust(actor, 6)
    ~ trust(target, -4)
    It gets out through your nose. Both of them make a note of it.
+ [Take an interest in the ceiling]
-
-> DONE

=== see_apology(actor, target) ===
# ---
# interrupt: true
# repeatable: false
# @query
# vars.aside!false
# just_saw ?event Apologise ?actor
# player.knows.?event.target!?target
# here ?target
# @end
# ===
~ aside = true
{name(actor)} has been circling {name(target)} like someone looking for a parking space.
{actor}.sad: {Phrase(actor, "sorry")}
{name(target)} says that it doesn't matter, in the voice that means it did and now doesn't. The whole thing takes nine seconds. Nobody is struck by lightning.
{Count("here chris") > 0 and actor != "chris":
    Chris has watched it as if it were a card trick.
    ~ guilt(1)
}
-> DONE

=== see_linger(actor, target) ===
# ---
# interrupt: true
# repeatable: false
# @query
# vars.aside!false
# just_saw ?event Linger ?actor
# player.knows.?event.target!?target
# here ?target
# @end
# ===
~ aside = true
{name(actor)} has come over to return a pen to {name(target)}. The pen has been returned. {name(actor)} is still there, and has begun on what a good pen it is.
You are fairly sure that it is your pen.
-> DONE

=== see_treat(actor, target) ===
# ---
# interrupt: true
# repeatable: false
# @query
# vars.aside!false
# just_saw ?event Treat ?actor
# player.knows.?event.target!?target
# here ?target
# @end
# ===
~ aside = true
There is a cake in the atrium that costs five pounds a slice and is mostly looked at. {name(actor)} has just bought some, and set it down in front of {name(target)} without a word.
{target}.happy: {Phrase(target, "thanks")}
It keeps taking you by surprise, that other people are having an ordinary week.
-> DONE

=== see_boast(actor) ===
# ---
# interrupt: true
# repeatable: false
# @query
# vars.aside!false
# just_saw ?event Boast ?actor
# @end
# ===
~ aside = true
{name(actor)} is murmuring to a window, one hand on {Pronoun(actor, "their")} heart. You catch "Your Majesty", and "above all, my colleagues".
Your eyes meet in the glass. The hand turns into a search for something in a breast pocket.
-> DONE

=== see_doze(actor) ===
# ---
# interrupt: true
# repeatable: false
# @query
# vars.aside!false
# just_saw ?event Doze ?actor
# @end
# ===
~ aside = true
{name(actor)} is asleep, bolt upright, with a full mug tilting at about a degree a minute.
* [Take the mug]
    ~ trust(actor, 6)
    You ease it out and put a stapler in its place. The fingers close contentedly.
* [Observe, in the interests of science]
    It goes at thirty-one degrees.
    {actor}.worried: I was listening!
-
-> DONE

=== see_despair(actor) ===
# ---
# interrupt: true
# repeatable: false
# @query
# vars.aside!false
# just_saw ?event Despair ?actor
# @end
# ===
~ aside = true
{name(actor)} turns a screen away from you, too late. It says BE A PLUMBER IN EIGHTEEN MONTHS.
{actor}.sad: You go to a house. Water is coming out of something. You leave, and it isn't. And everyone agrees about that.
* ["You'd be missed."]
    ~ trust(actor, 6)
    The tab is closed, though you see it being bookmarked first.
* ["Send me the link."]
    ~ trust(actor, 4)
    You look at the vans together for a while.
-
-> DONE

=== see_pilfer(actor) ===
# ---
# interrupt: true
# repeatable: false
# @query
# vars.aside!false
# played.lab_meeting
# not here noor
# just_saw ?event Pilfer ?actor
# @end
# ===
~ aside = true
{name(actor)} is at the fridge, topping up Noor's milk from the tap, to the exact level of her pencil line.
{actor}.worried: This isn't what it looks like. It's only about a third of what it looks like.
-> DONE

=== milk_inquest(thief) ===
# ---
# choiceLabel: Ask Noor why she is weighing the milk
# tags: action
# repeatable: false
# @query
# here noor
# player.knows.?event.type!Pilfer
# player.knows.?event.actor!?thief
# ?thief.traits.student
# neq ?thief noor
# not blames noor player
# @end
# ===
noor.cross: Because it's got thinner. Somebody is having it and making up the difference. I could forgive the having.
noor: You know who, don't you? You've got a terrible face for knowing things.
* ["{name(thief)}."]
    ~ trust("noor", 10)
    ~ trust(thief, -6)
    So that is what it is like. One word, and then it is somebody else's turn to feel ill. You had wanted to try it on something small.
* ["I'd rather give them the chance to come forward."]
    noor.wry: And how's that going, as a policy?
* [Buy her a pint of milk]
    ~ trust("noor", 6)
    noor: That's kind. It's not the same as finding out, but it's kind.
-
-> DONE

// These read the player's own microstories: you can only meddle in what you have pieced together.

=== feud_mediate(one, other) ===
# ---
# choiceLabel: Make peace between [one] and [other]
# tags: action
# repeatable: false
# @query
# player.stories.?story.pattern!feud
# player.stories.?story.a!?one
# player.stories.?story.b!?other
# here ?one
# characters.?other
# @end
# ===
{one}.cross: I've nothing to say to {name(other)}. You can tell {Pronoun(other, "them")} that. Tell it exactly.
You spend the next few hours going up and down stairs.
* [Carry the messages word for word]
    ~ trust(one, 5)
    ~ trust(other, 5)
    By the sixth trip they are both so embarrassed to hear it read out that they settle, to get rid of you.
* [Improve them on the way]
    ~ trust(one, 10)
    ~ trust(other, 10)
    "Insufferable" arrives as "misses you". They are friends again by the last trip, on entirely false data. It will probably hold.
-
~ DispatchSocialEvent("Apologise", "{one}, {other}")
-> later

=== feud_recruit(one, other) ===
# ---
# interrupt: true
# repeatable: false
# @query
# vars.aside!false
# arcs.?arc.pattern!feud
# arcs.?arc.state!complete
# arcs.?arc.a!?one
# arcs.?arc.b!?other
# here ?one
# not here ?other
# not played.feud_mediate
# not blames ?one player
# @end
# ===
~ aside = true
{one}.cross: You'll have heard what {name(other)} said to me. I'm not asking anyone to take sides. I'm just finding out which side they're on.
* ["Yours, obviously."]
    ~ trust(one, 8)
    ~ trust(other, -8)
    You are thanked warmly. {Count("player.knows.?row.type!Snipe; player.knows.?row.actor!{other}; player.knows.?row.target!{one}"):You had thought at the time that it was rather well put.|You still have no idea what was said.}
* ["What did you say first?"]
    {one}.wry: That's hardly relevant, and it was much funnier.
-
-> DONE

=== feud_reply_all(one, other) ===
# ---
# interrupt: true
# repeatable: false
# @query
# vars.aside!false
# daytime
# since 4
# arcs.?arc.pattern!feud
# arcs.?arc.state!complete
# arcs.?arc.a!?one
# arcs.?arc.b!?other
# not here ?one
# not here ?other
# not played.feud_mediate
# @end
# ===
~ aside = true
>>> sound phone
Your phone shudders nine times. Whatever is going on between {name(one)} and {name(other)} has reached the departmental mailing list.
It has got as far as "with the greatest respect". An emeritus professor has replied to all, asking to be removed. Sir Hugh has replied, <i>Splendid.</i>
-> DONE

=== courtship_note(one, other) ===
# ---
# choiceLabel: Ask [one] about [other]
# tags: action
# repeatable: false
# @query
# arcs.?arc.pattern!courtship
# arcs.?arc.state!complete
# arcs.?arc.a!?one
# arcs.?arc.b!?other
# here ?one
# not here ?other
# not blames ?one player
# @end
# ===
{one:
- "noor":
    noor.worried: There's nothing to ask. He returns things clean. It's a long time since anyone returned things clean.
- "felix":
    felix.worried: I have eleven observations of her smiling at me, and no control condition. She might be like that with the freezer.
- "dot":
    dot.worried: At my age? Give over. He's got lovely handwriting, that's all. I've been signing in twice.
- else:
    osei.worried: Mrs Pargeter is a visitor to the building. It is natural that I should know when she is due. And what she thinks about things.
}
* ["It's mutual. The whole building can see it."]
    ~ matched = one
    ~ trust(one, 12)
    {name(one)} says that the whole building should get on with its work, and goes off, the wrong way, and comes back, and goes off the right way.
    ~ leaves(one)
* ["I'd gather more data."]
    ~ trust(one, 4)
    It is what {Pronoun(one, "they")} hoped you would say. It could be years, now.
-
-> soon

VAR matched = "nobody"

=== courtship_blooms(one, other) ===
# ---
# interrupt: true
# repeatable: false
# @query
# vars.aside!false
# vars.matched!?one
# ?one.relationships.?other.traits.smitten
# here ?one
# here ?other
# @end
# ===
~ aside = true
~ trust(other, 10)
{name(one)} and {name(other)} are standing a perfectly normal distance apart. They have obviously measured it.
{other}.happy: I gather I have you to thank for something. I don't propose to say what.
So not everything that gets about does harm.
-> DONE

=== truce_lesson(one, other) ===
# ---
# choiceLabel: How did you make it up with [other]?
# tags: talk
# repeatable: false
# @using talk_who as ?one
# @query
# arcs.?arc.pattern!truce
# arcs.?arc.state!complete
# arcs.?arc.a!?one
# arcs.?arc.b!?other
# @end
# ===
{one}: I went and stood in front of {name(other)} until it was more embarrassing not to say it.
{one == "chris":
    chris.sad: Yes, all right. I can see where you're going with this. That was one remark, Avery. It didn't have a supplementary appendix.
    ~ guilt(1)
- else:
    {one}: The walk there is the bad part. If you know anyone who's got one coming, offer to do the walk with them.
}
-> DONE
