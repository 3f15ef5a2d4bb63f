"""The notebook: each matter with its accounts side by side, and the path of its rumour."""

from __future__ import annotations

from typing import Literal

from hubbub.gossip.account_facts import is_echo
from hubbub.gossip.accounts import Account
from hubbub.gossip.gossip import Gossip
from hubbub.gossip.matters import Matter, placings
from hubbub.play import protocol
from hubbub.play.screen import Screen
from hubbub.text import Text, join, say
from hubbub.world.bundle import NOWHERE, PLAYER
from hubbub.world.event import Event

PAGE = 20
"""Matters that there has been talk of, and as many kinds of thing that were only seen."""

_MOST_KNOWN = 5


class Notebook:
    """`knowers` gathers, for each person, the matters on its pages that they are known to know of."""

    def __init__(self, gossip: Gossip, screen: Screen, *, marks_clashes: bool) -> None:
        self.gossip = gossip
        self.screen = screen
        self.knowers: dict[str, list[str]] = {}
        self._minds = gossip.minds
        self._voice = gossip.voice(None)
        self._marks_clashes = marks_clashes

    def rivals(self, account: Account) -> list[Account]:
        return self.gossip.matters.rivals(account) if self._marks_clashes else []

    def is_withdrawn(self, account: Account) -> bool:
        """Whether its teller has since said otherwise."""
        later = self._minds.accounts.by_moment[account.version.tick]
        later = later[later.index(account) + 1 :] if account.kind in ("told", "alibi") else ()
        return any(
            (each.kind, each.teller) == (account.kind, account.teller)
            and (
                each.kind == "alibi"
                or (each.version.id == account.version.id and each.version != account.version)
            )
            for each in later
        )

    def title(self, matter: Matter) -> str:
        return self.screen.say(self._voice.event(matter.topic))

    def matters(self, pages: int) -> tuple[list[protocol.Matter], bool]:
        """The first pages, and whether there are more."""
        talked_of: list[Matter] = []
        routine: dict[object, list[Matter]] = {}
        for matter in self.gossip.matters.ranked():
            if len(matter.accounts) == 1 and (seen := matter.accounts[0]).kind == "seen" and seen.tick >= 0:
                routine.setdefault((seen.version.type, seen.version.roles), []).append(matter)
            else:
                talked_of.append(matter)
        most = PAGE * max(1, pages)
        shown = [self._matter(matter) for matter in talked_of[:most]]
        shown += [
            self._matter(alike[0]) | {"isRoutine": True, "times": len(alike)}
            for alike in [*routine.values()][:most]
        ]
        return shown, max(len(talked_of), len(routine)) > most

    def _matter(self, matter: Matter) -> protocol.Matter:
        places = {each.version.place for each in matter.accounts} - {None}
        with_place = len(places) > 1
        scene = [self.screen.name(place) for place in places if place and not with_place]
        groups: dict[str, list[Account]] = {}
        for account in matter.accounts:
            groups.setdefault(self._words(account, with_place), []).append(account)
        number_of = {account.id: at for at, group in enumerate(groups.values()) for account in group}
        title = self.title(matter)
        for who in dict.fromkeys(
            who for each in matter.accounts for who in (each.teller, each.hearer) if who
        ):
            if len(known := self.knowers.setdefault(who, [])) < _MOST_KNOWN:
                own = next(each for each in reversed(matter.accounts) if who in (each.teller, each.hearer))
                known.append(self.screen.say(self._voice.event(own.version)))
        return {
            "title": title,
            "when": " · ".join([self.screen.when(matter.accounts[0].version.tick), *scene]),
            "versions": [self._version(words, group, number_of) for words, group in groups.items()],
            "path": self._path(matter.accounts, number_of),
            "isRoutine": False,
            "times": 1,
        }

    def _words(self, account: Account, with_place: bool) -> str:
        version: Event = account.version
        pieces = [self._voice.event(version)]
        is_proved = account.kind == "proved" and account.teller
        if version.place and (with_place or is_proved) and not self._minds.world.says_the_place(version):
            pieces.append(say("That was {where}.", where=self._voice.at(version.place)))
        if account.denies and account.teller != PLAYER:
            pieces.append(say("{name} denies it.", name=self._voice.subject(account.teller or "")))
        return self.screen.say(join([part for piece in pieces for part in (" ", piece)][1:]))

    def _version(self, words: str, accounts: list[Account], number_of: dict[str, int]) -> protocol.Version:
        rivals = [(account, rival) for account in accounts for rival in self.rivals(account)]
        doubts = (self._doubt(account, rival) for account, rival in rivals if rival.id not in number_of)
        return {
            "text": words,
            "accounts": [*map(self._account, accounts)],
            "rivals": sorted({number_of[rival.id] for _, rival in rivals if rival.id in number_of}),
            "doubts": [*dict.fromkeys(map(self.screen.say, doubts))],
        }

    def _doubt(self, account: Account, rival: Account) -> Text:
        """What an alibi, or an account of something else, has against this one."""
        here, there, voice = placings(account), placings(rival), self._voice
        by = voice.object(rival.teller or PLAYER)
        who = next((who for who in there if here.get(who, there[who]) != there[who]), None)
        if who is None:
            return say("This does not fit who was there, by the word of {source}.", source=by)
        where = say("out of doors") if there[who] == NOWHERE else voice.at(there[who])
        if who == rival.teller:
            return say("{name} claims to have been {where} then.", name=voice.subject(who), where=where)
        return say(
            "{name} was {where} then, by the word of {source}.",
            name=voice.subject(who),
            where=where,
            source=by,
        )

    def _account(self, account: Account) -> protocol.Account:
        who = account.hearer if account.kind == "said" else account.teller
        assert account.kind != "alibi"
        return {
            "key": self.screen.note_key(account),
            "kind": account.kind,
            "who": self.screen.portrait(who) if who else None,
            "how": self.screen.say(self._how(account)),
            "when": self.screen.when(account.tick),
            "isFirstHand": account.is_first_hand and account.is_claim,
            "isWithdrawn": self.is_withdrawn(account),
            "isEcho": is_echo(self._minds, account),
        }

    def _how(self, account: Account) -> Text:
        voice = self._voice
        name, hearer = voice.object(account.teller or PLAYER), voice.object(account.hearer or PLAYER)
        match account.kind:
            case "seen":
                return say("At first hand")
            case "known":
                return say("Common knowledge")
            case "proved":
                return say("Shown by {name}", name=name) if account.teller else say("Found out")
            case "said":
                return say("You told {name}", name=hearer)
            case "reached":
                return say("It has changed the mind of {name}", name=name)
            case "overheard":
                return say("Overheard from {name}, talking to {hearer}", name=name, hearer=hearer)
        if account.standing == "saw":
            return say("Heard from {name}, who claims to have been there", name=name)
        if account.cited:
            return say(
                "Heard from {name}, who had it from {source}", name=name, source=voice.object(account.cited)
            )
        return say("Heard from {name}", name=name)

    def _path(self, accounts: list[Account], number_of: dict[str, int]) -> list[protocol.Link]:
        """Each person once, under whomever they are last known to have had it from."""
        source: dict[str, str] = {}
        version: dict[str, int | None] = {}
        witnesses: dict[str, bool] = {}
        for account in (each for each in accounts if each.teller):
            teller, hearer, number = account.teller or "", account.hearer, number_of[account.id]
            version[teller], witnesses[teller] = number, account.standing == "saw" or account.kind == "proved"
            if account.cited:
                source[teller] = account.cited
                version.setdefault(account.cited, None)
            if hearer and hearer != PLAYER and version.get(hearer) is None:
                source[hearer], version[hearer] = teller, number
        source = {who: by for who, by in source.items() if not witnesses.get(who)}
        waiting = dict.fromkeys(version)

        def link(who: str, *, is_root: bool = False) -> protocol.Link:
            del waiting[who]
            origin: Literal["saw", "unknown", "own"] = (
                "own" if who == PLAYER else "saw" if witnesses.get(who) else "unknown"
            )
            onward = [link(other) for other, by in source.items() if by == who and other in waiting]
            return {
                "who": self.screen.portrait(who),
                "version": version[who],
                "origin": origin if is_root else "",
                "onward": onward,
            }

        # Two who each name the other have no root, so any that are left start a path of their own.
        starts = sorted(version, key=lambda who: who in source) if source or len(version) > 1 else []
        return [link(who, is_root=True) for who in starts if who in waiting]
