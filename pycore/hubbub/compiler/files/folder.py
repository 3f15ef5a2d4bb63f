"""A writer's folder: the one place where names become files, and bytes become text."""

from __future__ import annotations

import io
import posixpath
import unicodedata

from hubbub import limits
from hubbub.compiler import library
from hubbub.compiler.catalogue import files as problems
from hubbub.compiler.files.sources import Sources
from hubbub.compiler.report import Report
from hubbub.errors import Place


def folded_name(name: str) -> str:
    """A name without its letter case, and with its accents in one form."""
    return unicodedata.normalize("NFC", name).casefold()


def _is_clutter(name: str) -> bool:
    """Whether an operating system or an editor, rather than the writer, made this."""
    return name.startswith((".", "~$", "__")) or name.endswith("~")


class Folder:
    """Finds and reads files by their names relative to the game's folder, with `/` between folders.

    A game is `confined`: neither `..` nor a link may lead out of it. A lone Ink file is not.
    """

    def __init__(self, sources: Sources, report: Report, *, confined: bool = True) -> None:
        self.sources = sources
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
        found = [start] if self.sources.is_file(start) else self.sources.under(start)
        names = [
            file
            for file in found
            if not any(map(_is_clutter, file.removeprefix(start).split("/")))
            and (not suffixes or file.lower().endswith(suffixes))
        ]
        return sorted((name for name in names if self._inside(name, Place(name))), key=folded_name)

    def top_files(self, *suffixes: str) -> list[str]:
        """The files in the folder itself that end in one of `suffixes`, sorted."""
        names = [
            name
            for name in self._entries(())
            if name.lower().endswith(suffixes) and self.sources.is_file(name)
        ]
        return sorted(name for name in names if not _is_clutter(name) and self._inside(name, Place(name)))

    def library_file(self, name: str) -> str:
        """One of the library's files for `read`, or the game's own copy of it."""
        if own := self.find(name):
            return own
        self.report.built_in.add(name)
        return name

    def read(self, name: str) -> str:
        """The text of a file that `find` or `files` named. One that cannot be read is empty."""
        place = Place(name)
        if name in self.report.built_in:
            return self.report.texts.setdefault(name, (library.ROOT / name).read_text(encoding="utf-8"))
        try:
            if self.sources.size(name) <= limits.FILE_BYTES:
                text = io.TextIOWrapper(io.BytesIO(self.sources.read(name)), "utf-8-sig").read()
                text = unicodedata.normalize("NFC", text)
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
            self._listed[steps] = sorted(self.sources.entries(posixpath.join("", *steps)))
        return self._listed[steps]

    def _inside(self, name: str, place: Place) -> bool:
        if self.confined and not self.sources.is_inside(name):
            self.report.add(problems.OUTSIDE_FOLDER, place, name=name)
            return False
        return True
