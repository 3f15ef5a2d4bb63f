// The professor. Four of these are interrupts that wait on what she believes,
// so which one you get, and when, is up to the building.

VAR first_word = "nobody"   // whose version first made her send for you
VAR candid = false      // asked whether you knew, you said yes

=== tell_brandt ===
# ---
# cooldown: 5
# choiceLabel: Tell Brandt about the twelve sleepers
# tags: action
# @query
# here brandt
# vars.reported!false
# not blames brandt chris
# not blames brandt player
# since 2
# @end
# ===
{Count("here ?who") > 1:
    She sees your face, and marches you off to somewhere with a door.
    ~ SetPlayerLocation("suite")
    ~ MoveCharacter("brandt", "suite")
}
brandt: {You have the look of someone about to cost me a day. I should warn you that I have no unofficial ear. Whatever you say, I shall have heard.|Again? The same warning applies.}
+ ["It can wait."]
    brandt: {Then it was not worth the look.|It seems to be good at that.}
    -> DONE
+ [Take a breath]
-
+ ["Chris fabricated the February data."]
    ~ convince("player", "brandt")
    ~ report()
    >>> sound sting
    You show her the sneeze. She watches it twice, then takes off her glasses and cleans them, although they are clean.
    brandt.sad: I gave a keynote on those twelve people.
    brandt.cross: Two things. First, you were right to come, and I shall not enjoy the sight of you for some time. Second, these are copies, in a folder that you made. He will notice that.
    brandt: I shall hear you both {on_the_day()}. Bring me something that is not your opinion.
    -> later
+ {version("brandt") == "nothing"} ["Some of the files seem to have got mixed up."]
    ~ Tell("player", "brandt", "faking", "type: Muddle")
    ~ softened = true
    brandt.cross: Mixed up.
    She looks at you for some time. You have offered her a door, and you watch her decide not to ask what is behind the other one.
    brandt: Then we shall see {on_the_day()} what can be unmixed.
    -> later
+ {version("brandt") != "nothing"} ["No. It's what you've heard already."]
    brandt: Then I need not hear it twice.
    -> DONE

VAR softened = false

=== brandt_hears_chris(source) ===
# ---
# interrupt: true
# repeatable: false
# @query
# vars.reported!false
# blames brandt chris
# brandt.knows.faking.source!?source
# daytime
# before 10
# since 2
# @end
# ===
-> summons ->
{source == "player":
    brandt.cross: I have ears, Avery. I was in the room. I learn that my laboratory is a fraud by overhearing you tell somebody else.
- else:
    brandt.cross: I am told that Chris invented twelve people. I am told this by {name(source)}, in passing, as one mentions rain.
}
brandt: How long have you known?
* ["Since the first Monday."]
    ~ candid = true
    ~ trust("brandt", -5)
    {vouched: brandt.cross: The Monday on which they were "all in order".}
    brandt: So. You found time to tell others. If you wish to be a witness on Wednesday, and not an exhibit, bring me proof. A good deal of it.
* ["This is the first I've heard of it."]
    ~ trust("brandt", -15)
    brandt.wry: Is it. I shall ask around, then. It seems to be how things are done.
-
-> DONE

=== brandt_hears_you(source) ===
# ---
# interrupt: true
# repeatable: false
# @query
# blames brandt player
# brandt.knows.faking.source!?source
# daytime
# before 10
# since 2
# @end
# ===
-> summons ->
>>> sound sting
{
- softened and not reported:
    brandt.cross: A muddle, we called it. I now hear whose. You lost twelve recordings, filled the gap with copies, and let me think that it was weather.
- reported:
    brandt.cross: I have now heard another account of those copies. In this one you lost the originals, and accused your friend before he could accuse you.
- else:
    brandt.cross: Twelve recordings in your folder are copies. I understand that you lost the originals, and hoped that I would not notice.
}
* ["It was Chris. Those people never existed."]
    brandt: {reported:So you said. It has not become truer by waiting.|That is a very large thing to say second.}
* ["Who told you that?"]
    {source == "player":
        brandt: You did, at the top of your voice, in a public place.
    - else:
        brandt: {name(source)}. It hardly matters.
        {source == "chris":
            ~ traced = true
        }
    }
-
brandt: You have until Wednesday afternoon. If it was not you, show me. I am persuaded by paper, and by very little else.
-> DONE

