"""Shows the player's accounts to queries: `player.accounts`, `clash`, `account` and the like."""

from __future__ import annotations

from collections.abc import Iterator

from hubbub.gossip.accounts import Account
from hubbub.gossip.matters import Matters
from hubbub.gossip.minds import Minds
from hubbub.gossip.versions import agrees
from hubbub.logic.facts import Facts
from hubbub.logic.named import Arguments, BuiltIn, matching
from hubbub.logic.sentence import Token
from hubbub.logic.tree import LEAF, Node, View, members, value
from hubbub.world.bundle import PLAYER
from hubbub.world.log import event_fields

FACTS = Facts(
    " ".join(
        f"{PLAYER}.accounts.<event>.{field}"
        for field in [
            "kind!<account_kind>",
            "about!<event>",
            "matter!<event>",
            "tick!<number>",
            "teller!<entity>",
            "hearer!<character>",
            "standing!<standing>",
            "cites!<entity>",
            "with.<character>",
            "denies",
            "latest",
            "echo",
            "repeat",
            "said.type!<event_type>",
            "said.tags.<tag>",
            "said.place!<location>",
            "said.tick!<number>",
            "said.<role>!<filler>",
        ]
    )
)

_MOST_MATTERS = 45
"""`matter` gives this many, which fill five menus."""


def is_echo(minds: Minds, account: Account) -> bool:
    """Whether this is the player's own story, come back from someone whom they did not tell."""
    if account.kind not in ("told", "overheard") or account.standing == "saw" or account.denies:
        return False
    earlier = minds.accounts.about(account.version)
    earlier = earlier[: [each.id for each in earlier].index(account.id)]
    alike = [
        each
        for each in earlier
        if each.version.type == account.version.type and each.version.roles[:1] == account.version.roles[:1]
    ]
    said = [each for each in alike if each.kind == "said"]
    is_own = bool(said) and not any(
        each.kind in ("told", "overheard") for each in alike[: alike.index(said[0])]
    )
    return (
        is_own
        and agrees(account.version._replace(place=None), said[0].version)
        and all(each.hearer != account.teller for each in said)
    )


class AccountFacts:
    def __init__(self, minds: Minds, matters: Matters) -> None:
        self._minds = minds
        self._matters = matters
        db, shapes = minds.world.db, ((PLAYER, "accounts"),)
        db.named.built_in["clash"] = BuiltIn(self._clashes, shapes)
        db.named.built_in["matter"] = BuiltIn(self._ranked, shapes)
        db.named.built_in["account"] = BuiltIn(self._accounts, shapes)
        db.named.built_in["account_at"] = BuiltIn(self._accounts_at, shapes)
        db.named.built_in["evidence"] = BuiltIn(self._evidence)
        if minds.part["shows_accounts"]:
            db.mount((PLAYER, "accounts"), View(lambda: minds.accounts.by_id, self._node))

    def _clashes(self, arguments: Arguments) -> Iterator[tuple[Token, ...]]:
        """Each pair comes once. An account that is given may stand on either side."""
        given = next((name for name in arguments if name is not None), None)
        if given is None:
            return matching(arguments, ((a.id, b.id) for a, b in self._matters.clashes()))
        account = self._minds.accounts.by_id.get(str(given))
        rivals = self._matters.rivals(account) if account else []
        return matching(
            arguments, ((given, each.id)[:: 1 if arguments[0] == given else -1] for each in rivals)
        )

    def _accounts(self, arguments: Arguments) -> Iterator[tuple[Token, ...]]:
        """`account ?id ?kind ?teller`, latest first. What has no teller has the player."""
        name, kind, teller = (*arguments, None, None)[:3]
        may_be_sighting = kind in (None, "seen") and teller in (None, PLAYER)
        held = self._minds.accounts.by_id if may_be_sighting else self._minds.accounts.notable
        accounts = reversed(held.values()) if name is None else [held[str(name)]] if name in held else []
        rows = (
            each for each in accounts if kind in (None, each.kind) and teller in (None, each.teller or PLAYER)
        )
        return matching(arguments, ((each.id, each.kind, each.teller or PLAYER) for each in rows))

    def _accounts_at(self, arguments: Arguments) -> Iterator[tuple[Token, ...]]:
        """`account_at ?tick ?account`: by the tick that it tells of, latest first."""
        moments = self._minds.accounts.by_moment
        ticks = [tick for tick in moments if arguments[0] in (None, tick)]
        return matching(arguments, ((tick, each.id) for tick in ticks for each in reversed(moments[tick])))

    def _evidence(self, arguments: Arguments) -> Iterator[tuple[Token, ...]]:
        """`evidence ?thing`: it proves something, has no Ink of its own, and is within the player's reach."""
        world = self._minds.world
        reach = (world.where.get(PLAYER, PLAYER), PLAYER)
        things = (name for name in self._minds.part["proofs"] if not world.things[name]["knot"])
        return matching(arguments, ((name,) for name in things if world.thing_at.get(name) in reach))

    def _ranked(self, arguments: Arguments) -> Iterator[tuple[Token, ...]]:
        ranked = self._minds.accounts.derived("ranked", lambda: self._matters.ranked(_MOST_MATTERS))
        return matching(arguments, ((matter.id,) for matter in ranked))

    def _is_repeat(self, account: Account) -> bool:
        """Whether its teller had said as much before, to anyone."""
        earlier = self._minds.accounts.about(account.version)
        return account.kind in ("told", "overheard") and any(
            (each.teller, each.version, each.denies) == (account.teller, account.version, account.denies)
            and each.kind in ("told", "overheard")
            and each.is_first_hand >= account.is_first_hand
            for each in earlier[: earlier.index(account)]
        )

    def _node(self, account: Account) -> Node:
        return self._minds.accounts.derived((Node, account.id), lambda: self._new_node(account))

    def _new_node(self, account: Account) -> Node:
        matter = self._matters.of(account)
        values = {
            "kind": account.kind,
            "about": account.version.id,
            "matter": matter and matter.id,
            "tick": account.tick,
            "teller": account.teller,
            "hearer": account.hearer,
            "standing": account.standing or None,
            "cites": account.cited,
        }
        flags = {
            "denies": account.denies,
            "latest": self._minds.accounts.latest(account) == account,
            "echo": is_echo(self._minds, account),
            "repeat": self._is_repeat(account),
        }
        fields: dict[Token, Node] = {
            name: value(held) for name, held in values.items() if isinstance(held, str | int)
        }
        fields |= {name: LEAF for name, is_set in flags.items() if is_set}
        return Node({**fields, "said": Node(event_fields(account.version)), "with": members(account.company)})
