"""Reads a game's files into one model of it. A mistake is reported, and reading goes on."""

from __future__ import annotations

from collections.abc import Container, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import PurePosixPath

from hubbub.compiler.catalogue import game as problems
from hubbub.compiler.catalogue import storylets as storylet_problems
from hubbub.compiler.files.folder import Folder
from hubbub.compiler.files.snippet import HOLE, Snippet
from hubbub.compiler.files.sources import Sources
from hubbub.compiler.files.yaml_file import read_yaml
from hubbub.compiler.files.yaml_nodes import Node
from hubbub.compiler.focus import Focus
from hubbub.compiler.ink.facts import CompiledStory
from hubbub.compiler.ink.story import compile_story
from hubbub.compiler.media.assets import read_assets
from hubbub.compiler.media.commands import CommandNode, locked_reasons, read_commands, script_commands
from hubbub.compiler.media.mentions import NamedFile, named_files
from hubbub.compiler.patterns.read import read_patterns
from hubbub.compiler.plots.read import read_plots, wanted_storylets
from hubbub.compiler.report import Report
from hubbub.compiler.settings.extensions import read_extensions
from hubbub.compiler.settings.front_matter import front_matter_files, read_front_matter
from hubbub.compiler.settings.lasting_id import LastingId, read_id
from hubbub.compiler.settings.lone_cast import lone_cast
from hubbub.compiler.settings.read import persistent_names, read_settings, tags_as_settings
from hubbub.compiler.settings.tags import read_tag_rules
from hubbub.compiler.settings.updates import written_signs
from hubbub.compiler.storylets.header import Header
from hubbub.compiler.storylets.read import is_repeatable, read_headers, read_storylets
from hubbub.compiler.translation.languages import Languages, read_languages
from hubbub.compiler.translation.units import Strings
from hubbub.compiler.world.autonomy import read_autonomy
from hubbub.compiler.world.calls import Argument, fillers_in
from hubbub.compiler.world.conversation import library_files, read_conversation
from hubbub.compiler.world.events import infer_unknowns
from hubbub.compiler.world.gossip import read_gossip
from hubbub.compiler.world.labels import resolve_traits
from hubbub.compiler.world.pronouns import pronoun_units
from hubbub.compiler.world.read import read_world
from hubbub.compiler.world.source import WorldSource
from hubbub.drama.plot import PlotsData
from hubbub.errors import Place
from hubbub.ink.host import Signature
from hubbub.play.bundle import Assets, Settings, TagRule
from hubbub.play.functions import HOST_FUNCTIONS, SIGNATURES
from hubbub.play.narrator import START
from hubbub.play.protocol import FrontMatter
from hubbub.simulation.bundle import SimulationBundle
from hubbub.storylets.storylet import Storylet


@dataclass(frozen=True)
class Model:
    """All that a game's files say, whether or not they are sound. The checks only read it.

    `top` holds the settings as they are written, and `front_matter` what the page shows before the
    engine has started. `systems` has the data of the world and of what lives in it.
    """

    folder: Folder
    top: Node
    settings: Settings
    front_matter: FrontMatter
    lasting_id: LastingId
    is_id_written: bool
    functions: Mapping[str, Signature]
    story: CompiledStory
    source: WorldSource
    systems: SimulationBundle
    headers: dict[str, Header]
    storylets: dict[str, Storylet]
    commands: list[CommandNode]
    named_files: list[NamedFile]
    assets: Assets
    strings: Strings
    languages: Languages

    @property
    def report(self) -> Report:
        return self.folder.report

    @cached_property
    def files(self) -> list[str]:
        """The writer's files that the site needs."""
        front = front_matter_files(self.front_matter, self.folder)
        front += [self.settings["map"]["image"]] if self.settings["map"] else []
        return sorted({*self.assets["files"].values(), *front, *self.languages.files})

    @cached_property
    def is_open(self) -> bool:
        """Whether facts of any shape may be made up during play."""
        inserts = (call for call in self.source.calls.nodes if call.name == "DbInsert")
        return bool(self.settings["extensions"]) or any(
            call.arguments[0].text.text.strip() in ("", HOLE) for call in inserts
        )


