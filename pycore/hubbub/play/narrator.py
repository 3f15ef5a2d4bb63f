"""Runs a game from one input to the next. It only goes forward: undoing is the history's job."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple

from hubbub import limits
from hubbub.errors import PlayError
from hubbub.ink.machine import Choice
from hubbub.ink.tokens import OutputLine
from hubbub.logic.database import Row
from hubbub.play import functions
from hubbub.play.asides import Asides
from hubbub.play.casting import Casting
from hubbub.play.content import Content
from hubbub.play.inputs import Input
from hubbub.play.lines import read_speech, read_tags
from hubbub.play.menus import Entry
from hubbub.play.passage import Passage, SavedPassage
from hubbub.play.question import Questions
from hubbub.play.reader import ASIDE, Reader
from hubbub.play.script import Script
from hubbub.play.stage.commands import Command
from hubbub.play.stage.own_tags import RUN_TAG, bindings, rule_for
from hubbub.play.travel import first_steps
from hubbub.play.verbs import Use, Verbs, same_words
from hubbub.simulation.simulation import Simulation
from hubbub.simulation.systems import Cell
from hubbub.storylets.storylet import Instance
from hubbub.text import trim
from hubbub.world import saved
from hubbub.world.bundle import PLAYER
from hubbub.world.cause import OUTSIDE

Mode = Literal["line", "choice", "input", "explore", "end"]
Kind = Literal["choice", "action", "exit", "verb"]

START = "start"
_FINAL = Command("final")
_RUNAWAY_LINES = 1_000
"""A fault that follows this many lines is raised at once, rather than after they have been read."""


class Offer(NamedTuple):
    """Something that the player can pick."""

    kind: Kind
    source: Choice | Entry | Use

    @property
    def is_locked(self) -> bool:
        source = self.source
        if type(source) is not Choice or not source.tags:
            return False
        return any(command.name == "locked" for command in read_tags(source.tags))

    @property
    def label(self) -> str:
        return self.source.text if isinstance(self.source, Choice) else self.source.label


class Narrator:
    """The whole state of a playthrough. Call `begin` or `restore` first.

    Unless it `is_saved`, it keeps no copy of the story from the start of each passage.
    """

    def __init__(
        self, game: Content, seed: int, shuffle: bool, watch: Sequence[str], *, is_saved: bool = True
    ) -> None:
        self.game = game
        self._is_saved = is_saved
        self.simulation = simulation = Simulation(game.bundle, seed, begin=False)
        self.world, self.systems, add = simulation.world, simulation.systems, simulation.systems.add
        self.story = game.program.start(
            seed=seed, shuffle=shuffle, watch=watch, holds_choices=lambda: bool(self.casting.offers)
        )
        script = add("ink", "story", Script(self.story, simulation))
        self.casting: Casting = add(
            "storylets", "story", Casting(game.bundle["storylets"], simulation, script)
        )
        self.questions = add("questions", "story", Questions(self.story))
        self.reader = add("reader", "story", Reader(self.world, game))
        passage = Cell[Passage | SavedPassage | None](
            None, lambda state: state and SavedPassage(state), lambda held: held and held.state
        )
        self.passage = add("passage", "story", passage)
        self._wanted_verb = add("verb", "story", Cell(None, saved.optional_text))
        self._lines_since_decision = add("lines", "story", Cell(0, saved.integer))
        self.asides = add("asides", "story", Asides())
        self._has_chosen = add("chosen", "story", Cell(False, bool))
        self._start = add("start", "story", Cell(0, lambda number: saved.integer(number or 0)))
        self._last_step = add("step", "story", Cell(None, saved.optional_text))
        self._destination = add("destination", "story", Cell(None, saved.optional_text))
        self._is_from_outside = self.is_final = False
        self.world.occasion = self._occasion
        if simulation.room:
            simulation.room.show = self.asides.add
        if simulation.topics:
            simulation.topics.familiar = lambda: (*self.reader.met, *self.reader.visited)
        self.verbs = Verbs(self.world, script.choices_at)
        self.offers: list[Offer] = []
        self.mode: Mode = "line"
        lent = functions.bind(game.bundle["ink"]["called"], simulation, self.casting, self.questions)
        lent |= game.extension_functions(simulation)
        lent[RUN_TAG] = self._run_tag
        self.story.machine.externals, self.story.machine.after_change = lent, self._start_passage

    # Inputs

    def apply(self, given: Input) -> Any:
        """Take one input."""
        self.casting.entered, self._is_from_outside, self.is_final = 0, given[0] == "write", False
        self.simulation.new_input()
        return getattr(self, given[0])(*given[1:])

    def apply_until_entry(self, given: Input, entries: int) -> None:
        """Take an input only as far as the top of a knot that it enters, and pass over its lines."""
        self.story.pause_at_entry = self.story.entries + entries
        self.apply(given)
        while self.reader.next_line():
            self.reader.turn_page()
        self.story.pause_at_entry = self.passage.value = None

    @property
    def run(self) -> str:
        """Tells this playthrough from the others in a profile."""
        return f"{self.world.chance.seed}:{self._start.value}"

    def begin(
        self,
        deal: Mapping[str, str] | None = None,
        persistent: Mapping[str, Any] | None = None,
        start: int = 0,
        opening: str = "",
    ) -> None:
        """Start at a game's first storylet, or else at the top. A writer may name another `opening`."""
        self._start.value = start
        self._set_persistent(persistent or {})
        self.simulation.begin(deal)
        if opening:
            return self.jump(opening)
        if START in self.casting.deck.storylets and not self.game.settings["lone"]:
            self.casting.enter(
                self.casting.deck.draw(self.casting.deck.casts(START) or [Instance(START, {})])
            )
        self.settle()

    def recall(self, persistent: Mapping[str, Any], applied: Mapping[str, int]) -> None:
        """Take up what the profile now holds."""
        self._set_persistent(persistent)
        self.story.machine.applied = applied
        self.update_options()

    def _set_persistent(self, values: Mapping[str, Any]) -> None:
        for name in self.game.settings["persistent"]:
            held = self.game.program.read_value(values.get(name))
            self.story.set(name, self.story.machine.g[name] if held is None else held)

    def _run_tag(self, tag: str) -> None:
        if found := rule_for(self.game.settings["tags"], tag):
            self.world.run_effects(found[0]["effects"], bindings(found[1]), self.world.cause)

    def advance(self) -> None:
        self.reader.turn_page()
        self.settle()

    def choose(self, index: int) -> None:
        offer = self.offers[index].source
        self._decide(self.offers[index].label)
        if isinstance(offer, Choice):
            if offer.tags:
                commands = read_tags(offer.tags)
                self.is_final = _FINAL in commands
                self.reader.obey(command for command in commands if command.name in ("audio", "music"))
            self.story.choose(index)
        elif isinstance(offer, Use):
            self._use(offer)
        else:
            self.casting.set_queued(None)
            self._take(offer)
        self.settle()

    def travel(self, place: str) -> None:
        """Walk to a known place, for as long as nothing on the way asks the player anything."""
        if place not in self._ways():
            raise PlayError(f'the player knows no open way to "{place[:80]}".')
        self._decide(self.world.name(place))
        self._destination.value = place
        self.story.leave()
        self._walk_on()
        self.settle()

    def _ways(self) -> dict[str, Entry]:
        here = self.world.where.get(PLAYER)
        return first_steps(self.casting.menus, here, self.reader.visited) if here else {}

    def _walk_on(self) -> bool:
        """An exit's own storylet is taken once, since it may turn the player back."""
        goal, self._destination.value = self._destination.value, None
        if goal is None or (step := self._ways().get(goal)) is None or step.target == self._last_step.value:
            return False
        self._destination.value, self._last_step.value = goal, step.target
        self._take(step)
        return True

    def answer(self, text: str) -> None:
        self.reader.turn_page()
        self.asides.clear()
        self.questions.answer(text)
        self.settle()

    def interact(self, thing: str, verb: str, other: str | None) -> None:
        use = self.verbs.find(thing, verb, other)
        self._decide(use.label)
        self._use(use)
        self.settle()

    def write(self, method: str, *arguments: Any) -> Any:
        """Change the world from outside the story. While exploring, that may bring on a storylet."""
        result = getattr(self.simulation, method)(*arguments)
        self._is_from_outside = False
        self._refresh()
        return result

    def ticks(self, count: int) -> int:
        """Let time pass while the player explores, and give how many ticks did before a scene broke in."""
        done = 0
        while done < min(count, limits.TICKS_PER_INPUT) and self.mode == "explore":
            self._is_from_outside, done = True, done + 1
            self.write("tick")
        return done

    def assign(self, variable: str, held: Any) -> None:
        self.story.set(variable, held)
        self.simulation.apply_social_rules()
        self.reader.show_values({**self.reader.watched, variable: held})
        self._refresh()

    def jump(self, name: str, cast: Row | None = None) -> None:
        """Drop whatever is playing, for a knot, a stitch, or a storylet that need not be eligible."""
        deck = self.casting.deck
        self._decide(None)
        self.reader.drop_waiting()
        self.questions.clear()
        self.casting.abandon()
        if name in deck.storylets:
            casts = [Instance(name, dict(cast))] if cast else deck.casts(name) or [Instance(name, {})]
            self.casting.enter(deck.draw(casts))
        else:
            self.story.jump(name)
        self.settle()

    def _decide(self, label: str | None) -> None:
        self.reader.turn_page()
        if label:
            self.reader.note_choice(label)
        self.asides.clear()
        self._has_chosen.value = bool(label)
        self.casting.set_offers([])
        self._wanted_verb.value = self._destination.value = self._last_step.value = None
        self.passage.value = None
        self._lines_since_decision.value = 0

    def _take(self, entry: Entry) -> None:
        if entry.casts:
            self.casting.enter(self.casting.deck.draw(entry.casts))
        else:
            self.story.leave()
            self.simulation.call("SetPlayerLocation", entry.target)

    def _use(self, use: Use) -> None:
        self.simulation.examine(PLAYER, use.thing)
        if use.choice is not None and (knot := self.verbs.knot_of(use.thing)):
            self.story.jump(knot)
            self._wanted_verb.value = str(use.choice)
        else:
            self.reader.add([OutputLine(self.verbs.generic_line(use) + "\n", [], {})])

    def _refresh(self) -> None:
        if self.mode == "explore":
            self.advance()
        elif self.mode != "line":
            self._show_asides()

    def _show_asides(self) -> None:
        if room := self.simulation.room:
            room.look_round()
            self.reader.note_asides(self.asides.show())

    def _occasion(self) -> str | None:
        """The choice that led to this part of the story or, if it broke in, its latest line."""
        entries = (each for each in reversed(self.reader.backlog) if each.text and ASIDE not in each.tags)
        entry = next((each for each in entries if each.chosen == self._has_chosen.value), None)
        if self._is_from_outside:
            return OUTSIDE
        if entry is None:
            return None
        return trim(entry.text) if entry.chosen else read_speech(entry.text, self.reader.cast).words

    # Running on

    def settle(self) -> None:
        """Run until there is a line to read, or something for the player to decide."""
        story, reader, casting = self.story, self.reader, self.casting
        while not reader.next_line():
            if self.questions.waiting:
                break
            if story.status in ("ready", "asking", "fault"):
                self._run_ink()
                if story.entries == story.pause_at_entry:
                    return
            elif self._wanted_verb.value is not None:
                self._pick_verb(self._wanted_verb.value)
            elif story.status in ("choices", "end") or casting.offers:
                break
            elif story.fault and not casting.queued:
                raise story.fault
            elif (instance := casting.due()) is None:
                if not self._walk_on():
                    break
            elif casting.entered < limits.STORYLETS_PER_INPUT:
                self._has_chosen.value &= not casting.deck.storylets[instance.storylet]["interrupt"]
                casting.enter(instance)
            else:
                raise self._runaway(f"{casting.entered:,} storylets have led to one another without a word")
        self.is_final |= _FINAL in reader.commands
        if not reader.is_reading:
            self._show_asides()
        self.update_options()

    def run_again(self, answer: Sequence[Any] | None) -> list[OutputLine]:
        """Run a saved passage from its start, and give its lines, which now wait to be read."""
        self.story.machine.answer = [*map(self.game.program.read_value, answer or ())]
        self._run_ink()
        return list(self.reader.waiting)

    def _start_passage(self, *answer: Any) -> None:
        if self._is_saved:
            self.passage.value = Passage(self.story, self.casting, self.systems, answer)

    def _run_ink(self) -> None:
        if self.story.status != "fault":
            self._start_passage()
        lines = self.story.run()
        if isinstance(passage := self.passage.value, Passage) and not passage.lines:
            passage.lines, passage.entries = lines, self.story.entries - passage.story.entries
        self.simulation.apply_social_rules()  # One may read a variable, or what has been played.
        self._lines_since_decision.value += len(lines)
        if self.story.fault and len(lines) > _RUNAWAY_LINES and self.story.status == "fault":
            raise self.story.fault
        if self._lines_since_decision.value > limits.LINES:
            raise self._runaway(f"{limits.LINES:,} lines have gone by with no choice for the player")
        self.reader.add(lines)

    def _runaway(self, what: str) -> PlayError:
        return PlayError(f"{what}. Look for a loop.", self.game.program.locate(self.story.flow, 0, 0, 1))

    def _pick_verb(self, wanted: str) -> None:
        """Take the choice that the player's verb stands for, without showing the list."""
        self._wanted_verb.value = None
        self.casting.set_offers([])
        for index, choice in enumerate(self.story.choices):
            if same_words(choice.text, wanted):
                self.story.choose(index)
                return
        if self.story.status == "choices":
            self.story.leave()

    def update_options(self) -> None:
        """Work out the mode and the options. This changes nothing that follows."""
        story, reader = self.story, self.reader
        self.offers = []
        if reader.is_reading:
            self.mode = "line"
            return
        reader.follow_player()
        reader.show_values({})
        if self.questions.waiting:
            self.mode = "input"
        elif story.status == "choices" or (self.casting.offers and story.status != "end"):
            self.mode = "choice"
            self.offers += [Offer("choice", choice) for choice in story.choices]
            self.offers += [Offer("choice", entry) for entry in self.casting.offers]
        elif story.status == "end" or self.game.settings["lone"]:
            self.mode = "end"
        else:
            self.mode, self.passage.value = "explore", None
            self._lines_since_decision.value = 0
            reader.look_around()
            self.offers += [Offer("action", entry) for entry in self.casting.menus.tagged(["action"])]
            self.offers += [Offer("exit", entry) for entry in self.casting.menus.exits()]
            self.offers += [Offer("verb", use) for use in self.verbs.offered()]

    def watched(self, variable: str) -> Any:
        """A global as it stood on the line that is on show, though Ink may have run on."""
        on_line = self.reader.watched
        return on_line[variable] if variable in on_line else self.story.get(variable)

    @property
    def entries_ahead(self) -> int:
        """How many knots Ink has gone on into, in a passage that is still being read."""
        return self.passage.value.entries if self.passage.value and self.reader.waiting else 0

    # Saving

    def restore(self, state: Mapping[str, Any]) -> None:
        """Take up a state of this same game."""
        self.simulation.restore(state)

    def resume(self) -> None:
        """Go on after `restore`. A state from this same build is already at rest, and stays as it is."""
        is_waiting = (
            self.reader.waiting or self.story.status in ("ready", "asking") or self._wanted_verb.value
        )
        if is_waiting and not (self.reader.is_reading or self.questions.waiting):
            self.settle()
        else:
            self.update_options()
