// Time spent with people, for its own sake. It earns the trust that makes your word count.
// Most of these cast whoever is to hand, and each plays once. A label with no role in it
// makes one menu entry, and the engine draws the companion.

=== lunch(who) ===
# ---
# choiceLabel: Split a sandwich with someone
# tags: action
# repeatable: false
# @query
# player.location!cafe
# here ?who
# not blames ?who player
# @end
# ===
There is one sandwich left, labelled "Festive". You go halves.
{who:
- "bea":
    bea.sad: I come down here so I don't have to be at my desk, you know. People think I'm sociable. I mean, I am, but I'm also hiding.
- "dot":
    dot: Len used to do my sandwiches. Thirty-one years of fish paste. I can't abide it. I thought he liked making them.
- "chris":
    chris.sad: I can't taste anything, lately. Is it nice? Describe it to me.
- "brandt":
    brandt: When I came to this country I believed that these were a punishment. Now I have a favourite. That is how it gets you.
- "felix":
    felix.wry: You've taken fifty-five per cent. I'm not complaining. I'd just like it known that I can tell.
- "wilf":
    wilf.happy: Would it be rude if I kept my half for supper? It's only that it's got two kinds of thing in it.
- else:
    {who}.happy: {Phrase(who, "thanks")}
}
You chew together for a while, trying to identify the festivity.
~ trust(who, 10)
-> soon

=== darts(who) ===
# ---
# choiceLabel: Get up a game of darts
# tags: action
# repeatable: false
# @query
# player.location!pub
# here ?who
# not blames ?who player
# @end
# ===
You are keeping score, because {name(who)} is holding the drinks. At the end you need double top, and hit the wire. Nobody else is near enough to see which side.
* ["Out. Your game."]
    ~ trust(who, 12)
    {name(who)} walks up, peers at the board, and then peers at you.
    {who}.happy: {Phrase(who, "thanks")}
* ["In!"]
    ~ trust(who, 4)
    You pull the dart out rather quickly. It is a small, sweet, entirely real feeling, and you can see how a person might want twelve of them.
-
-> soon

=== roof_view(who) ===
# ---
# choiceLabel: Stay and watch the sun go down
# tags: action
# repeatable: false
# @query
# player.location!roof
# here ?who
# not blames ?who player
# date.time_of_day!Evening
# @end
# ===
It goes down behind the business school, which has sponsored it.
You ask {name(who)} what {Pronoun(who, "they")} would be, if not this.
{who:
- "chris":
    chris: Geography teacher. I'd be brilliant. I'd have a trip to a beach every year and they'd all remember it when they were forty.
    chris.sad: I don't know why that feels like a threat.
    ~ guilt(1)
- "felix":
    felix: Bookmaker. Same work, but when you're right they have to pay you.
- else:
    brandt: Dead, I think. I have no hobbies. I once tried a jigsaw and found two errors.
}
The starlings come in over the ring road, all changing their minds at once.
~ trust(who, 10)
-> soon

=== guinea_pig(who) ===
# ---
# choiceLabel: Volunteer to be wired up
# tags: action
# repeatable: false
# @query
# player.location!suite
# here ?who
# not blames ?who player
# @end
# ===
Twenty-one electrodes, each with its dab of cold grit. You lie on the bed and are told to think of nothing.
{name(who)} watches the screen for a minute.
{who}.worried: That isn't nothing. That's your jaw. You've been clenching it so hard that it's drowning out your brain.
* ["It's been a long week."]
    The lights are turned down, without comment. When you wake up there is a blanket on you, and three hours of lovely slow waves. They are yours, and there is only one copy.
* ["Can you tell when someone's lying, with this?"]
    {who}: No. Only when they aren't sleeping. It comes to much the same.
-
~ trust(who, 10)
-> later

=== printer(who) ===
# ---
# choiceLabel: Help unjam the printer
# tags: action
# repeatable: false
# @query
# player.location!lab
# here ?who
# daytime
# not blames ?who player
# since 2
# @end
# ===
It says there is a jam in Area C. It has Areas A, B and D.
{name(who)} holds the torch while you go in up to the shoulder. You bring out a concertina of paper: somebody's resignation letter, from 2016, which was evidently never received.
* [Ask whether the writer still works here]
    {who}.wry: He's the Dean.
