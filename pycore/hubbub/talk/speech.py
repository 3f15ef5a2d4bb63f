"""Puts what someone tells into their own words. Asked the same thing again, they use the same ones."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from hubbub.chance import stable_hash
from hubbub.gossip.accounts import Account
from hubbub.gossip.minds import Minds
from hubbub.gossip.regard import FOND, factor_of
from hubbub.gossip.stance import Stance
from hubbub.gossip.versions import conflicts
from hubbub.talk.phrases import PHRASES
from hubbub.talk.whereabouts import Alibi
from hubbub.text import Text, join, say
from hubbub.world.bundle import NOWHERE, PLAYER, SOMEONE
from hubbub.world.event import Event, cast_of, doer_of


def sentences(pieces: Iterable[str]) -> Text:
    return join([part for piece in pieces if piece for part in (" ", piece)][1:])


def listed(names: Sequence[Text]) -> Text:
    if len(names) < 2:
        return join(names)
    most = names[0]
    for name in names[1:-1]:
        most = say("{first}, {second}", first=most, second=name)
    return say("{first} and {second}", first=most, second=names[-1])


def attitude(minds: Minds, who: str, other: str) -> int:
    """1, 0 or -1, by what someone felt before anything that they have come to believe."""
    stat, world = minds.part["liking_stat"] or minds.part["trust_stat"], minds.world
    if stat is None or other not in world.characters or other == who:
        return 0
    holder, value = world.society.holders.get((who, other)), world.society.stat(who, other, stat)
    for amount, packed in holder.causes.get(stat, ()) if holder else ():
        value -= amount * (world.society.causes.unpack(packed).kind == "belief")
    factor = factor_of(world.data["relationship_stats"][stat], value)
    return (factor >= FOND) - (factor <= 1 / FOND)


class Speech:
    """What one person says to another."""

    def __init__(self, minds: Minds, speaker: str, listener: str = PLAYER) -> None:
        self._minds = minds
        self._world = minds.world
        self._speaker = speaker
        self._listener = listener
        self._voice = minds.world.voice(speaker, listener)
        self._cast = list(minds.world.characters)
        self._turn = self._cast.index(speaker)

    def _number(self, topic: Event | str) -> int:
        """Neighbours in the cast get different wordings.

        It hangs on nothing that the player does not know.
        """
        if isinstance(topic, str):
            return self._turn + (self._cast.index(topic) if topic in self._cast else 0)
        return self._turn + stable_hash(topic.type, topic.tick) // 7

    def phrase(self, key: str, topic: Event | str, **values: Text) -> Text:
        """`topic` is an event, or the id of someone or something."""
        about, number = topic if isinstance(topic, str) else topic.id, self._number(topic)
        own = self._world.phrases.variants(self._speaker, key, {"listener": self._listener, "about": about})
        if own:
            wording, row = own[number % len(own)]
            return self._world.voice(plain=True).words(wording, {**row, **values})
        ways = PHRASES[key](**values)
        return ways[number % len(ways)]

    def news(self, version: Event, *, short: bool = False) -> Text:
        """An event with no frame."""
        return self._voice.event(version, self._number(version), short=short)

    def quote(self, account: Account) -> Text:
        if account.kind == "alibi":
            return self.alibi(
                Alibi(account.version.place or NOWHERE, account.company, account.is_whole), account.version
            )
        return sentences(
            [
                self.news(account.version),
                self.phrase("tell_denial", account.version) if account.denies else "",
            ]
        )

    def telling(
        self,
        said: Stance,
        *,
        cites: bool,
        short: bool = False,
        with_place: bool = False,
        is_again: bool = False,
    ) -> Text:
        """An event, with where the speaker has it from, how sure they are, and what they make of it."""
        version = said.version
        source = self._voice.object(said.source or self._speaker)
        if said.accuser and said.accuser == said.source and doer_of(version) == SOMEONE:
            frame = "tell_accused_by_you" if said.accuser == self._listener else "tell_accused"
            return self.phrase(frame, version, news=self.news(version), source=source)
        frame = "tell_again" if is_again else self._frame(said, cites=cites)
        news = self.news(version, short=short and doer_of(version) != SOMEONE)
        pieces = [self.phrase(frame, version, news=news, source=source)]
        if with_place and version.place and not short and not self._world.says_the_place(version):
            pieces.append(self.phrase("tell_place", version, **self._place(version.place)))
        remark = "tell_denial" if said.accuser else self._remark(version)
        return sentences([*pieces, remark and self.phrase(remark, version)])

    def _frame(self, said: Stance, *, cites: bool) -> str:
        doer = doer_of(said.version)
        if said.source is None:
            if self._speaker in cast_of(said.version):
                return "tell_did" if doer == self._speaker else "tell_suffered"
            return "tell_glimpsed" if doer == SOMEONE and said.version.roles else "tell_saw"
        if not cites:
            return "tell_rumour"
        if said.source == self._listener or said.source in self._world.things:
            return "tell_yours" if said.source == self._listener else "tell_proved"
        is_disputed = any(conflicts(word.version, said.version) or word.clears == doer for word in said.words)
        return (
            "tell_doubted"
            if is_disputed or attitude(self._minds, self._speaker, said.source) < 0
            else "tell_heard"
        )

    def _remark(self, version: Event) -> str:
        tone, doer = self._minds.kind(version)["tone"], doer_of(version)
        if not tone or doer in (SOMEONE, self._speaker, self._listener):
            return ""
        if tone < 0 and (feeling := attitude(self._minds, self._speaker, doer)):
            return "tell_shocked" if feeling > 0 else "tell_unsurprised"
        return "" if self._number(version) % 4 else "tell_approves" if tone > 0 else "tell_disapproves"

    def _place(self, place: str) -> dict[str, Text]:
        return {"place": self._voice.name(place), "where": self._voice.at(place)}

    def alibi(self, alibi: Alibi | None, event: Event) -> Text:
        if alibi is None or alibi.place == NOWHERE:
            return self.phrase("where_out" if alibi else "where_forgotten", event)
        keys = ("where_alone", "where_with") if alibi.is_whole else ("where_about", "where_near")
        company = listed([*map(self._voice.object, alibi.company)])
        return self.phrase(keys[bool(alibi.company)], event, company=company, **self._place(alibi.place))

    def vouch(self, who: str, alibi: Alibi, event: Event) -> Text:
        return self.phrase("tell_vouch", event, company=self._voice.object(who), **self._place(alibi.place))

    def opinion(self, other: str, feeling: int) -> Text:
        key = ("opinion_none", "opinion_likes", "opinion_dislikes")[feeling]
        return self.phrase(key, other, about=self._voice.object(other))
