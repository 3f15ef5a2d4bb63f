"""Generates what passes control elsewhere: calls, diverts, tunnels and threads."""

from __future__ import annotations

from functools import partial

from hubbub.compiler.catalogue import ink as problems
from hubbub.compiler.ink import expressions, facts, nodes, units
from hubbub.compiler.ink.code import NOTHING, Code, held, operands
from hubbub.compiler.ink.context import Context
from hubbub.compiler.ink.names import BUILT_IN, Param, Spot
from hubbub.compiler.ink.nodes import Expression
from hubbub.ink.host import Signature
from hubbub.play.stage.own_tags import RUN_TAG

_SCALARS = {"CHOICE_COUNT", "TURNS", "TURNS_SINCE", "READ_COUNT", "RANDOM", "LIST_COUNT", "LIST_VALUE"}
_RESULT = Code("s.value", pure=False)


def _counts_match(c: Context, name: nodes.Name, given: int, least: int, most: int) -> bool:
    if least <= given <= most:
        return True
    count = f"{least} to {most}" if least < most else str(least or "no")
    wanted = f"{count} argument{'' if count == '1' else 's'}"
    c.mistake(problems.INK_ARGUMENTS, name, name=name.path, wanted=wanted, given=given or "none")
    return False


def _values(c: Context, arguments: list[Expression]) -> list[Code]:
    return operands(c, [partial(expressions.value, c, argument) for argument in arguments])


def _tuple(codes: list[Code]) -> str:
    return "(" + "".join(f"{code.text}," for code in codes) + ")"


def _argument(c: Context, name: str, param: Param, node: Expression) -> Code:
    path = node.path if type(node) is nodes.Name else ""
    if param.ref:
        if type(node) is nodes.Name:
            c.refer(node)
        if c.scope[path].variable:
            return Code(c.out.constant(f"Ref(-1,{path!r})"), fixed=True)
        if key := c.scope.local(path):
            return Code(f"Ref(len(s.frames)-1,{key!r})" if key == path else f"s.t.get({key!r})")
        c.mistake(problems.WRONG_ARGUMENT, node, name=name, wanted=f'a variable for "ref {param.key[1:]}"')
        return NOTHING
    code = expressions.value(c, node)
    if param.target and (code.scalar or type(node) is nodes.String):
        c.mistake(
            problems.WRONG_ARGUMENT, node, name=name, wanted=f"a divert target, such as -> {path or 'knot'},"
        )
    return code


def _passed(c: Context, name: nodes.Name, spot: Spot, arguments: list[Expression]) -> list[Code]:
    if not _counts_match(c, name, len(arguments), len(spot.params), len(spot.params)):
        _values(c, arguments)
        return [NOTHING] * len(spot.params)
    pairs = zip(spot.params, arguments, strict=True)
    return operands(c, [partial(_argument, c, name.path, param, node) for param, node in pairs])


def _frame(spot: Spot, codes: list[Code]) -> str:
    return (
        "{"
        + ",".join(f"{param.key!r}:{code.text}" for param, code in zip(spot.params, codes, strict=False))
        + "}"
    )


def _block(c: Context, spot: Spot) -> str:
    c.leads_to[spot.flow] = None
    return f"p{c.out.named(spot.path)}" if spot.flow == c.flow.path else f"B[{spot.path!r}]"


def _enter_function(c: Context, spot: Spot, codes: list[Code], back: str) -> None:
    if c.scope[spot.path].counted and spot.path != c.flow.path:
        codes = [held(c, code) for code in codes]
        c.out.emit(f"s.visit({spot.path!r})")
    c.asks |= c.settings.functions_ask
    c.out.leave(f"s.call({_block(c, spot)},{back},{_frame(spot, codes)})")


def _is_the_storys_own(c: Context, external: int | None, host: Signature) -> bool:
    """A lone story may come from another engine, whose `EXTERNAL` shares only a name with ours."""
    return external is None or not (c.settings.game or host.least <= external <= host.most)


def _calls_host(c: Context, name: str) -> bool:
    meaning, spot = c.scope[name], c.scope.spot(name)
    if not meaning.host:
        return False
    return not (spot and spot.function and _is_the_storys_own(c, meaning.external, meaning.host))


def is_quiet(c: Context, node: Expression) -> bool:
    """Whether this is a call that prints nothing, though it gives something."""
    if type(node) is not nodes.Call or c.strings or not (host := c.scope[node.name.path].host):
        return False
    return host.quiet and _calls_host(c, node.name.path)


