from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import hubbub
from playing import TOWN, options, pick, read_on, storylet

HERE = ("@query", "yard.characters.?who", "neq ?who player", "@end")


@pytest.fixture
def game(make_game):
    def load(*storylets, start=""):
        story = "".join(storylets) + storylet("start", body=start)
        return hubbub.load(make_game({"story/main.ink": story, "world/town.yaml": TOWN}))

    return load


def first_lines(game, runs=300):
    return Counter(" ".join(read_on(game.start(seed=seed))) for seed in range(runs))


def test_a_menu_offers_every_cast_that_has_its_own_label(game):
    talk = storylet("talk(who)", "choiceLabel:  Talk to [who]", "tags: action", *HERE, body="{who}: Hello.")
    play = game(talk).start()
    assert [(o.kind, o.text) for o in play.view.options] == [
        ("action", "Talk to Ana"),
        ("action", "Talk to Leo"),
        ("exit", "The Hall"),
        ("exit", "The Shed"),
    ]
    assert play.choose(1).line[:3] == ("leo", "Hello.", "Leo")


def test_casts_that_share_a_label_are_one_entry_and_are_drawn_when_it_is_taken(game):
    loaded = game(storylet("talk(who)", "choice_label: Talk", "tags: action", *HERE, body="{who}"))
    assert options(loaded.start()).count("Talk") == 1
    assert {loaded.start(seed=seed).choose(0).line.text for seed in range(20)} == {"ana", "leo"}


def test_listed_variables_fill_parameters_by_position(game):
    query = ("@query ?b ?a", "?a.location!hall", "?b.location!yard", "eq ?b ana", "@end")
    loaded = game(storylet("pair(a, b)", *query, body="{a} {b}"), start='{QueueStorylet("pair")}')
    assert read_on(loaded.start()) == ["ana tom"]


def test_each_cast_carries_the_full_weight(game):
    two = storylet("two(who)", "tags: t", *HERE, body="two")
    one = storylet("one", "tags: t", "weight: 2", body="one")
    never = storylet("never", "tags: t", "weight: 0", body="never")
    seen = first_lines(game(never, two, one, start='{QueueStoryletWithTags("t", "never")}'))
    assert set(seen) == {"one", "two"}
    assert 120 < seen["two"] < 180


def test_when_every_weight_is_zero_the_first_wins(game):
    knots = [storylet(name, "tags: t", "weight: 0", body=name) for name in "ab"]
    assert set(first_lines(game(*knots, start='{QueueStoryletWithTags("t")}'), 20)) == {"a"}


def test_a_mandatory_storylet_shuts_out_the_rest(game):
    knots = (
        storylet("a", "tags: t", "weight: 99", body="a"),
        storylet("b", "tags: t", "mandatory: true", body="b"),
    )
    assert set(first_lines(game(*knots, start='{QueueStoryletWithTags("t", "a")}'), 20)) == {"b"}


def test_a_weight_function_sees_its_cast_and_leaves_no_trace(game):
    weight = """
VAR weighed = 0
=== function likes_leo() ===
~ weighed++
~ DbInsert("was.weighed")
~ QueueStorylet("start")
~ return GetBindingVar("?who") == "leo"
"""
    body = '{QueueStorylet("after")}{GetBindingVar("?place")}'
    outer = storylet("outer", "@query", "tom.location!?place", "@end", body=body)
    after = storylet("after(who)", "weight: likes_leo", *HERE, body="{who} {weighed}")
    for seed in range(10):
        play = game(weight, outer, after, start='{QueueStorylet("outer")}').start(seed=seed)
        assert read_on(play) == ["hall", "leo 0"]
        assert play.world.query("was.weighed") == []


def test_optional_tags_pick_the_best_match_before_eligibility(game):
    plain = storylet("plain", "tags: t", body="plain")
    best = storylet("best", "tags: t, warm", "repeatable: false", body="best")
    again = storylet(
        "again", "tags: action", "choiceLabel: Again", body='{QueueStoryletWithTags("t, , ~warm", "no")}'
    )
    play = game(plain, best, again, storylet("no", body="fallback")).start()
    assert [pick(play, "Again") for _ in range(2)] == [["best"], ["fallback"]]


