"""What people answer when the player asks them something. Each answer follows the version that they tell."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from heapq import nlargest

from hubbub.errors import PlayError
from hubbub.gossip.accounts import Account
from hubbub.gossip.gossip import Gossip
from hubbub.gossip.hearing import said_by
from hubbub.gossip.stance import Stance, stance, telling
from hubbub.gossip.versions import agrees, blank
from hubbub.talk.speech import Speech, attitude, sentences
from hubbub.talk.whereabouts import Alibi, Whereabouts
from hubbub.text import Text, say
from hubbub.world.bundle import PLAYER, TELL
from hubbub.world.event import Action, Event, cast_of, doer_of

_ON_THEIR_MIND = 40
"""How much of what someone believes they think over, when they are asked what is new or what they make of
someone.
"""


class Questions:
    def __init__(
        self, gossip: Gossip, whereabouts: Whereabouts | None, perform: Callable[[Action], Event]
    ) -> None:
        self.gossip = gossip
        self.minds = gossip.minds
        self.whereabouts = whereabouts
        self.perform = perform

    def event(self, news: str) -> Event | None:
        """The event that an id names, or that an account is of."""
        account = self.minds.accounts.by_id.get(news)
        origin = self.minds.records.origin(account.version.id if account else news)
        if origin is None:
            self.gossip.check_id(news)
        return origin

    def account(self, name: str) -> Account:
        if name not in self.minds.accounts.by_id:
            raise PlayError(f'the player has no account with the id "{name[:80]}".')
        return self.minds.accounts.by_id[name]

    def stance(self, who: str, news: str) -> Stance | None:
        belief = self.minds.belief_of(who, news)
        return stance(self.minds, who, PLAYER, belief) if belief else None

    # Events

    def ask(self, who: str, news: str, *, cites: bool = True) -> Text:
        """What someone says of an event or a microstory. Unless they `cites` it, they name no source."""
        story = self.minds.memories[who].stories.held.get(news)
        events = [event for name in (story.events if story else [news]) if (event := self.event(name))]
        answers = [self._tell(who, said, cites) for event in events if (said := self.stance(who, event.id))]
        topic = events[0] if events and not story else ""
        return sentences(answers) or Speech(self.minds, who).phrase("tell_nothing", topic)

    def _tell(self, who: str, said: Stance, cites: bool) -> Text:
        speech, version = Speech(self.minds, who), said.version
        if who == PLAYER or version.type == TELL:
            return speech.news(version)
        earlier = [
            each for each in self.minds.accounts.about(version) if each.is_claim and each.kind != "alibi"
        ]
        own = [each for each in earlier if each.teller == who and each.kind == "told"]
        is_repeat = bool(own) and (own[-1].version, own[-1].denies) == (version, bool(said.accuser))
        is_stale = any(
            each.version == version for each in earlier[: earlier.index(own[-1]) if is_repeat else None]
        )
        has_short = is_stale and bool(self.minds.world.event_type(version.type, len(version.roles))["short"])
        standing, cited = "heard" if said.source else "saw", said.source if cites else None
        if is_repeat:
            self.minds.accounts.add(own[-1]._replace(standing=standing, cited=cited))
        else:
            more = [("standing", standing), *([("cites", cited)] if cited else ())]
            self.perform(telling(self.minds, who, PLAYER, said, *more))
        is_placed = any(each.kind == "known" and each.version.place == version.place for each in earlier)
        with_place = cites and self.whereabouts is not None and not is_placed
        is_again = bool(said.accuser) and any(each.version == version and not each.denies for each in own)
        words = speech.telling(said, cites=cites, short=has_short, with_place=with_place, is_again=is_again)
        vouched = self.vouch(who, said)
        return sentences([vouched] if vouched and said.source == PLAYER else [words, vouched])

    def vouch(self, who: str, said: Stance) -> str:
        """What someone says for a person who is blamed, and who was with them at the time."""
        blamed = [doer_of(word.version) for word in said.words if self.minds.rules_out(who, word.version)]
        alibi = self.whereabouts.claim(who, said.version) if blamed and self.whereabouts else None
        if alibi is None or blamed[-1] not in alibi.company:
            return ""
        self._note_alibi(who, said.version, alibi)
        return Speech(self.minds, who).vouch(blamed[-1], alibi, said.version)

    def quote(self, name: str) -> Text:
        """The words of an account, or of any telling that is still known."""
        account, event = self.minds.accounts.by_id.get(name), self.minds.records.origin(name)
        if account and account.teller in self.minds.memories and account.kind != "reached":
            return Speech(self.minds, account.teller or "", account.hearer or PLAYER).quote(account)
        if account:
            return (
                self.with_place(account.version)
                if account.teller
                else self.gossip.voice(None).event(account.version)
            )
        if event and event.type == TELL and (version := said_by(self.minds, event)):
            return Speech(self.minds, *cast_of(event)).news(version)
        return self.gossip.describe(PLAYER, name)

    def with_place(self, version: Event) -> Text:
        """A version as the player would put it, and where it was if its description does not say."""
        voice, world = self.gossip.voice(None), self.minds.world
        if version.place is None or world.says_the_place(version):
            return voice.event(version)
        return sentences([voice.event(version), say("That was {where}.", where=voice.at(version.place))])

    def _thoughts(self, who: str) -> Iterator[Stance]:
        beliefs, tick = self.minds.memories[who].beliefs.held.values(), self.minds.world.clock.tick
        for belief in nlargest(_ON_THEIR_MIND, beliefs, key=lambda each: each.worth[0] - each.fade * tick):
            if belief.version.type != TELL and (said := stance(self.minds, who, PLAYER, belief)):
                yield said

    def news_of(self, who: str) -> str:
        """The best thing that someone would tell that the player has not had from them, or seen."""
        second_best = ""
        for said in self._thoughts(who):
            version, known = said.version, self.minds.accounts.about(said.version)
            alike = [
                each
                for each in known
                if each.is_claim and each.kind != "alibi" and agrees(version, each.version)
            ]
            if said.accuser and not any(each.denies and each.teller == who for each in known):
                return version.id
            if (
                said.source != PLAYER
                and said.utility >= 0
                and not any(each.teller == who or each.kind in ("seen", "known") for each in alike)
            ):
                if not alike:
                    return version.id
                second_best = second_best or (version.id if said.source is None else "")
        return second_best

    # People and things

    def reason(self, who: str, about: str) -> Stance | None:
        """What someone would say that a person did, or that a thing had a part in."""
        is_person = about in self.minds.memories
        found = [
            said
            for said in self._thoughts(who)
            if about == said.accuser or about in cast_of(said.version)[: 1 if is_person else None]
        ]
        if telling_one := next((said for said in found if self._tone(said, about)), None):
            return telling_one
        # What is neither good nor bad explains no feeling.
        return found[0] if found and not attitude(self.minds, who, about) else None

    def _tone(self, said: Stance, about: str) -> int:
        return -1 if said.accuser == about else self.minds.kind(said.version)["tone"]

    def opinion(self, who: str, about: str) -> Text:
        reason = self.reason(who, about)
        feeling = (reason and self._tone(reason, about)) or attitude(self.minds, who, about)
        return Speech(self.minds, who).opinion(about, feeling)

    # Whereabouts

    def where(self, who: str, news: str) -> Text:
        event = self.event(news)
        if event is None or self.whereabouts is None:
            return say("I really cannot remember that far back.")
        if alibi := self.whereabouts.claim(who, event):
            self._note_alibi(who, event, alibi)
        return Speech(self.minds, who).alibi(alibi, event)

    def _note_alibi(self, who: str, event: Event, alibi: Alibi) -> None:
        accounts, origin = self.minds.accounts, self.event(event.id) or event
        table = self.whereabouts.tables.get(event.tick, {}) if self.whereabouts else {}
        # Its kind of event is the one that the player asked about, which need not be the true one.
        version = blank(next((each.version for each in accounts.about(origin)), event))._replace(
            place=alibi.place
        )
        is_false = any(table.get(each, alibi.place) != alibi.place for each in (who, *alibi.company))
        account = Account(
            accounts.new_id(version), "alibi", version, self.minds.world.clock.tick, who, PLAYER
        )
        account = account._replace(company=alibi.company, is_whole=alibi.is_whole, is_false=is_false)
        earlier = [
            each
            for each in accounts.by_moment.get(event.tick, ())
            if (each.kind, each.teller) == ("alibi", who)
        ]
        if (
            not earlier
            or Alibi(earlier[-1].version.place or "", earlier[-1].company, earlier[-1].is_whole) != alibi
        ):
            accounts.add(account)
