"""Runs a game from one input to the next. It only goes forward: undoing is the history's job."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from hubbub import limits
from hubbub.errors import PlayError
from hubbub.ink.machine import Choice
from hubbub.ink.output import Line
from hubbub.ink.story import Story
from hubbub.ink.values import to_host
from hubbub.logic.database import Row
from hubbub.logic.tree import View, token_of, value
from hubbub.play import functions
from hubbub.play.casting import Casting
from hubbub.play.inputs import Input
from hubbub.play.lines import read_tags
from hubbub.play.menus import Entry
from hubbub.play.passage import Passage
from hubbub.play.question import Question, Refusal, answer_type, questions_data
from hubbub.play.reader import Reader, Record
from hubbub.play.snapshot import as_saved
from hubbub.play.verbs import Use, Verbs, same_words
from hubbub.simulation.simulation import Reads, Simulation
from hubbub.storylets.storylet import Instance
from hubbub.text import from_data
from hubbub.world import saved

if TYPE_CHECKING:
    from hubbub.play.game import Game

Mode = Literal["line", "choice", "input", "explore", "end"]
Kind = Literal["choice", "action", "exit", "verb"]
Offer = tuple[Kind, Choice | Entry | Use]


START = "start"
_RUNAWAY_LINES = 1_000
"""A fault that follows this many lines is raised at once, rather than after they have been read."""


class Bookmark(NamedTuple):
    """All of a moment but its town. It holds good for as long as the town has had that many `changes`."""

    changes: int
    reads: Reads
    reader: Reader
    progress: dict[str, Any]


class Narrator:
    """The whole state of a playthrough. Call `begin` or `restore` first."""

    def __init__(self, game: Game, seed: int, shuffle: bool, watch: Sequence[str]) -> None:
        self.game = game
        self.simulation = Simulation(game.bundle, seed, begin=False)
        self.world = self.simulation.world
        self.casting = Casting(self)
        self.reader = Reader(self.world, lone=game.settings["lone"])
        self.verbs = Verbs(self.world, self._peek)
        self.questions: list[Question] = []
        self.offers: list[Offer] = []
        self.mode: Mode = "line"
        self._passage: Passage | dict[str, Any] | None = None
        self._wanted_verb: str | None = None
        self._lines_since_decision = 0
        self.story = game.program.start(
            seed=seed,
            shuffle=shuffle,
            externals=functions.bind(self) | game.extension_functions(self.simulation),
            watch=watch,
            holds_choices=lambda: bool(self.casting.offers),
        )
        self.story.machine.after_change = self._start_passage
        ink_globals = View(lambda: self.story.machine.g, lambda held: value(token_of(to_host(held))))
        self.world.db.flags["vars"] = lambda name: self.story.machine.g[name]
        self.world.db.mount(("vars",), ink_globals, volatile=True)

    # Inputs

    def apply(self, given: Input) -> Any:
        """Take one input."""
        self.casting.entered = 0
        self.simulation.new_input()
        return getattr(self, given[0])(*given[1:])

    def apply_until_entry(self, given: Input, entries: int) -> None:
        """Take an input only as far as the top of a knot that it enters, and pass over its lines."""
        self.story.pause_at_entry = self.story.entries + entries
        self.apply(given)
        while self.reader.next_line():
            self.reader.turn_page()
        self.story.pause_at_entry = self._passage = None

    def begin(self) -> None:
        """Start at the top of a lone Ink file, or at a game's first storylet."""
        self.simulation.begin()
        if START in self.casting.deck.storylets and not self.game.settings["lone"]:
            self.casting.enter(
                self.casting.deck.draw(self.casting.deck.casts(START) or [Instance(START, {})])
            )
        self.settle()

    def advance(self) -> None:
        self.reader.turn_page()
        self.settle()

    def choose(self, index: int) -> None:
        _, offer = self.offers[index]
        self._decide(offer.text if isinstance(offer, Choice) else offer.label)
        if isinstance(offer, Choice):
            self.reader.obey(
                command for command in read_tags(offer.tags) if command.name in ("audio", "music")
            )
            self.story.choose(index)
        elif isinstance(offer, Use):
            self._use(offer)
        else:
            self.casting.queued = None
            self._take(offer)
        self.settle()

    def answer(self, text: str) -> None:
        question = self.questions[0]
        self.reader.turn_page()
        try:
            self.story.set(question.variable, question.read(text))
            del self.questions[0]
        except Refusal as refusal:
            self.questions[0] = question._replace(error=refusal.args[0])
        self.settle()

    def interact(self, thing: str, verb: str, other: str | None) -> None:
        use = self.verbs.find(thing, verb, other)
        self._decide(use.label)
        self._use(use)
        self.settle()

    def write(self, method: str, *arguments: Any) -> Any:
        """Change the world from outside the story. While exploring, that may bring on a storylet."""
        result = getattr(self.simulation, method)(*arguments)
        self._refresh()
        return result

    def assign(self, variable: str, held: Any) -> None:
        self.story.set(variable, held)
        self.simulation.apply_social_rules()
        self.reader.watched = {**self.reader.watched, variable: held}
        self._refresh()

    def jump(self, name: str, cast: Row | None = None) -> None:
        """Drop whatever is playing, for a storylet that need not be eligible."""
        deck = self.casting.deck
        casts = [Instance(name, dict(cast))] if cast else deck.casts(name) or [Instance(name, {})]
        self._decide(None)
        self.reader.waiting.clear()
        self.questions, self.casting.queued, self.casting.playing = [], None, None
        self.casting.enter(deck.draw(casts))
        self.settle()

    def _decide(self, label: str | None) -> None:
        self.reader.turn_page()
        if label:
            self.reader.backlog.append(Record(label, (), chosen=True))
        self.casting.offers, self._wanted_verb, self._lines_since_decision = [], None, 0
        self._passage = None

    def _take(self, entry: Entry) -> None:
        if entry.casts:
            self.casting.enter(self.casting.deck.draw(entry.casts))
        else:
            self.story.leave()
            self.simulation.call("SetPlayerLocation", entry.target)

    def _use(self, use: Use) -> None:
        if use.choice is not None and (knot := self.verbs.knot_of(use.thing)):
            self.story.jump(knot)
            self._wanted_verb = str(use.choice)
        else:
            self.reader.waiting.append(Line(self.verbs.generic_line(use) + "\n", [], {}))

    def _refresh(self) -> None:
        if self.mode == "explore":
            self.advance()

    # Running on

    def settle(self) -> None:
        """Run until there is a line to read, or something for the player to decide."""
        story, reader, casting = self.story, self.reader, self.casting
        while not reader.next_line():
            if self.questions:
                break
            if story.status in ("ready", "asking", "fault"):
                self._run_ink()
                if story.entries == story.pause_at_entry:
                    return
            elif self._wanted_verb is not None:
                self._pick_verb(self._wanted_verb)
            elif story.status in ("choices", "end") or casting.offers:
                break
            elif story.fault and not casting.queued:
                raise story.fault
            elif (instance := casting.due()) is None:
                break
            elif casting.entered < limits.STORYLETS_PER_INPUT:
                casting.enter(instance)
            else:
                raise self._runaway(f"{casting.entered:,} storylets have led to one another without a word")
        self.take_stock()

    def run_again(self, answer: Sequence[Any] | None) -> list[Line]:
        """Run a saved passage from its start, and give its lines, which now wait to be read."""
        self.story.machine.answer = [*map(self.game.program.read_value, answer or ())]
        self._run_ink()
        return list(self.reader.waiting)

    def _start_passage(self, *answer: Any) -> None:
        self._passage = Passage(self, answer)

    def _run_ink(self) -> None:
        if self.story.status != "fault":
            self._start_passage()
        lines = self.story.run()
        if isinstance(passage := self._passage, Passage) and not passage.lines:
            passage.lines, passage.entries = lines, self.story.entries - passage.story.entries
        self.simulation.apply_social_rules()  # One may read a variable, or what has been played.
        self._lines_since_decision += len(lines)
        if self.story.fault and len(lines) > _RUNAWAY_LINES and self.story.status == "fault":
            raise self.story.fault
        if self._lines_since_decision > limits.LINES:
            raise self._runaway(f"{limits.LINES:,} lines have gone by with no choice for the player")
        self.reader.waiting += lines

    def _runaway(self, what: str) -> PlayError:
        return PlayError(f"{what}. Look for a loop.", self.game.program.locate(self.story.flow, 0, 0, 1))

    def _pick_verb(self, wanted: str) -> None:
        """Take the choice that the player's verb stands for, without showing the list."""
        self._wanted_verb, self.casting.offers = None, []
        for index, choice in enumerate(self.story.choices):
            if same_words(choice.text, wanted):
                self.story.choose(index)
                return
        if self.story.status == "choices":
            self.story.leave()

    def take_stock(self) -> None:
        """Work out the mode and the options. This changes nothing that follows."""
        story, reader = self.story, self.reader
        self.offers = []
        if reader.is_reading:
            self.mode = "line"
            return
        reader.follow_player()
        reader.watched = {}
        if self.questions:
            self.mode = "input"
        elif story.status == "choices" or (self.casting.offers and story.status != "end"):
            self.mode = "choice"
            self.offers += [("choice", choice) for choice in story.choices]
            self.offers += [("choice", entry) for entry in self.casting.offers]
        elif story.status == "end" or self.game.settings["lone"]:
            self.mode = "end"
        else:
            self.mode, self._passage = "explore", None
            self._lines_since_decision = 0
            reader.look_around()
            self.offers += [("action", entry) for entry in self.casting.menus.tagged(["action"])]
            self.offers += [("exit", entry) for entry in self.casting.menus.exits()]
            self.offers += [("verb", use) for use in self.verbs.offered()]

    def watched(self, variable: str) -> Any:
        """A global as it stood on the line that is on show, though Ink may have run on."""
        on_line = self.reader.watched
        return on_line[variable] if variable in on_line else self.story.get(variable)

    # What Ink may ask

    def ask(self, kind: object, prompt: object, variable: str) -> None:
        """Ink's `GetInput`."""
        self.story.get(variable)
        words = prompt if isinstance(prompt, str) else str(prompt)
        self.questions.append(Question(answer_type(str(kind)), words, str(variable)))

    @contextmanager
    def trial(self) -> Iterator[Story]:
        """A copy of the story to look ahead in. Nothing that happens in it lasts."""
        with self.unchanged():
            yield self.story.fork()

    @contextmanager
    def unchanged(self) -> Iterator[None]:
        """Undo, afterwards, whatever Ink has asked for."""
        questions = self.questions[:]
        try:
            with self.simulation.unchanged(), self.casting.unchanged():
                yield
        finally:
            self.questions = questions

    def _peek(self, path: str) -> list[str]:
        with self.trial() as story:
            story.jump(path)
            while story.status in ("ready", "asking", "fault"):
                story.run()
            return [choice.text for choice in story.choices]

    # Saving

    def state(self) -> dict[str, Any]:
        return {**self.story_state(), "town": self.simulation.town_state()}

    def story_state(self) -> dict[str, Any]:
        """The state without its town."""
        reader = self.reader.state(self.game.metered)
        return {**self._progress(), **self.simulation.reads_state(), "reader": reader}

    def _progress(self) -> dict[str, Any]:
        director = self.simulation.director
        return {
            "ink": self.story.state(),
            "storylets": self.casting.state(),
            "director": director and director.state(),
            "questions": questions_data(self.questions),
            "passage": self.passage_state,
            "verb": self._wanted_verb,
            "lines": self._lines_since_decision,
        }

    @property
    def passage_state(self) -> dict[str, Any] | None:
        return self._passage.state if isinstance(self._passage, Passage) else self._passage

    @property
    def entries_ahead(self) -> int:
        """How many knots Ink has gone on into, in a passage that is still being read."""
        passage = self.passage_state
        return passage["entries"] if passage and self.reader.waiting else 0

    def restore(self, state: Mapping[str, Any]) -> None:
        """Take up a state of this same game."""
        self.simulation.restore(state)
        self.reader.restore(state["reader"])
        self._restore_progress(state)

    def _restore_progress(self, state: Mapping[str, Any]) -> None:
        self.story.restore(state["ink"])
        self.casting.restore(state["storylets"])
        self._passage = state["passage"] and {
            **state["passage"],
            "entries": saved.integer(state["passage"]["entries"]),
        }
        self._lines_since_decision = saved.integer(state["lines"])
        self._wanted_verb = saved.optional_text(state["verb"])
        self.questions = [
            Question(answer_type(kind), from_data(prompt), variable, from_data(error) if error else None)
            for kind, prompt, variable, error in state["questions"]
            if variable in self.game.program.globals
        ]

    def bookmark(self) -> Bookmark:
        simulation = self.simulation
        return Bookmark(simulation.changes, simulation.reads(), self.reader.copy(), self._progress())

    def return_to(self, bookmark: Bookmark) -> None:
        """Go back, or on, to a bookmark that still holds good."""
        progress = as_saved(bookmark.progress)
        self.simulation.take_up(bookmark.reads)
        if director := self.simulation.director:
            director.restore(progress["director"])
        self.reader = bookmark.reader.copy()
        self._restore_progress(progress)
        self.take_stock()

    def resume(self) -> None:
        """Go on after `restore`. A state from this same build is already at rest, and stays as it is."""
        story = self.story
        is_waiting = self.reader.waiting or story.status in ("ready", "asking") or self._wanted_verb
        if is_waiting and not (self.reader.is_reading or self.questions):
            self.settle()
        else:
            self.take_stock()
