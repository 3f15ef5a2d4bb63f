"""What an update does to players' saves. All but the first come from `check --against` and `build`."""

from hubbub.compiler.problem import Problem

RENAMED_TO_NOTHING = Problem(
    "renamed-to-nothing",
    "warning",
    'nothing in the game is called "{name}". Write the old name first, and then the new one.',
    {"game.yaml": "renamed: {begin: strat}\n"},
)
CHANGED_ID = Problem(
    "changed-id",
    "warning",
    'the published game has the id "{old}" and this one "{new}", so it would open none of its saves. '
    "If it is the same game, add this to {file}: {line}",
    {"game.yaml": "title: Low Tide\n"},
    published={"game.yaml": "title: Low Tyde\n"},
)
REMOVED = Problem(
    "removed",
    "warning",
    'the {kind} "{name}" is in the published game and not in this one, so saves will forget it. '
    "If it has a new name, say so under `renamed:`.",
    {},
    published={"world/people.yaml": "characters: {ana: {}}\n"},
)
LOOKS_RENAMED = Problem(
    "looks-renamed",
    "warning",
    'the {kind} "{old}" seems to have become "{new}". To carry saves across, '
    "add this to {file}, or its pair to the `renamed:` that is there: {line}",
    {"world/people.yaml": "characters: {anna: {}}\n"},
    published={"world/people.yaml": "characters: {ana: {}}\n"},
)
_START = "=== start ===\n# ---\n# ===\n{}\n- -> DONE\n"
SCENE_STARTS_AGAIN = Problem(
    "scene-starts-again",
    "warning",
    'a save that was made in "{name}" may have lost its place. If so, the player is told, '
    "and the scene starts again.",
    {"story/main.ink": _START.format("Coffee?\n* [Black]")},
    published={"story/main.ink": _START.format("Tea?\n* [With milk]")},
)
