"""The stage layout: lines, choices, answers, things, commands and faults."""

import re

from playwright.sync_api import expect

from e2e.player.driver import Player
from hubbub.cli.main import main


def test_quick_clicks_each_count_and_the_page_never_shows_a_stale_mode(harbour):
    harbour["start"].evaluate("button => { button.click(); button.click(); }")
    assert harbour.line == "The bell is gone."
    expect(harbour["line"].locator("i")).to_have_text("gone")
    expect(harbour["location"]).to_have_text("The Quay")
    expect(harbour["time"]).to_contain_text("Morning")
    meter = harbour.frame.get_by_role("meter", name="Nerve")
    expect(meter).to_have_attribute("aria-valuenow", "2")

    twice = "button => { button.click(); button.click(); return document.body.dataset.mode; }"
    assert harbour["advance"].evaluate(twice) == "loading"
    assert harbour.line == "Leave the stranger be."
    assert harbour["speaker"].inner_text() == "Bo"
    expect(meter).to_have_attribute("aria-valuenow", "5")
    ana, bo = (harbour.frame.get_by_role("img", name=name).bounding_box() for name in ("Ana", "Bo"))
    assert ana["x"] < bo["x"]

    harbour["advance"].evaluate(twice)
    assert harbour.options == ["Give your name", "Say nothing", "Look down"]
    expect(harbour.button("Ring the bell")).to_be_disabled()
    expect(harbour["advance"]).to_be_hidden()


def test_what_the_player_types_stays_text(harbour):
    typed = "<img src=x onerror=alert(1)><b>bo: {x}</b> &amp;"
    harbour.click("start").choose("Give your name").answer(typed)
    assert harbour.line == f"Well, {typed}, keep your eyes open."
    assert harbour["speaker"].inner_text() == "Ana"
    harbour.wait_until_saved("Well, <img")

    harbour.open(harbour.page.url)
    assert harbour.click("continue").line == f"Well, {typed}, keep your eyes open."
    expect(harbour["line"].locator("*")).to_have_count(0)
    expect(harbour.menu("History")).to_contain_text(typed)


def test_things_take_verbs_in_either_order_and_can_be_carried_and_combined(harbour):
    harbour.click("start").choose("Say nothing").read_on()
    expect(harbour.frame.get_by_role("list", name="Who is here").get_by_role("listitem")).to_have_text(
        ["Ana", "Bo"]
    )
    hotspot = harbour.frame.locator(".hotspot")
    expect(harbour.frame.locator(".backdrops img")).to_have_count(1)
    # Both at one instant, since the scene may still be shaking.
    spot, picture = hotspot.evaluate(
        "a => [a, document.querySelector('.backdrops img')].map(b => b.getBoundingClientRect().toJSON())"
    )
    assert round((spot["x"] - picture["x"]) / picture["width"] * 100) == 70
    assert round(spot["height"] / picture["height"] * 100) == 40
    hotspot.click()
    harbour.button("Take").click()
    assert harbour.read_on() == ["It will not come."]

    harbour.button("Take").click()
    harbour.button("Rope").click()
    assert harbour.read_on() == ["You coil it up."]
    harbour.frame.get_by_role("group", name="Inventory").get_by_role("button", name="Rope").click()
    assert "Bell post" not in harbour.frame.get_by_role("group", name="Rope").aria_snapshot()
    assert " with " not in harbour.frame.locator("body").aria_snapshot()
    harbour.button("Use").click()
    harbour.frame.get_by_role("group", name="Use Rope with what?").get_by_text("Bell post").click()
    assert harbour.read_on() == ["The two ends match."]


def test_commands_run_once_and_a_click_cuts_a_wait_short(harbour):
    harbour.page.evaluate("""() => {
        const animate = Element.prototype.animate;
        window.shakes = 0;
        Element.prototype.animate = function (frames, timing) {
            if (frames.translate) window.shakes++;
            return animate.call(this, frames, timing);
        };
    }""")
    assert harbour.click("start").choose("Say nothing").line == "Suit yourself."
    expect(harbour.frame.locator(".scene")).to_have_attribute("data-stamp", "Not a word")
    assert harbour.click("advance").press("PageUp").line == "Suit yourself."
    assert harbour.page.evaluate("window.shakes") == 1

    harbour.choose("Sail away")
    expect(harbour.frame.locator(".decision")).to_be_empty()
    expect(harbour["line"]).to_be_hidden()
    harbour.page.mouse.click(300, 200)
    assert harbour.read_on() == ["The harbour drops behind you."]
    assert harbour.mode == "end"
    harbour.button("Play again").click()
    assert harbour.line == "The bell is gone."


def test_the_journal_shows_feelings_with_reasons_and_a_map(harbour):
    harbour.click("start").choose("Say nothing").choose("Buy Ana a drink").read_on()
    journal = harbour.menu("Journal")
    ana = journal.locator(".person").filter(has=harbour.frame.get_by_role("heading", name="Ana"))
    expect(ana.get_by_role("meter", name="Friendship")).to_have_attribute("aria-valuenow", "5")
    expect(ana).to_contain_text("bought Ana a drink")
    expect(journal.locator(".pin")).to_have_count(3)
    expect(journal.locator(".pin[aria-current]")).to_contain_text("The Quay")


def test_a_fault_names_its_place_gives_a_report_and_lets_the_player_go_back(harbour, harbour_folder, capsys):
    harbour.click("start").choose("Look down").read_on()
    assert harbour.mode == "error"
    place = re.search(r"story/main\.ink:\d+", harbour.frame.get_by_role("alertdialog").inner_text())[0]
    with harbour.page.expect_download() as report:
        harbour.button("Download a report").click()
    assert main(["play", str(harbour_folder), "--replay", str(report.value.path())]) == 1
    assert place in capsys.readouterr().err

    harbour.button("Go back").click()
    assert harbour.choose("Say nothing").line == "Suit yourself."


def test_a_game_plays_to_its_end_in_firefox(new_page, firefox, harbour_url):
    player = Player(new_page(firefox), harbour_url).click("start").choose("Give your name").answer("Zoë")
    assert player.line == "Well, Zoë, keep your eyes open."
    player.wait_until_saved("Zoë")
    player.choose("Sail away")
    expect(player.frame.locator(".decision")).to_be_empty()
    player.page.keyboard.press("Enter")
    assert player.read_on() == ["The harbour drops behind you."]
    assert player.mode == "end"
