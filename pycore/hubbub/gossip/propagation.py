"""Who tells whom what, when characters are left to themselves."""

from __future__ import annotations

from collections.abc import Iterator
from heapq import merge
from itertools import islice
from operator import itemgetter
from random import Random

from hubbub.chance import weighted_index
from hubbub.gossip.hearing import MOST_WORDS, with_word, word_of
from hubbub.gossip.memory import Key, Memory
from hubbub.gossip.minds import Minds
from hubbub.gossip.salience import SWAY, Subjects, subjects_of, succeeds
from hubbub.gossip.stance import Stance, cover, is_own_secret, stance, telling
from hubbub.gossip.trace import FAINTEST, FAINTEST_LEVEL, Belief, Word, weight_of
from hubbub.gossip.versions import agrees, slipped
from hubbub.world.bundle import PLAYER, SOMEONE, TELL
from hubbub.world.event import Action, Event, doer_of

Candidate = tuple[float, int, str, Subjects, list[Belief]]
"""Something to tell: its key by present worth, whom it is about, and the beliefs in it."""

CIRCLE = 8
"""How many of a crowd a teller can choose among, so that a tick's cost follows the cast."""

SHORTLIST = 12
"""How much of their heaviest news a teller thinks over at a time, until they have something to say."""

SURPRISE = 2
"""What is unexpected counts this many times as much, when a teller picks what to say."""


