"""The stage as the page draws it, with each picture and sound found."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING

from hubbub.play.content import Content
from hubbub.play.stage import sprites
from hubbub.play.stage.arguments import FOLDERS, LINK
from hubbub.play.stage.assets import find_file, find_page
from hubbub.play.stage.commands import Command
from hubbub.play.stage.standing import standings
from hubbub.play.stage.state import Stage, Track
from hubbub.world.world import World

if TYPE_CHECKING:
    from hubbub.play import protocol


class Scenery:
    """`name` gives a display name in the player's language."""

    def __init__(self, game: Content, world: World, name: Callable[[str], str]) -> None:
        self._assets = game.bundle["assets"]
        self._picture = game.picture
        self._world = world
        self._name = name

    def person(self, stage: Stage, who: str, tags: Sequence[str] = ()) -> protocol.Person:
        """Someone or something, as they look on this stage with these tags."""
        files, blink = self._sprite(stage, who, tags)
        person: protocol.Person = {"id": who, "name": self._name(who), "image": next(iter(files), None)}
        if files[1:]:
            person["layers"] = files[1:]
        if blink:
            person["blink"] = blink
        return person

    def _sprite(self, stage: Stage, who: str, tags: Sequence[str]) -> tuple[list[str], str | None]:
        if layers := self._assets["layers"].get(who):
            return sprites.pictures(layers, sprites.dressed(layers, [*stage.looks.get(who, ()), *tags]))
        file = self._picture(who, tuple(tags), never=(sprites.BLINK,))
        stem, _, ending = (file or "").rpartition(".")
        return [file] if file else [], file and find_file(
            self._assets, f"{stem}.{sprites.BLINK}.{ending}", ""
        )

    def stage(self, stage: Stage, speaker: str | None) -> protocol.Stage:
        background, place, colour = self._setting(stage.scene or [stage.place or ""])
        cg = stage.cg and find_file(self._assets, stage.cg, "images")
        actors = {} if cg else stage.actors
        spots = standings(*[actor.position for actor in actors.values()])
        return {
            "background": (stage.backdrop and find_file(self._assets, stage.backdrop, "images"))
            or background,
            "place": place,
            "colour": colour,
            "cg": cg,
            "camera": list(stage.camera),
            "tint": stage.tint and {"colour": stage.tint[0], "strength": stage.tint[1]},
            "weather": stage.weather,
            "mode": stage.mode,
            "music": self._track(stage.music),
            "ambience": self._track(stage.ambience),
            "actors": [
                {
                    **self.person(stage, who, actor.tags),
                    "at": spot,
                    "isPlaced": actor.position not in (None, "center"),
                    "isFlipped": actor.facing == "left",
                    "size": actor.size,
                    "depth": actor.depth,
                    "speaking": who == speaker,
                }
                for (who, actor), spot in zip(actors.items(), spots, strict=True)
            ],
        }

    def _setting(self, words: Sequence[str]) -> tuple[str | None, str | None, str | None]:
        """A picture, the place to draw if there is none, and a plain colour."""
        place, *tags = *words[0].split("."), *words[1:]
        if place in self._world.locations:
            return self.background(place, tags), place, None
        names = (".".join(words), " ".join(words), words[0])
        file = next(filter(None, (find_file(self._assets, name, "images") for name in names)), None)
        return file, place or None, None if file else words[0] or None

    def background(self, place: str, tags: Sequence[str] = ()) -> str | None:
        now = f"~{self._world.clock.time_of_day}"
        return self._picture(place, (*tags, now), never=tuple(self._world.data["clock"]["times"]))

    def _track(self, track: Track) -> protocol.Track:
        file = track.sound and find_file(self._assets, track.sound, "audio")
        return {"file": file, "fade": track.fade, "loop": track.loop, "until": track.until}

    def files(self, command: Command) -> dict[str, str | None]:
        """For each parameter that names a file, the game's file. A link to the web has an empty one."""
        values, found = command.values, dict[str, str | None]()
        for name, kind, *_ in command.parameters:
            if kind in FOLDERS and name in values:
                found[name] = find_file(self._assets, values[name], FOLDERS[kind])
            elif kind == LINK:
                link = values.get(name, "")
                is_allowed = link.startswith(tuple(self._assets["links"]))
                found[name] = find_page(self._assets, link) or ("" if is_allowed else None)
        return found

    def needs(self, stage: Stage, command: Command) -> Iterator[str | None]:
        """The pictures and one-off sounds that a command will want. Music and video stream."""
        values = command.values
        if command.name not in ("music", "ambience", "video", "link", "linkopen"):
            yield from self.files(command).values()
        if actor := values.get("actor"):
            yield from self._sprite(stage, actor[0], actor[1:])[0]
        if scenery := values.get("scenery"):
            yield self._setting(" ".join(scenery).split() or [""])[0]
