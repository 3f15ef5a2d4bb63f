"""The query console, and Ink's variables."""

from __future__ import annotations

from hubbub.errors import PlayError
from hubbub.logic.query import parse_query
from hubbub.play.playthrough import Playthrough
from hubbub.tools.inspector import replies
from hubbub.tools.inspector.message import PAGE, Message, funnel


def look(play: Playthrough, request: Message) -> replies.Console:
    """The rows of `query`, whose statements are on separate lines or have `;` between them."""
    variables: list[replies.Variable] = [
        {
            "name": name,
            "value": held if isinstance(held, int | float) else str(held),
            "editable": isinstance(held, str | int | float),
        }
        for name, held in play.variables.items()
    ]
    panel: replies.Console = {"variables": variables, "answer": None, "fault": None}
    if lines := request.get("query", "").strip().splitlines():
        try:
            query, db = parse_query(lines), play.probe.world.db
            rows = db.rows(query)
            steps = funnel(db, query, {})
            panel["answer"] = {
                "columns": query.binds,
                "total": len(rows),
                "rows": rows[:PAGE],
                "query": steps,
            }
        except PlayError as error:
            panel["fault"] = error.message
    return panel