def read_model(
    sources: Sources, lone_story: str | None, *, pseudo: bool, focus: Focus | None = None
) -> Model:
    """Each reader depends only on what is passed to it. Names are declared before any is resolved."""
    report, lone, strings = Report(), lone_story is not None, Strings()
    folder = Folder(sources, report)
    name = None if lone else folder.find("game.yaml") or folder.find("game.yml")
    top = read_yaml(folder, name) if name else Node(report, Place(lone_story or "game.yaml"))
    own = [] if lone else script_commands(folder)
    extensions = read_extensions(
        folder, [name for name, each in SIGNATURES.items() if not each.yields], lone=lone
    )
    functions = SIGNATURES | extensions.functions
    effects = [name for name, signature in extensions.functions.items() if signature.changes]
    if lone_story is not None:
        parts, tags = pseudo or bool(folder.files("locales")), list[TagRule]()
        top, source, story = _read_lone(folder, lone_story, strings, parts=parts)
    else:
        source = read_world(folder, top["world"], strings, effects, top["language"].text("en"))
        tags = read_tag_rules(top["tags"], source, own)
        main = folder.find(top["story"].text("story/main.ink"), top["story"].place)
        story = compile_story(
            folder,
            main,
            strings,
            functions,
            game=True,
            parts=True,
            speakers=source.characters,
            library=library_files(source),
            persistent=[name.text for name in persistent_names(top)],
            own_tags=[(rule["pattern"], bool(rule["effects"])) for rule in tags],
        )
        has_opening = top["story"] and (
            story.flows[""].leads_to or any(each.text for each in story.lines if not each.flow)
        )
        if main in report.texts and not (
            has_opening or (START in story.flows and not story.flows[START].function)
        ):
            report.add(storylet_problems.NO_START, Place(main))
    story, kept = (focus.narrowed(story), focus.kept(story)) if focus else (story, {})
    sources.pulse()
    _read_calls(story, source, extensions.functions)

    untitled = PurePosixPath(lone_story).stem if lone_story else sources.name
    lasting_id, is_id_written = read_id(top, folder, lone, untitled)
    settings = read_settings(
        top,
        source,
        story,
        game_id=lasting_id.game,
        name=untitled,
        lone=lone,
        extensions=extensions.sources,
        tags=tags,
        own_commands=own,
    )
    commands = read_commands(story, report, settings)
    files = named_files(story, commands, report, source.locations)
    assets = read_assets(folder, story, files, source.names.all("entity"), lone=lone)
    front_matter = read_front_matter(top, source, settings, commands, assets)
    settings["has_extras"] = any(front_matter["extras"].values())
    strings += locked_reasons(commands)
    headers = read_headers(story, source, kept, lone=lone)
    repeatable = {name: each["repeatable"] for name, each in kept.items()}
    repeatable |= {name: is_repeatable(header) for name, header in headers.items()}
    patterns = read_patterns(source)
    systems: SimulationBundle = {
        "world": source.bundle,
        "patterns": patterns,
        "plots": read_plots(source, repeatable),
        "gossip": read_gossip(source, patterns),
        "autonomy": read_autonomy(source),
        "conversation": read_conversation(source, settings["journal"]),
    }
    storylets = kept | read_storylets(headers, story, source, _given_by(systems["plots"]))
    _resolve_knots(source, story)
    resolve_traits(source)
    if systems["gossip"] and any(
        terms[1:2] == ["accounts"] for terms, _ in written_signs(source.calls.nodes)
    ):
        systems["gossip"]["shows_accounts"] = False
    source.finish()
    top.report_unread()

    infer_unknowns(source, _casts(source, systems))
    if source.bundle["english"]:
        source.wordings.offer_every_person(source.bundle)
    strings += pronoun_units(source)
    languages = read_languages(folder, strings, settings)
    return Model(
        folder,
        top,
        settings,
        front_matter,
        lasting_id,
        is_id_written,
        functions,
        story,
        source,
        systems,
        headers,
        storylets,
        commands,
        files,
        assets,
        strings,
        languages.with_pseudo(front_matter) if pseudo else languages,
    )


def _read_lone(
    folder: Folder, main: str, strings: Strings, *, parts: bool
) -> tuple[Node, WorldSource, CompiledStory]:
    """Its tags are its settings, and some of them call for compiling it again.

    Its lines know their parts only if it is translated, or if Hubbub may give it typed words.
    """
    anywhere, report = Folder(folder.sources, folder.report, confined=False), folder.report
    compiled = partial(
        compile_story, anywhere, anywhere.find(main, Place(main)), functions=SIGNATURES, game=False
    )
    story = compiled(units := Strings(), parts=parts)
    top, cast = tags_as_settings(story, Node(report, Place(main))), Node(report, Place(main))
    cast.children = []
    top.has("speakers")
    if is_staged := top["layout"].text().casefold() == "stage":
        cast = lone_cast(top, story)
    source = read_world(folder, cast, strings, (), "en")
    persistent = [name.text for name in persistent_names(top)]
    wants_parts = parts or any(call.name in SIGNATURES for call in story.calls)
    if is_staged or persistent or wants_parts != parts:
        speakers = source.characters if is_staged else ()
        story = compiled(units := Strings(), parts=wants_parts, speakers=speakers, persistent=persistent)
    strings += units
    return top, source, story


def _read_calls(story: CompiledStory, source: WorldSource, own: Container[str]) -> None:
    for call in story.calls:
        if (
            call.name in HOST_FUNCTIONS
            and call.name not in own
            and not (
                call.name in story.externals and call.name in story.flows and HOST_FUNCTIONS[call.name].yields
            )
        ):
            arguments = [
                Argument(
                    None if HOLE in str(value) else value,
                    Snippet.at(source.report, "" if value is None else str(value), place),
                )
                for value, place in call.arguments
            ]
            source.calls.read(HOST_FUNCTIONS[call.name], arguments, call.place, None)


def _casts(source: WorldSource, systems: SimulationBundle) -> Iterator[tuple[str, list[str]]]:
    """Each event that the game makes or invents, with as much of its cast as is written out."""
    for call in source.calls.nodes:
        for name, cast in zip(call.of_kind("event_type"), call.of_kind("cast"), strict=False):
            yield name.text.text, [each.text for each in fillers_in(cast.text, call.is_effect)]
    yield from (
        (past["type"], past["cast"])
        for past in (systems["gossip"]["history"].values() if systems["gossip"] else ())
    )


def _given_by(plots: PlotsData | None) -> dict[str, list[str]]:
    """The variables that a plot may bind for each storylet that it plays."""
    nets = plots["plots"] if plots else {}
    parts = [part for plot in nets.values() for goal in plot["goals"].values() for part in goal["parts"]]
    return {storylet: ["me", *parts] for storylet, is_played in wanted_storylets(nets).items() if is_played}


def _resolve_knots(source: WorldSource, story: CompiledStory) -> None:
    sections = [path for path, flow in story.flows.items() if path and not (flow.function or flow.params)]
    for node in (*source.things.values(), *source.characters.values()):
        if node.is_mapping and (knot := node["knot"]):
            knot.refer("knot")
            if knot.text() not in sections:
                knot.add(problems.UNKNOWN_KNOT, sections, name=knot.text())
