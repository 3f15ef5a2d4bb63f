"""Reads a chunk line by line: headers, choices, gathers, logic and declarations.

A line with a mistake is noted and left out, so that every mistake in a file is found at once.
"""

from __future__ import annotations

import re
from typing import NamedTuple

from hubbub.compiler.catalogue import ink as problems
from hubbub.compiler.ink import logic, nodes
from hubbub.compiler.ink.chunk import Chunk, Mistake
from hubbub.compiler.ink.nodes import Content, Expression
from hubbub.compiler.ink.prose import ProseReader
from hubbub.compiler.ink.scanner import NAME, SPACE, WORD_END, UnreadableError

# A line that holds only non-breaking spaces is how writers print a blank one.
_BLANK = re.compile(rf"(?:[ \t]*+\n)*+[ \t]*+(?:\xa0{SPACE}(?!\n|\Z))?")
_HEADER = re.compile(rf"(?:(==+){SPACE}(function{WORD_END})?|={SPACE}(?={NAME}))")
_HEADER_END = re.compile(rf"{SPACE}=*")
_BULLETS = re.compile(rf"(?:\*{SPACE})++|(?:\+{SPACE})++")
_DASH = re.compile(rf"-(?!>){SPACE}")
_DASHES = re.compile(rf"(?:-(?!>){SPACE})++")
_LABEL = re.compile(rf"\({SPACE}({NAME}){SPACE}")
_ELSE = re.compile(rf"else{SPACE}:")
_KEYWORD = re.compile(rf"(VAR|CONST|LIST|EXTERNAL|INCLUDE|TODO(?=.*[^\s:])){WORD_END}{SPACE}")
_ITEMS = re.compile(r"\s*+[^,\n]*+(?:\s*+,\s*+[^,\n]*+)*+")
_TEMP = re.compile(rf"temp{WORD_END}{SPACE}({NAME})")
_NOT_TEXT = re.compile(rf"(else:)|return{WORD_END}[^.,!?\n]*$|temp {NAME} *=", re.MULTILINE)


class Parsed(NamedTuple):
    """A chunk's flows, in order. The first is the knot, or the top of the file."""

    chunk: Chunk
    flows: list[nodes.Flow]
    declarations: list[nodes.Declaration]
    includes: list[nodes.Include]
    mistakes: list[Mistake]
    calls: frozenset[str]
    reads: frozenset[str]


def read(chunk: Chunk) -> Parsed:
    """Parse a chunk."""
    reader = _Reader(chunk)
    reader.read_flows()
    return Parsed(
        chunk,
        reader.flows,
        reader.declarations,
        reader.includes,
        reader.mistakes,
        frozenset(reader.calls),
        frozenset(reader.reads),
    )


