"""Imports some modules, perhaps from wheels, and gives the file in its zip of each that is then loaded."""

import importlib
import sys


def main(data: dict[str, list[str]]) -> list[str]:
    sys.path += data.get("wheels", [])
    for name in data["modules"]:
        importlib.import_module(name)
    specs = [getattr(module, "__dict__", {}).get("__spec__") for module in sys.modules.values()]
    return [spec.origin.partition(".zip/")[2] for spec in specs if spec and spec.origin]
