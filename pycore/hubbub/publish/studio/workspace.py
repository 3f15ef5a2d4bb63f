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

from hubbub.compiler.analysis import analyse
from hubbub.compiler.files.sources import DiskSources
from hubbub.compiler.game import Compiled, compile_game, compiled_from
from hubbub.errors import GameError, HubbubError, PlayError
from hubbub.publish import itch, kit
from hubbub.publish.archive import write_files
from hubbub.publish.errors import PublishError, diagnostics_of
from hubbub.publish.site import site_of
from hubbub.publish.studio import project_zip
from hubbub.publish.studio.editing import Editing
from hubbub.publish.studio.preview import Preview
from hubbub.publish.studio.trial import Trial
from hubbub.tools.editor.rename import RenameError
from hubbub.tools.editor.workbench import Workbench
from hubbub.tools.map.story import story_map
from hubbub.tools.new import starter_files
from hubbub.tools.proofs import as_html
from hubbub.tools.word_count import word_counts


class Bytes(Protocol):
    """A JavaScript `Uint8Array`."""

    def to_bytes(self) -> bytes: ...


class Workspace:
    def __init__(
        self, frame: str, make_url: Callable[[bytes, str], str], revoke: Callable[[str], None]
    ) -> None:
        gc.set_threshold(50_000)  # The compiler keeps most of what it makes.
        self.preview = Preview(json.loads(frame), make_url, revoke)
        self.root = Path(tempfile.mkdtemp(), "game")
        self.root.mkdir()
        self.title = "game"
        self._bench = Workbench(self.root)
        self._editing = Editing(self._bench)
        self._trial: Trial | None = None

    def write(self, name: str, content: Bytes) -> None:
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.to_bytes())
        self._changed()

    def delete(self, name: str) -> None:
        path = self.root / name
        path.unlink(missing_ok=True)
        while (path := path.parent) != self.root and path.is_dir() and not any(path.iterdir()):
            path.rmdir()
        self._changed()

    def _changed(self) -> None:
        self._bench.revision += 1
        self._bench.lone = None if (game := self._game()) == self.root else game.name

    def add_part(self, name: str, content: Bytes) -> None:
        kit.PREPARED.mkdir(exist_ok=True)
        kit.prepared(name).write_bytes(content.to_bytes())

    def call(self, op: str, *values: Any) -> dict[str, Any]:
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
        except (PlayError, RenameError) as error:
            return {"refusal": str(error)[0].upper() + str(error)[1:]}
        except HubbubError as error:
            errors = [each for each in diagnostics_of(error) if each.severity == "error"]
            first = errors[0].message
            if isinstance(error, GameError):
                first = f"mend the game's errors first.\n\n{errors[0].file}, line {errors[0].line}: {first}"
            return {"refusal": first[0].upper() + first[1:]}

    def build(self) -> dict[str, Any]:
        try:
            analysis = analyse(DiskSources(self.root), self._bench.lone, pseudo=True)
            self._bench.adopt(analysis, self._bench.revision)
            compiled = self._named(compiled_from(self.root, analysis))
            code = [*(compiled.bundle["game"]["extensions"] or ()), *compiled.manifest["scripts"]]
            built = {**self.preview.of(compiled), "code": code}
            diagnostics = list(compiled.diagnostics)
        except (GameError, PublishError) as error:
            built, diagnostics = {}, diagnostics_of(error)
        return {**built, "diagnostics": [*map(self._editing.problem, diagnostics)]}

    def editor(self, request: str) -> str:
        """Call a method of `Editing`. Both its name with its arguments, and its result, are JSON."""
        method, *arguments = json.loads(request)
        return json.dumps(getattr(self._editing, method)(*arguments))

    def map(self, playtest: str) -> str:
        return json.dumps(story_map(self._bench.current(), json.loads(playtest), with_sources=True))

    def script(self) -> str:
        return as_html(self._compile(pseudo=False))

    def stats(self) -> str:
        return json.dumps(word_counts(self._bench.current().model))

    def begin_trial(self, runs: int, target: str) -> None:
        self._trial = Trial(self._compile(pseudo=False), runs, target)

    def go_on(self) -> float:
        return self._trial.go_on() if self._trial else 1

    def end_trial(self) -> str:
        return json.dumps(self._trial and self._trial.result())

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

    def starter(self, template: str) -> list[tuple[str, bytes]]:
        return list(starter_files(template=template).items())

    def _compile(self, *, pseudo: bool) -> Compiled:
        return self._named(compile_game(self._game(), pseudo=pseudo))

    def _named(self, compiled: Compiled) -> Compiled:
        self.title = "-".join(re.findall(r"\w+", compiled.manifest["title"].lower())) or "game"
        return compiled

    def _game(self) -> Path:
        """A project with no game.yaml is plain Ink, which starts from main.ink or its only Ink file."""
        names = {path.name.lower(): path for path in self.root.iterdir()}
        stories = [path for name, path in names.items() if name.endswith(".ink")]
        if names.keys() & {"game.yaml", "game.yml"}:
            return self.root
        return stories[0] if len(stories) == 1 else names.get("main.ink", self.root)
