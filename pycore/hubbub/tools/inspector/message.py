"""What the inspector's panels share: the form of a message, and how much of a long list is sent."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from hubbub.errors import Place
from hubbub.logic.database import Database, Row
from hubbub.logic.query import Query
from hubbub.play.protocol import Named
from hubbub.tools.inspector import replies
from hubbub.world.world import World

Message = dict[str, Any]

PAGE = 100
"""Items of a list that are sent. A search narrows the rest."""


def matches(request: Message, *words: str) -> bool:
    """Whether every word of the request's `search` is somewhere in these."""
    text = " ".join(words).casefold()
    return all(word in text for word in request.get("search", "").casefold().split())


def named(world: World, ids: Iterable[str]) -> list[Named]:
    """Ids with their display names."""
    return [{"id": name, "name": world.name(name)} for name in ids]


def line_of(place: list[Any]) -> str:
    """Where something is written, as in "story/lab.ink:41"."""
    file, line, _, _ = Place(*place)
    return f"{file}:{line}"


def funnel(db: Database, query: Query, given: Row) -> list[replies.Step]:
    """Each statement of a query, with the rows left after it. Those after the first 0 have None."""
    steps: list[replies.Step] = []
    rows: int | None = 1
    for count, statement in enumerate(query.statements, 1):
        rows = len(db.rows(query.first(count), given)) if rows else None
        steps.append({"statement": statement, "rows": rows})
    return steps
