// A reviewer's conflict of interest. Brandt has been asked to judge the paper that sinks her own.

VAR review = "open"     // or "fair", "hatchet", "recused", "editor"

=== review_given ===
# ---
# choiceLabel: Ask Brandt if there's anything you can do
# tags: action
# repeatable: false
# @query
# here brandt
# not brandt.knows.faking
# @end
# ===
She produces a manuscript from her bag, with a coffee ring on it older than your contract.
brandt: From Groningen. The journal asked me to review it. You will draft the review and I shall sign it. It is how one learns.
The title is <i>No Effect of Odour Cues in Ninety Sleepers.</i> It is stamped CONFIDENTIAL, and dated eleven weeks ago.
~ Believe("player", "shelving")
brandt: Be thorough. I should think they need several more experiments. There is no hurry before, say, Thursday week.
* ["Isn't this a conflict of interest?"]
    brandt.wry: Everyone competent to judge it is a rival. The alternative is to be judged by the disinterested, who are uninterested.
* ["Of course."]
    ~ trust("brandt", 5)
    brandt: You will go far. I do not say in which direction.
-
-> soon

=== review_read ===
# ---
# choiceLabel: Read the Groningen paper
# tags: action
# repeatable: false
# @query
# player.location!library
# played.review_given
# @end
# ===
You go through it with a red pen, hoping. It is the best paper you have ever read. They even used cloves.
The first author is a student called Saskia Veld. In the discussion she wonders, politely, why she cannot find what Dunmore reported at a conference in March. She suggests that the fault may be hers.
One paragraph begins, "Sleep is less an absence than a change of shift." {draft_arrives: You have read that somewhere else this week.|You wish you had written it.}
The red pen has found one comma.
-> later

=== saskia_writes ===
# ---
# interrupt: true
# repeatable: false
# @query
# played.review_read
# vars.review!open
# vars.aside!false
# since 5
# daytime
# @end
# ===
~ aside = true
>>> sound phone
An email to the lab's general address, which nobody reads but you.
<i>Dear Brandt Lab, sorry to trouble you. My paper has been with a reviewer since August and my funding stops at Christmas. So I am trying your method once more, in case it is my mistake. Which brand of cloves? Saskia Veld.</i>
* [Tell her the brand]
    It is the supermarket's own. She thanks you within four minutes.
* [Write: "It isn't your mistake."]
    ~ warned_saskia = true
    You send it before you can count the rules it breaks. The reply is a single question mark, and then, an hour later, <i>thank you</i>.
-
-> DONE

VAR warned_saskia = false

=== review_write ===
# ---
# choiceLabel: Settle the Groningen review
# tags: action
# @query
# player.location!lab
# played.review_read
# vars.review!open
# @end
# ===
If it comes out first, your own paper is a curiosity and the grant is in doubt. If it doesn't, Saskia Veld spends Christmas changing her tubing.
* [Write what you think: accept it]
    ~ review = "fair"
    ~ trust("brandt", -8)
    It takes three lines, and one of them is about the comma.
* [Ask for three more experiments]
    ~ review = "hatchet"
    ~ trust("brandt", 12)
    It is horribly easy. Did they control for nutmeg? Were the sleepers sufficiently asleep? Every question is one that a careful person might ask. That should hold her for a year.
* [Tell Brandt that neither of you should be doing this]
    ~ review = "recused"
    You put it back in her tray, on the level marked TODAY, with a note.
* [Write to the editor, behind Brandt's back]
    ~ review = "editor"
    You mention the eleven weeks, and what this lab is about to submit. You read it over, take out "I'm sure it's nothing", and send it.
-
-> later

=== review_answer ===
# ---
# interrupt: true
# repeatable: false
# @query
# here brandt
# played.review_write
# not blames brandt player
# @end
# ===
{review:
- "fair":
    brandt.cross: I have your review. "Accept." I went through the paper myself, to show you what you had missed.
    brandt.sad: You missed a second comma. I have sent it in.
- "hatchet":
    brandt.happy: Nutmeg! I should not have thought of nutmeg. You have a gift.
    It is the first time that she has praised you. You had been looking forward to it.
- "recused":
    brandt.cross: I had your note. I was angry for an hour, which is how I know that something is correct.
    brandt: It has gone back to the editor. He will need a new reviewer, so she waits another three months. You see that being clean is not the same as being kind.
    ~ trust("brandt", 5)
- else:
    brandt.cross: The editor has telephoned. He has taken the Groningen paper away from me, and was sorrowful. I taught that man to use a pipette.
    brandt: You might have said it to my face. I have one.
    ~ trust("brandt", -15)
}
-> DONE

=== second_opinion(who) ===
# ---
# choiceLabel: Show [who] the Groningen paper
# tags: talk
# repeatable: false
# @using talk_who as ?who
# @query
# played.review_read
# vars.review!open
# ?who.traits.student
# neq ?who wilf
# not blames ?who player
# @end
# ===
It says CONFIDENTIAL on every page. You hold your thumb over that.
~ Tell("player", who, "shelving")
~ showed_manuscript = true
{who:
- "felix":
    felix.sad: Ninety. And nothing. Oh, you beautiful Dutch woman.
    felix.cross: August? Brandt has had this since August? She asked me in September whether I'd tried washing my hands.
    ~ trust("felix", 12)
- "chris":
    He reads the part where the author wonders whether the fault is hers. He reads it again.
    chris.sad: She came up to me after the talk. She'd brought a notebook. I told her it was all in the tubing.
    ~ guilt(2)
- "noor":
    noor: That's a nice rig. She's used my valve. She's thanked me, look, and she's never even met me.
    ~ trust("noor", 6)
- else:
    bea.worried: Should I be seeing this? I shouldn't, should I? Oh, and eleven weeks, that's wicked, that's really, I won't say a thing.
}
-> soon

VAR showed_manuscript = false

=== shelving_gets_out(source) ===
# ---
# interrupt: true
# repeatable: false
# @query
# here lomax
# played.meet_lomax
# played.review_given
# lomax.knows.shelving.source!?source
# vars.review!open
# @end
# ===
lomax.wry: A little bird tells me that there's a Dutch manuscript in this building, getting a nice long rest.
{source == "player":
    lomax: Well, it was you. But I like to say "a little bird".
- else:
    You did not tell Dr Lomax. You work it out: it must have come by way of {name(source)}.
}
lomax: It isn't misconduct, you know, being slow. That's the beauty of it. Nobody's ever been able to draft a rule against August.
lomax.sad: But there's somebody at the other end, looking at her email. There always is. I just mention it, as you've got the thing in your bag.
-> DONE
