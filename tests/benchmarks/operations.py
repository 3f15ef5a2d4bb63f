"""Times each thing that a player does, through the requests that the page sends. It runs in Pyodide too."""

import gc
import json
import random
import statistics
import time

from hubbub.play.session import Session


def time_operations(bundle_json, update_json=None, inputs=400):
    """The median milliseconds of each operation, on a random walk. An update opens its last save."""
    times = {}

    def ask(name, **request):
        before = time.perf_counter()
        reply = json.loads(session.handle(json.dumps(request)))
        elapsed = 1000 * (time.perf_counter() - before)
        times.setdefault(name(reply["view"]) if callable(name) else name, []).append(elapsed)
        return reply

    def kind_of_input(after):
        if after["time"] != view["time"]:
            return "tick"
        return "menu" if after["mode"] == "explore" else "line" if view["mode"] == "line" else "choice"

    gc.collect()  # Or the start would pay for what earlier benchmarks have left.
    before = time.perf_counter()
    session, draws = Session(bundle_json), random.Random(1)
    view = json.loads(session.handle('{"op": "start", "seed": 1}'))["view"]
    times["start"] = [1000 * (time.perf_counter() - before)]
    due = set()
    for step in range(inputs):
        if view["mode"] == "line":
            request = {"op": "advance"}
        elif view["mode"] == "input":
            request = {"op": "answer", "text": "7"}
        else:
            waits = [n for n, option in enumerate(view["options"]) if option["text"] == "Wait"]
            index = waits[0] if waits and draws.random() < 0.5 else draws.randrange(len(view["options"]))
            request = {"op": "choose", "index": index}
        after = ask(kind_of_input, **request)["view"]
        kind, view = kind_of_input(after), after
        # Once in a hundred inputs, a line and a tick are each saved, undone and done again.
        if kind in due:
            due.remove(kind)
            save = ask(f"save after a {kind}", op="save")["save"]
            ask(f"back over a {kind}", op="back")
            ask("again", **request)
        if step % 100 == 50:
            due = {"line", "tick"}
            ask("journal", op="journal")
            ask("history", op="backlog")
            ask(
                "language",
                op="language",
                code="pseudo",
                table={"code": "pseudo", "plurals": {}, "units": {}, "shell": {}},
            )
            ask("language", op="language", code="en", table=None)
    ask("restore", op="restore", save=save)
    if update_json:
        session = Session(update_json)
        ask("update", op="restore", save=save)
    return {name: statistics.median(each) for name, each in times.items()}
