"""Where the player has read up to: the lines still waiting, the one on show, and those before."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any

from hubbub.ink.tokens import OutputLine
from hubbub.play.content import Content
from hubbub.play.lines import Speech, read_command, read_speech, read_tags, values_of
from hubbub.play.stage.commands import LINE_COMMANDS, Command
from hubbub.play.stage.own_tags import own_commands
from hubbub.play.stage.state import Stage
from hubbub.stores import Store, Tracker
from hubbub.text import from_data, join, to_data
from hubbub.world import saved
from hubbub.world.aside import Aside
from hubbub.world.bundle import PLAYER
from hubbub.world.world import World

BACKLOG = 200

ASIDE, TITLE = "aside", "title-card"
"""The tags of a line in the backlog that was seen or overheard, and of one that was on a card."""

VOICES = ("side", "off")
"""Tags after a speaker's id that keep them off the stage: with a portrait by the words, or with none."""

_CLEAR = Command("clear")


def _words(line: OutputLine | BacklogEntry) -> list[Any]:
    return [to_data(line.text), [*map(to_data, line.tags)]]


class BacklogEntry:
    """A line that was read, or a choice that was taken. `cleared` follows Inky's `CLEAR` tag.

    One with no text holds a picture, or an emptying of the page, that stood by itself.
    """

    def __init__(self, text: str, tags: Sequence[str], chosen: bool = False, cleared: bool = False) -> None:
        self.text = text
        self.tags = tags
        self.chosen = chosen
        self.cleared = cleared

    @cached_property
    def state(self) -> list[Any]:
        """It is kept, since every save until the backlog has moved on holds it."""
        return [*_words(self), self.chosen, self.cleared]


