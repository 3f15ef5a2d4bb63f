"""Saves in the page, on a stand-in for itch.io, with storage allowed, blocked and full."""

import json

from playwright.sync_api import expect

from e2e.player.driver import Player

SECOND_LINE = "You saw nothing, I suppose."
THIRD_LINE = "Leave the stranger be."


def import_file(player, text):
    file = {"name": "save.json", "mimeType": "application/json", "buffer": text.encode()}
    player.frame.locator("input[type=file]").set_input_files(file)


def test_a_save_outlives_a_new_upload_and_is_not_shown_to_another_game(page, itch, harbour_folder, make_game):
    player = Player(page, itch(harbour_folder))
    expect(player["continue"]).to_have_count(0)
    player.click("start").click("advance").wait_until_saved(SECOND_LINE)

    player.open(itch(make_game()))
    expect(player["continue"]).to_have_count(0)
    player.open(itch(harbour_folder))
    assert player.click("continue").line == SECOND_LINE


def test_with_storage_blocked_the_game_plays_and_saves_to_a_file(
    new_page, blocking_browser, host, harbour_url
):
    page = new_page(blocking_browser)
    player = Player(page, host.embed(harbour_url)).click("start").click("advance")
    expect(player.notices).to_contain_text("blocks its storage")
    with page.expect_download() as download:
        player.notices.get_by_role("button", name="Export to a file").click()
    assert player.choose("Say nothing").line == "Suit yourself."

    expect(player.menu("Saves").locator(".empty")).to_contain_text("cannot save here")
    import_file(player, download.value.path().read_text(encoding="utf-8"))
    expect(player["line"]).to_have_text(SECOND_LINE)


def test_with_storage_full_the_last_save_stays_whole(page, host, harbour_url):
    player = Player(page, host.embed(harbour_url)).click("start").click("advance")
    player.wait_until_saved(SECOND_LINE)
    # The save goes in and its slot does not, which is the worst moment for the disk to fill.
    player.frame.evaluate("""() => {
        const put = IDBObjectStore.prototype.put;
        IDBObjectStore.prototype.put = function (value, key) {
            if (key.startsWith("slot:")) throw new DOMException("Full", "QuotaExceededError");
            return put.call(this, value, key);
        };
    }""")
    assert player.click("advance").line == THIRD_LINE
    expect(player.notices).to_contain_text("storage is full")
    expect(player.notices.get_by_role("button", name="Export to a file")).to_be_visible()

    player.open(page.url)
    assert player.click("continue").line == SECOND_LINE


def test_two_tabs_keep_their_own_progress(harbour, harbour_url):
    harbour.click("start").wait_until_saved("The bell is gone.")
    other = Player(harbour.page.context.new_page(), harbour_url).click("continue")
    other.click("advance").wait_until_saved(SECOND_LINE)
    harbour.choose("Say nothing").wait_until_saved("Suit yourself.")
    expect(other.menu("Saves").locator(".excerpt")).to_have_text(["Suit yourself.", SECOND_LINE])


def test_named_and_quick_saves_load_and_a_bad_file_changes_nothing(harbour):
    harbour.click("start").click("advance")
    menu = harbour.menu("Saves")
    menu.get_by_label("Name this save").fill("<b>Mine</b>")
    harbour.button("Save").click()
    slot = menu.get_by_role("listitem").filter(has_text="<b>Mine</b>")
    expect(slot).to_contain_text("The Quay")
    expect(slot.locator(".thumbnail img")).to_have_count(3)
    with harbour.page.expect_download() as download:
        slot.get_by_role("button", name="Export this save").click()
    save = json.loads(download.value.path().read_text(encoding="utf-8"))

    assert harbour.press("Escape", "Enter", "q").line == THIRD_LINE
    harbour.choose("Say nothing").wait_until_saved("Suit yourself.")
    harbour.menu("Saves")
    import_file(harbour, '{"format": ')
    expect(harbour.notices).to_contain_text("damaged")
    import_file(harbour, json.dumps(save | {"game": "<i>other</i>"}))
    expect(harbour.notices).to_contain_text("another game")
    expect(harbour.notices.locator("i")).to_have_count(0)
    assert harbour.line == "Suit yourself."

    slot.get_by_role("button", name="Load").click()
    expect(harbour["line"]).to_have_text(SECOND_LINE)
    harbour.press("l")
    expect(harbour["line"]).to_have_text(THIRD_LINE)

    harbour.menu("Saves")
    slot.get_by_role("button", name="Delete").click()
    harbour.button("Yes").click()
    expect(slot).to_have_count(0)


def test_words_edited_into_an_imported_save_stay_text(harbour):
    harbour.click("start").click("advance").menu("Saves")
    with harbour.page.expect_download() as download:
        harbour.button("Export to a file").click()
    edit = "<a href=elsewhere>Go <h1>now <img src=x>"
    import_file(harbour, download.value.path().read_text(encoding="utf-8").replace("You saw nothing", edit))
    expect(harbour["line"]).to_have_text(f"{edit}, I suppose.")
    expect(harbour["line"].locator("*")).to_have_count(0)


def slow_down_saves(player, milliseconds):
    """As in a large town. What is asked after a save waits for it, as it does in the engine."""
    script = """(milliseconds) => {
        const post = Worker.prototype.postMessage;
        let turn = Promise.resolve();
        Worker.prototype.postMessage = function (message) {
            turn = turn
                .then(() => message.op === "save" && new Promise((go) => setTimeout(go, milliseconds)))
                .then(() => post.call(this, message));
        };
    }"""
    player.frame.evaluate(script, milliseconds)


def test_the_list_of_saves_waits_for_an_autosave_that_is_under_way(harbour):
    harbour.click("start").wait_until_saved("The bell is gone.")
    slow_down_saves(harbour, 1000)
    assert harbour.click("advance").line == SECOND_LINE
    expect(harbour.menu("Saves").locator(".excerpt")).to_have_text([SECOND_LINE])


def test_loading_a_save_first_autosaves_the_playthrough_that_is_left(harbour):
    harbour.click("start").wait_until_saved("The bell is gone.")
    harbour.press("q")
    expect(harbour.notices).to_contain_text("Saved.")
    slow_down_saves(harbour, 500)
    # Two slow saves make the autosave rest.
    harbour.click("advance").wait_until_saved(SECOND_LINE)
    harbour.click("advance").wait_until_saved(THIRD_LINE)
    assert harbour.choose("Say nothing").line == "Suit yourself."
    harbour.press("l")
    expect(harbour["line"]).to_have_text("The bell is gone.")
    expect(harbour.menu("Saves").locator(".excerpt")).to_have_text(
        ["The bell is gone.", "Suit yourself.", "The bell is gone."]
    )
