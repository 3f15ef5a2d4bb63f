// Wednesday afternoon. Where this goes depends mostly on what has reached the professor, and how.

=== reckoning ===
# ---
# repeatable: false
# ===
~ SetPlayerLocation("office")
~ MoveCharacter("brandt", "office")
~ MoveCharacter("chris", "office")
>>> music deadline
Wednesday afternoon. Brandt's office. The journal's page is open on her screen, with a row of empty boxes. Chris has put on the spare tie.
~ temp heard = version("brandt")
{
- heron == "posted":
    -> finish("ending_heron")
- DbAssert("chris.traits.contrite") and heard != "chris":
    -> finish("ending_twenty_eight")
- reported:
    -> finish("hearing")
- heard == "nothing":
    -> boxes
- heard == "muddle":
    -> muddle
- heard == "somebody":
    -> whodunnit
- heard == "chris" and not (candid and proof >= 2):
    -> finish("ending_last_to_know")
}
-> finish("hearing")

= boxes
brandt.happy: Sir Hugh has ticked by telephone. I have ticked. Chris?
He does it without looking, like someone having blood taken. She turns the screen to you.
<i>I have seen the data and I answer for them.</i>
* [Tick the box] -> quietly("ending_in_press")
* ["Take my name off it."] -> quietly("ending_clean_hands")
* ["Twelve of the sleepers don't exist."] -> speak_up

= muddle
brandt: Now, this muddle. Twelve files are duplicates, and the originals, I am told, cannot be found. So we drop twelve, we say "a data-handling error", and we send it somewhere more modest.
Chris is looking at the cactus. Nobody has asked him where the originals might have gone.
brandt: Unless anyone has a better word than "error".
* ["Error is fine."] -> quietly("ending_clerical_error")
* ["There never were any originals."] -> speak_up

= whodunnit
brandt.cross: Nothing is being submitted. Somebody in my laboratory has invented twelve people, and I have had it from everyone except a person who knows. For the last time. Either of you.
* [Look at the floor] -> finish("ending_last_to_know")
* ["It was Chris."] -> speak_up

= speak_up
~ Tell("player", "brandt", "faking")
~ last_minute = true
>>> sound sting
The clock gets through several seconds.
brandt.cross: At ten to five. Sit down, both of you. I am telephoning Dr Lomax.
// Ambushed in front of her, he fights, unless it has been eating him.
{GetStat("chris", "Guilt") < 6:
    ~ AddTrait("chris", "cornered")
}
-> finish("hearing")

// Keeping it quiet only works if Felix is keeping it quiet too.
= quietly(ending)
{version("felix") == "chris" and heron == "circling":
    It is done by five past five. Brandt opens a bottle of something that has been on the shelf since the last paper.
    -> finish("ending_heron")
}
-> finish(ending)

VAR last_minute = false

=== finish(storylet) ===
~ QueueStorylet(storylet)
-> DONE

=== hearing ===
# ---
# repeatable: false
# ===
Dr Lomax comes in with a jug of water and sits down in the corner.
{not last_minute: brandt: Nothing is being submitted today. I have the page open only to remind myself.}
// The building has a say in all that follows: a count of who believes what.
~ temp backers = Count("bystander ?who; blames ?who chris")
~ temp doubters = Count("bystander ?who; blames ?who player")
{not DbAssert("chris.traits.cornered") and GetStat("chris", "Guilt") >= 6 and doubters <= backers:
    brandt: Chris. Did twelve people sleep in my laboratory in February?
    He looks at you, and you see him find the other answer, the one with your name in it. He has a good look at it.
    chris.sad: No.
    ~ convince("chris", "brandt")
    -> finish("ending_upheld")
}
chris.sad: I hate this. I ran forty people. I gave Avery forty files in October. I think some got lost, and Avery was new, and frightened. I'd have helped, if I'd known.
He is very good. You would believe him yourself.
brandt: Avery?
~ temp case = 0
- (turn)
* {has_laundry} [Put down the laundry bill]
    ~ case += 2
    ~ used_laundry = true
    brandt: No sheets. And yet here is Noor's signature for all twelve nights. I shall have to come back to that.
    -> turn
* {has_book} [Send for the night book]
    ~ case += 2
    ~ used_book = true
    Mr Osei carries it up himself. Brandt reads February. Then, being Brandt, she reads on to the end.
    -> turn
