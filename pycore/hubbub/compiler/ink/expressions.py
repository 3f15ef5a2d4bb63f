"""Generates Python for Ink's expressions.

An expression gives one Python expression. If it calls an Ink function or changes the world, it
first emits statements and ends the block, and the operands before it are kept in the call frame.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import partial

from hubbub.compiler.catalogue import ink as problems
from hubbub.compiler.ink import calls, content, nodes, units
from hubbub.compiler.ink.code import NOTHING, Code, held, operands
from hubbub.compiler.ink.context import Context
from hubbub.compiler.ink.names import Spot
from hubbub.compiler.ink.nodes import Expression
from hubbub.ink.outline import mark_of
from hubbub.ink.values import Target, Value

_FUNCTIONS = {"+": "add", "-": "subtract", "*": "multiply", "/": "divide", "%": "modulo", "^": "intersect"}
_LONGEST_CHAIN = 12


def literal(c: Context, value: Value) -> Code:
    """The code for a constant."""
    if isinstance(value, Target):
        c.leads_to[value.path] = None
        return Code(c.out.constant(f"Target({value.path!r})"), fixed=True)
    if isinstance(value, str):
        return Code(units.constant_string(c, value), fixed=True)
    return Code(repr(value).replace("inf", "1e999"), scalar=True, fixed=True)


def variable(c: Context, name: str) -> str | None:
    """The code that reads a variable, if there is one of that name."""
    if c.scope[name].variable:
        return f"s.g[{name!r}]"
    if key := c.scope.local(name):
        return f"s.load(s.t.get({key!r}))" if key != name else f"s.t.get({key!r},0)"
    return None


def item_keys(c: Context, names: list[nodes.Name]) -> list[str]:
    """The full names of some list items."""
    keys: list[str] = []
    for name in names:
        c.refer(name)
        found = c.scope.items(name.path)
        if not found:
            among = (key if "." in name.path else n for n, m in c.scope.meanings.items() for key in m.items)
            c.mistake(problems.UNKNOWN_ITEM, name, among, name=name.path)
        elif len(found) > 1:
            c.mistake(problems.AMBIGUOUS_ITEM, name, name=name.path, choices=" or ".join(found))
        keys += found[:1]
    return keys


def _items(c: Context, names: list[nodes.Name]) -> Code:
    return Code(c.out.constant(f"items({','.join(map(repr, item_keys(c, names)))})"), fixed=True)


def _name(c: Context, name: nodes.Name) -> Code:
    path, meaning = name.path, c.scope[name.path]
    c.refer(name)
    if meaning.constant:
        return literal(c, meaning.constant[0])
    if not meaning.variable and c.scope.items(path):
        return _items(c, [name])
    if read := variable(c, path):
        return Code(read)
    if spot := c.scope.spot(path):
        return Code(f"s.counts.get({spot.path!r},0)", scalar=True)
    c.mistake(problems.UNKNOWN_NAME, name, c.scope.near(path, places=False), name=path)
    return NOTHING


def target_of(c: Context, node: nodes.TargetValue) -> Spot | None:
    """What `-> name` stands for as a value."""
    path = node.name.path
    c.refer(node.name)
    spot = c.scope.spot(path)
    if path in ("DONE", "END"):
        c.mistake(problems.MISUSED_TARGET, node, why=f"cannot be {path}. Name a knot that leads there")
    elif not spot and variable(c, path):
        c.mistake(problems.MISUSED_TARGET, node, why=f'names a variable. Write "{path}" without the arrow')
    elif not spot:
        c.mistake(problems.UNKNOWN_TARGET, node.name, c.scope.near(path, places=True), name=path)
    elif any(param.ref for param in spot.params):
        c.mistake(
            problems.MISUSED_TARGET, node, why='cannot be kept as a value, because it has a "ref" parameter'
        )
    return spot


def value(c: Context, node: Expression) -> Code:
    """Generate an expression."""
    match node:
        case nodes.Name():
            return _name(c, node)
        case nodes.Constant():
            return literal(c, node.value)
        case nodes.Chain():
            return _chain(c, node, tested=False)
        case nodes.Call():
            return calls.call(c, node)
        case nodes.String():
            return content.string(c, units.marked(c, node.content, "string"))
        case nodes.Items(names=[name]) if not c.scope.items(name.path):
            return _name(c, name)
        case nodes.Items():
            return _items(c, node.names)
        case nodes.TargetValue():
            spot = target_of(c, node)
            return literal(c, Target(spot.path)) if spot else NOTHING
        case nodes.Unary():
            operand = _operand(c, node.operand, value)
            return Code(f"{'negate' if node.operator == '-' else 'deny'}({operand.text})", operand.pure, True)


def test(c: Context, node: Expression) -> Code:
    """Generate an expression of which only the truth matters."""
    if type(node) is nodes.Chain:
        return _chain(c, node, tested=True)
    if type(node) is nodes.Unary and node.operator == "not":
        operand = test(c, node.operand)
        return Code(f"(not {operand.text})", operand.pure, True)
    return _operand(c, node, value)


def _operand(c: Context, node: Expression, generate: Callable[[Context, Expression], Code]) -> Code:
    if type(node) is nodes.TargetValue:
        why = f'cannot be tested. To count its visits, write "{node.name.path}" without the arrow'
        c.mistake(problems.MISUSED_TARGET, node, why=why)
    code = generate(c, node)
    return held(c, code)._replace(pure=code.pure) if code.text.count("(") > 3 * _LONGEST_CHAIN else code


def _side(c: Context, node: Expression, operator: str, tested: bool) -> Code:
    if type(node) is nodes.TargetValue and operator in ("==", "!="):
        return value(c, node)
    with units.untranslated(c, type(node) is nodes.String and operator in ("==", "!=", "?", "!?")):
        return _operand(c, node, test if tested and type(node) is not nodes.TargetValue else value)


def _chain(c: Context, node: nodes.Chain, *, tested: bool) -> Code:
    # Only truth matters in the run of "and" and "or" that ends a test.
    tested_from = len(node.links)
    while tested and tested_from and node.links[tested_from - 1][0] in ("&&", "||"):
        tested_from -= 1
    if node.links[0][0] == "?" and type(node.first) is nodes.Unary and node.first.operator == "not":
        c.mistake(problems.NOT_BEFORE_HAS, node.first)
    left = _side(c, node.first, node.links[0][0], tested_from == 0)
    for index, (operator, right) in enumerate(node.links):
        if index and index % _LONGEST_CHAIN == 0:
            left = held(c, left)._replace(pure=left.pure)
        sides = operands(c, [partial(Code, *left), partial(_side, c, right, operator, index >= tested_from)])
        left = combine(operator, *sides, tested=index >= tested_from)
    return left


def combine(operator: str, left: Code, right: Code, *, tested: bool = False) -> Code:
    """Apply an operator, with Python's own where that means the same."""
    a, b = left.text, right.text
    pure, scalars = left.pure and right.pure, left.scalar and right.scalar
    if operator in _FUNCTIONS:
        return Code(f"{_FUNCTIONS[operator]}({a},{b})", pure, scalars or operator in "*/%")
    if operator in ("&&", "||"):
        if tested and right.pure:
            return Code(f"({a} {'and' if operator == '&&' else 'or'} {b})", pure)
        return Code(f"{'both' if operator == '&&' else 'either'}({a},{b})", pure, True)
    if operator in ("?", "!?") or (operator in ("==", "!=") and not scalars):
        text = f"{'has' if '?' in operator else 'equal'}({a},{b})"
        return Code(f"(not {text})" if "!" in operator else text, pure, True)
    return Code(f"({a}{operator}{b})", pure, True)


