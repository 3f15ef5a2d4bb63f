"""Finds the recording of a line."""

from __future__ import annotations

from typing import TYPE_CHECKING, NotRequired, TypedDict

if TYPE_CHECKING:
    from hubbub.play.languages.table import LanguagesPart


class Recording(TypedDict):
    """A file, or a range of bytes in a pack."""

    file: str
    start: NotRequired[int]
    length: NotRequired[int]


def take_key(line_id: str, speaker: str | None = None) -> str:
    """The key of one speaker's recording of a line, or of anyone's."""
    return f"{speaker}/{line_id}" if speaker else line_id


def recording(
    part: LanguagesPart | None, line_id: str | None, speaker: str | None, code: str | None
) -> Recording | None:
    """The speaker's own recording of a line, or else the general one.

    A language with no recordings at all is taken to be subtitles for the game's own.
    """
    if not part or not part["voice"] or not line_id:
        return None
    index = part["voice"]
    takes = index["takes"].get(code or "") or index["takes"].get(part["languages"][0]["code"], {})
    found = takes.get(take_key(line_id, speaker)) or takes.get(line_id)
    if not found:
        return None
    file = index["files"][found[0]]
    return {"file": file, "start": found[1], "length": found[2]} if found[1:] else {"file": file}
