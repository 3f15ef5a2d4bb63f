"""Mistakes that show only when the story, the world and the art are read together."""

from hubbub.compiler.problem import Problem

_START = "=== start ===\n# ---\n# ===\n"
_ANA = "characters:\n  ana: {}\n"


def _story(line: str, rest: str = "", world: str = _ANA) -> dict[str, str]:
    return {"story/main.ink": f"{_START}{line}\n-> DONE\n{rest}", "world/a.yaml": world}


UNKNOWN_SPEAKER = Problem(
    "unknown-speaker", "warning", 'no character is called "{name}".', _story("anna: Hello.")
)
UNKNOWN_SPRITE = Problem(
    "unknown-sprite",
    "warning",
    'no picture of {owner} has the tag "{name}", so the plain one is shown.',
    {**_story("ana.sda: Oh."), "images/ana.sad.svg": "<svg/>"},
)
UNOWNED_PICTURE = Problem(
    "unowned-picture",
    "warning",
    'no character, location or thing is called "{name}", so this picture is never shown.',
    {"world/a.yaml": _ANA, "images/anna.svg": "<svg/>"},
)
UNKNOWN_COMMAND = Problem(
    "unknown-command",
    "warning",
    'there is no command called "{name}", so this line does nothing.',
    _story(">>> shkae"),
)
COMMAND_ARGUMENT = Problem(
    "command-argument",
    "warning",
    '"{name}" is not {wanted}, so it is ignored.',
    _story(">>> show ana lfet"),
)
NO_TIMEOUT = Problem(
    "no-timeout",
    "warning",
    'no choice is tagged "# timeout", so nothing happens when this runs out.',
    _story(">>> timer 5\n+ [Run]\n- Gone."),
)
UNHANDLED_TAG = Problem(
    "unhandled-tag",
    "warning",
    'nothing acts on the tag "{name}". Under "tags:" in game.yaml you can give it a command or an effect.',
    _story("Hello. # portrait: ana_sad"),
)
MISSING_ASSET = Problem(
    "missing-asset",
    "warning",
    'there is no {noun} called "{name}". Put it in the {folder} folder.',
    _story(">>> music theme"),
)
MISPLACED_ASSET = Problem(
    "misplaced-asset",
    "warning",
    'there is no {noun} at "{name}". Write "{file}", which is where it is.',
    {**_story("A chart. # IMAGE: img/chart.svg"), "images/chart.svg": "<svg/>"},
)
FOREIGN_ASSET = Problem(
    "foreign-asset",
    "warning",
    "a game loads nothing from other sites. Put this {noun} in the {folder} folder, and give its name here.",
    _story(r"A chart. # IMAGE: https:\/\/example.org/chart.png"),
)
CUT_ADDRESS = Problem(
    "cut-address",
    "warning",
    r"in Ink, // starts a comment, so this address stops here. Write it as https:\/\/ and the rest.",
    _story("Read on. # LINK: https://example.org"),
)
DEAD_LINK = Problem(
    "dead-link",
    "warning",
    '"{name}" is neither a page in the game\'s folder nor a web address, so this link does nothing. '
    r"An address starts with https:\/\/ and its site's name, written out.",
    _story("Read on. # LINKOPEN: about.html"),
)
CUT_COLOUR = Problem(
    "cut-colour",
    "warning",
    r"in Ink, # starts a tag, so the rest of this line is not shown. Write \# for a colour.",
    _story("The <color=#ff0000>red</color> door."),
)
REMOVED_MARKUP = Problem(
    "removed-markup",
    "warning",
    "the page does not show {what}, so it is removed.",
    _story("<blink>Look</blink> out."),
)
BROKEN_TABLE = Problem(
    "broken-table",
    "warning",
    "each line is shown by itself, so this is not part of a table. Join the table's lines with <>.",
    _story("<table>\n<tr><td>Rope</td></tr>\n</table>"),
)
UNKNOWN_STORYLET = Problem(
    "unknown-storylet", "error", 'no storylet is called "{name}".', _story('~ QueueStorylet("strat")')
)
UNKNOWN_TAG = Problem(
    "unknown-tag", "warning", 'no storylet has the tag "{name}".', _story('~ ChoiceWithTags("chat")')
)
UNKNOWN_NEWS = Problem(
    "unknown-news",
    "error",
    'no event under history: is called "{name}".',
    _story('~ Believe("ana", "theft")', world=_ANA + "events: [{name: Steal, roles: [thief]}]\n"),
)
UNKNOWN_FIELD = Problem(
    "unknown-field",
    "error",
    '"{name}" is not a role of that event, nor is it type or place.',
    _story(
        '~ Believe("ana", "theft", "theif: ana")',
        world=_ANA + "events: [{name: Steal, roles: [thief]}]\nhistory: {theft: {do: Steal player}}\n",
    ),
)
UNKNOWN_BINDING = Problem(
    "unknown-binding", "warning", "no storylet's query binds {name}.", _story('{GetBindingVar("?who")}')
)
INPUT_VARIABLE = Problem(
    "input-variable",
    "error",
    'the answer needs a variable to go in. Declare it with VAR {name} = "".',
    _story('Name? {GetInput("text", "Your name", "name")}'),
)
INPUT_TYPE = Problem(
    "input-type",
    "warning",
    '"{name}" is not a type of answer, so any text is accepted.',
    _story('Age? {GetInput("flaot", "Your age", "age")}', "VAR age = 0\n"),
)
UNWRITTEN_PATH = Problem(
    "unwritten-path",
    "warning",
    'nothing writes "{path}", so it is never true.',
    _story('{DbAssert("ana.trait.shy")}'),
)
WRONG_OPERATOR = Problem(
    "wrong-operator",
    "warning",
    'the data has {right} after "{after}", not {wrong}, so this is never true. Write "{mended}".',
    _story('{DbAssert("date.day.2")}'),
)
CLASHING_INSERT = Problem(
    "clashing-insert",
    "warning",
    '"{after}" is written {how} elsewhere. Once one of the two is inserted, the other is a fault.',
    _story('~ DbInsert("ana.mood!glum")\n~ DbInsert("ana.mood.glad")'),
)
READ_ONLY_PATH = Problem(
    "read-only-path",
    "error",
    'the engine keeps "{name}", and a story can only read it. Choose another name.',
    _story('~ DbInsert("events.party")'),
)
UNKNOWN_VALUE = Problem(
    "unknown-value",
    "warning",
    'this can never be "{name}", so the comparison always gives the same answer.',
    _story('{Count("characters.?who; neq ?who palyer")}'),
)
BOUND_TOO_LATE = Problem(
    "bound-too-late",
    "warning",
    "{name} has no value yet, so here it means anything at all. Move this below the statement that binds it.",
    _story('{Count("not ?who.location; characters.?who")}'),
)
UNREACHABLE_STORYLET = Problem(
    "unreachable-storylet",
    "warning",
    'nothing that can be reached leads to "{name}". {advice}',
    _story("Hello.", "=== chat ===\n# ---\n# ===\nHi.\n-> DONE\n"),
)
UNREACHABLE_PLACE = Problem(
    "unreachable-place",
    "warning",
    'the player can never get to "{name}". Add it to the exits of a place that they can get to.',
    {"world/a.yaml": "locations: {hall: {}, attic: {}}\ncharacters:\n  player: {location: hall}\n"},
)
UNREACHABLE_KNOT = Problem(
    "unreachable-knot",
    "warning",
    'nothing that can be reached leads to "{name}". Divert to it with "-> {name}", or delete it.',
    _story("Hello.", "=== attic ===\nDust.\n-> DONE\n"),
)
NO_OPENING = Problem(
    "no-opening-divert",
    "warning",
    "the story starts at the top of the file, where there is nothing, and so ends at once. "
    'Write "-> {name}" on the first line.',
    {"story.ink": "=== harbour ===\nGulls.\n-> END\n"},
)
NEVER_INCLUDED = Problem(
    "never-included",
    "warning",
    'this file is not part of the story. Write "INCLUDE {name}" at the top of {main}.',
    {"story/more.ink": "=== dance ===\nDance.\n-> DONE\n"},
)
_MAP = "locations: {hall: {exits: yard}, yard: {exits: hall}}\n"
PLAYER_NOWHERE = Problem(
    "player-nowhere",
    "warning",
    "the player is never in any location, so they have no exits. "
    'Give the character "player" one, as in "location: {place}".',
    {"world/a.yaml": _MAP + "characters:\n  player: {name: Pat}\n"},
)
NEVER_ARRIVES = Problem(
    "never-arrives",
    "warning",
    'this storylet is the way to "{name}", but never takes the player there. '
    'Add ~ SetPlayerLocation("{name}").',
    _story(
        "Hello.",
        "=== yard ===\n# ---\n# tags: location\n# ===\nMud.\n-> DONE\n",
        _MAP + "characters:\n  player: {location: hall}\n",
    ),
)
UNPROVIDED_EXTERNAL = Problem(
    "unprovided-external",
    "warning",
    'nothing provides "{name}", so calling it is a fault. '
    'Write a fallback, "=== function {name}() ===", or a Python extension.',
    _story("~ chime()", "EXTERNAL chime()\n"),
)
NO_TILDE = Problem(
    "no-tilde",
    "warning",
    "this line is shown to the player as text. To run it, put ~ at its start.",
    _story("AdvanceTime()"),
)
SMALL_KEYWORD = Problem(
    "small-keyword",
    "warning",
    "this line is shown to the player as text. Write {name} in capitals.",
    _story("var coins = 3"),
)
COMMAND_ARROWS = Problem(
    "command-arrows",
    "warning",
    "this line is shown to the player as text. A command starts with >>>.",
    _story(">> shake"),
)
STRAY_HEADER = Problem(
    "stray-header",
    "warning",
    "this is not part of a storylet's header, so it is only a tag. {advice}",
    _story("Hello.", "=== chat ===\n# --\n# tags: action\n# ===\nHi.\n-> DONE\n"),
)
LOOSE_SPEAKER = Problem(
    "loose-speaker",
    "warning",
    'this line is narration. For speech, write "{name}:" with a plain colon and no space before it.',
    _story("ana : Hello."),
)
PICTURE_TAGS = Problem(
    "picture-tags",
    "warning",
    'this picture is never shown. Tags follow dots, so call it "{name}".',
    {"world/a.yaml": _ANA, "images/ana_sad.svg": "<svg/>"},
)
LONE_VARIABLE = Problem(
    "lone-variable",
    "warning",
    '{name} is used only here, so it stands for anything at all. Did you mean "{meant}"?',
    _story('{Count("characters.?someone; not ?somoene.location")}'),
)
NO_QUESTION_MARK = Problem(
    "no-question-mark",
    "warning",
    'this is the word "{name}" itself. For the variable, write ?{name}.',
    _story('{Count("characters.?who; who.location")}'),
)
INK_VARIABLE = Problem(
    "ink-variable",
    "warning",
    'this is the word "{name}" itself, not the Ink variable. '
    'Put "vars.{name}!?{name}" before this statement, and write ?{name} here.',
    _story('{Count("date.day!?day; gt ?day deadline")}', "VAR deadline = 3\n"),
)
CAPITAL_FLAG = Problem(
    "capital-flag",
    "warning",
    'letter case matters, so this never matches. Write "{name}".',
    _story('{DbAssert("vars.met!True")}', "VAR met = true\n"),
)
WRONG_KIND = Problem(
    "wrong-kind",
    "warning",
    "{name} is {has}, so it cannot be matched with {wanted}.",
    _story('{Count("date.day!?when; date.weekday!?when")}'),
)