def assign(c: Context, node: nodes.Assign) -> None:
    """Generate an assignment."""
    name, meaning = node.name.path, c.scope[node.name.path]
    c.refer(node.name)
    read = variable(c, name)
    if node.operator in "+-":
        sides = operands(c, [lambda: Code(read or "0"), partial(_operand, c, node.value, value)])
        new = combine(node.operator, *sides)
    else:
        new = value(c, node.value)
    if not read:
        spot = c.scope.spot(name)
        if (
            owner := "a constant"
            if meaning.constant
            else "a list item"
            if meaning.items
            else spot and "a visit count"
        ):
            c.mistake(problems.CANNOT_ASSIGN, node.name, name=name, owner=owner)
        else:
            c.mistake(problems.UNKNOWN_NAME, node.name, c.scope.known(), name=name)
    elif not meaning.variable and c.scope.local(name) != name:
        ref = f"s.t.get({c.scope.local(name)!r})"
        c.out.emit(f"s.store({ref},{_once(c, node, ref, new.text) if c.settings.persistent else new.text})")
    else:
        stored = f"keep({read},{new.text})" if c.settings.has_lists and not new.scalar else new.text
        if meaning.variable and name in c.settings.persistent:
            stored = _once(c, node, c.out.constant(f"Ref(-1,{name!r})"), stored)
        c.out.emit(f"s.{'g' if meaning.variable else 't'}[{name!r}]={stored}")


def _once(c: Context, node: nodes.Assign, ref: str, new: str) -> str:
    """Only a change that builds on the old value does harm by being applied twice."""
    source = "".join(c.source(node).split())
    if node.operator not in "+-" and node.name.path not in re.findall(r"\w+", c.source(node.value)):
        return new
    c.sites[source] = c.sites.get(source, 0) + 1
    site = f"{c.flow.path}:{mark_of(source)}:{c.sites[source]}"
    return f"s.once({ref},{site!r},{new})"
