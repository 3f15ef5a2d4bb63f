"""Runs the benchmarks in this folder, or just those named, and prints each figure beside its rival.

.venv/bin/python tests/benchmarks/run.py [TOPIC ...]
"""

import compileall
import importlib
import platform
import sys
import traceback
from pathlib import Path

HERE = Path(__file__).parent


def figure(number):
    return f"{number:,.0f}" if number >= 100 else f"{number:.3g}"


def cells(row):
    compared = row.theirs is not None
    return [
        row.what,
        f"{figure(row.ours)} {row.unit}",
        f"{row.against}: {figure(row.theirs)} {row.unit}" if compared else row.against,
        f"{figure(row.ratio)}×{' faster' if row.faster else ''}" if compared else "",
    ]


def main(topics):
    # Benchmarks are imported as `benchmarks.<topic>`, so that none shadows another module.
    sys.path[0] = str(HERE.parent)
    sys.stdout.reconfigure(encoding="utf-8", line_buffering=True)
    found = [path.stem for path in sorted(HERE.glob("*.py")) if b"\ndef measure(" in path.read_bytes()]
    if unknown := [topic for topic in topics if topic not in found]:
        return f"No benchmark is called {unknown[0]}. There are: {', '.join(found)}."
    # As installing does. Python may have been told not to keep the bytecode that it makes.
    compileall.compile_dir(HERE.parents[1] / "pycore", quiet=1)
    print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}\n")
    print("| What | Hubbub | Against | Ratio |\n|---|---|---|---|")
    failed = []
    for topic in topics or found:
        try:
            for row in importlib.import_module(f"benchmarks.{topic}").measure():
                print(f"| {' | '.join(cells(row))} |")
        except Exception:
            traceback.print_exc()
            failed.append(topic)
    return f"These did not finish: {', '.join(failed)}." if failed else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
