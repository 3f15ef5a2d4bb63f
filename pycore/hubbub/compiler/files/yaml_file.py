"""Reads a YAML file into nodes, as its writer meant it, and explains what cannot be read."""

from __future__ import annotations

import re

import yaml

from hubbub import limits
from hubbub.compiler.catalogue import yaml as problems
from hubbub.compiler.files import yaml_memory
from hubbub.compiler.files.folder import Folder
from hubbub.compiler.files.yaml_nodes import Node
from hubbub.compiler.report import Report
from hubbub.errors import Place

Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
"""The Studio has only the pure loader. `_plain` removes what the two disagree on."""

# YAML gives `?` a meaning that writers never intend, so the parser sees a noncharacter instead.
# The same goes for the characters at which YAML would break a line and an editor would not.
_HIDDEN = {"?": "\ufdd0", "\x85": "\ufdd1", "\u2028": "\ufdd2", "\u2029": "\ufdd3"}
_HIDE = str.maketrans(_HIDDEN)
_SHOW = str.maketrans({mask: sign for sign, mask in _HIDDEN.items()})
_ODD_SPACE = re.compile(
    r"^[ \xa0]*\xa0[ \xa0]*|(?<=[-:,\[{])[ \t\xa0]+|(?<![ \t\xa0])[ \t\xa0]+(?=[#\]}]|$)|(?<=\S)[ \t]+", re.M
)
_VALUE = re.compile(r"(\s*(?:- +)*(?:[\w -]+: +)?)(.*)")
_CRAMPED = re.compile(r" *(?:- +)*[^\W\d][\w-]*:(?=\S)")
_NEEDS_A_SPACE = 'this should be "key: value", with a space after the colon.'
_NOTHING = ("", "~", "null", "Null", "NULL")
_MOST_MISTAKES = 20


class _Refused(Exception):
    """The file is past a limit."""


def read_yaml(folder: Folder, name: str) -> Node:
    """The file's top node. It is nothing if the file is empty or cannot be read."""
    return parse_yaml(folder.read(name), name, folder.report) or Node(folder.report, Place(name))


def parse_yaml(text: str, name: str, report: Report) -> Node | None:
    """The top node of a text, or None if its mistakes leave no way to read it."""
    if top := yaml_memory.recall(name, text, report):
        return top
    lines = _plain(text).split("\n")
    mended: dict[int, str] = {}
    while len(mended) < _MOST_MISTAKES:
        builder = _Builder(name, report, mended)
        try:
            top = builder.build("\n".join(lines))
            if not any(found.file == name for found in report.diagnostics):
                yaml_memory.keep(name, text, builder.finished, top)
            return top
        except _Refused as refusal:
            report.add(problems.YAML_TOO_BIG, builder.place, reason=refusal)
            return None
        except yaml.MarkedYAMLError as error:
            place, reason, value = _explain(error, name, lines)
        except yaml.YAMLError:
            place, value = _control_character(name, lines), None
            reason = "there is an invisible control character here. Delete it."
        if place.line in mended:
            return None
        report.add(problems.YAML_SYNTAX, place, reason=reason)
        if value is None:
            return None
        # Read on as if the quotes were there, to find the file's other mistakes.
        mended[place.line] = value
        lines[place.line - 1] = lines[place.line - 1][: place.column - 1] + "text"
    return None


def _plain(text: str) -> str:
    """The text with ordinary spaces between its values. Every character keeps its column."""
    if "\t" in text or "\xa0" in text:
        text = _ODD_SPACE.sub(lambda spaces: " " * len(spaces[0]), text)
    return text.translate(_HIDE)


def _control_character(name: str, lines: list[str]) -> Place:
    for number, line in enumerate(lines, 1):
        if found := yaml.reader.Reader.NON_PRINTABLE.search(line):
            return Place(name, number, found.start() + 1)
    return Place(name)


def _cramped_above(name: str, lines: list[str], row: int) -> Place | None:
    """A first entry with no space after its colon reads as text, so YAML blames the line after it."""
    above = next((at for at in reversed(range(row)) if lines[at].strip()[:1] not in ("", "#")), row)
    found = _CRAMPED.match(lines[above])
    return Place(name, above + 1, found.end()) if found else None


