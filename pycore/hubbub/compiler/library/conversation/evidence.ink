// Examining a thing that proves something, and has no Ink of its own.

=== talk_examine(thing_) ===
# ---
# choiceLabel: Examine {Called(thing_)}
# tags: action
# @query ?thing
# evidence ?thing
# not account ?account proved ?thing
# @end
# ===
~ Examine("player", thing_)
You look closely at {Called(thing_)}, and learn this much.
~ temp at_ = Count("account ?x proved {thing_}")
- (next_)
{Quote(Find("?x", "account ?x proved {thing_}", at_))}
~ at_--
{at_ > 0: -> next_}
{not DbAssert("things.{thing_}.traits.fixed") and not DbAssert("things.{thing_}.location!player"):
    ~ MoveThing(thing_, "player")
    You take it with you.
}
-> DONE
