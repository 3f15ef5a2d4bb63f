"""The replies to a game's first inputs, made at build time, for the page to show while Python arrives.

The page draws its own seed, so the tree holds only what no seed could change. It ends where the
story draws by chance, or looks at a world in which something has been drawn.
"""

from __future__ import annotations

import json
from collections.abc import Callable
from random import Random
from typing import TYPE_CHECKING, Any

from hubbub.play.game import Game
from hubbub.play.menus import Entry
from hubbub.play.session import Session
from hubbub.simulation.functions import FUNCTIONS
from hubbub.simulation.systems import as_json

if TYPE_CHECKING:
    from hubbub.play.languages.table import Table
    from hubbub.play.narrator import Narrator

Node = dict[str, Any]
"""A `reply`, and the nodes that come `next`, by each request as JSON."""

SEEDS = (731_905_846_221_377, 418_266_093_557_142, 902_714_385_660_819)
"""Every reply must be the same for each.

The tree names the first, and the page puts its own in that place.
"""

_INPUTS, _WORDS = 7, 140
"""A path is followed until it has this many of both. They last until the engine is there: the inputs
for a quick player on a quick line, and the words for a reader on a slow one."""

_RUN = as_json({"op": "run"})
_MOST_NODES = 300
_STORY_STREAMS = ("storylets", "phrases", "picks")


class _Watch:
    """Sees whether chance has had a say in the story.

    What a function such as `Tell` gives back is mostly ignored. To find out, a `decoy` takes its place.
    """

    def __init__(self, narrator: Narrator, decoy: object) -> None:
        self.narrator = narrator
        self._decoy = decoy
        self._was_drawn = False
        self._opened: list[tuple[str, Random, object]] = []
        self._has_asked = False
        chance, machine = narrator.world.chance, narrator.story.machine
        opener = chance.draws

        def draws(stream: str) -> Random:
            self._opened.append((stream, generator := opener(stream), generator.getstate()))
            return generator

        vars(chance)["draws"] = draws
        machine.externals = {name: self._watched(name, each) for name, each in machine.externals.items()}

    def _watched(self, name: str, function: Callable[..., Any]) -> Callable[..., Any]:
        def watched(*arguments: object) -> object:
            result = function(*arguments)
            if result is not None and name in FUNCTIONS and FUNCTIONS[name].changes:
                is_sure = self._decoy is None or not (self._was_drawn or self._streams())
                return result if is_sure else self._decoy
            self._has_asked |= result is not None
            return result

        return watched

    def _streams(self) -> set[str]:
        return {stream for stream, generator, state in self._opened if generator.getstate() != state}

    def take_note(self, was_drawn: bool) -> tuple[bool, bool]:
        """Whether the world has now been drawn for, and whether the latest input's view depends on chance."""
        narrator, machine = self.narrator, self.narrator.story.machine
        streams = self._streams()
        is_drawn, playing = was_drawn or bool(streams), narrator.casting.playing
        is_cast = playing and (playing.cast or playing.storylet != "start")
        has_looked = self._has_asked or is_cast or narrator.casting.offers or narrator.mode == "explore"
        is_chancy = machine.has_used_seed or not streams.isdisjoint(_STORY_STREAMS)
        self._was_drawn |= is_drawn
        self._opened, self._has_asked, machine.has_used_seed = [], False, False
        return is_drawn, is_chancy or bool(is_drawn and has_looked)


class _WatchedGame(Game):
    """`watch` is on the narrator of its latest playthrough."""

    watch: _Watch
    decoy: object = None

    def prepare(self, seed: int | None, shuffle: bool, language: str | None) -> Any:
        play = super().prepare(seed, shuffle, language)
        self.watch = _Watch(play.narrator, self.decoy)
        return play


def _words(reply: dict[str, Any]) -> int:
    """Six letters stand for a word, since some scripts have no spaces."""
    views = [*reply.get("passed", ()), reply["view"]]
    lines = [view["line"]["text"] for view in views if view["mode"] == "line"]
    return sum(map(len, [*lines, *(option["text"] for option in reply["view"]["options"])])) // 6


