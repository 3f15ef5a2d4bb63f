"""Completion fits the place. `|` stands for the cursor."""

import re

import pytest

from hubbub.play.functions import HOST_FUNCTIONS
from hubbub.play.stage.commands import LINE_COMMANDS
from hubbub.simulation.functions import ALIASES
from hubbub.tools.editor.help import COMMAND_HELP, FUNCTION_HELP
from hubbub.tools.editor.lookup import complete
from hubbub.tools.editor.workbench import Workbench
from playing import TOWN, storylet

WORLD = TOWN + "things: {jar: {}}\nevents: [{name: Wave, roles: [a, b]}]\ntraits: [{traitID: shy}]\n"
STORY = "VAR gold = 0\n" + storylet("start") + "=== cellar ===\n= stairs\n-> DONE\n"
HEADER = "=== new ===\n# ---\n"

IN_INK = [
    ("-> ce|", "cellar DONE", "ana gold"),
    ("-> cellar.|", "stairs", "start"),
    ("* (ask) [Go] -> |", "cellar", "gold"),
    ("a|", "ana leo", "yard cellar"),
    ("ana.|", "sad off", "leo"),
    ("She said that a|", "", "ana cellar"),
    ("{go|", "gold GetStat RANDOM", "ana"),
    ("{gold > 1: Rich, a|", "", "gold ana"),
    ("~ temp mine = 1\n~ mi|", "mine gold", "yard"),
    ('~ SetPlayerLocation("|', "yard hall", "ana jar"),
    ('~ MoveCharacter("ana", "h|")', "hall", "leo"),
    ('{GetRelationshipStat("ana", Dealt("x"), "|', "Friendship", "Nerve ana"),
    ('~ DispatchSocialEvent("|', "Wave", "ana"),
    ('{Count("ana.traits.|', "shy", "yard"),
    (">>> sh|", "show shake", "ana"),
    (">>> show |", "ana jar", "yard show"),
    (">>> show ana.|", "sad", "leo"),
    (">>> show ana from |", "left top", "center"),
    (">>> music |", "rain", "ana"),
    (HEADER + "# ch|", "choiceLabel @query", "ana"),
    (HEADER + "# tags: a|", "action location", "ana"),
    (HEADER + "# @query\n# player.|", "location traits", "yard"),
    (HEADER + "# @query\n# not player.location!|", "yard", "ana traits"),
    (HEADER + "# @query\n# ?who.location!?here\n# neq ?|", "?who ?here", "ana"),
    (HEADER + "# @query\n# ana.relationships.leo.stats.|", "Friendship", "Nerve"),
    (HEADER + "# @query\n# vars.|", "gold", "ana"),
]
IN_YAML = [
    ("ch|", "characters events gossip", "name ana"),
    ("characters:\n  bo:\n    na|", "name schedule pronouns", "exits characters"),
    ("characters:\n  bo:\n    name: D|", "", "ana name"),
    ("characters:\n  bo: {name: Bo, location: |", "yard hall", "ana"),
    ("characters:\n  bo:\n    traits: [s|", "shy", "yard"),
    ("characters:\n  bo:\n    relationships:\n      a|", "ana leo", "yard"),
    ("characters:\n  bo:\n    schedule:\n      - {timeOfDay: [Morning, |", "Evening", "yard"),
    ("characters:\n  bo:\n    schedule:\n      - timeOfDay: Night\n        location: |", "shed", "Night"),
    ("locations:\n  pit:\n    exits: [yard, h|]", "hall", "ana"),
    ("events:\n  - name: Nod\n    vis|", "visibility responses", "exits"),
    ("events:\n  - name: Nod\n    visibility: |", "public secret", "ana"),
    ("events:\n  - name: Nod\n    responses:\n      - effects:\n          - Add|", "AddTrait", "GetStat ana"),
    ("events:\n  - name: Nod\n    responses:\n      - effects: MoveCharacter ana |", "yard", "leo"),
    (
        "events:\n  - name: Nod\n    responses:\n      - preconditions:\n          - ?a.traits.|",
        "shy",
        "yard",
    ),
    ("queries:\n  near ?a: ?a.location!|", "yard", "shy"),
]


@pytest.mark.parametrize(
    ("file", "text", "wanted", "unwanted"),
    [("story/main.ink", STORY + text, *words) for text, *words in IN_INK]
    + [("world/more.yaml", *row) for row in IN_YAML]
    + [
        ("game.yaml", "title: T\nla|", "layout language", "characters"),
        ("game.yaml", "layout: |", "page", "ana"),
    ],
    ids=lambda value: value[-30:],
)
def test_what_is_offered(make_game, file, text, wanted, unwanted):
    art = {"images/ana.sad.svg": "<svg/>", "audio/rain.mp3": b""}
    bench = Workbench(make_game({"story/main.ink": STORY, "world/town.yaml": WORLD, **art}))
    bench.current()
    bench.edit(file, text.replace("|", ""))
    *above, before = text.rpartition("|")[0].split("\n")
    found = complete(bench, bench.current(), file, {"line": len(above), "character": len(before)})
    labels = {offer.label for offer in found.offers}
    assert labels >= set(wanted.split())
    assert not labels & set(unwanted.split())


def test_every_function_and_command_has_help():
    assert FUNCTION_HELP.keys() == HOST_FUNCTIONS.keys() - ALIASES.keys()
    assert COMMAND_HELP.keys() == set(LINE_COMMANDS)
    for name, (usage, _) in FUNCTION_HELP.items():
        assert len(re.findall(r'"[^"]*"|\w+', usage)) - 1 == len(HOST_FUNCTIONS[name].parameters), name
