"""Matches the files in `voice/` to lines, and packs them by scene when there are many."""

from __future__ import annotations

from collections.abc import Collection
from itertools import groupby
from pathlib import PurePosixPath
from typing import NamedTuple

from hubbub.compiler.catalogue import languages as problems
from hubbub.compiler.files.folder import Folder, folded_name
from hubbub.compiler.translation.units import Strings
from hubbub.errors import Place
from hubbub.play.languages.table import VoiceIndex, language_code
from hubbub.play.languages.voice import take_key

LOOSE_FILES = 200
"""More recordings than this are packed: itch.io allows a game 1,000 files."""

PACKS = 400
PACK_BYTES = 2_000_000
"""A pack is fetched whole, so it grows past this only if there would be over `PACKS` otherwise."""

_SOUNDS = (".mp3", ".wav", ".ogg", ".m4a", ".opus", ".flac")
_SUGGESTIONS = 20


class Take(NamedTuple):
    """One recording. `speaker` is set if it lies in a folder named for a character."""

    code: str
    scene: str
    line_id: str
    speaker: str | None
    file: str
    size: int


def read_takes(folder: Folder, strings: Strings, cast: Collection[str], codes: Collection[str]) -> list[Take]:
    """Every recording that can play in one of the game's languages, by language and scene."""
    scenes = {unit.line_id: unit.scene for unit in strings if unit.line_id}
    ids = {folded_name(line_id): line_id for line_id in scenes}
    speakers = {folded_name(who): who for who in cast}
    takes: dict[tuple[str, str], Take] = {}
    unused = []
    for name in folder.files("voice", *_SOUNDS):
        path = PurePosixPath(name)
        # Both an id and a language's code may hold a dash, so every place to split is tried.
        readings = [
            (
                line_id if line_id in scenes else ids.get(folded_name(line_id)),
                language_code(path.stem[at + 1 :]),
            )
            for at, letter in enumerate(path.stem)
            if letter == "-" and (line_id := path.stem[:at])
        ]
        sound = [(line_id, code) for line_id, code in readings if line_id and code and code in codes]
        if not sound or path.suffix.lower() != ".mp3":
            unused.append(path)
            continue
        (line_id, code), speaker = sound[-1], speakers.get(folded_name(path.parent.name))
        take = Take(code, scenes[line_id], line_id, speaker, name, folder.sources.size(name))
        earlier = takes.setdefault((code, take_key(line_id, speaker)), take)
        if earlier != take:
            folder.report.add(problems.DUPLICATE_RECORDING, Place(name), other=earlier.file)

    expected = [f"{line_id}-{code}.mp3" for line_id in scenes for code in codes] if unused else []
    for count, path in enumerate(unused):
        among = expected if count < _SUGGESTIONS else ()
        folder.report.add(problems.UNUSED_RECORDING, Place(str(path)), among, name=path.name)
    order = {scene: number for number, scene in enumerate(dict.fromkeys(scenes.values()))}
    return sorted(takes.values(), key=lambda take: (take.code, order[take.scene]))


def pack(takes: list[Take]) -> dict[str, list[Take]]:
    """The takes of each pack, by its file's name. A few recordings are left as they are."""
    if len(takes) <= LOOSE_FILES:
        return {}
    size = max(PACK_BYTES, 2 * sum(take.size for take in takes) // PACKS)
    packs = _fill(takes, size, share=False)
    if len(packs) > PACKS:
        packs = _fill(takes, size, share=True)
    return {f"voice/{held[0].code}-{number}.bin": held for number, held in enumerate(packs, 1)}


def _fill(takes: list[Take], size: int, *, share: bool) -> list[list[Take]]:
    """Split each scene into packs of up to `size` bytes. With `share`, neighbouring scenes share one."""
    packs: list[list[Take]] = []
    for _, group in groupby(takes, lambda take: (take.code, "" if share else take.scene)):
        room = -1
        for take in group:
            if take.size > room:
                packs.append([])
                room = size
            packs[-1].append(take)
            room -= take.size
    return packs


def voice_index(takes: list[Take], packs: dict[str, list[Take]]) -> VoiceIndex | None:
    """Where the player finds each take."""
    files = packs or {take.file: [take] for take in takes}
    index: VoiceIndex = {"files": list(files), "takes": {}}
    for number, held in enumerate(files.values()):
        start = 0
        for take in held:
            where = [number, start, take.size] if packs else [number]
            index["takes"].setdefault(take.code, {})[take_key(take.line_id, take.speaker)] = where
            start += take.size
    return index if takes else None
