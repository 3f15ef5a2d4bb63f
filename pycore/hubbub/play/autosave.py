"""An autosave is the last full save and the inputs since, so that noting an input costs little in any town.

Each input is noted with a cue: a hash of what the player was looking at. In a later version of
the game, inputs are taken again only while their cues match, so none can come to mean something else.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from hubbub import limits
from hubbub.chance import stable_hash
from hubbub.errors import PlayError
from hubbub.play.inputs import is_input
from hubbub.play.saves import heading
from hubbub.simulation.systems import as_json

if TYPE_CHECKING:
    from hubbub.play.history import Trial
    from hubbub.play.narrator import Narrator
    from hubbub.play.playthrough import Playthrough

_FROM_PLAYERS = ("begin", "advance", "choose", "answer", "interact", "travel")


def _cue(narrator: Narrator) -> int:
    line = narrator.reader.line
    labels = (offer.label for offer in narrator.offers)
    prompts = (question.prompt for question in narrator.questions.waiting)
    return stable_hash(narrator.mode, line.text if line else "", *labels, *prompts)


class Autosave:
    """Passes the player's inputs on to a playthrough, and notes them."""

    def __init__(self, play: Playthrough) -> None:
        self.play = play
        self._since: list[str] = []
        self._saved_at = 0
        self._full: list[str] = []
        if not len(play.history) and not play.history.is_restored:
            opening = heading("save", play.game, play.seed, play.shuffle)
            self._full = [f'{opening},"profile":{play.profile()},"state":null']

    def take(self, *given: Any) -> None:
        cue = _cue(self.play.narrator)
        self.play.take(*given)
        self._since.append(as_json((given, cue)))

    @contextmanager
    def trial(self) -> Iterator[Trial]:
        count = len(self._since)
        with self.play.trial() as trial:
            yield trial
        if not trial.is_kept:
            del self._since[count:]

    def back(self) -> None:
        self.play.back()
        if self._since:
            self._since.pop()
        else:
            self._full = []

    @property
    def needs_full_save(self) -> bool:
        count = len(self._since)
        # The inspector changes a playthrough without passing through here.
        is_in_step = self._saved_at + count == len(self.play.history)
        return not (self._full and is_in_step) or count > limits.AUTOSAVE_INPUTS

    def pieces(self, *, whole: bool = False) -> list[str]:
        """A save's text, in pieces that seldom all change. A `whole` one has no inputs to take again."""
        if self.needs_full_save or (whole and self._since):
            self._full, self._saved_at, self._since = self.play.save_pieces(), len(self.play.history), []
        return [*self._full, f',"since":[{",".join(self._since)}]}}']


def catch_up(play: Playthrough, since: Any, *, has_begun: bool) -> bool:
    """Take a save's inputs again, and say whether every one still meant what it did."""
    names = [given[0] for given, _ in since if is_input(given) and given[0] in _FROM_PLAYERS]
    begins = [name == "begin" for name in names]
    if not len(names) == len(since) <= limits.AUTOSAVE_INPUTS or any(begins[1:]) or any(begins) == has_begun:
        raise ValueError("these are not a player's inputs")
    for given, cue in since:
        if given[0] != "begin" and cue != _cue(play.narrator):
            return False
        try:
            play.take(*given)
        except PlayError:
            if given[0] == "begin":
                raise
            return False
    return True
