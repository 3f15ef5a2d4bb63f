"""A deed: an event that characters may choose, with who can do it to whom, and how much they want to."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby, product, takewhile
from operator import itemgetter
from typing import TYPE_CHECKING, NamedTuple, TypedDict

from hubbub.chance import weighted_index
from hubbub.logic.query import Query, QueryData, load_query
from hubbub.text import Value
from hubbub.world.bundle import Wording

if TYPE_CHECKING:
    from random import Random

    from hubbub.logic.database import Database

Cast = tuple[str, ...]
_last, _all_but_last = itemgetter(-1), itemgetter(slice(-1))


class MotiveData(TypedDict):
    """Utility that is added once if a query holds."""

    preconditions: QueryData
    utility: float


class DeedData(TypedDict):
    """An autonomous event. `uncast` lists roles after the second that no precondition binds.

    One with a `label` is the player's to do too. One of no interest has the `visibility` "secret".
    """

    type: str
    roles: list[str]
    tags: list[str]
    utility: float
    preconditions: QueryData | None
    uncast: list[str]
    label: Wording | None
    visibility: str
    motives: list[MotiveData]


class Option(NamedTuple):
    """One thing that a character could do now. `weight` is its share of their liking for the deed.

    With no `cast`, it stands for whatever casts the deed has. Those are looked for only if it is drawn.
    """

    deed: Deed
    cast: Cast
    weight: float


def draw_option(
    options: Sequence[Option], weights: list[float], actor: str, company: list[str], draws: Random
) -> Option | None:
    """One option by weight, with its cast. A deed that turns out to have none loses its weight."""
    while any(weights):
        at = weighted_index(draws, weights)
        deed, cast, weight = options[at]
        if cast:
            return options[at]
        if casts := deed.casts(actor, company, draws):
            return Option(deed, casts[int(draws.random() * len(casts))], weight)
        weights[at] = 0
    return None


@lru_cache(4096)
def _opening(query: Query, roles: frozenset[str]) -> Query | None:
    """A query's statements before the first that mentions any of these roles, if there are any."""
    count = len(list(takewhile(lambda statement: roles.isdisjoint(statement.variables), query.parsed)))
    return query.first(count) if count else None


class Deed:
    """An autonomous event, with its queries ready to run."""

    def __init__(self, data: DeedData, db: Database) -> None:
        self.data = data
        self.type, self.roles, self.tags = data["type"], data["roles"], tuple(data["tags"])
        names = [*enumerate(("actor", "target")[: len(self.roles)]), *enumerate(self.roles)]
        self.attributes = list({name: position for position, name in names}.items())
        self._others = frozenset(self.roles[1:])
        self._db = db
        self._preconditions = load_query(data["preconditions"]) if data["preconditions"] else None
        self._motives = [(load_query(each["preconditions"]), each["utility"]) for each in data["motives"]]
        self.may_tempt = any(utility > 0 for _, utility in self._motives)

    def casts(self, actor: str, company: list[str], draws: Random) -> list[Cast]:
        """Who could fill the roles now."""
        db, query = self._db, self._preconditions
        starts: list[Cast] = list(product([actor], company)) if self._others else [(actor,)]
        if len(self.roles) <= 2:
            return self._passing(query, starts) if query and starts else starts
        casts: dict[Cast, None] = {}
        uncast = self.data["uncast"]
        for start in starts:
            for row in db.rows(query, self._bindings(start)) if query else [self._bindings(start)]:
                taken = [row.get(role) for role in self.roles]
                free = [other for other in company if other not in taken]
                if len(free) >= len(uncast):
                    filled = {**row, **dict(zip(uncast, draws.sample(free, len(uncast)), strict=True))}
                    casts[tuple([str(filled[role]) for role in self.roles])] = None
        return list(casts)

    def liked(self, casts: list[Cast], taste: float) -> list[Option]:
        """Of one or more casts, those whose utility, motives included, is above 0.

        They share the deed's weight, so that a crowd does not drown out what is done alone.
        """
        utilities, count = dict.fromkeys(casts, taste), len(casts)
        for query, extra in self._motives:
            for cast in self._passing(query, casts):
                utilities[cast] += extra
        return [Option(self, cast, utility / count) for cast, utility in utilities.items() if utility > 0]

    def _passing(self, query: Query, casts: list[Cast]) -> list[Cast]:
        """The casts, all of one actor, for which a query holds."""
        bindings = self._bindings(casts[0][:1])
        # Opening statements that are about the actor alone need asking only once.
        opening = _opening(query, self._others)
        if opening and not self._db.holds(opening, bindings):
            return []
        if opening and len(opening.statements) == len(query.statements):
            return casts
        passing: list[Cast] = []
        for start, alike in groupby(casts, _all_but_last):
            bindings.update(zip(self.roles, start, strict=False))
            lasts = self._db.which(query, bindings, self.roles[-1], map(_last, alike))
            passing += [(*start, last) for last in lasts]
        return passing

    def _bindings(self, cast: Sequence[str]) -> dict[str, Value]:
        return {"me": cast[0], **dict(zip(self.roles, cast, strict=False))}
