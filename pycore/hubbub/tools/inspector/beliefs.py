"""What one character believes, beside what really happened."""

from __future__ import annotations

from collections.abc import Iterator

from hubbub.gossip.gossip import Gossip
from hubbub.gossip.records import Record
from hubbub.gossip.stance import stance
from hubbub.gossip.trace import Belief
from hubbub.play.playthrough import Playthrough
from hubbub.tools.inspector import replies
from hubbub.tools.inspector.message import PAGE, Message, matches, named
from hubbub.world.bundle import PLAYER, TELL
from hubbub.world.event import Event


def verdict(record: Record, version: Event) -> replies.Verdict:
    """Whether a version is "true", "vague", "false" or "invented"."""
    if not record.real:
        return "invented"
    return "true" if version == record.origin else "vague" if record.is_true(version) else "false"


def in_words(gossip: Gossip, version: Event) -> str:
    """A version with everyone named."""
    return gossip.world.voice().event(version)


def _notes(gossip: Gossip, who: str, belief: Belief) -> Iterator[str]:
    name = gossip.world.name
    for word in belief.words:
        if word.source and len(belief.words) > 1:
            yield f"From {name(word.source)}: {in_words(gossip, word.version)}"
    if belief.denies:
        yield f"Denies it, against {name(belief.denies)}."
    if who != PLAYER and belief.version.type != TELL:
        said = stance(gossip.minds, who, PLAYER, belief)
        if said is None or said.version != belief.version:
            yield f"Tells the player: {in_words(gossip, said.version) if said else 'nothing.'}"


def look(play: Playthrough, request: Message) -> replies.Beliefs | replies.Absent:
    """The beliefs of `who` that match `search`, heaviest first, and their microstories."""
    world, gossip = play.probe.world, play.probe.simulation.gossip
    if gossip is None or not world.characters:
        return {"absent": True}
    who = request["who"] if request.get("who") in world.characters else next(iter(world.characters))
    memory, tick, rows = gossip.minds.memories[who], world.clock.tick, list[replies.Belief]()
    for belief in sorted(
        memory.beliefs.held.values(), key=lambda held: (-held.weight(tick), -held.version.number)
    ):
        record = gossip.minds.records.by_id[belief.id]
        text, truth = (
            in_words(gossip, belief.version),
            in_words(gossip, record.origin) if record.real else None,
        )
        judged = verdict(record, belief.version)
        if judged == "false" and text == truth:
            # What differs is not in the description, and is most often the place.
            text += f" ({belief.version.type}, {world.name(belief.version.place or 'nowhere')})"
        if matches(request, belief.id, text, truth or "", judged):
            rows.append(
                {
                    "id": belief.id,
                    "notes": [*_notes(gossip, who, belief)] if len(rows) < PAGE else [],
                    "text": text,
                    "truth": truth,
                    "verdict": judged,
                    "source": belief.source and world.name(belief.source),
                    "learnt": belief.learnt,
                    "weight": belief.weight(tick),
                }
            )
    stories: list[replies.Story] = [
        {
            "id": story.id,
            "text": story.text,
            "steps": list(story.steps),
            "weight": memory.stories.held[story.id].weight(tick),
        }
        for story in gossip.stories(who)
        if matches(request, story.id, story.text)
    ]
    cast = named(world, world.characters)
    return {"cast": cast, "who": who, "total": len(rows), "beliefs": rows[:PAGE], "stories": stories}
