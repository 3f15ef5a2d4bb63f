"""Sorts the player's accounts into matters, and finds those that clash.

It goes by what the player can tell.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import reduce
from heapq import nlargest
from itertools import starmap
from typing import NamedTuple

from hubbub.gossip.accounts import Account
from hubbub.gossip.minds import Minds
from hubbub.gossip.versions import completed, conflicts, shared
from hubbub.world.bundle import NOWHERE, PLAYER, SOMEONE
from hubbub.world.event import Event, cast_of, doer_of, recast

Clash = tuple[Account, Account]
"""The earlier comes first."""


class Matter(NamedTuple):
    """Accounts of what seems to be one event, oldest first. It has the id of the first."""

    accounts: list[Account]

    @property
    def id(self) -> str:
        return self.accounts[0].id

    @property
    def topic(self) -> Event:
        """What everyone knows of it. Failing that, what some account says and none disputes."""
        if known := next((each for each in self.accounts if each.kind == "known"), None):
            return known.version
        versions = [each.version for each in self.accounts if each.is_claim] or [self.accounts[0].version]
        version = reduce(shared, versions, reduce(completed, versions))
        is_denied = any(each.denies and each.teller == doer_of(version) for each in self.accounts)
        return recast(version, [SOMEONE, *cast_of(version)[1:]]) if is_denied else version


Rank = tuple[bool, float, int, int, int, Matter]


class Moment(NamedTuple):
    """What the accounts of one tick come to. `matter_of` is by account."""

    accounts: tuple[Account, ...]
    matters: list[Matter]
    matter_of: dict[str, Matter]
    clashes: list[Clash]
    ranks: list[Rank]


def _could_be_joined(a: Event, b: Event) -> bool:
    return a.type == b.type or bool(({*cast_of(a), a.place} & {*cast_of(b), b.place}) - {SOMEONE, None})


def placings(account: Account) -> dict[str, str]:
    """Where an account has people at its moment. The player, who walks about, is left out."""
    place = account.version.place
    people = account.company if account.kind == "alibi" else (doer_of(account.version),)
    teller = account.teller if account.kind == "alibi" or account.standing == "saw" else None
    return {who: place for who in (teller, *people) if place and who and who not in (SOMEONE, PLAYER)}


def _is_left_out(account: Account, other: Account) -> bool:
    """Whether one says who was in a place, and the other has someone else there."""
    place = account.version.place
    there = (who for who, where in placings(other).items() if where == place != NOWHERE)
    return account.is_whole and any(who not in (account.teller, *account.company) for who in there)


class Matters:
    """A moment is worked out again only when its accounts have changed."""

    def __init__(self, minds: Minds) -> None:
        self._minds = minds
        self._moments: dict[int, Moment] = {}

    def at(self, tick: int) -> Moment:
        accounts = self._minds.accounts.by_moment.get(tick, ())
        if tick not in self._moments or self._moments[tick].accounts is not accounts:
            self._moments[tick] = self._moment(accounts)
        return self._moments[tick]

    def of(self, account: Account) -> Matter | None:
        """An alibi belongs to none."""
        return self.at(account.version.tick).matter_of.get(account.id)

    def clashes(self) -> Iterator[Clash]:
        for tick in dict.fromkeys(each.version.tick for each in self._minds.accounts.notable.values()):
            yield from self.at(tick).clashes

    def rivals(self, account: Account) -> list[Account]:
        """The accounts that clash with one."""
        pairs = self.at(account.version.tick).clashes
        return [b if a.id == account.id else a for a, b in pairs if account.id in (a.id, b.id)]

    def ranked(self, most: int | None = None) -> list[Matter]:
        """Those that there has been talk of come first; then the most interesting, and then the latest."""
        ranks = [rank for tick in self._minds.accounts.by_moment for rank in self.at(tick).ranks]
        return [rank[-1] for rank in (nlargest(most, ranks) if most else sorted(ranks, reverse=True))]

    def _rank(self, number: int, matter: Matter) -> Rank:
        first, last = matter.accounts[0], matter.accounts[-1]
        is_talked_of = last.kind != "seen" or first.version.tick < 0
        interest = self._minds.kind(first.version)["interest"]
        return is_talked_of, interest, last.tick, first.version.tick, number, matter

    def _moment(self, accounts: tuple[Account, ...]) -> Moment:
        moment = Moment(accounts, [], {}, [], [])
        by_event: dict[str, list[Account]] = {}
        by_look: dict[object, Account] = {}
        for account in (each for each in accounts if each.kind != "alibi"):
            version = account.version
            same = by_event.setdefault(version.id, [])
            # Two events that the player cannot tell apart are one matter, unless they saw both.
            twin = by_look.setdefault((version.type, version.roles, version.place), account)
            kin = next((each for each in same if _could_be_joined(each.version, version)), twin)
            if kin is account or (account.kind == kin.kind == "seen"):
                moment.matters.append(matter := Matter([]))
            else:
                matter = moment.matter_of[kin.id]
            matter.accounts.append(account)
            moment.matter_of[account.id] = matter
            same.append(account)
        moment.ranks.extend(starmap(self._rank, enumerate(moment.matters)))
        claims = [each for each in accounts if each.is_claim]
        if any(each.kind != "seen" for each in claims):
            placed = [(each, placings(each)) for each in claims]
            for at, (later, there) in enumerate(placed):
                earlier = (each for each in placed[:at] if not later.kind == each[0].kind == "seen")
                moment.clashes.extend(
                    (a, later) for a, here in earlier if self._clash(moment, a, later, here, there)
                )
        return moment

    def _clash(
        self, moment: Moment, a: Account, b: Account, here: dict[str, str], there: dict[str, str]
    ) -> bool:
        if (matter := moment.matter_of.get(a.id)) and matter is moment.matter_of.get(b.id):
            is_denied = (a.denies and a.teller == doer_of(b.version)) or (
                b.denies and b.teller == doer_of(a.version)
            )
            return is_denied or conflicts(a.version, b.version)
        is_split = any(there.get(who, place) != place for who, place in here.items())
        # A story can move someone within a tick, and then both may be so.
        return (is_split or _is_left_out(a, b) or _is_left_out(b, a)) and not (
            a.version.tick >= 0 and self.is_true(a) and self.is_true(b)
        )

    def is_true(self, account: Account) -> bool:
        """This is for the engine alone to know."""
        if account.kind == "alibi":
            return not account.is_false
        record = self._minds.records.by_id[account.version.id]
        return record.is_true(account.version) and not (
            account.denies and account.teller == doer_of(record.origin)
        )
