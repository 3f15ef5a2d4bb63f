"""Builds a world, with no story, from the text of its files."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

from hubbub.chance import stable_hash
from hubbub.compiler.files.folder import Folder
from hubbub.compiler.files.sources import DiskSources
from hubbub.compiler.files.yaml_file import read_yaml
from hubbub.compiler.report import Report
from hubbub.compiler.world.labels import resolve_traits
from hubbub.compiler.world.read import read_world
from hubbub.simulation.simulation import Simulation


def read_folder(root, extra_effects=()):
    folder = Folder(DiskSources(root), Report())
    paths = read_yaml(folder, "game.yaml")["world"]
    source = read_world(folder, paths, [], extra_effects, "en")
    resolve_traits(source)
    source.finish()
    return source


def read(files, extra_effects=()):
    """`files` maps names to contents, or is the text of one world file."""
    files = {"world/a.yaml": files} if isinstance(files, str) else files
    with TemporaryDirectory() as root:
        for name, text in {"game.yaml": "title: Test", **files}.items():
            path = Path(root, name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(text.encode() if isinstance(text, str) else text)
        return read_folder(Path(root), extra_effects)


def mistakes(files):
    return [(found.code, found.line, found.column) for found in read(files).report.diagnostics]


def bundle(files, extra_effects=()):
    source = read(files, extra_effects)
    source.report.raise_errors()
    text = json.dumps(source.bundle)
    return {"world": {**json.loads(text), "fingerprint": stable_hash(text)}}


def simulate(files, seed=0):
    return Simulation(bundle(files), seed)


def restored(sim, into=None):
    """A new simulation from this one's save, in the same game or in another."""
    twin = Simulation(bundle(into) if into else {"world": sim.world.data}, begin=False)
    twin.restore(json.loads(json.dumps(sim.state())))
    return twin
