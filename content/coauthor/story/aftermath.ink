// Between the accusation and Wednesday. If the news breaks early, this is what the days are like.

=== chris_has_heard ===
# ---
# interrupt: true
# repeatable: false
# @query
# vars.reported!true
# here chris
# not here brandt
# before 10
# @end
# ===
Chris has had an email too. He is holding his phone away from his body, like something that has leaked.
{
- DbAssert("chris.traits.contrite"):
    chris.sad: I was going to do it. I'd said I would. You couldn't give me till Wednesday?
- confront:
    chris.cross: I said, don't do anything quickly. That was the one thing.
- else:
    ~ AddTrait("chris", "cornered")
    chris.cross: You sit four feet from me. You could have turned your chair round and asked.
}
* ["I'm sorry. I'd do it again."]
    ~ guilt(1)
    chris.sad: Yes. It's a very Avery sentence, that. It's got a control group.
* ["You did this. All I did was notice."]
    ~ trust("chris", -10)
    chris.wry: Keep that. It'll go down well with the panel.
-
~ leaves("chris")
He goes. You realise that you still have his drill.
-> DONE

=== sent_to_coventry(who) ===
# ---
# choiceLabel: Try sitting with the others
# tags: action
# repeatable: false
# @query
# vars.reported!true
# here ?who
# ?who.traits.student
# neq ?who chris
# blames ?who chris
# @end
# ===
{name(who)} moves a bag for you, but not quite at once.
{who}.sad: Nobody thinks you were wrong. It's only that I've been working out my rent, if the grant goes. And whenever I get to the bottom of the page, there you are.
* ["I know. I've done the same sum."]
    ~ trust(who, 10)
    You compare figures. Yours are worse, which helps. By the end you are sharing a pencil.
* ["Would you rather I'd kept quiet?"]
    ~ trust(who, 4)
    {who}: No. I'd rather you had never looked. I'm not proud of it. I expect it will wear off.
-
-> soon

=== brandt_counts ===
# ---
# choiceLabel: Ask Brandt what all the boxes are for
# tags: action
# repeatable: false
# @query
# here brandt
# player.location!office
# blames brandt chris
# before 10
# @end
# ===
There are eleven archive boxes on the carpet, and the professor is on her knees among them, in her stockings.
brandt: Every student that I have had. I am checking the ones who pleased me.
brandt.sad: When Felix brought me nothing, I went through it line by line, for days. When Chris brought me what I wanted, I took him to lunch. I have been teaching this to first-years since 1995. There is a slide.
* [Take off your shoes and start on a box]
    ~ trust("brandt", 15)
    You work for hours. They are all in order: dull, smudged, full of crossings-out. She handles them like baby clothes.
* ["You frightened him."]
    ~ trust("brandt", 5)
    brandt.cross: I frighten everybody. Thirty of them did not do this.
    brandt.sad: That is what I shall tell the inquiry, and it is true. Hand me 2004.
-
-> later

=== write_statement ===
# ---
# choiceLabel: Write your statement for Wednesday
# tags: action
# repeatable: false
# @query
# player.location!library
# brandt.knows.faking.type!Fabricate
# @end
# ===
The guidance says to give the facts in order, without adjectives. Your first draft is four pages long and has a thunderstorm in it.
You cut what you felt. You cut what he must have been thinking. You cut what everybody knows, since on inspection you had it from Bea.
What is left is six sentences. You saw two files. They were the same. And so on. It looks very small to ruin anybody with.
* [Add that he has been kind to you]
    ~ kind_word = true
    It is a fact, and you put it in order, between the fifth and the sixth.
* [Leave it at six]
    You sign it. Your signature looks like a forgery, as it does whenever it matters.
-
-> soon

VAR kind_word = false

=== locked_out ===
# ---
# interrupt: true
# repeatable: false
# @query
# played.brandt_hears_you
# blames brandt player
# player.location!lab
# @end
# ===
Your password has stopped working. Someone has tidied your desk, and put your mug on top of the pile, upside down.
There is a leaflet, too, called <i>So You've Been Accused of Something</i>. It has a picture of a student laughing under a tree.
Whatever clears you will not be on a computer, then. It will have to be the kind of thing that people keep in a drawer.
-> DONE

=== sympathy(who) ===
# ---
# choiceLabel: Wait for whatever is about to be said
# tags: action
# repeatable: false
# @query
# here ?who
# bystander ?who
# neq ?who lomax
# blames ?who player
# played.accused
# vars.aside!false
# @end
# ===
{name(who)} has been working up to something, and you brace for it.
{who}.sad: I've been thinking that I was hard on you. You were new, and you panicked. We should have been looking after you. I want you to know that I forgive you.
It is sincere, and it has cost something. You had been ready for anything but this.
* ["There is nothing to forgive. I didn't do it."]
    {who}: No. Of course. Whenever you're ready.
* ["Thank you."]
    ~ trust(who, 15)
    It is so restful to be forgiven that for a moment you wish you had done it. You see how people come to sign things.
-
-> soon

=== the_drill ===
# ---
# choiceLabel: Give Chris his drill back
# tags: action
# repeatable: false
# @query
# here chris
# played.chris_has_heard
# @end
# ===
You have been carrying it about in your bag. He takes it, and checks the bits, from habit.
chris: Did the shelf stay up?
You say that it did.
chris.sad: Good. That's a real shelf. You can tell them that on Wednesday, if it comes up. I did find the studs.
* ["Don't fight it, Chris."]
    ~ guilt(2)
    {GetStat("chris", "Guilt") >= 6:
        ~ RemoveTrait("chris", "cornered")
        chris.sad: I had a whole speech about you. It was quite good. I don't think I can do it with you looking like that.
    - else:
        chris.cross: It's five years, Avery. You'd fight it. You'd just do it more politely.
    }
* ["It's a bit crooked, actually."]
    ~ trust("chris", 8)
    He laughs, and it turns into something else, and he goes off quickly with the flex trailing.
    ~ leaves("chris")
-
-> soon
