// Telling someone an account: as it is, with a part changed or held back, or made up.

VAR talk_account = ""
VAR talk_changes = ""
VAR talk_tale = ""
VAR talk_cast = ""
VAR talk_first = ""
VAR talk_second = ""
VAR talk_role = 0

=== talk_tell ===
<- talk_invent
-> talk_list("talk_tellable ?x", -> talk_matter_label, -> talk_pick_matter, 0)

=== talk_invent ===
+ {Count("talk_tales ?x")} [(Make something up.)]
    -> talk_list("talk_tales ?x", -> talk_tale_label, -> talk_pick_tale, 0)
- -> DONE

=== talk_pick_matter(matter_) ===
{Count("version {matter_} ?x") == 1: -> talk_pick_version(Find("?x", "version {matter_} ?x"))}
-> talk_list("version {matter_} ?x", -> talk_version_label, -> talk_pick_version, 0)

=== function talk_version_label(account_) ===
~ return Version(account_)

=== talk_pick_version(account_) ===
~ talk_account = account_
~ talk_changes = ""
+ [Tell it as it is.]
    -> talk_put("tell", talk_event(account_), -> talk_relay)
+ {Count("talk_known_parts {account_} ?x")} [Hold something back…]
    -> talk_list("talk_known_parts {account_} ?x", -> talk_withhold_label, -> talk_withhold, 0)
+ {talk_allows("invent")} [Change something…]
    -> talk_list("talk_parts {account_} ?x", -> talk_change_label, -> talk_change, 0)
+ [Never mind.]
    -> talk_menu

=== function talk_part(field_) ===
~ return Find("?value", "part {talk_account} {field_} ?value ?kind")

=== function talk_withhold_label(field_) ===
Do not mention {Called(talk_part(field_))}.

=== talk_withhold(field_) ===
~ talk_changes = "{field_}: someone"
-> talk_put("tell", talk_event(talk_account), -> talk_relay)

=== function talk_change_label(field_) ===
Instead of “{Called(talk_part(field_))}”…

=== talk_change(field_) ===
~ talk_changes = field_
-> talk_list("talk_stand_ins {talk_account} {field_} ?x", -> talk_name_label, -> talk_change_to, 0)

=== talk_change_to(x_) ===
~ talk_changes = "{talk_changes}: {x_}"
-> talk_put("tell", talk_event(talk_account), -> talk_relay)

=== function talk_roles(tale_) ===
~ return Find("?count", "tale {tale_} ?count 1 ?kind")

=== function talk_tale_label(tale_) ===
~ return Sketch(tale_, talk_roles(tale_))

=== talk_pick_tale(tale_) ===
~ talk_tale = tale_
~ talk_cast = ""
~ talk_first = ""
~ talk_second = ""
~ talk_role = 1
-> talk_casting

=== talk_casting ===
-> talk_list("talk_actors {talk_tale} {talk_roles(talk_tale)} {talk_role} ?x", -> talk_actor_label, -> talk_pick_actor, 0)

=== function talk_actor_label(x_) ===
~ return Sketch(talk_tale, talk_roles(talk_tale), "{talk_cast}, {x_}")

=== talk_pick_actor(x_) ===
~ talk_cast = "{talk_cast}, {x_}"
~ talk_second = talk_first
~ talk_first = x_
~ talk_role++
{talk_role <= talk_roles(talk_tale): -> talk_casting}
~ talk_account = Invent(talk_tale, talk_cast)
~ talk_changes = ""
-> talk_put("tell", talk_account, -> talk_relay)

=== talk_relay ===
~ temp response_ = Relay(talk_who, talk_account, talk_changes)
~ temp said_ = Find("?x", "talk_said {talk_who} {talk_about} ?x")
player: {Quote(said_)}
{talk_changes ? "place:" and talk_changes !? "someone":
    player: That was {CalledAt(Find("?x", "player.accounts.{said_}.said.place!?x"))}.
}
{response_:
- "denies":
    {talk_who}: {Phrase(talk_who, "talk_denies", "player", talk_about)}
    {talk_who}: {Ask(talk_who, talk_about)}
    -> talk_menu
- "vouches":
    {talk_who}: {Ask(talk_who, talk_about)}
    -> talk_menu
- "doubts":
    {talk_who}: {Phrase(talk_who, "talk_doubts", "player", talk_about)}
- "saw":
    {talk_who}: {Phrase(talk_who, "talk_was_there", "player", talk_about)}
- "knew":
    {talk_who}: {Phrase(talk_who, "talk_knew", "player", talk_about)}
- else:
    {talk_who}: {Phrase(talk_who, "talk_accepts", "player", talk_about)}
}
+ [Keep that to yourself.]
    // Everyone promises. A friend means it, and a stranger usually does.
    {Regard(talk_who, "player") > 0 or (Regard(talk_who, "player") == 0 and RANDOM(1, 3) > 1):
        ~ DbInsert("conversation.hushed.{talk_who}.{talk_about}")
    }
    {talk_who}: {Phrase(talk_who, "talk_promise", "player", talk_about)}
+ [I thought you should know.]
- -> talk_menu
