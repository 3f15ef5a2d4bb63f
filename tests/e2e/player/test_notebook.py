"""Talk in the room, and the notebook."""

import pytest
from playwright.sync_api import expect

from e2e.player.driver import PHONE, Player
from e2e.player.test_access import OUT_OF_REACH, serious_findings
from playing import storylet
from talk.talking import LIE, house_files

GOSSIP = storylet("q", "choiceLabel: Listen", "tags: action", body='~ Tell("dee", "ann", "death")')


@pytest.mark.parametrize("size", [PHONE["viewport"], {"width": 1100, "height": 700}], ids=["phone", "desk"])
def test_the_player_overhears_and_finds_the_clash_in_the_notebook(page, publish, make_game, size):
    files = house_files(GOSSIP, conversation={"accuse": "death"}, tellings=LIE, gossip={"overhear": 1})
    page.set_viewport_size(size)
    player = Player(page, publish(make_game(files)) + "?seed=1").click("start")
    player.choose("Talk to Bob").choose("know about").choose("killed").choose("Where were you")
    player.choose("That is all").choose("Listen")
    expect(player["overheard"]).to_contain_text(["Dee, to Ann"])
    assert serious_findings(page) == []
    expect(page.locator("[data-tool=journal].news")).to_be_visible()

    journal = player.menu("Journal")
    expect(player["clash"].first).to_have_text("Clashes with C")
    expect(player["account"].last).to_contain_text("Overheard from Dee, talking to Ann")
    expect(player["account"].last).to_contain_text("New")
    expect(player["whereabouts"].get_by_role("rowheader")).to_contain_text(["Ann", "Bob", "Dee"])
    assert (serious_findings(page), page.evaluate(OUT_OF_REACH)) == ([], [])
    player.press("Escape").menu("Journal")
    expect(journal).not_to_contain_text("New")
    expect(page.locator("[data-tool=journal].news")).to_have_count(0)
