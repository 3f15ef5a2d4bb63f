// The autonomous events that have a label. In a conversation, those with a target are in its menu.

=== talk_act(move_, target_) ===
# ---
# choiceLabel: {MoveLabel(move_, target_)}
# tags: action
# @query ?move ?target
# move ?move ?target
# not conversable ?target
# @end
# ===
~ temp event_ = MakeMove(move_, target_)
{Describe("player", event_)}
-> DONE
