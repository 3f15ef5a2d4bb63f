// Getting to know particular people.

=== crossword ===
# ---
# choiceLabel: Help Mr Osei with the crossword
# tags: action
# repeatable: false
# @query
# here osei
# played.meet_osei
# not blames osei player
# @end
# ===
osei: Nine letters. "Make, or make up." I have the F, and I have been looking at it since Sunday.
* ["Fabricate."]
    osei.happy: So it is. The same word for building a thing and for pretending that you have. What a language. You got that very quickly.
* ["No idea."]
    osei.wry: No. Though you have gone a curious colour, for a person with no idea.
-
He does it in ink. When he is wrong he rules one line through the word, so that it can still be read, and initials it.
osei: People think that a clean page is the sign of a good record. A clean page only shows that somebody has had the chance to copy it out.
~ trust("osei", 10)
-> soon

=== bea_project ===
# ---
# choiceLabel: Ask Bea about her own work
# tags: action
# repeatable: false
# @query
# here bea
# not blames bea player
# since 3
# @end
# ===
Nobody ever has. She looks behind her.
bea.worried: It's on whether people dream in colour, and it turns out somebody did it, in 2008, really well, and I found out in June, and I haven't opened the folder since, I just move it around the desktop.
bea.sad: So I go and find out things about people instead. At least those are new.
* ["You'd be good at studying how rumours spread."]
    ~ trust("bea", 12)
    ~ bea_studies_rumour = true
    bea.happy: Is that a subject? You can get money for that? Avery, I've got four years of pilot data.
* ["You have to tell Brandt."]
    ~ trust("bea", 5)
    bea: I know, I've told everyone that I have to.
-
-> soon

VAR bea_studies_rumour = false

=== bea_gives_up_talking ===
# ---
# choiceLabel: Beg Bea to stop spreading it
# tags: action
# repeatable: false
# @query
# here bea
# bea.knows.faking
# not brandt.knows.faking
# @end
# ===
bea.worried: I'm not spreading it, I'm only asking people if they've heard.
You explain that this is how it is done. You offer her a bargain: whenever she feels it coming on, she is to ring you and tell you instead.
{trusts("bea", 20):
    ~ AddTrait("bea", "sworn")
    bea: Every time? Even at night? All right. For you.
    Your phone goes before you have reached the door. "You'll never guess," says Bea.
- else:
    ~ AddTempTrait("bea", "sworn", 4)
    bea: But you already know, it wouldn't be the same. I'll try. I can do till tomorrow.
}
-> soon

=== wilf_sandwiches ===
# ---
# choiceLabel: Ask Wilf why he's counting coins
# tags: action
# repeatable: false
# @query
# here wilf
# daytime
# not blames wilf player
# since 2
# @end
# ===
He has them in three piles, and is moving one back and forth.
wilf: It's a sort of triage. Laundrette, or printing, or Thursday. People assume I'm rich, because of the voice. It's all we've got left.
* [Lend him twenty pounds]
    ~ trust("wilf", 12)
    He writes you a receipt, and then a note thanking you for accepting the receipt.
* [Tell him about the hardship fund]
    ~ trust("wilf", 6)
    wilf.sad: I did look. One has to give an address.
-
-> soon

=== dot_route ===
# ---
# choiceLabel: Ask Dot about the buses
# tags: action
# repeatable: false
# @query
# here dot
# played.meet_dot
# not blames dot player
# @end
# ===
dot: They brought in targets, the last few years. Ninety-five per cent on time. Couldn't be done, not with the ring road.
dot.wry: So we stopped picking people up. You'd sail past them. Best figures in the county. We got a shield.
* ["Did anybody say anything?"]
    dot: I did. At the presentation, into the microphone. I was on the night route till I retired.
    dot.happy: Lovely route, as it turned out. You see foxes.
* ["Whose fault was that, then?"]
    dot: Them that set the target. And mine, when it was me driving. There's plenty to go round, duck. It's not a cake.
-
~ trust("dot", 10)
-> soon

=== night_rounds ===
# ---
# choiceLabel: Walk the rounds with Mr Osei
# tags: action
# repeatable: false
# @query
# here osei
# played.meet_osei
# date.time_of_day!Night
# not blames osei player
# @end
# ===
It is two miles, all indoors. He tries every handle, including those of doors that were bricked up in the nineties.
He shows you the professor who sleeps under his desk, and the freezer that has been running since 1987 because nobody dares ask what is in it.
osei: By day they are all very clever, and I cannot follow it. But at night it is only a building full of things that people have left switched on, hoping.
On the second floor he stops at a laboratory where a single lamp is burning over a tray of seedlings, and moves it an inch.
osei.wry: She has it too close. I have been correcting for it since May.
* ["Shouldn't that be in her methods section?"]
    osei.worried: I had not thought of that. I shall leave her a note. Dear me. One does it out of kindness, and it turns out to be data.
* ["You should be an author."]
    osei.happy: I have been thanked once, in a thesis. They spelt it with a Z.
-
~ trust("osei", 12)
-> soon
