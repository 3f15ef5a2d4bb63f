"""Parses Winnow's pattern language into clauses, and reports what is malformed."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from functools import cache
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from hubbub import limits
from hubbub.compiler.catalogue import patterns as problems
from hubbub.compiler.report import Report
from hubbub.errors import Place

if TYPE_CHECKING:
    from lark import Lark, Token

_NUMBER = re.compile(r"[-+]?[0-9]{1,18}(\.[0-9]{1,18})?")


class Atom(NamedTuple):
    """A variable, a symbol, a number or a quoted string. `text` has no quotes."""

    text: str
    place: Place
    quoted: bool = False

    @property
    def variable(self) -> str | None:
        """The name without its `?`, if this is a variable."""
        return self.text[1:] if self.text.startswith("?") and not self.quoted else None

    @property
    def constant(self) -> str | int | float:
        """The value, if this is no variable."""
        number = None if self.quoted else _NUMBER.fullmatch(self.text)
        return self.text if not number else float(self.text) if number[1] else int(self.text)


class Pair(NamedTuple):
    """`attribute: value` of the event, or `?subject.attribute: value`."""

    subject: Atom | None
    attribute: Atom
    value: Atom
    negated: bool = False


class Call(NamedTuple):
    """`(name argument ...)`: a built-in test or a named query."""

    name: Atom
    arguments: list[Atom]
    negated: bool = False


class ClauseSyntax(NamedTuple):
    """An `event` clause, or else an `unless-event`."""

    place: Place
    unless: bool
    event: Atom | None
    between: list[Atom]
    items: list[Pair | Call]


class PatternSyntax(NamedTuple):
    """A pattern's clauses. It has a name if it was written as `(pattern name ...)`."""

    place: Place
    name: Atom | None
    clauses: list[ClauseSyntax]


def variables_of(item: Pair | Call) -> list[Atom]:
    """Every use of a variable in one condition."""
    atoms = item.arguments if isinstance(item, Call) else [item.subject, item.value]
    return [atom for atom in atoms if atom and atom.variable]


class _Form(NamedTuple):
    place: Place
    items: list[_Form | Atom]

    @property
    def head(self) -> str:
        first = self.items[0] if self.items else None
        return first.text if isinstance(first, Atom) and not first.quoted else ""


class _Malformed(Exception):
    """Abandons one clause or item. Its arguments are the place and what to write there."""


@cache
def _parser() -> Lark:
    from lark import Lark  # Slow to import, and many games have no patterns.

    return Lark.open("patterns.lark", rel_to=__file__, parser="lalr", lexer="basic")


def parse_patterns(text: str, locate: Callable[[int, int], Place], report: Report) -> list[PatternSyntax]:
    """Read whole `(pattern ...)` forms, or the bare clauses of one. Those with mistakes are left out.

    `locate` turns an offset and a length in `text` into a place in the writer's file.
    """
    try:
        top = _read_forms(text, locate)
        if top and all(isinstance(form, _Form) and form.head == "pattern" for form in top):
            patterns = [_named_pattern(form, report) for form in top if isinstance(form, _Form)]
        else:
            patterns = [_pattern(locate(len(text) - len(text.lstrip()), 1), None, top, report)]
    except _Malformed as mistake:
        _note(mistake, report)
        return []
    return [pattern for pattern in patterns if pattern]


def _note(mistake: _Malformed, report: Report) -> None:
    report.add(problems.PATTERN_SYNTAX, mistake.args[0], advice=mistake.args[1])


def _read_forms(text: str, locate: Callable[[int, int], Place]) -> list[_Form | Atom]:
    from lark import Token, Tree, UnexpectedCharacters, UnexpectedToken

    def place(token: Token) -> Place:
        return locate(token.start_pos or 0, len(token.split("\n")[0]))

    def read(node: Tree[Token] | Token, depth: int) -> _Form | Atom:
        if isinstance(node, Token):
            if node.type == "STRING":
                return Atom(re.sub(r"\\(.)", r"\1", node[1:-1], flags=re.S), place(node), True)
            return Atom(str(node), place(node))
        opening = node.children[0]
        assert isinstance(opening, Token)
        if depth > limits.NESTING:
            raise _Malformed(place(opening), f"brackets are nested more than {limits.NESTING} deep")
        return _Form(place(opening), [read(child, depth + 1) for child in node.children[1:-1]])

    try:
        return [read(child, 1) for child in _parser().parse(text).children]
    except UnexpectedCharacters as error:
        raise _Malformed(locate(error.pos_in_stream or 0, 1), 'this quote is never closed. Add a "') from None
    except UnexpectedToken as error:
        if error.token.type == "CLOSE":
            raise _Malformed(place(error.token), "this ) closes nothing. Remove it") from None
        raise _Malformed(place(_unclosed(text)), "this ( is never closed. Add a )") from None


