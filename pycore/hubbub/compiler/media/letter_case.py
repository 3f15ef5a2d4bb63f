"""Finds file names that work on a writer's computer, but not on a host that minds letter case.

Each file that Ink or YAML names is given its true name. What is left is the writer's own CSS and
JavaScript, which a site carries as they are.
"""

from __future__ import annotations

import posixpath
import re
import unicodedata
from collections.abc import Sequence
from urllib.parse import unquote

from hubbub.compiler.catalogue.publishing import LETTER_CASE
from hubbub.compiler.files.folder import Folder
from hubbub.errors import Place

REFERENCE = re.compile(r"""(?<=["'])[^"'\n]{1,500}(?=["'])|(?<=url\()[^"'()\n]+""")
"""Whatever in CSS or JavaScript might be the name of a file."""


def referred_to(reference: str, source: str) -> str:
    """The name that `reference` stands for, when it is written in the file `source`."""
    return posixpath.normpath(posixpath.join(posixpath.dirname(source), unquote(reference.strip())))


def check_letter_case(folder: Folder, published: Sequence[str]) -> None:
    exact = [unicodedata.normalize("NFC", name) for name in published]
    by_folded = {name.casefold(): name for name in exact}
    for file in (name for name in published if name.lower().endswith((".css", ".js"))):
        for number, line in enumerate(folder.read(file).split("\n"), 1):
            for match in REFERENCE.finditer(line):
                wanted = referred_to(match[0], file)
                if (name := by_folded.get(wanted.casefold())) and wanted not in exact:
                    place = Place(file, number, match.start() + 1, len(match[0]))
                    folder.report.add(LETTER_CASE, place, name=name)
