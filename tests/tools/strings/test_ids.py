import re
import unicodedata
from random import Random

import pytest

import hubbub
from hubbub.compiler.game import compile_game
from ink.playing import in_inkjs
from ink.random_stories import random_story
from translating import story, strings

INK = """\
Déjà vu, café. // a comment
We hurried <>
-> home
== home
<> home{true: again}. # mood:glad
- (top) Well?
* “Tea[.”],” I said. -> top
* [Leave] -> out
* {false} Never
+ Wait[] a while <>
  longer. -> top
== out
{&One|Two} -> last
== last
thing. -> END
"""


def walk(path, seed):
    ink, draws, seen = hubbub.compile_ink(path).start(seed=seed), Random(seed), []
    for _ in range(12):
        seen += [(line.text, [tag for tag in line.tags if not tag.startswith("id:")]) for line in ink.lines()]
        seen += [choice.text for choice in ink.choices]
        if not ink.choices:
            break
        ink.choose(draws.randrange(len(ink.choices)))
    return seen


def check_ids_are_inert(path):
    original, before = path.read_bytes(), [walk(path, seed) for seed in range(8)]
    strings(path, "--add-ids")
    tagged = path.read_bytes()
    assert [walk(path, seed) for seed in range(8)] == before
    assert re.sub(rb"( |/\*)# id:\w+-[0-9a-f]{5}(\*/)?", b"", tagged) == original
    assert all(
        unit.line_id
        for unit in compile_game(path, pseudo=True).model.strings
        if unit.kind in ("line", "choice")
    )
    strings(path, "--add-ids")
    assert path.read_bytes() == tagged


@pytest.mark.parametrize(
    "text",
    [INK, "\ufeff" + unicodedata.normalize("NFD", INK).replace("\n", "\r\n")],
    ids=["clean", "windows"],
)
def test_ids_change_neither_the_play_nor_any_other_byte(tmp_path, text):
    (tmp_path / "story.ink").write_bytes(text.encode())
    check_ids_are_inert(tmp_path / "story.ink")


def test_ids_leave_the_intercept_as_it_was(shared, tmp_path):
    source = shared / "ink-corpus/stories/the-intercept/story.ink"
    (tmp_path / "story.ink").write_bytes(source.read_bytes())
    check_ids_are_inert(tmp_path / "story.ink")


def test_equal_lines_get_different_ids_and_headers_and_commands_get_none(make_game):
    game = make_game(story("Yes.", ">>> shake", "Yes.", "No. # id:mine"))
    strings(game, "--add-ids")
    assert len(set(re.findall(r"# id:(\S+)", (game / "story/main.ink").read_text()))) == 3


def test_inkjs_gives_the_same_text_after_ids_are_added(make_game):
    glued = "The rope is frayed\n<>, but it holds.\nHe waits. <>\n{false: It drips.}\nIt turns.\nNight."
    sources = [glued, *(random_story(seed) for seed in range(10))]
    sources += [source.replace("<>", "x") for source in sources]
    files = [make_game({"a.ink": source}) / "a.ink" for source in sources]
    walks = [Random(seed).choices(range(60), k=10) for seed in range(3)]

    def texts():
        results = in_inkjs([{"file": str(file), "walks": walks} for file in files])
        return [
            [step[0] if isinstance(step[0], str) else [choice[0] for choice in step] for step in walk["seen"]]
            for result in results
            for walk in result["walks"]
        ]

    before = texts()
    for file in files:
        strings(file, "--add-ids")
    assert texts() == before
    assert hubbub.load(files[0]).start().view.line.id
