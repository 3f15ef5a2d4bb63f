"""Sets of named files, and the same zip or hash for the same set on any machine."""

from __future__ import annotations

import functools
import hashlib
import io
import posixpath
import zipfile
from collections.abc import Mapping
from pathlib import Path
from typing import IO

Content = bytes | Path
"""A file's bytes, or where they lie: a game's art need not all be in memory at once."""

_COMPRESSED = (".gif", ".jpeg", ".jpg", ".mp3", ".ogg", ".png", ".webp", ".whl", ".woff2", ".zip")


_TYPES = {
    ".avif": "image/avif",
    ".css": "text/css",
    ".flac": "audio/flac",
    ".gif": "image/gif",
    ".htm": "text/html; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".jpeg": "image/jpeg",
    ".jpg": "image/jpeg",
    ".js": "text/javascript",
    ".json": "application/json",
    ".m4a": "audio/mp4",
    ".mp3": "audio/mpeg",
    ".ogg": "audio/ogg",
    ".opus": "audio/ogg",
    ".pdf": "application/pdf",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".wav": "audio/wav",
    ".webmanifest": "application/manifest+json",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
}


def content_type(name: str) -> str:
    """`mimetypes` would ask the system, and Windows often calls JavaScript plain text."""
    return _TYPES.get(posixpath.splitext(name)[1].lower(), "application/octet-stream")


def read(content: Content) -> bytes:
    return content if isinstance(content, bytes) else content.read_bytes()


def write_files(files: Mapping[str, bytes], folder: Path) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def size(content: Content) -> int:
    return len(content) if isinstance(content, bytes) else content.stat().st_size


@functools.lru_cache(maxsize=10_000)
def _file_hash(path: Path, _version: object) -> bytes:
    """Remembered, so that an edit to the story does not read all the art again."""
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").digest()


def digest(files: Mapping[str, Content]) -> str:
    """A short hash that changes with any name or byte in `files`."""
    whole = hashlib.sha256()
    for name in sorted(files):
        content = files[name]
        whole.update(f"{name}\0".encode())
        if isinstance(content, bytes):
            whole.update(hashlib.sha256(content).digest())
        else:
            status = content.stat()
            whole.update(_file_hash(content, (status.st_size, status.st_mtime_ns, status.st_ctime_ns)))
    return whole.hexdigest()[:16]


def write_zip(target: IO[bytes], files: Mapping[str, Content], comment: bytes = b"") -> None:
    """Zip `files` with no trace of the time, the system or the order in which they were made."""
    with zipfile.ZipFile(target, "w") as archive:
        archive.comment = comment
        for name in sorted(files):
            entry = zipfile.ZipInfo(name)
            entry.create_system = 3
            entry.external_attr = 0o100644 << 16
            stored = name.lower().endswith(_COMPRESSED)
            archive.writestr(entry, read(files[name]), zipfile.ZIP_STORED if stored else zipfile.ZIP_DEFLATED)


def zipped(files: Mapping[str, Content]) -> bytes:
    buffer = io.BytesIO()
    write_zip(buffer, files)
    return buffer.getvalue()


def unzipped(data: bytes) -> dict[str, bytes]:
    """The files of a zip that Hubbub itself made or pinned. It sets no limit on their size."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}
