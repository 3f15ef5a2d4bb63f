"""Starting the engine from a host, and what a player is told when that fails."""

import threading

import pytest
from playwright.sync_api import expect

from e2e.hosting import HOST_SCRIPT

STORY = "=== start ===\n# ---\n# ===\n{}\n-> END\n"

START = """async (patience) => {
  const { engine: plan } = JSON.parse(document.getElementById("manifest").textContent);
  const client = new URL("client.js", document.querySelector('script[src$="boot.js"]').src);
  const { Engine } = await import(client);
  const engine = new Engine(new URL("worker.js", client), plan);
  await engine.ready;
  engine.patience = patience;
  return engine.request({ op: "start" }).catch((error) => error.kind);
}"""


@pytest.fixture(scope="module")
def url(publish, tmp_path_factory):
    story = tmp_path_factory.mktemp("game") / "tea.ink"
    story.write_text("Tea is ready.\n")
    return publish(story)


def test_a_host_that_gives_webassembly_the_wrong_type_still_plays(page, host, url):
    host.faults[".wasm"] = "text/plain"
    page.goto(url)
    page.get_by_test_id("start").click()
    expect(page.get_by_test_id("line")).to_have_text("Tea is ready.")


@pytest.mark.parametrize(
    "missing",
    [".wasm", "pyodide.asm.js", "library.zip", ".whl", "bundle.js", "worker.js", "main.js", "player.css"],
)
def test_a_missing_file_is_explained_rather_than_waited_for(page, host, url, missing):
    host.faults[missing] = 403
    page.goto(url)
    expect(page.locator("body")).to_have_attribute("data-mode", "error")
    expect(page.locator("body")).to_contain_text("could not be downloaded")


def test_a_shell_that_comes_after_the_explanation_leaves_it_standing(page, host, url):
    held = {}

    def hold(route, request):
        if held.setdefault(request.url.rpartition("/")[2], route) is not route:
            route.continue_()

    page.route("**/{player.css,main.js}", hold)
    page.goto(url, wait_until="commit")
    # The shell's tags are in the page, so nothing can now keep it from running.
    page.locator("head > script[src$='main.js']").wait_for(state="attached")
    while len(held) < 2:
        page.wait_for_timeout(20)
    host.faults["player.css"] = 403
    held["player.css"].continue_()
    expect(page.locator("body")).to_have_attribute("data-mode", "error")
    with page.expect_worker():
        held["main.js"].continue_()
    page.wait_for_timeout(1000)
    expect(page.locator("body")).to_have_attribute("data-mode", "error")


def test_the_download_shows_on_a_bar_and_styles_nothing_else(page, host, url):
    release = threading.Event()
    host.faults[".wasm"] = release
    loaded = "(part) => getComputedStyle(part).getPropertyValue('--loaded')"
    try:
        page.goto(url, wait_until="commit")
        page.get_by_test_id("start").click()
        line, bar = page.get_by_test_id("line"), page.locator(".play > .loading-bar")
        expect(line).to_have_text("Tea is ready.")
        early = float(bar.evaluate(loaded))
    finally:
        release.set()
    page.locator("[data-ready]").wait_for()
    assert early < 0.5 < float(bar.evaluate(loaded))
    assert line.evaluate(loaded) == ""


def test_a_site_opened_as_a_file_says_how_to_serve_it(page, host, url):
    page.goto((host.folder_of(url) / "index.html").as_uri())
    expect(page.locator("body")).to_have_attribute("data-mode", "error")
    expect(page.get_by_role("alert")).to_contain_text("hubbub serve .")


def test_a_server_that_sends_scripts_as_plain_text_is_blamed_rather_than_the_connection(page, host, url):
    host.faults[".js"] = "text/plain"
    page.goto(url)
    expect(page.get_by_role("alert")).to_contain_text("wrong type")
    expect(page.get_by_role("alert")).to_contain_text("hubbub serve .")


@pytest.mark.parametrize("fate", ["blocked", "loads", "fails", "hangs"])
def test_a_script_that_the_host_appends_never_harms_the_game(page, host, url, fate):
    release = threading.Event()
    host.faults[HOST_SCRIPT] = {"fails": 403, "hangs": release}.get(fate)
    try:
        # The page's policy lets a script from its own origin through.
        page.goto(host.embed(url, None if fate == "blocked" else ""), wait_until="commit")
        game = page.frame_locator("iframe")
        game.get_by_test_id("start").click()
        expect(game.get_by_test_id("line")).to_have_text("Tea is ready.")
        expect(game.locator("[data-hosted]")).to_have_count(1 if fate == "loads" else 0)
    finally:
        release.set()


@pytest.mark.parametrize(
    "ageing",
    [
        "delete HTMLScriptElement.supports",
        "CSS.supports = () => false",
        "window.Worker = function (url) { throw new SyntaxError(url); }",
    ],
)
def test_a_browser_that_is_too_old_is_told_so(page, url, ageing):
    page.add_init_script(ageing)
    page.goto(url)
    expect(page.get_by_role("alert")).to_contain_text("too old")
    expect(page.get_by_role("alert")).to_contain_text("Safari 16.4")


def test_the_watchdog_ends_an_engine_that_never_answers(page, publish, make_game):
    extension = "from hubbub import external\n\n@external\ndef Spin(world):\n    while True: pass\n"
    page.goto(
        publish(
            make_game(
                {
                    "story/main.ink": "EXTERNAL Spin()\n" + STORY.format("{Spin()}"),
                    "extensions/spin.py": extension,
                }
            )
        )
    )
    assert page.evaluate(START, 1) == "timeout"


def test_a_listed_package_is_installed_from_the_site(page, publish, make_game):
    extension = (
        "import fractions, humanize\nfrom hubbub import external\n\n"
        "@external\ndef Nth(world, n):\n    return f'{humanize.ordinal(n)} {fractions.Fraction(2, 4)}'\n"
    )
    game = {
        "game.yaml": 'title: Test\npackages: ["humanize==4.12.0"]\n',
        "story/main.ink": "EXTERNAL Nth(n)\n" + STORY.format("The {Nth(3)}."),
        "extensions/nth.py": extension,
    }
    page.goto(publish(make_game(game)))
    page.get_by_test_id("start").click()
    expect(page.get_by_test_id("line")).to_have_text("The 3rd 1/2.")
