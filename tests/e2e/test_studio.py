"""The Studio, as a writer with nothing installed uses it."""

import zipfile

import pytest
from playwright.sync_api import expect

from hubbub.cli.main import main
from hubbub.publish.archive import unzipped, zipped

DOT = '<svg xmlns="http://www.w3.org/2000/svg" width="7" height="7"/>'

DROP = """([name, text]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], name));
  document.querySelector(".cm-content").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""

# The browser's storage, as the first version of the Studio lays it out.
STORE = """([format, files]) => new Promise((resolve) => {
  const opening = indexedDB.open("hubbub-studio");
  opening.onupgradeneeded = () => {
    const store = opening.result.createObjectStore("project");
    store.put({ format, trusted: true }, 0);
    for (const [name, text] of Object.entries(files)) store.put(new TextEncoder().encode(text), name);
  };
  opening.onsuccess = () => resolve(opening.result.close());
})"""


@pytest.fixture
def url(studio_url):
    return studio_url


@pytest.fixture
def page(new_page):
    return new_page(reduced_motion="reduce", viewport={"width": 1440, "height": 900})


def settled(page, state="ready"):
    expect(page.locator("body")).to_have_attribute("data-state", state)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def downloaded(page, button, path):
    with page.expect_download() as download:
        press(page, button)
    download.value.save_as(path)
    return path


def open_zip(page, files):
    with page.expect_file_chooser() as chooser:
        press(page, "Open")
    chooser.value.set_files({"name": "game.zip", "mimeType": "application/zip", "buffer": zipped(files)})


def stored(page, url, version, files):
    page.goto(f"{url}third-party-notices.txt")
    page.evaluate(STORE, [version, files])
    page.goto(url)


def test_a_writer_mends_the_starter_and_exports_what_the_command_line_would(page, url, host, tmp_path):
    page.goto(url)
    settled(page)
    game = page.frame_locator("iframe")
    game.get_by_test_id("start").click()
    first_line = game.get_by_test_id("line").inner_text()

    page.locator(".cm-line", has_text=first_line[:20]).first.click(position={"x": 2, "y": 5})
    page.keyboard.press("Home")
    page.keyboard.type("{tpyo}")
    settled(page, "errors")
    expect(page.locator(".cm-lintRange-error")).to_have_text("tpyo")
    expect(page.get_by_test_id("problem")).to_contain_text("story/main.ink:")
    press(page, "Export for itch.io")
    expect(page.get_by_role("dialog")).to_contain_text("Mend the game's errors first")
    press(page, "OK")

    page.locator(".problem-place").click()
    page.keyboard.type("6 * 7")
    page.keyboard.press("ArrowRight")
    page.keyboard.type(" apples.\n")
    settled(page)
    expect(page.locator(".cm-lintRange-error")).to_have_count(0)
    expect(game.get_by_test_id("line")).to_have_text("42 apples.")

    page.keyboard.type("-> sta")
    expect(page.get_by_role("option", name="start")).to_be_visible()
    for _ in "-> sta":
        page.keyboard.press("Backspace")

    page.evaluate(DROP, ["dot.svg", DOT])
    expect(page.get_by_role("img", name="images/dot.svg")).to_have_js_property("naturalWidth", 7)
    settled(page)
    press(page, "Inspector")
    expect(page.locator("#inspector")).to_contain_text("start")

    page.reload()
    settled(page)
    exported = downloaded(page, "Export for itch.io", tmp_path / "exported.zip")
    with zipfile.ZipFile(downloaded(page, "Save project", tmp_path / "project.zip")) as project:
        project.extractall(tmp_path / "project")
    assert (tmp_path / "project/images/dot.svg").read_text() == DOT
    assert main(["build", str(tmp_path / "project"), "--zip", str(tmp_path / "built.zip")]) == 0
    assert unzipped(exported.read_bytes()).keys() == unzipped((tmp_path / "built.zip").read_bytes()).keys()
    assert exported.read_bytes() == (tmp_path / "built.zip").read_bytes()

    with zipfile.ZipFile(exported) as site:
        site.extractall(tmp_path / "site")
    page.goto(host.add(tmp_path / "site"))
    page.get_by_test_id("start").click()
    expect(page.get_by_test_id("line")).to_have_text("42 apples.")


def test_an_opened_project_is_checked_and_its_code_waits_for_consent(page, url):
    stored(page, url, 1, {"tea.ink": "Tea is ready.\n"})
    game = page.frame_locator("iframe")
    game.get_by_test_id("start").click()
    expect(game.get_by_test_id("line")).to_have_text("Tea is ready.")

    open_zip(page, {"game.yaml": b"title: Bad", "../outside.py": b""})
    expect(page.get_by_role("dialog")).to_contain_text("would land outside the project")
    press(page, "OK")
    expect(page.locator("#files")).to_have_text("tea.ink")

    project = {
        "game.yaml": b"title: Tassen\nlanguage: de\n",
        "story/main.ink": b"=== start ===\n# ---\n# ===\n{Cups()} Tassen.\n-> END\n",
        "extensions/cups.py": b"from hubbub import external\n\n@external\ndef Cups(world):\n    return 3\n",
        "theme.css": b"body { background-image: url(images/dot.svg) }",
        "images/dot.svg": DOT.encode(),
    }
    open_zip(page, project)
    press(page, "Replace")
    for _ in range(2):
        expect(page.locator("#preview")).to_contain_text("extensions/cups.py")
        expect(page.locator("iframe")).to_have_count(0)
        page.reload()
    press(page, "Run the extensions")
    game.get_by_test_id("start").click()
    expect(game.get_by_test_id("line")).to_have_text("3 Tassen.")
    assert 'url("blob:' in game.locator("body").evaluate("(body) => getComputedStyle(body).backgroundImage")

    second = page.context.new_page()
    second.goto(url)
    expect(second.locator("#preview")).to_contain_text("open in another tab")


def test_a_project_from_a_newer_studio_is_left_alone(page, url):
    stored(page, url, 2, {"tea.ink": "Tea is ready.\n"})
    expect(page.locator("#preview")).to_contain_text("made by a newer Studio")
    expect(page.get_by_role("button", name="New", exact=True)).to_be_disabled()


def test_the_editor_completes_an_id(page, url):
    page.goto(url)
    settled(page)
    page.locator(".cm-content").click()
    page.keyboard.press("ControlOrMeta+End")
    page.keyboard.type('~ SetPlayerLocation("bak')
    expect(page.get_by_role("option").first).to_contain_text("bakery")
    page.keyboard.press("Tab")
    page.keyboard.type('")\n-> st')
    expect(page.get_by_role("option").first).to_contain_text("start")
    page.keyboard.type("\nEnd")
    expect(page.locator(".cm-content")).to_contain_text('~ SetPlayerLocation("bakery")-> stEnd')
