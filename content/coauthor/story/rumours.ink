// Two rumours about you. Neither has a script: who believes them, and who told whom,
// is read from what the simulation did.

// Thornby

=== thornby_chill(who) ===
# ---
# interrupt: true
# repeatable: false
# @query
# vars.aside!false
# played.lab_meeting
# since 2
# here ?who
# ?who.traits.student
# ?who.knows.thornby.type!Denounce
# played.meet_dot
# not played.thornby_origin
# not thornby_cited ?anyone
# @end
# ===
~ aside = true
{name(who)} is halfway through a remark about Brandt, sees you, and changes it into a cough.
{who}.worried: That wasn't a complaint. In case you're keeping notes. I know what happened at Thornby.
~ Recount(who, "thornby")
Nothing happened at Thornby. It is famous for it.
-> DONE

=== thornby_origin(who) ===
# ---
# choiceLabel: The Thornby story starts with you, doesn't it?
# tags: talk
# repeatable: false
# @using talk_who as ?who
# @query
# thornby_cited ?who
# ?who.knows.thornby.type!Denounce
# ?who.knows.thornby.source!?who
# @end
# ===
{who}.worried: I only said what I heard! Brandt was on the phone, and I was outside doing my shoelace, for a while, and she said, "Avery is the one who finished off poor Maddox."
* ["His experiments. I finished off his experiments."]
* [Show her the photograph of the retirement cake]
    It is in the shape of a beehive. You are holding the knife, but only socially.
-
// Believe replaces the false version, and gives back the trust that it cost you.
~ Believe(who, "thornby")
{who}.sad: {Phrase(who, "mended")}
{who}: I'll untell people. It's slower that way round, though, they don't lean in. You might have to do some yourself.
-> DONE

=== thornby_mend(who) ===
# ---
# choiceLabel: Put [who] right about Thornby
# tags: talk
# @using talk_who as ?who
# @query
# played.thornby_origin
# ?who.knows.thornby.type!Denounce
# @end
# ===
{You explain about the phone call, the shoelace and the cake.|The phone call, the shoelace, the cake. You have it down to forty seconds.|You get out the cake.}
~ Believe(who, "thornby")
{who}.happy: {Phrase(who, "mended")}
-> DONE

=== thornby_lean(who) ===
# ---
# choiceLabel: Let [who] go on being afraid of you
# tags: talk
# repeatable: false
# @using talk_who as ?who
# @query
# bystander ?who
# ?who.knows.faking
# ?who.knows.thornby.type!Denounce
# not ?who.traits.sworn
# @end
# ===
You remark that there was a lot of loose talk at Thornby, too. Before the end.
{name(who)} goes perfectly still.
{who}.worried: I shan't say another word about the sleepers. To anyone.
~ AddTrait(who, "sworn")
~ trust(who, -10)
It worked. You had hoped that it would feel worse.
-> DONE

// The other one

=== accused(who) ===
# ---
# interrupt: true
# repeatable: false
# @query
# here ?who
# bystander ?who
# blames ?who player
# not ?who.overheard!half
# @end
# ===
~ aside = true
>>> sound sting
{name(who)} sees you, and moves {Pronoun(who, "their")} things a little closer.
{who}.cross: I don't know how you can walk about. {Describe(who, "faking")} You lost the real files and filled the hole with copies.
* ["I wasn't even here in February!"]
    {who}: You were here in October. It's your name on the folder.
* [Say nothing, because no air will come]
    It looks exactly like guilt. You can feel it looking like it.
-
-> DONE

=== trace_blame(who, source) ===
# ---
# choiceLabel: Who told you it was me?
# tags: talk
# once: ?who
# @using talk_who as ?who
# @query
# bystander ?who
# blames ?who player
# ?who.knows.faking.source!?source
# @end
# ===
~ Ask(who, "faking")
{source:
- "player":
    {who}.cross: You did. I was six feet away. "My paper," you said, and "not real".
    You say that there were other words in between. It is what anyone would say.
- "chris":
    ~ traced = true
    {who}.cross: Chris did. He didn't want to. He was nearly in tears. He asked me not to be hard on you.
    That last touch is so like him that you have to sit down.
- else:
    {who}.cross: {name(source)}. Who was very sure.
    One link up the chain, then. You wonder how long it is, and whether you already know who has the other end.
}
-> DONE

VAR traced = false

=== clear_name(who) ===
# ---
# choiceLabel: It wasn't me.
# tags: talk
# cooldown: 2
# @using talk_who as ?who
# @query
# bystander ?who
# blames ?who player
# @end
# ===
{
- proof > 0:
    You lay out what you have. Nobody lost any files. There were none to lose: the beds were empty all February, when you were two hundred miles away.
    ~ convince("player", who)
    {who}.sad: {Phrase(who, "mended")}
    -> DONE
- else:
    {You tell it from the beginning, with nothing to show but your face.|You try again, in a more innocent voice.}
    ~ Tell("player", who, "faking")
}
{version(who) == "chris":
    {who}.sad: {Phrase(who, "mended")}
- else:
    {who}.cross: That's what you'd say either way. Bring me something with a date on it.
}
-> soon

=== defended(friend, doubter) ===
# ---
# interrupt: true
# repeatable: false
# @query
# played.accused
# here ?friend
# bystander ?friend
# blames ?friend chris
# here ?doubter
# blames ?doubter player
# bystander ?doubter
# @end
# ===
{name(doubter)} says something about people who can't be left alone with a folder. You are getting ready not to have heard, when {name(friend)} turns round.
{friend}.cross: Avery found it. Avery didn't do it. If you're going to pass things on, pass them on the right way up.
~ Tell(friend, doubter, "faking")
{version(doubter) == "chris":
    {doubter}.sad: {Phrase(doubter, "mended")}
- else:
    {name(doubter)} is not persuaded. But somebody said it, out loud, and you live on that for the rest of the day.
}
-> DONE
