import json
import random

import pytest

from hubbub.errors import PlayError
from hubbub.logic.database import Database
from hubbub.logic.named import BuiltIn
from hubbub.logic.query import parse_query
from hubbub.logic.sentence import Sentence, Variable
from hubbub.logic.tree import View, value

FACTS = [
    "ana.likes.leo",
    "ana.likes.ana",
    "leo.likes.zoe",
    "ana.age!31",
    "leo.age!2.5",
    'zoe.motto!"Go. Now!"',
]


def named(**bodies):
    return {
        name: {
            "parameters": ["a", "b"],
            "alternatives": [{"statements": body.split(";"), "place": []} for body in alternatives],
            "cycle": int(any(name in body for body in alternatives)),
        }
        for name, alternatives in bodies.items()
    }


@pytest.fixture
def db():
    db = Database(
        named(knows=["?a.likes.?b", "?b.likes.?a"], reaches=["reaches ?a ?c;?c.likes.?b", "?a.likes.?b"])
    )
    for fact in FACTS:
        db.insert(fact)
    return db


def ask(db, text):
    return [tuple(row.values()) for row in db.rows(parse_query(text))]


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("", [()]),
        ("eq 1 1", [()]),
        ("eq 1 1.0", [()]),
        ('eq a "a"', [()]),
        ('eq "a b"   "a b"', [()]),
        ("lt b C", [()]),
        ("lt élan fig; lt elan élan; gt Öl oak", [()]),
        ("lte 1 1.0", [()]),
        ("ana", [()]),
        ("?a.likes.?a", [("ana",)]),
        ("?a.age!?n; gt ?n 1.5; lt ?n 3", [("leo", 2.5)]),
        ("?a.age.?n", []),
        ("?a.age; not ?a.age.?any", [("ana",), ("leo",)]),
        ("?a; not ?a.likes.?any", [("zoe",)]),
        ("not ?x.likes.?x", []),
        ("not eq 1 2", [()]),
        ("zoe.motto!?m", [("Go. Now!",)]),
        ('?a.motto!"Go. Now!"', [("zoe",)]),
        ("knows leo ?x", [("zoe",), ("ana",)]),
        ("knows ?x ?x", [("ana",)]),
        ("?x; not knows ana ?x", [("zoe",)]),
        ("reaches ana ?x", [("leo",), ("ana",), ("zoe",)]),
        ("reaches zoe ?x", []),
    ],
)
def test_statements_mean_what_the_manual_says(db, text, rows):
    assert ask(db, text) == rows


@pytest.mark.parametrize(
    "text", ["eq ?a 1", "neq 1 ?a", "lt a 1", "gt 1", "nope ?a", "?a.age!?n > 3", "knows ana"]
)
def test_a_query_that_has_no_meaning_is_an_error(db, text):
    with pytest.raises(PlayError):
        ask(db, text)


def test_the_traits_of_a_location_have_a_short_form(db):
    db.insert("ana.location!inn")
    db.insert("inn.traits.warm")
    assert ask(db, "?who.location.traits.?t") == [("ana", "warm")]
    assert ask(db, "?who.age; not ?who.location.traits.warm") == [("leo",)]
    assert db.asserts("ana.location.traits.warm")


def test_a_query_may_bind_more_variables_than_python_nests_loops(db):
    assert len(ask(db, ";".join(f"ana.age!?v{n}; not ?v{n}.x.?y" for n in range(45)))[0]) == 45


@pytest.mark.parametrize("text", ["n.?a; n.?b; n.?c; n.?d; eq 1 2", "n.?a; n.?b; n.?c"])
def test_a_query_that_multiplies_out_is_refused(text):
    db = Database()
    for number in range(100):
        db.insert(f"n.{number}")
    with pytest.raises(PlayError, match="250,000 rows"):
        ask(db, text)


def test_named_queries_that_multiply_each_other_are_answered_once_or_else_refused(monkeypatch):
    levels = {f"q{n:02}": [f"q{n + 1:02} ?a ?b;q{n + 1:02} ?a ?b"] for n in range(40)}
    monkeypatch.setattr("hubbub.limits.QUERY_WORK", 1000)
    assert Database(named(**levels, q40=["eq ?a ?b"])).holds(parse_query("q00 x x"))
    db = Database(named(**levels, q40=["live ?a"]))
    db.named.built_in["live"] = BuiltIn(lambda _: [()])
    with pytest.raises(PlayError, match="1,000 rows"):
        ask(db, "q00 x x")


