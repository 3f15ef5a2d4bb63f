"""Playing before Python has arrived, and with no network at all."""

import threading
from pathlib import Path

import pytest
from playwright.sync_api import expect

import hubbub
from hubbub.compiler.game import compile_game
from hubbub.publish.output import publish as write
from hubbub.publish.site import site_of

COAUTHOR = Path(__file__).parents[2] / "content/coauthor"
STORY = "VERSION\n* [Left] You go left.\n* [Right] You go right.\n- {RANDOM(1, 1000000) * 0} more.\n-> END\n"


@pytest.fixture
def held_engine(host):
    """The engine does not come until this is set."""
    host.faults["pyodide.asm.wasm"] = release = threading.Event()
    yield release
    release.set()


def shows(page, view):
    expect(page.locator("body")).to_have_attribute("data-mode", view.mode)
    expect(page.get_by_test_id("line")).to_have_text(view.line.text)


def step(page, play):
    if play.view.mode == "line":
        page.get_by_test_id("advance").click()
        shows(page, play.advance())
    else:
        page.get_by_test_id("option").nth(1).click()
        shows(page, play.choose(1))


def test_the_opening_and_continue_need_no_engine_and_agree_with_it(page, publish, held_engine):
    play = hubbub.load(COAUTHOR).start(seed=5)
    page.goto(f"{publish(COAUTHOR)}?seed=5")
    page.get_by_test_id("start").click()
    shows(page, play.view)
    for _ in range(5):
        step(page, play)
    page.reload()
    page.get_by_test_id("continue").click()
    shows(page, play.view)
    for _ in range(3):  # Impatience takes one line, not three.
        page.get_by_test_id("advance").click()
        page.wait_for_timeout(1100)
    expect(page.locator("body")).to_have_attribute("data-mode", "loading")
    held_engine.set()
    shows(page, play.advance())
    for _ in range(6):
        step(page, play)


def test_a_page_of_prose_is_continued_before_the_engine_comes(page, host, publish, tmp_path, held_engine):
    (tmp_path / "story.ink").write_text("One.\n* [On]\n- Two.\n* [On again]\n- Three.\n-> END\n")
    page.goto(publish(tmp_path / "story.ink"))
    page.get_by_test_id("start").click()
    page.get_by_test_id("option").click()
    expect(page.get_by_test_id("option")).to_contain_text("On again")
    page.reload()
    page.get_by_test_id("continue").click()
    expect(page.get_by_test_id("line")).to_have_text(["One.", "Two."])
    page.get_by_test_id("option").click()
    held_engine.set()
    expect(page.get_by_test_id("line")).to_have_text(["One.", "Two.", "Three."])


def built(folder, version):
    (folder.parent / "story.ink").write_text(STORY.replace("VERSION", version))
    write(site_of(compile_game(folder.parent / "story.ink")).files, folder)
    return folder


def plays(page, url, version):
    page.goto(url)
    page.get_by_test_id("start").click()
    page.get_by_test_id("option").first.click()
    expect(page.get_by_test_id("line")).to_have_text([version, "You go left.", "0 more."])


def kept(page, folder):
    """Waits until the worker for this very version has taken over."""
    version = (folder / "offline.js").read_text().split('"')[3]
    page.evaluate(
        """async (version) => {
          const own = async () => (await caches.keys()).filter((name) => name.includes(location.href));
          const isDone = async () => navigator.serviceWorker.controller?.state === "activated" &&
            (await own()).every((name) => name.endsWith(version));
          while (!(await isDone())) await new Promise((resolve) => setTimeout(resolve, 50));
        }""",
        version,
    )


def test_a_second_visit_needs_no_network_and_an_update_is_never_missed(page, host, tmp_path):
    for name in ("ours", "other"):
        (tmp_path / name).mkdir()
    ours, other = built(tmp_path / "ours/site", "First."), built(tmp_path / "other/site", "Another game.")
    url, other_url = host.add(ours), host.add(other)
    for address, folder, words in ((other_url, other, "Another game."), (url, ours, "First.")):
        plays(page, address, words)
        kept(page, folder)
    assert page.context.new_cdp_session(page).send("Page.getAppManifest")["errors"] == []

    built(ours, "Second.")
    plays(page, url, "Second.")
    kept(page, ours)

    host.faults[""] = 503
    plays(page, url, "Second.")
    plays(page, other_url, "Another game.")