def test_a_cooldown_counts_storylets_entered(game):
    knots = [
        storylet(name, "tags: action", f"choiceLabel: {name}", f"cooldown: {n}")
        for name, n in (("a", 2), ("b", 0))
    ]
    play = game(*knots).start()
    offered = []
    for name in "abbb":
        pick(play, name)
        offered.append("a" in options(play))
    assert offered == [False, False, True, True]
    assert play.world.query("played.?name!?times") == [
        {"name": "start", "times": 1},
        {"name": "a", "times": 1},
        {"name": "b", "times": 3},
    ]


def test_using_and_set_join_globals_to_the_cast_in_menus_too(game):
    header = ("tags: action", "choiceLabel: Find [me]", "@using speaker as ?me", "@set found to ?at")
    find = storylet("find", *header, "@query", "?me.location!?at", "@end", body="{found}")
    play = game('VAR speaker = "tom"\nVAR found = ""\n', find).start()
    assert pick(play, "Find Tom") == ["hall"]


def test_header_tags_never_reach_a_line_and_its_own_tags_do(game):
    other = storylet("other", "tags: x", body="Hello. # mood:calm").replace("# ---", "# ----")
    view = game(other, start="-> other").start().view
    assert (view.line.text, view.line.tags) == ("Hello.", ("mood:calm",))


def test_dynamic_choices_follow_inks_own_and_clear_the_queue(game):
    talk = storylet("talk(who)", "choiceLabel: Talk to [who]", "tags: action", *HERE, body="{who}")
    start = """
    {QueueStorylet("queued")}
    + {GetEligibleActions()} [placeholder]
    + [Stay] -> DONE
    + {GetEligibleLocations()} [placeholder]
    + {TotalChoiceCount() == 5} [Five so far] -> DONE
    """
    loaded = game(talk, storylet("queued", body="Queued."), start=start)
    assert options(loaded.start()) == [
        "Stay",
        "Five so far",
        "Talk to Ana",
        "Talk to Leo",
        "The Hall",
        "The Shed",
    ]
    assert pick(loaded.start(), "Stay") == ["Queued."]
    assert pick(loaded.start(), "Talk to Leo") == ["leo"]
    play = loaded.start()
    assert pick(play, "The Hall") == []
    assert (play.view.mode, options(play)[-1]) == ("explore", "The Yard")


def test_choices_by_tag_offer_each_knot_once(game):
    knots = [storylet(name, "tags: t", f"choiceLabel: {name}") for name in "ab"]
    play = game(*knots, start='{ChoiceWithTags("t")}' * 3 + '{GoToChoice("a")}').start()
    assert (play.view.mode, sorted(options(play))) == ("choice", ["a", "b"])


def test_an_exit_is_shut_while_its_storylet_cannot_play(game):
    header = ("tags: location", "choiceLabel: Unlock the shed", "@query", "player.has.key", "@end")
    play = game(storylet("shed", *header, body='{SetPlayerLocation("shed")}')).start()
    assert options(play) == ["The Hall"]
    play.world.insert("player.has.key")
    pick(play, "Unlock the shed")
    assert play.world.query("player.location!?at") == [{"at": "shed"}]


def test_an_interruption_plays_once_a_tick_for_each_cast(game):
    play = game(storylet("hail(who)", "interrupt: true", *HERE, body="{who}")).start()
    assert sorted(read_on(play)) == ["ana", "leo"]
    play.world.insert("nothing.much")
    assert play.view.mode == "explore"
    play.world.tick()
    assert sorted(read_on(play)) == ["ana", "leo"]


def test_once_remembers_each_binding(game):
    play = game(storylet("hail(who)", "interrupt: true", "once: ?who", *HERE, body="{who}")).start()
    read_on(play)
    play.world.call("MoveCharacter", "tom", "yard")
    assert read_on(play) == ["tom"]
    play.world.tick()
    assert play.view.mode == "explore"


