"""From opening a page to its first line in a cold Chromium, on a slow line, against a plain inkjs page.

The host compresses what itch.io does. Each figure is the median of several visits, each in a new
browser profile, with the pages taking turns. Start is pressed as soon as it is there.
"""

import re
import statistics
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks.harness import ROOT, SHARED, Row
from benchmarks.slowing import slowed
from e2e.hosting import CHROMIUM_OPTIONS, Host, Line
from hubbub.compiler.game import compile_game
from hubbub.publish.output import publish
from hubbub.publish.site import site_of

VISITS = 5
INTERCEPT = SHARED / "ink-corpus/stories/the-intercept/story.ink"

INKJS_PAGE = b"""<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,"><body>
<script src="ink.js"></script><script src="story.js"></script><script>
const story = new inkjs.Story(storyContent);
while (story.canContinue) {
  const line = document.body.appendChild(document.createElement("p"));
  line.dataset.testid = "line";
  line.textContent = story.Continue();
}
</script>"""

COMPILE = """const { Compiler } = require("inkjs/full");
const source = require("fs").readFileSync(process.argv[1], "utf8").replace(/^\\uFEFF/, "");
console.log(`var storyContent = ${new Compiler(source).Compile().ToJson()};`);"""

# It runs in the page, so that no round trip is timed. A line counts once a frame has it.
PLAYER = """
window.finished = new Promise((resolve) => { window.finish = resolve; });
let pressed = false;
new MutationObserver(() => {
  const start = document.querySelector("[data-testid=continue], [data-testid=start]");
  if (start && !pressed) { pressed = true; start.click(); }
  if (document.querySelector("[data-testid=line]")?.textContent)
    requestAnimationFrame(() => window.finish(performance.now()));
  if (document.querySelector("[data-ready]")) window.readyAt ??= performance.now();
}).observe(document, { childList: true, subtree: true, attributes: true });
"""

READER = """async (seconds) => {
  const all = (id) => [...document.querySelectorAll(`[data-testid=${id}]`)];
  const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  let [longest, read] = [0, 0];
  while (!window.readyAt) {
    const isPage = document.body.dataset.layout === "page";
    const texts = [...all("line").slice(isPage ? read : 0), ...all("option")].map((each) => each.textContent);
    read = all("line").length;
    await sleep(1000 * (seconds ?? texts.join(" ").split(" ").length * 60 / 250));
    const began = performance.now();
    (all("option")[0] ?? all("advance")[0]).click();
    do await sleep(2); while (document.body.dataset.mode === "loading");
    longest = Math.max(longest, performance.now() - began);
  }
  return longest;
}"""


def tab_megabytes(browser):
    """What the largest renderer holds, sharing out the pages that others also use. Linux only."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    files = [Path(f"/proc/{each['id']}/smaps_rollup") for each in processes if each["type"] == "renderer"]
    sizes = [int(re.search(r"Pss: +(\d+)", file.read_text())[1]) for file in files if file.exists()]
    return max(sizes, default=0) * 1024 / 1e6


def inkjs_site():
    story = subprocess.run(["node", "-e", COMPILE, INTERCEPT], check=True, capture_output=True).stdout
    return {
        "index.html": INKJS_PAGE,
        "story.js": story,
        "ink.js": ROOT / "web/node_modules/inkjs/dist/ink.js",
    }


@contextmanager
def opened(browser, url, slowdown=1):
    """With no service worker, so that a second visit is as on a host that allows none, and keeps no cache."""
    with browser.new_context(service_workers="block") as context:
        context.add_init_script(PLAYER)
        page = context.new_page()
        with slowed(browser, slowdown):
            page.goto(url, wait_until="commit")
            yield page


def first_line(browser, url, slowdown=1):
    with opened(browser, url, slowdown) as page:
        return page.evaluate("window.finished") / 1000


def rest_of_visit(browser, host, name, url, rival):
    host.line = Line(2)
    with opened(browser, url) as page:
        page.evaluate("window.finished")
        yield Row(f"{name}: longest wait at 2 Mbit/s, 250 words a minute", page.evaluate(READER), "ms")
    host.line = Line(10)
    with opened(browser, url, 4) as page:
        page.evaluate("window.finished")
        yield Row(f"{name}: longest wait at 10 Mbit/s, slowed 4 times", page.evaluate(READER, 1.5), "ms")
        ready = page.evaluate("window.readyAt") / 1000
        yield Row(f"{name}: until the engine answers, slowed 4 times", ready, "s")
    host.sent.clear()
    with opened(browser, url) as page:
        page.evaluate("window.finished")
        yield Row(f"{name}: longest wait at 10 Mbit/s, 1.5 s an input", page.evaluate(READER, 1.5), "ms")
        yield Row(f"{name}: until the engine answers", page.evaluate("window.readyAt") / 1000, "s")
        fetched = sum(size for file, size in host.sent if not file.startswith("game/"))
        yield Row(f"{name}: download until then, art aside", fetched / 1e6, "MB")
        yield Row(f"{name}: the tab's memory then", tab_megabytes(browser), "MB")
        page.goto("about:blank")
        page.goto(url, wait_until="commit")
        yield Row(f"{name}: Continue", page.evaluate("window.finished") / 1000, "s", "inkjs", rival)


def measure():
    with (
        tempfile.TemporaryDirectory() as scratch,
        Host(compress=True) as host,
        sync_playwright() as playwright,
        playwright.chromium.launch(**CHROMIUM_OPTIONS) as browser,
    ):
        games = {"The Intercept": INTERCEPT, "Co-Author": ROOT / "content/coauthor"}
        urls = []
        for number, files in enumerate(
            [inkjs_site(), *(site_of(compile_game(game)).files for game in games.values())]
        ):
            publish(files, Path(scratch, str(number)))
            urls.append(host.add(Path(scratch, str(number))))
        host.line = Line(10)
        # The first round is not counted: in it, the host compresses each file.
        rounds = [[first_line(browser, url) for url in urls] for _ in range(VISITS + 1)][1:]
        rival, *ours = map(statistics.median, zip(*rounds, strict=True))
        slow_rival, *slow = (statistics.median(first_line(browser, url, 4) for _ in range(3)) for url in urls)
        rows = [
            Row(f"{name}: first line, processor slowed 4 times", each, "s", "inkjs", slow_rival)
            for name, each in zip(games, slow, strict=True)
        ]
        for name, url, seconds in zip(games, urls[1:], ours, strict=True):
            rows.append(Row(f"{name}: first line at 10 Mbit/s", seconds, "s", "inkjs", rival))
            rows += rest_of_visit(browser, host, name, url, rival)
        return rows
