# What the menus list, and what people say. A query or a phrase of your own with the same name takes its place.

queries:
  talking ?who: vars.talk_who; vars.talk_who!?who
  asked ?who ?topic ?about: vars.talk_who!?who; vars.talk_topic!?topic; vars.talk_about!?about

  # meant: unwritten-path
  talk_company ?who: player.location!?here; ?who.location!?here; neq ?who player; not ?who.traits.speechless
  talk_people ?who ?x:
    - talk_setting move opinions; known ?x person; neq ?x ?who; neq ?x player
    - talk_setting move opinions; known ?x person; eq ?x player
  talk_things ?x: talk_setting move things; known ?x thing
  talk_subjects ?x:
    - talk_setting move events; matter ?x; limit 5
    - talk_things ?x
    - talk_setting move events; matter ?x
  talk_times ?x: talk_setting move whereabouts; occasion ?x
  talk_untraced ?who ?x: >-
    talk_setting move sources; account ?x ?kind ?who; neq ?kind alibi; neq ?kind reached;
    not player.accounts.?x.standing!saw; not player.accounts.?x.cites; not player.accounts.?x.denies;
    player.accounts.?x.latest; not conversation.traced.?x; not talk_cited ?who ?x
  talk_cited ?who ?x: player.accounts.?x.about!?e; account ?a told ?who; player.accounts.?a.about!?e; player.accounts.?a.cites
  talk_answered ?who ?e ?x:
    - talk_latest ?who ?e ?x; player.accounts.?x.standing!saw
    - talk_latest ?who ?e ?x; player.accounts.?x.cites
  talk_latest ?who ?e ?x: account ?x told ?who; player.accounts.?x.about!?e; player.accounts.?x.latest
  talk_echo ?who ?e: account ?a told ?who; limit 1; player.accounts.?a.about!?event; eq ?event ?e; player.accounts.?a.echo
  talk_held ?x: talk_setting move show; things.?x.location!player
  talk_rivals ?who ?x:
    - >-
      talk_setting clashes hidden; talk_open ?who ?a; player.accounts.?a.said.tick!?tick; talk_claims ?tick ?x;
      not player.accounts.?x.teller!?who; talk_unused ?who ?x
    - talk_open ?who ?a; clash ?a ?x; not player.accounts.?x.teller!?who; talk_unused ?who ?x
    - talk_open ?who ?x; clash ?x ?a; player.accounts.?a.teller!?who; not player.accounts.?x.latest; talk_unused ?who ?x
  talk_unused ?who ?x: not conversation.confronted.?who.?x; not player.accounts.?x.repeat
  talk_open ?who ?a: talk_setting move confront; account ?a ?kind ?who; player.accounts.?a.about!?e; not conversation.cracked.?who.?e

  talk_tellable ?x: talk_setting move tell; matter ?x
  talk_tales ?x: talk_setting move invent; tale ?x ?count 1 ?kind
  talk_known_parts ?account ?x: part ?account ?x ?value ?kind; known ?value ?kind
  talk_parts ?account ?x: part ?account ?x ?value ?kind; known ?other ?kind; neq ?other ?value
  talk_stand_ins ?account ?field ?x: part ?account ?field ?value ?kind; known ?x ?kind; not part ?account ?any ?x ?kind
  talk_actors ?tale ?count ?role ?x: tale ?tale ?count ?role ?kind; known ?x ?kind; not vars.talk_first!?x; not vars.talk_second!?x
  talk_said ?who ?e ?x: account ?x said player; player.accounts.?x.about!?e; player.accounts.?x.hearer!?who

  talk_suspects ?x: known ?x person; neq ?x player; not talk_victim ?x
  talk_victim ?x: talk_setting accuse ?e; account ?a known player; player.accounts.?a.about!?e; player.accounts.?a.said.target!?x
  talk_proofs ?who ?x:
    - talk_setting clashes hidden; talk_evidence ?x
    - talk_evidence ?x; player.accounts.?x.said.actor!?who; not player.accounts.?x.kind!alibi
    - talk_evidence ?x; clash ?x ?a; player.accounts.?a.teller!?who; not player.accounts.?x.teller!?who
  talk_evidence ?x: >-
    talk_setting accuse ?e; events.?e.tick!?tick; talk_claims ?tick ?x; talk_unoffered ?x
  talk_claims ?tick ?x: account_at ?tick ?x; not player.accounts.?x.kind!said; not player.accounts.?x.kind!reached
  talk_unoffered ?x: not conversation.offered.?x; not player.accounts.?x.repeat  # meant

tellings:
  - preconditions: conversation.hushed.?teller.?news; neq ?hearer player
    as: nothing

phrases:
  talk_hello: [Yes? What can I do for you?, You wanted a word?, Hello. What is it?, I can spare a minute.]
  talk_hello_cold: [What do you want?, Make it quick.]
  talk_again: [You again. What is it now?, Was there something else?, More questions?, "Go on, then."]
  talk_goodbye: [Very well., You know where to find me., Until later., Mind how you go.]
  talk_tired: [That is enough for now. Ask me later., I have said all that I care to., "Another time, if you do not mind."]
  talk_as_before: [I have told you., I have nothing to add., It is just as I said.]
  talk_no_news: [Nothing that you have not heard., I have no news for you., "Nothing, as far as I know."]
  talk_strange_thing: [It means nothing to me., I cannot help you with that., Should I recognise it?]
  talk_shown: [I see. That is hard to argue with., "Well, that tells its own story."]
  talk_accepts: ["Well, I never.", Is that so? I had no idea., You do surprise me., I shall bear that in mind.]
  talk_knew: [That is no news to me., So I understand.]
  talk_was_there: [I know. I was there.]
  talk_slandered: [I know who has been putting the blame on me.]
  talk_doubts: [That is not how I have it., I find that hard to believe., You have been misinformed.]
  talk_denies: [Me? You cannot be serious., How dare you.]
  talk_promise: [Not a word., Of course. Who would I tell?, You can rely on me.]
  talk_holds: [I have told you the truth. Someone else has not., I know what I know., I stand by what I said.]
  talk_holds_alibi: [I know where I was., Then someone is mistaken. I have told you where I was.]
  talk_holds_hearsay: [I can only tell you what I heard., "Perhaps, but that is the story that I was given."]
  talk_no_clash: [I do not see the difficulty., And what of it? I have said nothing to the contrary.]
  talk_changes: [Wait. I may have had it wrong., "Now that you say so, I am not so sure."]
  talk_cracks: [All right. All right! I have not been straight with you., "Enough. You had better have the truth."]
  tell_nothing: [I know nothing about that., I cannot help you there., You are asking the wrong person., I have heard nothing of it.]
