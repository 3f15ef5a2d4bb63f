"""Mistakes in `game.yaml`, in a game's art, and in its extensions."""

from hubbub.compiler.problem import Problem

METER_RANGE = Problem(
    "meter-range",
    "error",
    "a meter's max must be greater than its min.",
    {
        "game.yaml": "meters:\n  - {label: Stress, watch: stress, min: 5, max: 5}\n",
        "story/main.ink": "VAR stress = 0\n=== start ===\n# ---\n# ===\n-> DONE\n",
    },
)
UNKNOWN_ACHIEVEMENT = Problem(
    "unknown-achievement",
    "warning",
    'no achievement is called "{name}". Add it under "achievements:" in game.yaml.',
    {"story/main.ink": "=== start ===\n>>> achieve early_bird\n-> END\n"},
)
TAG_PLACEHOLDER = Problem(
    "tag-placeholder",
    "error",
    "the tag has no [{name}] to fill this with.",
    {"game.yaml": 'tags: {"bg: [file]": "scene [flie]"}\n'},
)
UNKNOWN_KNOT = Problem(
    "unknown-knot",
    "error",
    'no knot or stitch without parameters is called "{name}".',
    {"world/things.yaml": "things:\n  key: {knot: things.key}\n"},
)
DUPLICATE_PICTURE = Problem(
    "duplicate-picture",
    "warning",
    'this has the same owner and tags as "{other}", so either may be shown. Rename or remove one.',
    {"images/player.png": b"", "images/old/player.png": b""},
)
EXTENSION_SYNTAX = Problem(
    "extension-syntax",
    "error",
    "Python cannot read this: {reason}.",
    {"extensions/dice.py": "def roll(world)\n    return 4\n"},
)
EXTENSION_NAME = Problem(
    "extension-name",
    "error",
    'there is already a function called "{name}". Give this one another name.',
    {"extensions/dice.py": "from hubbub import external\n\n@external\ndef Count(world):\n    return 4\n"},
)
