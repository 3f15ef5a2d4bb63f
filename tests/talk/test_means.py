"""What a writer can say: deals, questions, clashes, proof, whereabouts, overhearing and moves."""

import pytest

import hubbub
from playing import options, storylet
from talk.talking import LIE, house_files, say, versions

DEAL = {
    "culprit": {"from": "characters.?x; ?x.location; neq ?x player", "traits": "nervous"},
    "witness": "characters.?x; ?x.location; neq ?x player; neq ?x ?culprit",
    "scene": "locations.?x",
    "weapon": {"from": "things.?x", "location": "?scene"},
}
DEALT = {
    "deal": DEAL,
    "traits": [{"traitID": "nervous"}],
    "history": {"death": {"do": "Kill ?culprit cy ?weapon", "place": "?scene", "witnesses": ["?witness"]}},
}


def test_dealt_roles_vary_and_are_bound_throughout(make_game):
    game, culprits = hubbub.load(make_game(house_files(**DEALT))), set()
    for seed in range(30):
        world = game.start(seed=seed).world
        (row,) = world.query(
            "deal.culprit!?c; deal.witness!?w; deal.scene!?s; ?w.knows.death.killer!?c; ?c.traits.nervous;"
            "things.poker.location!?s; events.death.place!?s; neq ?c ?w"
        )
        culprits.add(row["c"])
    assert len(culprits) == 5


def test_a_deal_can_be_fixed_and_is_kept_by_saves_and_reports(make_game):
    game = hubbub.load(make_game(house_files(**DEALT)))
    for seed in range(10):
        play = game.start(seed=seed, deal={"witness": "eli", "scene": "roof"})
        replayed, inputs = game.replay(play.report())
        for given in inputs:
            replayed.take(*given)
        for each in (play, game.restore(play.save()), replayed):
            assert each.world.query("deal.witness!eli; deal.scene!roof; not deal.culprit!eli")
    with pytest.raises(hubbub.PlayError, match=r'"cy" cannot be dealt as culprit\. It could be: ann'):
        game.start(deal={"culprit": "cy"})


def test_asking_obeys_tellings_records_testimony_and_draws_no_new_answer(house):
    play = house(tellings=LIE)
    first = play.world.call("Ask", "bob", "death")
    assert "Ann killed Cy with a poker." in first
    assert play.world.call("Ask", "bob", "death") == first
    (row,) = play.world.query("player.knows.?t.teller!bob; player.knows.?t.said.killer!ann")
    assert play.world.call("Quote", row["t"]) == "Ann killed Cy with a poker."


def test_silence_and_ignorance_sound_alike(house):
    silent = house(tellings=[{"preconditions": "eq ?teller dee", "as": "nothing"}])
    ignorant = house(history={"death": {"do": "Kill bob cy poker", "place": "study"}})
    assert silent.world.call("Ask", "dee", "death") == ignorant.world.call("Ask", "dee", "death")


def test_an_answer_can_stand_in_the_middle_of_a_line(house):
    body = 'dee: Well. {Ask("dee", "death")} So there.'
    (line,) = say(house(storylet("q", "choiceLabel: Ask", "tags: action", body=body)), "Ask")
    assert line.startswith("Well. ") and line.endswith(" So there.") and "Bob killed Cy" in line


def test_each_clash_comes_once(house):
    play = house(tellings=LIE)
    play.world.call("Ask", "bob", "death")
    assert play.world.query("clash ?a ?b") == []
    play.world.call("Ask", "dee", "death")
    assert len(play.world.query("clash ?a ?b")) == 1


def test_one_person_in_two_places_is_a_clash_and_a_companion_disbelieves_it(house):
    history = {
        "death": {"do": "Kill bob cy poker", "place": "study", "elsewhere": {"ann": "roof", "eli": "roof"}}
    }
    play = house(conversation=True, tellings=LIE, history=history)
    play.world.call("Ask", "bob", "death")
    assert "on the roof" in play.world.call("AskWhere", "eli", "death")
    assert len(play.world.query("clash ?a ?b")) == 1
    play.world.call("Tell", "bob", "eli", "death", "killer: ann")
    assert not play.world.query("eli.knows.death.killer!ann")


