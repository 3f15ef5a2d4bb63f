"""What the player is shown at one moment, in their language."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from hubbub.ink.machine import Choice
from hubbub.play.languages.language import Language
from hubbub.play.lines import read_speech, read_tags, values_of
from hubbub.play.menus import Entry
from hubbub.play.narrator import Kind, Mode, Narrator, Offer
from hubbub.play.reader import TITLE, BacklogEntry
from hubbub.play.stage.commands import WITH_PROSE, Command
from hubbub.text import Text, escape_braces, tidy, trim, written

LOCKED = "locked"
"""The context of the reasons for which choices are locked."""


class Line(NamedTuple):
    """`speaker` is a character's id and `name` their display name. Both are None for narration."""

    speaker: str | None
    text: str
    name: str | None = None
    tags: tuple[str, ...] = ()

    @property
    def id(self) -> str | None:
        """The name that an `# id:` tag gives the line."""
        return next(iter(values_of(read_tags(self.tags), "id")), None)


class Option(NamedTuple):
    """`target` is an exit's location, a verb's thing, or the storylet that an option enters.

    A choice that cannot be taken is `locked`, with the reason or "". `other` is a verb's second thing.
    """

    kind: Kind
    text: str
    tags: tuple[str, ...] = ()
    target: str | None = None
    verb: str | None = None
    other: str | None = None
    locked: str | None = None

    @property
    def is_timeout(self) -> bool:
        return Command("timeout") in read_tags(self.tags)


class Prompt(NamedTuple):
    """A question. `type` is "text", "int" or "float", and `error` says why an answer was refused."""

    type: str
    text: str
    error: str | None


class Meter(NamedTuple):
    """A watched variable, as it stood on the line that is on show."""

    label: str
    value: float
    min: float
    max: float


class Cue(NamedTuple):
    """A command, with the value of each parameter that it gives."""

    name: str
    values: dict[str, Any]


class Overheard(NamedTuple):
    """`text` is what `teller` said to `hearer`, if it `is_speech`, and otherwise only that they spoke."""

    text: str
    teller: str
    hearer: str
    is_speech: bool


class Seen(NamedTuple):
    """Something that `actor` was seen to do."""

    text: str
    actor: str


class View(NamedTuple):
    """`line` is the latest line, and `commands` are those that came just before this view, in order."""

    mode: Mode
    line: Line | None
    options: tuple[Option, ...] = ()
    prompt: Prompt | None = None
    commands: tuple[Command, ...] = ()
    meters: tuple[Meter, ...] = ()
    notice: str | None = None
    overheard: tuple[Overheard, ...] = ()
    seen: tuple[Seen, ...] = ()
    timer: float | None = None

    @property
    def cues(self) -> list[Cue]:
        """The same commands, with their arguments typed."""
        return [Cue(command.name, command.values) for command in self.commands]


def shown(text: str, language: Language, speaker: str | None = None) -> str:
    """Text as the player reads it. It keeps its parts, so that typed words can still be told apart."""
    if language.table is None:
        return text
    translated = language.translate(text, speaker)
    return trim(Text(tidy(translated), translated.parts))


def line_of(record: BacklogEntry, narrator: Narrator, language: Language) -> Line:
    """A line from the backlog."""
    speaker, _, words = read_speech(
        record.text, () if record.chosen or TITLE in record.tags else narrator.reader.cast
    )
    name = shown(narrator.world.name(speaker), language) if speaker else None
    return Line(speaker, shown(words, language, speaker), name, tuple(record.tags))


def _option(offer: Offer, language: Language) -> Option:
    kind, source = offer
    if isinstance(source, Choice):
        locked = None
        if offer.is_locked:
            reason = " ".join(values_of(read_tags(source.tags), "locked")[:1])
            locked = shown(written(LOCKED, escape_braces(reason)), language)
        return Option(kind, shown(source.text, language), tuple(source.tags), locked=locked)
    if isinstance(source, Entry):
        return Option(kind, shown(source.label, language), (), source.target)
    return Option(kind, shown(source.label, language), (), source.thing, source.verb, source.other)


def _translated(command: Command, language: Language) -> Command:
    if command.name not in WITH_PROSE:
        return command
    return command._replace(args=tuple([shown(words, language) for words in command.args]))


def _meters(narrator: Narrator, language: Language) -> Sequence[Meter]:
    meters = []
    for meter in narrator.game.settings["meters"]:
        held = narrator.watched(meter["watch"])
        amount = held if isinstance(held, int | float) and abs(held) < 1e18 else meter["min"]
        meters.append(Meter(shown(written(*meter["label"]), language), amount, meter["min"], meter["max"]))
    return meters


def make_view(narrator: Narrator, language: Language, notice: str | None) -> View:
    """The view of a playthrough as it stands."""
    reader, asides = narrator.reader, narrator.asides.shown if narrator.mode != "line" else ()
    prompt = None
    if narrator.mode == "input":
        kind, words, _, error = narrator.questions.waiting[0]
        prompt = Prompt(kind, shown(words, language), error and shown(error, language))
    return View(
        narrator.mode,
        line_of(reader.line, narrator, language) if reader.line else None,
        tuple([_option(offer, language) for offer in narrator.offers]),
        prompt,
        tuple([_translated(command, language) for command in reader.commands]),
        tuple(_meters(narrator, language)),
        notice and shown(notice, language),
        tuple(
            [
                Overheard(shown(text, language, who), who, to, is_speech)
                for text, who, to, is_speech in asides
                if to
            ]
        ),
        tuple([Seen(shown(text, language), who) for text, who, to, _ in asides if not to]),
        reader.stage.timer if narrator.mode == "choice" else None,
    )
