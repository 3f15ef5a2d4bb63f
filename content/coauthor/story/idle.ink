// Menus are in written order, so the ways of getting about and passing the time are included last.

=== find_someone ===
# ---
# choiceLabel: Go and find someone
# tags: action
# @query
# characters.?who
# neq ?who player
# about ?who
# limit 1
# @end
# ===
{Bea keeps the group chat informed of everyone's movements, unasked.|}
-> talk_list("characters.?x; neq ?x player; about ?x", -> sighting_label, -> go_to_person, 0)

=== function sighting_label(who) ===
{name(who)}, {whereabouts(place_of(who))}

=== go_to_person(who) ===
-> go_to(place_of(who))

=== go_to(place) ===
{place != "":
    ~ SetPlayerLocation(place)
}
-> DONE

=== work ===
# ---
# choiceLabel: Get on with some work
# tags: action
# @query
# daytime
# @end
# ===
{You move Figure Two a little to the left. After some hours you move it back.|You reformat ninety references for a journal that will reformat them.|You answer an email about a fridge.|You read one paragraph eleven times. It is about attention.|You complete the online course on lifting boxes, with distinction.|You learn that the Finnish for clove is <i>neilikka</i>. You will never be able to forget it.|You rename a file from FINAL to FINAL2.|You mark first-year essays. Freud is spelled four ways.|{&Time passes, unrefereed.|You look busy until it gets later.|The cursor blinks. You blink back.}}
-> later

// Always on offer, so that nobody is ever without a topic. Each person has a sequence of their own.
=== small_talk(who) ===
# ---
# choiceLabel: How are things?
# tags: talk
# @using talk_who as ?who
# @query
# characters.?who
# @end
# ===
{version(who) == "you":
    {name(who)} says that things are fine, in a voice that leaves you out of them.
    -> DONE
}
{who:
- "chris":
    {
    - reported or version("brandt") == "chris":
        chris.sad: {I've been taking my books home, two at a time, so it doesn't look like anything.|You don't have to keep asking.}
    - confront:
        chris.sad: {I keep waiting for you to say something, and then you say "How are things?"|I put the milk in my desk this morning and my keys in the fridge.|Same as when you last asked, but later.}
    - else:
        chris.happy: {Never better. Four hours' sleep and a rash. Is your boiler behaving? I can come and hit it.|I've got three hundred references and I've read nearly forty.|You keep looking at me as if I were a long word.}
    }
- "brandt": brandt: {Things are not a unit.|I have eleven meetings today, of which two are about having fewer.|You asked me that before. Has something led you to expect variance?|Unchanged.}
- "noor": noor: {Freezer's at minus seventy-nine. It should be eighty. I'm keeping an eye on it.|Somebody's put the electrodes away wet. I'm not angry. I'm just going to find out who.|My wrist says rain.|Ticking over. Mind that cable.}
- "felix": felix.wry: {Within the expected range, unfortunately.|I've been turned down for a job I hadn't applied for. They're getting ahead of it.|I had a good day in 2019. I now think it was an outlier.|See previous answer.}
- "bea": bea.happy: {Oh, mad, I haven't stopped, I've been sat here since nine.|Well, the Dean's had his teeth done, and nobody's to mention it, so I'm telling everyone so they know not to.|I've started a new notebook, it's so nice I can't write in it.|Fine, fine, but how are YOU, though, really, in detail?}
- "wilf": wilf.worried: {Very well, thank you. Why? Do I look as though I've slept in these clothes?|I held a door for someone who was rather far away, and she had to run. I'm still thinking about it.|Quite well. <i>Kiitos.</i> Sorry. I don't know where that came from.|Oh, bearing up. Sorry.}
- "dot": dot: {Mustn't grumble. I do, but I mustn't.|It's leek and potato. It was leek and potato yesterday, but they were calling it vichyssoise.|They've moved my stop. Forty yards. I've written.|Still running, duck.}
- "osei": osei: {Two hundred and six in, two hundred and four out. I shall not be easy until it balances.|A parcel has come for Zoology, and it is warm.|I am held up at nineteen down, but I have sent for reinforcements.|All is in order, thank you.}
- else: lomax.happy: {Rushed off my feet. Somebody nearly came in on Tuesday.|I'm revising the policy on policies. It's a page-turner.|I've moved on to the bourbons. It's that kind of term.|All the better for being asked. It's usually "Who told you?"}
}
-> DONE

