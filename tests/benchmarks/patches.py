"""What each patch of Pyodide saves: in the time to start under Node and import the engine, and in size."""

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
    # A later patch needs the earlier ones, so each is measured against those before it.
    libraries = [library.trimmed(sources, list(PATCHES)[:count]) for count in range(len(PATCHES) + 1)]
    times = [[] for _ in libraries]
    for _ in range(STARTS):
        for taken, zipped in zip(times, libraries, strict=True):
            began = time.perf_counter()
            pyodide.run(pyodide.job("import_modules"), job, library=zipped, files=engine)
            taken.append(1000 * (time.perf_counter() - began))
    for at, patch in enumerate(PATCHES):
        saved = statistics.median(times[at]) - statistics.median(times[at + 1])
        yield Row(f"{patch}: time saved", saved, "ms")
        yield Row(f"{patch}: download saved", (len(libraries[at]) - len(libraries[at + 1])) / 1000, "kB")
