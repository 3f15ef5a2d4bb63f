"""Reads how a plot's goals lead to one another."""

from __future__ import annotations

from collections.abc import Collection

from hubbub.compiler.catalogue import plots as problems
from hubbub.compiler.files.yaml_nodes import Node
from hubbub.compiler.plots import names
from hubbub.compiler.plots.net import Links, Net

_GOAL = "goal of this plot"


def read_net(name: str, plot: Node) -> Net:
    """The plot's shape, checked unless it names a goal that does not exist."""
    entries = [(goal, key, node) for key, node in plot.require("goals").entries() if (goal := key.id())]
    for _, key, _ in entries:
        key.declare("goal")
    known = dict.fromkeys(goal for goal, _, _ in entries)
    if plot["goals"].is_mapping and not entries:
        plot["goals"].add(problems.MUDDLED_GOAL, fault="a plot needs at least one goal")
    mentions = [plot["start"]]
    for _, _, node in entries:
        mentions += node["next"], node["else"], node["after"], node["choose"]["among"]
        mentions += (race for race, _ in node["first"].entries())
    misspelt = any(item.text() not in known for mention in mentions for item in mention.items())
    start = names.several(plot["start"], _GOAL, known) if plot["start"] else list(known)[:1]
    goals = {goal: _links(key, node, known) for goal, key, node in entries}
    for goal, links in goals.items():
        # Being waited for is enough to lead on, whichever way the earlier goal succeeds.
        for earlier in (goals[earlier] for earlier in links.after):
            if not any(goal in led for led in earlier.outcomes):
                for led in earlier.outcomes[: len(earlier.outcomes) - earlier.times_out]:
                    led.append(goal)
    net = Net(name, start, goals)
    if not misspelt:
        net.check()
    return net


def _links(key: Node, node: Node, known: Collection[str]) -> Links:
    for keys in ("next", "choose", "first"), ("storylet", "until", "wait", "plot", "parts"):
        written = [word for word in keys if node[word]]
        if len(written) > 1:
            fault = f'a goal cannot have both "{written[0]}" and "{written[1]}". Make it two goals'
            node.key(written[1]).add(problems.MUDDLED_GOAL, fault=fault)
    if node["else"] and not node["timeout"]:
        node.key("else").add(problems.MUDDLED_GOAL, fault='"else" is the way out after a "timeout". Add one')

    outcomes = [names.several(node["next"], _GOAL, known)]
    if node["choose"]:
        outcomes = [[goal] for goal in names.several(node["choose"].require("among"), _GOAL, known)]
    elif node["first"]:
        outcomes = [[goal] for race, _ in node["first"].entries() if (goal := names.one(race, _GOAL, known))]
    if not outcomes:
        node.first("choose", "first").add(problems.MUDDLED_GOAL, fault="there is no goal here to choose")
    if node["timeout"]:
        outcomes.append(names.several(node["else"], _GOAL, known))
    return Links(key, outcomes, names.several(node["after"], _GOAL, known), bool(node["timeout"]))
