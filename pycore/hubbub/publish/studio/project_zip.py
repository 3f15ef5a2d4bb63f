"""A Studio project as a zip: the game's folder, and a note of the format's version.

A zip comes from anywhere, so nothing is unpacked until all its names and sizes have been checked.
"""

from __future__ import annotations

import contextlib
import io
import json
import posixpath
import re
import unicodedata
import zipfile
import zlib
from collections.abc import Mapping

from hubbub import limits
from hubbub.publish.archive import Content, zipped
from hubbub.publish.errors import PublishError

FORMAT = 1
ABOUT = "hubbub-project.json"

_UTF8_NAME = 0x800


def packed(files: Mapping[str, Content]) -> bytes:
    return zipped({**files, ABOUT: json.dumps({"format": FORMAT}).encode()})


def unpacked(data: bytes) -> dict[str, bytes]:
    """The files of a saved project, or of any zip of a game's folder."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            entries = _entries(archive.infolist(), len(data))
            # Asking for the size that was checked bounds the work, should the zip have lied about it.
            files = {name: archive.open(entry).read(entry.file_size + 1) for name, entry in entries.items()}
    except (zipfile.BadZipFile, zlib.error, EOFError, OverflowError, RuntimeError, ValueError) as error:
        raise PublishError("this file is not a zip, or is damaged, or has a password.") from error
    _check_format(files.pop(ABOUT, None))
    return files


def _entries(listed: list[zipfile.ZipInfo], zip_size: int) -> dict[str, zipfile.ZipInfo]:
    most = min(limits.PROJECT_BYTES, max(limits.FILE_BYTES, limits.ZIP_EXPANSION * zip_size))
    if (total := sum(entry.file_size for entry in listed)) > most:
        raise PublishError(
            f"this zip would unpack to {total / 1e6:,.0f} MB, which is too much for a project."
        )
    if len(listed) > limits.PROJECT_FILES:
        raise PublishError(f"this zip holds more than {limits.PROJECT_FILES:,} files.")
    entries: dict[str, zipfile.ZipInfo] = {}
    for entry in listed:
        name = _name_of(entry)
        if entry.filename.endswith(("/", "\\")) or re.search(r"(^|/)(\.|__MACOSX/|__pycache__/)", name):
            continue
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise PublishError(f'"{name}" is compressed in an unusual way. Zip the folder again.')
        if entries.setdefault(name, entry) is not entry:
            raise PublishError(f'this zip holds "{name}" twice.')
    for name in entries:
        while name := posixpath.dirname(name):
            if name in entries:
                raise PublishError(f'this zip holds both a file and a folder called "{name}".')
    top = _game_folder(list(entries))
    inside = {name.removeprefix(top): entry for name, entry in entries.items() if name.startswith(top)}
    taken = {name.partition("/")[0].casefold() for name in inside}
    # What lies beside the game's folder, such as a README, comes along out of the game's way.
    beside = {name: entry for name, entry in entries.items() if not name.startswith(top)}
    is_in_the_way = any("/" in name or name.casefold() in taken for name in beside)
    return inside | {"beside/" * is_in_the_way + name: entry for name, entry in beside.items()}


def _name_of(entry: zipfile.ZipInfo) -> str:
    name = entry.filename
    if not entry.flag_bits & _UTF8_NAME:
        with contextlib.suppress(UnicodeError):  # macOS writes UTF-8 without saying so.
            name = name.encode("cp437").decode()
    name = unicodedata.normalize("NFC", name.replace("\\", "/"))
    if ".." in name.split("/") or re.match(r"/|\w:", name):
        raise PublishError(f'"{name[:200]}" would land outside the project, so this zip is not opened.')
    if len(name) > limits.PROJECT_PATH_LENGTH or name.count("/") > limits.NESTING:
        raise PublishError(f'the path "{name[:80]}…" is too long.')
    return posixpath.normpath(name)


def _game_folder(names: list[str]) -> str:
    """It is not the top of the zip if it was zipped from outside."""
    if not any(re.search(r"\.ink$|(^|/)(game\.ya?ml|hubbub-project\.json)$", name, re.I) for name in names):
        raise PublishError(
            "this zip holds no game.yaml and no Ink. A zip exported for itch.io cannot be opened: "
            "open the one that Save project gave you."
        )
    marks = (r"(.*/)?game\.ya?ml", r"(.*/)?story/main\.ink", r"(.*/)?[^/]*\.ink")
    homes = (
        [found[1] or "" for name in names if (found := re.fullmatch(mark, name, re.I))] for mark in marks
    )
    top = posixpath.commonpath(next(filter(None, homes), [""]))
    return f"{top}/" if top else ""


def _check_format(about: bytes | None) -> None:
    try:
        newer = about is not None and json.loads(about[:1000])["format"] > FORMAT
    except (KeyError, RecursionError, TypeError, ValueError) as error:
        raise PublishError(f"the {ABOUT} in this zip is damaged.") from error
    if newer:
        raise PublishError("this project was saved by a newer Studio. Open it with that one.")
