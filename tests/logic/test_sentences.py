import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hubbub.errors import PlayError
from hubbub.logic.database import Database
from hubbub.logic.query import parse_query
from hubbub.logic.sentence import parse_fact
from hubbub.text import Text, Typed, join, typed, written


def database(*facts):
    db = Database()
    for fact in facts:
        db.insert(fact)
    return db


@pytest.mark.parametrize(
    ("sentence", "path"),
    [
        ("a.007", ("a", 7)),
        ("a!-0.5", ("a", -0.5)),
        ("a!15e-1", ("a", 1.5)),
        ("a.1.5", ("a", 1, 5)),
        ("a!1.5.b", ("a", 1, 5, "b")),
        ("a!NaN", ("a", "NaN")),
        ("a!1_000", ("a", "1_000")),
        ("a!2.0", ("a", 2.0)),
        ('a."b.c! d".e', ("a", "b.c! d", "e")),
        ("ana.name!Ana Ruiz-Díaz: MD", ("ana", "name", "Ana Ruiz-Díaz: MD")),
    ],
)
def test_tokens_are_typed(sentence, path):
    assert parse_fact(sentence)[0] == path


@pytest.mark.parametrize(
    "sentence",
    [
        "",
        "a..b",
        "a.",
        "!a",
        "a.?b",
        'a."b',
        'a."b"c',
        "a" + ".a" * 32,
        pytest.param("a" * 10_001, id="long"),
    ],
)
def test_a_malformed_fact_is_refused(sentence):
    with pytest.raises(PlayError):
        Database().insert(sentence)


def test_an_exclusive_child_replaces_the_old_one_and_its_subtree():
    db = database("a!b.c", "a!b")
    assert db.asserts("a!b.c")
    db.insert("a!d")
    assert [db.asserts(s) for s in ("a", "a!d", "a.d", "a!b", "a!b.c")] == [True, True, False, False, False]


@pytest.mark.parametrize(("first", "second"), [("a.b", "a.b!c"), ("a.b!c", "a.b.c"), ("a!b", "a.c")])
def test_cardinality_is_fixed_at_creation(first, second):
    db = database(first)
    before = db.state()
    with pytest.raises(PlayError, match="same sign"):
        db.insert(second)
    assert db.state() == before


def test_a_prefix_of_an_exclusive_fact_counts_as_many_when_inserted():
    db = database("a.b!c")
    with pytest.raises(PlayError, match="same sign"):
        db.insert("a.b")
    assert db.asserts("a.b")


def test_delete_ignores_operators_and_keeps_emptied_parents():
    db = database("a.b!c")
    assert [db.delete(s) for s in ("x.y.z", "a!b.c", "a.b!c")] == [False, True, False]
    assert db.asserts("a.b")


@given(st.text(max_size=30))
@settings(derandomize=True, max_examples=150, deadline=None)
def test_whatever_the_player_types_is_one_token(words):
    line = written("knot", "player.name!{name}", name=typed(words))
    db = database(line)
    again = Database()
    again.restore(db.state())
    for each in (db, again):
        assert each.asserts(line)
        assert each.holds(parse_query(join(["player.name!?n; eq ?n ", typed(words)])))
        ((name,),) = [row.values() for row in each.rows(parse_query("player.name!?n"))]
        assert str(name) == words
        assert isinstance(name, int) or (isinstance(name, Text) and name.parts == (Typed(words),))


@given(st.text(' \t.!?;"ab1-e\0notq', max_size=25))
@settings(derandomize=True, max_examples=400, deadline=None)
def test_any_text_is_a_query_or_a_play_error(text):
    try:
        assert isinstance(database("a.b!1").rows(parse_query(text)), list)
    except PlayError as error:
        assert error.message
