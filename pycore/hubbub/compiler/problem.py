"""One entry in the catalogue of diagnostics."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from hubbub.errors import Severity


@dataclass(frozen=True, eq=False)
class Problem:
    """A kind of mistake.

    `message` is a `str.format` template that says what is wrong and how to mend it.
    `example` maps file names to their contents: laid over the smallest sound game, they
    make this mistake. A test runs each example, and the manual shows it. If the mistake is one
    of an update, `published` is the same for the earlier version.
    """

    code: str
    severity: Severity
    message: str
    example: Mapping[str, str | bytes]
    published: Mapping[str, str] | None = None