def test_storylets_that_queue_each_other_for_ever_are_stopped(game):
    with pytest.raises(hubbub.PlayError, match=r"main\.ink:\d+:\d+: error: .* Look for a loop"):
        game(start='{QueueStorylet("start")}').start()


FACTS = [f"{a}.{b}!{c}" for a in ("p", "q") for b in ("u", "v") for c in ("w", "x", "y", "z", 1, 2)]
STATEMENTS = [
    *FACTS,
    *(f"?a{fact[1:]}" for fact in FACTS),
    *(f"not {fact}" for fact in FACTS),
    "vars.n!1",
    "vars.n!2",
]


@settings(max_examples=15)
@given(
    st.lists(st.lists(st.sampled_from(STATEMENTS), max_size=2), min_size=25, max_size=25),
    st.lists(st.sampled_from(FACTS), max_size=8),
)
def test_gates_never_change_what_a_menu_holds(tmp_path_factory, queries, facts):
    folder = tmp_path_factory.mktemp("gates")
    knots = [storylet(f"s{n}", "tags: action", "@query", *query, "@end") for n, query in enumerate(queries)]
    (folder / "story").mkdir()
    (folder / "story/main.ink").write_text("VAR n = 2\n" + storylet("start") + "".join(knots))
    play = hubbub.load(folder).start()
    for fact in facts:
        play.world.insert(fact)
        assert options(play) == [f"s{n}" for n, query in enumerate(queries) if play.world.query(*query)]


def test_a_header_need_not_match_parameters_that_only_a_divert_fills(game):
    unlisted = storylet("greet(name)", body="Hello, {name}.", end="-> aside")
    spare = storylet("aside", "@query ?who", "characters.?who", "@end", body="Anyway.")
    assert read_on(game(unlisted, spare, start='-> greet("Jo")').start()) == ["Hello, Jo.", "Anyway."]


@pytest.mark.parametrize("change", ["~ n = 2", "~ n++", "~ raise(n)"])
@pytest.mark.parametrize(
    "query", [["vars.n!2"], ["vars.?name!2"], ["vars.n!?n", "yard.characters.?who", "gt ?n 1"]]
)
def test_a_menu_follows_a_variable_however_it_changes_and_back(game, change, query):
    raising = "== function raise(ref x) ==\n~ x++\n"
    knots = (
        storylet("act", "tags: action", body=change),
        storylet("prize", "tags: action", "@query", *query, "@end"),
    )
    play = game("VAR n = 1\n", *knots, raising).start()
    seen = ["prize" in options(play)]
    pick(play, "act")
    seen.append("prize" in options(play))
    play.back()
    assert [*seen, "prize" in options(play)] == [False, True, False]


def test_a_storylet_is_not_cast_again_until_the_condition_that_failed_has_moved(game, monkeypatch):
    play = game(
        storylet("late", "tags: action", "@query", "player.location!?here", "bell.rung", "@end")
    ).start()
    deck, cast = play.probe.casting.deck, []
    monkeypatch.setattr(deck, "casts", lambda name, casts=deck.casts: cast.append(name) or casts(name))
    for place in ("The Hall", "The Yard"):
        pick(play, place)
    assert cast == []
    play.world.insert("bell.rung")
    assert "late" in options(play)


def test_a_storylet_with_no_cast_is_not_cast_again_until_what_it_read_has_moved(game, monkeypatch):
    play = game(storylet("late", "tags: action", "@query", "guests.?who", "@end")).start()
    deck, cast = play.probe.casting.deck, []
    monkeypatch.setattr(deck, "casts", lambda name, casts=deck.casts: cast.append(name) or casts(name))
    pick(play, "The Hall")
    assert cast == []
    play.world.insert("guests.ana")
    assert "late" in options(play)
    play.back()
    assert "late" not in options(play)
