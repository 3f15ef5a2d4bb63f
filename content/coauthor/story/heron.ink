// Felix, and the unofficial channel. If he comes to know, and nobody talks him down,
// he will not let the paper go out quietly.

VAR heron = "circling"      // or "grounded", or "posted"

=== felix_notebooks ===
# ---
# choiceLabel: Ask Felix how his own experiment is going
# tags: action
# repeatable: false
# @query
# here felix
# played.lab_meeting
# not blames felix player
# @end
# ===
He takes three notebooks out of his bag. He carries them about, like a man with an X-ray.
felix: Sixty-one sleepers. Nothing. I'd given it up, you know. I had a nice little project on naps. Then Chris had his miraculous February, and she put me back on cloves.
felix.sad: I've changed the tubing. I've changed the cloves. I wrote to a man in Zanzibar. My contract ends at Easter and I have published one book review.
* ["Maybe it isn't you."]
    ~ trust("felix", 10)
    {version("felix") == "chris":
        felix.cross: No. I know that now. It turns out I preferred it when it was.
    - else:
        felix.wry: That's what my mother says. She hasn't seen the data either.
    }
* ["Have you tried being nicer to the sleepers?"]
    ~ trust("felix", 5)
    felix: Condition four.
-
-> soon

=== heron_unmasked ===
# ---
# choiceLabel: See what Felix is typing
# tags: action
# repeatable: false
# @query
# here felix
# player.location!library
# @end
# ===
Everyone reads the Night Heron. It is an anonymous website that stands very still over other people's papers and then eats one. It has had two deans and a knight.
Felix is logged in to it. The cursor is in the part where you write.
~ Believe("player", "blogging")
felix.worried: Ah.
felix: Nineteen retractions. It's the only work I've ever done that came out. And I can't put it on my CV, because I'd never be employed again.
* ["Have you ever been wrong?"]
    felix.sad: Once. A woman in Lisbon. It was a printing fault. I took it down within the day, and it's still the first thing you get if you look her up.
* ["Your secret's safe."]
    ~ trust("felix", 10)
    felix.wry: In this building? Threes.
-
-> soon

=== heron_stirs ===
# ---
# interrupt: true
# repeatable: false
# @query
# here felix
# blames felix chris
# since 4
# vars.heron!circling
# not blames brandt chris
# @end
# ===
Felix falls into step beside you, and speaks without moving his lips.
felix.cross: If that paper is submitted on Wednesday, or tidied up and called an accident, it will be on the Night Heron by Thursday. Pictures, names, everything.
{heron_unmasked:
    felix: You know I can arrange that.
- else:
    felix: The fraud website. I happen to know how to reach it.
}
felix: All the names. It doesn't do footnotes about who was only standing nearby.
-> DONE

=== heron_decide ===
# ---
# choiceLabel: Talk to Felix about the Night Heron
# tags: action
# cooldown: 4
# @query
# here felix
# blames felix chris
# vars.heron!circling
# heron_in_view
# @end
# ===
felix: {It's drafted. I've called it "Gesundheit".|Still drafted.}
+ ["Give me until Wednesday, and then leave it to me."]
    {trusts("felix", 12):
        ~ heron = "grounded"
        felix.sad: I make it three to one that you'll funk it.
        felix: But you asked how my experiment was going, or you look as if you might. All right. I'll sit on my beak.
    - else:
        felix.wry: On what evidence? I hardly know you, and what I've heard is mixed.
    }
+ {heron_unmasked} ["Post it, and I'll tell everyone who the Heron is."]
    ~ heron = "grounded"
    ~ blackmailed = true
    ~ trust("felix", -30)
    felix.cross: Well, well. And you've only been in academia six weeks.
+ ["Do it. Wednesday morning, before she can bury it."]
    ~ heron = "posted"
    ~ trust("felix", 10)
    You send him the two sneezes. He sets a timer on it, as for an egg.
    felix: It can't be called back, you know. That's the whole design.
-
-> soon

VAR blackmailed = false

=== heron_guessing(who) ===
# ---
# choiceLabel: Who do you think the Night Heron is?
# tags: talk
# repeatable: false
# @using talk_who as ?who
# @query
# played.heron_unmasked
# ?who.traits.student
# neq ?who felix
# not ?who.knows.blogging
# not blames ?who player
# @end
# ===
{who:
- "bea":
    bea.happy: Oh, I've worked it out, it's a woman, about sixty, in Norway, very calm. You can tell from the semicolons. I'm never wrong about these things.
- "noor":
    noor.wry: No idea. Somebody who spells "calibrate" the way Felix does, and is never at his desk when it updates. It's a mystery.
- "wilf":
    wilf.worried: I try not to think about it. I have a dream where it's standing at the end of the bed, going through my references.
- else:
    chris.worried: I read it every morning, before I get up. Just the headline. Then I think, well, that's today, then, and I have a shower.
}
-> DONE

=== heron_exposed(source) ===
# ---
# interrupt: true
# repeatable: false
# @query
# here felix
# played.heron_unmasked
# in_charge ?official
# ?official.knows.blogging.source!?source
# @end
# ===
Felix is holding a letter by one corner.
felix.sad: I'm invited to discuss my online activities with the university's solicitor. One of the deans I ate was a friend of the Vice-Chancellor.
felix: It got upstairs by way of {source == "player":you, in person|{name(source)}}. I don't need to draw the rest of the tree. I've only ever left that tab open once.
* ["I'm sorry, Felix."]
    felix.wry: Don't be. It's very instructive. I'd always wondered what it was like to have something true said about you by a person who hadn't thought it through.
* ["You do it to other people."]
    felix.cross: I check first.
    felix.sad: Yes. All right. It's a good point, and I hope it chokes you.
-
~ trust("felix", -20)
{heron == "grounded":
    ~ heron = "circling"
    felix: You'll understand that any undertakings I may have given have lapsed.
}
-> DONE
