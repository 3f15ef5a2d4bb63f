"""Browsers, and local hosts for built sites.

- `publish(game)` builds a game and gives the URL of its site, under a sub-path.
- `itch(game)` gives the URL of a page that holds the game as itch.io does: in a cross-origin
  iframe, under a path that is new each time. The game is in `page.frames[1]`.
- `host` is the server behind both. `host.add(folder)` serves any folder, `host.folder_of(url)`
  finds it again, and `host.faults` maps the end of a path to a status or a wrong content type.
- `page` is a page in Chromium. `new_page(browser=None, **context_options)` makes more. Either fails
  the test if a site asks for anything outside its folder, breaks its policy, or throws.
- `browser` partitions the storage of a frame from another site, and `blocking_browser` denies it any.
  `firefox` skips the test where Firefox ESR is not installed.
"""

import re
import shutil
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect, sync_playwright

from e2e.hosting import CHROMIUM_OPTIONS, HOST_SCRIPT, Host
from hubbub.compiler.game import compile_game
from hubbub.publish.output import publish as write
from hubbub.publish.site import site_of
from hubbub.publish.studio.site import studio_files

PATIENCE_MS = 60_000
"""Generous, since tests share a small machine. None asserts a time."""

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def browser(playwright):
    with playwright.chromium.launch(**CHROMIUM_OPTIONS) as launched:
        yield launched


@pytest.fixture
def blocking_browser(playwright):
    # Left to itself, Playwright turns partitioning off, and Chromium then denies storage to the frame.
    with playwright.chromium.launch(**CHROMIUM_OPTIONS | {"args": ["--disable-gpu"]}) as launched:
        yield launched


@pytest.fixture
def firefox(playwright):
    program = shutil.which("firefox-esr")
    if program is None:
        pytest.skip("Firefox ESR is not installed")
    with playwright.firefox.launch(channel="moz-firefox", executable_path=program) as launched:
        yield launched


@pytest.fixture(scope="session")
def host():
    with Host() as running:
        yield running


@pytest.fixture(scope="session")
def build(tmp_path_factory):
    def build(game):
        folder = tmp_path_factory.mktemp("site")
        write(site_of(compile_game(game)).files, folder)
        return folder

    return build


@pytest.fixture(scope="session")
def publish(host, build):
    return lambda game: host.add(build(game))


@pytest.fixture(scope="session")
def itch(host, publish):
    return lambda game: host.embed(publish(game))


@pytest.fixture(scope="session")
def studio_url(host, tmp_path_factory):
    folder = tmp_path_factory.mktemp("studio")
    write(studio_files(), folder)
    return host.add(folder)


@pytest.fixture
def new_page(browser, host):
    contexts, folders, complaints = [], set(), []

    def on_request(request):
        if request.url.startswith(("blob:", "data:", "about:")) or request.url.endswith(
            ("/favicon.ico", HOST_SCRIPT)
        ):
            return
        if request.is_navigation_request():
            folders.add(urljoin(request.url, "."))
        elif not request.url.startswith(tuple(folders)):
            complaints.append(f"left the site's folder: {request.url}")

    def on_console(message):
        if re.search("Content.Security.Policy", message.text) and HOST_SCRIPT not in message.text:
            complaints.append(message.text)

    def on_error(thrown):
        # Firefox reports a blocked script as an error.
        if HOST_SCRIPT not in (text := f"{thrown.error} {thrown.error.stack}"):
            complaints.append(f"uncaught: {text}")

    def new_page(browser=browser, **options):
        context = browser.new_context(**options)
        context.set_default_timeout(PATIENCE_MS)
        context.on("request", on_request)
        context.on("console", on_console)
        context.on("weberror", on_error)
        contexts.append(context)
        return context.new_page()

    yield new_page
    host.faults.clear()
    host.ranges = False
    for context in contexts:
        if context.browser is None or context.browser.is_connected():
            context.close()
    assert not complaints


@pytest.fixture
def page(new_page):
    return new_page()
