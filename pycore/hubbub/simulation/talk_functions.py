"""The functions with which the player questions people. Where gossip is switched off, they give nothing."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from hubbub.simulation.function import Function, split_cast
from hubbub.simulation.gossip_functions import read_changes
from hubbub.text import say
from hubbub.world.bundle import PLAYER, SOMEONE
from hubbub.world.event import Event, recast

if TYPE_CHECKING:
    from hubbub.simulation.simulation import Simulation
    from hubbub.talk.questions import Questions


def _asking(run: Callable[..., Any], without_gossip: object = "") -> Callable[..., Any]:
    return lambda sim, *arguments: run(sim.questions, *arguments) if sim.gossip else without_gossip


def _reason(questions: Questions, who: str, about: str) -> str:
    return said.version.id if (said := questions.reason(who, about)) else ""


def _topic(questions: Questions, name: str) -> str:
    account = questions.account(name)
    matter = questions.gossip.matters.of(account)
    return questions.gossip.voice(None).event(matter.topic if matter else account.version)


def _version(questions: Questions, name: str) -> str:
    return questions.with_place(questions.account(name).version)


def _when(questions: Questions, news: str) -> str:
    return questions.gossip.voice(None).moment(event.tick) if (event := questions.event(news)) else ""


def _sketch(sim: Simulation, name: str, count: int, cast: str = "") -> str:
    blank = Event("", 0, "", (), (), None, sim.world.clock.tick)
    return sim.world.voice(None, PLAYER).event(
        recast(blank, split_cast(cast), sim.world.event_type(name, count))
    )


def _regard(questions: Questions, who: str, other: str) -> int:
    from hubbub.talk.speech import attitude

    return attitude(questions.minds, who, other)


def _relay(questions: Questions, hearer: str, news: str, changes: str = "") -> str:
    from hubbub.talk.pressing import relay

    return relay(questions, hearer, news, read_changes(changes))


def _confront(questions: Questions, who: str, account: str) -> str:
    from hubbub.talk.pressing import confront

    return confront(questions, who, questions.account(account))


def _convicts(questions: Questions, account: str, who: str, news: str) -> bool:
    from hubbub.talk.pressing import convicts

    event = questions.event(news)
    return event is not None and convicts(questions, questions.account(account), who, event)


def _make_move(sim: Simulation, move: str, target: str) -> str:
    return sim.perform(sim.moves.action(move, target)).id


_WHO_NEWS = ("character", "event")
_NOTHING = say("I know nothing about that.")

_READING = [
    Function("Quote", ("event",), _asking(lambda questions, name: questions.quote(name))),
    Function("Topic", ("event",), _asking(_topic)),
    Function("Version", ("event",), _asking(_version)),
    Function("When", ("event",), _asking(_when)),
    Function("Sketch", ("word", "integer", "word"), _sketch, optional=1),
    Function("Called", ("named",), lambda sim, name: sim.world.voice(None, PLAYER).object(name or SOMEONE)),
    Function("CalledAt", ("location",), lambda sim, place: sim.world.voice().at(place)),
    Function("NewsOf", ("character",), _asking(lambda questions, who: questions.news_of(who))),
    Function(
        "Opinion", ("character", "character"), _asking(lambda questions, *pair: questions.opinion(*pair))
    ),
    Function("ReasonOf", ("character", "entity"), _asking(_reason)),
    Function("Regard", ("character", "character"), _asking(_regard, 0), stub="0"),
    Function("Convicts", ("event", "character", "event"), _asking(_convicts, False), stub="false"),
    Function("MoveLabel", ("word", "character"), lambda sim, *move: sim.moves.label(*move)),
]
_CHANGING = [
    Function("Ask", _WHO_NEWS, _asking(lambda questions, *asked: questions.ask(*asked), _NOTHING)),
    Function(
        "Recount", _WHO_NEWS, _asking(lambda questions, *asked: questions.ask(*asked, cites=False), _NOTHING)
    ),
    Function("AskWhere", _WHO_NEWS, _asking(lambda questions, *asked: questions.where(*asked))),
    Function("Relay", (*_WHO_NEWS, "changes"), _asking(_relay), optional=1),
    Function("Confront", _WHO_NEWS, _asking(_confront)),
    Function("Examine", ("character", "thing"), lambda sim, who, thing: sim.examine(who, thing)),
    Function("MakeMove", ("word", "character"), _make_move, quiet=True),
]
TALK_FUNCTIONS = [
    each._replace(changes=each in _CHANGING, yields=True, without_its_subject="", stub=each.stub or '"…"')
    for each in (*_READING, *_CHANGING)
]
