// Co-Author. One file for each thread of the story; this one holds what they share.
//
// A scene that takes a quarter of the day ends with `-> later`, one that takes half of that
// with `-> soon`, and one that takes no time with `-> DONE`.

INCLUDE opening.ink
INCLUDE calendar.ink
INCLUDE places.ink
INCLUDE things.ink
INCLUDE talk.ink
INCLUDE telling.ink
INCLUDE knowing.ink
INCLUDE rumours.ink
INCLUDE evidence.ink
INCLUDE chris.ink
INCLUDE conscience.ink
INCLUDE brandt.ink
INCLUDE lomax.ink
INCLUDE aftermath.ink
INCLUDE heron.ink
INCLUDE authorship.ink
INCLUDE review.ink
INCLUDE consent.ink
INCLUDE paragraph.ink
INCLUDE publicity.ink
INCLUDE company.ink
INCLUDE friends.ink
INCLUDE eve.ink
INCLUDE sideshows.ink
INCLUDE idle.ink
INCLUDE endings.ink
INCLUDE epilogue.ink

// Queries read any of these as `vars.<name>`.
VAR proof = 0           // things that show that nobody slept in February
VAR reported = false    // you went to Brandt or Lomax before the news did
VAR aside = false       // a passing scene has played since the clock last moved
VAR half_gone = false   // one short scene has been fitted in since then

=== soon ===
~ talk_who = ""
>>> hide
{half_gone or DbAssert("date.time_of_day!Night"): -> later}
~ half_gone = true
-> DONE

=== later ===
~ talk_who = ""
>>> hide
{DbAssert("date.time_of_day!Night"):
    ~ pass_time()
    {You get home with the milk van and sleep through two alarms.|Another morning lost. For a sleep researcher you are a poor advertisement.|You wake at noon with a keyboard's worth of dents in your cheek.|The morning goes on without you.}
    ~ SetPlayerLocation("cafe")
    >>> music day
}
~ pass_time()
-> DONE

=== function pass_time() ===
~ aside = false
~ half_gone = false
~ AdvanceTime()

// One field of what someone believes, or "" if they have not heard.
=== function belief(who, event, field) ===
~ return Find("?value", "{who}.knows.{event}.{field}!?value")

// Which story of the twelve sleepers someone has got hold of. The endings turn on this.
=== function version(who) ===
~ temp blamed = belief(who, "faking", "actor")
{
- belief(who, "faking", "type") == "":
    ~ return "nothing"
- belief(who, "faking", "type") == "Muddle":
    ~ return "muddle"
- blamed == "chris":
    ~ return "chris"
- blamed == "player":
    ~ return "you"
}
~ return "somebody"

// Tell is only someone's word, and may lose to a version that the hearer trusts more. Believe is proof.
=== function convince(teller, hearer) ===
~ Tell(teller, hearer, "faking")
{version(hearer) != "chris":
    ~ Believe(hearer, "faking")
    ~ DbInsert("{hearer}.convinced_by!{teller}")
}

// It is on the record, and Chris is told. Unless it has been eating him, he gets his own story in.
=== function report() ===
~ reported = true
{GetStat("chris", "Guilt") < 6:
    ~ AddTrait("chris", "cornered")
}

// What someone would say of the twelve. Dot never has the name.
=== function story_of(who) ===
{who == "dot" and version(who) == "chris":
    ~ return "Him with the teeth made up twelve of the sleepers."
}
~ return Describe(who, "faking")

=== function leaves(who) ===
~ MoveCharacter(who, "off_map")

=== function place_of(who) ===
~ return Find("?place", "{who}.location!?place")

=== function in_words(n) ===
{n:
- 2: two
- 3: three
- 4: four
- 5: five
- 6: six
- 7: seven
- else: eight
}

=== function trust(who, change) ===
~ IncrementRelationshipStat(who, "player", "Trust", change)

=== function trusts(who, level) ===
~ return GetRelationshipStat(who, "player", "Trust") >= level

=== function guilt(change) ===
~ IncrementStat("chris", "Guilt", change)

=== function today() ===
~ return Find("?day", "date.day!?day")

=== function name(who) ===
~ return CharacterName(who)
