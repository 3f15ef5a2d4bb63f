"""Quick fixes, colours, and diagnostics that keep up with typing."""

import random

import pytest

from hubbub.errors import Place
from hubbub.tools.editor.colours import colours
from hubbub.tools.editor.fixes import fixes
from hubbub.tools.editor.workbench import Workbench, applied
from playing import CONTENT, TOWN, storylet

MAIN = "story/main.ink"


@pytest.mark.parametrize(
    ("header", "body"),
    [
        ((), "-> strat"),
        ((), "-> nowhere_at_all"),
        ((), "{unheard_of}"),
        ((), 'SetPlayerLocation("hall")'),
        ((), '~ SetPlayerLocation("hal")'),
        ((), "lleo: Hello."),
        ((), ">> shake"),
        (("@query", "not player.location.yard", "@end"), ""),
        (("cooldwn: 2",), ""),
    ],
)
def test_the_first_fix_mends_the_mistake(make_game, header, body):
    bench = Workbench(
        make_game({MAIN: storylet("start", *header, body=f"Hi.\n{body}"), "world/town.yaml": TOWN})
    )
    ((found, detail),) = bench.current().model.report.details.items()
    fix = next(fixes(bench, found, detail))
    bench.edit(MAIN, applied(bench.text(MAIN), fix.edits[MAIN]))
    assert "meant" not in fix.title
    assert bench.current().analysis.diagnostics == []


@pytest.mark.parametrize("seed", range(8))
def test_a_glance_finds_what_a_whole_reading_does_in_the_knot_that_was_edited(seed):
    bench, draws = Workbench(CONTENT / "outbreak"), random.Random(seed)
    file = draws.choice(bench.current().model.story.files)
    for slip in ("-> nowhere", '~ MoveThing("nothing", "player")', "meii.sad: Hm."):
        lines = [*bench.lines(file)]
        lines.insert(draws.choice([at + 1 for at, line in enumerate(lines) if line.endswith(".")]), slip)
        bench.edit(file, "\n".join(lines))
        glanced = bench.glance()
        whole = [each for each in bench.current().analysis.diagnostics if not each.code.startswith("unreach")]
        assert [each[:5] for each in glanced if each.file == file] == [
            each[:5] for each in whole if each.file == file
        ]


def test_places_count_as_the_editor_does(make_game):
    bench = Workbench(make_game())
    bench.edit(MAIN, storylet("start", body="😀 cafe\u0301 {oops}").replace("\n", "\r\n"))
    (found,) = bench.current().analysis.diagnostics
    (fix,) = fixes(bench, found, bench.current().model.report.details[found])
    assert bench.range(Place(MAIN, found.line, found.column, found.length))["start"]["character"] == 10
    assert applied(bench.text(MAIN), fix.edits[MAIN]).startswith("VAR oops")


def test_only_prose_is_prose():
    text = "=== hall ===\nana: Hi /* so */ {gold > 2: there}. // note\nNote: no # mood\n* [Go] -> hall"
    found = [
        (kind, text.split("\n")[line][start:end].strip()) for line, start, end, kind in colours(text, ["ana"])
    ]
    assert " ".join(words for kind, words in found if kind == "prose" and words) == "Hi there . Note: no Go"
    assert {("speaker", "ana:"), ("comment", "/* so */"), ("comment", "// note"), ("link", "hall")} <= set(
        found
    )
