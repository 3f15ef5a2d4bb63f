"""Decides where to keep each value that a statement sets aside.

One that is wanted in a later block goes in the call frame, which a save holds. The rest are
Python's own variables, which are quicker, and leave nothing behind for choices to copy.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence

# No other code has a raw NUL, since a writer's words pass through `repr`.
_USE = re.compile(r"s\.t(?:\.get\(|\[)\0(\d+) \d+\0[)\]]")
_KEY = re.compile(r"\0\d+ (\d+)\0")


def key(in_flow: int, in_statement: int) -> str:
    """Stands for a key of the frame until the code is `placed`. Saves know it by the second number."""
    return f"\0{in_flow} {in_statement}\0"


def placed(blocks: Sequence[str]) -> list[str]:
    """The code of a flow's blocks, with a place for each value."""
    users = Counter(slot for code in blocks for slot in set(_USE.findall(code)))

    def place(use: re.Match[str]) -> str:
        return f"v{use[1]}" if users[use[1]] == 1 else _KEY.sub(r"'$\1'", use[0])

    return [_USE.sub(place, code) for code in blocks]