* [Put it back]
    It seems to be load-bearing. The printer starts at once.
-
{who}.happy: {Phrase(who, "thanks")}
~ trust(who, 10)
-> soon

=== stacks(who) ===
# ---
# choiceLabel: Join the hunt for a book
# tags: action
# repeatable: false
# @query
# player.location!library
# here ?who
# not blames ?who player
# @end
# ===
Everyone who writes about smell and memory cites Aumont, 1931. {name(who)} has had the eccentric idea of reading it.
It is in the rolling stacks, under a dead moth. The pages have never been cut. You slit them with a library card.
Aumont tried it on his wife and a spaniel. It did not work on the wife.
* ["Four thousand citations."]
    {who}.wry: It must have been some spaniel.
* ["Should we tell someone?"]
    {who}: Who?
    You stand there together, in the dust, the only two people living who know.
-
~ trust(who, 10)
-> soon

=== umbrella(who) ===
# ---
# choiceLabel: Wait out the rain
# tags: action
# repeatable: false
# @query
# player.location!lodge
# here ?who
# neq ?who osei
# not blames ?who player
# @end
# ===
It is coming down like a delivery. You and {name(who)} go through the lost property for an umbrella.
There are nine single gloves, a gown, a set of teeth, and a doctoral thesis that nobody has called for. The only umbrella is a child's, with ears.
* [Let {Pronoun(who, "them")} have it]
    ~ trust(who, 12)
    {who}.happy: {Phrase(who, "thanks")}
    You watch a frog make its way across the car park, with dignity.
    ~ leaves(who)
* [Share it]
    ~ trust(who, 8)
    You go to the post box and back, each with one dry ear, and are somehow on better terms for it.
-
-> soon

=== small_hours(who) ===
# ---
# choiceLabel: Make toast with [who]
# tags: action
# repeatable: false
# @query
# date.time_of_day!Night
# here ?who
# not blames ?who player
# @end
# ===
Toasters are forbidden in the building. {name(who)} knows where it is kept.
At two in the morning, with butter on your cuff, you find you can ask things. You ask what is the worst thing {Pronoun(who, "they")} ever let go by.
{who:
- "osei":
    osei.sad: A young lady signed out at four one morning, in 2011, with all her books. I thought, that is not a person going home to bed. And I said, "Good night, miss."
    osei: She is quite well. She is a vet. But I did not know that for six years.
- "felix":
    felix.sad: My own thesis. There's a sign wrong in chapter four. It doesn't change anything. I think about it roughly hourly.
- else:
    wilf.sad: A boy at school was blamed for a window, and it was my ball. He was so good about it. He's a bishop now, and I can't help feeling I started that.
}
~ trust(who, 15)
-> soon

=== fire_drill(one, other) ===
# ---
# interrupt: true
# repeatable: false
# @query
# date.day!4
# date.time_of_day!Afternoon
# not player.location!pub
# here ?one
# ?other.traits.student
# neq ?other ?one
# neq ?other chris
# ?one.traits.student
# @end
# ===
>>> shake
The fire alarm. You and {name(one)} file out to the assembly point, where {name(other)} is already standing without a coat.
A warden counts heads, gets a different number from his list, and counts again. Then he looks at the sky, and alters the list.
{other}.wry: And that's how it's done.
~ SetPlayerLocation("lodge")
~ MoveCharacter(one, "lodge")
~ MoveCharacter(other, "lodge")
-> DONE

=== vending(who) ===
# ---
# choiceLabel: Rescue somebody's crisps
# tags: action
# repeatable: false
# @query
# player.location!cafe
# since 4
# here ?who
# neq ?who brandt
# not blames ?who player
# @end
# ===
It has been paid for, and is hanging by one corner from the coil of the vending machine. {name(who)} has tried reasoning with it.
You put your shoulder to the side. Down come the crisps, followed, after a thoughtful pause, by eleven chocolate bars.
* [Hand them in at the counter]
    ~ trust(who, 8)
    There is no procedure for it. The manager has to be rung at home. It takes hours, and you are left with a feeling of having caused trouble and a form saying that you are not entitled to them.
