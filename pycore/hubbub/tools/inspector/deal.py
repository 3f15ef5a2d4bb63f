"""The dealt roles, and whom each could be given to."""

from hubbub.play.playthrough import Playthrough
from hubbub.tools.inspector import replies
from hubbub.tools.inspector.message import Message, named


def look(play: Playthrough, _: Message) -> replies.Deal | replies.Absent:
    """Whether an option fits is known only once the earlier roles are dealt, so all of its kind are given."""
    world = play.probe.world
    kinds = world.characters, world.locations, world.things
    roles: list[replies.Role] = [
        {
            "role": role,
            "dealt": name,
            "options": named(world, next((ids for ids in kinds if name in ids), ())),
        }
        for role, name in world.dealt.items()
    ]
    return {"roles": roles} if roles else {"absent": True}
