=== show_weapon(who) ===
# ---
# tags: answer
# @query
# asked ?who show ?item
# deal.weapon!?item
# deal.culprit!?who
# @end
# ===
{who}.nervous: Where did you find that?
~ DecreaseAgentStat(who, "Nerve", 20)
~ caught++
-> DONE

=== reassure(who) ===
# ---
# choiceLabel: You are frightened of someone
# tags: talk
# @query
# talking ?who
# deal.witness!?who
# not ?who.traits.broken
# player.knows.sneaking
# @end
# ===
~ AddTrait(who, "broken")
{who}.nervous: You will keep me safe? {Ask(who, "sneaking")}
-> DONE

=== confront_silver(who) ===
# ---
# choiceLabel: Tell me about the silver
# tags: talk
# once: ?who
# @query
# talking ?who
# deal.herring!?who
# clue.ticket
# @end
# ===
{who}.nervous: {Describe(who, "pilfering")} But I never touched him.
~ Tell(who, "player", "pilfering")
-> DONE
