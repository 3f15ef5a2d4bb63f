"""The drama manager: bends what characters choose toward finishing the arcs that are open."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import groupby
from operator import itemgetter
from typing import TYPE_CHECKING

from hubbub.chance import weighted
from hubbub.drama.deed import Option, draw_option
from hubbub.drama.outlook import Outlook
from hubbub.sifting.pattern import Fields, fields_of
from hubbub.stores import Store
from hubbub.world.bundle import PLAYER
from hubbub.world.event import Event

if TYPE_CHECKING:
    from random import Random

    from hubbub.drama.deed import Cast, Deed
    from hubbub.sifting.sifter import Sifter
    from hubbub.sifting.step_queue import StepQueue

PUSH = 10_000
"""How many times likelier a liked action is if its pull is 1."""

CALM_HABIT, TENSE_HABIT = 0.55, 0.18
"""The chance that an everyday action, once drawn, stands. It is tense if some pull is a half or more."""

MOST_LICENCE = 3.0
"""How many acts out of character one person can save up for."""

OWN_SHARE = 1.25
"""How far one person's share of acts out of character may exceed the town's."""

WATCHED, UNHEARD_OF = 1.5, 0.75
"""Pull is multiplied by these if the player could see the action, or if nobody would ever tell of it."""

_NEXT = 1 << 62
_deed_of, _cast_of = itemgetter(0), itemgetter(1)


def _sharpened(pull: float) -> float:
    """The fourth power, so that an arc near its end counts for far more than one just begun."""
    return pull * pull * pull * pull


class Manager(Store):
    """Scores an action by its pull: the worth of the steps that it would fill.

    Each turn earns licence for the town and for the actor, and an act out of character spends 1
    of both. So such acts are never more than `dial` of all turns, nor all one person's.
    A deed is everyday if it can fill no step of a pattern that is pushed.
    """

    KEPT = ("licence", "town_licence")

    def __init__(
        self, sifter: Sifter, deeds: Sequence[Deed], dial: float, likes: Callable[[str], set[Deed]]
    ) -> None:
        self._world = sifter.world
        self._dial = dial
        self.licence: dict[str, float] = {}
        self.town_licence = 0.0
        self.pushed: dict[Deed, tuple[list[StepQueue], Fields]] = {}
        fillers: dict[StepQueue, list[Deed]] = {}
        for deed in deeds:
            fillable = sifter.concerns(deed.type, deed.tags).stages
            if stages := [stage for stage in fillable if stage.pattern.data["drama"]]:
                # One set of fields stands for every action of this deed, and `_pulls` recasts it.
                self.pushed[deed] = stages, fields_of(Event("", _NEXT, deed.type, (), deed.tags, None, 0))
                for stage in stages:
                    fillers.setdefault(stage, []).append(deed)
        self._outlook = Outlook(self._world, fillers, likes, dial)

    def choose(self, actor: str, liked: list[Option], company: list[str], draws: Random) -> Option | None:
        """An action from those that the actor likes or, if it is worth the licence, from the rest."""
        pulls: list[float] = []
        for deed, options in groupby(liked, _deed_of):
            pulls += self._pulls(actor, deed, [*map(_cast_of, options)], starts=True)
        best = max(pulls, default=0.0)
        licence = self._earn(actor)
        # The less licence is in hand, the more an act out of character has to gain.
        if licence >= 1 and (
            forced := self._force(actor, liked, company, best + 1 / (licence * licence), draws)
        ):
            self.licence[actor] -= 1
            self.town_licence -= 1
            return forced
        drawn = draw_option(liked, [option.weight for option in liked], actor, company, draws)
        habit = TENSE_HABIT if best >= 0.5 else CALM_HABIT
        if self._world.where.get(PLAYER) == self._world.where[actor]:
            habit /= WATCHED * WATCHED
        if not (drawn and best) or (drawn.deed not in self.pushed and draws.random() < habit):
            return drawn
        weights = [
            each.weight * (1 + PUSH * _sharpened(pull)) for each, pull in zip(liked, pulls, strict=True)
        ]
        return draw_option(liked, weights, actor, company, draws)

    def _earn(self, actor: str) -> float:
        """Count a turn, and give the licence that the actor may draw on."""
        own = self.licence[actor] = min(MOST_LICENCE, self.licence.get(actor, 0.0) + self._dial * OWN_SHARE)
        self.town_licence = min(max(MOST_LICENCE, len(self.licence)), self.town_licence + self._dial)
        return min(own, self.town_licence)

    def _force(
        self, actor: str, liked: list[Option], company: list[str], needed: float, draws: Random
    ) -> Option | None:
        """An action that the actor does not like, if one has the pull that is needed. It starts no arc."""
        wanted = {option[:2] for option in liked}
        options, weights = [], []
        for deed, (stages, _) in self.pushed.items():
            if any(stage.step and stage.arcs for stage in stages):
                casts = [cast for cast in deed.casts(actor, company, draws) if (deed, cast) not in wanted]
                options += [(deed, cast) for cast in casts]
                weights += self._pulls(actor, deed, casts, starts=False)
        if max(weights, default=0.0) < needed:
            return None
        weights = [_sharpened(pull) if pull >= needed else 0.0 for pull in weights]
        return Option(*weighted(draws, options, weights), 0)

    def _pulls(self, actor: str, deed: Deed, casts: list[Cast], starts: bool) -> list[float]:
        """That of a deed with each cast."""
        if deed not in self.pushed or not casts:
            return [0.0] * len(casts)
        (stages, fields), where, worth = self.pushed[deed], self._world.where, self._outlook.worth
        stages = [stage for stage in stages if (starts or stage.step) and stage.arcs]
        fields["place"], fields["tick"] = (place := where[actor]), self._world.clock.tick
        visibility, attributes = deed.data["visibility"], deed.attributes
        factor = UNHEARD_OF if visibility == "secret" else WATCHED
        is_for_all = visibility == "secret" or (visibility == "public" and where.get(PLAYER) == place)
        pulls = []
        for cast in casts:
            for attribute, position in attributes:
                fields[attribute] = cast[position]
            pull = 0.0
            for stage in stages:
                if (row := stage.last_new_row(fields)) is not None:
                    pull += worth(stage, row, place)
            pulls.append(pull * factor if is_for_all or PLAYER in cast else pull)
        return pulls
