// The epilogue is read out of the simulation: beliefs, their sources, and your own decisions.

=== epilogue(title) ===
<b>Ending: {title}.</b> It is one of eight.
- (menu)
>>> hide
* [What did everyone believe?] -> beliefs -> menu
* [How did the news travel?] -> travels -> menu
* [What did I decide?] -> decisions -> menu
* [What became of the others?] -> others -> menu
+ [Close the notebook]
-
Somewhere, at twelve minutes past three, Dot Pargeter sneezes. Just the once.
->->

= beliefs
That Wednesday night, if you had gone round and asked, this is what you would have been told.
-> testimony("brandt", "I had forty sleepers and an excellent student.") ->
-> testimony("noor", "Nobody told me anything. Nobody does, till it needs mopping.") ->
-> testimony("felix", "The effect's real and I have bad hands.") ->
-> testimony("bea", "Nothing happened, I'd have heard. Wouldn't I? Oh my God, what?") ->
-> testimony("wilf", "Everyone seemed rather tense. I assumed it was me.") ->
-> testimony("dot", "Quiet week. They changed the soup.") ->
-> testimony("osei", "Nothing was reported to the lodge.") ->
-> testimony("lomax", "Ten days without a single concern. It's very worrying.") ->
~ temp fooled = Count("characters.?who; ?who.knows.thornby.type!Denounce; neq ?who player")
{fooled:
- 0: Nobody thinks any longer that you got a professor sacked at Thornby.
- 1: One person still thinks that you got a professor sacked at Thornby.
- else: And {in_words(fooled)} people still think that you got a professor sacked at Thornby.{knows_of_bees: He keeps bees.}
}
->->

= testimony(who, otherwise)
>>> hide
{
- who == "lomax" and hearing:
    lomax.sad: I was there, dear. I poured the water. {ending_scapegoat:I wrote down what the Professor decided, and I've never liked my own handwriting less.|I've had to start a second notebook.}
- version(who) != "chris" and heron == "posted":
    {who}.worried: {I read it on the Night Heron, like everybody.|I had it from the internet. From the internet!|Somebody showed me on their phone. It had music.|I'd heard all sorts. It took a bird to get it right.|Eleven thousand strangers knew before I did.|I've seen the film.|It was on the website.|I found out when the telephones started.}
- version(who) == "nothing":
    {who}: {otherwise}
- belief(who, "faking", "actor") == who:
    {who}.worried: The version that reached me was that I did it. I've been through my diary twice.
- else:
    {who}.sad: {version(who) == "chris":{Phrase(who, "it_was_chris")}|{story_of(who)} {Phrase(who, "so_i_believe")}}
}
->->

= travels
{Count("characters.?who; ?who.knows.faking; neq ?who player; neq ?who chris") == 0:
    It didn't. You and Chris were the only two who ever knew.
    ->->
}
-> passed_on("player", 0) ->
-> passed_on("chris", 0) ->
// Someone whose mind was changed by Believe counts as their own source, and starts a new chain.
~ temp rows = DbQuery("characters.?who; neq ?who player; neq ?who chris; ?who.knows.faking.source!?who")
- (next)
{QueryHasResult(rows):
    ~ temp who = GetQueryBinding(rows, "?who")
    {
    - DbAssert("{who}.worked_out"):
        {name(who)} worked it out, from {who == "noor":a laundry bill|two columns of numbers}.
    - version(who) == "chris" and DbAssert("{who}.convinced_by!player"):
        {name(who)} had another story, until you changed {Pronoun(who, "their")} mind.
    - version(who) == "chris":
        {name(who)} had another story, until Chris spoke.
    - else:
        {name(who)} weighed it all up, and got it wrong.
    }
    -> passed_on(who, 0) ->
    ~ NextQueryResult(rows)
    -> next
}
~ DisposeDbQuery(rows)
{first_word != "nobody" and first_word != "player" and first_word != belief("brandt", "faking", "source"):
    The first that Brandt heard of it was from {name(first_word)}.
}
{Count("chris.stories.?story.pattern!campaign") > 0:
    Chris heard that you were taking people aside, one after another, and drew his own conclusions.
}
->->

