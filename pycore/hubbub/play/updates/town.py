"""Rewrites a saved town for an edited game: its names, its events' roles, its facts and its clock."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from hubbub.logic.flat import flatten, unflatten
from hubbub.logic.sentence import Token
from hubbub.logic.tree import NONE, Node, View
from hubbub.play.updates.renaming import Renames
from hubbub.world.bundle import SOMEONE, EventTypeData, type_key
from hubbub.world.clock import era_for
from hubbub.world.trigger import EVERYONE

if TYPE_CHECKING:
    from hubbub.play.bundle import Bundle, Signs

Json = dict[str, Any]


class TownUpdate:
    """`made_by` is what a save says of the game that made it. `gone` holds the ids that this one lacks."""

    def __init__(self, bundle: Bundle, renames: Renames, made_by: Mapping[str, Any], town: Json) -> None:
        self._bundle, self._world = bundle, bundle["world"]
        self._renames, self._made_by = renames, made_by
        saved = town["world"]
        ids = [*saved["characters"], *saved["places"], *saved["things"], *saved["log"]["history"]]
        kinds = [key.rpartition("/")[0] for key in made_by["events"]]
        existing = renames.ids
        self._patterns = renames.among("pattern")
        self._still_written = {term for terms, _ in bundle["signs"] for term in terms} - existing
        self.gone = {*map(renames.word, [*ids, *kinds, *made_by["words"], *saved["gone"]])} - existing
        self.gone |= {
            row[0] for row in saved["log"]["events"] if not self._recast(row[2], list(row[3].values()))
        }
        self._gone_ids = {*map(renames.word, ids)} - existing

    def town(self, town: Json) -> Json:
        changed = {"world": self._world_state(town["world"])}
        if "sifter" in town:
            arcs = [
                [
                    name,
                    self._patterns.word(pattern),
                    {slot: self._renames.deep(held) for slot, held in bound.items()},
                    *rest,
                ]
                for name, pattern, bound, *rest in town["sifter"]["arcs"]
            ]
            changed["sifter"] = {**town["sifter"], "arcs": arcs}
        if "gossip" in town:
            changed["gossip"] = self._gossip(town["gossip"])
        if "whereabouts" in town:
            changed["whereabouts"] = self._renames.deep(town["whereabouts"])
        if licence := town.get("autonomy"):
            changed["autonomy"] = {**licence, "licence": self._renames.keys(licence["licence"])}
        return changed

    def director(self, state: Json | None) -> Json | None:
        if not state:
            return state
        renames, plots, goals = self._renames, self._renames.among("plot"), self._renames.among("goal")
        runs = [
            {
                "plot": plots.word(run["plot"]),
                "outer": run["outer"] and [*goals.deep(run["outer"][:2]), renames.word(run["outer"][2])],
                "bindings": renames.values(run["bindings"]),
                "joins": goals.deep(run["joins"]),
                "active": {
                    goals.word(goal): {
                        **held,
                        "ledBy": goals.word(held["ledBy"]),
                        "taken": renames.keys(held["taken"]),
                    }
                    for goal, held in run["active"].items()
                },
            }
            for run in state["runs"]
        ]
        by_goal = {
            key: {plots.word(plot): goals.keys(held) for plot, held in state[key].items()}
            for key in ("statuses", "choices")
        }
        return {
            "runs": runs,
            **by_goal,
            "spent": [renames.path(name) for name in state["spent"]],
            "marks": renames.deep(state["marks"]),
        }

    # Events

    def _kind(self, name: str, roles: Sequence[str]) -> EventTypeData | None:
        """Of the types with an event's name, the one with most of its roles."""
        kinds = [kind for kind in self._world["events"].values() if kind["name"] == self._renames.word(name)]
        return max(
            kinds,
            key=lambda kind: (len({*roles} & {*kind["roles"]}), len(kind["roles"]) == len(roles)),
            default=None,
        )

    def _recast(self, name: str, cast: Sequence[str]) -> tuple[str, dict[str, str]] | None:
        """An event's type and roles now. Roles go by name, and one that is new is unknown."""
        key = type_key(name, len(cast))
        same = self._world["events"].get(type_key(self._renames.word(name), len(cast)))
        roles = self._made_by["events"].get(key) or (same["roles"] if same else [])
        if not (kind := self._kind(name, roles)) or len(roles) != len(cast):
            return None
        now = kind["roles"]
        filled = {
            role if role in now else self._renames.word(role): self._renames.word(who)
            for role, who in zip(roles, cast, strict=True)
        }
        lost, new = [role for role in filled if role not in now], [role for role in now if role not in filled]
        # A role that has only changed its name keeps its position.
        if len(lost) == len(new) and all(
            roles.index(a) == now.index(b) for a, b in zip(lost, new, strict=True) if a in roles
        ):
            filled |= {b: filled[a] for a, b in zip(lost, new, strict=True)}
        return kind["name"], {role: filled.get(role, SOMEONE) for role in now}

    def _version(self, name: str, cast: Sequence[str]) -> list[Any]:
        found = self._recast(name, cast)
        return [found[0], list(found[1].values())] if found else [name, list(cast)]

    def _details(self, details: Json) -> Json:
        """A telling holds the version that was told, role by role."""
        keys = [key for key in self._made_by["events"] if key.rpartition("/")[0] == details.get("said.type")]
        for roles in sorted((self._made_by["events"][key] for key in keys), key=len, reverse=True):
            cast = [details.get(f"said.{role}") for role in roles]
            if all(cast) and (found := self._recast(details["said.type"], [*map(str, cast)])):
                said = {
                    "type": found[0],
                    **dict(zip(("actor", "target"), found[1].values(), strict=False)),
                    **found[1],
                }
                kept = {
                    path: details[path] for path in details if path == "said.place" or path[:5] != "said."
                }
                return self._renames.values(kept) | {f"said.{field}": held for field, held in said.items()}
        return self._renames.values(details)

    def _log(self, log: Json) -> Json:
        events = []
        for name, number, kind, roles, _, place, tick, details in log["events"]:
            if found := self._recast(kind, list(roles.values())):
                tags = self._world["events"][type_key(found[0], len(found[1]))]["tags"]
                word = self._renames.word
                events.append([word(name), number, *found, tags, word(place), tick, self._details(details)])
        return {"events": events, "history": self._renames.deep(log["history"]), "story": log["story"]}

    def _triggers(self, triggers: Json) -> Json:
        """A rule that has been reworded passes what it has done to its event's new rules."""
        rules = {key: kind["name"] for kind in self._world["events"].values() for key in kind["triggers"]}
        states: Json = {}
        for key, (tick, casts) in triggers.items():
            name = key.rpartition("/")[0]
            casts = [cast if cast == [EVERYONE] else self._version(name, cast)[1] for cast in casts]
            now = [rule for rule, event in rules.items() if event == self._renames.word(name)]
            same = [rule for rule in now if rule.rpartition(":")[2] == key.rpartition(":")[2]]
            for rule in same or [rule for rule in now if rule not in triggers]:
                last, spent = states.get(rule, (None, []))
                states[rule] = [tick if last is None else max(last, tick or 0), spent + casts]
        return states

    def _gossip(self, state: Json) -> Json:
        renames = self._renames

        def more(held: Json) -> Json:
            return {
                key: self._details(part) if key == "details" else renames.deep(part)
                for key, part in held.items()
            }

        def reaction(standing: int, version: int | None, changes: Any = (), done: Any = ()) -> list[Any]:
            effects = [" ".join(map(renames.word, effect.split(" "))) for effect in done]
            return [standing, version, renames.deep(list(changes)), effects]

        def story(pattern: str, bindings: Json, *rest: Any) -> list[Any]:
            return [self._patterns.word(pattern), renames.values(bindings), *renames.deep(list(rest))]

        return {
            **state,
            "events": [
                [
                    renames.word(name),
                    number,
                    tick,
                    *self._version(kind, cast),
                    renames.word(place),
                    more(held),
                ]
                for name, number, tick, kind, cast, place, held in state["events"]
            ],
            "versions": [
                [origin, *self._version(kind, cast), renames.word(place)]
                for origin, kind, cast, place in state["versions"]
            ],
            **{key: renames.deep(state[key]) for key in ("named", "accounts", "caught") if key in state},
            "beliefs": renames.deep(state["beliefs"]) if renames.words else state["beliefs"],
            "stories": {
                renames.word(who): [story(*row) for row in rows] for who, rows in state["stories"].items()
            },
            "reactions": [reaction(*row) for row in state["reactions"]],
        }

    # The world

    def _world_state(self, state: Json) -> Json:
        renames = self._renames
        facts = unflatten(state["facts"], self._token)
        for terms, signs in self._bundle["signs"]:
            _resign(facts, terms, signs, self._bundle["signs"])
        date = unflatten(state["facts"])["date"].many
        now = next(iter(date["day"].one)), next(iter(date["time_of_day"].one))
        return {
            **state,
            "fingerprint": None,
            "eras": era_for(state["eras"], self._made_by["clock"], self._world["clock"], state["tick"], *now),
            "gone": sorted(self.gone),
            "facts": flatten(facts),
            "characters": renames.keys(state["characters"]),
            "places": renames.deep(state["places"]),
            "things": renames.deep(state["things"]),
            "society": {
                "forms": [
                    [kind, renames.context(context), *rest]
                    for kind, context, *rest in state["society"]["forms"]
                ],
                "holders": [
                    {key: renames.deep(held) for key, held in holder.items()}
                    for holder in state["society"]["holders"]
                ],
            },
            "log": self._log(state["log"]),
            "triggers": self._triggers(state["triggers"]),
        }

    def _token(self, data: Any) -> Any:
        """A fact about someone or something that is gone goes too."""
        word = data if type(data) is str and data in self._still_written else self._renames.word(data)
        return None if type(word) is str and word in self._gone_ids else word


def _resign(facts: dict[Token, Node], terms: Sequence[Token | None], signs: str, written: Signs) -> None:
    """Give saved facts the signs with which the game now writes them, unless it still writes the old too."""
    for depth, sign in enumerate(signs):
        for siblings, path in list(_matches(facts, terms[: depth + 1], ())):
            node = siblings[path[-1]]
            if (sign == "!") == (node.one is NONE) and not any(
                other[depth : depth + 1] not in ("", sign)
                and all(a in (None, b) for a, b in zip(words, path, strict=False))
                for words, other in written
            ):
                children = node.children
                siblings[path[-1]] = (
                    Node(NONE, dict(list(children.items())[-1:])) if sign == "!" else Node(dict(children))
                )


def _matches(
    children: dict[Token, Node], terms: Sequence[Token | None], above: tuple[Token, ...]
) -> Iterator[tuple[dict[Token, Node], tuple[Token, ...]]]:
    for token in list(children) if terms[0] is None else [terms[0]] * (terms[0] in children):
        if len(terms) > 1:
            yield from _matches(children[token].children, terms[1:], (*above, token))
        elif any(term is not None for term in terms) and type(children[token]) is not View:
            yield children, (*above, token)
