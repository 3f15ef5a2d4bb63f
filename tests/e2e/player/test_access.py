"""Keyboards, phones and screen readers."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from e2e.player.driver import PHONE, PHONE_ON_ITS_SIDE, Player

AXE = Path(__file__).parents[3] / "web/node_modules/axe-core/axe.min.js"

OUT_OF_REACH = """async () => {
    await Promise.allSettled(document.getAnimations().map((each) => each.finished));
    const screen = document.querySelector("dialog[open]") ?? document;
    // A hotspot may lie under the menu, where the same thing has a button.
    const controls = [...screen.querySelectorAll("button:not(.hotspot, [data-for-scripts]), input, select")];
    return controls.filter((control) => {
        if (!control.checkVisibility()) return false;
        control.scrollIntoView({block: "nearest"});
        const {left, right, top, bottom, width, height} = control.getBoundingClientRect();
        const hit = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
        return Math.min(width, height) < 24 || !control.contains(hit) || left < 0 || right > innerWidth + 1;
    }).map((control) => control.outerHTML);
}"""


def every_screen(player):
    """Go to each screen in turn, and give its name."""
    yield "title"
    assert player.click("start").click("advance").line
    yield "line"
    player.read_on()
    yield "choice"
    player.choose("Look down").read_on()
    yield "fault"
    player.button("Go back").click()
    player.choose("Give your name").read_on()
    yield "input"
    player.answer("Kit").choose("Buy Ana a drink").read_on()
    yield "explore"
    menu = player.menu("Saves")
    for tab in ("Saves", "History", "Journal", "Settings", "Keys", "Credits"):
        menu.get_by_role("button", name=tab, exact=True).click()
        expect(menu).to_have_accessible_name(tab)
        yield tab
    player.press("Escape").choose("Sail away")
    expect(player.frame.locator(".decision")).to_be_empty()
    player.press("Enter").read_on()
    yield "end"


def serious_findings(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    found = page.evaluate("axe.run({resultTypes: ['violations'], preload: false})")["violations"]
    return [
        (each["id"], [node["html"] for node in each["nodes"]])
        for each in found
        if each["impact"] in ("serious", "critical")
    ]


@pytest.mark.parametrize(
    "device",
    [{"color_scheme": "light"}, {**PHONE, "color_scheme": "dark"}],
    ids=["light desktop", "dark phone"],
)
def test_axe_finds_nothing_serious_and_every_control_can_be_hit(new_page, harbour_url, device):
    player = Player(new_page(**device, reduced_motion="reduce"), harbour_url)
    for screen in every_screen(player):
        assert not serious_findings(player.page), screen
        assert not player.page.evaluate(OUT_OF_REACH), screen


def test_every_control_can_be_hit_on_a_phone_on_its_side(new_page, harbour_url):
    player = Player(new_page(**PHONE_ON_ITS_SIDE), harbour_url)
    for screen in every_screen(player):
        assert not player.page.evaluate(OUT_OF_REACH), screen


def test_the_page_layout_works_by_touch_and_axe_finds_nothing_serious(new_page, publish, make_game):
    story = make_game({"short.ink": "One.\n* [Go] Two.\n- -> END\n"}) / "short.ink"
    player = Player(new_page(**PHONE, reduced_motion="reduce"), publish(story))
    for control, mode in (("start", "choice"), ("option", "end")):
        player[control].tap()
        assert player.mode == mode
        assert not serious_findings(player.page)
        assert not player.page.evaluate(OUT_OF_REACH)


def tab_to(player, name):
    for _ in range(30):
        if player.page.evaluate("document.activeElement.textContent") == name:
            return player
        player.page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {name}")


def test_the_keyboard_alone_plays_rolls_back_and_handles_things(harbour):
    assert harbour.press("Enter", "Space").line == "You saw nothing, I suppose."
    assert harbour.press("PageUp").line == "The bell is gone."
    assert harbour.press("PageDown", "PageDown").line == "You saw nothing, I suppose."
    harbour.press("h")
    expect(harbour["line"]).to_be_hidden()
    assert harbour.press("Enter").line == "You saw nothing, I suppose."

    assert harbour.press("Enter", "Enter", "Enter").mode == "choice"
    assert harbour.press("1", "Enter").mode == "input"
    harbour.page.keyboard.type("h f 2")
    assert harbour.press("Enter").line == "Well, h f 2, keep your eyes open."

    harbour.press("Escape")
    expect(harbour.frame.get_by_role("dialog")).to_be_visible()
    assert harbour.press("Escape", "Enter").mode == "explore"
    tab_to(harbour, "Rope").press("Enter")
    assert tab_to(harbour, "Look").press("Enter").line == "It has been cut."

    harbour.page.mouse.move(600, 200)
    harbour.page.mouse.wheel(0, -120)
    harbour.wait_for("explore")


def test_skip_stops_at_unread_text_and_at_choices(harbour):
    harbour.press("Enter", "Enter", "PageUp", "PageUp")
    harbour.menu("Saves").get_by_role("button", name="Title screen").click()
    assert harbour.click("start").line == "The bell is gone."
    harbour.page.keyboard.down("Control")
    expect(harbour["line"]).to_have_text("Leave the stranger be.")
    expect(harbour.button("Skip")).to_have_attribute("aria-pressed", "false")
    harbour.page.keyboard.up("Control")
    assert harbour.mode == "line"

    harbour.menu("Settings").get_by_label("Skip unread text too").check()
    harbour.press("Escape").button("Skip").click()
    harbour.wait_for("choice")
    expect(harbour.button("Skip")).to_have_attribute("aria-pressed", "false")


def test_settings_restyle_the_page_and_are_remembered(harbour):
    def style():
        script = "line => { const s = getComputedStyle(line); return [s.fontSize, s.fontFamily, s.color]; }"
        size, family, colour = harbour["line"].evaluate(script)
        return float(size.removesuffix("px")), family, colour

    assert harbour.click("start").line
    expect(harbour.frame.locator(".said")).to_have_css("border-radius", "14px")
    size = style()[0]
    menu = harbour.menu("Settings")
    menu.get_by_label("Text size").fill("1.5")
    menu.get_by_label("Theme").select_option("Dark")
    for name in ("High contrast", "Dyslexia font"):
        menu.get_by_label(name).check()

    harbour.open(harbour.page.url)
    assert harbour.click("start").line
    larger, family, colour = style()
    assert larger == pytest.approx(size * 1.5, abs=0.01)
    assert "OpenDyslexic" in family
    assert colour == "rgb(255, 255, 255)"


def test_a_tap_on_ctrl_leaves_auto_on_and_a_key_ticks_the_box_of_its_setting(harbour):
    harbour.click("start").menu("Settings").get_by_label("Auto-advance pause").fill("8")
    harbour.press("v")
    expect(harbour.frame.get_by_label("Self-voicing")).to_be_checked()
    harbour.press("v", "Escape", "a", "Control")
    expect(harbour.button("Auto")).to_have_attribute("aria-pressed", "true")
