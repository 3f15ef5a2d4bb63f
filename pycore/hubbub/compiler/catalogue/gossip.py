"""Mistakes in history, tellings, and how events are remembered."""

from hubbub.compiler.problem import Problem

_WORLD = (
    "characters: {ana: {}, leo: {}}\n"
    "events:\n"
    "  - {name: Steal, roles: [thief, victim]}\n"
    "  - {name: Nap, roles: [actor]}\n"
)

UNKNOWN_FIELD = Problem(
    "unknown-event-field",
    "error",
    '{event} has no "{name}" to change. Change its type, its place or one of its roles.',
    {
        "world/gossip.yaml": _WORLD
        + "history:\n  theft: {do: Steal ana leo, witnesses: {leo: {theif: someone}}}\n"
    },
)
UNKNOWN_VALUE = Problem(
    "unknown-in-version",
    "error",
    'there is no {what} called "{name}" to put in this version.',
    {"world/gossip.yaml": _WORLD + "tellings:\n  - as: {thief: loe}\n"},
)
MISTAKEN_FOR = Problem(
    "mistaken-for",
    "error",
    'no event called "{name}" has as many roles as {event}, so it cannot be mistaken for one.',
    {"world/gossip.yaml": _WORLD + "  - {name: Shove, roles: [actor, target], mistakenFor: Nap}\n"},
)
HISTORY_ID = Problem(
    "history-id",
    "error",
    '"{name}" is the kind of id that events get during play. Give this one a name that says what happened.',
    {"world/gossip.yaml": _WORLD + "history:\n  e1: {do: Nap ana}\n"},
)
HISTORY_TELL = Problem(
    "history-tell",
    "error",
    "a Tell is not news. List whoever was told among the witnesses of what they were told about.",
    {"world/gossip.yaml": _WORLD + "history:\n  chat: {do: Tell ana leo}\n"},
)
UNKNOWN_HISTORY = Problem(
    "unknown-history",
    "error",
    'no entry of history is called "{name}".',
    {"world/gossip.yaml": _WORLD + "history: {nap: Nap ana}\nthings: {pillow: {proves: npa}}\n"},
)
NO_GOSSIP = Problem(
    "conversation-without-gossip",
    "error",
    "a conversation is about what people believe, so it needs gossip. Remove one of the two.",
    {"world/gossip.yaml": _WORLD + "gossip: false\nconversation: true\n"},
)
LABEL_WITHOUT_DEED = Problem(
    "label-without-deed",
    "error",
    "a label makes an autonomous event the player's to do too. Add autonomous: true, or remove the label.",
    {"world/gossip.yaml": _WORLD + "  - {name: Wave, roles: [actor], label: Wave}\n"},
)
NO_ENDING = Problem(
    "no-ending",
    "warning",
    'the accusation leads to a knot called "{name}", which the story does not have, so a plain one is used.',
    {"world/gossip.yaml": _WORLD + "history: {nap: Nap ana}\nconversation: {accuse: nap}\n"},
)
