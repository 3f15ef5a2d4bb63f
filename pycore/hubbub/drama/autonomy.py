"""What a character does when nobody directs them: a draw by utility, which drama may bend."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING, Any, TypedDict

from hubbub.drama.deed import Deed, DeedData, Option, draw_option
from hubbub.drama.manager import Manager
from hubbub.stores import Tracker
from hubbub.world import saved
from hubbub.world.event import Action

if TYPE_CHECKING:
    from random import Random

    from hubbub.sifting.sifter import Sifter
    from hubbub.world.world import World


class AutonomyData(TypedDict):
    """The bundle's part. `likes` scores tags for each trait; `dial` is the game's `outOfCharacter`."""

    deeds: list[DeedData]
    likes: dict[str, dict[str, float]]
    dial: float


class Autonomy:
    """Draws each character's action."""

    def __init__(self, part: AutonomyData, world: World, sifter: Sifter | None, drama: bool = True) -> None:
        self.tracker = Tracker()
        self.world = world
        self.deeds = [Deed(data, world.db) for data in part["deeds"]]
        manager = Manager(sifter, self.deeds, part["dial"], self.may_like) if sifter and drama else None
        self.manager = manager if manager and manager.pushed else None
        self._likes = part["likes"]
        self._by_type = {deed.type: deed for deed in self.deeds}
        self._appealing = lru_cache(1024)(self._appealing_to)
        self._unappealing = lru_cache(1024)(self._unappealing_to)
        self._tastes = lru_cache(1024)(self._tastes_of)

    def choose(self, actor: str, draws: Random) -> Action | None:
        """The next action of a character who is somewhere, or None if nothing appeals."""
        company = list(self.world.at[self.world.where[actor]])
        company.remove(actor)
        liked = self._liked(actor, company, draws)
        if self.manager:
            self.tracker.note(self.manager)
            chosen = self.manager.choose(actor, liked, company, draws)
        else:
            chosen = draw_option(liked, [option.weight for option in liked], actor, company, draws)
        return Action(chosen.deed.type, chosen.cast) if chosen else None

    def state(self) -> dict[str, Any]:
        """What the drama manager has saved up."""
        manager = self.manager
        return {"licence": dict(manager.licence), "town": manager.town_licence} if manager else {}

    def restore(self, state: dict[str, Any] | None) -> None:
        """Take up a save, leaving out characters who no longer exist."""
        if self.manager and state:
            cast = self.world.characters
            self.manager.town_licence = saved.number(state["town"])
            self.manager.licence = {
                who: saved.number(held) for who, held in state["licence"].items() if who in cast
            }

    def may_like(self, actor: str) -> set[Deed]:
        """The deeds that someone's traits, or any motive, could make them choose."""
        return self._appealing(*self.world.society.agents[actor].traits)

    def never_chooses(self, actor: str) -> set[str]:
        """The types of deed that are out of character for someone."""
        return self._unappealing(*self.world.society.agents[actor].traits)

    def _unappealing_to(self, *traits: str) -> set[str]:
        appealing = self._appealing(*traits)
        return {name for name, deed in self._by_type.items() if deed not in appealing}

    def _appealing_to(self, *traits: str) -> set[Deed]:
        uncast, particular = self._tastes(*traits)
        return {option.deed for option in uncast} | {deed for deed, _ in particular}

    def _liked(self, actor: str, company: list[str], draws: Random) -> list[Option]:
        uncast, particular = self._tastes(*self.world.society.agents[actor].traits)
        options = uncast[:]
        for deed, taste in particular:
            if casts := deed.casts(actor, company, draws):
                options += deed.liked(casts, taste)
        return options

    def _tastes_of(self, *traits: str) -> tuple[list[Option], list[tuple[Deed, float]]]:
        """The deeds that may appeal to someone with these traits, and their utility before motives.

        The first are liked alike whoever is in them. Motives or drama make the rest depend on the cast.
        """
        uncast, particular = [], []
        for deed in self.deeds:
            taste = deed.data["utility"]
            for trait in traits:
                for tag in deed.tags if trait in self._likes else ():
                    taste += self._likes[trait].get(tag, 0)
            if deed.data["motives"] or (self.manager and deed in self.manager.pushed):
                particular += [(deed, taste)] if taste > 0 or deed.may_tempt else []
            elif taste > 0:
                uncast.append(Option(deed, (), taste))
        return uncast, particular
