"""Checks the speaker and the sprite tags at the head of each line."""

from __future__ import annotations

import re
from collections.abc import Collection

from hubbub.compiler.catalogue import checks as problems
from hubbub.compiler.files.snippet import HOLE, Snippet
from hubbub.compiler.model import Model
from hubbub.compiler.report import near_miss, slip_of
from hubbub.compiler.symbols import Mention
from hubbub.play.bundle import Assets
from hubbub.play.reader import VOICES
from hubbub.text import ID_LETTER, SPEAKER

_LOOSE_PREFIX = re.compile(rf"({ID_LETTER}+?)(?:\.{ID_LETTER}+?)*(?:\s+:|\s*：)")


def check_speakers(model: Model) -> None:
    cast = model.source.characters
    meant: dict[str, str | None] = {}
    for text, place in (line.prints for line in model.story.lines):
        if ":" not in text and "：" not in text:
            continue
        line = Snippet.at(model.report, text, place)
        prefix = SPEAKER.match(text.replace(HOLE, "_"))
        if not prefix:
            if (loose := _LOOSE_PREFIX.match(text)) and loose[1] in cast:
                line.group(loose).add(problems.LOOSE_SPEAKER, name=loose[1])
            continue
        written, tags = line.group(prefix, 1), line.group(prefix, 2).split(".") if prefix[2] else []
        if HOLE in (name := written.text):
            check_tags(model.assets, cast, tags)
        elif name in cast:
            model.report.references.append(Mention("character", name, written.place))
            check_tags(model.assets, [name], tags)
        else:
            if name not in meant:
                meant[name] = _meant(name, cast)
            looks_like_speech = (
                tags and name.islower() and name != "www" and text[prefix.end() :][:1].isspace()
            )
            if meant[name] or looks_like_speech:
                written.add(problems.UNKNOWN_SPEAKER, [meant[name] or ""] if meant[name] else cast, name=name)


def _meant(name: str, cast: Collection[str]) -> str | None:
    """Narration opens with a capital, as in "Note:", so a word with one has to be nearer to count."""
    found = slip_of(name, cast)
    if found and name[0].isupper() and not found[0].isupper():
        word = name.casefold()
        is_misspelt = len(word) > 4 and word[:2] == found[:2]
        return found if sorted(word) == sorted(found) or is_misspelt else None
    if not found and name.islower() and len(name) > 4:
        return near_miss(name, [other for other in cast if other[0] == name[0]])
    return found


def check_tags(assets: Assets, owners: Collection[str], tags: list[Snippet]) -> None:
    """Report each tag that none of these owners' pictures has, if they have pictures at all."""
    if not tags:
        return
    pictures = [picture for owner in owners for picture in assets["pictures"].get(owner, ())]
    known = {tag: None for _, its_tags in pictures for tag in its_tags}
    known |= {
        tag: None for owner in owners for layer in assets["layers"].get(owner, ()) for tag in layer if tag
    }
    for tag in tags if pictures or known else ():
        if (
            tag.text.casefold().removeprefix("-") not in (*known, *VOICES)
            and HOLE not in tag.text
            and not tag.text.startswith("~")
        ):
            owner = next(iter(owners)) if len(owners) == 1 else "any character"
            tag.add(problems.UNKNOWN_SPRITE, known, owner=owner, name=tag.text)