def is_never_true(c: Context, node: Expression) -> bool:
    """Whether this is a call that hides the choice whose condition it is."""
    if type(node) is not nodes.Call or not (host := c.scope[node.name.path].host):
        return False
    return host.hides and _calls_host(c, node.name.path)


def call(c: Context, node: nodes.Call) -> Code:
    """Generate a call to any kind of function."""
    name, meaning = node.name.path, c.scope[node.name.path]
    spot = c.scope.spot(name)
    c.refer(node.name)
    if name in BUILT_IN:
        return _built_in(c, node)
    if meaning.is_list:
        codes = _values(c, node.arguments)
        if _counts_match(c, node.name, len(codes), 0, 1) and codes:
            return Code(f"numbered(O[{name!r}],{codes[0].text})", codes[0].pure)
        return Code(f"O[{name!r}].empty", fixed=True)
    if meaning.host and _calls_host(c, name):
        return _host(c, node, meaning.host, None)
    if meaning.external is not None and not meaning.host:
        return _host(c, node, Signature(meaning.external, meaning.external, changes=True), meaning.spot)
    if read := expressions.variable(c, name):
        arguments = _tuple(_values(c, node.arguments))
        back = c.resume_point()
        c.asks |= c.settings.functions_ask
        c.out.carry_on(back, f"s.call_target({read},{back},{arguments})")
    elif spot and spot.function:
        codes = _passed(c, node.name, spot, node.arguments)
        _enter_function(c, spot, codes, back := c.resume_point())
        c.out.start(back)
    else:
        _values(c, node.arguments)
        problem = problems.NOT_A_FUNCTION if spot else problems.UNKNOWN_INK_FUNCTION
        c.mistake(problem, node.name, () if spot else c.scope.known(functions=True), name=name)
    return _RESULT


def _built_in(c: Context, node: nodes.Call) -> Code:
    name = node.name.path
    python, count = BUILT_IN[name]
    codes = _values(c, node.arguments)
    if not _counts_match(c, node.name, len(codes), count, count):
        return NOTHING
    for argument, code in zip(node.arguments, codes, strict=True):
        if name in ("TURNS_SINCE", "READ_COUNT") and (code.scalar or type(argument) is nodes.String):
            wanted = f"a divert target, as in {name}(-> knot),"
            c.mistake(problems.WRONG_ARGUMENT, argument, name=name, wanted=wanted)
        if "RANDOM" in name and type(argument) is nodes.Constant and type(argument.value) is not int:
            c.mistake(problems.WRONG_ARGUMENT, argument, name=name, wanted="a whole number")
    text = f"{python}({','.join(code.text for code in codes)})" if codes else python
    return Code(text, "RANDOM" not in name and all(code.pure for code in codes), name in _SCALARS)


def _known_value(c: Context, node: Expression) -> bool | int | float | str | None:
    if type(node) is nodes.String:
        return units.outline(node.content)
    if type(node) is nodes.Name and (constant := c.scope[node.path].constant):
        return constant[0] if isinstance(constant[0], int | float | str) else None
    return node.value if type(node) is nodes.Constant else None


def _host(c: Context, node: nodes.Call, signature: Signature, fallback: Spot | None) -> Code:
    name = node.name.path
    if _counts_match(c, node.name, len(node.arguments), signature.least, signature.most):
        known = tuple(
            facts.Argument(_known_value(c, argument), c.place(argument)) for argument in node.arguments
        )
        c.found.calls[facts.Call(name, known, c.place(node.name), c.flow.path)] = None

    def argument(index: int) -> Code:
        with units.untranslated(c, index not in signature.shown):
            return expressions.value(c, node.arguments[index])

    if fallback:
        codes = _passed(c, node.name, fallback, node.arguments)
    else:
        codes = operands(c, [partial(argument, index) for index in range(len(node.arguments))])
    if signature.changes:
        codes = [held(c, code) for code in codes]
    refs = {index for index, param in enumerate(fallback.params if fallback else ()) if param.ref}
    given = "".join(f",s.load({code.text})" if i in refs else f",{code.text}" for i, code in enumerate(codes))
    result = Code(f"s.host({name!r}{given})", pure=False)
    if not signature.changes and not signature.asks:
        return result
    back = c.resume_point() if fallback else ""
    if fallback:
        c.out.branches(
            [(lambda: f"{name!r} not in s.externals", partial(_enter_function, c, fallback, codes, back))]
        )
    if signature.changes:
        stop = c.resume_point()
        c.out.carry_on(stop, f"s.before_change({stop})")
        result = Code(f"s.change({stop},{name!r}{given})")
    c.out.emit(f"s.value={result.text}")
    if signature.asks:
        c.out.emit("s.asked=True")
        c.asks = True
    if fallback:
        c.out.carry_on(back)
    return _RESULT


