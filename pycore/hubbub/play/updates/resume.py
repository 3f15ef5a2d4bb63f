"""Finds where a save goes on in an edited game: in its place if that is certain, or as near as is safe."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from difflib import SequenceMatcher
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from hubbub.errors import PlayError
from hubbub.ink import menus
from hubbub.play.narrator import Narrator
from hubbub.play.passage import identity
from hubbub.play.saves import AHEAD, BEHIND, scenes_in
from hubbub.play.updates.state import Update
from hubbub.play.updates.story import Uncertain
from hubbub.text import Written, from_data, parts_of, say
from hubbub.world.bundle import PLAYER

if TYPE_CHECKING:
    from hubbub.play.content import Content

Json = dict[str, Any]


class Resumed(NamedTuple):
    """`scenes` are the states from which the scene, and then the one before it, could start again."""

    narrator: Narrator
    notice: str | None
    scenes: list[Json]


def resume(game: Content, save: Json, fresh: Callable[[], Narrator]) -> Resumed:
    """The first way on that is certain, and that leaves the player something to do."""
    for way, notice, scenes in _Ways(game, save, fresh).in_order():
        with suppress(Uncertain, _Stuck):
            narrator = way()
            if _rescue_player(narrator, save["state"]):
                notice = notice or say(
                    "The place where you stood is no longer in the story, so you are elsewhere."
                )
            try:
                narrator.resume()
            except PlayError as fault:
                raise _Stuck from fault
            if narrator.mode != "explore" or narrator.offers or not notice:
                return Resumed(narrator, notice, scenes)
    narrator = fresh()
    narrator.apply(["begin"])
    return Resumed(narrator, say("The story has changed too much since you saved, so it starts again."), [])


class _Stuck(Exception):
    """The story faults at once from here."""


def _rescue_player(narrator: Narrator, saved: Json) -> bool:
    """If the player's place is gone, put them in a new one, or where they were before."""
    world, places = narrator.world, saved["town"]["world"]["places"]
    here = next((place for place, present in places.items() if PLAYER in present), None)
    if here not in world.gone or not world.locations:
        return False
    new = [place for place in world.locations if place not in places]
    known = [*(new if len(new) == 1 else ()), *reversed(narrator.reader.visited), *world.locations]
    narrator.simulation.call("SetPlayerLocation", known[0])
    return True


