"""What the Studio's page asks of Python. It runs in Pyodide, on a copy of the project in memory."""

from __future__ import annotations

import gc
import io
import json
import re
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any, Protocol

from hubbub.compiler.analysis import Analysis
from hubbub.compiler.game import Compiled, compile_game
from hubbub.errors import GameError, HubbubError
from hubbub.play.functions import HOST_FUNCTIONS
from hubbub.play.stage.commands import LINE_COMMANDS
from hubbub.publish import itch, kit
from hubbub.publish.archive import write_files
from hubbub.publish.errors import PublishError, diagnostics_of
from hubbub.publish.site import site_of
from hubbub.publish.studio import project_zip
from hubbub.publish.studio.preview import Preview
from hubbub.tools.new import starter_files
from hubbub.world.bundle import PLAYER


class Bytes(Protocol):
    """A JavaScript `Uint8Array`."""

    def to_bytes(self) -> bytes: ...


def _ids(analysis: Analysis) -> dict[str, list[str]]:
    """The game's names by kind, for the editor to complete."""
    ids: dict[str, list[str]] = {
        "function": [*HOST_FUNCTIONS],
        "command": [*LINE_COMMANDS],
        "character": [PLAYER],
    }
    for kind, name, _ in analysis.symbols:
        ids.setdefault(kind, []).append(name)
    return ids


class Workspace:
    def __init__(
        self, frame: str, make_url: Callable[[bytes, str], str], revoke: Callable[[str], None]
    ) -> None:
        gc.set_threshold(50_000)  # The compiler keeps most of what it makes.
        self.preview = Preview(json.loads(frame), make_url, revoke)
        self.root = Path(tempfile.mkdtemp(), "game")
        self.root.mkdir()
        self.title = "game"

    def write(self, name: str, content: Bytes) -> None:
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.to_bytes())

    def delete(self, name: str) -> None:
        path = self.root / name
        path.unlink(missing_ok=True)
        while (path := path.parent) != self.root and path.is_dir() and not any(path.iterdir()):
            path.rmdir()

    def add_part(self, name: str, content: Bytes) -> None:
        kit.PREPARED.mkdir(exist_ok=True)
        kit.prepared(name).write_bytes(content.to_bytes())

    def call(self, op: str, *values: Bytes) -> dict[str, Any]:
        """Gives a `result`, a `refusal` in plain words, or what it `needs` before it is called again."""
        if op == "export" and (
            missing := [name for name in kit.PUBLISHED if not kit.prepared(name).exists()]
        ):
            return {"needs": missing}
        try:
            return {"result": getattr(self, op)(*values)}
        except ModuleNotFoundError as error:
            if error.name != "babel":
                raise
            return {"needs": ["babel"]}
        except HubbubError as error:
            errors = [each for each in diagnostics_of(error) if each.severity == "error"]
            first = errors[0].message
            if isinstance(error, GameError):
                first = f"mend the game's errors first.\n\n{errors[0].file}, line {errors[0].line}: {first}"
            return {"refusal": first[0].upper() + first[1:]}

    def build(self) -> dict[str, Any]:
        try:
            compiled = self._compile(pseudo=True)
            code = [*(compiled.bundle["game"]["extensions"] or ()), *compiled.manifest["scripts"]]
            built = {**self.preview.of(compiled), "ids": _ids(compiled.analysis), "code": code}
            diagnostics = list(compiled.diagnostics)
        except (GameError, PublishError) as error:
            built, diagnostics = {}, diagnostics_of(error)
        return {**built, "diagnostics": [each._asdict() for each in diagnostics]}

    def export(self) -> dict[str, Any]:
        """`changes` are for the project: its id is written down when it is first published."""
        target, compiled = io.BytesIO(), self._compile(pseudo=False)
        changes = [] if compiled.model.is_id_written else [compiled.file_with_id()]
        if changes:
            write_files(dict(changes), self.root)
            compiled = self._compile(pseudo=False)
        itch.write_itch_zip(target, site_of(compiled).files)
        return {"name": f"{self.title}.zip", "zip": target.getvalue(), "changes": changes}

    def save(self) -> dict[str, Any]:
        files = {
            path.relative_to(self.root).as_posix(): path for path in self.root.rglob("*") if path.is_file()
        }
        return {"name": f"{self.title}-project.zip", "zip": project_zip.packed(files)}

    def open(self, data: Bytes) -> list[tuple[str, bytes]]:
        return list(project_zip.unpacked(data.to_bytes()).items())

    def starter(self) -> list[tuple[str, bytes]]:
        return list(starter_files().items())

    def _compile(self, *, pseudo: bool) -> Compiled:
        compiled = compile_game(self._game(), pseudo=pseudo)
        self.title = "-".join(re.findall(r"\w+", compiled.manifest["title"].lower())) or "game"
        return compiled

    def _game(self) -> Path:
        """A project with no game.yaml is plain Ink, which starts from main.ink or its only Ink file."""
        names = {path.name.lower(): path for path in self.root.iterdir()}
        stories = [path for name, path in names.items() if name.endswith(".ink")]
        if names.keys() & {"game.yaml", "game.yml"}:
            return self.root
        return stories[0] if len(stories) == 1 else names.get("main.ink", self.root)
