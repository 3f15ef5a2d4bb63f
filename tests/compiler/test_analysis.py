"""`analyse` takes files in memory, raises nothing, and knows the exact place of everything."""

import os
import random
import re
from pathlib import Path

import pytest

import hubbub
from hubbub.compiler.checks.schema import Schema
from hubbub.compiler.files.sources import DiskSources, Sources
from hubbub.compiler.game import compile_game
from hubbub.logic.sentence import Sentence
from hubbub.logic.tree import NONE
from playing import CONTENT, TOWN, any_input, storylet

SLIPS = Path(__file__).parent / "slips"
CODES = {
    "capital-player": ["misspelt-player"],
    "capital-true": ["capital-flag"],
    "dash-header": ["stray-header"],
    "delete-typo": ["unwritten-path"],
    "external-unbound": ["unprovided-external"],
    "false-alarms": [],
    "ink-variable": ["ink-variable"],
    "missing-dash": ["missing-dash"],
    "missing-picture-advice": ["misplaced-asset"],
    "never-included": ["never-included"],
    "never-moves": ["never-arrives"],
    "no-header-start": ["stray-header"],
    "no-opening-divert": ["no-opening-divert"],
    "no-question-mark": ["no-question-mark"],
    "no-tilde": ["no-tilde"],
    "player-nowhere": ["player-nowhere"],
    "role-typo": ["lone-variable"],
    "speaker-space": ["loose-speaker"],
    "split-item": ["idle-rule"],
    "unreachable-knot": ["unreachable-knot"],
    "utf16": ["unreadable-file"],
    "variable-typo": ["lone-variable"],
}


def underlined(found):
    return found.source[found.column - 1 :][: found.length]


def slips_in(body, world="", **files):
    story = "VAR coins = 0\n" + storylet("start", body=body)
    analysis = hubbub.analyse({"story/main.ink": story, "world/town.yaml": TOWN + world, **files})
    return [(found.code, underlined(found)) for found in analysis.diagnostics]


@pytest.mark.parametrize("case", CODES)
def test_each_slip_is_named_and_nothing_else(case):
    lone = "story.ink" if (SLIPS / case / "story.ink").exists() else None
    assert [found.code for found in hubbub.analyse(DiskSources(SLIPS / case), lone).diagnostics] == CODES[
        case
    ]


@pytest.mark.parametrize(
    ("body", "code", "word"),
    [
        (">>> wait banana", "command-argument", "banana"),
        (">>> fade  1 blak", "command-argument", "blak"),
        (">>> shake 1 2", "command-argument", "2"),
        ("* [Ask] anna: Hello.\n-", "unknown-speaker", "anna"),
        ("* [Ask] >>> shkae\n-", "unknown-command", "shkae"),
        ("coins = 5", "no-tilde", "coins = 5"),
        ("coins++", "no-tilde", "coins++"),
        ("-> chat\n= chat\n# ---\n# tags: action\n# ===\nHi.", "stray-header", "---"),
        ('{Count("ana.location!?at; ?at.stats.Nerve!?n")}', "wrong-kind", "?at"),
        ('{Count("ana.stats.Nerve!?n; gt ?n high")}', "wrong-kind", "high"),
        ('{Count("ana.location!?at; eq ?at leo")}', "wrong-kind", "leo"),
        ('{Count("date.weekday!?day; gt ?day 3")}', "wrong-kind", "3"),
        ('{Count("date.weekday!?day; eq ?day Mondy")}', "unknown-value", "Mondy"),
        ('{Count("characters.?who; neq ?who who")}', "no-question-mark", "who"),
        ('{DbAssert("{coins}.relationships.leo.stats.Frendship!{coins}")}', "unwritten-path", "Frendship"),
    ],
)
def test_a_slip_is_underlined_exactly(body, code, word):
    assert slips_in(body) == [(code, word)]


def test_the_second_of_two_like_words_is_the_one_underlined():
    (found,) = hubbub.analyse(
        {"story/main.ink": storylet("start", body=">>> show ana ana"), "world/a.yaml": TOWN}
    ).diagnostics
    assert found.column == 14


@pytest.mark.parametrize(
    "written",
    [
        '"?a.location!yard; ?a.location!yrad"',
        "|\n        ?a.location!yard\n        ?a.location!yrad",
        ">-  # both\n        ?a.location!yard;\n        ?a.location!yrad",
        '&both "?a.location!\\"yard\\";\\t?a.location!yrad"',
        "'?a.location!yard;\n        ?a.location!yrad'",
    ],
)
def test_a_word_is_found_in_any_style_of_yaml(written):
    world = f"events:\n- name: Hum\n  roles: [a]\n  triggerRules:\n    - preconditions: {written}\n"
    assert slips_in("Hi.", world) == [("unwritten-path", "yrad")]


def test_a_picture_whose_tags_lack_their_dot_is_named():
    analysis = hubbub.analyse(
        {"story/main.ink": storylet("start"), "world/a.yaml": TOWN, "images/leo_sad.png": b""}
    )
    assert [(found.code, '"leo.sad.png"' in found.message) for found in analysis.diagnostics] == [
        ("picture-tags", True)
    ]


