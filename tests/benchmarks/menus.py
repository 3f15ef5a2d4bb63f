"""Conversation, the stage and the menus by clicks: in Chromium and WebKit, at full speed and slowed.

Each game is skipped through as in `page`. Then each menu is timed until a frame has it.
"""

import statistics
import tempfile
from pathlib import Path

from benchmarks import page
from benchmarks.browsers import HAS_WEBKIT, READY, visit_in_chromium, visit_in_webkit
from benchmarks.conversation import write_case
from benchmarks.harness import ROOT, Row
from e2e.hosting import Host
from hubbub.compiler.game import compile_game
from hubbub.publish.output import publish
from hubbub.publish.site import site_of

PACE = [120, 41]
"""It is slow enough for `page.PLAYER` to let time pass."""

MENUS = """async (rounds) => {
  const find = (selector) => document.querySelector(selector);
  const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const times = {};
  const time = async (name, control, isDone) => {
    await sleep(300);
    const began = performance.now();
    control.click();
    do await new Promise(requestAnimationFrame); while (!isDone());
    await sleep(0);
    (times[name] ??= []).push(performance.now() - began);
  };
  const isSettled = () => !find("dialog[open]") && document.body.dataset.mode !== "loading";
  const tool = (name) => find(`[data-tool=${name}]`);
  const open = (name, menu) => time(name, tool(menu), () => find(`dialog[open] [data-menu=${menu}]`));
  for (let round = 0; round < rounds; round++) {
    await time("back", tool("back"), isSettled);
    for (const [name, menu] of [["history", "backlog"], ["the journal", "journal"]]) {
      if (!tool(menu).hidden) await open(name, menu);
      find("dialog[open]")?.close();
    }
    await open("the list of saves", "saves");
    const slots = () => document.querySelectorAll(".slot").length;
    const before = slots();
    await time("saving", find(".save-bar form button"), () => slots() > before);
    await time("loading", find(".slot .primary"), isSettled);
    (find("[data-testid=option]") ?? find("[data-testid=advance]")).click();
    do await sleep(300); while (!isSettled());
  }
  return times;
}"""


def rows_for(name, visit, url, slowdown):
    with visit(f"{url}?seed=1", slowdown) as awaited:
        awaited(READY)
        inputs = [time for times in awaited(f"({page.PLAYER})({PACE})")["times"].values() for time in times]
        yield from page.spread_rows(f"{name}: an input", inputs)
        for what, times in awaited(f"({MENUS})(3)").items():
            yield Row(f"{name}: {what}", statistics.median(times), "ms")


def measure():
    visits = {"Chromium": visit_in_chromium} | ({"WebKit": visit_in_webkit} if HAS_WEBKIT else {})
    with tempfile.TemporaryDirectory() as scratch, Host() as host:
        games = {
            "Dead Slow": ROOT / "content/whodunnit",
            "Co-Author": ROOT / "content/coauthor",
            "The large game with a case": write_case(Path(scratch, "large"), characters=200, storylets=2000),
        }
        for name, game in games.items():
            publish(site_of(compile_game(game)).files, Path(scratch, name))
            url = host.add(Path(scratch, name))
            for browser, visit in visits.items():
                yield from rows_for(f"{name} in {browser}", visit, url, 1)
                yield from rows_for(f"{name} in {browser}, slowed 4 times", visit, url, 4)
