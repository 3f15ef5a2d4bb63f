"""Trigger rules: events that happen by themselves when a query holds."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from hubbub.chance import Chance
from hubbub.logic.database import Database
from hubbub.logic.query import load_query
from hubbub.stores import Tracker
from hubbub.world import saved
from hubbub.world.bundle import EventTypeData, TriggerData
from hubbub.world.event import Action

EVERYONE = "*"
"""Among the casts for which a rule has fired, this stands for all of them."""


class Triggers:
    """Every trigger rule, in the order written, the tick on which each last fired, and for whom."""

    def __init__(
        self, event_types: dict[str, EventTypeData], db: Database, chance: Chance, tracker: Tracker
    ) -> None:
        self._note = tracker.note
        self._rules = {
            key: (kind, rule) for kind in event_types.values() for key, rule in kind["triggers"].items()
        }
        self._db = db
        self._chance = chance
        self._fired: dict[str, int] = {}
        self._spent: dict[str, dict[tuple[str, ...], None]] = {key: {} for key in self._rules}

    def fire(self, tick: int) -> Iterator[Action]:
        """This tick's events. Each must happen before the next is asked for."""
        for key, (kind, rule) in self._rules.items():
            last, spent = self._fired.get(key), self._spent[key]
            is_resting = last is not None and tick - last < rule["cooldown"]
            if not is_resting and (rule["repeatable"] or (EVERYONE,) not in spent):
                for action in self._uses(kind, rule, spent):
                    self._note(self._fired)
                    self._fired[key] = tick
                    yield action

    def _uses(
        self, kind: EventTypeData, rule: TriggerData, spent: dict[tuple[str, ...], None]
    ) -> Iterator[Action]:
        query = load_query(rule["query"])
        rows, uses = list(self._db.rows(query)), 0
        if rule["max_uses"] is not None and len(rows) > 1:
            self._chance.draws("triggers").shuffle(rows)
        for row in rows:
            cast = {role: row[role] for role in kind["roles"]}
            names = tuple(map(str, cast.values()))
            if uses == rule["max_uses"]:
                return
            # An earlier row's event may have made this row untrue.
            if (rule["repeatable"] or names not in spent) and (not uses or self._db.holds(query, cast)):
                uses += 1
                if not rule["repeatable"]:
                    self._note(spent)
                    spent[names] = None
                yield Action(kind["name"], names)

    def state(self) -> dict[str, Any]:
        return {key: [self._fired.get(key), [*map(list, spent)]] for key, spent in self._spent.items()}

    def restore(self, state: dict[str, Any]) -> None:
        rules = {key: held for key, held in state.items() if key in self._rules}
        self._fired = {key: saved.integer(tick) for key, (tick, _) in rules.items() if tick is not None}
        for key, (_, casts) in rules.items():
            self._spent[key] = {tuple(map(saved.text, cast)): None for cast in casts}
