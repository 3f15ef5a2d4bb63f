"""Plays a batch of runs, each until it ends, breaks off or has nothing new to show."""

from __future__ import annotations

from collections import Counter
from random import Random
from typing import NamedTuple

from hubbub.errors import Place, PlayError
from hubbub.ink.machine import Choice
from hubbub.ink.outline import knot_of
from hubbub.play.bundle import Bundle
from hubbub.play.game import Game
from hubbub.play.inputs import Input
from hubbub.play.menus import Entry
from hubbub.play.narrator import Narrator
from hubbub.tools.playtest.answers import Guesses, answer
from hubbub.tools.playtest.findings import Fault, FaultKind, Findings, Trail
from hubbub.tools.playtest.leaning import Experience, Leaning
from hubbub.tools.playtest.spreads import final_values
from hubbub.tools.playtest.watcher import Watcher

PATIENCE = 200
"""A run stops after this many decisions in a row that show it no new line."""

_LONG = 5
"""Once a run is this many times its patience, only an option that no run had taken counts as new."""

TOP = "(top)"
"""Names the ending of a story that stops outside any knot."""

_ADVANCE = ("advance",)


class Setup(NamedTuple):
    """What is the same for every batch."""

    bundle: Bundle
    guesses: Guesses
    patience: int = PATIENCE


class Batch(NamedTuple):
    """A run for each seed, given what earlier batches learnt and the storylets that they played."""

    seeds: range
    experience: Experience
    played: frozenset[str]


class Tester:
    """Plays batches of one game. What a batch finds depends on that batch alone."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.covered: set[Place] = set()
        self.game = Game(setup.bundle, covered=self.covered)

    def play(self, batch: Batch) -> tuple[Findings, Experience]:
        """The batch's findings, and what it adds to the experience."""
        findings, experience = Findings(), batch.experience
        before = experience.briefing(Random(0), 0)
        watcher = Watcher(self.setup.bundle["storylets"], batch.played, findings)
        for seed in batch.seeds:
            draws = Random(f"playtest {seed}")
            wanted, trail = None, Trail(seed, [], 0)
            # Every other run goes straight back to an option that was passed by.
            if seed % 2 and experience.frontier:
                wanted = draws.choice(list(experience.frontier))
                trail = experience.frontier.pop(wanted)
            run = _Run(self, trail.seed, findings, watcher)
            run.play(trail, wanted, Leaning(experience, draws), draws)
        return findings, experience.since(before)


class _Run:
    """One playthrough. It drives the narrator itself, since nobody needs its views or its history."""

    def __init__(self, tester: Tester, seed: int, findings: Findings, watcher: Watcher) -> None:
        self.tester = tester
        self.seed = seed
        self.findings = findings
        self.watcher = watcher
        self.narrator = Narrator(tester.game, seed, True, ())
        self.inputs: list[Input] = []
        self.decisions: list[str] = []
        tester.covered.clear()
        watcher.follow(self.narrator)

    def play(self, trail: Trail, wanted: str | None, leaning: Leaning, draws: Random) -> None:
        """Follow the trail, play on, and note what came of it."""
        findings, narrator, stopped = self.findings, self.narrator, True
        try:
            for given in trail.inputs[: trail.length] or [("begin",)]:
                self._take(given)
            self.watcher.look_round()
            self._wander(wanted, leaning, draws)
        except PlayError as error:
            ran_out = error is narrator.story.fault and narrator.story.status == "ran-out"
            self._broke_off("dead-end" if ran_out else "fault", error.place, error.message)
        else:
            if narrator.mode == "end":
                findings.endings[knot_of(narrator.story.flow) or TOP] += 1
            elif narrator.mode == "explore" and not narrator.offers:
                message = (
                    "after this the player has no action, exit or verb. Give them one, or finish with -> END."
                )
                self._broke_off("stranded", None, message)
            else:
                findings.unfinished += 1
                stopped = False
        self.watcher.look_round()
        findings.runs += 1
        findings.decisions += len(self.decisions)
        findings.covered |= self.tester.covered
        for name, held in final_values(narrator):
            (findings.spreads.get(name) or findings.spreads.setdefault(name, Counter()))[held] += 1
        if stopped:
            leaning.stopped()

    def _wander(self, wanted: str | None, leaning: Leaning, draws: Random) -> None:
        narrator, covered, setup = self.narrator, self.tester.covered, self.tester.setup
        seen, bored, tick = 0, 0, narrator.world.clock.tick
        while True:
            while narrator.mode == "line":
                self.inputs.append(_ADVANCE)
                narrator.apply(_ADVANCE)
            is_long = len(self.decisions) > _LONG * setup.patience
            is_fresh = leaning.broke_ground if is_long else len(covered) > seen
            seen, bored = len(covered), 0 if is_fresh else bored + 1
            if tick != (tick := narrator.world.clock.tick):
                leaning.time_passed()
            if bored >= setup.patience:
                return
            if narrator.mode == "input":
                leaning.broke_ground = False
                self._take(("answer", answer(narrator.questions[0], setup.guesses, draws)))
            elif narrator.offers:
                here = Trail(self.seed, self.inputs, len(self.inputs))
                self._take(("choose", leaning.pick(self._keys(), here, wanted, 4 * bored > setup.patience)))
                wanted = None
            else:
                return

    def _keys(self) -> list[str]:
        """For each option, a name that it has in every run."""
        points = self.tester.game.program.keys
        return [
            points[offer.block]
            if isinstance(offer, Choice)
            else f"-> {offer.target}"
            if isinstance(offer, Entry)
            else f"{offer.thing}: {offer.choice}"
            for _, offer in self.narrator.offers
        ]

    def _take(self, given: Input) -> None:
        if given[0] == "choose":
            _, offer = self.narrator.offers[given[1]]
            self.decisions.append(offer.text if isinstance(offer, Choice) else offer.label)
        elif given[0] == "answer":
            self.decisions.append(f'Type "{given[1]}"')
        self.inputs.append(given)
        self.narrator.apply(given)

    def _broke_off(self, kind: FaultKind, place: Place | None, message: str) -> None:
        place = place or self.tester.game.program.locate(self.narrator.story.flow, 0, 0, 1)
        trail = Trail(self.seed, self.inputs, len(self.inputs))
        self.findings.note_fault(
            Fault(kind, place, message, trail, ["".join(text) for text in self.decisions])
        )
