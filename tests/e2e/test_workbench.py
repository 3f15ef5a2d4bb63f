"""The Studio as a workbench and a home, and the map."""

import re

import pytest
from playwright.sync_api import expect

from e2e.hosting import served
from e2e.test_studio import DOT, DROP, open_zip, press, settled, stored
from hubbub.cli.main import main
from playing import CONTENT, TOWN, storylet
from test_docs import ROOT, examples

STORY = storylet("start", body="ana: Hello.\n-> cellar", end="") + "=== cellar ===\nIt is dark.\n-> END\n"
GAME = {
    "game.yaml": "title: Cellar\n",
    "story/main.ink": STORY,
    "world/town.yaml": TOWN,
    "images/ana.svg": DOT,
}

ON_DISK = """async ([name, text]) => {
  const file = await (await navigator.storage.getDirectory()).getFileHandle(name, {create: true});
  if (text === null) return (await file.getFile()).text();
  const stream = await file.createWritable();
  await stream.write(text);
  await stream.close();
  dispatchEvent(new Event("focus"));
}"""


@pytest.fixture
def page(new_page):
    return new_page(reduced_motion="reduce", viewport={"width": 1440, "height": 900})


def edit(page, file):
    page.locator(f'[data-file="{file}"]').click()
    page.locator(".cm-content").focus()


def type_lines(page, text):
    """Key by key. The editor indents a new line, which someone copying a page takes back."""
    for line in text.splitlines():
        page.keyboard.type(line)
        page.keyboard.press("Enter")
        if line.startswith(" ") or line.endswith(":") or ":  " in line:
            page.keyboard.press("Shift+Home")
            page.keyboard.press("Delete")


def read_on(game):
    expect(game.locator("body")).not_to_have_attribute("data-mode", "loading")
    while game.locator("body").get_attribute("data-mode") == "line":
        game.get_by_test_id("advance").click()
        expect(game.locator("body")).not_to_have_attribute("data-mode", "loading")


def test_a_newcomer_plays_the_starter_and_then_types_the_tutorial(page, studio_url):
    page.goto(studio_url)
    game = page.frame_locator("iframe")
    game.get_by_test_id("start").click()
    for _ in range(3):
        read_on(game)
        game.get_by_test_id("option").first.click()
    files, _ = examples(ROOT / "docs/tutorial.md")
    for file in files:
        edit(page, file)
        page.keyboard.press("ControlOrMeta+a")
        page.keyboard.press("Delete")
    for file, text in files.items():
        edit(page, file)
        type_lines(page, text)
    settled(page)
    expect(page.locator("#status")).to_have_text("No problems")
    expect(game.get_by_test_id("line")).to_contain_text("The trailer rolls")
    expect(game.locator(".notice")).to_have_count(0)
    for option in ("Keep your head down", "The Café"):
        read_on(game)
        game.get_by_test_id("option").filter(has_text=option).click()
    expect(game.get_by_test_id("line")).to_have_text("Dev has been telling me a story. You scraped my boat.")


