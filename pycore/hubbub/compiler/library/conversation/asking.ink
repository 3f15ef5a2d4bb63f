// The questions. Each sets talk_about, and is answered by the knot that follows it.

=== talk_news ===
~ temp news_ = NewsOf(talk_who)
{news_ == "":
    {talk_who}: {Phrase(talk_who, "talk_no_news")}
- else:
    -> talk_recount(news_) ->
}
-> talk_menu

=== talk_recount(news_) ===
{talk_who}: {Recount(talk_who, news_)}
{Count("talk_echo {talk_who} {news_}"):
    That is your own story, come back to you.
}
->->

=== function talk_person_label(who_) ===
{who_ == "player":
    …me?
- else:
    …{Called(who_)}?
}

=== talk_pick_person(who_) ===
-> talk_put("person", who_, -> talk_person)

=== talk_person ===
{talk_who}: {Opinion(talk_who, talk_about)}
~ temp reason_ = ReasonOf(talk_who, talk_about)
{reason_ == "": -> talk_menu}
+ [Why do you say that?]
    {DbAssert("{talk_who}.knows.{reason_}.denies!{talk_about}"):
        {talk_who}: {Phrase(talk_who, "talk_slandered", "player", talk_about)}
        -> talk_menu
    }
    -> talk_recount(reason_) ->
+ [I see.]
- -> talk_menu

=== function talk_subject_label(x_) ===
{DbAssert("things.{x_}"):
    …{Called(x_)}?
- else:
    {talk_matter_label(x_)}
}

=== talk_pick_subject(x_) ===
{DbAssert("things.{x_}"): -> talk_put("thing", x_, -> talk_thing)}
-> talk_put("event", talk_event(x_), -> talk_happening)

=== talk_happening ===
~ temp before_ = Find("?x", "talk_answered {talk_who} {talk_about} ?x")
~ temp answer_ = Ask(talk_who, talk_about)
{before_ != "" and before_ == Find("?x", "talk_answered {talk_who} {talk_about} ?x"):
    {talk_who}: {Phrase(talk_who, "talk_as_before")} {Quote(before_)}
    -> talk_menu
}
{talk_who}: {answer_}
{Count("talk_echo {talk_who} {talk_about}"):
    That is your own story, come back to you.
}
-> talk_menu

=== talk_thing ===
~ temp reason_ = ReasonOf(talk_who, talk_about)
{reason_ == "":
    {talk_who}: {Phrase(talk_who, "talk_strange_thing", "player", talk_about)}
- else:
    -> talk_recount(reason_) ->
}
-> talk_menu

=== function talk_where_label(matter_) ===
Where were you {When(matter_)}?

=== talk_pick_time(matter_) ===
-> talk_put("where", talk_event(matter_), -> talk_where)

=== talk_where ===
{talk_who}: {AskWhere(talk_who, talk_about)}
-> talk_menu

=== talk_pick_source(account_) ===
~ DbInsert("conversation.traced.{account_}")
-> talk_put("source", talk_event(account_), -> talk_source)

=== talk_source ===
{talk_who}: {Ask(talk_who, talk_about)}
-> talk_menu