def _unclosed(text: str) -> Token:
    """The bracket that most likely lacks its partner: the one still open when a clause begins."""
    opened: list[tuple[Token, str]] = []
    tokens = list(_parser().lex(text))
    for token, head in zip(tokens, [*tokens[1:], ""], strict=True):
        if token.type == "OPEN":
            if head in ("event", "unless-event") and opened and opened[-1][1] != "pattern":
                break
            opened.append((token, head))
        elif token.type == "CLOSE":
            opened.pop()
    return opened[-1][0]


def _named_pattern(form: _Form, report: Report) -> PatternSyntax | None:
    name = form.items[1] if len(form.items) > 1 else None
    if not isinstance(name, Atom):
        _note(_Malformed(form.place, 'write the pattern\'s name after "pattern"'), report)
        return None
    return _pattern(form.place, name, form.items[2:], report)


def _pattern(
    place: Place, name: Atom | None, forms: list[_Form | Atom], report: Report
) -> PatternSyntax | None:
    clauses = []
    try:
        _limit(place, len(forms), "pattern", "clauses")
        for form in forms:
            try:
                clauses.append(_clause(form))
            except _Malformed as mistake:
                if isinstance(form, Atom):
                    raise
                _note(mistake, report)
        items = [item for clause in clauses for item in clause.items]
        held = {atom.text for item in items for atom in variables_of(item)}
        held |= {f"{i.subject.text}.{i.attribute.text}" for i in items if isinstance(i, Pair) and i.subject}
        _limit(place, len(held), "pattern", "variables and attributes of them")
        if len(clauses) == len(forms) and all(clause.unless for clause in clauses):
            raise _Malformed(place, "a pattern needs at least one (event ?name where ...)")
    except _Malformed as mistake:
        _note(mistake, report)
        return None
    return PatternSyntax(place, name, clauses) if len(clauses) == len(forms) else None


def _limit(place: Place, count: int, whole: str, parts: str) -> None:
    if count > limits.QUERY_STATEMENTS:
        raise _Malformed(place, f"this {whole} has more than {limits.QUERY_STATEMENTS} {parts}. Split it")


def _clause(form: _Form | Atom) -> ClauseSyntax:
    if isinstance(form, Atom) or form.head not in ("event", "unless-event"):
        place = form.items[0].place if isinstance(form, _Form) and form.items else form.place
        raise _Malformed(place, "a clause starts with (event or (unless-event")
    unless, rest = form.head == "unless-event", form.items[1:]

    def take(word: str) -> bool:
        found = bool(rest) and isinstance(rest[0], Atom) and rest[0].text == word
        del rest[:found]
        return found

    def variable(advice: str) -> Atom:
        if not rest or not isinstance(rest[0], Atom) or not rest[0].variable or "." in rest[0].text:
            raise _Malformed((rest[0] if rest else form).place, advice)
        return _value(rest.pop(0))

    event = None
    if not unless or (rest and isinstance(rest[0], Atom) and rest[0].variable):
        event = variable(f"give the event a name, as in ({form.head} ?first where ...)")
    between = []
    if unless and take("between"):
        between = [variable('"between" takes two events, as in between ?first ?second') for _ in range(2)]
    if not take("where"):
        raise _Malformed((rest[0] if rest else form).place, 'write "where" before the clause\'s conditions')
    items = list(_items(iter(rest)))
    _limit(form.place, len(items), "clause", "conditions")
    return ClauseSyntax(form.place, unless, event, between, items)


def _items(rest: Iterator[_Form | Atom]) -> Iterator[Pair | Call]:
    for item in rest:
        if isinstance(item, Atom):
            yield _pair(item, next(rest, None))
        elif item.head == "not":
            inner = list(islice(_items(iter(item.items[1:])), 2))
            if len(inner) != 1 or inner[0].negated:
                raise _Malformed(item.place, '"not" takes one pair or one call, as in (not tag: kind)')
            yield inner[0]._replace(negated=True)
        elif not item.head or item.head.startswith("?"):
            raise _Malformed(item.place, "a call starts with its name, as in (not= ?a ?b)")
        else:
            name, *arguments = map(_value, item.items)
            _limit(item.place, len(arguments), "call", "values")
            yield Call(name, arguments)


def _pair(attribute: Atom, value: _Form | Atom | None) -> Pair:
    if attribute.quoted:
        raise _Malformed(attribute.place, "an attribute belongs here, without quotes, as in tag: rude")
    if not isinstance(value, Atom):
        raise _Malformed(attribute.place, f'"{attribute.text}" needs a value after it')
    if attribute.variable is None:
        return Pair(None, attribute, _value(value))
    subject, *path = attribute.text.split(".")
    if len(path) != 1 or not path[0] or subject == "?":
        advice = "write ?who.attribute, with one dot. For a longer path, call one of the game's queries"
        raise _Malformed(attribute.place, advice)
    return Pair(attribute._replace(text=subject), attribute._replace(text=path[0]), _value(value))


def _value(item: _Form | Atom) -> Atom:
    if isinstance(item, _Form):
        raise _Malformed(item.place, "one call cannot hold another")
    if item.variable == "" or "." in (item.variable or ""):
        raise _Malformed(item.place, "a variable is ? and a name without dots, as in ?who")
    return item