=== brandt_hears_muddle(source) ===
# ---
# interrupt: true
# repeatable: false
# @query
# vars.softened!false
# brandt.knows.faking.type!Muddle
# brandt.knows.faking.source!?source
# neq ?source player
# daytime
# before 10
# since 2
# @end
# ===
-> summons ->
brandt: {name(source)} tells me that there has been some muddle with the files. An accident. Nobody's fault.
So that is what it has worn down to, on its way here.
brandt: I should like it to be a muddle, Avery. A muddle I can mend by Wednesday. Is it one?
* ["Yes. A muddle."]
    ~ softened = true
    ~ trust("brandt", 5)
    brandt.happy: Good.
    She does not ask to see it. She has asked to see everything else that you have ever done.
* ["No. Chris made them up."]
    ~ convince("player", "brandt")
    ~ report()
    brandt.sad: No. I did not think that it was.
    brandt: Wednesday, both of you. Bring evidence. I have been given enough adjectives.
-
-> DONE

=== brandt_hears_somebody(source) ===
# ---
# interrupt: true
# repeatable: false
# @query
# brandt.knows.faking.type!Fabricate
# not blames brandt chris
# not blames brandt player
# brandt.knows.faking.source!?source
# daytime
# before 10
# since 2
# @end
# ===
-> summons ->
brandt.cross: Here is what has reached me. {Describe("brandt", "faking")} I am seeing everyone in turn. Wilf has already confessed to a biscuit.
brandt: Is there anything that you would like to be the first to say?
* ["It was Chris."]
    ~ convince("player", "brandt")
    ~ report()
    brandt.sad: I had put him last on the list. I was hoping to be tired by then.
    brandt: Wednesday. Bring what you have.
* ["No."]
    brandt: Then on Wednesday I shall have to suspect you all equally. It is very bad science.
-
-> DONE

// A tunnel: the four scenes above all begin this way.
=== summons ===
{first_word == "nobody":
    ~ first_word = belief("brandt", "faking", "source")
}
>>> sound phone
{An email from Brandt. It is all in the subject line, and the subject line is "Now".|Another email from Brandt. This one has no subject either.}
~ SetPlayerLocation("office")
~ MoveCharacter("brandt", "office")
->->

=== show_brandt_proof ===
# ---
# choiceLabel: Lay your proof in front of Brandt
# tags: action
# @query
# here brandt
# blames brandt player
# proven 2
# @end
# ===
You set it out in a row and say nothing. She reads the way other people defuse things.
~ convince("player", "brandt")
~ report()
brandt.sad: February. You were not here. Nobody was here.
brandt: I have done you an injustice, and I did it quickly, because it was the cheaper of the two. We shall go through this again {on_the_day()}, with him in the room.
-> soon

=== the_grant ===
# ---
# choiceLabel: Ask Brandt about the grant
# tags: action
# repeatable: false
# @query
# here brandt
# not brandt.knows.faking
# @end
# ===
She writes six figures on the back of your hand-out, and draws a line under them.
brandt: Noor's salary. Felix, until Easter. Your three years. Bea's last one. The renewal goes in next month, and the panel will read one page, and the page is cloves.
* ["And if the paper were delayed?"]
    brandt: Then I have tenure, and shall sit in this building by myself.
* ["That's a lot to put on one student."]
    ~ trust("brandt", 5)
    brandt.wry: It was put on me, at his age. I did not sleep for two years. It is how I chose the subject.
    brandt.sad: One assumes that they would say, if it were too much.
-
-> soon

=== brandt_smokes ===
# ---
# choiceLabel: Join Brandt at the parapet
# tags: action
# repeatable: false
# @query
# here brandt
# player.location!roof
# @end
# ===
She is holding a cigarette, unlit, as if marking a place with it.
brandt: I gave up in 1998. I come here to continue giving up.
brandt: My first paper was wrong, you know. Honestly wrong: a loose wire. It has nine hundred citations. The correction has four, and three are me.
* ["Was it worth correcting?"]
    brandt.happy: The fourth was a girl in Chile who had been about to spend her doctorate on it. She sent me a hat.
* ["So it makes no difference."]
    brandt.cross: I did not say that. I gave you some numbers, and you rushed to a conclusion. Do it again and I shall make you a reviewer.
-
~ trust("brandt", 8)
-> soon

=== function on_the_day() ===
{today() == 10:this afternoon|on Wednesday}
