"""The one table of functions that read or change the world. Ink calls them, and so do effects."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hubbub.errors import PlayError
from hubbub.logic.query import parse_query
from hubbub.logic.sentence import Token, parse_fact
from hubbub.simulation.cursors import binding
from hubbub.simulation.function import Function, split_cast
from hubbub.simulation.gossip_functions import GOSSIP_FUNCTIONS
from hubbub.simulation.talk_functions import TALK_FUNCTIONS
from hubbub.text import Value, say
from hubbub.world.bundle import PLAYER

if TYPE_CHECKING:
    from hubbub.simulation.simulation import Simulation


def _find(sim: Simulation, variable: str, query: str, number: int = 1) -> Value:
    rows = sim.world.db.rows(parse_query(query))
    return binding(rows[number - 1], variable) if 1 <= number <= len(rows) else ""


def _pick(sim: Simulation, variable: str, query: str) -> Value:
    rows = sim.world.db.rows(parse_query(query))
    return binding(sim.world.chance.draws("picks").choice(rows), variable) if rows else ""


def _move_thing(sim: Simulation, thing: str, holder: str) -> None:
    sim.world.move_thing(thing, holder)
    if holder == PLAYER:
        sim.examine(holder, thing)


def _dealt(sim: Simulation, role: str) -> str:
    return sim.world.dealt[role]


def _dispatch(sim: Simulation, name: str, cast: str = "") -> str:
    return sim.dispatch(name, *split_cast(cast)).id


def _stat(sim: Simulation, owner: str, target: str | None, stat: str) -> float:
    """One that is not `discrete` is always a decimal, so that dividing it is never rounded."""
    number = sim.world.society.stat(owner, target, stat)
    is_whole = sim.world.data["stats" if target is None else "relationship_stats"][stat]["discrete"]
    return number if is_whole and abs(number) < 2**31 else float(number)


def _insert(sim: Simulation, sentence: str) -> None:
    """A sentence about what the engine keeps changes the thing itself, so that the two cannot differ."""
    world = sim.world
    match parse_fact(sentence):
        case (str(who), "location", str(place)), ".!" if who in world.characters and place in world.at:
            world.move(who, place)
        case ("things", str(thing), "location", str(holder)), "..!" if (
            thing in world.things and world.knows_id(holder)
        ):
            world.move_thing(thing, holder)
        case path, signs if "!" not in signs and (held := _declared_trait(sim, path)):
            _add_trait(sim, *held)
        case path, signs:
            world.db.put(path, signs)


def _delete(sim: Simulation, sentence: str) -> bool:
    path = parse_fact(sentence)[0]
    if (held := _declared_trait(sim, path)) and held[2] in sim.world.society.traits_of(*held[:2]):
        _remove_trait(sim, *held)
        return True
    return sim.world.db.remove(path)


def _declared_trait(sim: Simulation, path: tuple[Token, ...]) -> tuple[str, str | None, str] | None:
    """The owner, the target and the trait, if that is what a path names."""
    cast, traits = sim.world.characters, sim.world.traits
    match path:
        case (str(who), "traits", str(trait)) if who in cast and trait in traits:
            return (who, None, trait) if traits[trait]["type"] == "agent" else None
        case (str(who), "relationships", str(other), "traits", str(trait)) if who in cast and other in cast:
            return (
                (who, other, trait) if trait in traits and traits[trait]["type"] == "relationship" else None
            )
    return None


def _trait(sim: Simulation, owner: str, target: str | None, trait: str) -> str:
    """The trait, if this owner or relationship can hold it."""
    if owner not in sim.world.characters:
        return trait
    if trait not in sim.world.traits:
        raise PlayError(f'no trait is called "{trait[:80]}".')
    if sim.world.traits[trait]["type"] == ("relationship" if target is None else "agent"):
        holder = (
            "a relationship, not of a character" if target is None else "a character, not of a relationship"
        )
        raise PlayError(f'"{trait}" is a trait of {holder}.')
    return trait


def _add_trait(sim: Simulation, owner: str, target: str | None, trait: str, ticks: int = 0) -> None:
    sim.world.society.add_trait(owner, target, _trait(sim, owner, target, trait), ticks, sim.world.cause)


def _add_own_trait(sim: Simulation, owner: str, trait: str, ticks: int = 0) -> None:
    _add_trait(sim, owner, None, trait, ticks)


def _remove_trait(sim: Simulation, owner: str, target: str | None, trait: str) -> None:
    sim.world.society.remove_trait(owner, target, _trait(sim, owner, target, trait), sim.world.cause)


def _set_type(sim: Simulation, owner: str, target: str, trait: str) -> None:
    sim.world.society.set_type(owner, target, _trait(sim, owner, target, trait), sim.world.cause)


_PAIR = ("character", "character")
_STAT = ("character", "stat")
_PAIR_STAT = (*_PAIR, "relationship_stat")
_TRAIT = ("entity", "trait")
_PAIR_TRAIT = (*_PAIR, "relationship_trait")

_READING = [
    Function("DbAssert", ("sentence",), lambda sim, sentence: sim.world.db.asserts(sentence), stub="false"),
    Function("Count", ("query",), lambda sim, query: len(sim.world.db.rows(parse_query(query))), stub="0"),
    Function("Find", ("variable", "query", "integer"), _find, optional=1, stub='""'),
    Function("Pick", ("variable", "query"), _pick, stub='""', yields=True),
    Function("Seed", (), lambda sim: sim.world.chance.seed, stub="0", yields=True),
    Function("Dealt", ("dealt_role",), _dealt, stub='""', yields=True),
    Function(
        "DbQuery",
        ("query",),
        lambda sim, query: sim.cursors.open(sim.world.db.rows(parse_query(query))),
        stub="0",
    ),
    Function(
        "QuerySuccessful", ("integer",), lambda sim, handle: sim.cursors.succeeded(handle), stub="false"
    ),
    Function("QueryHasResult", ("integer",), lambda sim, handle: sim.cursors.has_row(handle), stub="false"),
    Function(
        "GetQueryBinding", ("integer", "variable"), lambda sim, *which: sim.cursors.binding(*which), stub='""'
    ),
    Function("NextQueryResult", ("integer",), lambda sim, handle: sim.cursors.advance(handle)),
    Function("DisposeDbQuery", ("integer",), lambda sim, handle: sim.cursors.dispose(handle)),
    Function("DisposeAllQueries", (), lambda sim: sim.cursors.dispose_all()),
    Function(
        "GetStat", _STAT, lambda sim, who, stat: _stat(sim, who, None, stat), without_its_subject=0, stub="0"
    ),
    Function("GetRelationshipStat", _PAIR_STAT, _stat, without_its_subject=0, stub="0"),
    Function(
        "CharacterName",
        ("named",),
        lambda sim, who: sim.world.name(who),
        without_its_subject=say("someone"),
        stub="first_",
    ),
    Function(
        "Pronoun",
        ("named", "pronoun"),
        lambda sim, who, form: sim.world.pronoun(who, form),
        without_its_subject="",
        stub="second_",
    ),
    Function(
        "Phrase",
        ("character", "phrase", "character", "word"),
        lambda sim, *said: sim.world.phrases.say(*said),
        optional=2,
        without_its_subject="",
        stub="second_",
    ),
]

_CHANGING = [
    Function("DbInsert", ("sentence",), _insert),
    Function("DbDelete", ("sentence",), _delete, stub="false"),
    Function("AdvanceTime", (), lambda sim: sim.tick()),
    Function(
        "DispatchSocialEvent",
        ("event_type", "cast"),
        _dispatch,
        optional=1,
        quiet=True,
        without_its_subject="",
    ),
    Function("SetPlayerLocation", ("location",), lambda sim, place: sim.world.move(PLAYER, place)),
    Function("MoveCharacter", ("character", "location"), lambda sim, who, place: sim.world.move(who, place)),
    Function("MoveThing", ("thing", "holder"), _move_thing),
    Function("SetCharacterName", ("character", "text"), lambda sim, who, name: sim.world.rename(who, name)),
    Function(
        "IncrementStat", (*_STAT, "number"), lambda sim, who, *by: sim.world.change_stat(who, None, *by)
    ),
    Function(
        "DecreaseAgentStat",
        (*_STAT, "number"),
        lambda sim, who, stat, n: sim.world.change_stat(who, None, stat, -n),
    ),
    Function(
        "IncrementRelationshipStat", (*_PAIR_STAT, "number"), lambda sim, *by: sim.world.change_stat(*by)
    ),
    Function(
        "DecreaseRelationshipStat",
        (*_PAIR_STAT, "number"),
        lambda sim, owner, target, stat, n: sim.world.change_stat(owner, target, stat, -n),
    ),
    Function("AddTrait", (*_TRAIT, "integer"), _add_own_trait, optional=1),
    Function("AddTempTrait", (*_TRAIT, "integer"), _add_own_trait),
    Function("RemoveTrait", _TRAIT, lambda sim, who, trait: _remove_trait(sim, who, None, trait)),
    Function("AddRelationshipTrait", (*_PAIR_TRAIT, "integer"), _add_trait, optional=1),
    Function("AddTempRelationshipTrait", (*_PAIR_TRAIT, "integer"), _add_trait),
    Function("RemoveRelationshipTrait", _PAIR_TRAIT, _remove_trait),
    Function("SetRelationshipType", _PAIR_TRAIT, _set_type),
    Function("RemoveRelationship", _PAIR, lambda sim, *pair: sim.world.society.remove_relationship(*pair)),
]

FUNCTIONS = {
    function.name: function
    for function in (
        *_READING,
        *(each._replace(changes=True) for each in _CHANGING),
        *GOSSIP_FUNCTIONS,
        *TALK_FUNCTIONS,
    )
}

ALIASES = {
    "AddAgentTrait": "AddTrait",
    "RemoveAgentTrait": "RemoveTrait",
    "IncreaseAgentStat": "IncrementStat",
    "IncreaseRelationshipStat": "IncrementRelationshipStat",
    "DISPATCH_EVENT": "DispatchSocialEvent",
    "ADVANCE_TIME": "AdvanceTime",
    "CHARACTER_NAME": "CharacterName",
}
"""The names that TDRS's effects and the Anansi paper use."""

FUNCTIONS |= {alias: FUNCTIONS[name]._replace(name=alias) for alias, name in ALIASES.items()}
