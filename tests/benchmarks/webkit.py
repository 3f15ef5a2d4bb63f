"""The first line and the answers to clicks, as `startup` and `page` time them, in Safari's engine."""

import statistics
import tempfile
from pathlib import Path

from benchmarks import page, startup
from benchmarks.browsers import HAS_WEBKIT, READY, visit_in_webkit
from benchmarks.harness import ROOT, Row
from e2e.hosting import Host, Line
from hubbub.compiler.game import compile_game
from hubbub.publish.output import publish
from hubbub.publish.site import site_of

VISITS = 3


def first_line(url):
    with visit_in_webkit(url) as awaited:
        return awaited("window.finished") / 1000


def with_player(files):
    """WebDriver cannot run a script ahead of a page's own, so the page is given it."""
    start, charset, rest = files["index.html"].partition(b'<meta charset="utf-8">')
    assert charset
    return files | {"index.html": start + charset + f"<script>{startup.PLAYER}</script>".encode() + rest}


def measure():
    if not HAS_WEBKIT:
        return []
    with tempfile.TemporaryDirectory() as scratch, Host(compress=True) as host:
        game = site_of(compile_game(ROOT / "content/coauthor")).files
        urls = []
        for number, files in enumerate([with_player(startup.inkjs_site()), with_player(game), game]):
            publish(files, Path(scratch, str(number)))
            urls.append(host.add(Path(scratch, str(number))))
        rows = []
        for name, pace in (("Skipping", page.SKIPPING), ("Reading", page.READING)):
            with visit_in_webkit(f"{urls[2]}?seed=1") as awaited:
                awaited(READY)
                played = awaited(f"({page.PLAYER})({list(pace)})")
                rows += page.time_rows(f"{name} Co-Author in WebKit", [played])
        host.line = Line(10)
        rounds = [[first_line(url) for url in urls[:2]] for _ in range(VISITS + 1)][1:]
        rival, ours = map(statistics.median, zip(*rounds, strict=True))
        return [*rows, Row("Co-Author in WebKit: first line at 10 Mbit/s", ours, "s", "inkjs", rival)]
