"""Runs the manual's examples.

The blocks of a page that name a file, such as "```yaml world/cast.yaml", make up one game.
It must load and play. The page's "```pycon" blocks then run as doctests, in that game's folder.
A block such as "```ink tour:story/main.ink" quotes a game in `content/`.
"""

import doctest
import random
import re
from pathlib import Path

import pytest

import hubbub
import manual
import protocol
from hubbub.publish.manual import BLOCK, example_files
from playing import any_input

ROOT = Path(__file__).resolve().parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def examples(page):
    text = page.read_text(encoding="utf-8")
    return example_files(text), "".join(
        f"{code}\n" for kind, _, code in BLOCK.findall(text) if kind == "pycon"
    )


@pytest.mark.parametrize("page", [page for page in PAGES if any(examples(page))], ids=lambda page: page.name)
def test_a_pages_examples_work(page, make_game, monkeypatch):
    files, session = examples(page)
    monkeypatch.chdir(make_game(files))
    game = hubbub.load(".")
    for seed in range(5):
        play, draws = game.start(seed=seed), random.Random(seed)
        while len(play.history) < 100 and (given := any_input(play.view, draws)):
            play.take(*given)
    test = doctest.DocTestParser().get_doctest(session, {}, page.name, str(page), 0)
    assert doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test).failed == 0


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_quotations_are_the_games_own_text(page):
    for _, name, text in BLOCK.findall(page.read_text(encoding="utf-8")):
        if ":" in name:
            assert text in (ROOT / "content" / name.replace(":", "/")).read_text(encoding="utf-8")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = BLOCK.sub("", page.read_text(encoding="utf-8"))
    targets = re.findall(r"\]\((?!https?:|#)([^)#\s]+)", prose)
    assert [target for target in targets if not (page.parent / target).exists()] == []


@pytest.mark.parametrize("name", manual.PAGES)
def test_generated_pages_match_the_code(name):
    assert (manual.DOCS / name).read_text(encoding="utf-8") == manual.PAGES[name](), "run tests/manual.py"


@pytest.mark.parametrize("name", protocol.FILES)
def test_the_pages_types_are_the_engines(name):
    assert (protocol.WEB / name).read_text(encoding="utf-8") == protocol.text_of(name), (
        "run tests/protocol.py"
    )
