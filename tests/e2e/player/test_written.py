"""What a writer's classes, HTML and pictures come to in the page."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from e2e.player.driver import PHONE, Player
from playing import storylet

WEB = Path(__file__).parents[3] / "web"
PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="{}"/>'
LOOKS = """(parts) => parts.map((part) => {
    const [style, before, after] = [null, "::before", "::after"].map((at) => getComputedStyle(part, at));
    const all = Object.fromEntries([...style].map((name) => [name, style.getPropertyValue(name)]));
    return {...all, before: before.content !== "none", after: after.content};
})"""


@pytest.mark.parametrize("layout", ["stage", "page"])
def test_no_class_that_a_writer_can_choose_picks_up_our_styles(page, publish, make_game, layout):
    sheets = "".join(path.read_text(encoding="utf-8") for path in WEB.glob("styles/*.css"))
    ours = " ".join(sorted({*re.findall(r"\.([a-z][\w-]*)", sheets), "line", "option"}))
    lines = ["Same <span>words</span>.", f'Same <span class="{ours}">words</span>. # CLASS: {ours}']
    body = "\n".join([*lines, "* [Same]", f"* [Same # CLASS: {ours}]", "-"])
    files = {"game.yaml": f"layout: {layout}", "story/main.ink": storylet("start", body=body)}
    page.emulate_media(reduced_motion="reduce")
    page.add_init_script("document.addEventListener('hubbub:view', () => document.activeElement.blur())")
    player = Player(page, publish(make_game(files))).click("start")
    page.mouse.move(0, 0)
    page.evaluate("document.fonts.ready")
    looks = []
    while player.mode == "line" or not looks:
        looks += page.locator("[data-testid=line], [data-testid=line] span").evaluate_all(LOOKS)
        player.press("Enter")
    assert looks[:2] == looks[2:]
    plain, classed = player["option"].evaluate_all(LOOKS)
    assert plain == classed


def test_pictures_tables_and_colours_show_and_what_could_harm_does_not(page, publish, make_game):
    story = r"""
        VAR map = "sea chart.svg"
        <img src="chart.svg" alt="A chart" onerror="go()"> <img src="https:\/\/example.org/x" alt="Far">
        <span style="color:red; position:fixed; background:url(x.png)">Red</span>
        <color=\#00ff00>Green</color> <size=32>big</size> <font color="blue">blue</font>
        <table><tr><td>Rope</td><td>3</td></tr></table>
        The end. # CLASS: end # IMAGE: {map}
    """
    files = {"a.ink": story, "chart.svg": PICTURE.format(30), "sea chart.svg": PICTURE.format(20)}
    player = Player(page, publish(make_game(files) / "a.ink")).click("start")
    expect(page.get_by_role("img", name="A chart")).to_have_js_property("naturalHeight", 30)
    expect(page.locator(".illustration")).to_have_js_property("naturalHeight", 20)
    expect(player["line"].first).to_have_text("Far")
    assert "onerror" not in player["line"].first.inner_html()
    for text, colour in {"Red": "255, 0, 0", "Green": "0, 255, 0", "blue": "0, 0, 255"}.items():
        expect(page.get_by_text(text, exact=True)).to_have_css("color", f"rgb({colour})")
    expect(page.get_by_text("Red", exact=True)).to_have_css("position", "static")
    size = "part => parseFloat(getComputedStyle(part).fontSize)"
    assert page.get_by_text("big").evaluate(size) == pytest.approx(
        2 * page.get_by_text("Green").evaluate(size), 0.01
    )
    expect(page.get_by_role("cell")).to_have_text(["Rope", "3"])
    expect(player["line"].last).to_have_css("text-align", "center")
    expect(player["line"].last).to_have_css("font-weight", "700")
    expect(player.menu("Saves").get_by_role("listitem")).to_contain_text("The end.")
    expect(page.locator(".thumbnail")).to_have_count(0)


def test_a_picture_or_a_clearing_just_before_choices_outlasts_back_and_continue(page, publish, make_game):
    story = "Old.\n* [On]\n# CLEAR\n# IMAGE: map.svg\n** [North] Cold.\n*** [Stop] -> END\n"
    url = publish(make_game({"a.ink": story, "map.svg": PICTURE.format(30)}) / "a.ink")
    player = Player(page, url).click("start").choose("On")

    def shown():
        return player.options, player["line"].all_inner_texts(), page.locator(".illustration").count()

    assert shown() == (["North"], [], 1)
    player.choose("North").button("Back").click()
    assert shown() == (["North"], [], 1)
    player.open(url)
    player.click("continue")
    assert shown() == (["North"], [], 1)


def test_the_page_scrolls_again_when_a_picture_has_loaded(new_page, publish, make_game):
    story = "Words.\n" * 30 + "* [On] Look. # IMAGE: tall.svg\n- * [Stop] -> END\n"
    page = new_page(**PHONE, reduced_motion="reduce")
    player = Player(page, publish(make_game({"a.ink": story, "tall.svg": PICTURE.format(2000)}) / "a.ink"))
    player.click("start").choose("On")
    page.wait_for_function("""() => {
        const picture = document.querySelector(".illustration");
        return picture?.naturalHeight && picture.getBoundingClientRect().top < 150;
    }""")
