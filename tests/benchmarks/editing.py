"""From an edit until it shows in the running game, under `hubbub serve` and in the Studio.

The game has 200 characters and 2,000 storylets. Each figure is the median of several edits.
"""

import statistics
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks.commands import command
from benchmarks.generated import write_game
from benchmarks.harness import Row
from e2e.hosting import CHROMIUM_OPTIONS, Host, served
from hubbub.publish.archive import zipped
from hubbub.publish.output import publish
from hubbub.publish.studio.site import studio_files

EDITS = 5

SHOWS = """(words) => {
  const game = document.querySelector("iframe")?.contentDocument ?? document;
  return game.querySelector("[data-testid=line]")?.textContent.includes(words);
}"""


def median_edit(page, edit):
    """`edit` adds words to the line on screen."""
    page.wait_for_function(SHOWS, arg="It begins")
    spans = []
    for number in range(EDITS):
        began = time.perf_counter()
        edit(f"Edit{number} ")
        page.wait_for_function(SHOWS, arg=f"Edit{number}")
        spans.append(time.perf_counter() - began)
    return statistics.median(spans)


def under_serve(page, game):
    story = game / "story/main.ink"
    with served(game) as url:
        page.goto(url)
        page.get_by_test_id("start").click()
        return median_edit(
            page, lambda words: story.write_text(story.read_text().replace("It b", f"{words}It b"))
        )


def in_the_studio(page, url, game):
    """Seconds to open the Studio, to open and build the game there, and to show an edit."""
    files = {path.relative_to(game).as_posix(): path for path in game.rglob("*.*")}
    opened = time.perf_counter()
    page.goto(url)
    page.wait_for_selector("body[data-state=ready]")
    ready = time.perf_counter()
    with page.expect_file_chooser() as chooser:
        page.click("#open")
    chooser.value.set_files({"name": "game.zip", "mimeType": "application/zip", "buffer": zipped(files)})
    page.get_by_role("button", name="Replace", exact=True).click()
    began = time.perf_counter()
    page.get_by_role("heading", name="Generated").wait_for()
    built = time.perf_counter()
    page.frame_locator("iframe").get_by_test_id("start").click()
    page.locator(".cm-content").press("Control+End")
    page.locator(".cm-line", has_text="It begins").click()
    page.keyboard.press("Home")
    return ready - opened, built - began, median_edit(page, page.keyboard.insert_text)


def measure():
    with tempfile.TemporaryDirectory() as scratch, Host() as host, sync_playwright() as playwright:
        folder = Path(scratch)
        game = write_game(folder / "game", characters=200, storylets=2000)
        publish(studio_files(), folder / "studio")
        full = command("build", game, "--out", folder / "site") / 1000
        with playwright.chromium.launch(**CHROMIUM_OPTIONS) as browser:
            # Playwright's waits evaluate strings, which the page's policy forbids.
            page = browser.new_page(reduced_motion="reduce", bypass_csp=True)
            page.set_default_timeout(300_000)
            opening, building, editing = in_the_studio(page, host.add(folder / "studio"), game)
            serving = under_serve(page, game)
    return [
        Row("An edit shows under `serve`, 2,000 storylets", serving, "s", "`hubbub build`", full),
        Row("An edit shows in the Studio, 2,000 storylets", editing, "s", "its first build there", building),
        Row("Opening the Studio on the starter, cold", opening, "s"),
    ]