def _without_guesses(reply: dict[str, Any]) -> object:
    views = [reply["view"], *reply.get("passed", ())]
    return reply | {"view": None, "passed": [view | {"prefetch": []} for view in views]}


class _Explorer:
    """Plays the opening with one seed."""

    def __init__(self, game: _WatchedGame, language: str, seed: int) -> None:
        self._game, self._seed, self._session = game, seed, Session(game)
        code, table = game.language(language)
        self._session.handle(as_json({"op": "language", "code": code, "table": table}))
        self._first = self._session.handle(as_json({"op": "start", "seed": seed}))
        self._vain_waits: set[str] = set()

    def _sure(self, text: str, was_drawn: bool) -> tuple[dict[str, Any] | None, bool]:
        """The latest reply, unless it could differ by seed; and whether the world has been drawn for."""
        reply = json.loads(text.replace(str(self._seed), str(SEEDS[0])))
        # A fault makes a new narrator, which nothing watches.
        if (
            "pieces" not in reply
            or "error" in reply
            or self._session.narrator is not self._game.watch.narrator
        ):
            return None, True
        is_drawn, is_chancy = self._game.watch.take_note(was_drawn)
        return None if is_chancy else reply, is_drawn

    def grown(self) -> Node | None:
        return self._grown(self._first, False, _MOST_NODES, _INPUTS, _WORDS)[0]

    def _grown(
        self, text: str, was_drawn: bool, room: int, inputs: int, words: int
    ) -> tuple[Node | None, int]:
        """A node and the room that it takes, with its branches, which share what is left of `room`.

        A whole passage takes twice the room of one view.
        """
        reply, is_drawn = self._sure(text, was_drawn)
        if reply is None:
            return None, 0
        following, used, words = {}, 1 + ("passed" in reply), words - _words(reply)
        requests = self._session.next_requests() if inputs > 0 or words > 0 else []
        for done, request in enumerate(requests if len(requests) < room // used else ()):
            storylet, tick = self._storylet(request), self._session.narrator.world.clock.tick
            if storylet in self._vain_waits:
                continue
            with self._session.trying(request) as later:
                share = (room - used) // (len(requests) - done)
                node, count = self._grown(later, is_drawn, share, inputs - (request != _RUN), words)
                # A tick can cost as much as the whole tree, and one that has drawn will draw again.
                if storylet and not node and self._session.narrator.world.clock.tick > tick:
                    self._vain_waits.add(storylet)
            if node:
                following[request], used = node, used + count
        return {"reply": reply, "next": following}, used

    def _storylet(self, request: str) -> str | None:
        """The one that a request picks from a menu, if any."""
        index = json.loads(request).get("index")
        source = None if index is None else self._session.narrator.offers[index].source
        return source.target if isinstance(source, Entry) else None

    def confirmed(self, node: Node, text: str | None = None, was_drawn: bool = False) -> Node | None:
        """As much of another seed's tree as holds for this one."""
        reply, is_drawn = self._sure(text or self._first, was_drawn)
        # Which pictures to fetch ahead is only a guess, and any seed's will do.
        if reply is None or _without_guesses(reply) != _without_guesses(node["reply"]):
            return None
        following = {}
        for request, later_node in node["next"].items():
            with self._session.trying(request) as later:
                following[request] = self.confirmed(later_node, later, is_drawn)
        return {
            "reply": node["reply"],
            "next": {request: each for request, each in following.items() if each},
        }


def opening_of(bundle: Any, tables: dict[str, Table], language: str) -> Node | None:
    """The reply to starting with no profile. A build runs no extension, so a game that has any has none."""
    if bundle["game"]["extensions"]:
        return None
    game = _WatchedGame(bundle, tables)
    node = _Explorer(game, language, SEEDS[0]).grown()
    for seed, decoy in zip(SEEDS[1:], (False, "decoy"), strict=True):
        game.decoy = decoy
        node = node and _Explorer(game, language, seed).confirmed(node)
    return node