class Reader(Store):
    """Takes Ink's lines one at a time, and carries out the commands between them.

    `commands` are those met since the last input, `stages` the stage as each left it, and `passed`
    the lines, as Ink gave them.
    `watched` holds the watched variables as they stood on the line that is on show.
    """

    KEPT = (
        "waiting",
        "backlog",
        "line",
        "is_reading",
        "commands",
        "stages",
        "passed",
        "watched",
        "met",
        "visited",
    )

    def __init__(self, world: World, game: Content) -> None:
        self.tracker = Tracker()
        self._meters, self._settings = game.metered, game.settings
        self._world = world
        self._lone = game.settings["lone"]
        self.cast = {} if self._lone and game.settings["layout"] == "page" else world.characters
        owners = world.characters | world.things if world.things else world.characters
        self.stage = Stage(owners, game.bundle["assets"]["layers"])
        self.waiting: deque[OutputLine] = deque()
        self.backlog: deque[BacklogEntry] = deque(maxlen=BACKLOG)
        self.line: BacklogEntry | None = None
        self.is_reading = False
        self.commands: list[Command] = []
        self.stages: list[Stage] = []
        self.passed: list[OutputLine] = []
        self.watched: Mapping[str, Any] = {}
        self.met: dict[str, None] = {}
        self.visited: dict[str, None] = {}

    def snapshot(self) -> Any:
        return super().snapshot(), self.stage.copy()

    def revert(self, snapshot: Any) -> None:
        super().revert(snapshot[0])
        self.stage = snapshot[1]

    def add(self, lines: Iterable[OutputLine]) -> None:
        self.tracker.note(self)
        self.waiting += lines

    def drop_waiting(self) -> None:
        self.tracker.note(self)
        self.waiting.clear()

    def note_choice(self, label: str) -> None:
        self.tracker.note(self)
        self.stage.timer = None
        self.backlog.append(BacklogEntry(label, (), chosen=True))

    def note_asides(self, asides: Iterable[Aside]) -> None:
        for text, who, _, is_speech in asides:
            self.tracker.note(self)
            self.backlog.append(BacklogEntry(join([f"{who}: " * is_speech, text]), (ASIDE,)))

    def show_values(self, watched: Mapping[str, Any]) -> None:
        if watched or self.watched:
            self.tracker.note(self)
            self.watched = watched

    def turn_page(self) -> None:
        """Leave the line that is on show."""
        self.tracker.note(self)
        self.is_reading, self.commands, self.stages, self.passed = False, [], [], []

    def next_line(self) -> bool:
        """Go on to the next line that has words, if one is waiting."""
        while self.waiting:
            self.tracker.note(self)
            line = self.waiting.popleft()
            self.passed.append(line)
            self.follow_player()
            tagged = self.commands_in(line.tags) if line.tags else []
            if tagged:
                self.obey(tagged)
            command = read_command(line.text, self._settings["own_commands"])
            if command and self._is_command(command):
                self._obey_line(command)
            elif self._show(line, read_speech(line.text, self.cast), _CLEAR in tagged):
                return True
            if tagged and (_CLEAR in tagged or values_of(tagged, "image")):
                self.backlog.append(BacklogEntry("", line.tags, cleared=_CLEAR in tagged))
        return False

    def commands_in(self, tags: Sequence[str]) -> list[Command]:
        """Those of Inky's tags and ours, and of the game's own."""
        return [*read_tags(tags), *own_commands(self._settings["tags"], tags)]

    def _obey_line(self, command: Command) -> None:
        if command.name not in self._settings["own_commands"]:
            if command.name == "scene":
                self.stage.hide()
            elif command.name == "title" and command.args:
                self.backlog.append(BacklogEntry(command.args[0], (TITLE,)))
        self.obey([command])

    def placing(self, speech: Speech) -> str | None:
        """Whether a speaker is heard from "side" or "off" stage."""
        usual = (
            None
            if speech.speaker in self.stage.actors
            else self._settings["voices"].get(speech.speaker or "")
        )
        return next((tag for tag in speech.sprite if tag in VOICES), usual)

    def skip(self, count: int, *, is_on_show: bool) -> None:
        """Pass over lines that were read in an earlier version. The last may stand for the line on show."""
        self.tracker.note(self)
        lines = [self.waiting.popleft() for _ in range(count)]
        shown = (line for line in reversed(lines) if not self._is_command(read_command(line.text)))
        line = next((line for line in shown if read_speech(line.text, self.cast).words), None)
        if line and is_on_show and self.line:
            old, self.line = self.line, BacklogEntry(line.text, line.tags, cleared=self.line.cleared)
            self.watched = line.watched if self.is_reading else self.watched
            at = next((at for at in range(-1, -len(self.backlog) - 1, -1) if self.backlog[at].text), 0)
            if at and self.backlog[at].text == old.text:
                self.backlog[at] = self.line

    def _is_command(self, command: Command | None) -> bool:
        # A lone Ink file may be someone's own, with `>>>` lines that are meant to be read.
        return command is not None and (not self._lone or command.name in LINE_COMMANDS)

    def _show(self, line: OutputLine, speech: Speech, cleared: bool) -> bool:
        if who := speech.speaker:
            if who != PLAYER:
                self.met[who] = None
            if self.stage.mode == "phone" or self.placing(speech):
                self.stage.dress(who, speech.sprite)
            elif who != PLAYER or speech.sprite or PLAYER in self.stage.actors:
                self.stage.enter(who, speech.sprite)
        if speech.words:
            self.stage.thread += self.stage.mode != "stage"
            self.line = BacklogEntry(line.text, line.tags, cleared=cleared)
            self.backlog.append(self.line)
            self.watched, self.is_reading = line.watched, True
        return self.is_reading

    def obey(self, commands: Iterable[Command]) -> None:
        """Carry out commands, and keep them for the next view."""
        for command in commands:
            if command.name != "id":
                self.tracker.note(self)
                if command.name not in self._settings["own_commands"]:
                    command.apply(self.stage)
                self.stages.append(self.stage.copy())
                self.commands.append(command)

    def follow_player(self) -> None:
        """Set the stage where the player is."""
        place = self._world.where.get(PLAYER)
        if place != self.stage.place or (place and place not in self.visited):
            self.tracker.note(self)
            self.stage.follow(place)
            if place:
                self.visited[place] = None

    def look_around(self) -> None:
        """Clear the stage for exploring, and meet whoever is here."""
        self.tracker.note(self)
        self.stage.make_way()
        if self.stage.place:
            self.met.update(dict.fromkeys(who for who in self._world.at[self.stage.place] if who != PLAYER))

    def state(self) -> dict[str, Any]:
        """Of the watched variables, only those that meters show belong to the game's state."""

        def shown(watched: Mapping[str, Any]) -> dict[str, float]:
            return {
                name: watched[name] for name in self._meters if isinstance(watched.get(name), int | float)
            }

        return {
            "waiting": [[*_words(line), shown(line.watched)] for line in self.waiting],
            "backlog": [record.state for record in self.backlog],
            "line": self.line and self.line.state,
            "reading": self.is_reading,
            "commands": [[name, [*map(to_data, args)]] for name, args in self.commands],
            "watched": shown(self.watched),
            "met": list(self.met),
            "visited": list(self.visited),
            "stage": self.stage.state(),
        }

    def restore(self, state: Mapping[str, Any]) -> None:
        def shown(watched: Mapping[str, Any]) -> dict[str, float]:
            return {name: saved.number(number) for name, number in watched.items()}

        def record(text: Any, tags: Any, chosen: Any, cleared: Any) -> BacklogEntry:
            return BacklogEntry(from_data(text), [*map(from_data, tags)], bool(chosen), bool(cleared))

        self.waiting.extend(
            OutputLine(from_data(text), [*map(from_data, tags)], shown(watched))
            for text, tags, watched in state["waiting"]
        )
        self.backlog.extend(record(*entry) for entry in state["backlog"])
        self.line = record(*state["line"]) if state["line"] else None
        self.is_reading = bool(state["reading"] and self.line)
        self.commands = [
            Command(saved.text(name), tuple(map(from_data, args))) for name, args in state["commands"]
        ]
        self.watched = shown(state["watched"])
        self.met = dict.fromkeys(who for who in state["met"] if who in self._world.characters)
        self.visited = dict.fromkeys(place for place in state["visited"] if place in self._world.locations)
        self.stage.restore(state["stage"])
