// What really happened, and how each lie travelled, read back from the night's own events.

=== truth ===
>>> music landfall fade 2
>>> cg ladder with fade
>>> title What happened at midnight
>>> mode page
{name("culprit")} followed Mr Grice up to the boat deck, and pushed him while the foghorn blew. Just then the beam of the Skerry light came round. Three people were near enough to see.
{name("witness")} saw it plainly, and was up there in the hope of stealing the black book. {DbAssert("confided.{who("witness")}"): It took you to get that said aloud.|That was reason enough to keep quiet all night, and you never broke the silence.}
{is_friend():
    {name("second")} saw it too, and would sooner have gone down the ladder than give {name("culprit")} away.
- else:
    {name("second")} saw a coat and a way of standing, and honestly took them for {name("loner")}.
}
~ temp remembered = Find("?x", "remembered!?x")
{name("glimpser")} saw no face at all{remembered == "":.|, but had heard the name so often by two o’clock as to remember seeing {Called(remembered)}.}
{name("scapegoat")} was {CalledAt(who("haunt"))} the whole time, with {name("companion")}. {name("loner")} was alone {CalledAt(who("nook"))}, and did nothing worse than that.
>>> mode stage
>>> title How the stories travelled
>>> mode page
~ temp lies = DbQuery("characters.?x; neq ?x {who("culprit")}")
- (next_name)
{QueryHasResult(lies):
    ~ temp named = GetQueryBinding(lies, "?x")
    {Count("blames ?t {named}"):
        <b>That it was {Called(named)}.</b>{trail("blames ?t {named}")}
    }
    ~ NextQueryResult(lies)
    -> next_name
}
~ temp tales = DbQuery("events.?t.type!Tell; events.?t.about!?story; not events.?story")
- (next_tale)
{QueryHasResult(tales):
    ~ temp story = GetQueryBinding(tales, "?story")
    {not DbAssert("retold.{story}"):
        ~ DbInsert("retold.{story}")
        <b>“{Quote(GetQueryBinding(tales, "?t"))}”</b>{trail("events.?t.about!{story}")}
    }
    ~ NextQueryResult(tales)
    -> next_tale
}
<b>The truth.</b>{Count("blames ?t {who("culprit")}"):{trail("blames ?t {who("culprit")}")}| Nobody said it aloud all night.}
That was case {Seed()}. Anyone who gives that code on the title screen will board the same ship.
>>> mode stage
->->

// Each teller in turn, with everyone whom they told.
=== function trail(tellings) ===
~ DbDelete("traced")
~ temp rows = DbQuery("{tellings}; events.?t.teller!?teller")
~ tellers(rows, tellings)
~ DisposeDbQuery(rows)

=== function tellers(rows, tellings) ===
{not QueryHasResult(rows):
    ~ return
}
~ temp teller = GetQueryBinding(rows, "?teller")
{not DbAssert("traced.{teller}"):
    ~ DbInsert("traced.{teller}")
    ~ temp told = "{tellings}; events.?t.teller!{teller}; events.?t.hearer!?hearer"
    ~ hearers(teller, "{told}; neq ?hearer player", Count("{told}; neq ?hearer player"))
    ~ hearers(teller, told, Count(told))
    <> {teller == "player": You|{CharacterName(teller)}} told {listed(teller, 1, Count("traced.{teller}.?x"))}.
}
~ NextQueryResult(rows)
~ tellers(rows, tellings)

=== function hearers(teller, told, n) ===
{n > 0:
    ~ hearers(teller, told, n - 1)
    ~ DbInsert("traced.{teller}.{Find("?hearer", told, n)}")
}

=== function listed(teller, at, count) ===
{Called(Find("?x", "traced.{teller}.?x", at))}{at < count:{at + 1 == count: and|,} {listed(teller, at + 1, count)}}
