"""Ink's lists: sets of named items, each with a number."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from operator import attrgetter

from hubbub.errors import PlayError


class Item:
    """One entry of a `LIST`. `alone` is the list that holds only it."""

    __slots__ = ("alone", "key", "name", "order", "origin", "value")

    def __init__(self, origin: Origin, name: str, value: int) -> None:
        self.origin, self.name, self.value = origin, name, value
        self.key = f"{origin.name}.{name}"
        self.order = (value, origin.name.casefold())
        self.alone = InkList({self: value})


class Origin:
    """A `LIST` declaration."""

    __slots__ = ("by_value", "empty", "full", "name")

    def __init__(self, name: str, values: Mapping[str, int]) -> None:
        self.name = name
        self.full = InkList({Item(self, item, value): value for item, value in values.items()})
        self.by_value = {item.value: item for item in reversed(self.full)}
        self.empty = empty_of([self])


class InkList(dict[Item, int]):
    """Items and their numbers, in the order that they were added. Never changed once made.

    An empty list may remember, in `emptied`, the declarations that its items came from.
    """

    emptied: tuple[Origin, ...] = ()

    @property
    def origins(self) -> Iterable[Origin]:
        """The declarations that `LIST_ALL` draws on."""
        return dict.fromkeys(map(_ORIGIN, self)) or self.emptied

    def in_order(self) -> list[Item]:
        """The items by their numbers."""
        return sorted(self, key=_ORDER)

    def __str__(self) -> str:
        if len(self) == 1:
            [item] = self
            return item.name
        return ", ".join(map(_NAME, self.in_order()))

    def __repr__(self) -> str:
        return f"({self})"

    def __gt__(self, other: InkList) -> bool:
        _expect(other, "a comparison with a list")
        return bool(self) and (not other or min(self.values()) > max(other.values()))

    def __lt__(self, other: InkList) -> bool:
        return _expect(other, "a comparison with a list") > self

    def __ge__(self, other: InkList) -> bool:
        mine, theirs = self.values(), _expect(other, "a comparison with a list").values()
        return bool(self) and (not other or (min(mine) >= min(theirs) and max(mine) >= max(theirs)))

    def __le__(self, other: InkList) -> bool:
        return _expect(other, "a comparison with a list") >= self


_NAME, _ORIGIN, _ORDER, _VALUE = map(attrgetter, ("name", "origin", "order", "value"))
EMPTY = InkList()


def _expect(value: object, user: str) -> InkList:
    if type(value) is not InkList:
        raise PlayError(f"{user} needs a list, but was given {'nothing' if value is None else repr(value)}.")
    return value


def empty_of(origins: Iterable[Origin]) -> InkList:
    """An empty list that knows its declarations."""
    empty = InkList()
    empty.emptied = tuple(origins)
    return empty


def keep(old: object, new: object) -> object:
    """The value to store over `old`: an emptied list keeps its declarations."""
    if type(new) is InkList and not new and type(old) is InkList:
        return empty_of(old.origins)
    return new


def union(left: InkList, right: InkList) -> InkList:
    """`left + right`."""
    return InkList(left | right) if right else left


def without(left: InkList, right: InkList) -> InkList:
    """`left - right`."""
    rest = InkList(left)
    for item in right:
        if item in rest:
            del rest[item]
    return rest or empty_of(left.origins)


def shifted(items: InkList, step: int) -> InkList:
    """`items + 1`: each item gives way to the one with that much greater a number."""
    moved = InkList()
    for item, value in items.items():
        if found := item.origin.by_value.get(value + step):
            moved[found] = found.value
    return moved


def intersect(left: object, right: object) -> InkList:
    """`left ^ right`."""
    others = _expect(right, "^")
    return InkList({item: value for item, value in _expect(left, "^").items() if item in others})


def list_count(items: object) -> int:
    """`LIST_COUNT`."""
    return len(_expect(items, "LIST_COUNT"))


def list_value(items: object) -> int:
    """`LIST_VALUE`: the greatest number in the list."""
    return max(_expect(items, "LIST_VALUE").values()) if items != EMPTY else 0


def list_min(items: object) -> InkList:
    """`LIST_MIN`."""
    found = _expect(items, "LIST_MIN")
    return min(found, key=_VALUE).alone if found else EMPTY


def list_max(items: object) -> InkList:
    """`LIST_MAX`."""
    found = _expect(items, "LIST_MAX")
    return max(found, key=_VALUE).alone if found else EMPTY


def list_all(items: object) -> InkList:
    """`LIST_ALL`."""
    everything = EMPTY
    for origin in _expect(items, "LIST_ALL").origins:
        everything = union(everything, origin.full) if everything else origin.full
    return everything


def list_invert(items: object) -> InkList:
    """`LIST_INVERT`."""
    return without(list_all(_expect(items, "LIST_INVERT")), _expect(items, "")) or EMPTY


def list_range(items: object, low: object, high: object) -> InkList:
    """`LIST_RANGE`. Each bound is a number, or a list that stands for one."""
    found = _expect(items, "LIST_RANGE")
    least = low if type(low) is int else min(low.values(), default=0) if type(low) is InkList else 0
    most = high if type(high) is int else list_value(high) if type(high) is InkList and high else 2**31
    within = {item: item.value for item in found.in_order() if least <= item.value <= most}
    return InkList(within) or (empty_of(found.origins) if found else EMPTY)


def numbered(origin: Origin, number: object) -> InkList:
    """`Colours(2)`: the item with that number, if there is one."""
    if type(number) is not int:
        raise PlayError(f"{origin.name}(…) needs a whole number, but was given {number!r}.")
    item = origin.by_value.get(number)
    return item.alone if item else EMPTY
