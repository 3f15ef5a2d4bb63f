"""How soon the page answers a click, whether its thread is ever blocked, and what the tab holds.

A script in the page plays at random, resting briefly between inputs, with autosave on. An answer
runs from the click until the new view is in the document and laid out. An input in which the game's
time passes counts as a tick, whatever was clicked.
"""

import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks.generated import write_game
from benchmarks.harness import ROOT, SHARED, Row
from benchmarks.slowing import slowed
from benchmarks.startup import tab_megabytes
from e2e.hosting import CHROMIUM_OPTIONS, Host
from hubbub.compiler.game import compile_game
from hubbub.publish.output import publish
from hubbub.publish.site import site_of

PLAYS = 2
SKIPPING, READING = (300, 40), (120, 700)
"""Inputs, and the milliseconds between them."""

PLAYER = """async ([inputs, rest]) => {
  const all = (id) => document.querySelectorAll(`[data-testid=${id}]`);
  const answered = () => new Promise((resolve) => {
    const watcher = new MutationObserver(() => {
      if (document.body.dataset.mode === "loading") return;
      watcher.disconnect();
      resolve();
    });
    watcher.observe(document.body, { attributeFilter: ["data-mode"] });
  });
  all("start")[0].click();
  await answered();

  const times = { line: [], choice: [], explore: [], tick: [] };
  const blocked = [];
  new PerformanceObserver((list) => blocked.push(...list.getEntries().map((task) => task.duration)))
    .observe({ type: "longtask" });
  let chance = 1;
  for (let count = 0; count < inputs; count++) {
    await new Promise((resolve) => setTimeout(resolve, rest));
    const mode = document.body.dataset.mode;
    const controls = all(mode === "line" ? "advance" : "option");
    chance = (chance * 48271) % 2147483647;
    // Someone who reads also lets time pass, which few options do.
    const patient = rest > 40 && chance % 2;
    const waits = [...controls].filter((each) => patient && /Wait|some work/.test(each.textContent));
    const clock = all("time")[0].textContent;
    const began = performance.now();
    if (mode === "input") Object.assign(all("answer")[0], { value: "1" }).form.requestSubmit();
    else if (mode in times) (waits[0] ?? controls[chance % controls.length]).click();
    else document.querySelector(".ending .primary, .fault .primary").click();
    await answered();
    document.body.getBoundingClientRect();
    times[clock === all("time")[0].textContent ? mode : "tick"]?.push(performance.now() - began);
  }
  return { times, blocked };
}"""

INPUT_IN = {"line": "a line", "choice": "a choice", "explore": "an action or exit", "tick": "a tick"}


def play(playwright, url, pace, slowdown=1):
    """What `PLAYER` gives in a new browser, and the tab's memory afterwards, and once it has rested."""
    with playwright.chromium.launch(**CHROMIUM_OPTIONS) as browser:
        page = browser.new_page()
        page.goto(f"{url}?seed=1")
        page.get_by_test_id("start").wait_for()
        page.wait_for_selector("[data-ready]")
        with slowed(browser, slowdown):
            played = page.evaluate(PLAYER, pace) | {"memory": tab_megabytes(browser)}
        page.wait_for_timeout(15_000)
        return played | {"rested": tab_megabytes(browser)}


def spread_rows(name, times):
    yield Row(f"{name}, median of {len(times)}", statistics.median(times), "ms")
    yield Row(f"{name}, 95th percentile", statistics.quantiles(times, n=20, method="inclusive")[-1], "ms")


def time_rows(name, plays):
    for mode, what in INPUT_IN.items():
        if len(times := [time for played in plays for time in played["times"][mode]]) >= 5:
            yield from spread_rows(f"{name}: {what}", times)


def rows_for(name, plays):
    yield from time_rows(name, plays)
    yield Row(
        f"{name}: tasks over 50 ms on the page's thread", sum(len(each["blocked"]) for each in plays), "tasks"
    )
    yield Row(f"{name}: the tab afterwards", max(each["memory"] for each in plays), "MB")
    yield Row(f"{name}: the tab 15 seconds later", max(each["rested"] for each in plays), "MB")


def measure():
    rows = []
    with tempfile.TemporaryDirectory() as scratch, Host() as host, sync_playwright() as playwright:
        games = {
            "Co-Author": ROOT / "content/coauthor",
            "The Intercept": SHARED / "ink-corpus/stories/the-intercept/story.ink",
            "the large game": write_game(Path(scratch, "large"), characters=200, storylets=2000),
        }
        for name, game in games.items():
            if game.exists():
                publish(site_of(compile_game(game)).files, Path(scratch, name))
                url = host.add(Path(scratch, name))
                rows += rows_for(f"Skipping {name}", [play(playwright, url, SKIPPING) for _ in range(PLAYS)])
                rows += rows_for(f"Reading {name}", [play(playwright, url, READING)])
                rows += time_rows(f"Reading {name}, slowed 4 times", [play(playwright, url, READING, 4)])
    return rows