def test_a_thing_proves_only_its_fields(house):
    glove = {"name": "A wet glove", "location": "hall", "proves": {"death": ["place"]}}
    play = house(things={"glove": glove})
    assert (
        say(play, "Examine a wet glove")[1] == "Someone killed someone with something. That was in the study."
    )
    assert play.world.query("player.knows.death.place!study; player.knows.death.killer!someone")
    assert [*versions(play).values()] == [["Shown by a wet glove"]]


@pytest.mark.parametrize(
    ("gossip", "traits", "count"), [({}, [], 0), ({"overhear": 1}, [], 1), ({"overhear": 1}, ["private"], 0)]
)
def test_a_telling_is_overheard_only_where_the_game_asks(house, gossip, traits, count):
    play = house(gossip=gossip, locations={"hall": {"traits": traits}})
    play.world.call("Tell", "dee", "ann", "death")
    assert [(each.teller, each.hearer) for each in play.view.overheard] == [("dee", "ann")] * count
    assert bool(play.world.query("eli.knows.death")) == bool(count)
    if count:
        assert "Bob killed Cy" in play.view.overheard[0].text
        assert (play.backlog[-1].speaker, play.backlog[-1].text) == ("dee", play.view.overheard[0].text)
        assert play.game.restore(play.save()).view == play.view
        assert play.back().overheard == ()


def test_the_player_does_a_move_by_the_same_rules(house):
    wave = {
        "name": "Scold",
        "roles": ["a", "b"],
        "description": "[a] scolded [b].",
        "label": "Scold [b]",
        "autonomous": {"preconditions": "eq ?b eli", "utility": 1},
        "responses": {"effects": "DecreaseRelationshipStat ?b ?a Trust 5"},
    }
    play = house(events=[wave])
    assert [text for text in options(play) if "Scold" in text] == ["Scold Eli"]
    assert say(play, "Scold Eli") == ["You scolded Eli."]
    assert play.world.stat("eli", "Trust", "player") == -5


def test_a_belief_is_matched_in_one_statement_and_rows_can_be_ordered(house):
    play = house()
    assert play.world.query("believes dee ?e Kill ?who cy") == [{"e": "death", "who": "bob"}]
    for other, amount in (("bob", 5), ("eli", 30), ("fay", 12)):
        play.world.call("IncrementRelationshipStat", "ann", other, "Trust", amount)
    rows = play.world.query("ann.relationships.?x.stats.Trust!?t; order by ?t desc; limit 2")
    assert [row["x"] for row in rows] == ["eli", "fay"]


def test_pick_draws_any_row(house):
    body = '{Pick("?x", "hall.characters.?x")}'
    game = house(storylet("q", "choiceLabel: Pick", "tags: action", body=body)).game
    assert len({say(game.start(seed=seed), "Pick")[0] for seed in range(40)}) == 6


def test_a_rumour_that_comes_back_is_known_for_the_players_own(house):
    play = house(conversation=True, gossip={"overhear": 0})
    tale = play.world.call("Invent", "Hug", "fay, bob")
    play.world.call("Tell", "player", "ann", tale)
    play.world.call("Tell", "ann", "eli", tale)
    assert say(play, "Talk to Eli", "new")[-1] == "That is your own story, come back to you."


def test_a_computed_statement_may_bind_anything(house):
    body = '~ temp here = "?x.location!hall"\n{Find("?x", "{here}; neq ?x player; ?y.location")}'
    story = storylet("tally", "tags: action", body=body)
    assert say(house(story), "tally") == ["ann"]


def test_a_telling_that_names_nobody_can_be_overheard_whole(house):
    play = house(gossip={"overhear": 1})
    play.world.call("Tell", "dee", "ann", "death", "killer: someone")
    (aside,) = play.view.overheard
    assert "Someone killed Cy" in aside.text
    assert not aside.text.startswith("…")
