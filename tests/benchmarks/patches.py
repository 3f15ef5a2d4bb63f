"""What each patch of Pyodide saves: the time to start under Node and import the engine, without it."""

import statistics
import time

from benchmarks.harness import Row
from hubbub.publish import kit, library, pyodide, wheels
from hubbub.publish.in_pyodide.stand_ins import PATCHES

STARTS = 15


def measure():
    engine = {name: data for name, data in kit.part("engine").files.items() if name.endswith(".whl")}
    sources = [text for name, text in wheels.hubbub_sources().items() if name.endswith(".py")]
    job = {"wheels": list(engine), "modules": ["hubbub.play.session", "hubbub.gossip.gossip"]}
    libraries = {
        left: library.trimmed(sources, [each for each in PATCHES if each != left]) for left in ("", *PATCHES)
    }
    times = {left: [] for left in libraries}
    for _ in range(STARTS):
        for left, zipped in libraries.items():
            began = time.perf_counter()
            pyodide.run(pyodide.job("import_modules"), job, library=zipped, files=engine)
            times[left].append(1000 * (time.perf_counter() - began))
    for patch in PATCHES:
        yield Row(
            f"{patch}: time saved", statistics.median(times[patch]) - statistics.median(times[""]), "ms"
        )
        yield Row(f"{patch}: download saved", (len(libraries[patch]) - len(libraries[""])) / 1000, "kB")
