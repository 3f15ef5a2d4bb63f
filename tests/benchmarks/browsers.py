"""Runs Python in a browser's Pyodide, as `harness.in_pyodide` does in Node's.

Node 20 has no garbage-collected WebAssembly, so there Python calls many built-in functions by way of
JavaScript. A player's browser does not.
"""

import json
import shutil
import tempfile
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks.harness import ROOT
from benchmarks.slowing import group_slowed, slowed
from e2e.engines import webkit
from e2e.hosting import CHROMIUM_OPTIONS, Host
from hubbub.publish import kit, pyodide
from hubbub.publish.output import publish

HAS_WEBKIT = bool(shutil.which("WebKitWebDriver"))

READY = """new Promise((resolve) =>
  setInterval(() => document.querySelector("[data-ready]") && resolve(), 50))"""
"""Settles once a game's engine has started."""

PAGE = b"""<!doctype html><meta charset="utf-8"><script>
window.finished = new Promise((resolve) => {
  new Worker("worker.js", { type: "module" }).onmessage = ({ data }) => resolve(data);
});
</script>"""

WORKER = b"""
import * as inkjs from "./ink.js";
import { loadPyodide } from "./pyodide.js";
import createPyodideModule from "./pyodide.asm.js";

const file = async (name) => new Uint8Array(await (await fetch(name)).arrayBuffer());
const text = async (name) => new TextDecoder().decode(await file(name));
try {
  const indexURL = new URL(".", location).href;
  const python = await loadPyodide({ indexURL, stdLibURL: `${indexURL}library.zip`, createPyodideModule });
  const exports = {};
  new Function("exports", "require", await text("host.js"))(exports, () => inkjs);
  python.registerJsModule("host", exports);
  python.FS.writeFile("/engine.whl", await file("engine.whl"));
  python.FS.writeFile("/data.json", await file("data.json"));
  python.runPython("import json, sys; sys.path.append('/engine.whl'); data = json.load(open('/data.json'))");
  python.runPython(await text("job.py"));
  postMessage(python.runPython("json.dumps({'result': result})"));
} catch (error) {
  postMessage(JSON.stringify({ error: String(error) }));
}
"""


@contextmanager
def visit_in_webkit(url, slowdown=1):
    """Gives a function that awaits an expression in a new browser."""
    with tempfile.TemporaryDirectory() as home, webkit(home, apart=True) as engine:
        driver = engine.driver
        driver.set_script_timeout(300)
        with group_slowed(driver.service.process.pid, slowdown):
            driver.get(url)
            yield lambda expression: driver.execute_async_script(f"({expression}).then(arguments[0])")


@contextmanager
def visit_in_chromium(url, slowdown=1):
    """The same."""
    with sync_playwright() as playwright, playwright.chromium.launch(**CHROMIUM_OPTIONS) as browser:
        page = browser.new_page()
        with slowed(browser, slowdown):
            page.goto(url)
            yield page.evaluate


def in_browser(visit, source, data=None, *, javascript=""):
    """It runs in a worker, as the engine does. All that `javascript` can require is inkjs's player."""
    (wheel,) = kit.part("engine").files.values()
    files = pyodide.runtime() | {
        "index.html": PAGE,
        "worker.js": WORKER,
        "ink.js": ROOT / "web/node_modules/inkjs/dist/ink.mjs",
        "library.zip": kit.part("whole-library").files["library.zip"],
        "engine.whl": wheel,
        "host.js": javascript.encode(),
        "job.py": source.encode(),
        "data.json": json.dumps(data).encode(),
    }
    with tempfile.TemporaryDirectory() as scratch, Host() as host:
        publish(files, Path(scratch, "site"))
        with visit(host.add(Path(scratch, "site"))) as awaited:
            outcome = json.loads(awaited("window.finished"))
    assert "result" in outcome, outcome["error"]
    return outcome["result"]
