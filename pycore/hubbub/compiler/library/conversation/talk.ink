// A conversation: its opening, its menu, its cost and its end.
// A knot of your own with the same name takes the place of any here.

VAR talk_who = ""
VAR talk_topic = ""
VAR talk_about = ""
VAR talk_step = 0
VAR talk_questions = 0

=== talk_to(who_) ===
# ---
# choiceLabel: Talk to [who]
# tags: action
# @query ?who
# talk_company ?who
# @end
# ===
~ talk_who = who_
{
- talk_is_tired():
- DbAssert("conversation.met.{who_}"):
    {who_}: {Phrase(who_, "talk_again")}
- Regard(who_, "player") < 0:
    {who_}: {Phrase(who_, "talk_hello_cold")}
- else:
    {who_}: {Phrase(who_, "talk_hello")}
}
~ DbInsert("conversation.met.{who_}")
-> talk_menu

=== talk_menu ===
~ talk_step++
{not Count("talk_company {talk_who}"): -> talk_end}
{talk_is_tired():
    {talk_who}: {Phrase(talk_who, "talk_tired")}
    -> talk_end
}
~ temp times_ = Count("talk_times ?x")
~ temp others_ = CountEligible("talk_move") + CountEligible("talk") // meant: unknown-tag
+ {talk_allows("news")} [What’s new?]
    -> talk_put("news", "", -> talk_news)
+ {Count("talk_people {talk_who} ?x")} [What do you make of…]
    -> talk_list("talk_people {talk_who} ?x", -> talk_person_label, -> talk_pick_person, 0)
+ {Count("talk_setting move events; matter ?x") or Count("talk_things ?x")} [What do you know about…]
    -> talk_list("talk_subjects ?x", -> talk_subject_label, -> talk_pick_subject, 0)
+ {times_ == 1} [{talk_where_label(Find("?x", "talk_times ?x"))}]
    -> talk_pick_time(Find("?x", "talk_times ?x"))
+ {times_ > 1} [Where were you…]
    -> talk_list("talk_times ?x", -> talk_matter_label, -> talk_pick_time, 0)
+ {Count("talk_untraced {talk_who} ?x")} [Who told you that?]
    -> talk_list("talk_untraced {talk_who} ?x", -> talk_quote_label, -> talk_pick_source, 0)
+ {Count("talk_setting move tell; matter ?x") or Count("talk_tales ?x")} [Let me tell you something…]
    -> talk_tell
+ {Count("talk_held ?x")} [Look at this…]
    -> talk_list("talk_held ?x", -> talk_name_label, -> talk_pick_thing, 0)
+ {Count("talk_rivals {talk_who} ?x")} [That does not add up…]
    -> talk_list("talk_rivals {talk_who} ?x", -> talk_account_label, -> talk_pick_rival, 0)
+ {others_ + CHOICE_COUNT() > 11} [Something else…]
    -> talk_others(0)
+ {talk_offer_others(others_ + CHOICE_COUNT() <= 11)} [-]
    -> DONE

// A scene that ends with DONE while someone is being talked to comes back to the menu.
=== talk_resume ===
# ---
# interrupt: true
# mandatory: true
# @query
# vars.talk_who
# vars.talk_step!?step
# @end
# ===
-> talk_menu

=== talk_goodbye ===
# ---
# choiceLabel: That is all for now.
# ===
{talk_who}: {Phrase(talk_who, "talk_goodbye")}
-> talk_end

=== talk_end ===
~ talk_who = ""
~ temp cost_ = talk_setting("questionsPerTick")
{cost_ == 0 or talk_questions < cost_: -> DONE}
- (passing_)
~ talk_questions -= cost_
~ AdvanceTime()
{talk_questions >= cost_: -> passing_}
{&All this talk has taken time.|Time has moved on while you talked.|It is later than you thought.}
-> DONE

=== talk_wait ===
# ---
# choiceLabel: Let some time pass
# tags: action
# @query
# talk_setting move wait
# @end
# ===
~ AdvanceTime()
{&You wait, and keep your ears open.|You let the time go by.|For a while, you only watch.}
-> DONE

