import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hubbub import GameError
from hubbub.compiler.game import compile_game
from hubbub.compiler.patterns.syntax import parse_patterns
from hubbub.compiler.report import Report
from hubbub.errors import Place

EVENTS = "events:\n  - {name: Insult, roles: [actor, target], tags: [rude]}\n"
FIRST = "(event ?first where tag: rude, actor: ?a)"


def diagnostics(make_game, patterns):
    try:
        return compile_game(make_game({"world/events.yaml": EVENTS, "world/p.yaml": patterns})).diagnostics
    except GameError as error:
        return error.diagnostics


@pytest.mark.parametrize(
    "layout",
    [
        "patterns:\n  - name: p\n    match: |  # (event ?second where\n      {first}\n\n      {second}\n",
        "patterns:\n  - name: p\n    match: >-\n      {first}\n      {second}\n",
        'patterns:\n  - name: p\n    match: "{first}\\n\n      {second}"\n',
        "patterns: {{name: p, match: '{first} {second}'}}\n",
        "patterns: |\r\n  (pattern p\r\n    {first}\r\n    {second})\r\n",
    ],
)
@pytest.mark.parametrize(
    ("second", "code", "advice"),
    [
        ("(event ?second ^tag: rude)", "pattern-syntax", '"where"'),
        ("(^evnt ?second where)", "pattern-syntax", "starts with (event"),
        ("(event ^second where)", "pattern-syntax", "give the event a name"),
        ("(event ?second where tag: rude, ^actor:)", "pattern-syntax", "needs a value"),
        ("(event ?second where ^?a.stats.Nerve: 1)", "pattern-syntax", "one dot"),
        ("(event ?second where (= ?a ^(inc 1)))", "pattern-syntax", "cannot hold another"),
        ("(event ?second where ^(not tag: a tag: b))", "pattern-syntax", "one pair"),
        ("(event ^?first where)", "pattern-duplicate", "already an event"),
        ("(event ?second where (^includes? ?a x))", "pattern-unknown-call", '"clojure.string/includes?"'),
        ("(event ?second where (^odd? 1 2))", "pattern-arguments", "takes 1 value"),
        ("(event ?second where (not= ?a ^?b))", "pattern-unbound", "?b has no value"),
        ("(event ?b where) (unless-event between ^?frist ?b where)", "pattern-unknown-step", '"?first"?'),
        ("(event ?b where) (unless-event between ^?b ?first where)", "pattern-empty-span", "earlier"),
        ("(event ?second where eventType: ^Insalt)", "pattern-never-matches", '"Insult"?'),
        ("(event ?second where ^acter: ?a)", "pattern-never-matches", '"actor"?'),
    ],
)
def test_a_mistake_is_reported_at_its_line_and_column(make_game, layout, second, code, advice):
    marked = layout.format(first=FIRST, second=second)
    lines = marked[: marked.index("^")].split("\n")
    (found,) = diagnostics(make_game, marked.replace("^", ""))
    assert (found.file, found.line, found.column) == ("world/p.yaml", len(lines), len(lines[-1]) + 1)
    assert found.code == code
    assert advice in found.message


@pytest.mark.parametrize(
    ("clauses", "line", "column", "advice"),
    [
        ("(event ?a where (= 1 1)\n    (event ?b where)", 4, 5, "never closed"),
        ("(event ?a where)\n    (event ?b where))", 5, 21, "closes nothing"),
        ('(event ?a where tag: "rude)', 4, 26, "quote"),
        ("(unless-event where)", 4, 5, "at least one"),
        ("(" * 5000 + ")" * 5000, 4, 55, "nested"),
    ],
)
def test_broken_brackets_are_reported_where_they_open(make_game, clauses, line, column, advice):
    (found,) = diagnostics(make_game, f"patterns:\n  name: p\n  match: |\n    {clauses}\n")
    assert (found.line, found.column) == (line, column)
    assert advice in found.message


def test_every_clause_with_a_mistake_is_reported(make_game):
    found = diagnostics(
        make_game, "patterns:\n  name: p\n  drama: 2\n  match: |\n    (event ?a)\n    (event b where)\n"
    )
    assert [each.line for each in found] == [5, 6]


def test_a_whole_winnow_file_loads(make_game):
    text = f"patterns: |\n  ; two\n  (pattern one {FIRST})\n  (pattern two {FIRST} (event ?b where))\n"
    compiled = compile_game(make_game({"world/events.yaml": EVENTS + text}))
    assert [(p["name"], len(p["steps"])) for p in compiled.bundle["patterns"]] == [("one", 1), ("two", 2)]
    assert not compiled.diagnostics


WORDS = (
    '( ( ) ) pattern event unless-event between where not ?a ?b ?a.b ? . tag: 5 " \\ ; \n = (event ?e where'
)


@settings(max_examples=300)
@given(st.lists(st.sampled_from(WORDS.split(" ")), max_size=20))
def test_any_text_gives_a_pattern_or_a_diagnostic(words):
    report = Report()
    found = parse_patterns(" ".join(words), lambda offset, length: Place("p", 1, offset + 1, length), report)
    assert found or report.failed
