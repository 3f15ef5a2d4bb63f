// Chris. His Guilt rises with what you show him, and the map in world/plot.yaml weighs it
// against how hunted he feels. `cornered` can also come from gossip alone: see `campaign`.

VAR covered = false     // you doctored the files for him
VAR bought = false      // you took joint first authorship

=== acknowledgements ===
# ---
# choiceLabel: Proofread a page for Chris
# tags: action
# repeatable: false
# @query
# here chris
# not played.confront
# unsettled
# not chris.traits.cornered
# @end
# ===
It is the acknowledgements. He thanks Brandt, Noor, and the man who fills the vending machine. He thanks "my dad, who is getting there".
Then: "And Avery, who came late and checks everything."
chris.happy: Too much? I can take you out and put in the vending machine man's wife.
* ["It's lovely."]
    ~ trust("chris", 8)
    chris: It's the only page I'm sure of.
* ["You haven't thanked the participants."]
    ~ guilt(1)
    chris.worried: No. God. All forty of them.
    He writes something in the margin. When he has gone you look, and it is just the number, gone over and over.
    ~ leaves("chris")
-
-> soon

=== confront ===
# ---
# choiceLabel: Have it out with Chris
# tags: action
# repeatable: false
# @query
# here chris
# unsettled
# @end
# ===
>>> music deadline
You take him out to the fire stairs and show him the two sneezes on your phone.
{accused or brandt_hears_you:
    chris.wry: Yes, I heard about that. I want you to know that I don't blame you.
    You point out that there is nobody here but the two of you.
- else:
    chris.wry: That's a labelling thing. That's the export doing something, it does that.
}
You swipe. Two and Thirty-Five. Nineteen and Forty. He sits down on the stairs.
chris.sad: I listened to all of them, you know. To pick quiet ones. I must have been making tea.
chris: Twenty-eight are real. And the effect's real, Avery, I've seen it, it's just small. All I did was get there early.
* ["What happened in February?"]
    ~ guilt(1)
    ~ trust("chris", 8)
    chris.sad: Not on the stairs. Ask me again. I'd like to be asked again.
* ["You put my name on it."]
    ~ guilt(2)
    chris.sad: I thought I was giving you a present. I honestly did. That's how far in I am.
* ["Tell Brandt, or I will."]
    ~ AddTrait("chris", "cornered")
    ~ trust("chris", -10)
    chris.cross: Right. Six weeks, and you've got it all sorted out.
    chris.wry: Whose name's on that folder, by the way? I only ask because somebody will.
-
chris: I defend as soon as it's in. There's a job in Montreal. Just don't do anything quickly, all right?
>>> music day
-> later

