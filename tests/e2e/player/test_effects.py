"""Fades, zooms, links, full screen, and a game's own look."""

from pathlib import Path

from playwright.sync_api import expect

from e2e.player.driver import Player
from playing import TOWN, storylet

FONT = "web/node_modules/@fontsource/opendyslexic/files/opendyslexic-latin-400-normal.woff2"
THEME = '@font-face { font-family: Own; src: url("fonts/own.woff2"); }\n:root { --text-font: Own; }\n'
WATCHER = """
    window.opened = [];
    window.open = (address) => opened.push(address) && {};
    window.animated = [];
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (frames, timing) {
        animated.push([Object.keys(frames)[0], this.style.backgroundColor]);
        return animate.call(this, frames, timing);
    };
"""


def test_a_game_has_its_own_font_and_its_effects_run(page, publish, make_game):
    body = "One.\n>>> zoom 2\n>>> fade 0.2 white\nTwo. # LINKOPEN: https:\\/\\/example.org/more"
    font = (Path(__file__).parents[3] / FONT).read_bytes()
    game = make_game(
        {"story/main.ink": storylet("start", body=body), "theme.css": THEME, "fonts/own.woff2": font}
    )
    page.add_init_script(WATCHER)
    player = Player(page, publish(game)).click("start")
    expect(player["line"]).to_have_css("font-family", "Own")
    page.wait_for_function(
        "() => [...document.fonts].some((f) => f.family === 'Own' && f.status === 'loaded')"
    )

    assert player.click("advance").line == "Two."
    animated = page.evaluate("animated")
    assert ["scale", ""] in animated
    assert ["opacity", "white"] in animated
    assert page.evaluate("opened") == ["https://example.org/more"]

    player.press("f")
    page.wait_for_function("() => document.fullscreenElement !== null")


def test_someone_fades_in_for_a_reader_and_is_there_at_once_for_one_who_hurries(page, publish, make_game):
    story = storylet("start", body="One.\nana: Two.\nleo: Three.")
    game = make_game({"story/main.ink": story, "world/town.yaml": TOWN})
    page.add_init_script(WATCHER)
    player = Player(page, publish(game)).click("start")
    assert player.line == "One."
    for pause, people in ((10_000, 1), (0, 2)):
        page.evaluate(
            "(pause) => { const now = performance.now() + pause; performance.now = () => now; }", pause
        )
        page.evaluate("animated.length = 0")
        player["advance"].dispatch_event("click")
        expect(player["actor"]).to_have_count(people)
        page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
        assert bool(page.evaluate("animated")) == bool(pause)
