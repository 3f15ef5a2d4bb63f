// A thing's stitch offers one choice for each verb that it answers to.

=== things ===

= list
+ [Look]
    -> leads
- -> DONE

= phone
+ [Look]
    <i>{sighting("chris")}{sighting("brandt")}{sighting("noor")}{sighting("felix")}{sighting("wilf")}{sighting("dot")}{sighting("lomax")}{sighting("bea")}xx</i>
- -> DONE

= whiteboard
+ [Look]
    DAYS TO SUBMISSION, in Brandt's capitals, and the figure {10 - today()}. {Underneath is a drawing of a clove in a mortarboard, by Chris. It is very good.|Someone has given the clove a little suitcase.|The clove has acquired a gallows. You suspect Felix.|The clove has been rubbed out, but still shows.}
- -> DONE

= drawer
+ [Look]
    {vouchers: Paracetamol, a spare tie, and nothing that you want to see twice.|It doesn't quite shut. Something in a rubber band is in the way.}
+ {not vouchers} [Open]
    {Count("here ?who") > 0:
        Not with {name(Find("?who", "here ?who"))} sitting there. The lab is usually empty by the evening.
    - else:
        ~ QueueStorylet("vouchers")
    }
- -> DONE

= nose
+ [Look]
    The olfactometer, known as the Nose. Noor built it out of an aquarium pump. The maker quoted ninety thousand pounds for a worse one.
+ [Open]
    {A puff of cloves, full in the face. You remember, with great force, the Finnish for "ladder".|<i>Tikkaat.</i> Yes. Thank you.}
- -> DONE

= tray
+ [Look]
    Brandt's in-tray has three levels, marked TODAY, SOON and LET THEM WAIT. {review_given: The bottom one has a clean rectangle in its dust.|The bottom one holds a single thick manuscript, with a Dutch address.}
- -> DONE

= owl
+ [Look]
    Bought to frighten the pigeons. They shelter under it when it rains.
+ [Open]
    The head unscrews. Inside are a lighter, four cigarettes and a note in Brandt's writing. <i>I have counted them.</i>
- -> DONE

= notices
+ [Look]
    {&EARN £40 IN YOUR SLEEP. Every tab has been torn off but twelve.|ROOM WANTED, anything considered, quiet, tidy, sorry. No name.|RESILIENCE WORKSHOP. Cancelled owing to staff illness.|FOUND: one rat, white, very good at mazes.}
- -> DONE

= box
+ [Look]
    CONCERNS, IN CONFIDENCE. It is made of clear plastic and faces the issue desk.
+ [Open]
    A bus ticket, and a slip that says "the soup".
- -> DONE

= keys
+ [Look]
    Two hundred keys, each on its hook. The hook for Sleep Suite, Bedroom Two, {wilf_evicted: has its key back.|is empty, and has been polished.}
- -> DONE

= dartboard
+ [Look]
    Pinned to the bull is a letter beginning "Reviewer 2 has some concerns". Little of it remains.
- -> DONE

// Each lead is on the list only while it can be followed, and following it takes you there.
=== leads ===
~ temp brandt_knows = version("brandt") != "nothing"
~ temp is_unsettled = Count("unsettled") > 0
{proof < 2:
    <i>The copies are in a folder with MY name on it. Need proof that nobody slept here in February.</i>
- else:
    <i>{&Things to do|Things still to do|Things}, it says, underlined.</i>
}
<- lead(is_unsettled and not confront, "chris", "Talk to Chris. Really talk.")
<- lead(is_unsettled and confront and not february, "chris", "Ask Chris about February.")
<- lead(is_unsettled and february and today() >= 5 and today() < 10 and not DbAssert("chris.traits.contrite"), "chris", "Chris might own up, if he sees whom he has hurt.")
<- lead(proof >= 2 and version("brandt") == "you", "brandt", "I have enough. Put it in front of Brandt.")
<- lead(today() >= 2 and not reported and not brandt_knows, "brandt", "Tell Brandt? Can't be untold.")
<- lead(not has_laundry and today() >= 2 and version("noor") != "you", "noor", "Who washes the sheets?")
<- lead(not has_book and version("osei") != "you", "osei", "Who signs people in at night?")
<- lead(not digits and today() >= 3 and version("felix") != "you", "felix", "Who would know a made-up number?")
<- lead(accused and not traced and Count("bystander ?who; blames ?who player"), Find("?who", "bystander ?who; blames ?who player"), "Someone is saying it was me. Ask where they heard it.")
<- lead(noor_hours and credit == "open" and not brandt_knows, "brandt", "Noor isn't on the paper. Take it up with Brandt.")
<- lead(dot_letter and not find_letter, "suite", "Dot wants her night back. Find her letter.")
<- lead(find_letter and consent == "open", "lab", "Decide about Dot's recording.")
<- lead(review_given and not review_read, "library", "Read the Groningen paper.")
<- lead(review_read and review == "open", "lab", "Settle the Groningen review.")
<- lead(spot_paragraph and paragraph == "open", "wilf", "Wilf's paragraph.")
<- lead(lab_meeting and not noor_hours and version("noor") != "you" and place_of("noor") == "suite", "noor", "Noor looked daggers at the title slide.")
<- lead(lab_meeting and not review_given and not brandt_knows, "brandt", "Brandt has a job for me.")
+ [Put it away]
- -> DONE

=== lead(is_open, target, words) ===
{not is_open: -> DONE}
~ temp place = target
{DbAssert("characters.{target}"):
    ~ place = place_of(target)
}
+ {CHOICE_COUNT() < 7 and place != ""} [{words}] -> go_to(place)
- -> DONE

=== function sighting(who) ===
~ temp place = Find("?place", "{who}.location!?place")
{place != "":{who == "bea":me|{name(who)}} {whereabouts(place)}, }

=== function whereabouts(place) ===
{place:
- "lab": ~ return "in the lab"
- "suite": ~ return "in the sleep suite"
- "office": ~ return "in the office"
- "roof": ~ return "on the roof"
- "cafe": ~ return "in the atrium"
- "library": ~ return "in the library"
- "lodge": ~ return "at the lodge"
}
~ return "in the pub"
