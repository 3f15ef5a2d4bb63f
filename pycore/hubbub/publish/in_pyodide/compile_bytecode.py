"""Compiles the files under `sources/`, and gives each `.pyc` in hexadecimal."""

import ast
import importlib.util
import marshal
from pathlib import Path
from typing import Any

_HEADER = importlib.util.MAGIC_NUMBER + bytes([1]) + bytes(11)
"""It says "hash-based, unchecked": there is no source beside it to compare."""


def _drop_class_types(node: ast.ClassDef) -> None:
    bases = [*map(ast.unparse, node.bases)]
    if bases == ["TypedDict"]:
        node.decorator_list = [ast.parse("lambda _: dict", mode="eval").body]
        node.bases, node.keywords, node.body = [], [], ast.parse("pass").body
    elif bases == ["NamedTuple"]:
        fields = [line for line in node.body if isinstance(line, ast.AnnAssign)]
        names = " ".join(ast.unparse(field.target) for field in fields)
        defaults = ", ".join(ast.unparse(field.value) for field in fields if field.value)
        base = f"__import__('collections').namedtuple('{node.name}', '{names}', defaults=[{defaults}])"
        node.bases = [ast.parse(base, mode="eval").body]
        node.body = ast.parse("__slots__ = ()").body + [line for line in node.body if line not in fields]


def _drop_types(tree: ast.Module) -> None:
    """Types are there for checkers, and making them would be a quarter of the time to import."""
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef):
            node.returns = None
        elif isinstance(node, ast.ClassDef):
            _drop_class_types(node)
        elif isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING":
            node.body = [ast.copy_location(ast.Pass(), node)]


def _drop_columns(tree: ast.Module) -> None:
    """They add a twentieth to the bytecode, and a traceback that has no source to show uses only lines."""
    for node in ast.walk(tree):
        if "col_offset" in node._attributes:
            vars(node).update(col_offset=-1, end_col_offset=-1)


def main(data: dict[str, Any]) -> dict[str, str]:
    made = {}
    for name in data["names"]:
        tree = ast.parse(Path("sources", name).read_bytes(), name)
        if data["optimize"] and name.startswith("hubbub/"):
            _drop_types(tree)
        if data["optimize"]:
            _drop_columns(tree)
        code = compile(tree, name, "exec", dont_inherit=True, optimize=data["optimize"])
        made[name] = (_HEADER + marshal.dumps(code)).hex()
    return made
