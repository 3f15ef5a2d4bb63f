"""Every function that Hubbub lends to Ink: the world's, the storylets', and `GetInput`."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial

from hubbub.ink.host import External, Signature
from hubbub.play.casting import Casting
from hubbub.play.question import Questions
from hubbub.simulation.function import Function
from hubbub.simulation.functions import FUNCTIONS
from hubbub.simulation.simulation import Simulation

_STORYLETS = [
    Function("GetBindingVar", ("binding",), Casting.binding, stub='""'),
    Function("QueueStorylet", ("storylet",), Casting.queue),
    Function("QueueStoryletWithTags", ("tags", "storylet"), Casting.queue_tagged, optional=1),
    Function("GoToChoice", ("storylet",), Casting.offer),
    Function("ChoiceWithTags", ("tags",), Casting.offer_tagged),
    Function("TotalChoiceCount", (), Casting.choice_count, stub="0"),
    Function(
        "GetEligible", ("tags", "integer", "integer"), Casting.offer_all, optional=2, stub="false", hides=True
    ),
    Function("CountEligible", ("tags",), Casting.count, stub="0", yields=True),
    Function("GetEligibleActions", (), Casting.offer_all, stub="false", hides=True),
    Function("GetEligibleLocations", (), Casting.offer_exits, stub="false", hides=True),
]
_GET_INPUT = Function("GetInput", ("answer_type", "text", "global"), Questions.ask, asks=True)

HOST_FUNCTIONS = FUNCTIONS | {function.name: function for function in (*_STORYLETS, _GET_INPUT)}


def _signature(function: Function) -> Signature:
    kinds = function.parameters
    shown = tuple(position for position, kind in enumerate(kinds) if kind == "text")
    return Signature(
        function.least,
        len(kinds),
        function.changes,
        function.asks,
        shown,
        function.quiet,
        function.hides,
        function.yields,
    )


SIGNATURES = {name: _signature(function) for name, function in HOST_FUNCTIONS.items()}


def bind(
    names: Iterable[str], simulation: Simulation, casting: Casting, questions: Questions
) -> dict[str, External]:
    """Those that have these names, acting on one playthrough."""

    def bound(function: Function) -> External:
        if function.name in FUNCTIONS:
            return partial(simulation.call, function.name)
        return partial(function.run, questions if function is _GET_INPUT else casting)

    return {name: bound(HOST_FUNCTIONS[name]) for name in names if name in HOST_FUNCTIONS}
