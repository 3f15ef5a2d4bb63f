"""What the player puts to people: an account, a thing, a contradiction, a charge."""

from __future__ import annotations

from typing import Literal

from hubbub.gossip.accounts import Account
from hubbub.gossip.bundle import Changes
from hubbub.gossip.hearing import absorbed, settled_belief, word_of
from hubbub.gossip.matters import placings
from hubbub.gossip.stance import Stance, first_rule, pressure, telling
from hubbub.gossip.versions import agrees, blank, changed, conflicts, shared
from hubbub.talk.questions import Questions
from hubbub.world.bundle import PLAYER
from hubbub.world.event import Event, doer_of

WAVERS, CRACKS = 2, 3
"""The sources that it takes, where `tellings:` do not say."""

Response = Literal["denies", "vouches", "doubts", "saw", "knew", "accepts"]
Outcome = Literal["holds", "changes", "cracks"]


def relay(questions: Questions, hearer: str, news: str, changes: Changes) -> Response:
    """The player tells an account or an invention. The result is how the hearer seems to take it."""
    minds = questions.minds
    account = minds.accounts.by_id.get(news)
    known = account.version if account else questions.event(news)
    if known is None:
        return "accepts"
    record = minds.records.by_id.get(known.id)
    version = changed(
        known if account or (record and not record.real) else blank(known), changes, minds.world
    )
    is_hearsay = account is not None and account.kind in ("told", "overheard", "known") and not changes
    before = questions.stance(hearer, version.id)
    questions.perform(
        telling(minds, PLAYER, hearer, Stance(version, None), ("standing", "heard" if is_hearsay else "saw"))
    )
    after = questions.stance(hearer, version.id)
    if after and after.accuser and doer_of(version) == hearer:
        return "denies"
    if after and minds.rules_out(hearer, version):
        return "vouches"
    if after and conflicts(after.version, version):
        return "doubts"
    if before and agrees(version, before.version):
        return "knew" if before.source else "saw"
    return "accepts"


def contradicted(questions: Questions, who: str, other: Account) -> Account | None:
    """The latest of someone's own accounts that clashes with another."""
    own = [each for each in questions.gossip.matters.rivals(other) if each.teller == who]
    return own[-1] if own else None


def confront(questions: Questions, who: str, other: Account) -> Outcome:
    """Put to someone an account that clashes with one of theirs.

    Only what is first-hand wears a liar down.
    """
    minds, own = questions.minds, contradicted(questions, who, other)
    if own is None:
        return "holds"
    event, before = _at_stake(questions, who, own), _story(questions, who, own)
    _put(questions, who, own, other)
    if other.is_first_hand and pressure(minds, who, event.id) is not None:
        minds.world.db.put(("conversation", "pressed", who, event.id, other.teller or PLAYER), "....")
        count = pressure(minds, who, event.id) or 0
        if (most := _endurance(questions, who, event)) is None:
            _reconsider(questions, who, event, count)
        elif most and (count >= most or (other.kind == "proved" and doer_of(other.version) == who)):
            minds.world.db.put(("conversation", "cracked", who, event.id), "...")
            return "cracks"
    return "holds" if _story(questions, who, own) == before else "changes"


def _story(questions: Questions, who: str, own: Account) -> object:
    if own.kind == "alibi":
        return questions.whereabouts and questions.whereabouts.claim(who, own.version)
    return (said := questions.stance(who, own.version.id)) and said.version


def _at_stake(questions: Questions, who: str, own: Account) -> Event:
    """A false alibi may be for the sake of something else that happened at the same time."""
    minds = questions.minds
    asked = minds.records.by_id[own.version.id].origin
    others = (minds.records.by_id[name].origin for name in minds.part["history"] if own.kind == "alibi")
    events = [asked, *(event for event in others if event.tick == asked.tick)]
    return next((event for event in events if _endurance(questions, who, event) is not None), asked)


def _endurance(questions: Questions, who: str, event: Event) -> int | None:
    """The sources at which someone who is hiding something cracks, or 0 for never.

    None if they hide nothing.
    """
    minds, belief = questions.minds, questions.minds.belief_of(who, event.id)
    if pressure(minds, who, event.id) is None:
        return None
    said = questions.stance(who, event.id)
    if belief and (said is None or (said.version, said.source) != (belief.version, belief.source)):
        found = first_rule(minds, minds.part["tellings"], who, PLAYER, belief.version)
        return (found[0]["cracks"] or 0) if found else CRACKS
    found = first_rule(minds, minds.part["alibis"], who, PLAYER, event)
    return (found[0]["cracks"] or 0) if found else None


def _put(questions: Questions, who: str, own: Account, other: Account) -> None:
    """It counts double against hearsay if it is first-hand, and for little against their own eyes."""
    minds, held = questions.minds, questions.minds.belief_of(who, own.version.id)
    if other.teller in minds.world.things:
        return questions.gossip.examine(who, other.teller or "")
    if held is None or other.teller == who or own.kind == "alibi":
        return
    is_same_event = other.kind != "alibi" and other.version.id == held.id
    clears = (
        other.teller
        if other.denies
        else doer_of(own.version)
        if doer_of(own.version) in placings(other) and not is_same_event
        else None
    )
    force = (2 if other.is_first_hand else 1) * minds.trust(who, PLAYER) if held.source else 0.25
    word = word_of(minds, PLAYER, other.version if is_same_event else blank(held.version), force)
    memory = minds.memories[who]
    minds.adopt(
        memory, absorbed(minds, memory, held.record, word._replace(is_first_hand=False, clears=clears))
    )


def _reconsider(questions: Questions, who: str, event: Event, count: int) -> None:
    """An honest witness who got something wrong lets go of it."""
    minds, held = questions.minds, questions.minds.belief_of(who, event.id)
    if held and held.source is None and count >= WAVERS and not held.record.is_true(held.version):
        version = shared(held.version, event) if held.version.type == event.type else blank(held.version)
        seen = next(word for word in held.all_words() if word.source is None)
        word = seen._replace(version=version, share=held.weight(minds.world.clock.tick))
        minds.adopt(
            minds.memories[who], settled_belief(minds, minds.memories[who], held.record, [word], None)
        )


def convicts(questions: Questions, account: Account, who: str, event: Event) -> bool:
    """Whether an account is true and first-hand, and either names the culprit or gives the lie to their
    story.
    """
    matters = questions.gossip.matters
    if doer_of(event) != who or not (account.is_first_hand and account.is_claim and matters.is_true(account)):
        return False
    if account.kind != "alibi" and account.version.id == event.id and doer_of(account.version) == who:
        return True
    lies = (each for each in matters.rivals(account) if each.teller == who and not matters.is_true(each))
    return account.version.tick == event.tick and any(each.is_first_hand for each in lies)