class _Ways:
    def __init__(self, game: Content, save: Json, fresh: Callable[[], Narrator]) -> None:
        self._game, self._fresh = game, fresh
        self._update = Update(game, save)
        self._story = self._update.story
        self._saved = save["state"]
        self._state = self._update.state(self._saved)
        read = self._saved["lines"] - len(self._saved["reader"]["waiting"])
        reached = [scene for scene in scenes_in(save, AHEAD) if scene["lines"] < read]
        self._entries = [*reached, *scenes_in(save, BEHIND)][:2]

    def in_order(self) -> Iterator[tuple[Callable[[], Narrator], str | None, list[Json]]]:
        entries = [*map(self._scene, self._entries)]
        scenes = [*filter(None, entries)]
        again = say("The story has changed since you saved, so this scene starts again.")
        before = say("The story has changed since you saved, so you go on from a little earlier.")
        yield self._read_again, None, scenes
        yield self._in_place, None, scenes
        for at, scene in enumerate(scenes):
            yield partial(self._restored, scene), again if scene is entries[0] else before, scenes[at:]
        if not self._game.settings["lone"]:
            is_there = self._story.path(self._saved["ink"]["flow"]) in self._game.program.flows
            if self._entries and is_there:
                yield self._before_the_scene, before, []
            after = say("The scene in which you saved is no longer in the story, so you go on after it.")
            yield lambda: self._without_lines(self._state), after, []

    def _restored(self, state: Json) -> Narrator:
        narrator = self._fresh()
        narrator.restore({**state, "town": state["town"] or self._state["town"]})
        return narrator

    def _without_lines(self, state: Json) -> Narrator:
        reader = {**state["reader"], "waiting": [], "reading": False}
        storylets = {**state["storylets"], "offers": []}
        return self._restored(
            {**state, "reader": reader, "storylets": storylets, "questions": [], "verb": None}
        )

    # In place

    def _read_again(self) -> Narrator:
        """Run the passage that the player is in once more, so that what they have yet to read is new."""
        passage, reader = self._saved["passage"], self._state["reader"]
        if not passage:
            return self._rest_of_the_last_knot()
        state = {
            **self._state,
            **self._update.reads(passage),
            "ink": self._story.placed(passage["ink"]),
            "storylets": self._state["storylets"] | self._update.casting(passage["storylets"]),
            "questions": self._update.questions(passage),
            "reader": {**reader, "waiting": []},
        }
        narrator = self._restored(state)
        try:
            lines = narrator.run_again(passage["answer"])
        except PlayError as fault:
            raise Uncertain from fault
        old, new = passage["lines"], [*map(identity, lines)]
        read = _as_far(old, len(old) - len(reader["waiting"]), new)
        if (
            self._saved["ink"]["status"] == "choices"
            and not reader["reading"]
            and not self._saved["questions"]
        ):
            self._check_same_decision(narrator)
            read = len(new)
        narrator.reader.skip(read, is_on_show=len(old) > 0)
        return narrator

    def _check_same_decision(self, narrator: Narrator) -> None:
        """Whoever has read it all keeps what they have, and must be asked what they were asked."""
        keys = {self._game.program.keys[choice.block] for choice in narrator.story.choices}
        now, then = narrator.story.state()["globals"], self._story.placed(self._saved["ink"])["globals"]
        same = self._restored(self._state).story.state()["globals"]
        if keys.isdisjoint(self._story.on_offer(self._saved["ink"])) or any(
            now[name] != same[name] for name in now if name in then
        ):
            raise Uncertain

    def _in_place(self) -> Narrator:
        ink, reader = self._saved["ink"], self._state["reader"]
        is_over = ink["status"] in ("done", "end") and not self._entries
        if reader["waiting"] and not is_over and (self._story.has_outlines or self._has_old_words()):
            raise Uncertain
        narrator = self._restored({**self._state, "ink": self._story.placed(ink)})
        if ink["status"] == "choices":
            first = self._story.on_offer(ink)[0]
            last = (reader["waiting"] or [reader["line"] or [None]])[-1][0]
            if not self._story.is_asked_alike(first, last):
                raise Uncertain
            with narrator.systems.trial():
                menus.refresh(narrator.story, self._story.menu(ink), self._story.is_reworded)
        return narrator

    # For a save of format 1, which has no passage

    def _has_old_words(self) -> bool:
        """Whether an unread line is no longer in the story."""
        code = "".join(flow["code"] for flow in self._game.program.flows.values())
        lines = [from_data(text) for text, *_ in self._saved["reader"]["waiting"]]
        words = [
            part.source if isinstance(part, Written) else part for line in lines for part in parts_of(line)
        ]
        return any(repr(each.strip())[1:-1] not in code for each in words if isinstance(each, str))

    def _rest_of_the_last_knot(self) -> Narrator:
        """With no scene to go back to, a knot that does nothing but set_language can still be read afresh."""
        ink, reader = self._saved["ink"], self._state["reader"]
        knot = self._story.path(ink["flow"])
        if self._entries or self._story.has_outlines or knot not in self._game.program.flows:
            raise Uncertain
        if not self._has_old_words() or any(
            each.kind != "sequence" for each in self._game.program.outline(knot)
        ):
            raise Uncertain
        narrator = self._restored({**self._state, "reader": {**reader, "waiting": []}})
        earlier = self._restored(self._state).reader
        narrator.story.jump(knot)
        lines = narrator.run_again(None)

        def is_its(text: str) -> bool:
            return any(isinstance(part, Written) and part.context == knot for part in parts_of(text))

        read = 0
        while read < len(earlier.backlog) and is_its(earlier.backlog[-1 - read].text):
            read += 1
        narrator.reader.skip(min(read, len(lines)), is_on_show=read > 0)
        narrator.reader.waiting.extendleft(
            line for line in reversed(earlier.waiting) if not is_its(line.text)
        )
        return narrator

    # Starting again

    def _scene(self, entry: Json) -> Json | None:
        try:
            state = {**self._update.state(entry), "ink": self._story.placed(entry["ink"])}
        except Uncertain:
            return None
        return {**state, "town": state["town"] or self._state["town"]}

    def _before_the_scene(self) -> Narrator:
        """A storylet that cannot start as it did is left for the player to choose again."""
        state = self._update.state(self._entries[-1])
        playing = state["storylets"]["playing"]
        narrator = self._without_lines({**state, "storylets": {**state["storylets"], "playing": None}})
        if not playing or playing[0] != self._story.path(self._entries[-1]["ink"]["next"]):
            raise Uncertain
        narrator.casting.deck.take_back(playing[0])
        return narrator


def _as_far(old: list[str], read: int, new: list[str]) -> int:
    """How many of the new lines stand where the lines that were read did. None that is unread is passed."""
    steps = SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
    if not read:
        return 0
    if len(old) != len(new) and not any(step[0] == "equal" for step in steps):
        raise Uncertain
    _, start, end, new_start, new_end = next(step for step in steps if step[1] < read <= step[2])
    if end - start == new_end - new_start:
        return new_start + read - start
    if new_start == len(new):
        raise Uncertain
    return new_start + 1
