"""Plays a game as an exact transcript, for scripts and tests."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TextIO

from hubbub.errors import HubbubError, PlayError
from hubbub.ink.tokens import OutputLine
from hubbub.ink.transcript import line_text, menu_text
from hubbub.play.inputs import Input
from hubbub.play.lines import read_command, read_speech
from hubbub.play.playthrough import Playthrough
from hubbub.play.view import shown


class WrongInput(HubbubError):
    """What came on standard input is not one of the options."""


class Transcript:
    """Writes each line as Ink gave it, and reads the number of each choice. It stops where input does."""

    def __init__(self, source: TextIO, out: TextIO) -> None:
        self._source = source
        self._out = out
        self._last = "\n"
        self._words: list[str] = []

    def play(self, play: Playthrough, first: Iterable[Input]) -> None:
        """Take the inputs in `first`, and then the player's."""
        first = iter(first)
        try:
            if play.history.is_restored:
                self.show(play)
            while given := next(first, None) or self._next_input(play):
                self.take(play, given)
        finally:
            if not self._last.endswith("\n"):
                self.write("\n")

    def take(self, play: Playthrough, given: Input) -> None:
        probe = play.probe
        try:
            play.take(*given)
        except PlayError:
            # Lines with no words may have come before the fault.
            if play.probe.world is not probe.world:
                self.lines(play, probe.lines_passed)
            raise
        if probe.lines_passed or given[0] != "write":
            self.show(play)

    def write(self, text: str) -> None:
        self._last = text or self._last
        self._out.write(text)

    def read(self) -> str | None:
        """A line from the player, or None at the end of input."""
        self._out.flush()
        line = self._source.readline()
        return line.rstrip("\r\n").removeprefix("\ufeff") if line else None

    def show(self, play: Playthrough) -> None:
        self.lines(play, play.probe.lines_passed)
        if play.probe.mode != "line" and play.view.options:
            self.write(menu_text(option.text for option in play.view.options))
        elif play.probe.mode == "input" and (prompt := play.view.prompt):
            self.write(f"\n{prompt.error or prompt.text}\n?> ")

    def lines(self, play: Playthrough, lines: Iterable[OutputLine]) -> None:
        for line in lines:
            text = line.text
            if play.translator.table and not read_command(text):
                speaker, sprite, words = read_speech(text, play.probe.speakers)
                prefix = f"{'.'.join([speaker, *sprite])}: " if speaker else ""
                text = prefix + shown(words, play.translator, speaker) + "\n" * text.endswith("\n")
            self.write(line_text(text, line.tags))

    def _next_input(self, play: Playthrough) -> Input | None:
        mode = play.probe.mode
        if mode == "line":
            return ("advance",)
        if mode == "input":
            return None if (answer := self.read()) is None else ("answer", answer)
        return self.pick(play) if play.view.options else None

    def pick(self, play: Playthrough) -> Input | None:
        while not self._words:
            if (line := self.read()) is None:
                return None
            self._words = line.split()
        word, count = self._words.pop(0), len(play.view.options)
        if not (word.isdecimal() and len(word) < 9 and 1 <= int(word) <= count):
            raise WrongInput(f'"{word}" is not a number from 1 to {count}.')
        return "choose", int(word) - 1
