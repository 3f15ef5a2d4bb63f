"""Plays a game on a terminal: for a person to read, or as an exact transcript."""

from __future__ import annotations

import re
import shutil
import textwrap
from collections.abc import Iterable
from html import escape, unescape
from typing import TextIO

from hubbub.errors import HubbubError, PlayError
from hubbub.ink.output import OutputLine
from hubbub.ink.transcript import line_text, menu_text
from hubbub.play.inputs import Input
from hubbub.play.journal.journal import journal
from hubbub.play.lines import read_command, read_speech
from hubbub.play.playthrough import Playthrough
from hubbub.play.screen import Screen
from hubbub.play.view import shown
from hubbub.text import render, typed
from hubbub.tools.terminal_journal import journal_lines
from hubbub.world.bundle import PLAYER

_MARKUP = re.compile(r"</?(?:b|i|u|s|em|strong|small|span|sub|sup|mark|code|br|a|ruby|rt)\b[^<>]*>", re.I)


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


class Terminal(Transcript):
    """Shows names, places and meters, wraps lines, and lets the player go back."""

    def show(self, play: Playthrough) -> None:
        view = play.view
        if view.mode == "line" and view.line:
            self._paragraph(f"{view.line.name}: " if view.line.name else "", view.line.text)
            return
        self.write("\n")
        if view.mode == "explore":
            self._surroundings(play)
        for aside in play.probe.asides:
            text = shown(aside.text, play.translator, aside.who)
            names = [Screen(play).name(who) for who in (aside.who, aside.hearer or "") if aside.is_speech]
            self._paragraph(f"  · {' → '.join(names)}{': ' * bool(names)}", text)
        if view.options and view.meters:
            self._paragraph(
                "", "   ".join(f"{meter.label} {meter.value:g}/{meter.max:g}" for meter in view.meters)
            )
        for number, option in enumerate(view.options, 1):
            self._paragraph(f"{number:3}. {'→ ' * (option.kind == 'exit')}", option.text)
        if view.prompt:
            self._paragraph("", view.prompt.error or view.prompt.text)
        if view.options or view.prompt:
            self.write("> ")
        else:
            self.write("The end.\n" if view.mode == "end" else "There is nothing more to do here.\n")

    def lines(self, play: Playthrough, lines: Iterable[OutputLine]) -> None:
        """Lines with no words are not shown."""

    def _surroundings(self, play: Playthrough) -> None:
        screen, world = Screen(play), play.probe.world
        if here := world.where.get(PLAYER):
            self._paragraph("", f"— {screen.name(here)} · {screen.when()} —")
            if company := [screen.name(who) for who in world.at[here] if who != PLAYER]:
                self._paragraph("Here: ", ", ".join(company))

    def _paragraph(self, lead: str, text: str) -> None:
        words = lead + unescape(_MARKUP.sub("", render(text, escape=escape)))
        if self._out.isatty():
            width = min(shutil.get_terminal_size().columns, 100) - 1
            words = textwrap.fill(words, width, subsequent_indent=" " * min(len(lead), 5))
        self.write(words + "\n")

    def pick(self, play: Playthrough) -> Input | None:
        while (line := self.read()) is not None and (word := line.strip().casefold()) not in ("q", "quit"):
            count = len(play.view.options)
            if word.isdecimal() and len(word) < 9 and 1 <= int(word) <= count:
                self.write("\n")
                return "choose", int(word) - 1
            if word in ("b", "back") and play.history.can_go_back:
                while play.back().mode == "line" and play.history.can_go_back:
                    pass
                self.show(play)
                return self._next_input(play)
            if word in ("j", "journal"):
                for row in [*journal_lines(journal(play))][1:] or ["Nothing yet."]:
                    self._paragraph(row[: len(row) - len(row.lstrip())], typed(row.lstrip()))
                self.write("> ")
            else:
                self.write(
                    f"Type a number from 1 to {count}, b to go back, j for the journal, or q to quit.\n> "
                )
        return None
