"""Learns what a game's Python extensions define, by reading them. Nothing here runs them."""

from __future__ import annotations

import ast
from collections.abc import Container
from typing import NamedTuple

from hubbub.compiler.catalogue import game as problems
from hubbub.compiler.files.folder import Folder
from hubbub.errors import Place
from hubbub.ink.host import Signature

_ANY_NUMBER = 99


class ExtensionFacts(NamedTuple):
    """Each file's code, and the functions that Ink may call. Those that change the world are effects too."""

    sources: dict[str, str]
    functions: dict[str, Signature]


def _decorators(function: ast.FunctionDef) -> list[str]:
    return [getattr(node, "id", None) or getattr(node, "attr", "") for node in function.decorator_list]


def _signature(function: ast.FunctionDef, *, changes: bool) -> Signature:
    """The first parameter is the world, which Ink does not pass."""
    parameters = function.args
    most = len(parameters.posonlyargs) + len(parameters.args) - 1
    return Signature(most - len(parameters.defaults), _ANY_NUMBER if parameters.vararg else most, changes)


def read_extensions(folder: Folder, taken: Container[str], *, lone: bool) -> ExtensionFacts:
    """Read `extensions/*.py`. A function may not have a name in `taken`. A lone Ink file has none."""
    files = [] if lone else folder.files("extensions", ".py")
    facts = ExtensionFacts({name: folder.read(name) for name in files}, {})
    for file, source in facts.sources.items():
        try:
            statements = ast.parse(source, file).body
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            place = Place(file, getattr(error, "lineno", 1) or 1, getattr(error, "offset", 1) or 1)
            folder.report.add(problems.EXTENSION_SYNTAX, place, reason=getattr(error, "msg", error))
            continue
        for function in statements:
            if isinstance(function, ast.FunctionDef) and {"external", "effect"} & set(_decorators(function)):
                name = function.name
                if name in taken or name in facts.functions:
                    place = Place(file, function.lineno, function.col_offset + len("def ") + 1, len(name))
                    folder.report.add(problems.EXTENSION_NAME, place, name=name)
                facts.functions[name] = _signature(function, changes="effect" in _decorators(function))
    return facts
