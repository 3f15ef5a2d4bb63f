"""What benchmarks share: a row of results, and the engine in Pyodide under Node.

A benchmark is a module in this folder with `def measure() -> list[Row]`. Tests may use
`in_pyodide` too: `from benchmarks.harness import in_pyodide`.
"""

import os
from pathlib import Path
from typing import NamedTuple

from hubbub.publish import kit, pyodide

ROOT = Path(__file__).parents[2]
SHARED = ROOT.parent / "shared"

# So that Node finds inkjs, wherever it is started.
os.environ["NODE_PATH"] = os.pathsep.join(
    filter(None, [str(ROOT / "web" / "node_modules"), os.environ.get("NODE_PATH")])
)


class Row(NamedTuple):
    """One measurement, in `unit`, beside what it is compared with in the same run.

    The ratio is `ours / theirs`. For times, `faster=True` turns it into `theirs / ours`.
    """

    what: str
    ours: float
    unit: str
    against: str = ""
    theirs: float | None = None
    faster: bool = False

    @property
    def ratio(self):
        if self.theirs is None:
            return self.ours
        return self.theirs / self.ours if self.faster else self.ours / self.theirs


def in_pyodide(source, data=None, *, files=None, javascript="", compiler=False):
    """Run Python in Pyodide under Node, where `hubbub` is the wheel that a player gets.

    The code finds `data` as a global, and what it leaves in `result` is returned; both pass as
    JSON. An exception becomes a `PublishError` with the traceback. `files` (name to bytes) lie in
    its working folder. `javascript` is a CommonJS module, which may `require("inkjs/full")`; the
    code reaches its exports with `import host`. With `compiler`, the authoring side is there too.
    """
    wheels = kit.part("authoring" if compiler else "engine").files
    if compiler:
        wheels |= kit.part("babel").files
    # The compiler reads its grammars as files, so it is unpacked, as micropip would do.
    install = "zipfile.ZipFile(wheel).extractall(site.getsitepackages()[0])"
    setup = f"import site, zipfile; [{install} for wheel in {list(wheels)}]; "
    return pyodide.run(
        f"{setup}exec(compile({source!r}, '<in_pyodide>', 'exec'))",
        data,
        library=kit.part("whole-library").files["library.zip"],
        files={**wheels, **(files or {})},
        javascript=javascript,
    )
