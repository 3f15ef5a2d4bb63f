"""The player needs nothing that the oldest browsers that we name lack, going by MDN's data."""

import json
import re
from pathlib import Path

import pytest

from e2e.player.driver import Player
from hubbub.publish import kit

ROOT = Path(__file__).parents[3]
OLDEST = dict(each.split() for each in json.loads((ROOT / "web/package.json").read_bytes())["browserslist"])
ONLY_POLISH = {"accent-color", "forced-color-adjust", "outline", "scrollbar-color", "text-wrap", "highlight"}
"""Without these, the page is plainer but whole."""


@pytest.fixture(scope="module")
def known():
    return json.loads((ROOT / "web/node_modules/@mdn/browser-compat-data/data.json").read_bytes())


def is_too_new(feature, prefix=None):
    def has(browser, version):
        ways = feature["__compat"]["support"].get("safari_ios" if browser == "ios" else browser, [])
        return any(
            way["version_added"] not in (False, "preview")
            and float(way["version_added"].lstrip("≤")) <= float(version)
            and "flags" not in way
            and way.get("prefix") in (None, prefix)
            for way in (ways if isinstance(ways, list) else [ways])
        )

    return not all(has(*oldest) for oldest in OLDEST.items())


def test_the_manual_and_the_page_name_the_same_browsers():
    for file in ("docs/player.md", "web/engine/last-resort.js"):
        text = (ROOT / file).read_text(encoding="utf-8").lower()
        assert [name for name, version in OLDEST.items() if f"{name} {version}" not in text] == [], file


def test_the_styles_use_no_newer_property_or_selector(known):
    css = kit.part("player").files["styles/player.css"].decode()
    properties, selectors = known["css"]["properties"], known["css"]["selectors"]
    found = set()
    for selector, block in re.findall(r"([^{}]*)\{([^{}]*)\}", css):
        found |= {
            n for n in re.findall(r":([a-z-]+)", selector) if n in selectors and is_too_new(selectors[n])
        }
        names = re.findall(r"([a-z-]+):", block)
        for name in set(names) & properties.keys():
            if is_too_new(properties[name], "-webkit-" if f"-webkit-{name}" in names else None):
                found.add(name)
    assert found - ONLY_POLISH <= {"-webkit-tap-highlight-color", "cursor", "hover"}


def test_a_game_plays_with_every_newer_part_of_the_browser_taken_away(page, harbour_url, known):
    newer = [
        [name, member.removesuffix("_static")]
        for name, members in (known["api"] | known["javascript"]["builtins"]).items()
        for member, feature in members.items()
        if member not in ("__compat", name) and "__compat" in feature and is_too_new(feature)
    ]
    assert ["URL", "canParse"] in newer
    # Playwright's own scripts run apart from the page's, so they keep all of these.
    page.add_init_script(f"""for (const [name, member] of {json.dumps(newer)}) {{
        for (const owner of [window[name], window[name]?.prototype])
            try {{ delete owner[member]; }} catch {{}}
    }}""")
    player = Player(page, harbour_url).click("start").choose("Give your name").answer("Kit")
    player.choose("Buy Ana a drink").read_on()
    assert page.get_by_role("group", name="What now?").is_visible()
    menu = player.menu("Saves")
    for tab in ("History", "Journal", "Settings", "Keys", "Credits"):
        menu.get_by_role("button", name=tab, exact=True).click()
        page.get_by_role("dialog", name=tab).wait_for()
    player.open(harbour_url)
    assert player.click("continue").mode == "explore"
