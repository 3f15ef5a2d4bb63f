"""Every account that the player has been given, or has given. One never hides another."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any, Literal, NamedTuple, TypeVar, cast

from hubbub.gossip.records import Records
from hubbub.stores import Store, Tracker
from hubbub.world.bundle import PLAYER, TELL
from hubbub.world.event import Event, cast_of
from hubbub.world.world import World

T = TypeVar("T")

Kind = Literal["seen", "told", "overheard", "proved", "known", "alibi", "said", "reached"]
"""`known` is what everyone knows from the start. `said` is the player's own telling, and `reached` that
someone has been changed by one.
"""

MOST = 2_000
"""Past this, the oldest of what the player merely saw goes first."""


class Account(NamedTuple):
    """`teller` is a character, a thing that proved it, or None. `tick` is when the player got it.

    A teller who was asked has a `standing`, "saw" or "heard", and may have `cited` their source.
    An alibi's version has only a time and a place. Its `company` is everyone there if it `is_whole`.
    """

    id: str
    kind: Kind
    version: Event
    tick: int
    teller: str | None = None
    hearer: str | None = None
    standing: str = ""
    cited: str | None = None
    denies: bool = False
    company: tuple[str, ...] = ()
    is_whole: bool = False
    is_false: bool = False

    @property
    def is_claim(self) -> bool:
        """Whether it is put to the player as being so."""
        return self.kind not in ("said", "reached")

    @property
    def is_first_hand(self) -> bool:
        return self.kind in ("seen", "proved", "known", "alibi") or self.standing == "saw" or self.denies

    def repeats(self, other: Account) -> bool:
        fields = ("kind", "version", "teller", "hearer", "denies", "company", "is_whole")
        return all(getattr(self, field) == getattr(other, field) for field in fields)


class Accounts(Store):
    """`by_moment` has them by the tick of their event. Each of its lists is replaced, never changed.

    `notable` has those that are more than a sighting in play, which are usually few.
    """

    def __init__(self, world: World, records: Records, tracker: Tracker) -> None:
        self._world = world
        self._records = records
        self._note = tracker.note
        self.by_id: dict[str, Account] = {}
        self.notable: dict[str, Account] = {}
        self.by_moment: dict[int, tuple[Account, ...]] = {}
        self._derived: dict[object, Any] = {}

    def snapshot(self) -> Any:
        return self.by_id.copy(), self.notable.copy(), self.by_moment.copy()

    def revert(self, snapshot: Any) -> None:
        self.by_id, self.notable, self.by_moment = snapshot
        self._derived.clear()

    def derived(self, key: object, make: Callable[[], T]) -> T:
        """Something that follows from the accounts alone, kept until they change."""
        if key not in self._derived:
            self._derived[key] = make()
        return cast(T, self._derived[key])

    def about(self, event: Event) -> list[Account]:
        """Those of one event, oldest first."""
        return [each for each in self.by_moment.get(event.tick, ()) if each.version.id == event.id]

    def said(self) -> list[Account]:
        """The player's own tellings."""
        return [each for each in self.notable.values() if each.kind == "said"]

    def latest(self, account: Account) -> Account | None:
        """The last of the same kind that this account's teller gave the same hearer about its event."""
        alike = (
            each
            for each in reversed(self.about(account.version))
            if (each.kind, each.teller, each.hearer) == (account.kind, account.teller, account.hearer)
        )
        return next(alike, None)

    def add(self, account: Account) -> Account:
        """One that repeats its teller's last adds only what they now say of their source."""
        if (last := self.latest(account)) and last.repeats(account):
            standing, cited = account.standing or last.standing, account.cited or last.cited
            account = last._replace(standing=standing, cited=cited if standing == "heard" else None)
            if account == last:
                return last
        self._note(self)
        group = self.by_moment.get(account.version.tick, ())
        if account.id in self.by_id:
            group = tuple([account if each.id == account.id else each for each in group])
        else:
            group = (*group, account)
            self._hold(account, 1)
        self._file(account, group)
        if len(self.by_id) > MOST:
            self.remove(
                next(
                    (name for name, each in self.by_id.items() if each.kind == "seen"), next(iter(self.by_id))
                )
            )
        self._touch()
        return account

    def _file(self, account: Account, group: tuple[Account, ...]) -> None:
        self.by_id[account.id], self.by_moment[account.version.tick] = account, group
        self._derived.clear()
        if account.kind != "seen" or account.tick < 0:
            self.notable[account.id] = account

    def remove(self, name: str) -> None:
        if name in self.by_id:
            self._note(self)
            account = self.by_id.pop(name)
            self.notable.pop(name, None)
            moment = account.version.tick
            self.by_moment[moment] = tuple([each for each in self.by_moment[moment] if each.id != name])
            if not self.by_moment[moment]:
                del self.by_moment[moment]
            self._hold(account, -1)
            self._touch()

    def _touch(self) -> None:
        self._derived.clear()
        self._world.db.touch(PLAYER, "accounts")

    def _hold(self, account: Account, count: int) -> None:
        record = self._records.of(self._records.origin(account.version.id) or account.version)
        self._note(record)
        record.accounts += count
        self._records.review(record)

    def fill(self, accounts: Iterable[Account]) -> None:
        """Take up those of a save."""
        for account in accounts:
            self._file(account, (*self.by_moment.get(account.version.tick, ()), account))

    def new_id(self, version: Event) -> str:
        """For an account that is neither a sighting nor a telling."""
        count = len(self.about(version))
        while f"{version.id}:{count}" in self.by_id:
            count += 1
        return f"{version.id}:{count}"

    def add_sighting(self, version: Event) -> None:
        self.add(Account(version.id, "seen", version, version.tick))

    def add_proof(self, version: Event, thing: str | None) -> None:
        if version.type != TELL and not any(
            each.kind == "seen" and each.version == version for each in self.about(version) if not thing
        ):
            self.add(Account(self.new_id(version), "proved", version, self._world.clock.tick, thing))

    def add_telling(self, telling: Event, version: Event) -> None:
        if version.type != TELL:
            self.add(told(telling, version))


def told(telling: Event, version: Event) -> Account:
    """The account that a `Tell` gives."""
    (teller, hearer), details = cast_of(telling), dict(telling.details)
    kind: Kind = "said" if teller == PLAYER else "told" if hearer == PLAYER else "overheard"
    standing, cited = details.get("standing", ""), details.get("cites")
    return Account(
        telling.id, kind, version, telling.tick, teller, hearer, standing, cited, "denies" in details
    )
