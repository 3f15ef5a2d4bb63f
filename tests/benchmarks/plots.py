"""What the director costs: loading a net, and a tick while it waits, as the net grows."""

import tempfile
import time
from pathlib import Path

import hubbub
from benchmarks.harness import Row

STORY = "=== start ===\n# ---\n# ===\n-> DONE\n"


def chapters(count):
    """A plot of chapters, each a choice, a fork, a scene and a join: five goals."""
    lines = [
        "locations: {hall: {}}",
        "characters: {ana: {location: hall}}",
        "events: [{name: Wave, roles: a}]",
    ]
    lines += ["plots:", "- name: main", "  goals:"]
    for n in range(count):
        lines += [
            f"    a{n}: {{wait: 1, first: {{a{n + 1}: door.open, b{n}: date}}}}",
            f"    b{n}: {{next: [c{n}, d{n}]}}",
            f"    c{n}: {{parts: {{wave: {{who: ana, do: Wave ana}}}}}}",
            f"    d{n}: {{until: date.tick, timeout: 3, else: e{n}}}",
            f"    e{n}: {{after: [c{n}, d{n}], next: a{n + 1}}}",
        ]
    return "\n".join([*lines, f"    a{count}: {{}}"])


def seconds(count):
    with tempfile.TemporaryDirectory() as folder:
        for name, text in {"story/main.ink": STORY, "world/plot.yaml": chapters(count)}.items():
            (Path(folder) / name).parent.mkdir()
            (Path(folder) / name).write_text(text)
        start = time.process_time()
        game = hubbub.load(folder)
        loaded = time.process_time()
    simulation = game.start(seed=1).probe.simulation
    begun = time.process_time()
    for _ in range(40):
        simulation.tick()
    return loaded - start, (time.process_time() - begun) / 40


def measure():
    seconds(1)
    (small_load, small_tick), (load, tick) = seconds(20), seconds(200)
    return [
        Row("Load a plot of 1,000 goals", load * 1000, "ms", "100 goals", small_load * 1000),
        Row("A tick with a plot of 1,000 goals", tick * 1000, "ms", "100 goals", small_tick * 1000),
    ]
