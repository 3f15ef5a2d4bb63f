"""The trimmed library must also hold whatever Python imports only in the middle of play."""

import inspect
import json
from pathlib import Path

import pytest

from hubbub.compiler.game import compile_game
from hubbub.publish import kit, pyodide, wheels
from hubbub.publish.archive import unzipped
from hubbub.publish.errors import PublishError
from hubbub.publish.site import site_of

GAME = Path(__file__).parents[2] / "content" / "coauthor"
SYSTEMS = {"sifting", "gossip", "drama", "talk"}
HALL = "locations: {hall: {}}\ncharacters: {player: {location: hall}, ana: {location: hall}}\n"
WAVE = "events: [{name: Wave, roles: [actor, target]"
WAITING = "=== start ===\n# ---\n# ===\nHello.\n+ [Wait]\n    ~ AdvanceTime()\n    -> start\n"


def replies(bundle):
    """Plays with every kind of request, here and in Pyodide."""
    import json

    from hubbub.play.session import Session

    session, answers = Session(bundle), []

    def ask(op, **values):
        answers.append(json.loads(session.handle(json.dumps({"op": op, **values}))))
        return answers[-1]

    ask("start", seed=7)
    for turn in range(40):
        view = ask("run")["view"]
        if view["mode"] == "input":
            ask("answer", text="Zoë")
        elif view["options"]:
            ask("choose", index=turn * 7 % len(view["options"]))
    for op in ("back", "backlog", "journal", "report"):
        ask(op)
    ask("restore", save=ask("save")["save"])
    ask("restore", save="{")
    ask("choose", index=999)
    return answers


def play_as_published(game):
    """Checks that the site's own Python answers as this one does, and gives the packages in its wheel."""
    compiled = compile_game(game)
    (files, manifest), bundle = site_of(compiled), json.dumps(compiled.bundle)
    wheel, library = files[manifest["engine"]["wheels"][0]], files[manifest["engine"]["library"]]
    source = f"import sys\nsys.path += ['engine.whl']\n{inspect.getsource(replies)}\nresult = replies(data)"
    assert pyodide.run(source, bundle, library=library, files={"engine.whl": wheel}) == replies(bundle)
    return {name.split("/")[1] for name in unzipped(wheel)}


def test_a_game_plays_the_same_on_the_trimmed_library_as_here():
    assert play_as_published(GAME) >= SYSTEMS


@pytest.mark.parametrize(
    ("world", "needed"),
    [
        ("", set()),
        (f"{WAVE}}}]", {"sifting", "gossip", "talk"}),
        (f"gossip: false\n{WAVE}, autonomous: {{utility: 1, label: Wave}}}}]", SYSTEMS - {"gossip"}),
    ],
)
def test_a_site_holds_only_the_systems_that_its_game_uses(make_game, world, needed):
    game = make_game({"world/town.yaml": HALL + world, "story/main.ink": WAITING})
    assert play_as_published(game) & SYSTEMS == needed


def test_what_every_game_needs_imports_without_the_systems():
    (wheel,) = kit.part("engine").files.values()
    wheel = wheels.without([*SYSTEMS], wheel)
    names = [name.removesuffix(".pyc").replace("/", ".") for name in unzipped(wheel) if name.endswith(".pyc")]
    of_gossip = ("hubbub.play.journal.notebook", "hubbub.play.journal.whereabouts")
    job = {"wheels": ["engine.whl"], "modules": [name for name in names if name not in of_gossip]}
    library = kit.part("trimmed-library").files["library.zip"]
    assert "json/__init__.pyc" in pyodide.run(
        pyodide.job("import_modules"), job, library=library, files={"engine.whl": wheel}
    )


def test_the_trimmed_library_keeps_its_stand_in_for_inspect():
    assert "dis.pyc" not in unzipped(kit.part("trimmed-library").files["library.zip"])


def test_an_exception_still_reaches_javascript_with_its_traceback():
    with pytest.raises(PublishError, match=r'(?s)"job.py", line 1.*ZeroDivisionError'):
        pyodide.run("1 / 0", library=kit.part("trimmed-library").files["library.zip"])
