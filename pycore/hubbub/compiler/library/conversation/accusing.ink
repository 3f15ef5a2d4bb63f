// The accusation. It leads to the knots solved, unproven and unsolved, which are yours to write.

VAR talk_accused = ""

=== talk_accuse ===
# ---
# choiceLabel: Make an accusation
# tags: action
# ===
~ DbDelete("conversation.offered")
~ DbDelete("conversation.convincing")
There will be no taking it back. Who was it?
-> talk_list("talk_suspects ?x", -> talk_name_label, -> talk_charge, 0)

=== talk_charge(who_) ===
~ talk_accused = who_
What is your proof? Hearsay will not do.
-> talk_proof

=== talk_proof ===
<- talk_list("talk_proofs {talk_accused} ?x", -> talk_account_label, -> talk_offer, 0)
+ [I accuse {Called(talk_accused)} all the same.]
    -> talk_verdict

=== talk_offer(account_) ===
~ DbInsert("conversation.offered.{account_}")
{Convicts(account_, talk_accused, talk_setting("accuse")):
    // One source counts once, whatever else they have said.
    ~ DbInsert("conversation.convincing.{Find("?who", "account {account_} ?kind ?who")}")
}
{Count("conversation.offered.?x") >= talk_setting("proofs"): -> talk_verdict}
And what else?
-> talk_proof

=== talk_verdict ===
{
- not Count("talk_setting accuse ?event; events.?event.actor!{talk_accused}"): -> unsolved
- Count("conversation.convincing.?who") < talk_setting("proofs"): -> unproven
}
-> solved

=== solved ===
{talk_accused}: {Describe(talk_accused, talk_setting("accuse"))}
You were right, and you have proved it.
-> END

=== unproven ===
-> unsolved

=== unsolved ===
{talk_accused}: {Phrase(talk_accused, "talk_denies")}
The charge does not stick.
-> END
