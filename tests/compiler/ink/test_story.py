"""Compiling: files as people save them, mistakes with their places, facts, and compiling again."""

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

import hubbub
from hubbub.compiler.files.snippet import HOLE
from hubbub.compiler.ink import flows, story
from hubbub.errors import GameError, Place, PlayError
from hubbub.ink.host import Signature
from hubbub.ink.program import Program
from ink.playing import compiled, play, record, text_of

CLEAN = """VAR café = 1
-> hall
== hall ==
    ~ café = café + 1
    * * (go) {café > 1} [Go]
        Café {café}.
    - - -> END
"""


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(content.encode())
    return folder / next(iter(files))


def mistakes(source, **options):
    return [(found.line, found.column, found.code) for found in compiled(source, **options)[1].diagnostics]


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("    ", "\t"),
        CLEAN.replace(" ", "\xa0").replace("Café\xa0", "Café "),
        CLEAN.replace("é", "e\u0301"),
        CLEAN.replace("\n", "  \n").replace("]  ", "]"),
        CLEAN.rstrip(),
    ],
)
def test_a_file_plays_the_same_however_it_was_saved(tmp_path, saved):
    played = record(hubbub.compile_ink(write(tmp_path, {"story.ink": saved})).start(), [0])
    assert played == ([[["Go", []]], ["Café 2.\n", []]], None)


def test_a_gather_in_an_included_file_runs_on_into_the_file_that_includes_it(tmp_path):
    files = {"main.ink": "INCLUDE notes.ink\nTwo\n- Three", "notes.ink": "- One"}
    assert text_of(hubbub.compile_ink(write(tmp_path, files)).start()) == "One\nTwo\nThree\n"


def test_an_include_is_found_whatever_its_slashes_and_case(tmp_path):
    files = {
        "game/main.ink": "INCLUDE ..\\Parts\\ONE.ink\nINCLUDE ../parts/two.ink\n-> end",
        "parts/one.ink": "One\nINCLUDE ../parts/two.ink\n== end\nEnd\n-> END",
        "parts/two.ink": "Two",
        "parts/empty.ink": "",
    }
    assert text_of(hubbub.compile_ink(write(tmp_path, files)).start()) == "One\nTwo\nEnd\n"
    assert text_of(hubbub.compile_ink(tmp_path / "parts/empty.ink").start()) == ""


def test_mistakes_and_faults_in_an_included_file_name_it(tmp_path):
    main = write(tmp_path, {"main.ink": "INCLUDE a.ink\nINCLUDE gone.ink", "a.ink": "\n{x}\n== k\n-> y"})
    with pytest.raises(GameError) as caught:
        hubbub.compile_ink(main)
    assert [found[:2] for found in caught.value.diagnostics] == [("a.ink", 2), ("a.ink", 4), ("main.ink", 2)]
    write(tmp_path, {"main.ink": "INCLUDE a.ink", "a.ink": "\n{1 / 0}"})
    with pytest.raises(PlayError, match=r"a.ink:2:2"):
        text_of(hubbub.compile_ink(main).start())


def test_every_mistake_is_reported_once_at_its_place():
    source = """VAR coins = 1 +
/* aside */ {coins} {coin}
-> hal
== hall(
{coins === 2:
    {nobody()}
- else: fine
}
* [Never closed
* {coins: a|b}
- A {&b|c
~ coins = "open
~ temp hall = 1
-> hall.nowhere
== function f(a)
* No
~ return f()
"""
    assert mistakes(source) == [
        (1, 15, "ink-syntax"),
        (2, 22, "unknown-name"),
        (3, 4, "unknown-target"),
        (4, 9, "ink-syntax"),
        (5, 10, "ink-syntax"),
        (6, 6, "unknown-ink-function"),
        (9, 3, "ink-syntax"),
        (10, 3, "ink-syntax"),
        (11, 5, "unclosed-brace"),
        (12, 11, "ink-syntax"),
        (13, 8, "name-taken"),
        (14, 4, "unknown-target"),
        (16, 1, "not-in-function"),
        (17, 10, "ink-arguments"),
    ]


@pytest.mark.parametrize(
    ("source", "meant"),
    [("-> hal", "hall"), ("-> hall.dor", "hall.door"), ("{cions}", "coins"), ("{RANDON(1, 2)}", "RANDOM")],
)
def test_a_near_miss_is_suggested(source, meant):
    [found] = compiled(f"VAR coins = 0\n{source}\n== hall\n= door\n-> END")[1].diagnostics
    assert found.message.endswith(f'Did you mean "{meant}"?')


@pytest.mark.parametrize(
    ("body", "lines"),
    [
        ("Text", [2]),
        ("* A -> END\n* B\n  Text", [4]),
        ("* A\n- Text\n  -> k ->", [4]),
        ("* A\n* * B\n- -> END", []),
        ("{k: -> END|-> DONE}", []),
    ],
)
def test_loose_ends_are_warned_of(body, lines):
    assert [line for line, _, code in mistakes(f"== k\n{body}") if code == "loose-end"] == lines


@pytest.mark.parametrize(
    "source",
    [
        "{true:" * 500 + "}" * 500,
        "{true:\n" * 500 + "}\n" * 500,
        "{" + "(" * 500 + "1" + ")" * 500 + "}",
        "VAR x = 1\n{" + "- " * 5000 + "x}",
        '{"' * 500 + '"}' * 500,
        "".join("- " * depth + "deep\n" for depth in range(1, 200)),
    ],
)
def test_deep_nesting_is_refused(source):
    assert "ink-too-deep" in [code for _, _, code in mistakes(source)]


