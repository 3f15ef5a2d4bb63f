"""Says in words why a stat or a trait is as it is."""

from __future__ import annotations

from collections.abc import Iterator
from math import fsum
from typing import NamedTuple

from hubbub.text import Text, say, typed, written
from hubbub.world.bundle import ModifierData
from hubbub.world.cause import START, Cause, occasion_of
from hubbub.world.holder import Holder
from hubbub.world.words.dates import day_text
from hubbub.world.words.voice import Voice, undescribed
from hubbub.world.world import World


class Reason(NamedTuple):
    """One part of a stat's value, or the gain or loss of a trait. `str()` gives its `text`.

    `kind` is the cause's, or else "trait" or "rule" for a modifier, or "earlier" for changes whose causes
    are no longer kept. A trait's modifier has the cause of that trait in `tick`, `event`, `source` and
    `holder`, and whole in `cause`. `amount` is 1 for a trait gained, and -1 for one lost.
    """

    text: Text
    because: Text
    kind: str
    owner: str
    target: str | None
    stat: str | None
    trait: str | None
    amount: float
    tick: int
    event: str | None
    source: str | None
    holder: str | None
    cause: Cause

    def __str__(self) -> str:
        return self.text


def reasons(
    world: World, owner: str, target: str | None, stat: str | None, trait: str | None
) -> list[Reason]:
    """The reasons for a stat or a trait; with neither, for every one that the holder has."""
    holder = world.society.holders.get((owner, target)) or world.society.unmet(owner, target or "")
    everything = stat is None and trait is None
    stats = list(holder.stats) if everything else [stat] if stat else []
    traits = [*holder.traits, *holder.lost] if everything else [trait] if trait else []
    return [
        *(reason for name in stats for reason in _stat_reasons(world, holder, name)),
        *(reason for name in traits for reason in _trait_reasons(world, holder, name)),
    ]


def _stat_reasons(world: World, holder: Holder, stat: str) -> Iterator[Reason]:
    """The parts of a stat: its start, its changes from oldest to newest, then its modifiers."""
    name, pair = written(*holder.stats[stat]["name"]), {"owner": holder.owner, "target": holder.target or ""}

    def reason(amount: float, size: str, kind: str, because: Text, cause: Cause, trait: str | None) -> Reason:
        text = say(
            "{who}, {stat} {amount}: {because}",
            who=_who(world, holder),
            stat=name,
            amount=size,
            because=because,
        )
        return Reason(
            text,
            because,
            kind,
            holder.owner,
            holder.target,
            stat,
            trait,
            amount,
            cause.tick,
            *cause[4:],
            cause,
        )

    if start := holder.starting(stat):
        yield reason(start, _signed(start), "start", _because(world, START), START, None)
    unpack = world.society.causes.unpack
    causes = [(amount, unpack(cause)) for amount, cause in holder.causes.get(stat, ())]
    if earlier := round(holder.changed.get(stat, 0) - fsum(amount for amount, _ in causes), 6):
        yield reason(earlier, _signed(earlier), "earlier", say("smaller things, over time."), START, None)
    for amount, cause in causes:
        yield reason(amount, _signed(amount), cause.kind, _because(world, cause), cause, None)
    for trait, held in holder.traits.items():
        data = world.traits[trait]
        label = say("the trait {trait}.", trait=written(*data["name"]))
        because = world.voice().words(data["description"], pair) if data["description"] else label
        for modifier in data["modifiers"]:
            if modifier["stat"] == stat:
                yield reason(modifier["value"], _size(modifier), "trait", because, unpack(held.cause), trait)
    for rule in (world.data["social_rules"][key] for key in holder.rules):
        because = (
            world.voice().words(rule["description"], pair) if rule["description"] else say("a social rule.")
        )
        for modifier in rule["modifiers"]:
            if modifier["stat"] == stat:
                yield reason(modifier["value"], _size(modifier), "rule", because, START, None)


def _trait_reasons(world: World, holder: Holder, trait: str) -> Iterator[Reason]:
    """How a trait was gained, if it is held; or how it was last lost."""
    held = holder.traits.get(trait)
    if packed := held.cause if held else holder.lost.get(trait):
        cause = world.society.causes.unpack(packed)
        data = world.society.definition(holder, trait)
        because = _because(world, cause)
        words = {"who": _who(world, holder), "trait": written(*data["name"]) if data else typed(trait)}
        if held:
            text = say("{who}, {trait}: {because}", because=because, **words)
        else:
            text = say("{who}, no longer {trait}: {because}", because=because, **words)
        owner, target, amount = holder.owner, holder.target, 1 if held else -1
        yield Reason(
            text, because, cause.kind, owner, target, None, trait, amount, cause.tick, *cause[4:], cause
        )


def _who(world: World, holder: Holder) -> Text:
    if holder.target is None:
        return world.name(holder.owner)
    return say("{owner} → {target}", owner=world.name(holder.owner), target=world.name(holder.target))


def _signed(amount: float) -> str:
    return f"{amount:+.3f}".rstrip("0").rstrip(".").replace("-", "−")


def _size(modifier: ModifierData) -> str:
    return (
        _signed(modifier["value"]) if modifier["type"] == "FLAT" else _signed(100 * modifier["value"]) + "%"
    )


def what_happened(world: World, cause: Cause, voice: Voice, *, opening: bool = False) -> Text | None:
    """A cause's event or microstory in words, if it has one."""
    values = dict(cause.values)
    if cause.wording:
        return voice.words(cause.wording, values, opening=opening)
    return undescribed(world, str(values.pop("type")), [*values.values()]) if "type" in values else None


def _because(world: World, cause: Cause) -> Text:
    day, voice = day_text(world.clock, cause.tick), world.voice()
    if cause.kind in ("start", "deal"):
        return say("from the start.")
    if cause.kind == "outside":
        return say("set by hand on {day}.", day=day)
    if cause.kind == "time":
        return say("it wore off on {day}.", day=day)
    if cause.kind == "caught":
        return say(
            "caught {teller} in an untruth on {day}.", teller=voice.object(cause.source or ""), day=day
        )
    if cause.kind == "story" and cause.wording:
        return say("on {day}, after “{words}”", day=day, words=occasion_of(cause))
    if (what := what_happened(world, cause, voice)) is None:
        return say("a turn in the story on {day}.", day=day)
    if cause.kind != "belief":
        return say("on {day}, {what}", day=day, what=what)
    if cause.source in (None, cause.holder) or cause.source in world.things:
        return say("found out on {day} that {what}", day=day, what=what)
    teller = voice.object(cause.source or "")
    return say("heard from {teller} on {day} that {what}", teller=teller, day=day, what=what)