class Propagation:
    """Each character in company may pass on one piece of news a tick: a belief or a microstory."""

    def __init__(self, minds: Minds) -> None:
        self._minds = minds
        self._world = minds.world
        tellings = minds.part["tellings"]
        self._lied_about = {rule["only"] for rule in tellings if rule["changes"]}
        # Whoever has a secret may be told of it as if they knew nothing.
        self._lied_about |= {
            key.rpartition("/")[0]
            for key, kind in minds.part["events"].items()
            if kind["visibility"] == "secret"
        }
        self._keenest = max([0, *[rule["utility"] for rule in tellings]])

    def tellings(self) -> Iterator[Action]:
        """This tick's `Tell`s. Each is to be performed before the next is drawn."""
        world, minds = self._world, self._minds
        draws = world.chance.draws("gossip")
        crowds: dict[str, list[str]] = {}
        for who in world.characters:
            if who != PLAYER and who in world.where:
                crowds.setdefault(world.where[who], []).append(who)
        for crowd in crowds.values():
            draws.shuffle(crowd)
            for teller in crowd if len(crowd) > 1 else ():
                near = crowd if len(crowd) <= CIRCLE + 1 else draws.sample(crowd, CIRCLE)
                memory = minds.memories[teller]
                if memory.beliefs.held:
                    yield from self._chat(memory, [who for who in near if who != teller], draws)

    def _chat(self, teller: Memory, company: list[str], draws: Random) -> Iterator[Action]:
        minds, world, who = self._minds, self._world, teller.holder
        chattiness = minds.part["chattiness"]
        if traits := minds.part["traits"]:
            for trait in world.society.traits_of(who):
                chattiness *= traits.get(trait, 1)
        if not chattiness:
            return
        for tries, hearer in enumerate(self._by_liking(who, company, draws)):
            # Whether they talk at all is settled once, with whomever they turn to first.
            if not tries and not succeeds(draws.random(), chattiness, teller.salience((hearer,))):
                return
            if news := self._news(teller, minds.memories[hearer]):
                for said in news:
                    version = said.version
                    salience = teller.salience(subjects_of(version.roles))
                    if not succeeds(draws.random(), 1 - minds.part["distortion"], salience):
                        version = self._slip(who, version, draws)
                    # An earlier part of the tale may have set off a reaction that moved someone.
                    if world.where.get(who) == world.where.get(hearer):
                        yield telling(minds, who, hearer, said._replace(version=version))
                return

    def _slip(self, teller: str, version: Event, draws: Random) -> Event:
        """Nobody confesses by a slip of the tongue, or muddles what is common knowledge."""
        minds = self._minds
        slip = slipped(version, minds.kind(version)["mistaken_for"], self._world, draws, faces=True)
        confesses = doer_of(slip) == teller != doer_of(version)
        muddles = not agrees(minds.common_part(version), slip._replace(type=version.type))
        return version if confesses or muddles else slip

    def _by_liking(self, who: str, company: list[str], draws: Random) -> Iterator[str]:
        """The company in a drawn order, in which those who are liked tend to come first."""
        likings = [self._minds.liking(who, other) for other in company]
        while company:
            at = weighted_index(draws, likings)
            del likings[at]
            yield company.pop(at)

    def _news(self, teller: Memory, hearer: Memory) -> list[Stance]:
        """The best thing to tell that would be news: its worth, raised by salience and by surprise."""
        tick = self._world.clock.tick
        paces = [self._candidates(teller, hearer, keys, fade * tick) for fade, keys in teller.news.items()]
        candidates = merge(*paces, reverse=True) if len(paces) > 1 else paces[0]
        mine, theirs, is_unexpected = teller.salience, hearer.salience, self._minds.is_unexpected
        while shortlist := [
            (
                weight_of(level)
                * (1 + SWAY * (mine(subjects) + theirs(subjects)))
                * (SURPRISE if is_unexpected(teller.holder, beliefs[-1]) else 1),
                beliefs,
            )
            for level, _, _, subjects, beliefs in islice(candidates, SHORTLIST)
        ]:
            shortlist.sort(key=itemgetter(0), reverse=True)
            if best := self._best(teller.holder, hearer, shortlist):
                return best
        return []

    def _candidates(
        self, teller: Memory, hearer: Memory, keys: list[Key], fall: float
    ) -> Iterator[Candidate]:
        """What the hearer may lack among news that has faded alike, the best first."""
        mine, theirs, lied_about = teller.beliefs.held, hearer.beliefs.held, self._lied_about
        for level, number, name in reversed(keys):
            if level - fall < FAINTEST_LEVEL:
                return
            if belief := mine.get(name):
                if (
                    name not in theirs
                    or belief.version != theirs[name].version
                    or (lied_about and not lied_about.isdisjoint((None, belief.version.type)))
                ):
                    yield level - fall, number, name, belief.subjects, [belief]
            elif name not in hearer.stories.held:
                story = teller.stories.held[name]
                # Only a microstory that is remembered whole can be told as one.
                if all(map(mine.__contains__, story.events)):
                    yield level - fall, number, name, story.subjects, [mine[event] for event in story.events]

    def _best(self, teller: str, hearer: Memory, shortlist: list[tuple[float, list[Belief]]]) -> list[Stance]:
        """What would be said of whichever scores most, once `tellings:` have added their utility."""
        trust = self._minds.trust(hearer.holder, teller)
        best: list[Stance] = []
        best_score = 0.0
        for score, beliefs in shortlist:
            if score + self._keenest <= best_score:
                break
            # A microstory carries even those of its events that are too stale to tell alone.
            least = FAINTEST if len(beliefs) == 1 else 0
            told = [offer for each in beliefs if (offer := self._offer(teller, hearer, each, trust, least))]
            if told and (score := score + max(said.utility for said in told)) > best_score:
                best, best_score = told, score
        return best

    def _offer(
        self, teller: str, hearer: Memory, belief: Belief, trust: float, least: float
    ) -> Stance | None:
        """What the teller would say of a belief, if it would make a difference to the hearer."""
        minds, who = self._minds, hearer.holder
        said = stance(minds, teller, who, belief)
        if said is None or said.version.type == TELL:
            return None
        word, held = word_of(minds, teller, said.version, trust), hearer.beliefs.held.get(belief.id)
        if held:
            is_worth_it = self._would_sway(who, held, word._replace(clears=teller) if said.accuser else word)
        else:
            # A denial is only for those who have heard the charge.
            is_worth_it = (
                word.share >= least
                and not (said.accuser and doer_of(said.version) == SOMEONE)
                and hearer.has_room_for(said.version, word.share, minds.world.clock.tick)
            )
        return said if is_worth_it and not belief.record.is_debunked(who, said.version) else None

    def _would_sway(self, who: str, held: Belief, word: Word) -> bool:
        """Whether a word changes what someone seems to believe, or would with one more like it."""
        minds, version, words = self._minds, held.version, held.all_words()
        if any(
            (each.source, each.version, each.clears) == (word.source, word.version, word.clears)
            for each in words
        ):
            return False
        if is_own_secret(who, held):
            if (seeming := cover(minds, who, held)) is None:
                return True
            version, words = seeming.version, seeming.words
        if doer_of(word.version) == who and doer_of(version) != who and not held.denies:
            return True
        if agrees(word.version, version) and word.clears != doer_of(version):
            return False
        if len(words) < MOST_WORDS and all(each.source for each in words):
            word = word._replace(share=2 * word.share)
        return (
            minds.settle(who, with_word(words, held.weight(minds.world.clock.tick), word, who), version)
            != version
        )