def test_nesting_up_to_the_limit_and_long_switches_play():
    assert play("{true:" * 50 + "in" + "}" * 50) == "in\n"
    assert play("VAR x = 1\n{" + "(x + " * 48 + "1" + ")" * 48 + "}") == "49\n"
    assert play("{1999:\n" + "".join(f"- {n}: is {n}\n" for n in range(2000)) + "}") == "is 1999\n"
    assert play("- (top) {&" + "|" * 999 + "last}{top < 1000: -> top}").strip() == "last"


def test_a_divert_cannot_leave_the_text_of_a_choice_half_made():
    assert mistakes("* Go {true: -> END}") == [(1, 13, "ink-syntax")]


def test_a_writers_text_is_never_code():
    words = "'); raise SystemExit \\#0:0:0! \\\\ \" \u2028 \x00"
    assert play(words) == words.replace("\\#", "#").replace("\\\\", "\\") + "\n"
    assert play("VAR s = 1\nVAR 名前 = 2\n-> p0(3)\n== p0(B)\n{s}{名前}{B}\n-> END") == "123\n"


SIGNS = [
    *'{}|[]()"#\\~-*+=:,.!&?<> \n\n\t',
    "->",
    "<-",
    "<>",
    "x",
    "k",
    "f(",
    "1",
    "==",
    "VAR ",
    "LIST ",
    "temp ",
]


@settings(max_examples=400)
@given(st.lists(st.sampled_from(SIGNS), max_size=25).map("".join), st.booleans())
@example("{\\", False)
@example("- == k2", False)
@example("a\\\\", False)
def test_any_text_compiles_or_is_refused_and_then_plays_or_faults(text, parts):
    source = f"VAR x = 1\n{text}\n== k\n-> END\n== function f(a)\n~ return a"
    made, report = compiled(source, game=parts, parts=parts)
    assert all(1 <= found.line <= source.count("\n") + 1 for found in report.diagnostics)
    if not report.failed:
        fault = record(Program(made.bundle).start(), [0, 0])[1]
        assert not fault or fault.place


def test_facts_tell_of_headers_calls_lines_and_choices():
    source = """# title: Hall
CONST WHO = "ana"
=== hall(guest) ===
# ----
# tags: action
# === # mood
{guest}.sad: Hello. {Move(WHO, "room {guest}", 1 + 1)}
-> things.cup
== things
= cup
+ [Look at {hall}] -> DONE
"""
    made, report = compiled(source, {"Move": Signature(3, 3)}, game=True)
    hall = made.flows["hall"]
    assert (report.diagnostics, [tag.text for tag in made.tags]) == ([], ["title: Hall"])
    assert (hall.params, hall.leads_to) == (("guest",), ("things.cup",))
    assert hall.header == (("tags: action", Place("story.ink", 5, 3, 12)),)
    assert [argument.value for argument in made.calls[0].arguments] == ["ana", f"room {HOLE}", None]
    assert [choice.text for choice in made.flows["things.cup"].choices] == [f"Look at {HOLE}"]
    assert f"{HOLE}.sad: Hello. {HOLE}" in [line.text for line in made.lines]
    playing = Program(made.bundle).start(externals={"Move": lambda *_: None})
    playing.jump("hall", ["bo"])
    assert [(line.text, line.tags) for line in playing.lines()] == [("bo.sad: Hello.\n", ["mood"])]


def test_non_breaking_spaces_do_not_hide_a_header():
    made, report = compiled("== hall\n\xa0\n# ---\xa0\n# tags: action\xa0\n# ===\xa0\n-> DONE", game=True)
    assert [tag.text for tag in made.flows["hall"].header] == ["tags: action"]
    assert not report.diagnostics


def test_a_lone_storys_external_that_only_shares_a_name_plays_its_fallback():
    source = "EXTERNAL Ask(a)\n{Ask(2)}\n== function Ask(a)\n~ return a + 1"
    made, _ = compiled(source, {"Ask": Signature(3, 3)})
    assert text_of(Program(made.bundle).start(externals={"Ask": lambda *_: 0})) == "3\n"
    assert mistakes(source, functions={"Ask": Signature(3, 3)}, game=True) == [(2, 2, "ink-arguments")]


def test_an_edit_compiles_only_the_knots_that_it_touches(monkeypatch):
    source = "CONST N = 1\n-> a\n== a\nA\n-> b\n== b\nB {N}\n-> c\n== c\n{c / 0}\n"
    edited = source.replace("A\n", "A\nMore\n").replace("N = 1", "N = 1.0")
    compiled(source, parts=True)
    generated, generate = [], flows.generate

    def noting(parsed, *rest):
        generated.extend(flow.path for flow in parsed)
        return generate(parsed, *rest)

    monkeypatch.setattr(flows, "generate", noting)
    again, report = compiled(edited, parts=True)
    assert generated == ["", "a", "b"]
    monkeypatch.setattr(story, "_memories", {})
    afresh, fresh_report = compiled(edited, parts=True)
    assert (again, report.diagnostics) == (afresh, fresh_report.diagnostics)
