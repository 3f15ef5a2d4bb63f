"""Keeps a writer's place when the game is edited under them, and shows the edit at once.

A player's save keeps all that has happened. A writer wants the lines and effects that they have just
changed, so it is better to go back and make the same decisions again. The bookmark holds until the writer
plays on, so the place outlasts an edit that takes its scene away for a while.
"""

from __future__ import annotations

import json
from collections.abc import Sequence
from contextlib import suppress
from difflib import SequenceMatcher
from typing import Any, TypedDict

from hubbub.errors import HubbubError, PlayError
from hubbub.play.game import Game
from hubbub.play.playthrough import Playthrough

_MOST_INPUTS, _MOST_TICKS = 120, 12
"""A longer playthrough is taken up from its last decision, and not from its beginning."""


class Turn(TypedDict):
    """A decision, the options that it was made among, and the lines that were read after it."""

    given: list[Any]
    options: list[str]
    lines: int


class Bookmark(TypedDict):
    """`earlier` is a save from before the last of `turns`, unless the first of them is the beginning."""

    game: str
    seed: int
    profile: str
    knots: list[str]
    knot: str
    is_reading: bool
    turns: list[Turn]
    earlier: str | None
    save: str | None


def bookmark(play: Playthrough) -> Bookmark:
    """`play` is used up. An input that has just failed counts as made."""
    has_begun = bool(len(play.history) or play.history.is_restored)
    mark: Bookmark = {
        "game": play.game.id,
        "seed": play.seed,
        "profile": play.profile(),
        "knots": [path for path in play.game.program.flows if path and "." not in path],
        "knot": "" if play.failed else play.probe.knot,
        "is_reading": play.view.mode == "line",
        "turns": [],
        "earlier": None,
        "save": play.save() if has_begun else None,
    }
    play.language = play.game.settings["language"]
    inputs, lines = play.history.latest_inputs(), 0
    is_short = len(inputs) <= _MOST_INPUTS and play.probe.world.clock.tick <= _MOST_TICKS
    for at, given in enumerate([play.failed, *inputs] if play.failed else inputs, -bool(play.failed)):
        if at >= 0 and given[0] != "begin":
            play.undo(1)
        if given[0] == "advance":
            lines += 1
            continue
        options = [option.text for option in play.view.options]
        mark["turns"].insert(0, {"given": [*given], "options": options, "lines": lines})
        if len(mark["turns"]) == 1 and given[0] != "begin":
            mark["earlier"] = play.save()
            if not is_short or play.history.is_restored:
                break
        lines = 0
    return mark


def reopened(mark: Bookmark, game: Game) -> tuple[Playthrough, PlayError | None]:
    """The same moment in a new build, whatever it is now called; or the fault that is met on the way."""
    profile, turns = mark["profile"] if mark["game"] == game.id else None, mark["turns"]
    fresh = game.prepare(mark["seed"], True, None)
    fresh.take_profile(profile, recalls=False)
    is_same_story = 2 * sum(knot in game.program.flows for knot in mark["knots"]) >= len(mark["knots"])
    if is_same_story and turns:
        found = _again(fresh, turns, mark) if turns[0]["given"][0] == "begin" else None
        if found and (len(turns) == 1 or found[1] or mark["knot"] in ("", found[0].probe.knot)):
            return found
        with suppress(HubbubError):
            play = _restored(mark["earlier"], game)
            if not play.view.notice and (found := _again(play, turns[-1:], mark)):
                return found
    with suppress(HubbubError):
        if is_same_story:
            play = _restored(mark["save"], game)
            play.undo(0)
            return play, None
    play = game.prepare(mark["seed"], True, None)
    return play, _fault_in(play, play.beginning(None, profile))


def _fault_in(play: Playthrough, given: Sequence[Any]) -> PlayError | None:
    try:
        play.take(*given)
    except PlayError as error:
        return error
    return None


def _restored(save: str | None, game: Game) -> Playthrough:
    data = json.loads(save or "{}")
    own = {"game": game.id} | ({} if data.get("game") == game.id else {"profile": None})
    return game.restore(json.dumps(data | own))


def _again(
    play: Playthrough, turns: list[Turn], mark: Bookmark
) -> tuple[Playthrough, PlayError | None] | None:
    """None if one of the decisions is no longer on offer."""
    for turn in turns:
        given = turn["given"]
        if given[0] == "choose":
            given = [
                "choose",
                _same_option(turn["options"], given[1], [each.text for each in play.view.options]),
            ]
            if given[1] is None:
                return None
        fault, lines = _fault_in(play, given), turn["lines"]
        # At a decision, the writer stays at it however many lines now come first.
        while (
            not fault
            and play.view.mode == "line"
            and (lines > 0 or turn is not turns[-1] or not mark["is_reading"])
        ):
            fault, lines = _fault_in(play, ["advance"]), lines - 1
        if fault:
            return (play, fault) if fault.place else None
    return play, None


def _same_option(old: Sequence[str], taken: int, new: Sequence[str]) -> int | None:
    """By its words or, if those have changed, by what stands in their place."""
    if old[taken] in new:
        return taken if new[taken : taken + 1] == old[taken : taken + 1] else new.index(old[taken])
    for kind, start, end, new_start, new_end in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        if kind == "replace" and start <= taken < end:
            return min(new_start + taken - start, new_end - 1)
    return None
