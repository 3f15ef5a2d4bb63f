"""Compiles a whole game: a writer's folder, or a lone Ink file."""

from __future__ import annotations

import os
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, cast

from hubbub.chance import stable_hash
from hubbub.compiler.assets import read_assets
from hubbub.compiler.autonomy import read_autonomy
from hubbub.compiler.catalogue import game as problems
from hubbub.compiler.checks.run import check_game
from hubbub.compiler.extensions import read_extensions
from hubbub.compiler.folder import Folder
from hubbub.compiler.gossip import read_gossip
from hubbub.compiler.ink.facts import CompiledStory
from hubbub.compiler.ink.story import compile_story
from hubbub.compiler.languages import Languages, read_languages
from hubbub.compiler.lasting_id import LastingId, file_with_id, read_id
from hubbub.compiler.letter_case import check_letter_case
from hubbub.compiler.patterns import read_patterns
from hubbub.compiler.plots.read import read_plots, wanted_storylets
from hubbub.compiler.report import Report
from hubbub.compiler.settings import front_matter_files, read_front_matter, read_settings, tags_as_settings
from hubbub.compiler.storylets import read_headers, read_storylets
from hubbub.compiler.strings import Strings
from hubbub.compiler.updates import check_renamed, written_signs
from hubbub.compiler.world.read import read_world
from hubbub.compiler.world.source import WorldSource
from hubbub.compiler.yaml_file import read_yaml
from hubbub.compiler.yaml_nodes import Node
from hubbub.drama.plot import PlotsData
from hubbub.errors import Diagnostic, Place
from hubbub.play import html_tags
from hubbub.play.bundle import Bundle
from hubbub.play.functions import SIGNATURES
from hubbub.play.game import Game
from hubbub.play.lines import STAGE_COMMANDS
from hubbub.play.markup import written_tags


@dataclass(frozen=True)
class Compiled:
    """A game that loads. `front_matter` is what the page shows before the engine has started.

    `top` holds its settings as they are written.
    """

    bundle: Bundle
    folder: Folder
    story: CompiledStory
    languages: Languages
    strings: Strings
    front_matter: dict[str, Any]
    top: Node
    lasting_id: LastingId
    is_id_written: bool

    @property
    def diagnostics(self) -> list[Diagnostic]:
        """The warnings."""
        return self.folder.report.diagnostics

    @property
    def manifest(self) -> dict[str, Any]:
        html = {"tags": html_tags.TAGS, "attributes": html_tags.ATTRIBUTES}
        return {
            **self.front_matter,
            "id": self.lasting_id.storage,
            "languages": self.languages.listed,
            "html": html,
        }

    @property
    def files(self) -> list[str]:
        """The writer's files that the site needs."""
        front = front_matter_files(self.front_matter, self.folder)
        return sorted({*self.bundle["assets"]["files"].values(), *front, *self.languages.files})

    @property
    def generated(self) -> dict[str, bytes]:
        """The files that the site needs and the compiler makes."""
        return self.languages.generated

    @property
    def ids(self) -> dict[str, list[str]]:
        """The game's names by kind, for an editor to complete."""
        world, flows = self.bundle["world"], self.story.flows
        return {
            "character": [*world["characters"]],
            "place": [*world["locations"]],
            "thing": [*world["things"]],
            "trait": [*world["traits"]],
            "stat": [*world["stats"], *world["relationship_stats"]],
            "event": [event["name"] for event in world["events"].values()],
            "pattern": [pattern["name"] for pattern in self.bundle["patterns"] or ()],
            "knot": [path for path, flow in flows.items() if path and not flow.function],
            "variable": [*self.story.globals],
            "function": [*SIGNATURES, *(path for path, flow in flows.items() if flow.function)],
            "command": [*STAGE_COMMANDS],
        }

    def file_with_id(self) -> tuple[str, bytes]:
        """The file that would keep the game's present id, and its new content."""
        return file_with_id(self.folder.root, self.top, self.bundle["game"]["lone"], self.lasting_id)

    def game(self, translatable: Callable[[], Game] | None = None) -> Game:
        """The game, ready to play in any of its languages."""
        return Game(self.bundle, self.languages.tables, self.diagnostics, translatable=translatable)


def load(path: str | os.PathLike[str]) -> Game:
    """Compile a game's folder or a lone Ink file. If it has errors, raise `GameError` with all of them.

    >>> load("content/outbreak").start().view.mode
    'line'
    """
    compiled, source = compile_game(path), Path(path).resolve()
    if compiled.bundle["ink"]["parts"]:
        return compiled.game()
    return compiled.game(cache(lambda: compile_game(source, pseudo=True).game()))


