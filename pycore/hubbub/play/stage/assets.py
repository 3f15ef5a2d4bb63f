"""Finds the picture or the sound that a line asks for."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from hubbub.chance import stable_hash
from hubbub.storylets.tags import best_tagged, split_tags

if TYPE_CHECKING:
    from hubbub.play.bundle import Assets


def file_key(name: str) -> str:
    """A file's name without the differences that a writer's own machine would overlook."""
    return name.strip().replace("\\", "/").removeprefix("./").casefold()


def find_file(assets: Assets, name: str, folder: str) -> str | None:
    """A file by its path or, if it is in `folder`, by its name with or without an ending."""
    key = file_key(name)
    return assets["files"].get(key) or assets["files"].get(f"{folder}/{key}")


def find_page(assets: Assets, link: str) -> str | None:
    """The game's own file that a link leads to."""
    return assets["files"].get(file_key(page_name(link)))


def page_name(link: str) -> str:
    """
    >>> page_name("my%20notes.html#end")
    'my notes.html'
    """
    return link.partition("#")[0].partition("?")[0].replace("%20", " ")


def picture(assets: Assets, owner: str, tags: Sequence[str], never: Sequence[str] = ()) -> str | None:
    """The owner's best picture for some tags, else their untagged one. None if they have no art.

    A picture with a tag in `never` is used only when asked for by that tag.
    """
    pictures = assets["pictures"].get(owner)
    if not pictures:
        return None
    tags = [tag.casefold() for tag in tags]
    asked = {tag for group in split_tags(tags) for tag in group}
    barred = {tag.casefold() for tag in never} - asked
    suitable = [entry for entry in pictures if asked.intersection(entry[1]) and barred.isdisjoint(entry[1])]
    if winners := best_tagged(suitable, lambda entry: entry[1], tags):
        return winners[stable_hash(owner, *tags) % len(winners)][0]
    return min(pictures, key=lambda entry: len(entry[1]))[0]
