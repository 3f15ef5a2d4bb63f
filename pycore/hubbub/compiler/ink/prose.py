"""Reads what can stand within a line: text, glue, tags, diverts, and logic between braces.

What a character means in Ink depends on where it is, and `{…}` is known to be a condition only
once it has parsed as one. So prose is scanned here, and each piece of logic goes to lark.
"""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from typing import Any, Literal

from hubbub.compiler.catalogue import ink as problems
from hubbub.compiler.ink import logic, nodes
from hubbub.compiler.ink.chunk import Chunk, Mistake
from hubbub.compiler.ink.nodes import Content, Expression
from hubbub.compiler.ink.scanner import NAME, SPACE, Scanner, UnreadableError

Mode = Literal["line", "choice", "string"]

_WORDS = {
    mode: re.compile(rf"(?:[^{{}}|\n\\#<\-{also}]++|-(?!>)|<(?![->])|\\[\s\S]?)++")
    for mode, also in (("line", ""), ("choice", r"\[\]"), ("string", '"'))
}
_ESCAPE = re.compile(r"\\([\s\S]?)")
LINE_ID = re.compile(r"#[ \t]*(id:[ \t]*((?:[\w.:]|-(?!>))++))(?=[ \t]*(?:[\n#\[\]|}]|->|<-|\Z))")
_TILDE = re.compile(rf"{SPACE}~")
_ARROWS = re.compile(rf"{SPACE}((?:->)++|<-)")
_SPARE_ARROW = re.compile(rf"{SPACE}->(?={SPACE}(?:[\n|}}]|\Z))")
_PATH = re.compile(rf"{SPACE}({NAME}(?:{SPACE}\.{SPACE}{NAME})*+){SPACE}\.?{SPACE}")
_LOGIC = re.compile(r'(?:[^"(){}:|\n]++|\|\|)*+')
# Each sign before a value adds a level, within brackets that may themselves be at the limit.
_MOST_SIGNS = 5
_MANY_SIGNS = re.compile(rf"(?:(?:[-!]|\bnot\b)\s*+){{{_MOST_SIGNS + 1}}}")
_WORD = "(?:once|cycle|shuffle|stopping)"
_SEQUENCE_KIND = re.compile(rf"([!&~$]++)|({_WORD}(?:[ \t]+{_WORD})*+)[ \t]*:")
_KINDS = {"!": "once", "&": "cycle", "~": "shuffle", "$": "stopping"}


def _unescaped(written: str) -> list[str]:
    """A backslash can take a line break into the text. At either end of it, that ends the line of output."""
    text = _ESCAPE.sub(r"\1", written)
    inner = text.strip(" \t\n")
    head, _, tail = text.partition(inner) if inner else (text, "", "")
    before, opens, indent = head.rpartition("\n")
    space, closes, after = tail.partition("\n")
    pieces = [before.partition("\n")[0], opens, indent + inner + space, closes, after.rpartition("\n")[2]]
    return [piece for piece in pieces if piece]


def _trim(content: list[Content], space: str = "") -> None:
    while content and type(last := content[-1]) is nodes.Words:
        kept = last.text.rstrip(" \t")
        if kept or space:
            content[-1] = nodes.Words(last.at, last.end - len(last.text) + len(kept), kept + space)
            return
        content.pop()


