// Showing someone a thing, and confronting them with an account that clashes with their own.

=== talk_pick_thing(thing_) ===
-> talk_put("show", thing_, -> talk_show)

=== talk_show ===
~ temp proof_ = Find("?x", "account ?x proved {talk_about}; talk_rivals {talk_who} ?x; clash ?x ?a; account ?a ?kind {talk_who}")
{proof_ != "": -> talk_press(proof_)}
{not Count("account ?x proved {talk_about}"): -> talk_thing}
~ Examine(talk_who, talk_about)
{talk_who}: {Phrase(talk_who, "talk_shown", "player", talk_about)}
-> talk_menu

=== talk_pick_rival(account_) ===
~ talk_account = account_
-> talk_put("confront", talk_event(account_), -> talk_confront)

=== talk_confront ===
-> talk_press(talk_account)

=== talk_press(account_) ===
~ temp own_ = Find("?a", "account ?a ?kind {talk_who}; clash ?a {account_}")
{own_ == "":
    {talk_who}: {Phrase(talk_who, "talk_no_clash")}
    -> talk_menu
}
~ temp news_ = talk_event(own_)
~ temp is_alibi_ = DbAssert("player.accounts.{own_}.kind!alibi")
~ DbInsert("conversation.confronted.{talk_who}.{account_}")
~ temp outcome_ = Confront(talk_who, account_)
{outcome_:
- "cracks":
    ~ news_ = Find("?e", "conversation.cracked.{talk_who}.?e", Count("conversation.cracked.{talk_who}.?e"))
    {talk_who}: {Phrase(talk_who, "talk_cracks", "player", news_)}
    {DbAssert("{talk_who}.knows.{news_}"):
        {talk_who}: {Ask(talk_who, news_)}
    }
    {is_alibi_:
        {talk_who}: {AskWhere(talk_who, news_)}
    }
- "changes":
    {talk_who}: {Phrase(talk_who, "talk_changes", "player", news_)}
    {talk_who}: {is_alibi_: {AskWhere(talk_who, news_)}|{Ask(talk_who, news_)}}
- else:
    {
    - is_alibi_:
        {talk_who}: {Phrase(talk_who, "talk_holds_alibi", "player", news_)}
    - DbAssert("player.accounts.{own_}.standing!heard") and not DbAssert("player.accounts.{own_}.denies"):
        {talk_who}: {Phrase(talk_who, "talk_holds_hearsay", "player", news_)}
    - else:
        {talk_who}: {Phrase(talk_who, "talk_holds", "player", news_)}
    }
}
-> talk_menu
