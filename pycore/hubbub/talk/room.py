"""What goes on around the player: deeds that they see, tellings that they and others overhear."""

from __future__ import annotations

from collections.abc import Callable
from random import Random

from hubbub.gossip.account_facts import is_echo
from hubbub.gossip.accounts import Account
from hubbub.gossip.hearing import hear, said_by, word_of
from hubbub.gossip.minds import Minds
from hubbub.gossip.records import Record
from hubbub.gossip.stance import Stance, is_own_secret, stance
from hubbub.gossip.versions import agrees, completed, details_of
from hubbub.talk.speech import Speech
from hubbub.text import join, say
from hubbub.world.aside import Aside
from hubbub.world.bundle import PLAYER, SOMEONE, TELL
from hubbub.world.event import Event, cast_of, doer_of, recast

_EARSHOT = 20
"""In a larger crowd, this many bystanders have a chance to overhear. The player always has."""


class Room:
    """`show` is given each aside."""

    def __init__(self, minds: Minds) -> None:
        self._minds = minds
        self._world = minds.world
        self.show: Callable[[Aside], None] = lambda aside: None

    def witness(self, event: Event, *, is_the_towns: bool) -> None:
        """What the story makes happen, it describes itself."""
        if event.type == TELL and len(event.roles) == 2:
            self._overhear(event)
        elif is_the_towns and (seen := self._minds.accounts.by_id.get(event.id)):
            version = seen.version
            is_described = self._world.event_type(version.type, len(version.roles))["description"]
            if is_described and doer_of(version) != PLAYER:
                self.show(Aside(self._world.voice(None, PLAYER).event(version, event.tick), doer_of(version)))

    def _overhear(self, telling: Event) -> None:
        world, (teller, hearer) = self._world, cast_of(telling)
        place = world.where.get(teller)
        if place is None or place != world.where.get(hearer):
            return
        traits, chance = world.society.traits_of(place), self._minds.part["overhear"]
        chance = 0 if "private" in traits else chance / 2 if "loud" in traits else chance
        version = said_by(self._minds, telling)
        if not chance or version is None or version.type == TELL:
            return
        draws = world.chance.draws("overhearing")
        near = [who for who in world.at[place] if who not in (teller, hearer, PLAYER)]
        near = near if len(near) <= _EARSHOT else draws.sample(near, _EARSHOT)
        for who in [PLAYER] * (PLAYER in world.at[place] and PLAYER not in (teller, hearer)) + near:
            if draws.random() < chance:
                caught = version if draws.random() < (1 + chance) / 2 else self._part(version, draws)
                self._catch(who, telling, caught, version)

    def _part(self, version: Event, draws: Random) -> Event | None:
        """The version with one of its cast lost, unless that is common knowledge; or nothing of it at all."""
        cast = cast_of(version)
        known = [at for at, who in enumerate(cast) if who != SOMEONE]
        if not known or draws.random() < 1 / 3:
            return None
        cast[draws.choice(known)] = SOMEONE
        return completed(recast(version._replace(place=None), cast), self._minds.common_part(version))

    def _catch(self, who: str, telling: Event, caught: Event | None, version: Event) -> None:
        minds, (teller, hearer) = self._minds, cast_of(telling)
        if caught is None:
            if who == PLAYER:
                names = {
                    "teller": self._world.voice().subject(teller),
                    "hearer": self._world.voice().object(hearer),
                }
                self.show(Aside(say("{teller} whispers something to {hearer}.", **names), teller, hearer))
            return
        details = dict(telling.details) if caught is version else dict(details_of(caught))
        if who != PLAYER:
            held, record = minds.belief_of(who, caught.id), minds.records.by_id[caught.id]
            is_old = (
                held and agrees(caught, held.version) and "denies" not in details and doer_of(caught) != who
            )
            if not (is_old or record.is_debunked(who, caught)):
                hear(minds, telling._replace(details=tuple(details.items())), caught, who)
            return
        speech = Speech(minds, teller, hearer)
        if caught is version:
            is_first_hand = word_of(minds, teller, version, 1).is_first_hand
            standing = details.setdefault("standing", "saw" if is_first_hand else "heard")
            said = Stance(version, None if standing == "saw" else SOMEONE, accuser=details.get("denies"))
            words = speech.telling(said, cites=False)
        else:
            words = join(["… ", speech.news(caught)])
        hear(minds, telling._replace(details=tuple(details.items())), caught, PLAYER)
        self.show(Aside(words, teller, hearer, is_speech=True))
        if (account := minds.accounts.by_id.get(telling.id)) and is_echo(minds, account):
            self.show(Aside(say("That is your own story, come back to you."), teller))

    def look_round(self) -> None:
        """Let the player see who here has been changed by a story of theirs, that came by way of others."""
        minds, world = self._minds, self._world
        told = {each.version.id: each.version for each in minds.accounts.said()}
        for who in world.at.get(world.where.get(PLAYER, ""), ()) if told else ():
            for version in (each for each in told.values() if who != PLAYER and self._is_moved(who, each)):
                name = minds.accounts.new_id(version)
                minds.accounts.add(Account(name, "reached", version, world.clock.tick, who))
                words = {"name": world.voice().subject(who), "news": world.voice(None, PLAYER).event(version)}
                self.show(Aside(say("{name} has taken your story to heart: “{news}”", **words), who))

    def _is_moved(self, who: str, version: Event) -> bool:
        """Whether someone newly seems so. The real doer seems as moved as anyone would be."""
        minds, belief = self._minds, self._minds.belief_of(who, version.id)
        if belief is None or not belief.kind["reactions"]:
            return False
        for each in minds.accounts.about(version):
            if (each.kind, each.teller) == ("reached", who) or (each.kind, each.hearer) == ("said", who):
                return False
        said = stance(minds, who, PLAYER, belief)
        reaction = belief.record.reactions.get(who, {}).get(version.id)
        return (
            bool(said and said.source and doer_of(said.version) == doer_of(version))
            and bool(is_own_secret(who, belief) or (reaction and reaction.standing and reaction.changes))
            and _is_from_the_player(belief.record, who)
        )


def _is_from_the_player(record: Record, who: str) -> bool:
    reached = {PLAYER}
    for hop in record.trail:
        if hop.teller in reached:
            reached.add(hop.hearer)
    return who in reached
