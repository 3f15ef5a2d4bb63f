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


def _without_types(tree: ast.Module) -> ast.Module:
    """Types are there for checkers, and making them would be a quarter of the time to import."""
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef):
            node.returns = None
        elif isinstance(node, ast.ClassDef):
            _drop_class_types(node)
    return tree


def main(data: dict[str, Any]) -> dict[str, str]:
    made = {}
    for name in data["names"]:
        text = Path("sources", name).read_bytes()
        source = (
            _without_types(ast.parse(text, name)) if data["optimize"] and name.startswith("hubbub/") else text
        )
        code = compile(source, name, "exec", dont_inherit=True, optimize=data["optimize"])
        made[name] = (_HEADER + marshal.dumps(code)).hex()
    return made
