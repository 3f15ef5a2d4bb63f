"""`hubbub serve`, as a writer uses it: edit a file, and look at the page."""

import contextlib

import pytest
from playwright.sync_api import expect

from e2e.hosting import served
from e2e.player.driver import Player
from hubbub.cli.main import main
from playing import CONTENT

STORY = """=== start ===
# ---
# ===
First.
* [Stay] You stay.
  {}
  Last.
- -> END
"""


@pytest.fixture
def serve():
    with contextlib.ExitStack() as servers:
        yield lambda game: servers.enter_context(served(game))


def test_edits_show_at_the_writers_place_and_errors_over_the_page(new_page, serve, make_game):
    game = make_game({"story/main.ink": STORY.format("-> nowhere")})
    story = game / "story" / "main.ink"
    page = new_page(reduced_motion="reduce")
    line, problems = page.get_by_test_id("line"), page.get_by_test_id("build-problems")

    page.goto(serve(game))
    expect(problems).to_contain_text("story/main.ink:6")
    expect(problems.locator("pre")).to_have_text("-> nowhere")

    story.write_text(STORY.format("Tea."))
    page.get_by_test_id("start").click()
    page.get_by_test_id("advance").click()
    page.get_by_test_id("option").click()
    expect(line).to_have_text("You stay.")
    page.get_by_test_id("advance").click()
    expect(line).to_have_text("Tea.")

    page.evaluate("window.samePage = true")
    story.write_text(STORY.format("{<b>oops"))
    expect(problems.locator("pre").first).to_contain_text("<b>oops")
    story.write_text(STORY.format("Coffee."))
    expect(line).to_have_text("Coffee.")
    expect(problems).to_have_count(0)
    assert page.evaluate("window.samePage")

    # A style sheet needs a new page, which goes on from the same place.
    (game / "theme.css").write_text("body { outline-color: rgb(1, 2, 3) }")
    expect(page.locator("body")).to_have_css("outline-color", "rgb(1, 2, 3)")
    expect(line).to_have_text("Coffee.")

    page.get_by_test_id("inspector-toggle").click()
    expect(page.get_by_role("complementary", name="Inspector")).to_contain_text("start")


@pytest.mark.parametrize("what", ["--out", "--zip"])
def test_a_built_site_is_served_as_it_is(page, make_game, tmp_path, what):
    site = tmp_path / "site"
    assert main(["build", str(make_game({"a.ink": "Tea."}) / "a.ink"), what, str(site)]) == 0
    with served(site) as url:
        page.goto(url)
        page.get_by_test_id("start").click()
        expect(page.get_by_test_id("line")).to_have_text("Tea.")
        expect(page.get_by_test_id("inspector-toggle")).to_have_count(0)
        for name in (".hubbub-site.json", "%2e%2e/game0/a.ink", "shell"):
            assert page.request.get(url + name).status == 404


def test_the_built_studio_is_served(page, host, studio_url):
    with served(host.folder_of(studio_url)) as url:
        page.goto(url)
        expect(page.locator("body")).to_have_attribute("data-state", "ready")


def test_every_word_of_the_player_is_in_the_catalogue(page):
    """In the pseudo-language, a word with no accent and no brackets is one that cannot be translated."""
    plain = """() => [...document.querySelectorAll("#player *:not(option)")]
        .flatMap((part) => [
            ...[...part.childNodes].filter((node) => node.nodeType === 3).map((node) => node.data),
            ...["aria-label", "title", "placeholder", "alt"].map((name) => part.getAttribute(name) ?? ""),
        ]).filter((text) => /[a-z]{3}/i.test(text) && !/[^ -~]/.test(text) && !/\\d:\\d\\d/.test(text))"""
    with served(CONTENT / "outbreak") as url:
        page.add_init_script("navigator.__defineGetter__('languages', () => ['pseudo'])")
        player = Player(page, url)
        found = page.evaluate(plain)
        player.click("start").read_on()
        while player.mode != "explore":
            found += page.evaluate(plain)
            player["option"].first.click()
            player.read_on()
        page.locator("[data-tool=saves]").click()
        for tab in ("saves", "backlog", "journal", "settings", "keys", "credits"):
            page.locator(f"#tab-{tab}").click()
            page.wait_for_selector(f"[data-menu={tab}]")
            found += page.evaluate(plain)
    assert found == []