// Every question comes through here. A storylet with the tag "answer" may take the place of its answer.
=== talk_put(topic_, about_, -> answer_) ===
~ talk_topic = topic_
~ talk_about = about_
~ talk_questions++
~ temp now_ = Find("?now", "date.tick!?now")
~ DbInsert("conversation.asked.{talk_who}!{now_}.count!{talk_asked() + 1}")
{CountEligible("answer"): // meant: unknown-tag
    ~ QueueStoryletWithTags("answer") // meant: unknown-tag
    -> DONE
}
-> answer_

// The game's moves, and the storylets that have the tag "talk".
=== function talk_offer_others(fits_) ===
{fits_:
    ~ GetEligible("talk_move")
    ~ GetEligible("talk") // meant: unknown-tag
}
~ GoToChoice("talk_goodbye")
~ return false

=== talk_move(move_, target_) ===
# ---
# choiceLabel: {MoveLabel(move_, target_)}
# tags: talk_move
# @query ?move ?target
# vars.talk_who!?target
# move ?move ?target
# @end
# ===
-> talk_put("move", move_, -> talk_moved)

=== talk_moved ===
~ temp event_ = MakeMove(talk_about, talk_who)
{Describe("player", event_)}
-> talk_menu

=== talk_others(from_) ===
~ temp moves_ = CountEligible("talk_move")
+ {moves_ + CountEligible("talk") > from_ + 10} [More…] // meant: unknown-tag
    -> talk_others(from_ + 10)
+ [Never mind.]
    -> talk_menu
+ {GetEligible("talk_move", from_, 10)} [-]
    -> DONE
+ {GetEligible("talk", MAX(0, from_ - moves_), MIN(10, from_ + 10 - moves_))} [-] // meant: unknown-tag
    -> DONE

// A menu of the values of ?x, nine at a time.
=== talk_list(query_, -> label_, -> then_, from_) ===
~ temp rows_ = DbQuery(query_)
<- talk_items(rows_, label_, then_, from_, 0)
~ temp has_more_ = QueryHasResult(rows_)
~ DisposeDbQuery(rows_)
+ {has_more_} [More…]
    -> talk_list(query_, label_, then_, from_ + 9)
+ [Never mind.]
    {talk_who == "": -> DONE}
    -> talk_menu

=== talk_items(rows_, -> label_, -> then_, from_, at_) ===
{at_ == from_ + 9 or not QueryHasResult(rows_): -> DONE}
{at_ >= from_:
    <- talk_item(GetQueryBinding(rows_, "?x"), label_, then_)
}
~ NextQueryResult(rows_)
-> talk_items(rows_, label_, then_, from_, at_ + 1)

=== talk_item(x_, -> label_, -> then_) ===
+ [{label_(x_)}]
    -> then_(x_)

=== function talk_name_label(x_) ===
~ return CharacterName(x_)

=== function talk_quote_label(account_) ===
“{Quote(account_)}”

=== function talk_account_label(account_) ===
~ temp teller_ = Find("?who", "player.accounts.{account_}.teller!?who")
{
- teller_ == "":
    You know this: {Quote(account_)}
- teller_ == talk_who:
    You said: “{Quote(account_)}”
- DbAssert("things.{teller_}"):
    {CharacterName(teller_)}: {Quote(account_)}
- else:
    {CharacterName(teller_)}: “{Quote(account_)}”
}

=== function talk_matter_label(matter_) ===
{Topic(matter_)} ({When(matter_)})

=== function talk_event(account_) ===
~ return Find("?event", "player.accounts.{account_}.about!?event")

=== function talk_setting(key_) ===
~ return Find("?value", "talk_setting {key_} ?value")

=== function talk_allows(move_) ===
~ return Count("talk_setting move {move_}") > 0

=== function talk_asked() ===
~ temp count_ = Find("?count", "date.tick!?now; conversation.asked.{talk_who}!?now.count!?count")
{count_ == "":
    ~ return 0
}
~ return count_

=== function talk_is_tired() ===
~ temp patience_ = talk_setting("patience")
{Regard(talk_who, "player") < 0:
    ~ patience_ = (patience_ + 1) / 2
}
~ return patience_ > 0 and talk_asked() >= patience_
