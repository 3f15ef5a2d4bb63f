"""Whole games as itch.io would host them, and the Studio, in Chromium, Firefox and WebKit."""

import functools
import shutil
import zipfile

import pytest

from e2e.engines import PlaywrightEngine, webkit
from hubbub.cli.main import main
from playing import CONTENT


@pytest.fixture(params=["chromium", "firefox", "webkit"])
def engine(request, tmp_path):
    if request.param == "webkit":
        with webkit(tmp_path) as started:
            yield started
    else:
        browser = request.getfixturevalue("firefox" if request.param == "firefox" else "browser")
        yield PlaywrightEngine(request.getfixturevalue("new_page")(browser))


@pytest.fixture(scope="module")
def upload(host, tmp_path_factory):
    @functools.cache
    def unpacked(game):
        folder = tmp_path_factory.mktemp("upload")
        if game.is_file():  # A build writes the game's id beside it.
            game = shutil.copytree(game.parent, folder / "story") / game.name
        assert main(["build", str(game), "--zip", str(folder / "game.zip")]) == 0
        with zipfile.ZipFile(folder / "game.zip") as archive:
            archive.extractall(folder / "site")
        return host.add(folder / "site")

    return lambda game: host.embed(unpacked(game))


def screen_of(engine):
    return engine.mode, engine.texts("line")[-1:], engine.texts("option"), engine.texts("location")


def take_a_turn(engine):
    assert engine.mode in ("line", "choice", "explore"), engine.value("document.body.innerText")
    engine.click("[data-testid=advance]" if engine.mode == "line" else "[data-testid=option]")


@pytest.mark.parametrize("name", ["coauthor", "outbreak", "the-intercept"])
def test_a_game_plays_from_start_through_a_new_upload(engine, upload, host, name, request):
    host.ranges = name == "coauthor"
    game = CONTENT / name
    if name == "the-intercept":
        game = request.getfixturevalue("shared") / "ink-corpus/stories/the-intercept/story.ink"
    engine.open(upload(game))
    assert engine.mode == "title"
    engine.click("[data-testid=start]")
    for _ in range(8):
        take_a_turn(engine)
    before = screen_of(engine)

    engine.open(upload(game))
    assert engine.mode == "title"
    engine.click("[data-testid=continue]")
    assert screen_of(engine) == before
    take_a_turn(engine)
    assert screen_of(engine) != before
    engine.click("[data-tool=saves]")
    engine.click(".save-bar .primary")
    engine.until("document.querySelectorAll('.slot').length === 2")


def test_only_webkit_says_that_a_frames_saves_will_not_last(engine, upload, request):
    engine.open(upload(CONTENT / "outbreak"))
    assert engine.mode == "title"
    engine.click("[data-testid=start]")
    take_a_turn(engine)
    engine.click("[data-tool=saves]")
    risk = engine.until("document.querySelector('.risk')?.textContent")
    is_webkit = request.node.callspec.params["engine"] == "webkit"
    assert ("forgets" in risk) == is_webkit
    assert ("forgets" in engine.value("document.querySelector('.notices').textContent")) == is_webkit
    assert engine.value("document.querySelector('[data-tool=export]').hidden") != is_webkit


def test_the_studio_opens_builds_and_plays(engine, studio_url, request):
    engine.open(studio_url)
    engine.until("document.body.dataset.state === 'ready'")
    game = "document.querySelector('#preview iframe').contentDocument"
    engine.until(f"{game}.body?.dataset.mode === 'title'")
    engine.value(f"{game}.querySelector('[data-testid=start]').click()")
    assert engine.until(f"{game}.querySelector('[data-testid=line]')?.textContent")
    warning = engine.value("document.querySelector('#risk:not([hidden])')?.textContent") or ""
    assert ("seven days" in warning) == (request.node.callspec.params["engine"] == "webkit")
