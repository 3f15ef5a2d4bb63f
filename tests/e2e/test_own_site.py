"""The site that `build.py` makes, as a newcomer meets it."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from hubbub.publish.showcase import build_showcase

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def site(host, tmp_path_factory):
    out = tmp_path_factory.mktemp("dist")
    assert list(build_showcase(ROOT, out))
    return host.add(out)


def test_the_front_page_leads_to_a_game_and_its_code_gives_that_case(page, site):
    page.goto(site)
    page.get_by_role("link", name="Dead Slow").click()
    page.get_by_test_id("code").fill("4821")
    page.keyboard.press("Enter")
    for _ in range(40):
        mode = page.wait_for_selector(
            "body:is([data-mode=line], [data-mode=choice])", state="attached"
        ).get_attribute("data-mode")
        if "hangs back" in page.get_by_test_id("line").inner_text():
            break
        page.get_by_test_id("advance" if mode == "line" else "option").first.dispatch_event("click")
    page.keyboard.press("b")
    expect(page.get_by_role("dialog")).to_contain_text("Case 4821")


def test_the_manual_can_be_searched_and_an_example_opens_in_the_studio(page, site):
    page.goto(site)
    page.get_by_role("link", name="Manual").click()
    page.get_by_role("textbox", name="Search").click()
    expect(page.get_by_text("Type to start searching")).to_be_visible()
    page.keyboard.type("alone together", delay=50)
    page.locator(".md-search-result__link[href*=recipes]").first.click()
    page.get_by_role("link", name="Open in the Studio").first.click()
    expect(page.locator("#status")).to_have_text("No problems")
    game = page.frame_locator("iframe")
    game.get_by_test_id("start").click()
    expect(game.get_by_test_id("line")).to_have_text("It is market day.")
