"""Rewrites the whole of a saved state for an edited game, but for its place in the story."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from hubbub.play.updates.renaming import Renames
from hubbub.play.updates.story import StoryUpdate, renamed_knots
from hubbub.play.updates.town import TownUpdate

if TYPE_CHECKING:
    from hubbub.play.content import Content

Json = dict[str, Any]


class Update:
    """What lies between one save and a game. It serves for each state that the save holds."""

    def __init__(self, game: Content, save: Json) -> None:
        self.renames = renames = Renames(game.bundle, save["made_by"]["renamed"])
        guessed = renamed_knots(game.program, save["state"]["ink"], save["outlines"])
        renames.ink = guessed | renames.ink
        self.town = TownUpdate(game.bundle, renames, save["made_by"], save["state"]["town"])
        self.story = StoryUpdate(game.program, renames, save["outlines"], self.town.gone)

    def state(self, state: Json) -> Json:
        """Its story is at rest, and it has no passage. Its `town` is null if it was."""
        return {
            **state,
            **self.reads(state),
            "ink": self.story.lasting(state["ink"]),
            "storylets": self._deck(state["storylets"]["deck"]) | self.casting(state["storylets"]),
            "director": self.town.director(state.get("director")),
            "questions": self.questions(state),
            "reader": self._reader(state["reader"]),
            "passage": None,
            "asides": None,
            "town": state["town"] and self.town.town(state["town"]),
        }

    def reads(self, state: Json) -> Json:
        def row(held: Json) -> Json:
            return {
                name: [self.renames.string(each[0])] if type(each) is list else each
                for name, each in held.items()
            }

        cursors = [[handle, at, [*map(row, rows)]] for handle, at, rows in state["cursors"]["open"]]
        phrases = {self.renames.word(who): self.renames.keys(said) for who, said in state["phrases"].items()}
        return {"draws": state["draws"], "phrases": phrases, "cursors": {**state["cursors"], "open": cursors}}

    def questions(self, state: Json) -> list[Any]:
        ink = self.renames.ink
        return [
            [kind, prompt, ink.get(name, name), error] for kind, prompt, name, error in state["questions"]
        ]

    def casting(self, state: Json) -> Json:
        """What is playing, queued and on offer. A cast with someone who is gone can play no more."""

        def cast(held: Json) -> Json:
            return {
                name: each if type(each) in (int, float) else self.renames.string(each)
                for name, each in held.items()
            }

        def is_whole(held: Json) -> bool:
            return not any(type(each) is str and each in self.town.gone for each in held.values())

        def instance(held: Any) -> Any:
            return held and [self.story.path(held[0]), cast(held[1])]

        queued = instance(state["queued"])
        offers = [
            [self.story.path(target) if casts else self.renames.word(target), whole]
            for target, casts in state["offers"]
            if (whole := [*filter(is_whole, map(cast, casts))]) or not casts
        ]
        return {
            "playing": instance(state["playing"]),
            "queued": queued if queued and is_whole(queued[1]) else None,
            "offers": offers,
        }

    def _deck(self, deck: Json) -> Json:
        def key(joined: str) -> str:
            return "\0".join(map(self.renames.word, joined.split("\0")))

        by_storylet = {
            name: {self.story.path(each): held for each, held in deck[name].items()}
            for name in ("played", "enteredAt", "once")
        }
        by_storylet["once"] = {name: [*map(key, keys)] for name, keys in by_storylet["once"].items()}
        return {"deck": {**deck, **by_storylet, "interrupted": [*map(key, deck["interrupted"])]}}

    def _reader(self, reader: Json) -> Json:
        renames, stage = self.renames, reader["stage"]

        def watched(held: Json) -> Json:
            return {renames.ink.get(name, name): number for name, number in held.items()}

        return {
            **reader,
            "waiting": [[renames.line(text), tags, watched(held)] for text, tags, held in reader["waiting"]],
            "backlog": [[renames.line(text), *rest] for text, *rest in reader["backlog"]],
            "line": reader["line"] and [renames.line(reader["line"][0]), *reader["line"][1:]],
            "watched": watched(reader["watched"]),
            "met": renames.deep(reader["met"]),
            "visited": renames.deep(reader["visited"]),
            "stage": {
                **stage,
                "place": renames.word(stage["place"]),
                "scene": [*map(renames.word, stage["scene"][:1]), *stage["scene"][1:]],
                "actors": renames.keys(stage["actors"]),
                "looks": renames.keys(stage.get("looks", {})),
            },
        }