class _Reader(ProseReader):
    def __init__(self, chunk: Chunk) -> None:
        super().__init__(chunk)
        self.flows = [nodes.Flow(nodes.Name(0, 0, ""), "", (), False, [], [], [])]
        self.declarations: list[nodes.Declaration] = []
        self.includes: list[nodes.Include] = []

    def read_flows(self) -> None:
        self.space()
        if not self.text.startswith("==", self.at):
            self.at = 0
        while self._statements(self.flows[-1].content, in_braces=False):
            try:
                self._header()
            except UnreadableError as error:
                self._give_up(error)

    def _give_up(self, error: UnreadableError) -> None:
        self.mistakes.append(error.mistake)
        self.at = self.line_end()

    def _finish_line(self) -> None:
        if self.newline():
            return
        self.space()
        if (sign := self.peek()) in ("}", "|", "]"):
            what = f'this "{sign}" has nothing to {"divide" if sign == "|" else "close"} on its line'
            raise self.unreadable(
                problems.INK_SYNTAX, self.at, self.at + 1, what=f"{what}. To print it, write \\{sign}"
            )
        raise self.expected("the end of the line")

    def _header(self) -> None:
        header = self.take(_HEADER)
        assert header
        if header[1] and self.text[: header.start()].strip():
            what = 'a knot\'s "==" must start a line of its own'
            raise self.unreadable(problems.INK_SYNTAX, *header.span(1), what=what)
        knot = "" if header[1] else self.flows[0].path
        if header[1]:
            # Until it has a name, the knot's lines must not be taken for the top of the file.
            self.flows = [nodes.Flow(nodes.Name(0, self.at, "?"), "?", (), bool(header[2]), [], [], [])]
        name = self.name("a function" if header[2] else "a knot")
        flow = nodes.Flow(name, f"{knot}.{name.path}" if knot else name.path, (), bool(header[2]), [], [], [])
        self.flows[0 if header[1] else len(self.flows) :] = [flow]
        self.space()
        if self.peek() == "(":
            self.flows[-1] = flow._replace(params=self.logic("params", ")"))
        self.take(_HEADER_END)
        self._finish_line()

    def _statements(self, content: list[Content], *, in_braces: bool) -> bool:
        """Read lines up to a header or, in braces, the end of a branch. Say if any text is left."""
        depths: list[int] = []
        while self.take(_BLANK) and (letter := self.peek()):
            at = self.at
            if letter == "=" and _HEADER.match(self.text, at):
                return True
            if in_braces and (letter == "}" or _DASH.match(self.text, at)):
                return True
            try:
                found = self._statement(letter, content)
                # Only the levels in use count, for a ruled line of 80 dashes is a gather too.
                if found and isinstance(point := found[0], nodes.Choice | nodes.Gather):
                    depths = [depth for depth in depths if depth < point.depth]
                    self.check_depth(len(depths) + 1, at)
                    depths.append(point.depth)
                content += found
            except UnreadableError as error:
                self._give_up(error)
                content.append(nodes.Excused(at, self.at))
                # A branch's closing brace, put by mistake at the end of its last line, still closes it.
                if in_braces and (line := self.text[at : self.at]).count("}") > line.count("{"):
                    self.at = at + line.rindex("}")
        return False

    def _statement(self, letter: str, before: list[Content]) -> list[Content]:
        at = self.at
        found: list[Content]
        if letter in "*+":
            found = [self._choice()]
        elif letter == "-" and (dashes := self.take(_DASHES)):
            return [self._gather(at, dashes[0].count("-"), before)]
        elif letter in "}|":
            self.at = self.line_end()
            self.note(problems.STRAY_SIGN, at, at + 1, sign=letter)
            return []
        elif letter == "~":
            found = [self._action()]
        elif letter in "VCLEIT" and (keyword := self.take(_KEYWORD)):
            found = self._declaration(keyword[1], at)
        elif letter not in "-<" or not (found := self.diverts()):
            if odd := _NOT_TEXT.match(self.text, at):
                self.note(problems.MISSING_MARK, at, odd.end(), mark="-" if odd[1] else "~")
            found = [self.line()]
        self._finish_line()
        return found

    def _label(self, leaders: tuple[str, ...] = ()) -> nodes.Name | None:
        if not (match := self.take(_LABEL)):
            return None
        if not self.skip(")"):
            # Inky takes few scripts for names, so in the rest this is how an aside begins.
            if not match[1].isascii():
                self.at = match.start()
                return None
            raise self.expected('")" after the label. To print a bracket, write \\(')
        label = nodes.Name(*match.span(1), match[1])
        self.flows[-1].labels.append((label, leaders))
        return label

    def _gather(self, at: int, depth: int, before: list[Content]) -> nodes.Gather:
        leaders = []
        for node in before[:-9:-1]:
            if type(node) is not nodes.Gather or node.depth > depth:
                break
            if node.label:
                leaders.append(node.label.path)
        label = self._label(tuple(leaders))
        return nodes.Gather(at, self.at, depth, label)

    def _choice(self) -> nodes.Choice:
        at, once = self.at, self.peek() == "*"
        self.take(_BULLETS)
        depth = len("".join(self.text[at : self.at].split()))
        label = self._label()
        conditions: list[Expression] = []
        # The choice may carry on below. Braces that are indented under a label belong to its text.
        if not (label and self.newline()):
            self.space()
        while self.peek() == "{":
            conditions.append(self._choice_condition())
            self.newline()
            self.space()
        self.space()
        return self._choice_text(at, depth, once, label, conditions)

    def _choice_condition(self) -> Expression:
        at = self.at
        self.at += 1
        try:
            condition: Expression = self.logic("expression", "}")
        except UnreadableError:
            if not re.search(r"[:|]|^.\s*[&~]", self.text[at : self.at]):
                raise
            what = 'braces that open a choice are its condition. To start its text with them, put "\\ " first'
            raise self.unreadable(problems.INK_SYNTAX, at, self.at + 1, what=what) from None
        if not self.skip("}"):
            raise self.unreadable(problems.UNCLOSED_BRACE, at, at + 1)
        return condition

    def _choice_text(
        self, at: int, depth: int, once: bool, label: nodes.Name | None, conditions: list[Expression]
    ) -> nodes.Choice:
        first = self.at
        start, offered, chosen = self.prose("choice"), [], []
        last = self.at
        if bracket := self.skip("["):
            offered = self.prose("choice")
            if not self.skip("]"):
                what = 'this "[" is never closed. Add a "]", or write \\[ to print a bracket'
                raise self.unreadable(problems.INK_SYNTAX, last, last + 1, what=what)
            last = self.at
            chosen = self.prose("choice")
        end = self.at
        diverts = self.diverts(may_be_empty=True)
        if not start and not offered and (bracket or self.at == end):
            self.note(problems.EMPTY_CHOICE, at, self.at)
        return nodes.Choice(
            at, end, depth, once, label, conditions, start, offered, chosen, diverts, (first, last)
        )

    def _action(self) -> nodes.Logic:
        at, calls = self.at, len(self.calls)
        self.at += 1
        self.space()
        if temp := _TEMP.match(self.text, self.at):
            self.flows[-1].temps.append(nodes.Name(*temp.span(1), temp[1]))
        action = self.logic("action")
        if type(action) not in (nodes.Assign, nodes.Return, nodes.Call):
            what = 'this does nothing. After "~", assign with "=", call a function with "()", or return'
            raise self.unreadable(problems.INK_SYNTAX, action.at, action.end, what=what)
        return nodes.Logic(at, self.at, action, len(self.calls) > calls)

    def _declaration(self, keyword: str, at: int) -> list[Content]:
        if keyword in ("TODO", "INCLUDE"):
            start, self.at = self.at, self.line_end()
            rest = self.text[start : self.at].strip()
            if keyword == "TODO":
                self.note(problems.TODO, at, self.at, note=rest.lstrip(": \t"))
                return [nodes.Excused(at, self.at)]
            if not rest:
                raise self.expected("the name of a file")
            self.includes.append(nodes.Include(start, start + len(rest), rest))
            return [self.includes[-1]]
        # The name is declared even if the rest is wrong, so that its uses are not blamed too.
        declaration = nodes.Declaration(keyword, self.name(f"the {keyword}"), self.flows[-1].path)
        self.declarations.append(declaration)
        self.space()
        if keyword == "EXTERNAL":
            declaration = declaration._replace(params=self.logic("params"))
        elif not self.skip("="):
            raise self.expected('"=" and a starting value')
        elif keyword == "LIST":
            declaration = declaration._replace(items=self._items())
        else:
            declaration = declaration._replace(value=self.logic("expression"))
        self.declarations[-1] = declaration
        return []

    def _items(self) -> tuple[tuple[nodes.Name, int, bool], ...]:
        at = self.at
        self.take(_ITEMS)
        items, number = [], 0
        for name, given, included in self.parse("items", logic.Piece(self.text[at : self.at], at, {})):
            number = number + 1 if given is None else given
            items.append((name, number, included))
        return tuple(items)

    def _block(self) -> list[Content]:
        content: list[Content] = []
        self.space()
        if dash := self.take(_DASHES):
            what = "a gather cannot stand between braces. Move this part into a stitch, and divert to it"
            self.note(problems.INK_SYNTAX, *dash.span(), what=what)
        self._statements(content, in_braces=True)
        return content

    def block_elements(self) -> list[list[Content]]:
        elements = []
        self.take(_BLANK)
        if not _DASH.match(self.text, self.at):
            self.mistakes.append(self.expected('"-" before each element of the sequence').mistake)
            elements.append(self._block())
        while self.take(_DASH):
            elements.append(self._block())
        return elements

    def block_branches(self, subject: Expression | None) -> list[nodes.Branch]:
        self.take(_BLANK)
        found: list[tuple[int, Expression | None, bool, list[Content]]] = []
        if not (dashed := bool(_DASH.match(self.text, self.at))):
            found.append((self.at, None, False, self._block()))
        while dash := self.take(_DASH):
            otherwise = bool(self.take(_ELSE))
            found.append((dash.start(), None if otherwise else self.condition(), otherwise, self._block()))
        branches = []
        if subject and len(found) == 1 and found[0][2]:
            branches.append(nodes.Branch("true", None, []))
        for index, (at, test, otherwise, content) in enumerate(found):
            if test:
                if branches and branches[0].role == "true" and (len(found) > 2 or not dashed):
                    self.note(
                        problems.INK_SYNTAX, at, test.end, what='only "- else:" can follow the first outcome'
                    )
                branches.append(nodes.Branch("test", test, content))
            elif subject and not branches and (len(found) < 3 or not otherwise):
                branches.append(nodes.Branch("true", None, content))
            else:
                if index < len(found) - 1 or not branches:
                    what = 'this branch needs a condition and a ":". Only the last of several can do without'
                    self.note(problems.INK_SYNTAX, at, at + 1, what=what)
                branches.append(nodes.Branch("else", None, content))
        return branches
