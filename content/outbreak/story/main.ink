INCLUDE symptoms.ink
INCLUDE diseases.ink
INCLUDE town.ink
INCLUDE things.ink
INCLUDE laboratory.ink
INCLUDE opinion.ink

VAR urgency = 3
VAR cases = 19
VAR verdict = "none"

=== start ===
# ---
# ===
{SetPlayerLocation("quay")}
The ferry noses into Lantern Quay after three weeks of rain. You are the only passenger.
>>> show bram right
bram: You'll be the one they sent about the fever. It was {cases} down with it, last I heard.
bram: I can save you the walk. {Describe("bram", "soup")} Ask anybody.
~ Tell("bram", "player", "soup")
* [“Did anybody see it happen?”]
    bram: I saw the child eat it. Next day she couldn't stand. How much more seeing do you want?
* [“Has anyone died?”]
    ~ urgency += 2
    bram: Not yet.
    He says it the way he might say it about the tide.
- bram: There's a town meeting tomorrow night. They mean to pull Mei's stall down, unless you have a better idea.
>>> hide bram
You have two days. It may be worth a look round the quay before you set off.
-> DONE

=== set_off ===
# ---
# choiceLabel: Set off into town
# tags: action
# repeatable: false
# ===
You shoulder your bag and let what you have heard decide the way.
>>> fade
{AdvanceTime()}
-> DONE

=== wait ===
# ---
# choiceLabel: Wait a while
# tags: action
# @query
# plot.investigation.arrive!done
# @end
# ===
{&You go over your notes.|The rain starts, and thinks better of it.|Something whines past your ear.}
{AdvanceTime()}
-> DONE
