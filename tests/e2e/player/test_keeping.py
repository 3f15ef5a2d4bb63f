"""Nothing is lost to a closed tab, a killed browser, a full disk or a double click."""

import contextlib
import os
import signal

import pytest
from playwright.sync_api import Error, expect

from e2e.hosting import CHROMIUM_OPTIONS
from e2e.player.driver import Player
from playing import storylet

COUNTING = "VAR n = 0\n" + storylet(
    "start",
    body="- (top)\n~ n++\nLine {n}.\n{n % 4: -> top}\n+ [Left] Went left.\n+ [Right] Went right.\n- -> top",
    end="",
)
# As in a large town, where the tab is closed long before a full save is made.
NO_FULL_SAVES = """
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) { post.call(this, {...message, whole: false}); };
"""


@pytest.fixture(scope="module")
def url(publish, tmp_path_factory):
    folder = tmp_path_factory.mktemp("counting")
    (folder / "story").mkdir()
    (folder / "story/main.ink").write_text(COUNTING)
    return publish(folder)


def excerpts(player):
    found = player.menu("Saves").locator(".excerpt").all_inner_texts()
    player.press("Escape")
    return found


def test_a_tab_that_is_closed_at_once_comes_back_to_the_last_view(page, url):
    page.context.add_init_script(NO_FULL_SAVES)
    player = Player(page, url).click("start")
    steps = [
        lambda: player.click("advance").click("advance"),
        lambda: player.choose("Left").click("advance").press("PageUp", "PageUp"),
        lambda: player.choose("Right"),
        lambda: player.click("advance").click("advance").press("PageUp"),
    ]
    for step in steps:
        step()
        seen = player.mode, player.line
        closing, page = page, page.context.new_page()
        closing.close()
        player = Player(page, url).click("continue")
        assert (player.mode, player.line) == seen
    assert "Went left." not in player.menu("History").inner_text()


@pytest.mark.skipif(os.name == "nt", reason="it takes a signal")
def test_a_browser_that_is_killed_comes_back_to_the_last_view(playwright, url, tmp_path):
    def launch():
        return playwright.chromium.launch_persistent_context(tmp_path, **CHROMIUM_OPTIONS)

    context = launch()
    context.add_init_script(NO_FULL_SAVES)
    processes = context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    assert Player(context.new_page(), url).click("start").choose("Right").click("advance").line == "Line 5."
    os.kill(next(each["id"] for each in processes if each["type"] == "browser"), signal.SIGKILL)
    with contextlib.suppress(Error):
        context.close()
    with launch() as context:
        assert Player(context.new_page(), url).click("continue").line == "Line 5."


def test_loading_again_and_again_keeps_the_autosaves_of_other_playthroughs(page, url):
    player = Player(page, url).click("start").choose("Left")
    player.menu("Saves").get_by_role("button", name="Title screen").click()
    player.click("start").click("advance").press("q")
    expect(player.notices).to_contain_text("Saved.")
    for count in range(14):
        if count % 2:
            assert player.click("advance").line == "Line 3."
        with page.expect_console_message():
            page.evaluate(
                "document.addEventListener('hubbub:view', () => console.log('shown'), {once: true})"
            )
            page.keyboard.press("l")
    assert sorted(excerpts(player)) == ["Line 2.", "Line 2.", "Line 3.", "Line 3.", "Went left."]


def test_a_double_click_takes_one_choice_and_makes_one_save_but_quick_clicks_all_count(page, url):
    player = Player(page, url).click("start")
    player["advance"].click(click_count=2)
    assert player.line == "Line 3."
    player.read_on()
    player["option"].first.dblclick(delay=150)
    assert player.line == "Went left."
    player.menu("Saves")
    player.button("Save").dblclick(delay=150)
    expect(player.notices).to_contain_text("Saved.")
    player.press("Escape")
    assert excerpts(player) == ["Went left."] * 2


def test_when_the_disk_fills_the_player_is_told_and_saving_goes_on_once_there_is_room(page, url):
    origin = "/".join(url.split("/")[:3])
    devtools = page.context.new_cdp_session(page)
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    player = Player(page, url).click("start").click("advance")
    expect(player.notices).to_contain_text("storage is full")
    with page.expect_download():
        player.button("Export").click()
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    assert player.click("advance").line == "Line 3."
    player.open(url)
    assert player.click("continue").line == "Line 3."


def test_a_frames_saves_are_apart_from_those_of_the_same_site_in_a_tab(page, host, url):
    assert Player(page, host.embed(url)).click("start").line
    assert Player(page, host.embed(url)).click("continue").line
    expect(Player(page, url)["continue"]).to_have_count(0)


def test_the_browser_is_asked_to_keep_the_saves(page, url):
    page.add_init_script("navigator.storage.persist = async () => (window.asked = true)")
    player = Player(page, url).click("start")
    page.wait_for_function("() => window.asked")
    expect(player.menu("Saves").locator(".risk")).to_be_empty()


def test_a_choice_that_links_away_is_saved_first_and_a_frame_is_not_left_dead(page, host, publish, make_game):
    story = "Ready.\n* [Read] Gone. # LINK: about.html\\#end\n- * [Stay] -> END\n"
    files = {
        "go.ink": story,
        "about.html": '<link rel="stylesheet" href="about.css"><p>About us',
        "about.css": "p {top: 7px}",
    }
    url = publish(make_game(files) / "go.ink")
    Player(page, url).click("start").choose("Read")
    expect(page.get_by_text("About us")).to_have_css("top", "7px")
    assert page.url.endswith("about.html#end")
    player = Player(page, url).click("continue")
    assert (player.options, page.url) == (["Stay"], url)

    player = Player(page, host.embed(url)).click("start")
    with page.context.expect_page() as opened:
        player.choose("Read")
    expect(opened.value.get_by_text("About us")).to_be_visible()
    assert player.options == ["Stay"]
