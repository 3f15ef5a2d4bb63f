from collections import Counter

import pytest

from gossip.towns import belief, bundle_of, knowers, run, tellings, village, village_world
from hubbub import PlayError
from hubbub.simulation.simulation import Simulation

CHATTY = {"chattiness": 1, "notice": 0}
ABOUT_POISON = "?teller.knows.?news.type!Poison"


def abouts(told, teller):
    return [dict(event.details)["about"] for event in told if event.roles[0][1] == teller]


def test_the_heaviest_news_that_the_hearer_lacks_is_told_first_and_once():
    town = village(CHATTY)
    told = tellings(town)
    tease, theft = (town.dispatch(kind, "dee", "fay").id for kind in ("Tease", "Steal"))
    run(town, 5)
    assert abouts(told, "dee") == [theft, tease]
    assert knowers(town, theft) == {"dee", "eli"}


def test_neither_the_player_nor_anyone_off_the_map_gossips():
    town = village(CHATTY, characters={"gus": {}})
    town.call("SetPlayerLocation", "inn")
    events = [town.dispatch("Curse", who, "ben").id for who in ("player", "fay", "dee")]
    run(town, 5)
    assert [knowers(town, event) for event in events] == [{"player"}, {"fay"}, {"dee", "eli"}]


def test_a_traits_chattiness_multiplies_the_games():
    traits = [{"traitID": "mute", "chattiness": 0}, {"traitID": "loud", "chattiness": 4}]
    cast = {"ana": {"location": "square", "traits": "mute"}, "dee": {"location": "inn", "traits": "loud"}}
    town = village({"chattiness": 0.25}, traits=traits, characters=cast)
    told = tellings(town)
    for _ in range(20):
        town.dispatch("Curse", "ana", "fay"), town.dispatch("Curse", "dee", "fay")
        run(town, 1)
    assert (len(abouts(told, "ana")), len(abouts(told, "dee"))) == (0, 20)


def test_people_tell_those_they_like_first():
    ana = {"location": "square", "relationships": {"ben": {"stats": {"Liking": 100}}}}
    bundle, first = bundle_of(village_world(CHATTY, characters={"ana": ana})), Counter()
    for seed in range(100):
        town = Simulation(bundle, seed)
        told = tellings(town)
        town.dispatch("Curse", "ana", "fay")
        run(town, 1)
        first[told[0].roles[1][1]] += 1
    assert 70 <= first["ben"] <= 90


def test_of_equal_news_what_concerns_the_hearer_is_told_first():
    town = village(CHATTY)
    town.call("Believe", "eli", town.dispatch("Yawn", "cy").id)
    told = tellings(town)
    news = [town.call("Invent", "Tease", f"{who}, fay") for who in ("ana", "cy", "ben")]
    for event in news:
        town.call("Believe", "dee", event)
    run(town, 1)
    assert abouts(told, "dee") == [news[1]]


def test_the_first_telling_that_holds_gives_silence_or_a_lie():
    rules = [
        {"preconditions": [ABOUT_POISON, "eq ?hearer cy"], "as": "nothing"},
        {
            "preconditions": [ABOUT_POISON, "?teller.knows.?news.actor!?teller", "?teller.hates.?goat"],
            "as": {"actor": "?goat"},
        },
    ]
    town = village(CHATTY, tellings=rules)
    town.insert("ana.hates.eli")
    poison = town.dispatch("Poison", "ana", "fay").id
    run(town, 6)
    assert [belief(town, who, poison, "actor") for who in ("ana", "ben", "cy")] == ["ana", "eli", None]


def test_a_lie_that_names_nobody_is_a_fault_at_its_line():
    town = village(CHATTY, tellings=[{"preconditions": "?teller.hates.?goat", "as": {"actor": "?goat"}}])
    town.insert("dee.hates.mondays")
    town.dispatch("Poison", "dee", "fay")
    with pytest.raises(PlayError, match=r'world\.yaml:\d+.*"mondays"'):
        town.tick()


def test_a_liar_works_on_a_friend_who_knows_the_truth():
    rule = {"preconditions": ["eq ?teller dee"], "as": {"thief": "cy"}}
    eli = {"location": "inn", "relationships": {"dee": {"stats": {"Liking": 50}}}}
    town = village({"chattiness": 1}, tellings=[rule], characters={"eli": eli})
    theft = town.dispatch("Steal", "dee", "fay").id
    run(town, 1)
    assert belief(town, "eli", theft, "thief") == "cy"


def test_utility_puts_dull_news_first():
    town = village(CHATTY, tellings=[{"preconditions": "?teller.knows.?news.type!Tease", "utility": 100}])
    told = tellings(town)
    theft, tease = (town.dispatch(kind, "dee", "fay").id for kind in ("Steal", "Tease"))
    run(town, 2)
    assert abouts(told, "dee") == [tease, theft]


def test_with_distortion_at_1_every_retelling_slips_but_the_storys_never_does():
    town = village(CHATTY | {"distortion": 1})
    theft = town.dispatch("Steal", "dee", "fay").id
    town.call("Tell", "dee", "ana", theft)
    run(town, 1)
    assert (
        town.call("Describe", "ana", theft) == "Dee stole Fay's purse." != town.call("Describe", "eli", theft)
    )


def test_a_rumour_dies_out_even_among_the_closest_friends():
    close = {who: {"stats": {"Liking": 100}} for who in ("ana", "ben", "cy")}
    cast = {
        who: {"location": "square", "relationships": {o: close[o] for o in close if o != who}}
        for who in close
    }
    town = village(CHATTY | {"distortion": 0.3}, characters=cast)
    theft = town.dispatch("Steal", "ana", "fay").id
    run(town, 250)
    assert knowers(town, theft) == set()


def test_a_teller_prefers_what_goes_against_their_opinion_of_the_doer():
    def first_told(liked):
        world = {
            "stats": {"relationship": {"Liking": {"min": -100, "max": 100}}},
            "gossip": {"chattiness": 1, "distortion": 0, "likingStat": "Liking"},
            "locations": {"inn": {}},
            "characters": {
                "ana": {"location": "inn", "relationships": {liked: {"stats": {"Liking": 60}}}},
                "bo": {"location": "inn"},
                "cy": {},
                "di": {},
            },
            "events": [{"name": "Steal", "roles": ["thief"], "tone": "bad"}],
        }
        town = Simulation(bundle_of(world), 1)
        for thief in ("cy", "di"):
            town.call("Believe", "ana", town.call("Invent", "Steal", thief))
        town.tick()
        return town.query("bo.knows.?news.thief!?who")[0]["who"]

    assert [first_told("cy"), first_told("di")] == ["cy", "di"]