@pytest.mark.parametrize(
    "line", ["coins = 5 // meant", "// meant\ncoins = 5", "coins = 5 // Meant: no-tilde, todo"]
)
def test_a_writer_can_mark_a_line_as_meant(line):
    assert slips_in(line) == []


def test_a_mark_silences_only_its_own_line_and_code_and_never_an_error():
    assert len(slips_in("coins = 5 // meant: todo\ncoins = 6 // meant\ncoins = 7\n{nope} // meant")) == 3
    assert slips_in("Hi.", "socialRules:\n- preconditions: ?owner.location!hall  # meant\n") == []


def files_of(folder):
    paths = (path for path in folder.rglob("*") if path.suffix in (".ink", ".yaml", ".po"))
    return {path.relative_to(folder).as_posix(): path.read_text(encoding="utf-8") for path in paths}


LIBRARY = {
    f"conversation/{path.name}": path.read_text(encoding="utf-8")
    for path in (Path(hubbub.__file__).parent / "compiler/library/conversation").iterdir()
}


@pytest.mark.parametrize("name", ["coauthor", "outbreak"])
def test_every_symbol_and_reference_stands_on_its_own_name(name):
    files = files_of(CONTENT / name)
    analysis, lines = hubbub.analyse(files), {file: text.split("\n") for file, text in files.items()}
    lines |= {file: text.split("\n") for file, text in LIBRARY.items()}
    for _, full, (file, line, column, length) in (*analysis.symbols, *analysis.references):
        assert lines[file][line - 1][column - 1 :][:length] == re.split("[.:]", full)[-1]
    declared = {each[:2] for each in analysis.symbols}
    assert {each[:2] for each in analysis.references if each.kind != "function"} - declared <= {
        ("event", "Tell")
    }
    assert {each.kind for each in analysis.references} >= {
        "character",
        "place",
        "event",
        "knot",
        "variable",
    }


def test_a_broken_game_still_has_its_symbols():
    analysis = hubbub.analyse(
        {"story/main.ink": "== start\nana: {oops\n-> hall\n== hall\n~ x =", "world/a.yaml": TOWN}
    )
    assert {("knot", "hall"), ("character", "ana")} <= {each[:2] for each in analysis.symbols}
    assert any(found.severity == "error" for found in analysis.diagnostics)


@pytest.mark.parametrize("seed", range(int(os.environ.get("BROKEN_GAMES", "40"))))
def test_no_half_made_edit_raises(seed):
    draws, files = random.Random(seed), files_of(CONTENT / ("outbreak" if seed % 4 else "coauthor"))
    for _ in range(draws.randint(1, 30)):
        text = files[name := draws.choice(sorted(files))]
        at = draws.randrange(len(text) + 1)
        typed = draws.choice(["", "", *"{}[]:-?!.\"'#\n ~,*=|&\0", "\n  - ", ": x", " ?x"])
        files[name] = text[:at] + typed + text[at + draws.choice([0, 1, 5, 40]) :]
    if seed % 10 == 9:
        del files[draws.choice(sorted(files))]
    analysis = hubbub.analyse(files)
    assert all(each.place.file in files | LIBRARY for each in (*analysis.symbols, *analysis.references))


def sentences_in(children, terms=(), signs=""):
    for token, node in children.items():
        below = node.many if node.one is NONE else node.one
        if len(below):
            yield from sentences_in(below, (*terms, token), signs + ("." if node.one is NONE else "!"))
        else:
            yield Sentence((*terms, token), signs)


@pytest.mark.parametrize("name", ["coauthor", "outbreak"])
def test_every_fact_that_play_makes_is_one_that_a_system_declares(name):
    compiled, draws = compile_game(CONTENT / name), random.Random(1)
    play, schema = compiled.game().start(seed=1), Schema(compiled.model)
    for _ in range(300):
        play.take(*any_input(play.view, draws) or ("write", "tick"))
    facts = list(sentences_in(play.probe.world.db.root))
    assert len(facts) > 100
    assert [str(fact) for fact in facts if not schema.allows(fact)] == []


KNOTS = [
    "=== start ===\n# ---\n# ===\nIt is {mood}.\n* [On] -> hall\n",
    "=== hall ===\n# ---\n# choiceLabel: Hall {mood}\n# tags: action\n# ===\n~ AdvanceTime()\n-> DONE\n",
    "=== function twice(n) ===\n~ temp m = n * 2\n~ return m\n",
    "=== loose ===\n{twice(mood)} steps.\n= inner\nNo way on.\n",
]


@pytest.mark.parametrize("seed", range(5))
def test_a_knot_that_moves_gives_what_a_fresh_reading_does(seed):
    def found(sources):
        analysis = hubbub.analyse(sources)
        story = analysis.model.story
        facts = story.bundle, story.flows, story.calls, story.lines, story.texts
        return analysis.diagnostics, analysis.symbols, analysis.references, facts

    draws = random.Random(seed)
    for edit in range(8):
        files = {"story/main.ink": "INCLUDE more.ink\nVAR mood = 1\n", "story/more.ink": ""}
        for knot in draws.choices(KNOTS, k=draws.randrange(2)) + draws.sample(KNOTS, len(KNOTS)):
            files[draws.choice([*files])] += knot
        remembered = found(Sources(files, "edited"))
        assert remembered[0] and remembered == found(Sources(files, f"fresh {seed} {edit}"))
