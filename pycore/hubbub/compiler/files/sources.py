"""Where a game's files are: in memory, or on disk. Names are relative, with `/` between folders."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from pathlib import Path


def _as_bytes(content: str | bytes) -> bytes:
    return content.encode("utf-8", "surrogatepass") if isinstance(content, str) else content


class Sources:
    """Files in memory. `name` stands in for the name of their folder."""

    def __init__(self, files: Mapping[str, str | bytes], name: str = "game") -> None:
        self.name = name
        self._files = files

    def pulse(self) -> None:
        """Called often while a game is read. An editor raises here, if what is being read is out of date."""

    def under(self, folder: str) -> Iterable[str]:
        """The files in a folder and in those inside it."""
        prefix = f"{folder}/" if folder not in ("", ".") else ""
        return [name for name in self._files if name.startswith(prefix)]

    def entries(self, folder: str) -> set[str]:
        """What is in a folder itself, without the folder's name."""
        start = len(folder) + 1 if folder not in ("", ".") else 0
        return {name[start:].partition("/")[0] for name in Sources.under(self, folder)}

    def is_file(self, name: str) -> bool:
        return name in self._files

    def is_inside(self, name: str) -> bool:
        """Whether a name leads to something in the game's folder, and not by a link out of it."""
        return True

    def size(self, name: str) -> int:
        return len(self.read(name))

    def read(self, name: str) -> bytes:
        """Raises `OSError`."""
        if name not in self._files:
            raise IsADirectoryError(0, "It is a folder")
        return _as_bytes(self._files[name])


class DiskSources(Sources):
    """A folder on disk. Any `unsaved` files, as an editor has them, stand in for those there."""

    def __init__(self, root: Path, unsaved: Mapping[str, str | bytes] | None = None) -> None:
        self.root = root.resolve()
        super().__init__(unsaved or {}, self.root.name)

    def under(self, folder: str) -> Iterable[str]:
        paths = (path for path in (self.root / folder).rglob("*") if path.is_file())
        return {*(path.relative_to(self.root).as_posix() for path in paths), *super().under(folder)}

    def entries(self, folder: str) -> set[str]:
        here = self.root / folder
        return {entry.name for entry in (here.iterdir() if here.is_dir() else ())} | super().entries(folder)

    def is_file(self, name: str) -> bool:
        return super().is_file(name) or (self.root / name).is_file()

    def is_inside(self, name: str) -> bool:
        return (self.root / name).resolve().is_relative_to(self.root)

    def size(self, name: str) -> int:
        return super().size(name) if name in self._files else (self.root / name).stat().st_size

    def read(self, name: str) -> bytes:
        return super().read(name) if name in self._files else (self.root / name).read_bytes()
