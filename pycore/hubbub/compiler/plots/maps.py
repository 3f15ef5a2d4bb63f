"""Reads a fuzzy cognitive map."""

from __future__ import annotations

from collections.abc import Collection

from hubbub import limits
from hubbub.compiler.catalogue import plots as problems
from hubbub.compiler.files.yaml_nodes import Node
from hubbub.compiler.world.source import WorldSource
from hubbub.drama.cognitive_map import CURVES
from hubbub.drama.plot import InputData, MapData


def read_map(node: Node, source: WorldSource, given: Collection[str], branches: Collection[str]) -> MapData:
    """One map. `branches` has the goals among which it is asked to choose."""
    inputs = {name: _input(item, source, given) for name, item in node["inputs"].by_id().items()}
    weights: dict[str, dict[str, float]] = {}
    causes: dict[str, Node] = {}
    effects: dict[str, Node] = {}
    for cause_key, pushes in node.require("weights").entries():
        cause = cause_key.id()
        causes[cause] = cause_key
        for effect_key, weight in pushes.entries():
            effect = effect_key.id()
            if effect == cause or effect in inputs:
                reason = "an input is held at its value" if effect in inputs else "no concept pushes itself"
                effect_key.add(problems.BAD_WEIGHT, cause=cause, effect=effect, reason=reason)
            weights.setdefault(cause, {})[effect] = weight.number(0, -1, 1)
            effects.setdefault(effect, effect_key)

    for name, key in (causes | effects).items():
        if (
            name
            and branches
            and name not in inputs
            and name not in branches
            and (name in causes) != (name in effects)
        ):
            fault = "nothing pushes it" if name in causes else "it pushes nothing"
            key.add(problems.IDLE_CONCEPT, [*inputs, *branches], name=name, fault=fault)
    return {
        "inputs": inputs,
        "weights": weights,
        "curve": node.first("curve", "function", "activation").one_of(CURVES, "logistic"),
        "steepness": node.first("steepness", "lambda").number(2, 0.001, 1000),
        "memory": node["memory"].flag(),
        "steps": node["steps"].integer(100, 1, limits.PLOT_STEPS),
    }


def _input(node: Node, source: WorldSource, given: Collection[str]) -> InputData:
    if node and not node.is_mapping:
        return {"query": source.query(node, given), "low": 0, "high": 1}
    low, high = node["min"].number(0), node["max"].number(1)
    if low == high:
        node.first("max", "min").wrong(f"a number other than {low}", hint=" min and max must differ.")
    return {"query": source.query(node.require("query"), given), "low": low, "high": high}
