"""A bundle that has been loaded: what all the playthroughs of one game share."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import cache, cached_property, lru_cache, partial
from typing import TYPE_CHECKING

from hubbub.errors import Place, PlayError
from hubbub.ink.program import Program
from hubbub.play.languages.table import language_code
from hubbub.play.stage.assets import picture
from hubbub.simulation.systems import as_json

if TYPE_CHECKING:
    from hubbub.ink.host import External
    from hubbub.play.bundle import Bundle
    from hubbub.play.extensions import Extensions
    from hubbub.play.languages.table import Table
    from hubbub.simulation.simulation import Simulation


class Content:
    """With `covered`, the place of each line and choice that is played is added to that set.

    A lone story with no translations keeps no track of its lines' parts; `translatable` gives one that does.
    """

    def __init__(
        self,
        bundle: Bundle,
        tables: Mapping[str, Table] | None = None,
        *,
        covered: set[Place] | None = None,
        translatable: Callable[[], Content] | None = None,
    ) -> None:
        self.bundle = bundle
        self.world = bundle["world"]
        self.settings = bundle["game"]
        self.id, self.title = self.settings["id"], self.settings["title"]
        self.metered = [meter["watch"] for meter in self.settings["meters"]]
        self.program = Program(bundle["ink"], covered=covered)
        self.picture = lru_cache(4096)(partial(picture, bundle["assets"]))
        self.outline_text = cache(lambda knot: as_json({knot: self.program.outline(knot)})[1:-1])
        self.translatable = translatable
        self._tables = tables or {}

    @cached_property
    def description(self) -> str:
        """What a later version needs to know of this one to open its saves, as JSON."""
        world = self.world
        words = [*world["stats"], *world["relationship_stats"], *world["traits"], *world["phrases"]]
        events = {key: kind["roles"] for key, kind in world["events"].items()}
        return as_json(
            {"events": events, "clock": world["clock"], "words": words, "renamed": self.settings["renamed"]}
        )

    def language(self, asked: str) -> tuple[str, Table | None]:
        """The code and table of a language. "fr-CA" is given French if there is no Canadian French."""
        code, source = language_code(asked) or asked, self.bundle["languages"]["languages"][0]["code"]
        for candidate in (code, code.partition("-")[0]):
            if candidate == source or candidate in self._tables:
                return candidate, self._tables.get(candidate)
        known = ", ".join(listing["code"] for listing in self.bundle["languages"]["languages"])
        raise PlayError(f'this game has no language "{asked}". It has: {known}.')

    @cached_property
    def _extensions(self) -> Extensions:
        from hubbub.play.extensions import Extensions

        return Extensions(self.settings["extensions"])

    def extension_functions(self, simulation: Simulation) -> dict[str, External]:
        """Join the game's own Python, if it has any, to a world. The result is for Ink to call."""
        return self._extensions.bind(simulation) if self.settings["extensions"] else {}
