"""What a character says of what they believe: the truth, a lie, or only what others have said to them."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from hubbub.errors import Place, PlayError
from hubbub.gossip.bundle import Changes, TellingData
from hubbub.gossip.trace import Belief, Word
from hubbub.gossip.versions import blank, changed, details_of, shared
from hubbub.gossip.weighing import leading
from hubbub.logic.database import Row
from hubbub.logic.facts import Facts
from hubbub.logic.query import load_query
from hubbub.logic.tree import LEAF
from hubbub.world.bundle import PLAYER, TELL
from hubbub.world.event import Action, Event, doer_of

if TYPE_CHECKING:
    from hubbub.gossip.minds import Minds

FACTS = Facts("conversation.pressed.<character>.<event>.<any> conversation.cracked.<character>.<event>")


class Stance(NamedTuple):
    """`source` is where they say that they have it from, and None for first-hand.

    `words` are those that they own to having heard. `accuser` has said that they did it, and they say not.
    """

    version: Event
    source: str | None
    words: tuple[Word, ...] = ()
    accuser: str | None = None
    utility: float = 0


def pressure(minds: Minds, who: str, news: str) -> int | None:
    """How many sources someone has been confronted with, or None once they have cracked."""
    facts = minds.world.db.root.get("conversation", LEAF).many
    if news in facts.get("cracked", LEAF).many.get(who, LEAF).many:
        return None
    return len(facts.get("pressed", LEAF).many.get(who, LEAF).many.get(news, LEAF).many)


def first_rule(
    minds: Minds, rules: Iterable[TellingData], teller: str, hearer: str, version: Event
) -> tuple[TellingData, Row] | None:
    """The first of `tellings:` that holds, and its first row."""
    for rule in rules:
        if rule["only"] in (None, version.type):
            given = {"teller": teller, "hearer": hearer, "news": version.id}
            if rows := minds.world.db.rows(load_query(rule["query"]), given):
                return rule, rows[0]
    return None


def is_own_secret(who: str, belief: Belief) -> bool:
    return belief.kind["visibility"] == "secret" and doer_of(belief.version) == who


def cover(minds: Minds, who: str, belief: Belief) -> Stance | None:
    """What someone would believe if they had only been told."""
    words = tuple(word for word in belief.words if word.source is not None)
    if not words or len(words) == len(belief.words):
        return None
    version = minds.settle(who, words, words[0].version)
    return Stance(version, leading(words, version, words[0].source).source, words, belief.denies)


def stance(minds: Minds, teller: str, hearer: str, belief: Belief) -> Stance | None:
    """None is silence."""
    version, rules = belief.version, minds.part["tellings"]
    found = first_rule(minds, rules, teller, hearer, version) if rules else None
    utility = 0.0
    if (found or is_own_secret(teller, belief)) and (
        pressed := pressure(minds, teller, belief.id)
    ) is not None:
        if found is None or found[0]["changes"] is None:
            # A doer who alone had heard nothing would give themselves away.
            is_covering = found is None or (hearer == PLAYER and doer_of(version) == teller)
            return cover(minds, teller, belief) if is_covering else None
        rule, utility = found[0], found[0]["utility"]
        version = _changed(minds, version, rule["changes"] or {}, *found)
        if rule["wavers"] is not None and pressed >= rule["wavers"]:
            then = rule["then"]
            version = (
                _changed(minds, belief.version, then, *found)
                if then
                else _backed_down(version, belief.version)
            )
    accuser = belief.denies if belief.denies and doer_of(version) != teller else None
    return Stance(version, belief.source, belief.words, accuser, utility)


def telling(minds: Minds, teller: str, hearer: str, said: Stance, *more: tuple[str, str]) -> Action:
    """The `Tell` of a stance. It has a `standing` only if that is not the one that the teller really has."""
    details = details_of(said.version)
    if said.accuser:
        details += (("denies", teller),)
    if said.source and not more and (own := minds.belief_of(teller, said.version.id)) and own.source is None:
        more = (("standing", "heard"),)
    return Action(TELL, (teller, hearer), details + more)


def _backed_down(lie: Event, truth: Event) -> Event:
    return shared(lie, truth) if lie.type == truth.type else blank(lie)


def _changed(minds: Minds, version: Event, changes: Changes, rule: TellingData, row: Row) -> Event:
    filled = {
        field: str(row[value[1:]]) if value.startswith("?") else value for field, value in changes.items()
    }
    try:
        return changed(version, filled, minds.world, strict=False)
    except PlayError as error:
        raise error.at(Place(*rule["query"]["place"])) from None
