"""The journal's sections."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hubbub.play import protocol
from hubbub.play.journal.feelings import feeling
from hubbub.play.journal.map import map_of
from hubbub.play.screen import Screen

if TYPE_CHECKING:
    from hubbub.play.playthrough import Playthrough


def journal(play: Playthrough, pages: int = 1) -> protocol.Journal:
    """Each section, or None for one that the writer hides. A long notebook comes some `pages` at a time."""
    wanted, screen, gossip = play.game.settings["journal"], Screen(play), play.narrator.simulation.gossip
    book: protocol.Journal = {
        "people": None,
        "matters": None,
        "whereabouts": None,
        "arcs": None,
        "map": None,
        "hasMore": False,
    }
    if wanted is None:
        return book
    knowers: dict[str, list[str]] = {}
    if wanted["heard"]:
        book["matters"], book["whereabouts"] = [], []
    if wanted["heard"] and gossip:
        from hubbub.play.journal.notebook import Notebook
        from hubbub.play.journal.whereabouts import grids

        notebook = Notebook(gossip, screen, marks_clashes=wanted["clashes"])
        book["matters"], book["hasMore"] = notebook.matters(pages)
        book["whereabouts"], knowers = grids(notebook, pages), notebook.knowers
    if wanted["people"]:
        book["people"] = [
            {
                **screen.portrait(who),
                "feelings": [feeling(play, screen, who, stat) for stat in wanted["stats"]],
                "knows": knowers.get(who, []),
            }
            for who in play.narrator.reader.met
        ]
    if wanted["arcs"]:
        book["arcs"] = [
            {"text": screen.say(story.text), "steps": [*map(screen.say, story.steps)]}
            for story in (gossip.stories() if gossip else ())
        ]
    if wanted["map"]:
        book["map"] = map_of(play)
    return book
