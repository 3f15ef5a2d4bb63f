"""Brings the choices in a save up to date with a story that has been edited since.

A menu is a run of sibling choices. Those that were on offer stay, if they still exist. The
menu is gathered again, in a fork, only to find the choices that have been added or reworded.
"""

from __future__ import annotations

from collections.abc import Callable, Collection
from contextlib import suppress
from itertools import groupby
from typing import TYPE_CHECKING

from hubbub.errors import PlayError
from hubbub.ink.machine import Choice

if TYPE_CHECKING:
    from hubbub.ink.story import Story


def keys_on_offer(story: Story) -> list[str]:
    """The key of every choice, open or not, in the menus that are on offer."""
    program = story.program
    menus = (program.menu_of(choice.block)[1] for choice in story.machine.choices)
    return list(dict.fromkeys(key for keys in menus for key in keys))


def refresh(story: Story, known: Collection[str], is_reworded: Callable[[str], bool]) -> None:
    """Put the choices on offer in their new order and words, with any that are open and not `known`."""
    program = story.program
    result: list[Choice] = []
    for ((block, keys), frames), group in groupby(
        story.machine.choices, lambda choice: (program.menu_of(choice.block), choice.frames)
    ):
        fork = story.fork()
        fork.machine.begin(block, [dict(frame) for frame in frames])
        with suppress(PlayError):
            fork.run()
        fresh = {program.keys[choice.block]: choice for choice in fork.choices}
        kept = {program.keys[old.block]: old for old in group}
        for key in keys:
            if key in fresh and (key in kept or key not in known):
                result.append(fresh[key])
            elif key in kept and not is_reworded(key):
                result.append(kept[key])
    story.machine.choices = result or story.machine.choices
