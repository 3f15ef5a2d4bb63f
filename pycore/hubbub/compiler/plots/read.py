"""Reads a world's `plots` and `maps` into the director's part of the bundle."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping

from hubbub.compiler.catalogue import plots as problems
from hubbub.compiler.files.yaml_nodes import Node
from hubbub.compiler.plots import names
from hubbub.compiler.plots.links import read_net
from hubbub.compiler.plots.maps import read_map
from hubbub.compiler.plots.net import Net
from hubbub.compiler.plots.scenes import makers, read_scene
from hubbub.compiler.world.source import WorldSource
from hubbub.drama.plot import GoalData, PlotData, PlotsData
from hubbub.logic.query import load_query


def read_plots(source: WorldSource, storylets: Mapping[str, bool]) -> PlotsData | None:
    """`storylets` says of each storylet whether it is repeatable."""
    return _Reader(source, storylets).read()


def wanted_storylets(plots: Mapping[str, PlotData]) -> dict[str, bool]:
    """The storylets that goals and parts wait for, and whether the director ever plays each itself."""
    wanted: dict[str, bool] = {}
    for plot in plots.values():
        for goal in plot["goals"].values():
            for asker in (goal, *goal["parts"].values()):
                if storylet := asker["storylet"]:
                    wanted[storylet] = wanted.get(storylet, False) or asker["interrupt"]
    return wanted


class _Reader:
    """Reads outer plots first, since a plot or a map has the variables that all its users give it."""

    def __init__(self, source: WorldSource, storylets: Mapping[str, bool]) -> None:
        self.source = source
        self.storylets = storylets
        self.plots = names.by_name(source.section("plots"), "plot")
        self.maps = names.by_name(source.section("maps"), "map")
        self.given: dict[Node, list[str]] = {}
        self.branches: dict[str, list[str]] = defaultdict(list)

    def read(self) -> PlotsData | None:
        main = next(iter(self.plots), "")
        plots = {}
        for name in names.in_order(self._users(), self.plots, "plots"):
            node = self.plots[name]
            if name != main and node not in self.given:
                hint = f' The director runs only the first plot, "{main}", and those that it names.'
                node["name"].add(problems.UNUSED_PLOT, kind="plot", unused=name, hint=hint)
            plots[name] = self._plot(name, node, [] if name == main else self.given.get(node, ["me"]))
        maps = {}
        for name, node in self.maps.items():
            if node not in self.given:
                node["name"].add(problems.UNUSED_PLOT, kind="map", unused=name, hint="")
            maps[name] = read_map(node, self.source, self.given.get(node, ["me"]), self.branches[name])
        once = [storylet for storylet in wanted_storylets(plots) if not self.storylets[storylet]]
        return {"main": main, "plots": plots, "maps": maps, "once": once} if plots else None

    def _users(self) -> dict[str, list[str]]:
        users: dict[str, list[str]] = {name: [] for name in self.plots}
        for name, plot in self.plots.items():
            for goal in plot["goals"].by_id().values():
                for asker in (goal, *goal["parts"].by_id().values()):
                    users.get(asker["plot"].text(), []).append(name)
        return users

    def _give(self, node: Node, variables: list[str]) -> None:
        self.given[node] = [name for name in self.given.get(node, variables) if name in variables]

    def _plot(self, name: str, node: Node, given: list[str]) -> PlotData:
        net = read_net(name, node)
        nodes = node["goals"].by_id()
        scenes = {goal: made for goal, item in nodes.items() if (made := makers(item["parts"]))}
        goals = {}
        for goal, item in nodes.items():
            earlier = (
                part
                for other, made in scenes.items()
                if other != goal and net.leads_to(other, goal)
                for part in made
            )
            goals[goal] = self._goal(goal, item, net, list(dict.fromkeys([*given, *earlier])))
        return {"start": net.start, "goals": goals}

    def _goal(self, name: str, node: Node, net: Net, given: list[str]) -> GoalData:
        source, links = self.source, net.goals[name]
        plot = names.one(node["plot"], "plot", self.plots)
        if plot:
            self._give(self.plots[plot], given)
        parts = read_scene(node["parts"], source, given, self.storylets, self.plots)
        made = makers(node["parts"])
        for part in parts.values():
            if part["plot"]:
                self._give(self.plots[part["plot"]], [*given, "me", *(p for p in part["after"] if p in made)])
        known = [*given, *made]

        until = source.query(node["until"], given) if node["until"] else None
        first = {goal: source.query(query, known) for goal, query in node["first"].by_id().items()}
        successes = links.outcomes[: len(links.outcomes) - links.times_out]
        chooser = names.one(node["choose"].require("map"), "map", self.maps) if node["choose"] else None
        among = [led[0] for led in successes] if chooser else []
        if chooser:
            self._give(self.maps[chooser], known)
            self.branches[chooser] += among
        return {
            "storylet": names.one(node["storylet"], "storylet", self.storylets),
            "interrupt": node["interrupt"].flag(),
            "until": until,
            "wait": node["wait"].integer(0, 0),
            "plot": plot,
            "parts": parts,
            "effects": source.effects(node["effects"], [*known, *(load_query(until).binds if until else ())]),
            "next": successes[0][bool(chooser or first) :] if successes else [],
            "map": chooser,
            "among": among,
            "first": first,
            "timeout": node["timeout"].integer(None, 1),
            "otherwise": links.outcomes[-1] if links.times_out else [],
            "after": links.after,
            "fills": net.fills.get(name, {}),
            "place": list(links.node.place),
        }