def compile_game(path: str | os.PathLike[str], *, pseudo: bool = False) -> Compiled:
    """As `load`, with all that the tools need. With `pseudo`, the page offers the pseudo-language too."""
    path, report = Path(path), Report()
    strings: Strings = []
    lone = not path.is_dir()
    folder = Folder(path.parent if lone else path, report)
    name = None if lone else folder.find("game.yaml") or folder.find("game.yml")
    top = read_yaml(folder, name) if name else Node(report, Place(path.name if lone else "game.yaml"))
    world_files = top["world"]
    if lone:
        world_files.children = []

    extensions = read_extensions(folder, SIGNATURES, lone=lone)
    effects = [name for name, signature in extensions.functions.items() if signature.changes]
    source = read_world(folder, world_files, strings, effects)
    if lone:
        main = path.name
        story = _lone_story(folder, main, strings, parts=pseudo or bool(folder.files("locales")))
        top = tags_as_settings(story, Node(report, top.place))
    else:
        main = folder.find(top["story"].text("story/main.ink"), top["story"].place) or ""
        if not main:
            report.raise_errors()
        functions = SIGNATURES | extensions.functions
        story = compile_story(
            folder, main, strings, functions, game=True, parts=True, speakers=source.characters
        )

    untitled = path.stem if lone else folder.root.name
    lasting_id, is_id_written = read_id(top, folder, lone, untitled)
    settings = read_settings(
        top,
        source,
        story,
        game_id=lasting_id.game,
        name=untitled,
        lone=lone,
        extensions=extensions.sources,
    )
    front_matter = read_front_matter(top, folder, source, settings)
    headers = read_headers(story, source, None if lone else Place(main))
    patterns = read_patterns(source)
    plots = read_plots(source, {name: header.repeatable for name, header in headers.items()})
    parts: dict[str, Any] = {
        "game": settings,
        "ink": story.bundle,
        "world": source.bundle,
        "patterns": patterns,
        "gossip": read_gossip(source, patterns, settings["language"]),
        "autonomy": read_autonomy(source),
        "plots": plots,
        "storylets": read_storylets(headers, story, source, _given_by(plots)),
    }
    _check_knots(source, story)
    owners = [*source.characters, *source.locations, *source.things]
    assets = read_assets(folder, story, owners, lone=lone)
    build = f"{stable_hash(*sorted(report.texts.values())):08x}"
    bundle = cast("Bundle", {**parts, "assets": assets, "build": build, "signs": written_signs(story, parts)})
    # The checks learn which pronouns the story uses, and those need translating too.
    check_game(source, story, bundle)
    languages = read_languages(folder, strings, settings)
    languages = languages.with_pseudo(front_matter) if pseudo else languages
    bundle["languages"] = languages.bundle
    assets["tags"] = written_tags(report.texts.values())
    if not lone:
        check_renamed(top["renamed"])
    source.finish()
    top.report_unread()
    compiled = Compiled(
        bundle, folder, story, languages, strings, front_matter, top, lasting_id, is_id_written
    )
    check_letter_case(folder, compiled.files)
    report.raise_errors()
    return compiled


def _lone_story(folder: Folder, main: str, strings: Strings, *, parts: bool) -> CompiledStory:
    """Its lines know their parts only if it is translated, or if Hubbub may give it typed words."""
    anywhere = Folder(folder.root, folder.report, confined=False)
    if not anywhere.find(main, Place(main)):
        folder.report.raise_errors()
    story = compile_story(anywhere, main, strings, SIGNATURES, game=False, parts=parts)
    if not parts and any(call.name in SIGNATURES for call in story.calls):
        return _lone_story(folder, main, strings, parts=True)
    return story


def _given_by(plots: PlotsData | None) -> dict[str, list[str]]:
    """The variables that a plot may bind for each storylet that it plays."""
    nets = plots["plots"] if plots else {}
    parts = [part for plot in nets.values() for goal in plot["goals"].values() for part in goal["parts"]]
    return {storylet: ["me", *parts] for storylet, is_played in wanted_storylets(nets).items() if is_played}


def _check_knots(source: WorldSource, story: CompiledStory) -> None:
    sections = [path for path, flow in story.flows.items() if path and not (flow.function or flow.params)]
    for node in (*source.things.values(), *source.characters.values()):
        if node.is_mapping and (knot := node["knot"]) and knot.text() not in sections:
            knot.add(problems.UNKNOWN_KNOT, sections, name=knot.text())
