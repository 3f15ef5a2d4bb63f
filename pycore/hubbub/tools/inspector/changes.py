"""What a writer can do to a playthrough from the inspector."""

from __future__ import annotations

import re
from math import isfinite

from hubbub import limits
from hubbub.errors import PlayError
from hubbub.logic.query import split_words
from hubbub.play.playthrough import Playthrough
from hubbub.simulation.functions import FUNCTIONS
from hubbub.tools.inspector.message import Message
from hubbub.world.stat import final_value


def _number(written: object) -> float:
    try:
        number = float(str(written))
    except ValueError:
        number = float("nan")
    if not isfinite(number):
        raise PlayError(f'"{written}" is not a number.')
    return int(number) if number.is_integer() else number


def _value(word: str) -> str | float:
    word = word.strip()
    return _number(word) if re.fullmatch(r"-?\d+(\.\d+)?", word) else word.strip('"')


def jump(play: Playthrough, request: Message) -> None:
    """Play `storylet` now, eligible or not, with the `cast` that is given or else a drawn one."""
    name, deck = request["storylet"], play.probe.casting.deck
    cast = {variable: _value(word) for variable, word in request.get("cast", {}).items() if word.strip()}
    drawn = deck.casts(name, cast)
    missing = [f"?{variable}" for variable in deck.get(name)["arguments"] if variable not in cast]
    if missing and not drawn:
        raise PlayError(f'"{name}" has no cast now. Fill in {" and ".join(missing)} to jump there anyway.')
    play.take("jump", name, *([drawn[0].cast if drawn else cast] if cast else []))


def tick(play: Playthrough, request: Message) -> str | None:
    """Let `count` ticks pass. If that brings on a storylet, stop there, as a player would have to."""
    count, mode = _number(request.get("count", 1)), play.probe.mode
    if not (isinstance(count, int) and 1 <= count <= limits.TICKS_PER_INPUT):
        raise PlayError(f"from 1 to {limits.TICKS_PER_INPUT:,} ticks can be run at once.")
    if mode != "explore":
        raise PlayError("a scene is playing. Time can pass once the player is free.")
    done = play.take("ticks", count)
    return f"A storylet broke in after {done} of {count} ticks." if done < count else None


def assign(play: Playthrough, request: Message) -> None:
    """Set the Ink global `variable` to `value`, which is read as whatever the variable holds now."""
    held, value = play.variables.get(request["variable"], ""), request["value"]
    if isinstance(held, bool):
        value = str(value).casefold() == "true"
    elif isinstance(held, int | float):
        value = float(_number(value)) if isinstance(held, float) else _number(value)
    elif not isinstance(held, str):
        raise PlayError("only numbers, text, and true or false can be set here.")
    play.take("assign", request["variable"], value)


def stat(play: Playthrough, request: Message) -> None:
    """Move the base of `owner`'s `stat`, toward any `target`, so that it reads `value`."""
    owner, target, name = request["owner"], request.get("target"), request["stat"]
    play.world.stat(owner, name, target)
    society = play.probe.world.society
    holder = society.holders.get((owner, target)) or society.unmet(owner, target or "")
    modifiers = society.modifiers(name, holder.rules, *holder.traits)
    # Without its bounds, a stat is a straight line in its base.
    free = holder.stats[name] | {"min": None, "max": None, "discrete": False}
    start = final_value(free, 0, modifiers)
    slope = (final_value(free, 1e6, modifiers) - start) / 1e6
    if not slope:
        raise PlayError(f"{name} is held at 0 by its modifiers.")
    base = (_number(request["value"]) - start) / slope
    amount = base - holder.starting(name) - holder.changed.get(name, 0)
    if target:
        play.world.call("IncrementRelationshipStat", owner, target, name, amount)
    else:
        play.world.call("IncrementStat", owner, name, amount)


def trait(play: Playthrough, request: Message) -> None:
    """Give `owner`, toward any `target`, the `trait` if it is to be `held`; or else take it away."""
    holder = [request["owner"], *filter(None, [request.get("target")])]
    function = ("Add" if request["held"] else "Remove") + (
        "RelationshipTrait" if len(holder) > 1 else "Trait"
    )
    play.world.call(function, *holder, request["trait"])


def insert(play: Playthrough, request: Message) -> None:
    """Make the sentence in `text` true."""
    play.world.insert(request["text"].strip())


def delete(play: Playthrough, request: Message) -> str | None:
    """Remove the sentence in `text`."""
    return None if play.world.delete(request["text"].strip()) else "There was no such fact."


def effect(play: Playthrough, request: Message) -> object:
    """Run an effect such as "Tell maya ruiz faking". Its last value takes the rest of `text`."""
    name, *words = split_words(request["text"]) or [""]
    if name in FUNCTIONS and len(words) > (last := len(FUNCTIONS[name].parameters) - 1) >= 0:
        words[last:] = [" ".join(words[last:])]
    return play.world.call(name, *map(_value, words))
