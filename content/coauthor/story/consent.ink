// A participant's consent. Dot asked to leave the study, and her letter went into a drawer.

VAR consent = "open"    // or "erased", "kept", "given"

=== dot_letter ===
# ---
# choiceLabel: Have some soup with Dot
# tags: action
# repeatable: false
# @query
# here dot
# played.meet_dot
# not blames dot player
# @end
# ===
She has brought a flask of it, in case of emergencies, and a second cup.
dot: You're with the sleep people. You can tell me if they got my letter. I wrote in April, asking to be took out.
dot.sad: I talk, you see. In the night. I never knew till your Noor played me a bit. I was talking to Len. He's been gone four years and I was telling him where the bin bags were.
dot: The form said I could change my mind any time. I don't want that sat on a computer. It's the only conversation we have.
* ["I'll find out what happened."]
    ~ trust("dot", 10)
    dot.happy: Good lad. Or lass. Good passenger.
* ["It's all anonymous, you know."]
    ~ trust("dot", -5)
    dot.cross: Not to me it isn't.
-
-> soon

=== find_letter ===
# ---
# choiceLabel: Look for Dot's letter
# tags: action
# repeatable: false
# @query
# player.location!suite
# played.dot_letter
# @end
# ===
It is in the consent file, on lilac paper. Stuck to it is a note in Brandt's capitals: AFTER SUBMISSION.
You look up Participant Seven to see why. With cloves, Dot learned nineteen more words of Finnish than without. She is the best real result that the lab has.
Take her out, and the honest twenty-eight go from a small effect to none that you could show anybody. And her night is half of your sneeze.
-> DONE

=== bea_plays_clip ===
# ---
# interrupt: true
# repeatable: false
# @query
# here bea
# not here dot
# played.dot_letter
# not vars.consent!erased
# vars.aside!false
# @end
# ===
~ aside = true
Bea is making slides for a talk to schools, and holds out an earphone.
bea.happy: Listen, this is my closer, it kills every time, it's some old dear asleep.
<i>"Under the sink, Len,"</i> says Dot's voice. <i>"No, love. Behind the Vim."</i>
* ["That's somebody's dead husband."]
    ~ trust("bea", 5)
    bea.sad: Oh, don't. Oh no. It was just a file, it was called seven dot wav. Oh God, it's even called dot.
    She deletes the slide, and then empties the bin, twice.
* [Hand back the earphone]
    ~ clip_played = true
    Two hundred sixth-formers will hear it on Thursday. It is, you have to admit, a very good closer.
-
-> DONE

VAR clip_played = false

=== erase_dot ===
# ---
# choiceLabel: Decide about Participant Seven
# tags: action
# @query
# player.location!lab
# played.find_letter
# vars.consent!open
# @end
# ===
Her night is nine hundred megabytes. She was promised that she could have it back by asking, and she has asked.
* [Delete it, as she was promised]
    ~ consent = "erased"
    ~ trust("brandt", -5)
    It takes no time at all. Somewhere in there, Len is told about the bin bags for the last time. There are eleven other pairs to show people, but none of them sneezes.
    -> soon
* [Keep it. It's evidence]
    ~ consent = "kept"
    Only until this is over, you think. It is more or less what the note said.
    -> soon
+ [Talk to her again first]
    -> DONE

=== dot_decides ===
# ---
# choiceLabel: Tell Dot why you need her recording
# tags: action
# repeatable: false
# @query
# here dot
# played.find_letter
# vars.consent!open
# @end
# ===
{version("dot") == "nothing":
    To ask her properly you would have to tell her what it is evidence of. And Dot tells everybody everything, minus the names.
- else:
    She has heard about the twelve. What she has not heard is that she is one of them.
}
* [Tell her all of it, and let her choose]
    ~ convince("player", "dot")
    ~ consent = "given"
    ~ trust("dot", 15)
    dot.cross: So there's two of me, and one's a dentist.
    dot: You can keep the sneeze. I'm not attached to it. Cut Len out and put him on a tape for me, and then you go and show them.
    dot.happy: That's all I wanted, you know. Asking.
* [Tell her that it's all been taken care of]
    ~ consent = "kept"
    ~ lied_to_dot = true
    dot.happy: Oh, that's a weight off. I'll tell Len.
    She gives you a toffee. You keep finding it in your pocket for weeks.
-
-> soon

VAR lied_to_dot = false

=== dot_thanks ===
# ---
# choiceLabel: Tell Dot it's gone
# tags: action
# repeatable: false
# @query
# here dot
# vars.consent!erased
# @end
# ===
dot: All of it? Well. Good.
She turns her cup round in its saucer.
dot.sad: Did you listen? Did he say anything back? No. No, he wouldn't, would he. He never knew where anything was.
dot.happy: <i>Kiitos.</i> That's thank you. I've still got all sixty, you know. I can't shift them.
~ trust("dot", 20)
-> soon

=== consent_with_brandt ===
# ---
# choiceLabel: Show Brandt the note on Dot's letter
# tags: action
# repeatable: false
# @query
# here brandt
# played.find_letter
# vars.consent!open
# not brandt.knows.faking
# @end
# ===
She reads her own two words as though somebody else had been at her stationery.
brandt: I did not refuse. I postponed. And consider: if people may leave after we have seen their results, then those who remain are not a sample, they are a fan club. It biases everything.
It is a real argument. You have seen it in a textbook.
* ["Then the form should have said so. It says 'at any time'."]
    ~ trust("brandt", 6)
    brandt.sad: It does. I wrote it. I thought that it sounded friendly.
    brandt: Do what the form says, then, and do not tell me when. And change the form.
* ["Would you have postponed if she'd been your worst result?"]
    ~ trust("brandt", -6)
    The clock is very audible.
    brandt.cross: I should like to say yes. I shall need some time alone with that, and I do not thank you for it.
-
-> soon

=== read_the_form(who) ===
# ---
# choiceLabel: Does anyone read the consent form?
# tags: talk
# once: ?who
# @using talk_who as ?who
# @query
# played.dot_letter
# knows_the_form ?who
# not blames ?who player
# @end
# ===
{who:
- "noor":
    noor: I read it to them. Out loud, all four pages, with the lights on. They look at me like I'm the safety film. Mrs Pargeter's the only one who ever asked a question.
    noor.sad: She asked if we'd really do it, if she wrote. I said of course.
- "lomax":
    lomax.wry: The committee does. They've added a paragraph every year since 1991, to protect the participant, and it's now so long that she can't find out what's going to happen to her.
- else:
    bea: I did one where page three said you agreed to give us your first-born, to see if anyone noticed. I've got forty-one first-borns. I had to get ethical approval to give them back.
}
-> DONE
