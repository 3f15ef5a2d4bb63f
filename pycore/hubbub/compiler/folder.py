"""A writer's folder: the one place where names become files, and bytes become text."""

from __future__ import annotations

import posixpath
import unicodedata
from pathlib import Path

from hubbub import limits
from hubbub.compiler.catalogue import files as problems
from hubbub.compiler.report import Report
from hubbub.errors import Place


def folded_name(name: str) -> str:
    """A name without its letter case, and with its accents in one form."""
    return unicodedata.normalize("NFC", name).casefold()


def _is_clutter(name: str) -> bool:
    """Whether an operating system or an editor, rather than the writer, made this."""
    return name.startswith((".", "~$", "__")) or name.endswith("~")


class Folder:
    """Finds and reads files by their names relative to `root`, with `/` between folders.

    A game is `confined`: neither `..` nor a link may lead out of it. A lone Ink file is not.
    """

    def __init__(self, root: Path, report: Report, *, confined: bool = True) -> None:
        self.root = root.resolve()
        self.report = report
        self.confined = confined
        self._listed: dict[tuple[str, ...], list[str]] = {}

    def find(self, name: str, wanted_at: Place | None = None) -> str | None:
        """The true name of a file or folder, whatever the slashes and letter case in `name`.

        With `wanted_at`, a missing file is reported there; without, it is optional.
        """
        place = wanted_at or Place(name)
        steps = posixpath.normpath(name.replace("\\", "/")).split("/")
        if self.confined and steps[0] in ("..", ""):
            self.report.add(problems.OUTSIDE_FOLDER, place, name=name)
            return None
        found: list[str] = []
        for step in steps:
            entries = self._entries(tuple(found))
            if step in ("", ".", "..") or step in entries:
                matches = [step or "/"]
            else:
                matches = [entry for entry in entries if folded_name(entry) == folded_name(step)]
            if len(matches) > 1:
                self.report.add(problems.AMBIGUOUS_FILE, place, name=name, files=", ".join(matches))
            elif not matches and wanted_at:
                nearby = [posixpath.join(*found, entry) for entry in entries]
                self.report.add(problems.MISSING_FILE, place, nearby, name=name)
            if len(matches) != 1:
                return None
            found += matches
        true_name = posixpath.join(*found)
        return true_name if self._inside(true_name, place) else None

    def files(self, name: str, *suffixes: str) -> list[str]:
        """The files at or under `name`, sorted; with `suffixes`, only those that end in one."""
        start = self.find(name)
        if start is None:
            return []
        top = self.root / start
        names = [
            path.relative_to(self.root).as_posix()
            for path in (top.rglob("*") if top.is_dir() else [top])
            if not any(map(_is_clutter, path.relative_to(top).parts))
            and (not suffixes or path.suffix.lower() in suffixes)
            and path.is_file()
        ]
        return sorted((name for name in names if self._inside(name, Place(name))), key=folded_name)

    def top_files(self, *suffixes: str) -> list[str]:
        """The files in the folder itself that end in one of `suffixes`, sorted."""
        names = [
            path.name for path in self.root.iterdir() if path.suffix.lower() in suffixes and path.is_file()
        ]
        return sorted(name for name in names if not _is_clutter(name) and self._inside(name, Place(name)))

    def read(self, name: str) -> str:
        """The text of a file that `find` or `files` named. One that cannot be read is empty."""
        path = self.root / name
        place = Place(name)
        try:
            if path.stat().st_size <= limits.FILE_BYTES:
                text = unicodedata.normalize("NFC", path.read_text(encoding="utf-8-sig"))
                self.report.texts[name] = text
                return text
            reason = f"it is larger than {limits.FILE_BYTES // 1_000_000} MB. Split it"
        except UnicodeDecodeError as error:
            place = Place(name, error.object.count(b"\n", 0, error.start) + 1)
            reason = "it is not UTF-8. Save it again with the encoding UTF-8"
        except OSError as error:
            reason = str(error.strerror).lower()
        self.report.add(problems.UNREADABLE_FILE, place, reason=reason)
        return ""

    def _entries(self, steps: tuple[str, ...]) -> list[str]:
        if steps not in self._listed:
            here = self.root.joinpath(*steps)
            self._listed[steps] = sorted(entry.name for entry in here.iterdir()) if here.is_dir() else []
        return self._listed[steps]

    def _inside(self, name: str, place: Place) -> bool:
        if self.confined and not (self.root / name).resolve().is_relative_to(self.root):
            self.report.add(problems.OUTSIDE_FOLDER, place, name=name)
            return False
        return True