def test_a_writer_finds_renames_maps_and_playtests(page, studio_url):
    stored(page, studio_url, 1, GAME)
    game, text = page.frame_locator("#preview iframe"), page.locator(".cm-content")
    game.get_by_test_id("start").click()
    expect(game.get_by_test_id("actor").locator("img")).to_have_js_property("naturalWidth", 7)
    page.frames[1].evaluate(DROP.replace(".cm-content", "body"), ["ana.svg", DOT.replace("7", "9")])
    press(page, "Replace")
    expect(game.get_by_test_id("actor").locator("img")).to_have_js_property("naturalWidth", 9)

    press(page, "Source")
    expect(page.locator(".cm-activeLine")).to_have_text("ana: Hello.")
    expect(page.locator(".is-speaker")).to_have_attribute("spellcheck", "false")
    expect(text).to_have_attribute("spellcheck", "true")
    page.locator(".is-speaker").hover(position={"x": 8, "y": 8})
    expect(page.locator(".about").get_by_role("img", name="images/ana.svg")).to_be_visible()
    page.keyboard.press("Home")
    page.keyboard.press("F2")
    page.get_by_label("New name").fill("anna")
    page.keyboard.press("Enter")
    expect(text).to_contain_text("anna: Hello.")
    expect(page.locator("#files")).to_contain_text("anna.svg")

    page.locator(".cm-line", has_text="It is dark").click()
    page.keyboard.press("ControlOrMeta+Enter")
    expect(game.get_by_test_id("line")).to_have_text("It is dark.")
    page.keyboard.press("ControlOrMeta+Shift+F")
    page.get_by_label("Find in all files").fill("dark")
    page.get_by_label("Replace with").fill("$& dim")
    press(page, "Replace all")
    expect(game.get_by_test_id("line")).to_have_text("It is $& dim.")
    edit(page, "game.yaml")
    page.keyboard.press("ControlOrMeta+End")
    page.keyboard.type("theme: dark\nauthor: Me")
    press(page, "Versions")
    page.get_by_role("button", name=re.compile("Bring back.*replacing “dark”")).click()
    expect(game.get_by_test_id("line")).to_have_text("It is dark.")

    press(page, "Playtest")
    press(page, "Run")
    expect(page.frame_locator("#outcome iframe").locator("main")).to_contain_text("100 runs")
    page.get_by_label("or find a way to").fill("cellar")
    press(page, "Run")
    expect(page.locator("#outcome")).to_contain_text("Reached cellar")
    press(page, "Map")
    expect(page.locator(".node[aria-current][data-reached=some]")).to_have_text("cellar")
    page.locator(".node", has_text="start").dblclick()
    expect(page.locator(".cm-activeLine")).to_have_text("=== start ===")


def test_projects_stand_side_by_side_and_one_lives_in_a_folder(page, studio_url):
    page.add_init_script("window.showDirectoryPicker = () => navigator.storage.getDirectory()")
    stored(page, studio_url, 1, {"tea.ink": "# title: Tea\nTea is ready.\n"})
    expect(page.locator("#game-title")).to_have_text("Tea")
    open_zip(
        page, {"README": b"Read me.", **{f"cellar/{name}": text.encode() for name, text in GAME.items()}}
    )
    press(page, "A new project")
    expect(page.locator("#game-title")).to_have_text("Cellar")
    edit(page, "README")
    expect(page.locator(".cm-content")).to_have_text("Read me.")

    press(page, "Projects")
    press(page, "Use a folder on disk")
    while (
        page.evaluate(
            "async () => (await Array.fromAsync((await navigator.storage.getDirectory()).keys())).length"
        )
        < 5
    ):
        page.wait_for_timeout(50)
    settled(page)
    page.evaluate(ON_DISK, ["game.yaml", "title: Attic"])
    expect(page.locator("#game-title")).to_have_text("Attic")
    page.reload()
    edit(page, "README")
    page.keyboard.type("Do ")
    while page.evaluate(ON_DISK, ["README", None]) != "Do Read me.":
        page.wait_for_timeout(50)
    press(page, "Projects")
    press(page, "Open: Tea")
    expect(page.locator("#files")).to_have_text("tea.ink")


def test_the_map_is_one_file_in_which_no_node_hides_another(page, tmp_path):
    assert main(["map", str(CONTENT / "coauthor"), "--out", str(tmp_path / "map.html")]) == 0
    page.goto((tmp_path / "map.html").as_uri())
    hidden = """nodes => nodes.filter((node) => {
        node.scrollIntoView({block: "center", inline: "center"});
        const {x, y, width, height} = node.getBoundingClientRect();
        return document.elementFromPoint(x + width / 2, y + height / 2) !== node || node.scrollWidth > width;
    }).length"""
    assert page.locator(".node").count() > 80
    assert page.locator(".node").evaluate_all(hidden) == 0
    page.locator("[data-node=start]").click()
    expect(page.get_by_role("complementary")).to_contain_text("=== start ===")
    press(page, "Who is where")
    expect(page.get_by_role("row", name="Chris")).to_contain_text("The Lab")


def test_the_map_follows_the_player_under_serve(page, make_game):
    with served(make_game(GAME)) as url:
        page.goto(f"{url}#from=cellar")
        expect(page.get_by_test_id("line")).to_have_text("It is dark.")
        press(page, "Source")
        expect(page.locator(".map .place")).to_have_text("story/main.ink:8")
        expect(page.locator(".node[aria-current]")).to_have_text("cellar")