* [Split them]
    ~ trust(who, 12)
    You agree that the machine has had far more than that out of you both, over time. It is wonderful how quickly two educated people can come up with a theory.
-
-> later

=== last_orders(who) ===
# ---
# choiceLabel: Buy somebody a drink
# tags: action
# repeatable: false
# @query
# player.location!pub
# since 6
# here ?who
# neq ?who chris
# not blames ?who player
# @end
# ===
You get the table by the radiator. {name(who)} asks, for no reason, why you went into science in the first place.
* ["I liked that you could be wrong, and find out."]
    You were nine. You thought that woodlice liked the light, and you built a box, and they didn't. You remember running indoors to tell someone.
    It comes back to you that you had been delighted.
* ["I was good at exams and nobody stopped me."]
    It is the first entirely true thing that you have said all week, and it goes down like a hot drink.
-
{who:
- "felix":
    felix.sad: I wanted to know something before anyone else did. Just for an afternoon. I didn't much mind what.
- "bea":
    bea: I wanted to know why people do things, and I thought there'd be a bit where they told you.
- "dot":
    dot: I went on the buses because you could see where you'd been. Same reason, I expect.
- else:
    {who}.happy: {Phrase(who, "thanks")}
}
~ trust(who, 10)
-> soon

=== marking(who) ===
# ---
# choiceLabel: Share the marking
# tags: action
# repeatable: false
# @query
# player.location!lab
# since 4
# here ?who
# ?who.traits.student
# neq ?who noor
# not blames ?who player
# @end
# ===
Eighty first-years have measured their own reaction times. Seventy-nine got the result in the textbook. The other has written, "Ours came out backwards and we don't know why."
{who}: The marking scheme gives ten for "obtains expected result". So that one gets forty per cent.
You happen to know that the timer in that classroom has been wired backwards since half term.
* [Give the eightieth full marks]
    ~ trust(who, 8)
    You write "This is science" in the margin. It will be moderated down, but she will have seen it.
* [Follow the scheme]
    ~ trust(who, 4)
    She will know better next time. That is what education is.
-
{who == "chris":
    ~ guilt(1)
    chris.sad: I got a hundred for that one, in my first year. I remember the timer.
}
-> soon

=== locked_on_roof(who) ===
# ---
# interrupt: true
# repeatable: false
# @query
# vars.aside!false
# player.location!roof
# played.first_roof
# since 4
# here ?who
# @end
# ===
~ aside = true
>>> sound door
Behind you, the thesis slides out of the door, and the door shuts.
You and {name(who)} try the handle in turn, as people do. Then you ring the lodge, and wait, and for want of anything else you pick up the thesis.
It is on the perception of time in pigeons. Somebody gave it four years. The dedication reads, <i>To Maureen, who was right.</i>
* [Read some aloud]
    ~ trust(who, 6)
    It is really good. By the time somebody comes with a key you both want to know what happens to the pigeons.
* [Ask what Maureen was right about]
    ~ trust(who, 4)
    {who}.wry: All of it, I should think.
-
-> DONE

=== lost_property(who) ===
# ---
# choiceLabel: Help look for a lost lanyard
# tags: action
# repeatable: false
# @query
# player.location!lodge
# since 5
# here ?who
# ?who.traits.student
# not blames ?who player
# @end
# ===
{name(who)} cannot get into the building without a card, and cannot get a new card without going to an office inside the building.
There is a form for this. It asks for proof that you are who you say you are, and the only proof that it accepts is the card.
* [Sign a statement that {name(who)} exists]
    It is accepted at once, on your word alone. Nobody comes down to look. You think about how easy that was, and how you could have signed for a dentist.
* [Go back over the whole day's route]
    It takes three hours, and covers the bins. The lanyard is round {Pronoun(who, "their")} neck, hanging down the back.
-
{who}.happy: {Phrase(who, "thanks")}
~ trust(who, 10)
-> later
