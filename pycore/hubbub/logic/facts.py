"""How a system declares the facts that it offers to queries."""

from __future__ import annotations

from typing import NamedTuple


class Facts(NamedTuple):
    """`paths` are sentences with spaces between them, in which `<kind>` stands for any value of that kind.

    If they are shown through a view, and so can only be read, `view` is its name.
    """

    paths: str
    view: str = ""