def _explain(error: yaml.MarkedYAMLError, name: str, lines: list[str]) -> tuple[Place, str, str | None]:
    """Where a syntax error is, its likely cause, and the text that lacks quotes, if that is the cause."""
    marks = [mark for mark in (error.problem_mark, error.context_mark) if mark]
    context = error.context or ""
    if "nesting" in (error.problem or ""):
        return Place(name, marks[0].line + 1), f"this is nested more than {limits.NESTING} deep.", None
    unclosed = "flow" in context or "quoted" in context or "simple key" in context
    mark = marks[-1] if unclosed and (marks[-1].line != marks[0].line or "flow" not in context) else marks[0]
    row = min(mark.line, len(lines) - 1)
    place = Place(name, row + 1, mark.column + 1)
    if "\t" in lines[row][: len(lines[row]) - len(lines[row].lstrip())]:
        return Place(name, row + 1), "this line is indented with a tab. YAML allows only spaces.", None
    if lines[row].startswith("```"):
        return place, "``` comes from copying an example. Delete this line, and any like it.", None
    if "mapping values" in (error.problem or "") and (cramped := _cramped_above(name, lines, row)):
        return cramped, _NEEDS_A_SPACE, None
    if "simple key" in context:
        return place, _NEEDS_A_SPACE, None
    if "quoted" in context:
        escape = "escape" in (error.problem or "")
        cause = (
            "holds a backslash. Use /, or single quotes" if escape else "is never closed. Add its end quote"
        )
        return place, f"this quoted text {cause}.", None
    parts = _VALUE.fullmatch(lines[row])
    lead, value = (parts[1], parts[2].rstrip()) if parts else ("", "")
    bracketed = value[:1] in ("[", "{")
    if "flow" in context and (mark is not marks[0] or not bracketed or value[-1] in "]},"):
        advice = "Close them, put commas between items, and put quotes around text that holds [ ] { } , or :"
        return place, f"what is in these brackets cannot be read. {advice}", None
    if lead.strip() and value and mark.column >= len(lead):
        if value[0] in "[{!&*@%`\"'|>,-":
            cause = f"starts with {value[0]}"
        else:
            cause = "holds a colon" if ":" in value else "holds a sign that YAML reads"
        shown = value.translate(_SHOW)
        quoted = shown[:60].replace("\\", "\\\\").replace('"', '\\"')
        reason = f'text that {cause} needs quotes around it: "{quoted}"'
        return Place(name, row + 1, len(lead) + 1, len(value)), reason, shown
    return place, "this line does not fit with those above it. Check its indentation, dash and colon.", None


class _Builder:
    """Turns the parser's events into nodes, without recursion, counting what aliases expand to."""

    def __init__(self, name: str, report: Report, mended: dict[int, str]) -> None:
        self.place = Place(name)
        self.finished: list[Node] = []
        self._report = report
        self._mended = mended
        self._open: list[tuple[Node, list[Node], str | None, int]] = []
        self._anchors: dict[str, tuple[Node, int]] = {}
        self._documents: list[Node] = []
        self._count = 0

    def build(self, text: str) -> Node:
        for event in yaml.parse(text, Loader):
            if isinstance(event, yaml.NodeEvent):
                self._begin(event)
            elif isinstance(event, yaml.CollectionEndEvent):
                node, inside, anchor, before = self._open.pop()
                if node.is_mapping:
                    node.pairs = _pairs(inside)
                else:
                    node.children = inside
                self._end(node, anchor, self._count - before)
        documents = [document for document in self._documents if document]
        for extra in documents[1:]:
            extra.add(problems.YAML_SYNTAX, reason='a second document begins here. Delete the "---" above.')
        return documents[0] if documents else Node(self._report, Place(self.place.file))

    def _begin(self, event: yaml.NodeEvent) -> None:
        start, end = event.start_mark, event.end_mark
        assert start and end
        length = max(1, end.column - start.column) if end.line == start.line else 1
        self.place = Place(self.place.file, start.line + 1, start.column + 1, length)
        tag = getattr(event, "tag", None)
        is_alias = isinstance(event, yaml.AliasEvent)
        if (tag and not tag.startswith("tag:yaml.org")) or (is_alias and event.anchor not in self._anchors):
            raise yaml.MarkedYAMLError(problem_mark=start)  # type: ignore[arg-type]
        node, size = self._anchors[event.anchor or ""] if is_alias else (Node(self._report, self.place), 1)
        self._count += size
        if self._count > limits.YAML_NODES:
            raise _Refused(f"holds more than {limits.YAML_NODES:,} values, with its aliases expanded")
        if isinstance(event, yaml.CollectionStartEvent):
            if len(self._open) >= limits.NESTING:
                raise _Refused(f"is nested more than {limits.NESTING} deep")
            node.pairs = [] if isinstance(event, yaml.MappingStartEvent) else None
            self._open.append((node, [], event.anchor, self._count - 1))
            return
        if isinstance(event, yaml.ScalarEvent) and (event.style or event.value not in _NOTHING):
            node.scalar = event.value if event.value.isascii() else event.value.translate(_SHOW)
            if node.scalar == "text":
                node.scalar = self._mended.get(self.place.line, node.scalar)
        self._end(node, event.anchor, size)

    def _end(self, node: Node, anchor: str | None, size: int) -> None:
        self.finished.append(node)
        if anchor:
            self._anchors[anchor] = node, size
        (self._open[-1][1] if self._open else self._documents).append(node)


def _pairs(inside: list[Node]) -> list[tuple[Node, Node]]:
    """A mapping's entries, with those that `<<` merges in."""
    merged: dict[str, tuple[Node, Node]] = {}
    own: dict[str, tuple[Node, Node]] = {}
    for key, value in zip(inside[::2], inside[1::2], strict=True):
        name = key.text()
        if not value:
            value.place = key.place
        if name == "<<":
            for other in reversed(value.items()):
                merged.update((pair[0].text(), pair) for pair in other.entries())
        elif name in own:
            key.add(problems.DUPLICATE_KEY, name=name, first=own[name][0].place)
        elif key.scalar is not None:
            own[name] = key, value
        elif not key:
            key.wrong("a key")
    return list((merged | own).values())