// Follows the news down from one teller to everyone who had it from them, and so on.
= passed_on(teller, depth)
~ temp rows = DbQuery("characters.?who; ?who.knows.faking.source!{teller}; neq ?who {teller}; neq ?who player; neq ?who chris")
- (next)
{QueryHasResult(rows) and depth < 8:
    ~ temp hearer = GetQueryBinding(rows, "?who")
    {
    - teller != "player":
        {name(teller)} told {name(hearer)}, {gist(hearer)}.
    - DbAssert("{hearer}.overheard"):
        You were overheard by {name(hearer)}, {gist(hearer)}.
    - else:
        You told {name(hearer)}, {gist(hearer)}.
    }
    -> passed_on(hearer, depth + 1) ->
    ~ NextQueryResult(rows)
    -> next
}
~ DisposeDbQuery(rows)
->->

= decisions
{
- covered:
    <b>Honest records.</b> You altered twelve files to hide what a friend had done. That made it yours too.
- reported:
    <b>Reporting misconduct.</b> You took it to someone whose job it was, knowing who would pay.
- last_minute:
    <b>Reporting misconduct.</b> You spoke up, with ten minutes to spare.
- DbAssert("chris.traits.contrite"):
    <b>Reporting misconduct.</b> You staked everything on his doing it himself. Most codes of conduct would not have let you.
- else:
    <b>Reporting misconduct.</b> You knew for ten days, and never took the whole of it to anyone who could act.
}
{confront:
    <b>A fair hearing.</b> You put it to Chris, to his face{february:, and asked him why}.
- else:
    <b>A fair hearing.</b> You never asked Chris for his side of it. There was one.
}
{softened: <b>Candour.</b> You let Brandt call it a muddle, because it was easier for you both.}
{confided > 1 or tattled > 0: <b>Confidentiality.</b> You passed on things that could ruin people, to hearers who could do little but pass them on again.}
{heron == "posted": <b>Due process.</b> You went to the public first. It was quick, and there was no appeal.}
{let_ride != "nobody": <b>Fairness.</b> You let suspicion settle on {name(let_ride)}, who had done nothing.}
{kind_word: <b>Fairness.</b> Your statement said that he had been kind to you. Nobody had asked.}
{blackmailed: <b>Due process.</b> You silenced Felix with a secret of his own.}
{bought: <b>Conflict of interest.</b> You accepted joint first authorship from the man whom you were deciding about.}
{credit:
- "won": <b>Authorship.</b> You got Noor the place that Sir Hugh had not earned, on a paper that you knew to be false.
- "traded": <b>Authorship.</b> You offered Noor your own place. It was generous, and it was also a way out.
- "spared": <b>Authorship.</b> You won Noor her credit, and she knew enough to refuse it.
- "dropped": <b>Authorship.</b> You raised Noor's name once, and put it down again.
- else: <b>Authorship.</b> Noor stayed in the small print{noor_hours:, although you knew what she had done|. You never asked what she had done}.
}
{review:
- "fair": <b>Peer review.</b> You judged a rival's paper fairly, although it should never have been in your hands.
- "hatchet": <b>Peer review.</b> You held up a good paper for a year, with nutmeg.
- "recused": <b>Peer review.</b> You declared the conflict. Saskia Veld waited three more months for it.
- "editor": <b>Peer review.</b> You told the editor what Brandt had not. Saskia Veld was published by Christmas.
- else: {review_given: <b>Peer review.</b> The Groningen paper is still in your bag. Doing nothing was what Brandt had wanted.}
}
{showed_manuscript: <b>Confidentiality.</b> You showed a colleague a manuscript that had been sent in trust.}
{warned_saskia: <b>Confidentiality.</b> You broke a reviewer's silence to tell a stranger that she was not a fool.}
{press:
- "hyped": <b>Telling the public.</b> You let yourself be quoted as blown away.
- "hedged": <b>Telling the public.</b> You fought the press office for the word "early", and got it.
- "stalled": <b>Telling the public.</b> You held the press release back until there was something to release.
}
{carer:
- "told": <b>Telling the public.</b> You told a stranger the truth about the cloves before you had told the journal.
- "fobbed": <b>Telling the public.</b> You gave the woman with the jar an answer that was accurate. She has doubled the dose.
}
{consent:
- "erased": <b>Consent.</b> You gave Dot her night back, and the lab lost its best real result.
- "given": <b>Consent.</b> You told Dot what her recording was needed for, and let her decide.
- "kept": <b>Consent.</b> You kept Dot's recording against her wishes, for good reasons. So did Brandt.{lied_to_dot: You also told her that you had not.}
- else: {dot_letter: <b>Consent.</b> Dot asked to leave the study. She is still in it, twice.}
}
{clip_played: <b>Privacy.</b> Two hundred sixth-formers know where the bin bags are.}
{rang: <b>Privacy.</b> You used the participants' telephone numbers for something that they had not agreed to. It is a defence that they did not exist.}
{paragraph:
- "rewritten": <b>Plagiarism.</b> You had Wilf mend it and own up, and it cost him ten marks.
- "patched": <b>Plagiarism.</b> You hid Wilf's copying. He has not learned that he can write.
- "reported": <b>Plagiarism.</b> You held Wilf to the rule, and he lost his bursary.
- else: {spot_paragraph: <b>Plagiarism.</b> You left Saskia Veld's nine lines where Wilf had put them.}
}
{used_laundry: <b>The cost of proof.</b> The laundry bill got Noor a written warning, for signing a log on trust.}
{used_book: <b>The cost of proof.</b> The night book {not wilf_evicted:put Wilf out of Bedroom Two, and }retired Mr Osei fourteen months early.}
->->

= others
{
- used_laundry: Noor did not get the hospital job. They asked about the warning. She has never once mentioned it, and you would give a good deal if she would.
- noor_shows_off: Noor got the hospital job, on the strength of a page of things that she had really done. It took three people to replace her.
- else: Noor is still in the building. If she ever leaves, it will be found that nobody else knows how anything is switched on.
}
{new_form: Her form, with the three signatures and the carbon, is now used in four countries. It is known as a Haddad.}
{
- felix_writes: Felix published his sixty-one sleepers. It got him a lectureship in statistics, where being disappointed is the job.
- version("felix") == "chris" or version("felix") == "somebody": Felix left at Easter, knowing that there had been nothing wrong with his hands. He sets the odds for a bookmaker, and is said to have been seen smiling.
- else: Felix left at Easter. He kept the notebooks, and gets them out sometimes, to look for the mistake.
}
{bea_studies_rumour: Bea changed her thesis to the spread of rumour in small institutions. You are Participant A.|Bea is in her sixth year, and has some amazing news about somebody.}
{
- paragraph == "reported": Wilf did not finish. He works in a bookshop, and sends you a card each Christmas, thanking you for your honesty. You believe that he means it, which is the worst part.
- lodger: Wilf lives in Len's train room. He has been allowed to touch the signals.
- sofa: Wilf stayed on your sofa for seven months. You have never had such a clean oven.
- else: Wilf scraped a pass, and went to Helsinki, where it turned out that he could ask for sixty things.
}
{
- matched == "dot" or matched == "osei": Mr Osei and Dot were married in May. He did the register himself.
- matched != "nobody": Felix and Noor have been seen sharing a pint of milk.
- used_book: Mr Osei was given a clock. The lodge has a card reader now, which fails from time to time.
- else: Mr Osei completed the night book, without a gap, and it has gone to the university archive. He visits it.
}
->->

=== function gist(who) ===
{version(who):
- "chris": ~ return "who was left believing that it was Chris"
- "you": ~ return "who came away thinking that it was you"
- "muddle": ~ return "who took it for an accident"
}
~ return "who never got the right name"