* {vouchers} [Mention the book tokens]
    ~ case += 2
    brandt: Twelve people lay in the dark for forty pounds, and not one of them wanted it?
    chris.worried: They were very public-spirited.
    -> turn
* {has_digits} [Hand over Felix's page]
    ~ case += 2
    brandt: These scores were on a slide in March. Avery was at Thornby in March. So many sevens, Chris.
    -> turn
* {ally != "nobody"} [Knock on the door, from the inside]
    ~ case += 1
    {name(ally)} comes in, and does not sit down.
    {version(ally) == "chris":
        {ally}: I've heard it both ways, and I believe Avery. I'd like that written down.
    - else:
        ~ case -= 1
        {ally}.worried: I said I'd come, so I have. But I've heard things since, and I don't know any more.
    }
    -> turn
* ["That's all I have."]
-
{covered:
    ~ case -= 3
    lomax.worried: I'm so sorry, but I've had the files looked at. All twelve were altered this month, rather skilfully. From your desk, Avery.
}
~ case = MIN(case, 5) + MAX(-4, MIN(3, backers - doubters))
{
- backers > doubters:
    lomax: For what it's worth, I've been round the building. Most of those who have a view think it was Chris.
- doubters > backers:
    lomax.sad: I'm bound to say that I've been round the building, and what people are saying is Avery.
- else:
    lomax: I've been round the building, and it's no help either way.
}
{version("brandt") == "chris":
    ~ case += 1
}
{case >= 4:
    ~ convince("player", "brandt")
    {doubters > backers: brandt: People are. I prefer paper.}
    Brandt squares the papers on her desk, and turns her chair, a few degrees, towards Chris.
    chris.sad: Yes. All right. Sorry, Avery. Yes.
    -> finish("ending_upheld")
}
{version("brandt") != "you":
    ~ Believe("brandt", "faking", "actor: player")
}
-> finish("ending_scapegoat")

VAR used_laundry = false
VAR used_book = false

=== ending_twenty_eight ===
# ---
# ===
{version("brandt") == "you":
    brandt.cross: We are here about Avery.
    chris: No, we're not.
- else:
    brandt: Two things. First—
    chris: Can I do one first?
}
He has a card in his hand. He doesn't look at it.
chris.sad: I made them up. Twenty-nine to forty. It was only me, and Avery's spent ten days trying to get me through that door.
~ convince("chris", "brandt")
Brandt asks one question, which is "When?" When he says February, and why, she shuts her eyes.
brandt.sad: I told you that I did not keep pets.
Afterwards, on the fire stairs, he asks if you have anything to eat.
>>> hide
>>> music ending
He is suspended for a year, and Montreal goes to someone else. The grant is renewed at half. You all learn to share a kettle with Linguistics.
The real paper comes out the following spring, in a journal that your mother cannot find. It says that cloves may do very little. It has been cited six times, once by someone who was about to spend three years on it.
Chris defends in the end, with a thin thesis. His father wears a tie, and says the word.
-> epilogue("Twenty-Eight") ->
-> END

=== ending_upheld ===
# ---
# ===
Brandt closes the journal's page. It asks if she is sure.
>>> hide
>>> music ending
The inquiry takes five months and finds what you found in a morning. Chris leaves without a degree. {DbAssert("chris.traits.contrite"): He had been going to say it himself, that same afternoon. It is in the report, in a footnote, as a claim.}
The grant is not renewed. {last_minute: Brandt writes you a reference with the word "eventually" in it.|Brandt writes you a reference of four lines, which people who know her say is a love letter.}
Everyone agrees that you did the right thing. They tell you so, standing up, on their way to sit somewhere else.
In June a postcard comes, of a beach, with the rock formations labelled in biro. <i>Teaching assistant. Not forgiven you. Would have been worse if you hadn't. Both true. C.</i>
{carer != "unmet": You write to the woman with the jar, before it is in the papers. She writes back that he said "kettle" on Tuesday, with no cloves at all.}
You start again, on naps. Your first result is small and dull, and you would go to the stake for it.
-> epilogue("Upheld") ->
-> END

=== ending_scapegoat ===
# ---
# ===
brandt.sad: I have a student of five years and a student of six weeks. I have a folder with one name on it. I am sorry. I must go by the evidence.
>>> hide
>>> music ending
You are allowed to withdraw for personal reasons. Mr Osei signs you out, and takes a long time over the blotting.
The paper is held back for a year, while Chris bravely reruns the lost twelve. They come out just as well as before.
You get a job checking figures for an insurance company, where it turns out that they like it when you find something.
Four years later there is an email from a student in Montreal. She is new in Dr Dunmore's lab. She has noticed something odd in some recordings, and somebody said that you might know what she should do.
You tell her {has_laundry:that the laundry is not enough by itself|to get it on paper}, and to be careful who hears first.
-> epilogue("The Name on the Folder") ->
-> END

=== ending_in_press ===
# ---
# ===
It makes a very small click.
>>> hide
>>> music ending
The paper is accepted in March, and is on the radio. A company brings out a pillow. The grant is renewed in full, everybody keeps their job, and Chris sends a photograph of himself in a large coat.
{bought: The little star after your name gets you a fellowship.|Your name on it gets you a fellowship.} You are a careful, honest scientist, and known for it. You check your students' files so closely that they do impressions of you.
{press == "hyped": You are humbled and blown away in eleven languages.}
{carer != "unmet": The stroke charity puts it in a leaflet. You see one in a waiting room, and turn it to face the wall, and there is another behind it.}
Nothing happens. It goes on happening for years.
Now and then, at a conference, somebody young comes up to say that they can't get the clove effect to work, and what are they doing wrong? You say that it can be quite sensitive to the tubing.
-> epilogue("In Press") ->
-> END

=== ending_clean_hands ===
# ---
# ===
brandt.cross: Off? Why?
You say that you don't feel you contributed enough. She looks at you, and at Chris, and at the clock. It is the clock that she believes.
>>> hide
>>> music ending
The paper does very well without you. Your mother has to write to the neighbours again.
You move to a lab that studies bees. Nobody can say that you signed anything, and you never tell a lie about it, because nobody ever asks.
It has three hundred citations now. You get an alert for each one. You could turn the alerts off, and you have been into the settings and looked at the switch.
-> epilogue("Clean Hands") ->
-> END

=== ending_clerical_error ===
# ---
# ===
brandt: Error, then.
>>> hide
>>> music ending
The twelve go out of the paper as quietly as they came in. What is left is true, and is published, and bores everyone. The record has come to no harm at all.
Chris defends, a term late. Brandt's reference calls him "imaginative". He gets a job with a firm that tests medicines, and does well there.
You think about that sometimes, in the chemist's. He had a terrible fright, and a reason, and he is very unlikely to do it again. You would put it at ninety per cent.
You read the leaflet in the packet, where it gives the number of people in the trial.
-> epilogue("A Clerical Error") ->
-> END

=== ending_last_to_know ===
# ---
# ===
brandt.cross: I have been making a list of the people who knew of this before I did. I had to turn over the page.
{DbAssert("chris.traits.contrite"):
    chris.sad: I was going to tell you. Today. I've got it on a card.
    brandt: Everyone was going to tell me.
}
brandt.sad: One liar is bad luck. But a whole laboratory that would say it to anyone at all except me. That, I must have built.
>>> hide
>>> music ending
She withdraws the paper, and reports the lab herself, with her own name at the top. Chris has admitted it by Friday. The inquiry goes on regardless, into everybody, since everybody knew.
You appear in its report as Student B, who "discussed the matter widely". There is no penalty for that. It is just the first thing that people know about you.
The sleep suite is a Wellbeing Hub now. They have painted it twice, and it still smells of cloves.
-> epilogue("The Last to Know") ->
-> END

=== ending_heron ===
# ---
# ===
>>> sound phone
{heron == "posted":
    Nobody has ticked anything when Brandt's telephone rings. Then Chris's. Then, faintly, through the floor, all the others.
- else:
    At seven the next morning your phone starts, and does not stop.
}
The Night Heron has called it "Gesundheit". There is a little film of the two sneezes sliding together. It has been set to music by lunchtime.
>>> hide
>>> music ending
Every word is accurate. Eleven labs drop their clove projects that week, and the paper is dead faster than any committee could have killed it.
{DbAssert("chris.traits.contrite"): Chris had a card in his pocket, with four words on it. He never gets to say them to anyone who does not already know.}
A reporter finds Chris's father at the day centre, and asks for his reaction. It takes him some time to give it.
{heron == "posted": Nobody ever learns who sent the pictures.|Nobody asks which of the authors knew.} Your name is in the screenshot, second from the left, and it is the first thing that comes up now. At interviews, people say "Bless you."
-> epilogue("Gesundheit") ->
-> END
