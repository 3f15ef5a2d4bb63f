// The fixed points of the ten days. world/plot.yaml says when each one plays.

=== nightfall(day) ===
# ---
# interrupt: true
# once: ?day
# @query
# date.time_of_day!Night
# date.day!?day
# neq ?day 7
# @end
# ===
>>> music night
{Ten o'clock. The building empties, though not entirely. Stay, and you may see who is left, but you will sleep through the morning.|Night again. A floor polisher is working its way towards you.|The heating goes off with a clank.|Across town, a clock gets to ten and gives up.|The last of the day's voices goes off down the street.|Rain, and the car park lights coming on in it.|Ten o'clock. Your eyes feel sanded.|Every window in Psychology is dark but two.}
+ [Go home] -> bed
+ [Stay up] -> DONE

=== go_home ===
# ---
# choiceLabel: Go home to bed
# tags: action
# @query
# date.time_of_day!Night
# @end
# ===
-> bed

=== bed ===
{today():
- 1: Chris carried your mattress up these stairs. You lie on it and look for an innocent explanation until about three.
- 2: You dream that you are taking the register, and twelve people answer in the same voice.
- 3: Your mother rings to ask how to spell the journal. She is telling the neighbours in writing.
- 4: You look up what happens to people who report these things. Then you look up otters, for an hour, to get over it.
- 5: You cook pasta and eat it out of the pan, standing, like someone about to be called away.
- 6: A letter from the bank, pleased to confirm your overdraft. It is secured on three more years of Professor Brandt's grant.
- 8: Your coat smells of cloves. You hang it on the landing and shut the door on it.
- else: You iron a shirt. Whatever you are going to be tomorrow, it will be that in an ironed shirt.
}
~ pass_time()
~ SetPlayerLocation("cafe")
>>> music day
{today() < 10 and today() != 7:
    {Find("?weekday", "date.weekday!?weekday")}. {10 - today()} day{today() < 9:s} to go.
}
-> DONE

=== draft_arrives ===
# ---
# repeatable: false
# ===
>>> sound phone
An email from Brandt, with no greeting and one attachment. The full draft.
{version("brandt") != "nothing": She must have set it to send last week, in another world.}
<i>Odour Cues in Sleep Strengthen New Vocabulary.</i> By Chris Dunmore, then you, then Sir Hugh Mallory, whom you have seen once, in a painting. Then Brandt.
You have never seen your name in that typeface. It is disgusting how good it looks.
At the bottom is a box for each author to tick next Wednesday. <i>I have seen the data and I answer for them.</i>
* [Read it through]
    The introduction, which Wilf drafted, has one strangely beautiful paragraph. The thanks, in small print, include "N. Haddad for assistance".
* [Look at your name a bit longer]
    You send a picture of it to your mother before you can stop yourself. She replies with eleven hearts and a duck.
-
-> DONE

=== quiz_invitation ===
# ---
# repeatable: false
# ===
>>> sound phone
A message from Bea. <i>QUIZ TONIGHT, Dormouse, EVERYONE is coming, so much to catch up on!!</i>
Everyone. In one room, with drink, catching up.
-> DONE

=== quiz ===
# ---
# choiceLabel: Join the quiz team
# tags: action
# repeatable: false
# @query
# date.day!5
# date.time_of_day!Evening
# player.location!pub
# @end
# ===
The team is called Rapid Eye Movement, and is lying second to some vets.
{reported: Chris has come. Nobody thought that he would, and he is being the life and soul, like a man bailing.}
dot: Capital of Burkina Faso's Ouagadougou. Put it down, don't look at me.
felix.wry: Round four is "True or False". Chris, you'd better sit this one out.
chris.happy: Felix is upset because there's no round on "Inconclusive".
Bea takes the answer sheet up, and comes back slowly, reading the vets' as she passes.
bea.happy: I didn't look, but if I had, number nine would be "pancreas".
You have put "spleen". The prize is forty pounds and a ham. The sheet can still be fetched back.
* [Change it to pancreas]
    ~ trust("bea", 5)
    ~ trust("chris", 5)
    You win by a point. Chris carries the ham round the room like a christening.
    chris.wry: See? Nobody died. And it was nearly what we thought.
* [Leave it as spleen]
    ~ trust("noor", 5)
    ~ guilt(1)
    You lose by a point. The vets raise the ham to you.
    chris.sad: You'd really rather lose, wouldn't you? What's that like?
    He seems to want to know.
-
-> later

=== sunday ===
# ---
# repeatable: false
# ===
~ SetPlayerLocation("roof")
Sunday. You come in to water Brandt's cactus, and end up on the roof with your phone.
* [Ring your mother]
    You put it to her as something that happened to a friend. She did the books at a garden centre for twenty years.
    "We had a man like that with the compost," she says. "Lovely man. It wasn't the first lot that finished him, it was all the lots he did to cover it."
* [Ring old Professor Maddox, from Thornby]
    ~ knows_of_bees = true
    He is among his bees. You ask if he ever knew anyone who faked a result.
    "One," he says. "I said nothing, and he became a dean. I've often wondered which of us that was a punishment for."
* {confront} [Ring Chris]
    ~ guilt(1)
    It is answered at once, but nobody speaks. There is a television, and a spoon going round a bowl, and Chris's voice some way off, saying, "One more, Dad. Go on. It's got bits in."
    He has sat on it. You listen for longer than you should. He is so patient.
* [Ring nobody]
    You watch a gull try to land on the plastic owl. It tries for forty minutes. You have seen doctorates awarded for less.
-
Below you, lights go on and off. With three days left, nobody is taking the day of rest. They are all down there, talking.
// The world goes on ticking, and gossiping, through the time that this scene skips.
- (drift)
~ pass_time()
{today() == 7: -> drift}
~ SetPlayerLocation("cafe")
>>> music day
Monday. 2 days to go.
-> DONE

VAR knows_of_bees = false

=== rehearsal ===
# ---
# repeatable: false
# ===
~ assemble("lab")
{reported or version("brandt") == "chris": The room was booked, and nobody has had the nerve to cancel it.}
Chris rehearses his defence in front of the lab. He is wonderful. Even the slide about Finnish vowels gets a laugh.
chris.happy: And in February, with Noor in plaster and snow on the ground, twelve heroic members of the public. Questions? Be vicious. They will be.
* ["What were they like, the February people?"]
    ~ guilt(2)
    chris.worried: Like? They were asleep, mostly.
    chris.sad: There was a dentist.
    He stands looking at the slide. It goes on so long that the projector dims.
* ["Can the examiners see the raw files?"]
    ~ AddTrait("chris", "cornered")
    ~ trust("felix", 5)
    chris.cross: They can ask Avery for those. Avery's had them for weeks. Nobody else has touched them.
    He says it to the room.
* [Ask an easy one about cloves]
    ~ trust("chris", 5)
    He hits it over the pavilion, and gives you a look of such gratitude that you have to study your shoes.
-
{version("felix") == "chris":
    felix.wry: No questions. I'm saving mine.
- else:
    felix.sad: It's a good talk. I hate it, but it's a good talk.
}
-> DONE

=== last_morning ===
# ---
# repeatable: false
# ===
>>> sound phone
>>> music deadline
Wednesday. An email from Brandt: <i>{version("brandt") == "nothing":Authors to my office this afternoon. Bring a finger, for ticking.|My office, this afternoon. You know what about.}</i>
~ temp knowing = Count("characters.?who; ?who.knows.faking; neq ?who player; neq ?who chris")
{knowing:
- 0: Nobody looks up as you cross the atrium. It is still just you and him.
- 1: Somebody besides the two of you has heard something. You find that you are listening for their shoes.
- else: As you cross the atrium, a conversation stops. Then another does.
}
-> DONE
