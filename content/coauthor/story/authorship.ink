// Who counts as an author. Noor built the apparatus and ran the nights; Sir Hugh owns the corridor.
// The catch: winning her a place puts her name on a paper that you know to be false.

VAR credit = "open"     // or "won", "traded", "spared", "dropped"

=== noor_hours ===
# ---
# choiceLabel: Help Noor wash the electrodes
# tags: action
# repeatable: false
# @query
# here noor
# player.location!suite
# not blames noor player
# @end
# ===
The electrodes are done one at a time, with a child's toothbrush.
noor: Twenty-eight nights. Three hundred and eight hours. I built the Nose. I worked out that you have to wait for the slow waves before you puff, which is the actual idea.
noor.cross: I'm in the thanks. After the funder and before the software.
* ["Why aren't you an author?"]
    noor: Technicians aren't. It's like asking why the oven isn't a chef.
* ["I only sorted the files, and I'm second."]
    ~ trust("noor", 5)
    noor.wry: Yes. I wasn't going to bring it up. I was going to let you find it, like a bad smell.
-
~ trust("noor", 8)
noor: There's a senior post going at the hospital. They want one publication. One. I've been nine years on the other side of the wall from forty of them.
-> soon

=== sir_hugh ===
# ---
# interrupt: true
# repeatable: false
# @query
# since 4
# daytime
# played.noor_hours
# vars.aside!false
# @end
# ===
~ aside = true
>>> sound phone
Sir Hugh Mallory, head of department and third author, has sent his comments on the draft. You read them in full.
<i>Splendid. Is it cloves throughout? H.</i>
<i>Sent from my boat.</i>
-> DONE

=== credit_case ===
# ---
# choiceLabel: Ask Brandt to make Noor an author
# tags: action
# @query
# here brandt
# played.noor_hours
# vars.credit!open
# not brandt.knows.faking
# @end
# ===
brandt: The journal allows four. Chris did it. I paid for it. Sir Hugh decides whether we keep our rooms. That leaves one place, and you are standing in it.
* ["Sir Hugh hasn't read it. He'll be ticking a box that says he has."]
    {trusts("brandt", 10):
        ~ credit = "won"
        brandt.wry: He will, won't he. I could point out to him what the box says. He has a horror of being answerable.
        brandt: Very well. It will cost me the good seminar room. You will think of that whenever we meet in the basement.
    - else:
        ~ trust("brandt", -5)
        brandt.cross: When you have been here long enough to be listened to, you may say that again.
    }
* ["Then put her second, and move me to the thanks."]
    ~ credit = "traded"
    ~ trust("brandt", 5)
    brandt: That is either very fine or very odd. People do not generally climb out of a lifeboat.
    brandt.wry: I shall add her, and argue with the journal about five. You do not get off so easily.
    You feel yourself blush. You had thought of it as generous right up until you heard how convenient it was.
+ ["I see. Never mind."]
    ~ credit = "dropped"
    brandt: I never do.
-
-> soon

=== noor_is_told ===
# ---
# choiceLabel: Tell Noor she's on the paper
# tags: action
# repeatable: false
# @query
# here noor
# noor_listed
# not blames noor player
# @end
# ===
{version("noor") == "chris":
    noor.cross: On it. On that. You know what's in it and you've got me a seat.
    noor.sad: Nine years I've wanted to see my name in that font. Take it off, Avery. If there's ever a true one, ask me again.
    ~ credit = "spared"
    ~ trust("noor", 5)
    -> soon
}
She takes off her gloves, finger by finger, and asks to see it written down.
noor.happy: Haddad, N. Look at that. That's the hospital job, that is. I'm going to ring my dad.
* [Let her ring him]
    ~ trust("noor", 15)
    You can hear him from where you stand. He is telling someone else in the room.
* ["Wait. There's something you should know before you tick the box."]
    ~ convince("player", "noor")
    ~ credit = "spared"
    ~ trust("noor", 10)
    You tell her. She puts the gloves back on.
    noor.sad: That was about forty seconds, that I had it. Thank you for not making it a year.
-
-> soon

=== noor_application ===
# ---
# choiceLabel: Read Noor's job application
# tags: action
# repeatable: false
# @query
# here noor
# played.noor_hours
# since 5
# not blames noor player
# @end
# ===
Under <i>Achievements</i> she has put "Maintained equipment".
* [Make her write down what she really did]
    ~ noor_shows_off = true
    It takes two hours, like getting a splinter out. Designed. Invented. Trained eleven doctoral students, nine of whom now outrank her.
    noor.worried: It looks like showing off.
    You ask which part is untrue. She goes through it twice with a ruler, and cannot find one.
    ~ trust("noor", 10)
* ["Just say you were an author. They won't check."]
    ~ trust("noor", -10)
    noor.cross: I'd know. I'd be walking round that hospital with it in my shoe.
-
-> later

VAR noor_shows_off = false

=== author_order(who) ===
# ---
# choiceLabel: How does anyone get to be an author?
# tags: talk
# once: ?who
# @using talk_who as ?who
# @query
# played.draft_arrives
# ?who.traits.student
# neq ?who noor
# not ?who.knows.faking.source!player
# not blames ?who player
# @end
# ===
{who:
- "felix":
    felix.wry: First author did the work. Last author had the money. In between is a sort of mass grave.
- "bea":
    bea: I got on one by being in the room, I'd only come in for my coat. It's about rats, apparently. It's my most cited.
- "wilf":
    wilf: I did write the introduction. But I'm told that's training, so really I ought to be thanking them. And I'd honestly rather nobody looked at it closely.
- else:
    chris: I asked for you, you know. Brandt said six weeks wasn't enough. I said, Avery's been through every file, Avery can vouch for the lot.
    chris.worried: I did mean it nicely. At the time I only noticed meaning it nicely.
}
-> DONE
