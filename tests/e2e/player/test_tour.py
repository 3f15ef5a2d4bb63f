"""The stage's features, on the page."""

import json

import pytest
from playwright.sync_api import expect

from e2e.player.driver import PHONE, PHONE_ON_ITS_SIDE, Player
from e2e.player.test_access import serious_findings
from playing import CONTENT, TOWN, storylet

CENTRES = """actors => actors.map((actor) => {
    const [own, stage] = [actor, actor.closest(".scene")].map((part) => part.getBoundingClientRect());
    return Math.round((100 * (own.left + own.width / 2 - stage.left)) / stage.width);
})"""

COVERS_THE_FACE = """() => {
    const {left, top, width, height} = document.querySelector("[data-testid=actor]").getBoundingClientRect();
    return [0.4, 0.5, 0.6].some((x) => [0.2, 0.3].some((y) =>
        document.elementFromPoint(left + x * width, top + y * height)?.closest(".choices")));
}"""


@pytest.fixture(scope="module")
def tour_url(publish):
    return publish(CONTENT / "tour") + "?seed=1"


def begin(page, url):
    tour = Player(page, url)
    expect(tour["card"]).to_contain_text("a flash of lightning")
    tour.button("Continue").click()
    tour.click("start")
    expect(tour["card"]).to_have_text("The Lantern Theatre")
    tour.click("card")
    return tour


def read_to(player, words):
    while words not in player.line:
        player.click("advance")


def test_people_pictures_and_messages_come_back_with_back_and_continue(new_page, tour_url):
    tour = begin(new_page(reduced_motion="reduce"), tour_url)
    read_to(tour.choose("The company"), "Eight of us")
    expect(tour["actor"]).to_have_count(8)
    assert sorted(tour["actor"].evaluate_all(CENTRES)) == [*range(8, 100, 12)]
    read_to(tour.choose("Scenery"), "fills the screen")
    expect(tour["cg"]).to_be_visible()
    expect(tour["actor"]).to_have_count(0)
    tour.press("PageUp")
    expect(tour["cg"]).to_have_count(0)
    expect(tour["actor"]).to_have_count(1)
    read_to(tour.choose("Other ways"), "bakery")
    expect(tour["message"]).to_have_count(4)
    assert not serious_findings(tour.page)

    tour.open(tour_url)
    tour.click("gallery")
    expect(tour.frame.get_by_role("dialog")).to_contain_text("1 of 2 found")
    assert not serious_findings(tour.page)
    tour.press("Escape").click("continue")
    expect(tour["message"]).to_have_count(4)
    expect(tour["message"].nth(2).locator("b")).to_have_text("in costume")


def test_a_timer_waits_in_menus_survives_back_and_can_be_turned_off(page, tour_url):
    tour = begin(page, tour_url)
    assert "sandbag" in tour.choose("Thinking").line
    page.clock.install()
    tour.read_on()
    expect(tour["timer"]).to_be_visible()
    tour.menu("History")
    page.clock.run_for(9000)
    assert tour.press("Escape").mode == "choice"
    page.clock.run_for(5200)
    expect(tour["line"]).to_contain_text("Feathers")

    tour.press("PageUp")
    expect(tour["timer"]).to_be_visible()
    tour.menu("Settings").get_by_label("Timed choices").uncheck()
    tour.press("Escape")
    page.clock.run_for(9000)
    expect(tour["timer"]).to_have_count(0)
    assert tour.options == ["Catch it", "Freeze"]


def test_persistent_variables_outlive_back_a_restart_and_the_browser(new_page, publish, make_game):
    body = "Won {wins}.\n* [Win]\n~ wins++\nNow {wins}.\n* * [Again]\n# RESTART\nAgain."
    story = "VAR wins = 0\n" + storylet("start", body=body, end="-> END")
    url = publish(make_game({"game.yaml": "title: T\npersistent: [wins]", "story/main.ink": story}))
    player = Player(new_page(), url)
    assert player.click("start").choose("Win").line == "Now 1."
    assert player.press("PageUp").choose("Win").line == "Now 1."
    player.open(url)
    assert player.click("continue").line == "Now 1."
    player.choose("Again")
    expect(player["line"]).to_have_text("Won 1.")
    with player.page.expect_download() as download:
        player.menu("Saves").get_by_role("button", name="Export").first.click()
    assert json.loads(download.value.path().read_text())["profile"]["wins"] == 1

    other = Player(new_page(), url)
    other.button("Load").click()
    other.frame.locator("input[type=file]").set_input_files(download.value.path())
    other.wait_for("line")
    other.open(url)
    assert other.click("start").line == "Won 1."


@pytest.mark.parametrize("device", [{}, PHONE, PHONE_ON_ITS_SIDE], ids=["desk", "phone", "sideways"])
def test_choices_never_cover_the_speakers_face(new_page, publish, make_game, device):
    menu = "".join(f"+ [A fairly long answer, number {number}]\n" for number in range(6))
    places = ("", "left", "center", "at 40%", "at 60%", "right", "at 90%")
    body = "".join(f">>> hide\n>>> show ana {place}\nana: Well?\n{menu}-\n" for place in places)
    url = publish(make_game({"story/main.ink": storylet("start", body=body), "world/town.yaml": TOWN}))
    player = Player(new_page(**device, reduced_motion="reduce"), url).click("start")
    for place in places:
        player.read_on()
        player.page.evaluate(
            "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
        )
        assert not player.page.evaluate(COVERS_THE_FACE), place
        player["option"].first.click()


def test_cues_run_in_order_and_a_game_fetches_only_the_code_it_uses(page, publish, make_game):
    body = "ana: One.\n>>> hide ana\n>>> wait 30\n>>> show leo\nTwo."
    url = publish(make_game({"story/main.ink": storylet("start", body=body), "world/town.yaml": TOWN}))
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    player = Player(page, url).click("start")
    expect(player["actor"]).to_have_count(1)
    player.click("advance")
    expect(player["actor"]).to_have_count(0)
    page.mouse.click(300, 200)
    expect(player["actor"]).to_have_accessible_name("Leo")
    assert not [url for url in fetched if "/part-" in url and "/part-chunk" not in url]


def test_the_tour_is_solved_by_pointing_and_by_the_map(new_page, tour_url):
    tour = begin(new_page(reduced_motion="reduce"), tour_url)
    tour.choose("look round").choose("Prop Store").read_on()
    for control in ("Take", "Brass key"):
        tour.button(control).click()
    tour.read_on()
    for control in ("Use", "Brass key"):
        tour.button(control).click()
    tour.frame.get_by_role("group", name="with what?").get_by_text("Trunk").click()
    assert "a lantern" in tour.read_on()[0]
    expect(tour.notices).to_contain_text("Keeper of the light")
    tour.press("m").frame.get_by_role("dialog").get_by_role("button", name="The Stage").click()
    tour.choose("Hang up").read_on()
    expect(tour.frame.locator(".ending")).to_contain_text("Opening nightEndings found: 1 of 2")
