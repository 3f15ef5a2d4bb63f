"""A view as the page draws it: JSON data, with markup made safe and every picture and sound found."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import islice, zip_longest
from typing import TYPE_CHECKING

from hubbub.chance import stable_hash
from hubbub.play.languages.voice import recording
from hubbub.play.lines import read_command, read_speech, read_tags, values_of
from hubbub.play.markup import markup
from hubbub.play.playthrough import Playthrough
from hubbub.play.reader import BacklogEntry
from hubbub.play.stage.arguments import FOLDERS, LINK
from hubbub.play.stage.assets import find_file, find_page
from hubbub.play.stage.commands import Command
from hubbub.play.stage.state import Stage
from hubbub.play.view import Option, line_of, shown
from hubbub.talk.aside import Aside
from hubbub.text import written
from hubbub.world.bundle import PLAYER
from hubbub.world.words.dates import date_text

if TYPE_CHECKING:
    from hubbub.gossip.accounts import Account
    from hubbub.play import protocol

_LINES_AHEAD = 8


class Screen:
    """Describes a playthrough as it stands. Make a new one after each input."""

    def __init__(self, play: Playthrough) -> None:
        self._play = play
        self._narrator = play.narrator
        self._world = play.narrator.world
        self._assets = play.game.bundle["assets"]
        self._picture = play.game.picture
        self._dates: dict[int, str] = {}

    def data(self, *, arriving: bool) -> protocol.View:
        """Everything that the page draws. Commands are performed only when `arriving` by an input."""
        view, reader, world = self._play.view, self._narrator.reader, self._world
        here, prompt = world.where.get(PLAYER), view.prompt
        reach = self._narrator.verbs.within_reach()
        return {
            "mode": view.mode,
            "line": self.line(reader.line) if reader.line else None,
            "cues": [*self._cues()] if arriving else [],
            "images": self._images(view.commands),
            "options": [self._option(option) for option in view.options],
            "input": prompt and {"type": prompt.type, "prompt": prompt.text, "error": prompt.error},
            "stage": self._stage(reader.stage, view.line.speaker if view.line else None),
            "location": {"id": here, "name": self.name(here)} if here else None,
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
            "meters": [
                {"label": label, "value": value, "min": low, "max": high}
                for label, value, low, high in view.meters
            ],
            "prefetch": [*filter(None, dict.fromkeys(self._likely_pictures()))],
            "canGoBack": self._play.history.can_go_back,
            "notice": view.notice,
            "asides": [*map(self._aside, self._narrator.asides.shown)] if view.mode != "line" else [],
            "note": self._latest_note(),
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
        return f"n{stable_hash(self._play.seed, *words, version.type, version.roles, version.place):x}"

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
            "html": markup(words, self._assets),
            "who": self.portrait(aside.who),
            "hearer": self.portrait(aside.hearer) if aside.hearer else None,
            "isSpeech": aside.is_speech,
        }

    def portrait(self, name: str) -> protocol.Person:
        """Someone or something, with their usual picture."""
        return {"id": name, "name": self.name(name), "image": self._picture(name, ())}

    def line(self, record: BacklogEntry) -> protocol.ShownLine:
        """A line, on screen or in the backlog."""
        line, commands = line_of(record, self._narrator, self._play.translator), read_tags(record.tags)
        return {
            "speaker": line.speaker,
            "name": line.name,
            "text": line.text,
            "html": markup(line.text, self._assets),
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

    def _option(self, option: Option) -> protocol.Option:
        commands = read_tags(option.tags)
        return {
            "kind": option.kind,
            "text": option.text,
            "html": markup(option.text, self._assets),
            "tags": list(option.tags),
            "disabled": Command("unclickable") in commands,
            "classes": " ".join(values_of(commands, "class")).split(),
            "target": option.target,
            "verb": option.verb,
        }

    def _cues(self) -> Iterator[protocol.Cue]:
        reader, last = self._narrator.reader, None
        for command, after in zip_longest(reader.commands, reader.stages):
            stage = self._stage(after, None) if after else None
            is_sound, file = self._file(command)
            if is_sound:
                yield {
                    "name": command.name,
                    "args": list(command.args),
                    "values": command.values,
                    "file": file,
                    "stage": stage if stage != last else None,
                }
                last = stage

    def _file(self, command: Command) -> tuple[bool, str | None]:
        """Whether what a command names exists, and the file, if it is one of the game's."""
        values = command.values
        for name, kind, _ in command.parameters:
            if kind in FOLDERS and name in values:
                file = find_file(self._assets, values[name], FOLDERS[kind])
                return file is not None, file
            if kind == LINK:
                file = find_page(self._assets, link := values.get(name, ""))
                return bool(file or link.startswith(tuple(self._assets["links"]))), file
        return True, None

    def _stage(self, stage: Stage, speaker: str | None) -> protocol.Stage:
        place, *tags = stage.scene or [stage.place or ""]
        backdrop = stage.backdrop and find_file(self._assets, stage.backdrop, "images")
        return {
            "background": backdrop or self._background(place, tags),
            "place": place or None,
            "music": stage.music and find_file(self._assets, stage.music, "audio"),
            "actors": [
                {
                    "id": who,
                    "name": self.name(who),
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
        reader, world = self._narrator.reader, self._world
        for line in islice(reader.waiting, _LINES_AHEAD):
            speaker, sprite, _words = read_speech(line.text, reader.cast)
            yield speaker and self._picture(speaker, tuple(sprite))
            for command in filter(None, [read_command(line.text), *read_tags(line.tags)]):
                values = command.values
                yield find_file(self._assets, values.get("picture", ""), "images")
                owner, *tags = values.get("actor") or values.get("scenery") or [""]
                yield self._picture(owner, tuple(tags))
        if here := world.where.get(PLAYER):
            yield from (self._background(place, []) for place in world.locations[here]["exits"])
            for owner in (here, *world.at[here]):
                yield from (file for file, _tags in self._assets["pictures"].get(owner, ()))
