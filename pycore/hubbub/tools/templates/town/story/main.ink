// A storylet is a knot with a header, which runs from "# ---" to "# ===".
// The game begins at this one. At DONE the player is free to explore; END ends the game.
=== start ===
# ---
# ===
A pie has gone from the bakery window, and the whole town has an opinion.
otto: Morning, Robin. Terrible business. I would not go asking about it, if I were you.
* [Promise to keep out of it]
    otto: Very wise.
* [Mention the crumbs on his coat]
    otto: They are for the ducks.
    ~ IncrementRelationshipStat("otto", "player", "Friendship", -5)
- -> DONE

// The tag "action" puts a storylet in the menu, whenever its query holds.
// This query casts a role: it finds everyone who is here, and offers each of them.
=== chat(who) ===
# ---
# choiceLabel: Chat with [who]
# tags: action
# @query
# player.location!?here
# ?here.characters.?who
# neq ?who player
# @end
# ===
{who}: {~Lovely weather for it.|You look like someone with a question.|I cannot stop long.}
-> DONE

// A rumour is real: this is offered only by someone who has come to know who did it.
=== ask(who) ===
# ---
# choiceLabel: Ask [who] about the pie
# tags: action
# @query
# player.location!?here
# ?here.characters.?who
# ?who.knows.theft.thief!?thief
# neq ?thief someone
# neq ?thief ?who
# not player.knows.theft
# @end
# ===
{who}: You did not get this from me. {Describe(who, "theft")}
~ Tell(who, "player", "theft")
-> DONE

=== confront(thief) ===
# ---
# choiceLabel: Ask [thief] how the pie was
# tags: action
# @query
# player.knows.theft.thief!?thief
# player.location!?here
# ?thief.location!?here
# @end
# ===
{thief}: Who told you?
>>> shake
{thief}: Never mind. It was gooseberry, and it was worth it.
-> END

// When time passes, people follow their schedules and talk to whoever they meet.
=== wait ===
# ---
# choiceLabel: Wait a while
# tags: action
# ===
~ AdvanceTime()
The church clock gets on with its work.
-> DONE
