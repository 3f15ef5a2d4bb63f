"""A view as the page draws it: JSON data, with markup made safe and every picture and sound found."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any

from hubbub.chance import stable_hash
from hubbub.play.assets import find_file, find_page
from hubbub.play.languages.voice import recording
from hubbub.play.lines import (
    FILE_COMMANDS,
    LINK_COMMANDS,
    Command,
    read_command,
    read_speech,
    read_tags,
    values_of,
)
from hubbub.play.markup import markup
from hubbub.play.playthrough import Playthrough
from hubbub.play.reader import Record
from hubbub.play.view import Option, line_of, shown
from hubbub.text import written
from hubbub.world.bundle import PLAYER

_LINES_AHEAD = 8


class Screen:
    """Describes a playthrough as it stands. Make a new one after each input."""

    def __init__(self, play: Playthrough) -> None:
        self._play = play
        self._narrator = play.narrator
        self._world = play.narrator.world
        self._assets = play.game.bundle["assets"]
        self._picture = play.game.picture

    def data(self, *, arriving: bool) -> dict[str, Any]:
        """Everything that the page draws. Commands are performed only when `arriving` by an input."""
        view, reader, world = self._play.view, self._narrator.reader, self._world
        here, prompt = world.where.get(PLAYER), view.prompt
        reach = self._narrator.verbs.within_reach()
        return {
            "mode": view.mode,
            "line": reader.line and self.line(reader.line),
            "commands": [*self._commands(view.commands)] if arriving else [],
            "images": self._images(view.commands),
            "options": [self._option(option) for option in view.options],
            "input": prompt and {"type": prompt.type, "prompt": prompt.text, "error": prompt.error},
            "stage": self._stage(view.line.speaker if view.line else None),
            "location": here and {"id": here, "name": self.name(here)},
            "time": self._time() if world.locations else None,
            "present": [self.portrait(who) for who in reach if who in world.characters],
            "things": [
                self._thing(name)
                for name in reach
                if name in world.things or self._narrator.verbs.knot_of(name)
            ],
            "verbs": [
                {"id": verb, "text": self.say(written(*data["name"]))} for verb, data in world.verbs.items()
            ],
            "meters": [meter._asdict() for meter in view.meters],
            "prefetch": [*filter(None, dict.fromkeys(self._likely_pictures()))],
            "canGoBack": self._play.history.can_go_back,
            "notice": view.notice,
        }

    def say(self, text: str) -> str:
        """Text in the player's language."""
        return shown(text, self._play.translator)

    def name(self, name: str) -> str:
        """A display name in the player's language."""
        return self.say(self._world.name(name))

    def when(self, tick: int | None = None) -> str:
        """The weekday and the time of day, now or at some tick."""
        clock = self._world.clock
        return f"{self.say(clock.weekday_text(tick))} · {self.say(clock.time_text(tick))}"

    def portrait(self, name: str) -> dict[str, Any]:
        """Someone or something, with their usual picture."""
        return {"id": name, "name": self.name(name), "image": self._picture(name, ())}

    def line(self, record: Record) -> dict[str, Any]:
        """A line, on screen or in the backlog."""
        line, commands = line_of(record, self._narrator, self._play.translator), read_tags(record.tags)
        return {
            "speaker": line.speaker,
            "name": line.name,
            "text": line.text,
            "html": markup(line.text, self._assets),
            "tags": line.tags,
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

    def _option(self, option: Option) -> dict[str, Any]:
        commands = read_tags(option.tags)
        return option._asdict() | {
            "html": markup(option.text, self._assets),
            "disabled": Command("unclickable") in commands,
            "classes": " ".join(values_of(commands, "class")).split(),
        }

    def _commands(self, commands: tuple[Command, ...]) -> Iterator[dict[str, Any]]:
        for name, args in commands:
            if name in FILE_COMMANDS and args:
                if file := find_file(self._assets, args[0], FILE_COMMANDS[name]):
                    yield {"name": name, "args": args, "file": file}
            elif name in LINK_COMMANDS:
                file = find_page(self._assets, args[0]) if args else None
                if file or (args and args[0].startswith(tuple(self._assets["links"]))):
                    yield {"name": name, "args": args, "file": file}
            elif name not in ("scene", "unclickable"):
                yield {"name": name, "args": args, "file": None}

    def _stage(self, speaker: str | None) -> dict[str, Any]:
        stage = self._narrator.reader.stage
        place, *tags = stage.scene or [stage.place or ""]
        backdrop = stage.backdrop and find_file(self._assets, stage.backdrop, "images")
        return {
            "background": backdrop or self._background(place, tags),
            "place": place or None,
            "music": stage.music and find_file(self._assets, stage.music, "audio"),
            "actors": [
                self.portrait(who)
                | {
                    "image": self._picture(who, stage.actors[who].tags),
                    "position": spot,
                    "speaking": who == speaker,
                }
                for who, spot in stage.positions().items()
            ],
        }

    def _background(self, place: str, tags: list[str]) -> str | None:
        now = f"~{self._world.clock.time_of_day}"
        return self._picture(place, (*tags, now), never=tuple(self._world.data["clock"]["times"]))

    def _time(self) -> dict[str, Any]:
        clock = self._world.clock
        return {
            "text": self.say(clock.time_text()),
            "day": clock.day,
            "weekday": self.say(clock.weekday_text()),
            "timeOfDay": clock.time_of_day,
        }

    def _thing(self, name: str) -> dict[str, Any]:
        thing, held = self._world.things.get(name), self._world.thing_at.get(name) == PLAYER
        at_home = thing and thing["location"] == self._world.thing_at.get(name)
        area = thing["area"] if thing and at_home and not held else None
        return self.portrait(name) | {"held": held, "character": thing is None, "area": area}

    def _likely_pictures(self) -> Iterator[str | None]:
        """Those of the next lines, and of the places and people that are one step away."""
        reader, world = self._narrator.reader, self._world
        for _, line in zip(range(_LINES_AHEAD), reader.waiting, strict=False):
            speaker, sprite, _words = read_speech(line.text, reader.cast)
            yield speaker and self._picture(speaker, tuple(sprite))
            for name, args in filter(None, [read_command(line.text), *read_tags(line.tags)]):
                if args and FILE_COMMANDS.get(name) == "images":
                    yield find_file(self._assets, args[0], "images")
                elif args and name in ("show", "scene"):
                    owner, *tags = args[0].replace(".", " ").split() or [""]
                    yield self._picture(owner, tuple(tags))
        if here := world.where.get(PLAYER):
            yield from (self._background(place, []) for place in world.locations[here]["exits"])
            for owner in (here, *world.at[here]):
                yield from (file for file, _tags in self._assets["pictures"].get(owner, ()))