class ProseReader(Scanner, ABC):
    """A subclass reads the whole lines that braces may hold."""

    def __init__(self, chunk: Chunk) -> None:
        super().__init__(chunk)
        self._braces: dict[tuple[int, Mode], tuple[Content | UnreadableError, int, list[Mistake]]] = {}

    @abstractmethod
    def block_branches(self, subject: Expression | None) -> list[nodes.Branch]:
        """Read the lines of a conditional."""

    @abstractmethod
    def block_elements(self) -> list[list[Content]]:
        """Read the lines of a sequence."""

    def line(self) -> nodes.TextNode:
        """Read text to the end of its line."""
        at = self.at
        content = self.prose("line")
        ids = [node for node in content if type(node) is nodes.LineId]
        if ids:
            content = [node for node in content if type(node) is not nodes.LineId]
        _trim(content)
        return nodes.TextNode(at, self.at, [*ids, *content])

    def prose(self, mode: Mode) -> list[Content]:
        """Read up to something that is not prose. In a line, diverts may end it."""
        if mode != "string" and _TILDE.match(self.text, self.at):
            self.space()
            what = 'logic with "~" needs a line of its own. To print the sign, write \\~'
            raise self.unreadable(problems.INK_SYNTAX, self.at, self.at + 1, what=what)
        content = self._pieces(mode, [])
        while mode != "string" and self.peek() == "#":
            self._tag(mode, content)
        if mode == "line" and (diverts := self.diverts()):
            ids = [content.pop()] if content and type(content[-1]) is nodes.LineId else []
            _trim(content, " ")
            content += ids + diverts
        return content

    def _pieces(self, mode: Mode, content: list[Content]) -> list[Content]:
        while True:
            at = self.at
            if match := self.take(_WORDS[mode]):
                texts = _unescaped(match[0]) if "\\" in match[0] else (match[0],)
                content += [nodes.Words(at, self.at, text) for text in texts]
            elif self.peek() == "{":
                content.append(self._brace(mode))
            elif self.skip("<>"):
                content.append(nodes.Glue(at, self.at))
            else:
                return content

    def _tag(self, mode: Mode, content: list[Content]) -> None:
        at = self.at
        opens_line = not content and not self.text[self.text.rfind("\n", 0, at) + 1 : at].strip()
        after_tags = bool(content) and type(content[0]) is nodes.Tag
        if not opens_line and not after_tags and (match := self.take(LINE_ID)):
            if content and type(last := content[-1]) is nodes.Words and last.text.endswith(" "):
                content[-1:] = [nodes.Words(last.at, last.end - 1, last.text[:-1])] * (last.text != " ")
            content.append(nodes.LineId(at, self.at, " ".join(match[1].split()), match[2]))
            end = self.at
            self.space()
            # Before a divert, the space after the tag stands for the one that the line had without it.
            if self.at > end and _ARROWS.match(self.text, self.at):
                before = content[-2] if len(content) > 1 else None
                if type(before) is nodes.Words:
                    content[-2] = before._replace(text=before.text + " ")
                elif type(before) is not nodes.Tag:
                    content.insert(-1, nodes.Words(end, end, " "))
            return
        self.at += 1
        self.space()
        start = self.at
        inside = self._pieces(mode, [])
        content.append(nodes.Tag(start, start + len(self.text[start : self.at].rstrip()), inside))

    def diverts(self, *, may_be_empty: bool = False) -> list[Content]:
        """Read a chain of arrows, if one is next."""
        found: list[Content] = []
        while arrow := self.take(_ARROWS):
            at, kind = arrow.start(1), arrow[1]
            name, arguments = None, []
            if path := self.take(_PATH):
                name = nodes.Name(*path.span(1), "".join(path[1].split()))
                if self.peek() == "(":
                    arguments = self.logic("arguments", ")")[2]
            if found and type(last := found[-1]) is nodes.Divert:
                found[-1] = last._replace(kind="tunnel")
            if len(kind) > len("->->") or (kind == "<-" and found):
                raise self.unreadable(problems.INK_SYNTAX, at, self.at, what="there are too many arrows here")
            if kind == "->->":
                self.take(_SPARE_ARROW)
                return [*found, nodes.Divert(at, self.at, "onwards", name, arguments)]
            if not name:
                if kind == "->" and (found or may_be_empty):
                    break
                self.space()
                raise self.expected("the name of a knot to go to")
            found.append(nodes.Divert(at, self.at, "divert" if kind == "->" else "thread", name, arguments))
            if kind == "<-":
                break
        return found

    def _piece(self, until: str) -> logic.Piece:
        """Read up to the first character of `until` that is in no string, or the line's end."""
        at = self.at
        text, strings, depth = [], {}, 0
        while True:
            start = self.at
            self.take(_LOGIC)
            text.append(self.text[start : self.at])
            letter = self.peek()
            if letter == '"':
                string = self._string()
                strings[string.at] = string
                text.append('"' + "_" * (string.end - string.at - 2) + '"')
                continue
            if letter in "\n" or (letter in until and letter != ")"):
                break
            self.at += 1
            text.append(letter)
            depth += (letter == "(") - (letter == ")")
            self.check_depth(self.depth + depth, self.at - 1)
            if letter == until == ")" and not depth:
                break
        return logic.Piece("".join(text), at, strings)

    def parse(self, rule: str, piece: logic.Piece) -> Any:
        """Parse logic that has been read."""
        if signs := _MANY_SIGNS.search(piece.text):
            at = piece.at + signs.start()
            raise self.unreadable(problems.INK_TOO_DEEP, at, at + 1, limit=_MOST_SIGNS)
        try:
            parsed = logic.parse(rule, piece)
        except logic.LogicError as error:
            raise self.unreadable(problems.INK_SYNTAX, error.at, error.end, what=error.what) from None
        self.calls += piece.calls
        self.reads += piece.reads
        return parsed

    def logic(self, rule: str, until: str = "") -> Any:
        """Read and parse logic. With `until` of `)`, it ends with the bracket that closes the first."""
        return self.parse(rule, self._piece(until))

    def _string(self) -> nodes.String:
        at = self.at
        self.at += 1
        content = self.prose("string")
        if self.skip('"'):
            return nodes.String(at, self.at, content)
        if self.peek() in "\n":
            raise self.unreadable(
                problems.INK_SYNTAX, at, self.at, what="this text has no closing quotation mark"
            )
        what = f'"{self.peek()}" means something to Ink here, even in a string. Write \\{self.peek()} instead'
        raise self.unreadable(problems.INK_SYNTAX, self.at, self.at + 1, what=what)

    def condition(self) -> Expression | None:
        """Read an expression and its colon, if that is what is next."""
        at, known = self.at, len(self.mistakes)
        try:
            piece = self._piece(":{}|")
            if self.skip(":"):
                found: Expression = self.parse("expression", piece)
                return found
        except UnreadableError:
            pass
        self.at = at
        del self.mistakes[known:]
        return None

    def _brace(self, mode: Mode) -> Content:
        """Braces may be tried as several things, so each pair is read once and remembered."""
        at, known = self.at, len(self.mistakes)
        if (at, mode) not in self._braces:
            result: Content | UnreadableError
            self.depth += 1
            try:
                self.check_depth(self.depth, at)
                result = self._inside_brace(mode)
            except UnreadableError as error:
                result = error
            finally:
                self.depth -= 1
            self._braces[at, mode] = result, self.at, self.mistakes[known:]
        result, self.at, self.mistakes[known:] = self._braces[at, mode]
        if isinstance(result, UnreadableError):
            raise result
        return result

    def _close(self, at: int) -> int:
        self.space()
        if self.skip("}"):
            return self.at
        if self.peek() in "\n":
            raise self.unreadable(problems.UNCLOSED_BRACE, at, at + 1)
        raise self.expected('"}"')

    def _alternatives(self, mode: Mode) -> list[list[Content]]:
        found = [self.prose(mode)]
        while self.skip("|"):
            found.append(self.prose(mode))
        return found

    def _inside_brace(self, mode: Mode) -> Content:
        at = self.at
        self.at += 1
        self.space()
        start = self.at
        if kinds := self.take(_SEQUENCE_KIND):
            return self._sequence(
                at, set(kinds[2].split() if kinds[2] else map(_KINDS.__getitem__, kinds[1]))
            )
        subject = self.condition()
        if self.peek() and self.newline():
            branches = self.block_branches(subject)
            return nodes.Conditional(at, self._close(at), subject, branches, inline=False)
        if subject:
            true, *rest = self._alternatives("line")
            if rest[1:] not in ([], [[]]):
                what = 'a condition has at most two outcomes, with one "|" between them'
                self.note(problems.INK_SYNTAX, at, self.at, what=what)
            branches = [
                nodes.Branch("true", None, true),
                *(nodes.Branch("else", None, other) for other in rest[:1]),
            ]
            return nodes.Conditional(at, self._close(at), subject, branches, inline=True)
        failure = None
        try:
            elements = self._alternatives("string" if mode == "string" else "line")
            if len(elements) > 1:
                return nodes.Sequence(at, self._close(at), "stopping", False, elements, inline=True)
        except UnreadableError as error:
            failure = error
        self.at = start
        return self._printed(at, failure)

    def _printed(self, at: int, failure: UnreadableError | None) -> Content:
        """Read braces that are neither a conditional nor a sequence. `failure` spoilt them as a sequence."""
        try:
            piece = self._piece(":{}")
            stop = self.peek()
            if stop in "\n":
                raise self.unreadable(problems.UNCLOSED_BRACE, at, at + 1)
            value = self.parse("expression", piece)
        except UnreadableError as error:
            if self.skip(":") and self.newline():
                self.mistakes.append(error.mistake)
                stand_in = nodes.Constant(at, at, True)
                branches = self.block_branches(stand_in)
                return nodes.Conditional(at, self._close(at), stand_in, branches, inline=False)
            raise (failure if failure and "|" in self.text[at : self.line_end()] else error) from None
        return nodes.Print(at, self._close(at), value)

    def _sequence(self, at: int, kinds: set[str]) -> nodes.Sequence:
        shuffle = "shuffle" in kinds
        kinds.discard("shuffle")
        if len(kinds) > 1:
            what = 'only "shuffle" can be combined with another kind of sequence'
            self.note(problems.INK_SYNTAX, at, self.at, what=what)
        inline = not (self.peek() and self.newline())
        elements = self._alternatives("line") if inline else self.block_elements()
        return nodes.Sequence(at, self._close(at), min(kinds, default="cycle"), shuffle, elements, inline)