def run_tag(c: Context, tag: nodes.Tag) -> None:
    """Hand one of the game's own tags to the host, as a change to the world."""
    name, text = nodes.Name(tag.at, tag.end, RUN_TAG), nodes.String(tag.at, tag.end, tag.content)
    _host(c, nodes.Call(tag.at, tag.end, name, [text]), Signature(1, 1, changes=True), None)


def stop_if_asked(c: Context) -> None:
    """End a line that may have asked the player something."""
    if c.asks and not c.strings:
        stop = c.resume_point()
        c.out.carry_on(stop, f"s.after_asking({stop})")


def divert(c: Context, node: nodes.Divert) -> None:
    """Generate a divert of any kind."""
    if c.flow.function and not node.name:
        c.mistake(problems.ONWARDS_IN_FUNCTION, node)
    elif c.flow.function:
        c.mistake(problems.NOT_IN_FUNCTION, node, what="a divert")
    elif c.strings:
        what = "a divert cannot stand in a string, or in the text that offers a choice. Move it later"
        c.mistake(problems.INK_SYNTAX, node, what=what)
    stop_if_asked(c)
    c.at(node)
    c.leads_on |= node.kind != "tunnel"
    name = node.name
    if name and name.end:
        c.refer(name)
    if not name:
        c.out.leave("s.onwards()")
    elif name.path in ("DONE", "END"):
        c.leads_on, c.ends = True, c.ends or name.path == "END"
        c.out.leave(f"s.{name.path.lower()}()")
    elif read := expressions.variable(c, name.path):
        _go(c, node, None, [Code(read), *_values(c, node.arguments)])
    elif constant := c.scope[name.path].constant:
        _go(c, node, None, [expressions.literal(c, constant[0]), *_values(c, node.arguments)])
    elif (spot := c.scope.spot(name.path)) and not spot.function:
        codes = _passed(c, name, spot, node.arguments)
        _go(c, node, spot, [Code(_frame(spot, codes))] if codes else [])
    else:
        c.leads_on = True
        _values(c, node.arguments)
        if spot or name.path in BUILT_IN or c.scope[name.path].external is not None:
            c.mistake(problems.DIVERT_TO_FUNCTION, name, name=name.path)
        else:
            c.mistake(problems.UNKNOWN_TARGET, name, c.scope.near(name.path, places=True), name=name.path)


def _go(c: Context, node: nodes.Divert, spot: Spot | None, codes: list[Code]) -> None:
    """Go to a known spot, with a frame of arguments; or else to the first of `codes`, with the rest."""
    back = c.resume_point() if node.kind in ("tunnel", "thread") else ""
    if codes:
        c.out.emit(f"a={codes[0].text if spot else _tuple(codes)}")
    if node.kind != "divert":
        c.out.emit(f"s.{node.kind}({back})")
    if not spot:
        c.out.leave("s.enter(s.goto(a[0],a[1:]))")
    else:
        if codes:
            c.out.emit("s.t.update(a)")
        _arrive(c, spot, by_value=node.kind == "onwards")
    if back:
        c.out.start(back)


def _arrive(c: Context, spot: Spot, *, by_value: bool) -> None:
    """Count a visit to each flow that the divert enters. After `->->`, Ink counts just the target itself."""
    knot = spot.flow.partition(".")[0]
    enters_knot = bool(knot) and knot != c.flow.path.partition(".")[0]
    if by_value:
        visited = [spot.path] if spot.is_flow else []
    else:
        visited = [knot] if enters_knot else []
        visited += [spot.flow] if spot.flow not in (knot, c.flow.path) else []
        visited += spot.leaders
    for path in visited:
        c.out.emit(f"s.visit({path!r})")
    c.out.leave(f"s.enter({_block(c, spot)})" if enters_knot else _block(c, spot))
