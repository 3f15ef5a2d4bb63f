"""Conversation and the notebook in a town of 30, through the requests that the page sends."""

import json
import tempfile
from pathlib import Path

from benchmarks.generated import write_game
from benchmarks.harness import Row, in_pyodide
from hubbub.compiler.game import compile_game

CASE = """
conversation: {accuse: theft, patience: never}
events:
  - {name: Rob, roles: [thief, victim], description: "[thief] robbed [victim].", interest: 9}
history: {theft: {do: Rob c1 c2, place: p1, witnesses: [c3, c4]}}
tellings:
  - preconditions: ?teller.knows.?news.type!Rob; ?teller.knows.?news.thief!?teller
    as: {thief: c5}
"""

TALKING = """
import json, random, time
from hubbub.play.session import Session

def ask(**request):
    before = time.perf_counter()
    reply = session.handle(json.dumps(request))
    return 1000 * (time.perf_counter() - before), json.loads(reply)

def take(view, wanted):
    if view["mode"] == "line":
        return ask(op="advance")
    fitting = [at for at, option in enumerate(view["options"]) if wanted(option["text"])]
    return ask(op="choose", index=draws.choice(fitting))

session, draws, steps = Session(data), random.Random(1), []
view = ask(op="start", seed=1)[1]["view"]
while session.idle():
    pass
for tick in range(200):
    while view["mode"] != "explore":
        view = take(view, lambda text: text.startswith(("That is all", "Never mind", "I ")))[1]["view"]
    view = take(view, lambda text: text == "Wait")[1]["view"]
    for _ in range(30 if tick % 5 == 4 else 0):
        was_line = view["mode"] == "line"
        wanted = (lambda text: text.startswith("Talk")) if view["mode"] == "explore" else bool
        elapsed, reply = take(view, wanted)
        view = reply["view"]
        steps += [] if was_line else [elapsed]
steps.sort()
result = [steps[len(steps) // 2], steps[len(steps) * 95 // 100], *(ask(op="journal")[0] for _ in range(2))]
"""


def write_case(folder, **size):
    """A generated game with a theft in it, about which anyone can be asked."""
    (write_game(folder, **size) / "world/case.yaml").write_text(CASE)
    return folder


def bundle_text():
    with tempfile.TemporaryDirectory() as name:
        return json.dumps(compile_game(write_case(Path(name), characters=30, storylets=10)).bundle)


def measure():
    median, slow, first, again = in_pyodide(TALKING, bundle_text())
    return [
        Row("A step of conversation in a town of 30, median", median, "ms"),
        Row("The same, 95th percentile", slow, "ms"),
        Row("The notebook after 200 ticks, first opened", first, "ms"),
        Row("The same, opened again", again, "ms"),
    ]
