"""Plays a batch of runs, each until it ends, breaks off or has nothing new to show."""

from __future__ import annotations

from collections import Counter
from random import Random
from typing import NamedTuple

from hubbub.errors import Place, PlayError
from hubbub.play.bundle import Bundle
from hubbub.play.content import Content
from hubbub.play.inputs import Input
from hubbub.play.probe import Driver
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
    deal: dict[str, str] | None = None


class Batch(NamedTuple):
    """A run for each seed, given what earlier batches learnt."""

    seeds: range
    experience: Experience


class Tester:
    """Plays batches of one game. What a batch adds to the report depends on that batch alone."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.covered: set[Place] = set()
        self._played: set[str] = set()
        self.game = Content(setup.bundle, covered=self.covered)

    def play(self, batch: Batch) -> tuple[Findings, Experience]:
        """The batch's findings, and what it adds to the experience."""
        findings, experience = Findings(), batch.experience
        before = experience.briefing(Random(0), 0)
        watcher = Watcher(self.setup.bundle["storylets"], self._played, findings)
        for seed in batch.seeds:
            draws = Random(f"playtest {seed}")
            wanted, trail = None, Trail(seed, [], 0)
            # Every other run goes straight back to an option that was passed by.
            if seed % 2 and experience.frontier:
                wanted = draws.choice(list(experience.frontier))
                trail = experience.frontier.pop(wanted)
            run = _Run(self, trail.seed, findings, watcher)
            run.play(trail, wanted, Leaning(experience, draws), draws)
        self._played.update(findings.played)
        return findings, experience.since(before)


class _Run:
    """One playthrough."""

    def __init__(self, tester: Tester, seed: int, findings: Findings, watcher: Watcher) -> None:
        self.tester = tester
        self.seed = seed
        self.findings = findings
        self.watcher = watcher
        self.driver = Driver(tester.game, seed)
        self.inputs: list[Input] = []
        self.decisions: list[str] = []
        tester.covered.clear()
        watcher.follow(self.driver)

    def play(self, trail: Trail, wanted: str | None, leaning: Leaning, draws: Random) -> None:
        """Follow the trail, play on, and note what came of it."""
        findings, driver, stopped = self.findings, self.driver, True
        try:
            for given in trail.inputs[: trail.length] or [("begin", self.tester.setup.deal or {})]:
                self._take(given)
            self.watcher.look_round()
            self._wander(wanted, leaning, draws)
        except PlayError as error:
            self._broke_off("dead-end" if driver.has_run_out(error) else "fault", error.place, error.message)
        else:
            if len(self.inputs) == 1 and driver.mode != "input" and not driver.option_keys():
                self._broke_off(
                    "dead-end",
                    None,
                    "the story stops before it has shown anything. Start it with a line or a divert.",
                )
            elif driver.mode == "end":
                findings.endings[driver.knot or TOP] += 1
            elif driver.mode == "choice" and not driver.open_options():
                self._broke_off("dead-end", None, "every choice here is locked. Leave the player a way on.")
            elif driver.mode == "explore" and not driver.option_keys():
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
        for name, held in final_values(driver):
            (findings.spreads.get(name) or findings.spreads.setdefault(name, Counter()))[held] += 1
        if stopped:
            leaning.stopped()

    def _wander(self, wanted: str | None, leaning: Leaning, draws: Random) -> None:
        driver, covered, setup = self.driver, self.tester.covered, self.tester.setup
        seen, bored, tick = 0, 0, driver.world.clock.tick
        while True:
            while driver.mode == "line":
                self.inputs.append(_ADVANCE)
                driver.take(_ADVANCE)
            is_long = len(self.decisions) > _LONG * setup.patience
            is_fresh = leaning.broke_ground if is_long else len(covered) > seen
            seen, bored = len(covered), 0 if is_fresh else bored + 1
            if tick != (tick := driver.world.clock.tick):
                leaning.time_passed()
            if bored >= setup.patience:
                return
            if driver.mode == "input":
                leaning.broke_ground = False
                self._take(("answer", answer(driver.question, setup.guesses, draws)))
            elif unlocked := driver.open_options():
                keys = driver.option_keys()
                keys = keys if len(keys) == len(unlocked) else [keys[at] for at in unlocked]
                here = Trail(self.seed, self.inputs, len(self.inputs))
                self._take(("choose", unlocked[leaning.pick(keys, here, wanted, 4 * bored > setup.patience)]))
                wanted = None
            else:
                return

    def _take(self, given: Input) -> None:
        if given[0] == "choose":
            self.decisions.append(self.driver.label(given[1]))
        elif given[0] == "answer":
            self.decisions.append(f'Type "{given[1]}"')
        self.inputs.append(given)
        self.driver.take(given)

    def _broke_off(self, kind: FaultKind, place: Place | None, message: str) -> None:
        place = place or self.driver.place
        trail = Trail(self.seed, self.inputs, len(self.inputs))
        self.findings.note_fault(
            Fault(kind, place, message, trail, ["".join(text) for text in self.decisions])
        )
