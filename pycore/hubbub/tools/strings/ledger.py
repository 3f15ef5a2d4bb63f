"""Remembers the words that each recording was made from, so that a later edit can be noticed."""

from __future__ import annotations

import json
from pathlib import Path
from zlib import crc32

from hubbub.errors import HubbubError
from hubbub.tools.replace import replace_file


class Ledger:
    """For each recording's key: the words as they were last scripted, and a checksum once it is made."""

    def __init__(self, path: Path) -> None:
        self._path = path
        try:
            saved = json.loads(path.read_text(encoding="utf-8-sig")) if path.is_file() else {}
            self._entries = {key: (str(words), checksum) for key, (words, checksum) in saved.items()}
        except (ValueError, TypeError, AttributeError, RecursionError):
            raise HubbubError(
                f"{path}:1:1: error: this record is damaged. Put back an earlier copy, "
                "or delete it to count every recording as up to date."
            ) from None

    def recorded_words(self, key: str, words: str, recording: Path | None) -> str:
        """Note that a line now has these words, and give those that its recording has.

        A new recording is taken to follow the last script that asked for it.
        """
        checksum = crc32(recording.read_bytes()) if recording else None
        before, old_checksum = self._entries.get(key, (words, None))
        if checksum is not None and old_checksum in (None, checksum):
            words = before
        self._entries[key] = words, checksum
        return words

    def save(self) -> None:
        rows = (
            f"{json.dumps(key)}: {json.dumps(entry, ensure_ascii=False)}"
            for key, entry in sorted(self._entries.items())
        )
        replace_file(self._path, ("{\n" + ",\n".join(rows) + "\n}\n").encode())
