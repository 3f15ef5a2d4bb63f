"""Small screens with large text, either way up, in languages that are longer or run the other way."""

import json

import pytest

from e2e.player.driver import PHONE, PHONE_ON_ITS_SIDE, Player
from playing import storylet

LONG = "Tell her that you were nowhere near the harbour that night, and have never so much as seen the bell"
STORY = storylet(
    "start",
    body="\n".join(
        [
            f"ana: {LONG}. {LONG}. {LONG}.",
            *(f"* [{LONG} {n}]" for n in range(7)),
            "- ana: And the next?",
            *(f"* [Answer {n}]" for n in range(9)),
            '- Name? {GetInput("text", "What do they call you in these parts?", "name")}',
        ]
    ),
) + "".join(
    f"=== a{n} ===\n# ---\n# choiceLabel: Ask the harbour master about the tides, part {n}\n# tags: action\n"
    "# ===\nNo.\n-> END\n"
    for n in range(9)
)
WORLD = """
stats: {relationship: {Friendship: {}}}
locations: {quay: {name: The Old Fishermen's Quay, exits: [inn]}, inn: {name: The Inn, exits: [quay]}}
characters:
  player: {location: quay}
  ana: {name: Anastasia Vandersloot, location: quay}
  bo: {name: Bo, location: quay}
  cy: {name: Cyprian, location: quay}
verbs: {Look: Nothing.}
things:
  post: {name: Bell post, location: quay, area: [85, 45, 10, 14]}
  rope: {name: Rope, location: quay, area: [3, 3, 10, 10]}
"""

# What is wrong with the screen as it stands. Each control is scrolled to, as a finger could.
FAULTS = """async () => {
    await document.fonts.ready;
    await Promise.allSettled(document.getAnimations().map((each) => each.finished));
    for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
    const faults = [];
    const screen = document.querySelector("dialog[open]") ?? document.querySelector("main");
    const shows = (part, y) => {
        const {left, right} = part.getBoundingClientRect();
        return part.contains(document.elementFromPoint((left + right) / 2, y));
    };
    const first = screen.querySelector("[data-testid=option]");
    if (first) {
        const {top, bottom} = first.getBoundingClientRect();
        if (!shows(first, top + 2) || !shows(first, bottom - 2)) faults.push("the first option is cut");
    }
    for (const box of screen.matches(".play") ? screen.querySelectorAll("*") : []) {
        if (getComputedStyle(box).overflowY !== "auto" || box.scrollHeight <= box.clientHeight + 4) continue;
        if (getComputedStyle(box, "::after").content === "none") faults.push(`no sign: ${box.className}`);
    }
    const parts = "button, input, select, label, h1, h2, dt, kbd, .caption, .said";
    for (const part of screen.querySelectorAll(parts)) {
        if (!part.checkVisibility() || part.offsetWidth < 2) continue;
        for (let box = part; (box = box.parentElement); ) {
            if (getComputedStyle(box).overflowY !== "auto") continue;
            const [mine, its] = [part.getBoundingClientRect(), box.getBoundingClientRect()];
            box.scrollTop += (mine.top + mine.bottom - its.top - its.bottom) / 2;
        }
        const {left, right, top, bottom} = part.getBoundingClientRect();
        const isCut = !part.matches("select, .hotspot, .said") && part.scrollWidth > part.offsetWidth + 2;
        const isOff = left < -1 || right > innerWidth + 1 || (part.matches(".said") && top < 0);
        if (isCut || isOff || !shows(part, (top + bottom) / 2)) faults.push(part.outerHTML.slice(0, 150));
    }
    return faults;
}"""


@pytest.fixture(scope="module")
def url(publish, tmp_path_factory):
    folder = tmp_path_factory.mktemp("phones")
    files = {
        "game.yaml": "id: phones\ntitle: The Unaccountable Disappearance\nmeters: [{watch: nerve}]\n",
        "story/main.ink": 'VAR name = ""\nVAR nerve = 3\n' + STORY,
        "world/town.yaml": WORLD,
        "locales/fr.po": "",
        "locales/ar.po": "",
    }
    for name, text in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return publish(folder)


def every_screen(player):
    yield "title"
    assert player.click("start").line
    yield "line"
    player.read_on()
    yield "choice"
    player["option"].last.click()
    player.read_on()
    yield "second choice"
    player["option"].last.click()
    player.read_on()
    yield "input"
    player.answer("Kit").read_on()
    yield "explore"
    player.frame.locator("[data-tool=saves]").click()
    for tab in ("saves", "backlog", "journal", "settings", "keys", "credits"):
        player.frame.locator(f"#tab-{tab}").click()
        player.frame.wait_for_selector(f"[data-menu={tab}]")
        yield tab
    player.press("Escape")["option"].first.click()
    player.read_on()
    yield "end"


@pytest.mark.parametrize("device", [PHONE, PHONE_ON_ITS_SIDE], ids=["upright", "sideways"])
@pytest.mark.parametrize(("size", "language"), [(1, "ar"), (1.2, "fr"), (1.5, "en"), (2, "fr"), (2, "ar")])
def test_all_can_be_read_and_reached(new_page, url, device, size, language):
    page = new_page(**device, locale=language, reduced_motion="reduce")
    page.add_init_script(f"localStorage['hubbub:phones:settings'] = {json.dumps({'textSize': size})!r}")
    player = Player(page, url)
    faults = {}
    for screen in every_screen(player):
        if found := page.evaluate(FAULTS):
            faults[screen] = found
    assert not faults


def test_a_tap_shows_the_rest_of_a_long_line_before_it_goes_on(new_page, url):
    page = new_page(**PHONE_ON_ITS_SIDE)
    page.add_init_script("localStorage['hubbub:phones:settings'] = '{\"textSize\": 2}'")
    player = Player(page, url).click("start")
    player.frame.wait_for_selector("[data-testid=line][data-more]")
    page.mouse.click(320, 100)
    assert player.mode == "line"
    assert player["line"].evaluate("line => line.scrollTop") > 0
