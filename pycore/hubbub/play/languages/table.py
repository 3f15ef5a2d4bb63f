"""The plain data that describes a game's languages."""

from __future__ import annotations

import re
from typing import Final, NotRequired, TypedDict

from hubbub.play.languages.plural import PluralRules

PSEUDO = "pseudo"
"""The code of the pseudo-language, which every game has while it is being written."""

TITLE_SCREEN: Final = ("title", "description", "credits")

_SCRIPTS = {"latin": "latn", "cyrillic": "cyrl", "arabic": "arab", "devanagari": "deva"}
"""Gettext names a script after an @."""


class Table(TypedDict):
    """One language. `units` maps context, then source, to a translation.

    `shell` has the engine's and the page's own words, by their English. `ids` are the contexts
    that are the id of a line with one text. The last three are for the title screen, which is shown
    before the engine has started.
    """

    code: str
    plurals: PluralRules
    units: dict[str, dict[str, str]]
    shell: dict[str, str]
    ids: NotRequired[list[str]]
    title: NotRequired[str]
    description: NotRequired[str]
    credits: NotRequired[str]


class Listing(TypedDict):
    """A language on offer. `table` is the file to fetch, or None if there is nothing to translate."""

    code: str
    name: str
    direction: str
    table: str | None


class VoiceIndex(TypedDict):
    """`takes` maps a language, then a `take_key`, to an index into `files` and maybe a start and length."""

    files: list[str]
    takes: dict[str, dict[str, list[int]]]


class LanguagesPart(TypedDict):
    """The bundle's `languages`. The game's own language is listed first."""

    languages: list[Listing]
    voice: VoiceIndex | None


def language_code(written: str) -> str | None:
    """The standard spelling of a language's code, or None if this is not one.

    >>> language_code("PT_br"), language_code("zh-hant"), language_code("../fr")
    ('pt-BR', 'zh-Hant', None)
    >>> language_code("sr_RS@latin"), language_code("ca@valencia")
    ('sr-Latn-RS', 'ca-valencia')
    """
    found = re.fullmatch(r"([a-z]{2,8})((?:[-_][a-z0-9]{1,8}){0,4})(?:@([a-z]{4,12}))?", written.lower())
    if not found:
        return None
    language, rest, modifier = found[1], re.split("[-_]", found[2])[1:], found[3]
    if modifier:
        rest = [_SCRIPTS[modifier], *rest] if modifier in _SCRIPTS else [*rest, modifier[:8]]
    return "-".join([language, *({2: tag.upper(), 4: tag.title()}.get(len(tag), tag) for tag in rest)])