=== february ===
# ---
# choiceLabel: Ask Chris about February
# tags: action
# repeatable: false
# @query
# here chris
# played.confront
# @end
# ===
You walk him round the car park, where there is nobody to hear.
{DbAssert("chris.traits.cornered"): He makes you turn your phone off first, and watches you do it.}
chris.sad: Dad had a stroke on the second. I was in Larchfield every night, doing his shaving. And Brandt had just told me I had till March or I was out.
{rang: Ward Four. You don't say it.}
chris: I was going to tell her. I had the email open. And she wrote first, saying how were the February sleepers, and I put, "Good."
chris.sad: That's all I ever decided. One word. The rest was admin.
* ["Anyone would have given you more time."]
    ~ guilt(1)
    chris.wry: Have you met her?
    chris.sad: No. She would have. That's what I can't stand. She'd have been awful about it and she would have.
* ["And every day since March?"]
    ~ guilt(2)
    ~ trust("chris", -5)
    chris.cross: Yes, thank you. I was there for them.
* ["I might have done the same."]
    ~ trust("chris", 10)
    ~ guilt(-1)
    chris.happy: You wouldn't. But I'm going to keep that, if you don't mind.
-
-> soon

=== real_numbers ===
# ---
# choiceLabel: Run the real twenty-eight with Chris
# tags: action
# repeatable: false
# @query
# here chris
# played.confront
# not chris.traits.cornered
# unsettled
# @end
# ===
He hasn't looked at them since January. You find an empty seminar room, and he makes you press the key.
With cloves, people remember one and a half more words of Finnish. Give or take two.
chris.sad: Five years. A word and a half. It's probably "and".
* ["That's a result. Somebody needs to know it."]
    ~ guilt(2)
    chris: The Journal of Probably Nothing.
    But he has started fixing the axis labels. They were beautifully run, those twenty-eight nights.
* ["We could try leaving out the bad sleepers."]
    ~ guilt(-1)
    ~ trust("chris", 5)
    You try it without the snorers, then without the over-sixties, then without Tuesdays. At the ninth attempt it works.
    chris.wry: There you are. And that's the legal way.
-
-> soon

=== chris_offer ===
# ---
# choiceLabel: Hear what Chris has to offer
# tags: action
# repeatable: false
# @query
# here chris
# played.confront
# since 3
# not chris.traits.contrite
# unsettled
# @end
# ===
He walks you out of earshot and shows you the title page. There is a small star after his name, and another after yours.
<i>These authors contributed equally.</i>
chris: Joint first. In your first term. You'd have your pick of fellowships. It's not a bribe, you've done loads.
* ["Leave the star in."]
    ~ bought = true
    ~ trust("chris", 10)
    ~ guilt(-2)
    ~ RemoveTrait("chris", "cornered")
    chris.happy: Equally. Good. That's good.
    It is a while before you hear the other thing that the sentence means.
* ["Contributed equally to what, Chris?"]
    ~ guilt(1)
    chris.sad: It sounded better in the shower.
-
-> soon

=== cover_up ===
# ---
# choiceLabel: Take the sneeze out of the recording
# tags: action
# repeatable: false
# @query
# player.location!lab
# played.confront
# not chris.traits.contrite
# not brandt.knows.faking
# @end
# ===
It would take an afternoon. Shift each copy a few minutes, stir in some noise, snip out one sneeze. Nobody would ever find it the way you did.
Chris would never ask. He has only left the manual on your desk, open at the page.
* [Do it]
    ~ covered = true
    ~ trust("chris", 20)
    ~ guilt(-3)
    ~ RemoveTrait("chris", "cornered")
    You are good at it. You even give the dentist a little cough of his own.
    <i>Modified by: Avery,</i> say twelve files, with today's date.
    -> later
* [Shut the manual and put it on his chair]
    ~ guilt(1)
    It is a heavy book, and you let it drop from a height.
    -> DONE

=== uncover ===
# ---
# choiceLabel: Put the sneeze back
# tags: action
# repeatable: false
# @query
# player.location!lab
# vars.covered!true
# since 6
# @end
# ===
{snapshot:
    ~ covered = false
    You take the stick out of your sock and copy Monday's files back over your own handiwork. There it is, at twelve minutes past three. You have never been so glad to see a sneeze.
- else:
    You open the files to undo it. But you were thorough, and kept no copy, and there is no such thing as taking the noise back out.
}
-> soon

=== twelve_real_ones ===
# ---
# choiceLabel: Try to find twelve real sleepers
# tags: action
# repeatable: false
# @query
# here chris
# played.confront
# not chris.traits.cornered
# before 7
# unsettled
# @end
# ===
chris.happy: Yes! We run twelve real ones and swap them in. Two beds, six nights. It'd be true by the time anyone read it.
You stand outside the library together with a clipboard, in the rain. You get one volunteer, who turns out to be Finnish.
chris.sad: And if we got them, and they came out wrong?
* ["Then we'd report that."]
    ~ guilt(1)
    chris: Yes. I was afraid that's what the clipboard meant.
* ["Let's not think about that."]
    ~ trust("chris", 5)
    chris.wry: That's my method, that is. You'll have to cite me.
-
-> later

=== montreal ===
# ---
# choiceLabel: Help Chris choose a flat in Montreal
# tags: action
# repeatable: false
# @query
# here chris
# since 2
# unsettled
# not chris.traits.cornered
# not chris.traits.contrite
# @end
# ===
He has nine tabs open. They all have outside staircases and a spare room, "for when you visit".
chris.happy: They want me to set up the whole clove rig out there. Two students of my own, from September. One's written already. She calls me Dr Dunmore, I haven't had the heart.
* ["What will you have her work on?"]
    ~ guilt(2)
    chris: Well, building on the. She'd start by repeating the main.
    chris.sad: It'd only be her first year or so.
    He closes the tabs, one at a time.
* ["Take the one with the balcony."]
    ~ trust("chris", 8)
    You spend a happy hour furnishing it. It is the best time you have had all week, and you feel afterwards as if you had eaten a whole cake.
-
-> soon
