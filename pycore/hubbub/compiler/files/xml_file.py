"""Reads an XML file into elements whose attributes are nodes, as a YAML mapping's values are."""

from __future__ import annotations

import re
from typing import NamedTuple
from xml.parsers import expat

from hubbub import limits
from hubbub.compiler.catalogue import yaml as problems
from hubbub.compiler.files.folder import Folder
from hubbub.compiler.files.snippet import Snippet
from hubbub.compiler.files.yaml_nodes import Node
from hubbub.errors import Place

_OPENING = re.compile(rb"""<(?:[^>"']|"[^"]*"|'[^']*')*>""")
_ATTRIBUTE = re.compile(r"""([^\s=]+)\s*=\s*(["'])(.*?)\2""", re.DOTALL)


class Element(NamedTuple):
    name: str
    attributes: Node
    children: list[Element]


class _Refused(Exception):
    """The file is XML, but of a kind that could exhaust memory."""


def read_xml(folder: Folder, name: str) -> Element | None:
    """The file's top element, or None if it is empty or cannot be read."""
    report, parser = folder.report, expat.ParserCreate()
    document = Element("", Node(report, Place(name)), [])
    open_elements = [document]
    whole = folder.read(name).replace("\xa0", " ")
    text = whole.lstrip()
    encoded = text.encode()
    skipped = whole[: len(whole) - len(text)].count("\n")

    def here() -> Place:
        return Place(name, parser.CurrentLineNumber + skipped, parser.CurrentColumnNumber + 1)

    def start(tag: str, attributes: dict[str, str]) -> None:
        if len(open_elements) > limits.NESTING:
            raise _Refused(f"it is nested more than {limits.NESTING} deep")
        node = Node(report, here())
        node.pairs = []
        opening = _OPENING.match(encoded, parser.CurrentByteIndex)
        written = Snippet.at(report, opening[0].decode() if opening else "", node.place)
        for found in _ATTRIBUTE.finditer(written.text):
            key, value = written.group(found, 1), written.group(found, 3)
            node.pairs.append(
                (Node(report, key.place, key.text), Node(report, value.place, attributes[key.text]))
            )
        element = Element(tag, node, [])
        open_elements[-1].children.append(element)
        open_elements.append(element)

    def refuse_doctype(*_: object) -> None:
        raise _Refused("it has a DOCTYPE, which a schedule does not need. Delete it")

    parser.StartElementHandler = start
    parser.EndElementHandler = lambda _: open_elements.pop()
    # Entities, external or explosive, can be declared only in a DOCTYPE.
    parser.StartDoctypeDeclHandler = refuse_doctype
    try:
        parser.Parse(text, bool(text))
    except expat.ExpatError as error:
        place = Place(name, error.lineno + skipped, error.offset + 1)
        report.add(problems.XML_SYNTAX, place, reason=expat.ErrorString(error.code))
    except _Refused as refusal:
        report.add(problems.XML_SYNTAX, Place(name, here().line), reason=refusal)
    else:
        return next(iter(document.children), None)
    return None
