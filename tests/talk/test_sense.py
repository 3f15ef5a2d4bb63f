"""People are not fools, in any game."""

import pytest

import hubbub
from hubbub.play.journal.journal import journal
from playing import read_on
from talk.talking import LIE, versions

CHATTY = {"chattiness": 1, "distortion": 0.5}


def killers(play):
    return {row["who"]: row["x"] for row in play.world.query("?who.knows.death.killer!?x")}


@pytest.mark.parametrize("seed", range(8))
def test_nobody_comes_to_believe_that_they_did_what_they_did_not(house, seed):
    play = house(seed=seed, gossip=CHATTY, tellings=LIE)
    for _ in range(12):
        play.world.tick()
        assert [who for who, killer in killers(play).items() if who == killer] == ["bob"]
    assert play.world.query("ann.knows.death.denies")


def test_the_innocent_and_the_guilty_deny_in_the_same_words(house):
    answers = []
    for who in ("ann", "bob"):
        play = house(characters={name: {"location": "hall"} for name in ("ann", "dee", "bob")})
        play.world.call("Tell", "player", who, "death", f"killer: {who}, victim: cy")
        answers.append(play.world.call("Quote", play.world.call("Ask", who, "death") and last_account(play)))
    assert all(answer.startswith("Someone killed Cy with something.") for answer in answers)
    assert all("was not" in answer for answer in answers)


def last_account(play):
    return play.world.query("account ?a ?kind ?teller")[0]["a"]


def test_believe_overrules(house):
    play = house()
    play.world.call("Believe", "ann", "death", "killer: ann")
    assert play.world.call("Describe", "ann", "death") == "I killed Cy with a poker."


def test_a_secret_is_not_volunteered_unless_a_rule_has_its_doer_speak(house):
    alone = {"death": {"do": "Kill bob cy poker"}}
    for rules, knowers in (([], 1), ([{"preconditions": "eq ?teller bob", "utility": 1}], 5)):
        play = house(gossip={"chattiness": 1}, history=alone, tellings=rules)
        for _ in range(6):
            play.world.tick()
        assert len(killers(play)) == knowers


def test_a_rumour_holds_only_what_its_teller_believes_or_supplies(house):
    play = house()
    play.world.call("Tell", "player", "ann", "death", "killer: eli")
    assert play.world.call("Describe", "ann", "death") == "Eli killed someone with something."
    assert not play.world.query("ann.knows.death.place")


def test_two_tellers_outweigh_one_and_a_new_word_replaces_the_old(house):
    play = house()
    tell = lambda teller, killer: play.world.call("Tell", teller, "fay", "death", f"killer: {killer}")  # noqa: E731
    tell("bob", "ann"), tell("dee", "bob"), tell("dee", "bob")
    assert killers(play)["fay"] == "ann"
    tell("eli", "bob")
    assert killers(play)["fay"] == "bob"
    tell("dee", "ann")
    assert killers(play)["fay"] == "ann"


def test_proof_costs_a_false_eyewitness_trust_but_not_one_who_only_passed_it_on(house):
    play = house()
    play.world.call("Tell", "bob", "eli", "death", "killer: ann")
    play.world.call("Tell", "eli", "fay", "death")
    for who in ("eli", "fay"):
        play.world.call("Believe", who, "death")
    assert play.world.stat("eli", "Trust", "bob") < play.world.stat("fay", "Trust", "bob") == -10
    assert play.world.stat("fay", "Trust", "eli") == 0


def test_the_player_keeps_every_account_with_its_source(house):
    play = house()
    play.world.call("Tell", "bob", "player", "death", "killer: ann")
    play.world.call("Tell", "dee", "player", "death")
    play.world.call("Tell", "player", "eli", "death")
    assert versions(play) == {
        "Ann killed Cy with a poker.": ["Heard from Bob", "You told Eli"],
        "Bob killed Cy with a poker.": ["Heard from Dee"],
    }
    assert {each["id"]: len(each["knows"]) for each in journal(play)["people"]}["eli"] == 1


@pytest.mark.parametrize(
    ("case", "last"),
    [
        ("innocent-confesses", "Someone killed someone with something."),
        ("rumour-leaks", "You killed someone with something."),
    ],
)
def test_the_cases(shared, case, last):
    lines = read_on(hubbub.load(shared / "cases/talk" / case).start(seed=1))
    assert lines[-1] == last
    assert not any("I killed" in line for line in lines)


KNOWN = {
    "death": {"do": "Kill bob cy poker", "place": "study", "witnesses": ["dee"], "known": ["victim", "place"]}
}


@pytest.mark.parametrize("seed", range(8))
def test_what_is_common_knowledge_is_not_lost_in_the_telling(house, seed):
    play = house(seed=seed, history=KNOWN, gossip={"chattiness": 1, "distortion": 1, "overhear": 0.5})
    for _ in range(4):
        play.world.tick()
    rows = play.world.query("?who.knows.death.victim!?victim")
    assert len(rows) > 2
    assert {row["victim"] for row in rows} == {"cy"}
    assert len(play.world.query("?who.knows.death.place!study")) == len(rows)


def test_nobody_says_where_it_was_if_the_player_began_by_knowing(house):
    assert "study" in house(conversation=True).world.call("Ask", "dee", "death")
    assert "study" not in house(conversation=True, history=KNOWN).world.call("Ask", "dee", "death")


def test_a_lie_that_they_would_rather_not_tell_is_not_offered_as_news(house):
    assert house(tellings=LIE).world.call("NewsOf", "bob") == "death"
    assert house(tellings=[LIE[0] | {"utility": -9}]).world.call("NewsOf", "bob") == ""


def test_a_harmless_deed_is_no_reason_for_a_dislike(house):
    world = house().world
    world.call("DispatchSocialEvent", "Hug", "eli, fay")
    assert world.call("ReasonOf", "ann", "eli")
    world.call("DecreaseRelationshipStat", "ann", "eli", "Trust", 80)
    assert world.call("ReasonOf", "ann", "eli") == ""
