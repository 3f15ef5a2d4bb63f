"""One playthrough of a game: its view, its inputs, going back and saving."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from hubbub.errors import PlayError
from hubbub.play.history import History, Trial
from hubbub.play.inputs import Input, is_input
from hubbub.play.languages.language import Language
from hubbub.play.languages.table import PSEUDO
from hubbub.play.narrator import Mode, Narrator
from hubbub.play.probe import Probe
from hubbub.play.profile import Profile
from hubbub.play.saves import AHEAD, BEHIND, heading, outlines_text, report_text
from hubbub.play.scenes import Scenes
from hubbub.play.view import Line, View, line_of, make_view
from hubbub.play.world_handle import WorldHandle

if TYPE_CHECKING:
    from hubbub.play.content import Content
    from hubbub.play.languages.table import Table

Watcher = Callable[[str, Any], object]

_MODES: dict[str, tuple[Mode, ...]] = {
    "advance": ("line",),
    "choose": ("choice", "explore"),
    "answer": ("input",),
    "interact": ("explore",),
    "travel": ("explore",),
}
_NEXT_CALL = {
    "line": "a line is on show, so call advance()",
    "choice": "a choice is on offer, so call choose()",
    "input": "a question is waiting, so call answer()",
    "explore": "the player is exploring, so call choose() or interact()",
    "end": "the game has ended",
}


class Playthrough:
    """Made by `Game.start` and `Game.restore`. An input that fails leaves it as it was.

    >>> import hubbub
    >>> play = hubbub.load("content/outbreak").start(seed=1)
    >>> first = play.view
    >>> while play.view.mode == "line":
    ...     view = play.advance()
    >>> play.game.restore(play.save()).view == view
    True
    >>> while play.history.can_go_back:
    ...     view = play.back()
    >>> view == first
    True
    """

    def __init__(self, game: Content, seed: int, shuffle: bool) -> None:
        self.game = game
        self.seed = seed
        self.shuffle = shuffle
        self.world = WorldHandle(lambda: self.narrator.simulation, lambda *write: self.take("write", *write))
        self._watchers: dict[str, list[Watcher]] = {}
        self._last_seen: dict[str, Any] = {}
        self.failed: Input | None = None
        self._notice: str | None = None
        self._view: View | None = None
        self._profile = Profile(game)
        self.has_profile = bool(game.settings["persistent"] or game.settings["has_extras"])
        self.history = History(self.fresh_narrator, game.settings["rollback"])
        self.set_language(game.settings["language"], None)

    @property
    def narrator(self) -> Narrator:
        """For `hubbub.play` alone. Tools use `probe`."""
        return self.history.narrator

    @property
    def probe(self) -> Probe:
        """It holds good until the next input that fails, or that is undone."""
        return Probe(self.narrator)

    def fresh_narrator(self) -> Narrator:
        """A narrator for this playthrough that has not begun."""
        return Narrator(
            self.game, self.seed, self.shuffle, [*dict.fromkeys((*self.game.metered, *self._watchers))]
        )

    def continue_with(self, narrator: Narrator, notice: str | None, scenes: Scenes) -> None:
        """Go on from a restored narrator, in place of beginning."""
        self._notice, self._view = notice, None
        self.history.start_from(narrator, scenes)

    def notify(self, notice: str) -> None:
        """Tell the player something with this view, unless there is something already."""
        self._notice, self._view = self._notice or notice, None

    # Looking

    @property
    def view(self) -> View:
        """What the player is shown now."""
        if self._view is None:
            self._view = make_view(self.narrator, self.translator, self._notice)
        return self._view

    @property
    def backlog(self) -> list[Line]:
        """The latest lines and choices, oldest first."""
        records = self.narrator.reader.backlog
        return [line_of(record, self.narrator, self.translator) for record in records if record.text]

    @property
    def variables(self) -> dict[str, Any]:
        """Ink's globals."""
        return self.narrator.story.variables()

    @property
    def language(self) -> str:
        """The code of the language that views are in. Setting it changes nothing else."""
        return self._language

    @language.setter
    def language(self, code: str) -> None:
        code, table = self.game.language(code)
        if code == PSEUDO and self.game.translatable:
            self.game = self.game.translatable()
            self.history.rebuild()
        self.set_language(code, table)

    def set_language(self, code: str, table: Table | None) -> None:
        """Show views in a language, given its table."""
        cast = self.game.bundle["world"]["characters"]
        self._language, self._view = code, None
        self.translator = Language(table, lambda who: cast[who]["pronouns"] if who in cast else None)

    def watch(self, variable: str, watcher: Watcher) -> None:
        """Call `watcher(variable, value)` on each line that has changed an Ink global."""
        self.narrator.story.get(variable)
        is_new = variable not in self._watchers
        self._watchers.setdefault(variable, []).append(watcher)
        if is_new:
            # The lines that are waiting were made without this variable's values.
            self.history.rebuild()
            self._last_seen[variable] = self.narrator.watched(variable)

    # The profile

    def profile(self) -> str:
        """The persistent variables and the extras found, as JSON text for `Game.start` and `Game.restore`."""
        return self._profile.text()

    def take_profile(self, profile: str | dict[str, Any] | None, *, recalls: bool = True) -> None:
        """Merge a profile into this one. Until the story `recalls` it, that stays as it is."""
        if profile:
            self._profile.merge(profile)
        if recalls and self.has_profile:
            if given := self._profile.recall(self.narrator):
                self.history.take(given)
                self._view = None
            self._profile.note(self.narrator)

    def beginning(
        self, deal: Mapping[str, str] | None = None, profile: str | None = None, opening: str = ""
    ) -> Input:
        """The first input, which may fix some dealt roles, bring in a profile, and open at any knot."""
        self.take_profile(profile, recalls=False)
        if not (self.game.settings["persistent"] or opening):
            return ("begin", dict(deal)) if deal else ("begin",)
        self._profile.starts += 1
        return (
            "begin",
            dict(deal or {}),
            dict(self._profile.values),
            self._profile.starts,
            *[opening] * bool(opening),
        )

    # Inputs

    def advance(self) -> View:
        """Go on from a line."""
        self.take("advance")
        return self.view

    def choose(self, index: int) -> View:
        """Take one of the view's options, counting from 0."""
        self.take("choose", index)
        return self.view

    def answer(self, text: str) -> View:
        """Answer the view's prompt. If a number is wanted and this is not one, it is asked again."""
        self.take("answer", text if isinstance(text, str) else str(text))
        return self.view

    def interact(self, thing: str, verb: str, other: str | None = None) -> View:
        """While exploring, do a verb to a thing or a character, perhaps with another."""
        self.take("interact", thing, verb, other)
        return self.view

    def travel(self, place: str) -> View:
        """While exploring, walk to any known place that can be reached."""
        self.take("travel", place)
        return self.view

    def back(self) -> View:
        """Undo one input."""
        if not self.history.can_go_back:
            raise PlayError("there is nothing more to undo.")
        self.undo(1)
        return self.view

    def undo(self, count: int) -> None:
        """Undo any of the inputs that history remembers, whether or not a player may."""
        for _ in range(count):
            self.history.undo()
        self.take_profile(None)
        self._moved()

    def take(self, *given: Any) -> Any:
        """Take any input, in the form that a report holds, and make no view."""
        self._check(given)
        self.failed = given
        result = self.history.take(given)
        if self.has_profile:
            self._profile.note(self.narrator)
        self._moved()
        return result

    @contextmanager
    def trial(self) -> Iterator[Trial]:
        """Unless it is kept, inputs that are taken meanwhile leave no trace, even in the profile."""
        before = self._profile, self._view, self._notice, self.failed
        self._profile = self._profile.copy()
        with self.history.trial() as trial:
            try:
                yield trial
            finally:
                if not trial.is_kept:
                    self._profile, self._view, self._notice, self.failed = before

    def _check(self, given: Input) -> None:
        name, mode = given[0], self.narrator.mode
        if name in _MODES and mode not in _MODES[name]:
            raise PlayError(f"{name}() cannot be called now: {_NEXT_CALL[mode]}.")
        if name == "choose":
            index, count = given[1], len(self.narrator.offers)
            if type(index) is not int or not 0 <= index < count:
                raise PlayError(f"there is no option {index!r}: {count} are on offer, counted from 0.")
            if self.narrator.offers[index].is_locked:
                raise PlayError(f"option {index} is locked.")
        elif not is_input(given):
            raise PlayError(f"{given!r:.200} has an argument of the wrong type.")

    def _moved(self) -> None:
        self._view = self._notice = self.failed = None
        for variable, watchers in self._watchers.items():
            if (held := self.narrator.watched(variable)) != self._last_seen[variable]:
                self._last_seen[variable] = held
                for watcher in watchers:
                    watcher(variable, held)

    # Saving

    def save(self) -> str:
        """Everything, as JSON text for `Game.restore`."""
        return "".join((*self.save_pieces(), "}"))

    def save_pieces(self) -> list[str]:
        """The text of a save, but for its closing brace. There are always as many pieces."""
        narrator = self.narrator
        in_scene = narrator.story.status not in ("done", "end") or narrator.reader.waiting
        state = self.history.present()
        scenes = self.history.scenes() if in_scene else Scenes()
        held = [scene for pair in scenes for scene in (*pair, None, None)[:2]]
        pieces = [f'{heading("save", self.game, self.seed, self.shuffle)},"made_by":{self.game.description}']
        pieces.append(f',"outlines":{outlines_text(narrator, [scene.knot for scene in held if scene])}')
        pieces.append(f',"profile":{self.profile()}' if self.has_profile else "")
        for key, scene in zip((*BEHIND, *AHEAD), held, strict=True):
            pieces += [f',"{key}":', *(scene.snapshot.pieces(beside=state) if scene else ("null", "", ""))]
        return [*pieces, ',"state":', *state.pieces()]

    def report(self) -> str:
        """JSON text with which `hubbub play --replay` comes to this moment, or to the fault just met."""
        inputs = [step.given for step in self.history.steps] + ([self.failed] if self.failed else [])
        state = self.history.checkpoints[0].state
        return report_text(self.game, self.seed, inputs, shuffle=self.shuffle, state=state)