def test_the_blocking_statement_is_named(db):
    assert db.blocker(parse_query("?a.age!?n; gt ?n 99; ?a.likes")) == 1
    assert db.blocker(parse_query("?a.age")) is None


def test_a_query_runs_again_only_when_something_that_it_read_has_moved():
    db = Database()
    for fact in FACTS[:4]:
        db.insert(fact)
    query = parse_query("?a.likes.?b")
    rows = db.rows(query)
    db.insert("ana.age!32")
    db.insert("ana.likes.leo")
    db.insert("other.thing")
    assert db.rows(query) is rows
    db.insert("zoe.likes.ana")
    assert len(db.rows(query)) == len(rows) + 1


def test_a_view_is_read_like_any_fact_and_cannot_be_written(db):
    store = {"x": 1}
    db.mount(("ana", "knows"), View(lambda: store, value))
    db.mount(("vars",), View(lambda: store, value))
    assert ask(db, "?who.knows.?k!?v") == [("ana", "x", 1)]
    assert ask(db, "vars.?k") == [("x",)]
    assert ask(db, "?who.x") == []
    store["y"] = 2
    db.touch("vars", "y")
    assert ask(db, "vars.?k") == [("x",), ("y",)]
    db.touch(None, "knows")
    assert ask(db, "?who.knows.?k!?v") == [("ana", "x", 1), ("ana", "y", 2)]
    for write, sentence in ((db.insert, "vars.z"), (db.insert, "ana.knows.z"), (db.delete, "ana.knows.x")):
        with pytest.raises(PlayError, match="only read"):
            write(sentence)


def matches(children, sentence, row, at=0):
    """The plain search that the compiled, indexed and remembered one must agree with."""
    term, operator = sentence.terms[at], sentence.operators[at : at + 1]
    for token, node in children.items():
        if (row.get(term.name, token) if isinstance(term, Variable) else term) == token:
            longer = {**row, term.name: token} if isinstance(term, Variable) else row
            below = node.many if operator == "." else node.one
            yield from matches(below, sentence, longer, at + 1) if operator else [longer]


def search(db, query):
    rows = [{}]
    for negated, sentences, word, _ in query.parsed:
        sentence = Sentence((word,), "") if word else sentences[0]
        if negated:
            rows = [row for row in rows if not list(matches(db.root, sentence, row))]
        else:
            rows = [longer for row in rows for longer in matches(db.root, sentence, row)]
    return rows


@pytest.mark.parametrize("seed", range(12))
def test_queries_agree_with_a_plain_search_through_writes_and_saves(seed):
    draws = random.Random(seed)

    def sentence(words):
        tokens = draws.choices(words, k=draws.randint(1, 4))
        return tokens[0] + "".join(draws.choice("...!") + token for token in tokens[1:])

    words = ["a", "b", "c", "?p", "?q", "?r"]
    texts = [
        [draws.choice(["", "", "not "]) + sentence(words) for _ in range(draws.randint(1, 3))]
        for _ in range(25)
    ]
    db, found = Database(), 0
    for step in range(120):
        try:
            (db.insert if draws.random() < 0.8 else db.delete)(sentence(words[:3]))
        except PlayError:
            continue
        if step % 50 == 49:
            state, db = json.dumps(db.state()), Database()
            db.restore(json.loads(state))
        for query in map(parse_query, texts):
            assert db.rows(query) == search(db, query), query.statements
            assert db.holds(query) == bool(db.rows(query))
            found += len(db.rows(query))
    assert found


@pytest.mark.parametrize(
    "state", [None, ["a"], ["a", 2], ["a", -2], ["a", 5, "b", 0, "c", 0], [None, 0], ["a", 2] * 99]
)
def test_damaged_facts_are_refused(state):
    with pytest.raises((TypeError, ValueError)):
        Database().restore(state)
