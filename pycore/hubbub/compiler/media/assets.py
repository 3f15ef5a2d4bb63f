"""Finds a game's pictures, sounds, fonts and scripts, and works out whose each picture is."""

from __future__ import annotations

import posixpath
import re
import unicodedata
from collections.abc import Collection

from hubbub.compiler.catalogue import game as problems
from hubbub.compiler.files.folder import Folder
from hubbub.compiler.files.snippet import HOLE
from hubbub.compiler.ink.facts import CompiledStory
from hubbub.compiler.media.layers import read_layers
from hubbub.compiler.media.letter_case import REFERENCE, referred_to
from hubbub.compiler.media.mentions import ADDRESS, LINK, NamedFile
from hubbub.compiler.report import Report
from hubbub.errors import Place
from hubbub.play.bundle import Assets
from hubbub.play.stage.assets import file_key, page_name

PICTURES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".svg", ".avif")
SOUNDS = (".mp3", ".ogg", ".oga", ".opus", ".m4a", ".wav", ".flac")
VIDEOS = (".mp4", ".webm", ".m4v", ".mov")
FONTS = (".woff2", ".woff", ".ttf", ".otf")
PAGES = (".html", ".htm", ".pdf", ".txt")

_ENDINGS = {"images": PICTURES, "audio": SOUNDS, "video": VIDEOS, LINK: (*PAGES, *PICTURES, *SOUNDS)}
_LONGEST_NAME = 500
_WITH_PARTS = (".html", ".htm", ".css")


def _key(file: str) -> str:
    return file_key(unicodedata.normalize("NFC", file))


def read_assets(
    folder: Folder, story: CompiledStory, named: list[NamedFile], owners: Collection[str], *, lone: bool
) -> Assets:
    """All that is under `images/` and `audio/`, and any other picture, sound or page that the story names.

    A lone Ink file may sit among files that are none of its business, so it gets only those it could name.
    """
    pictures = folder.files("images", *PICTURES)
    files = [*pictures, *folder.files("audio", *SOUNDS), *folder.files("video", *VIDEOS)]
    ids = {owner.casefold(): owner for owner in owners}
    if lone:
        patterns = [reference.pattern for reference in named if reference.folder != LINK]
        pictures = [file for file in pictures if not ids.keys().isdisjoint(re.split("[/.]", _key(file))[1:2])]
        files = [
            file for file in files if file in pictures or any(each.fullmatch(_key(file)) for each in patterns)
        ]
    # A file that is out of reach is not published, and the checks then warn of it where it is named.
    nearby = Folder(folder.sources, Report())
    is_computed = any(reference.name.startswith(HOLE) for reference in named)
    strings = list(dict.fromkeys(text for text, _ in story.texts)) if is_computed else []
    links = []
    for reference in {reference[:2]: reference for reference in named}.values():
        for name in _meanings(reference, strings):
            if reference.folder == LINK and (address := ADDRESS.match(name)):
                links.append(address[0])
            else:
                files += _files_for(page_name(name) if reference.folder == LINK else name, reference, nearby)

    by_key = {_key(file): file for file in _with_their_parts(files, nearby)}
    # A sound may be named without its ending. MP3 plays everywhere, so it wins.
    for file in sorted(files, key=lambda file: not file.lower().endswith(".mp3")):
        if file.lower().endswith((*PICTURES, *SOUNDS, *VIDEOS)):
            by_key.setdefault(posixpath.splitext(_key(file))[0], file)
    by_owner, layers = _by_owner(folder, pictures, ids), read_layers(pictures, ids)
    return {"pictures": by_owner, "layers": layers, "files": by_key, "links": sorted(set(links)), "tags": []}


def _meanings(reference: NamedFile, strings: list[str]) -> list[str]:
    """A name as written. If it opens with something computed, that may be any of the story's strings."""
    name = reference.name
    if not name.startswith(HOLE):
        return [name]
    is_wordy = any(map(str.isalnum, posixpath.splitext(name)[0]))
    filled = [string + name[1:] for string in strings if len(string) < _LONGEST_NAME and string[0] != HOLE]
    return [name, *filled] if is_wordy else filled


def _files_for(name: str, reference: NamedFile, folder: Folder) -> list[str]:
    """The files that a name may mean, wherever they are in the folder."""
    endings = _ENDINGS[reference.folder]
    if HOLE in name:
        within = posixpath.dirname(name.replace("\\", "/").partition(HOLE)[0])
        pattern = reference._replace(name=name).pattern
        there = folder.files(within, *endings) if within else folder.top_files(*endings)
        return [file for file in there if pattern.fullmatch(_key(file))]
    found = name.lower().endswith(endings) and "://" not in name and folder.find(name)
    return [found] if found and folder.sources.is_file(found) else []


def _with_their_parts(files: list[str], folder: Folder) -> list[str]:
    """A page of the writer's own needs the pictures, style sheets and pages that it names."""
    found = list(dict.fromkeys(files))
    for file in found:
        for reference in REFERENCE.findall(folder.read(file)) if file.lower().endswith(_WITH_PARTS) else ():
            name = referred_to(page_name(reference), file)
            part = name.lower().endswith((*_ENDINGS[LINK], *FONTS, ".css", ".js")) and folder.find(name)
            if part and part not in found and folder.sources.is_file(part):
                found.append(part)
    return found


def _by_owner(
    folder: Folder, files: list[str], ids: dict[str, str]
) -> dict[str, list[tuple[str, list[str]]]]:
    pictures: dict[str, list[tuple[str, list[str]]]] = {}
    for file in files:
        name, *tags, _ending = posixpath.basename(_key(file)).split(".")
        if name in ids:
            siblings = pictures.setdefault(ids[name], [])
            if twin := next((other for other, its_tags in siblings if set(its_tags) == set(tags)), None):
                folder.report.add(problems.DUPLICATE_PICTURE, Place(file), other=twin)
            siblings.append((file, tags))
    return pictures
