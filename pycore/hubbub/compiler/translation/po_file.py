"""Reads a gettext PO file, refusing what Babel would misread in silence."""

from __future__ import annotations

import re
from collections.abc import Iterable

from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import PoFileError, PoFileParser, unescape

from hubbub.compiler.catalogue import languages as problems
from hubbub.compiler.files.folder import Folder
from hubbub.compiler.translation.entries import Entry
from hubbub.errors import Place

_KEYWORD = re.compile(r"^\s*(msgctxt|msgid_plural|msgid|msgstr(?:\[\d\])?)\s*(?=\")")
_QUOTED = re.compile(r'"(?:[^"\\]|\\.)*+"')


class PoFile(Catalog):
    """A catalog that keeps its `headers` as they are written, and refuses two translations of one text."""

    def __init__(self) -> None:
        super().__init__(fuzzy=False, header_comment="")
        self.headers: dict[str, str] = {}

    @property
    def mime_headers(self) -> list[tuple[str, str]]:
        return list(self.headers.items())

    @mime_headers.setter
    def mime_headers(self, headers: Iterable[tuple[str, str]]) -> None:
        self.headers = dict(headers)

    @property
    def num_plurals(self) -> int:
        count = re.search(r"nplurals\s*=\s*(\d)\b", self.headers.get("Plural-Forms", ""))
        return int(count[1]) if count else 2

    def __setitem__(self, id: str | tuple[str, ...] | list[str], message: Message) -> None:
        earlier = self.get(id, message.context)
        if earlier and not earlier.string:
            earlier.string = message.string
        elif earlier and message.string and earlier.string != message.string:
            reason = f"this text is translated on line {earlier.lineno} too. Remove one of the two"
            raise PoFileError(reason, self, "", (message.lineno or 1) - 1)
        super().__setitem__(id, message)


def parse_po(text: str) -> PoFile:
    """The messages of a PO file, or `PoFileError`."""
    catalog = PoFile()
    lines = [_KEYWORD.sub(r"\1 ", line).strip() for line in text.split("\n")]
    # Babel cannot read the earlier text of an obsolete entry, which `msgmerge --previous` keeps.
    lines = ["" if line.startswith("#~|") else line for line in lines]
    for number, line in enumerate(lines):
        # Babel drops the first and last character of a string without looking at them.
        if line and line[0] != "#" and not _QUOTED.fullmatch(_KEYWORD.sub("", line)):
            reason = (
                'a line must be one text in straight quotes, as in msgstr "…", with \\" for a quote inside'
            )
            raise PoFileError(reason, catalog, line, number)
    try:
        PoFileParser(catalog, abort_invalid=True).parse(lines)
    except (ValueError, LookupError, AttributeError) as error:
        raise PoFileError(f"the header or an old entry is damaged ({error})", catalog, "", 0) from None
    return catalog


def read_po(folder: Folder, name: str) -> PoFile:
    """The messages of one of the game's files. A broken file is reported, and has none."""
    try:
        return parse_po(folder.read(name))
    except PoFileError as error:
        reason = str(error).removesuffix(f" on {error.lineno}")
        folder.report.add(problems.BROKEN_TRANSLATIONS, Place(name, error.lineno + 1), reason=reason)
        return PoFile()


def previous_source(message: Message) -> str:
    """The text that an editor or `msgmerge` says a fuzzy translation was made from."""
    # Babel reads these lines as a translator's comments.
    noted = " ".join(comment[1:] for comment in message.user_comments if comment.startswith("|"))
    found = re.search(rf"\bmsgid((?:\s*{_QUOTED.pattern})+)", noted)
    return "".join(map(unescape, _QUOTED.findall(found[1]))) if found else ""


def po_entries(catalog: Catalog, name: str, *, obsolete: bool = False) -> list[Entry]:
    """The catalog's messages, or its obsolete ones. Gettext's own plurals are no unit's, so are left out."""
    return [
        Entry(
            message.context or "",
            message.id,
            message.string if message.string.strip() else "",
            Place(name, message.lineno or 1),
            message.fuzzy,
        )
        for message in (catalog.obsolete.values() if obsolete else catalog)
        if message.id and isinstance(message.id, str) and isinstance(message.string, str)
    ]
