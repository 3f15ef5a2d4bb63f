"""A view as the page draws it: JSON data, with markup made safe and every picture and sound found."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import islice, zip_longest
from typing import TYPE_CHECKING

from hubbub.chance import stable_hash
from hubbub.play.languages.voice import recording
from hubbub.play.lines import read_command, read_speech, read_tags, values_of
from hubbub.play.markup import markup
from hubbub.play.playthrough import Playthrough
from hubbub.play.reader import ASIDE, TITLE, VOICES, BacklogEntry
from hubbub.play.scenery import Scenery
from hubbub.play.stage.assets import find_file
from hubbub.play.stage.commands import Command
from hubbub.play.view import Option, line_of, shown
from hubbub.text import written
from hubbub.world.aside import Aside
from hubbub.world.bundle import PLAYER
from hubbub.world.words.dates import date_text

if TYPE_CHECKING:
    from hubbub.gossip.accounts import Account
    from hubbub.play import protocol

_LINES_AHEAD = 8
_THREAD = 40
"""The latest lines of a phone or a page that are shown. History has more."""


def _mentions(label: str, name: str) -> bool:
    """Scripts that put no spaces between words have no edges to look for."""
    return bool(re.search(rf"(?<![a-zà-ž]){re.escape(name)}(?![a-zà-ž])", label))


class Screen:
    """Describes a playthrough as it stands. Make a new one after each input."""

    def __init__(self, play: Playthrough) -> None:
        self._play = play
        self._narrator = play.narrator
        self._world = play.narrator.world
        self._assets = play.game.bundle["assets"]
        self._settings = play.game.settings
        self._scenery = Scenery(play.game, self._world, self.name)
        self._dates: dict[int, str] = {}

    def data(self, *, arriving: bool) -> protocol.View:
        """Everything that the page draws. Commands are performed only when `arriving` by an input."""
        view, reader, world = self._play.view, self._narrator.reader, self._world
        here, prompt = world.where.get(PLAYER), view.prompt
        reach = self._reach if view.mode == "explore" else []
        pairing = self._settings["pairing"]
        return {
            "mode": view.mode,
            "line": self.line(reader.line) if reader.line else None,
            "cues": [*self._cues()] if arriving else [],
            "images": self._images(view.commands),
            "options": [self._option(option) for option in view.options],
            "input": prompt and {"type": prompt.type, "prompt": prompt.text, "error": prompt.error},
            "stage": self._scenery.stage(reader.stage, view.line.speaker if view.line else None),
            "location": {"id": here, "name": self.name(here)} if here else None,
            "time": self._time() if world.locations else None,
            "present": [self.portrait(who) for who in reach if who in world.characters],
            "things": [
                self._thing(name)
                for name in reach
                if name in world.things or self._narrator.verbs.knot_of(name)
            ],
            "verbs": [
                {"id": verb, "text": self.say(written(*data["name"])), "isPairing": verb in pairing}
                for verb, data in world.verbs.items()
            ],
            "meters": [
                {"label": label, "value": value, "min": low, "max": high}
                for label, value, low, high in view.meters
            ],
            "prefetch": [*filter(None, dict.fromkeys(self._likely_pictures()))],
            "canGoBack": self._play.history.can_go_back,
            "notice": view.notice,
            "asides": [*map(self._aside, self._narrator.asides.shown)] if view.mode != "line" else [],
            "note": self._latest_note(),
            "thread": self._thread(),
            "timer": view.timer,
            "ending": reader.stage.ending and self.say(reader.stage.ending),
        }

    def say(self, text: str) -> str:
        """Text in the player's language."""
        return shown(text, self._play.translator)

    def name(self, name: str) -> str:
        """A display name in the player's language."""
        return self.say(self._world.name(name))

    def when(self, tick: int | None = None) -> str:
        """The day and the time of day, now or at some tick."""
        clock = self._world.clock
        tick = clock.tick if tick is None else tick
        return self._dates.get(tick) or self._dates.setdefault(tick, self.say(date_text(clock, tick)))

    def note_key(self, account: Account) -> str:
        """By this the page tells which entries of the notebook the player has not looked at."""
        version = account.version
        words = account.kind, account.teller, account.hearer, account.tick, account.denies, account.company
        return f"n{self._play.seed}:{stable_hash(*words, version.type, version.roles, version.place):x}"

    def _latest_note(self) -> str | None:
        gossip, wanted = self._narrator.simulation.gossip, self._play.game.settings["journal"]
        accounts = (
            reversed(gossip.minds.accounts.notable.values()) if gossip and wanted and wanted["heard"] else ()
        )
        return next((self.note_key(each) for each in accounts if each.kind not in ("seen", "said")), None)

    def _aside(self, aside: Aside) -> protocol.Aside:
        words = shown(aside.text, self._play.translator, aside.who)
        return {
            "text": words,
            "html": self._html(words),
            "who": self.portrait(aside.who),
            "hearer": self.portrait(aside.hearer) if aside.hearer else None,
            "isSpeech": aside.is_speech,
        }

    def portrait(self, name: str) -> protocol.Person:
        """Someone or something, with their usual picture."""
        return self._scenery.person(self._narrator.reader.stage, name)

    def line(self, record: BacklogEntry) -> protocol.ShownLine:
        """A line, on screen or in the backlog."""
        reader = self._narrator.reader
        line, commands = (
            line_of(record, self._narrator, self._play.translator),
            reader.commands_in(record.tags),
        )
        speech = read_speech(record.text, reader.cast) if line.speaker else None
        is_beside = speech and (reader.placing(speech) == "side" or reader.stage.mode == "phone")
        tags = [f"~{tag}" if tag in VOICES else tag for tag in speech.sprite] if speech else ()
        return {
            "portrait": self._scenery.person(reader.stage, line.speaker, tags)
            if line.speaker and is_beside
            else None,
            "speaker": line.speaker,
            "name": line.name,
            "text": line.text,
            "html": self._html(line.text),
            "tags": list(line.tags),
            "classes": " ".join(values_of(commands, "class")).split(),
            "key": f"{stable_hash(record.text):x}",
            "voice": recording(
                self._play.game.bundle["languages"], line.id, line.speaker, self._play.language
            ),
            "images": self._images(commands),
            "chosen": record.chosen,
            "cleared": record.cleared,
        }

    def _images(self, commands: Iterable[Command]) -> list[str]:
        files = (find_file(self._assets, name, "images") for name in values_of(commands, "image"))
        return [*filter(None, files)]

    def _html(self, text: str) -> str:
        return markup(text, self._assets, markdown=self._settings["markdown"])

    def _option(self, option: Option) -> protocol.Option:
        commands = read_tags(option.tags)
        doors = self._settings["doors"].get(self._world.where.get(PLAYER, ""), {})
        return {
            "about": self._about(option),
            "other": option.other,
            "area": doors.get(option.target or "") if option.kind == "exit" else None,
            "reason": option.locked or None,
            "isTimeout": option.is_timeout,
            "kind": option.kind,
            "text": option.text,
            "html": self._html(option.text),
            "tags": list(option.tags),
            "disabled": Command("unclickable") in commands or option.locked is not None,
            "classes": " ".join(values_of(commands, "class")).split(),
            "target": option.target,
            "verb": option.verb,
        }

    def _about(self, option: Option) -> str | None:
        """An action is about the one person or thing at hand that its label names."""
        if option.kind != "action":
            return option.target if option.kind == "verb" else None
        label = option.text.casefold()
        named = [*{name: None for words, name in self._names if words in label and _mentions(label, words)}]
        people = [name for name in named if name in self._world.characters] or named
        return people[0] if len(people) == 1 else None

    @cached_property
    def _names(self) -> list[tuple[str, str]]:
        """Each way to name what is within reach, by itself or in a sentence."""
        ways = self._world.name, self._world.voice().name
        return [(self.say(way(name)).casefold(), name) for name in self._reach for way in ways]

    @cached_property
    def _reach(self) -> list[str]:
        return self._narrator.verbs.within_reach()

    def _cues(self) -> Iterator[protocol.Cue]:
        reader, own, last = self._narrator.reader, self._settings["own_commands"], None
        for command, after in zip_longest(self._play.view.commands, reader.stages):
            stage = self._scenery.stage(after, None) if after else None
            files = {} if command.name in own else self._scenery.files(command)
            mask = files.pop("mask", None)
            if None not in files.values():
                yield {
                    "name": command.name,
                    "args": list(command.args),
                    "values": command.values,
                    "file": next(iter(files.values()), None) or None,
                    "mask": mask,
                    "stage": stage if stage != last else None,
                }
                last = stage

    def _thread(self) -> list[protocol.ShownLine]:
        reader = self._narrator.reader
        records = [each for each in reader.backlog if each.text] if reader.stage.thread else []
        read = [at for at, each in enumerate(records) if not (each.chosen or {ASIDE, TITLE} & {*each.tags})]
        lines = []
        for at in read[-min(reader.stage.thread, _THREAD) :]:
            line = self.line(records[at])
            # A choice that Ink repeats as a line is the player's own message.
            if at and records[at - 1].chosen and records[at - 1].text.strip() == records[at].text.strip():
                line["speaker"] = line["speaker"] or PLAYER
            lines.append(line)
        return lines

    def _time(self) -> protocol.Time:
        clock = self._world.clock
        return {
            "text": self.say(clock.time_text()),
            "day": clock.day,
            "weekday": self.say(clock.weekday_text()),
            "timeOfDay": clock.time_of_day,
        }

    def _thing(self, name: str) -> protocol.Thing:
        thing, held = self._world.things.get(name), self._world.thing_at.get(name) == PLAYER
        at_home = thing and thing["location"] == self._world.thing_at.get(name)
        area = thing["area"] if thing and at_home and not held else None
        return {**self.portrait(name), "held": held, "character": thing is None, "area": area}

    def _likely_pictures(self) -> Iterator[str | None]:
        """Those of the next lines, and of the places and people that are one step away."""
        reader, world, assets = self._narrator.reader, self._world, self._assets
        if not (assets["files"] or assets["pictures"] or assets["layers"]):
            return
        for line in islice(reader.waiting, _LINES_AHEAD):
            speaker, sprite, _words = read_speech(line.text, reader.cast)
            showing = Command("show", (".".join([speaker, *sprite]),)) if speaker else None
            for command in filter(None, [showing, read_command(line.text), *reader.commands_in(line.tags)]):
                yield from self._scenery.needs(reader.stage, command)
        if here := world.where.get(PLAYER):
            yield from (self._scenery.background(place) for place in world.locations[here]["exits"])
            for owner in (here, *world.at[here]):
                yield from (file for file, _tags in assets["pictures"].get(owner, ()))
