"""Changing language, right-to-left text, and revealing by grapheme."""

from playwright.sync_api import expect

from e2e.player.driver import Player


def test_the_browsers_language_comes_first_and_only_its_table_is_fetched(new_page, harbour_url):
    page, tables = new_page(locale="ar-EG"), []
    page.on("request", lambda request: "locales/" in request.url and tables.append(request.url))
    player = Player(page, harbour_url)
    expect(page.locator("html")).to_have_attribute("lang", "ar")
    expect(page.locator("html")).to_have_attribute("dir", "rtl")
    assert not player["start"].inner_text().isascii()

    assert player.click("start").click("advance").line == "Bo لم يرَ شيئًا، وأنت؟"
    middle = page.viewport_size["width"] / 2
    assert player["advance"].bounding_box()["x"] < middle < player["speaker"].bounding_box()["x"]
    expect(player["line"]).to_have_css("direction", "rtl")
    assert player.click("advance").line == "Leave the stranger be."
    expect(player["line"]).to_have_css("direction", "ltr")
    assert len(tables) == 1


def test_the_language_changes_in_the_middle_of_a_conversation(harbour):
    harbour.click("start").click("advance")
    menu = harbour.menu("Settings")
    menu.get_by_label("Language").focus()
    menu.get_by_label("Language").select_option("fr")
    expect(harbour["line"]).to_have_text("Vous n'avez rien vu, je suppose.")
    expect(harbour.page.locator("html")).to_have_attribute("lang", "fr")
    expect(menu.get_by_label("Langue")).to_be_focused()
    menu.locator("#tab-backlog").click()
    expect(menu.get_by_role("listitem").first).to_have_text("La cloche a disparu.")
    assert harbour.press("Escape", "PageUp").line == "La cloche a disparu."


def test_a_line_is_whole_for_screen_readers_while_it_is_revealed_by_grapheme(new_page, harbour_url):
    page = new_page(locale="ja")
    page.add_init_script("""
        localStorage["hubbub:harbour:settings"] = '{"textSpeed": 10}';
        window.hidden = new Set();
        window.announced = [];
        const set = CSS.highlights.set.bind(CSS.highlights);
        CSS.highlights.set = (name, highlight) => {
            hidden.add(String([...highlight][0]));
            announced.push(document.querySelector(".dialogue [aria-live]").textContent);
            return set(name, highlight);
        };
    """)
    player = Player(page, harbour_url).click("start")
    graphemes = ["鐘", "が", "👩‍👩‍👧", "消", "え", "た", "。"]
    assert player.line == "".join(graphemes)
    page.wait_for_function("() => !CSS.highlights.size")
    hidden = page.evaluate("[...hidden]")
    assert hidden
    assert set(hidden) <= {"".join(graphemes[start:]) for start in range(len(graphemes))}
    assert set(page.evaluate("announced")) == {"".join(graphemes)}


def test_a_language_that_cannot_be_downloaded_is_not_left_selected(harbour, host):
    host.faults["fr.table.json"] = 403
    picker = harbour.click("start").menu("Settings").get_by_label("Language")
    picker.select_option("fr")
    expect(harbour.notices).to_contain_text("could not be downloaded")
    expect(picker).to_have_value("en")
    host.faults.clear()
    harbour.open(harbour.page.url)
    expect(harbour.page.locator("html")).to_have_attribute("lang", "en")


def test_earlier_saves_are_listed_in_the_language_on_the_screen(harbour):
    harbour.click("start").click("advance").press("q")
    expect(harbour.notices).to_contain_text("Saved.")
    menu = harbour.menu("Settings")
    menu.get_by_label("Language").select_option("fr")
    expect(menu.get_by_label("Langue")).to_be_visible()
    menu.locator("#tab-saves").click()
    expect(menu.locator(".excerpt")).to_have_text(["Vous n'avez rien vu, je suppose."] * 2)
    expect(menu.locator(".about").first).to_contain_text("lundi")


def test_the_page_explains_a_lost_file_in_the_players_language(new_page, host, harbour_url):
    host.faults["main.js"] = 403
    page = new_page(locale="fr-BE")
    page.goto(harbour_url)
    expect(page.get_by_role("alert")).to_contain_text("n’a pas pu être téléchargée")
