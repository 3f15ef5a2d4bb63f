"""What a host can do with a story: stops, calls, jumps, forks and watched variables."""

import json

import pytest

from hubbub.errors import PlayError
from hubbub.ink.host import Signature
from hubbub.ink.program import Program
from ink.playing import compiled, program, start, text_of

FUNCTIONS = {
    "Ring": Signature(0, 1, changes=True),
    "Look": Signature(0, 0),
    "Ask": Signature(0, 0, asks=True),
}


def runs(source, **options):
    """The lines of each run, with the calls that changed the world, in order. It is saved at each stop."""
    log = []
    externals = {"Ring": lambda *given: log.append("rang") or next(iter(given), None), "Look": lambda: 2}
    externals["Ask"] = lambda: None
    made = program(source, FUNCTIONS, **options)
    story = made.start(externals=externals)
    while story.status in ("ready", "asking"):
        lines = [line.text for line in story.run()]
        log += [lines] * bool(lines) + ["asking"] * (story.status == "asking")
        state, story = json.dumps(story.state()), made.start(externals=externals)
        story.restore(json.loads(state))
    return log + [choice.text for choice in story.choices]


@pytest.mark.parametrize("parts", [False, True])
@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("A\n{Look()}\nB", [["A\n", "2\n", "B\n"]]),
        ("~ Ring()\n~ Ring()\nA", ["rang", "rang", ["A\n"]]),
        ("A\n~ Ring()\nB", [["A\n"], "rang", ["B\n"]]),
        ("A\nB {1 + Look() * Ring(5)} C", [["A\n"], "rang", ["B 11 C\n"]]),
        ("A <>\n~ Ring()\nB", ["rang", ["A B\n"]]),
        ("A\n~ Ring()\n<> B", [["A\n"], "rang", ["B\n"]]),
        ("A\n* One\n* Two {Ring(2)}\n- -> END", [["A\n"], "rang", "One", "Two 2"]),
        ("A {f()} D\n== function f\nB\n~ Ring()\nC", [["A B\n"], "rang", ["C D\n"]]),
        ("A\n<- t\n* Two\n- -> END\n== t\n~ Ring()\n* One\n- -> END", [["A\n"], "rang", "One", "Two"]),
        ("Who? {Ask()} Say.\nB", [["Who? Say.\n"], "asking", ["B\n"]]),
        ("Who? {Ask()} -> k\n== k\nB\n-> END", [["Who?"], "asking", ["B\n"]]),
        ("Who? {f()} Say.\nB\n== function f\n~ Ask()", [["Who? Say.\n"], "asking", ["B\n"]]),
        ("~ f()\n== function f\nWho?\n~ Ask()\nB", [["Who?\n"], "asking", ["B\n"]]),
        ("{Ring()}\n== function Ring\nmine", [["mine\n"]]),
        ("EXTERNAL Ring()\n{Ring()}\n== function Ring\nfallback", ["rang"]),
    ],
)
def test_the_story_stops_only_where_the_player_must_catch_up(source, expected, parts):
    assert runs(source, parts=parts) == expected


def test_an_external_is_bound_or_falls_back_or_faults_when_called():
    source = "EXTERNAL twice(n)\nA\n{twice(2)}\n"
    assert text_of(start(source, externals={"twice": lambda n: 2 * n})) == "A\n4\n"
    assert text_of(start(source + "== function twice(n)\n~ return n")) == "A\n2\n"
    lines = start(source).lines()
    assert next(lines).text == "A\n"
    with pytest.raises(PlayError, match=r'story.ink:3:2: error: nothing provides the EXTERNAL "twice"'):
        next(lines)


def test_a_host_gets_plain_values_and_its_own_errors_get_a_place():
    given = []
    text_of(
        start('EXTERNAL f(a, b, c)\n~ f(0.1, "x", true)', externals={"f": lambda *all: given.extend(all)})
    )
    assert given == [0.1, "x", True]
    with pytest.raises(PlayError, match=r"story.ink:2:3: error: f.*ZeroDivisionError"):
        text_of(start("EXTERNAL f()\n~ f()", externals={"f": lambda: 1 / 0}))


def test_lines_before_a_fault_are_given_first():
    story = start("VAR n = 0\nOne\nTwo {4 / n}\nThree")
    assert [line.text for line in story.run()] == ["One\n", "Two"]
    with pytest.raises(PlayError, match=r"story.ink:3:6: error: this divides by zero"):
        story.run()


