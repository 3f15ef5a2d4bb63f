"""The notebook's grids of who was where, and by whose word."""

from __future__ import annotations

from hubbub.gossip.accounts import Account
from hubbub.gossip.matters import placings
from hubbub.play import protocol
from hubbub.play.journal.notebook import Notebook
from hubbub.text import say
from hubbub.world.bundle import NOWHERE, PLAYER

_PAGE = 4


def grids(notebook: Notebook, pages: int) -> list[protocol.Whereabouts]:
    """One for each moment that someone has given an alibi for: history first, and then the latest."""
    moments = notebook.gossip.minds.accounts.by_moment
    ticks = [tick for tick, accounts in moments.items() if any(each.kind == "alibi" for each in accounts)]
    ticks.sort(key=lambda tick: (tick >= 0, -tick))
    return [_grid(notebook, tick, moments[tick]) for tick in ticks[: _PAGE * max(1, pages)]]


def _grid(notebook: Notebook, tick: int, accounts: tuple[Account, ...]) -> protocol.Whereabouts:
    screen, world = notebook.screen, notebook.gossip.world
    # Hearsay would fill the grid with one story, told many times over.
    placed = [(each, placings(each)) for each in accounts if each.is_claim and each.is_first_hand]
    used = {place for _, where in placed for place in where.values()}
    places = [place for place in (*world.locations, NOWHERE) if place in used]
    rows: dict[str, dict[object, protocol.Placing]] = {}
    for account, where in placed:
        rivals = [
            placings(each)
            for each in notebook.rivals(account)
            if each.is_first_hand and not notebook.is_withdrawn(each)
        ]
        alibis = [
            each for each in notebook.rivals(account) if each.is_whole and not notebook.is_withdrawn(each)
        ]
        for who, place in where.items():
            is_left_out = any(
                each.version.place == place and who not in (each.teller, *each.company) for each in alibis
            )
            rows.setdefault(who, {})[account.teller, place] = {
                "key": screen.note_key(account),
                "place": places.index(place),
                "by": screen.name(account.teller or PLAYER),
                "isOwnWord": account.teller == who,
                "isWithdrawn": notebook.is_withdrawn(account),
                "isDisputed": is_left_out or any(there.get(who, place) != place for there in rivals),
            }
    asked = next(each for each in accounts if each.kind == "alibi").version.id
    matters = notebook.gossip.matters.at(tick).matters
    return {
        "when": screen.when(tick),
        "title": next((notebook.title(each) for each in matters if each.accounts[0].version.id == asked), ""),
        "places": [screen.say(say("Out")) if place == NOWHERE else screen.name(place) for place in places],
        "people": [
            {"who": screen.portrait(who), "placings": [*rows[who].values()]}
            for who in world.characters
            if who in rows
        ],
    }