@pytest.mark.parametrize(
    ("ending", "status"),
    [("-> DONE", "done"), ("-> END", "end"), ("", "ran-out"), ("* A\n- -> END", "choices")],
)
def test_the_status_says_how_a_knot_ended(ending, status):
    story = start(f"-> k\n== k\n= s\nText\n{ending}")
    story.run()
    assert (story.status, story.flow) == (status, "k.s")
    assert (story.fault and story.fault.place.line) == (4 if status == "ran-out" else None)


def test_a_host_with_choices_of_its_own_keeps_a_fallback_from_being_taken():
    source = "* -> \n  Fell back.\n- -> END"
    assert text_of(start(source)) == "Fell back.\n"
    story = start(source, holds_choices=lambda: True)
    assert (text_of(story), story.status) == ("", "done")


def test_a_host_can_count_the_choices_so_far():
    story = program("* A\n* B\n* {Look() == 2} C\n- -> END", FUNCTIONS).start(
        externals={"Look": lambda: len(story.choices)}
    )
    story.run()
    assert len(story.choices) == 3


def test_a_jump_passes_arguments_and_counts_a_visit():
    story = start("== k\n-> DONE\n= s(who)\n{who} {k} {s}\n-> DONE")
    story.jump("k.s", ["Ana"])
    assert text_of(story) == "Ana 1 1\n"
    with pytest.raises(PlayError, match="takes 1 arguments"):
        story.jump("k.s")


def test_a_fork_changes_nothing_even_from_inside_a_call():
    source = "VAR n = 1\n{Look()} {n} {RANDOM(1, 99)}\n"
    source += "== function f(by)\n~ n += by + RANDOM(0, 0)\n~ Ring()\n~ return n"
    externals = {"Look": lambda: story.fork().evaluate("f", [4]), "Ring": pytest.fail}
    story = program(source, FUNCTIONS).start(externals=externals)
    assert text_of(story) == "5 1 " + text_of(start("{RANDOM(1, 99)}"))


def test_evaluating_a_function_keeps_its_effects_and_gives_its_text():
    story = start("VAR n = 1\n== function f\n~ n++\nNow {n}")
    assert (story.evaluate("f"), story.get("n")) == ("Now 2", 2)


def test_watched_variables_travel_with_the_lines():
    story = start("VAR n = 0\nA\n~ f(n)\nB\n~ n = 9\n== function f(ref x)\n~ x = 5", watch=["n"])
    assert [(line.text, line.watched["n"]) for line in story.lines()] == [("A\n", 0), ("B\n", 5)]
    assert story.get("n") == 9


def test_the_story_can_pause_as_it_enters_a_knot():
    story = start("-> a\n== a\nA\n-> t ->\n-> b(3)\n== t\n->->\n== b(n)\nB {n} {b}\n-> END")
    story.pause_at_entry = 2
    assert ([line.text for line in story.run()], story.status) == (["A\n"], "ready")
    assert text_of(story) == "B 3 1\n"


def test_coverage_names_the_lines_and_choices_that_were_played():
    covered = set()
    made = Program(
        compiled("One\n* Two\n  {false:\n  Three\n  }\n+ Four\n- -> END")[0].bundle, covered=covered
    )
    story = made.start()
    story.run()
    story.choose(0)
    story.run()
    assert [place.line for place in made.coverable()] == [1, 2, 4, 6]
    assert sorted(place.line for place in covered) == [1, 2]


def test_a_shuffle_plays_every_element_before_it_repeats():
    source = "- (top) {~a|b|c|d}{top < 12: <> -> top}"
    orders = {text_of(start(source, shuffle=True, seed=seed)).replace(" ", "").strip() for seed in range(8)}
    assert len(orders) == 8
    assert all(sorted(order[at : at + 4]) == list("abcd") for order in orders for at in (0, 4, 8))


@pytest.mark.parametrize("index", [-1, 1, "0", None])
def test_a_choice_that_is_not_on_offer_is_refused(index):
    story = start("* A\n- -> END")
    story.run()
    with pytest.raises(PlayError, match="there is no choice"):
        story.choose(index)
    assert len(story.choices) == 1


def test_a_flow_is_compiled_only_when_it_is_reached():
    story = start("-> a\n== a\n-> END\n== b\n-> END")
    story.run()
    assert list(story.program.blocks) == ["", "a"]
