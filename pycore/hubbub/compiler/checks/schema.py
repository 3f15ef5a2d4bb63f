"""Every path that a game's database can come to hold, as a tree to match sentences against."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple, get_args

from hubbub.compiler.facts import RESERVED, offered_by
from hubbub.compiler.model import Model
from hubbub.compiler.world.query_nodes import is_computed
from hubbub.drama.plot import PlotData
from hubbub.gossip.accounts import Kind as AccountKind
from hubbub.logic.sentence import Sentence, Term, Token, Variable
from hubbub.world.bundle import SOMEONE
from hubbub.world.event import is_made_in_play

WORD = "word"
"""The kind of a token that a path spells out."""

_OPEN = {
    "any": "any",
    "arc": "any",
    "story": "any",
    "number": "number",
    "event": "made",
    "filler": "made",
    "moment": "number",
}


class Values(NamedTuple):
    """What can stand somewhere: `tokens`, and whatever is `open`: "number", "made" in play, or "any"."""

    kind: str
    tokens: frozenset[Token]
    open: str = ""

    def has(self, token: Token) -> bool:
        if token in self.tokens or self.open == "any":
            return True
        return (
            not isinstance(token, str)
            if self.open == "number"
            else self.open == "made" and is_made_in_play(token)
        )

    def meets(self, other: Values) -> bool:
        if "any" in (self.open, other.open) or self.open == other.open != "":
            return True
        if not self.tokens.isdisjoint(other.tokens):
            return True
        return any(a.open and any(map(a.has, b.tokens)) for a, b in ((self, other), (other, self)))


ANYTHING = Values("any", frozenset(), "any")


def _word(token: Token) -> Values:
    return Values(WORD, frozenset([token]))


class Step:
    """What can follow a prefix. An edge is keyed by the operator before its token, if any."""

    def __init__(self) -> None:
        self.named: dict[tuple[str, Token], Step] = {}
        self.slots: dict[tuple[str, Values], Step] = {}

    def after(self, operator: str, term: Term) -> Iterator[tuple[Values, Step]]:
        if isinstance(term, Variable):
            for (sign, token), step in self.named.items():
                if sign == operator and (operator or token not in RESERVED):
                    yield _word(token), step
        elif (operator, term) in self.named:
            yield _word(term), self.named[operator, term]
        for (sign, values), step in self.slots.items():
            if sign == operator and (isinstance(term, Variable) or values.has(term)):
                yield values, step

    def words(self) -> Iterator[str]:
        """The names that can follow, by either operator."""
        tokens = [token for _, token in self.named] + [
            each for _, values in self.slots for each in values.tokens
        ]
        return (token for token in tokens if isinstance(token, str))

    def below(self) -> Iterator[Step]:
        for step in (*self.named.values(), *self.slots.values()):
            yield from (step, *step.below())


class Schema:
    """The paths that the game's systems declare and, `with_inserts`, those that the game inserts."""

    def __init__(self, model: Model, *, with_inserts: bool = True) -> None:
        self._top = Step()
        self.fit = cache(self._fit)
        inserts = [
            call.sentence for call in model.source.calls.nodes if call.name == "DbInsert" and call.sentence
        ]
        inserted = [node.statement.sentences[0] for node in inserts]
        kinds = _kinds(model, [terms[0] for terms, _ in inserted])
        plots = model.systems["plots"]["plots"] if model.systems["plots"] else {}
        for path in (path for facts in offered_by(model.systems) for path in facts.paths.split()):
            words, signs = re.split("[.!]", path), re.sub("[^.!]", "", path)
            for own in _by_plot(plots) if "<goal>" in path else [{}]:
                self._add([(own | kinds)[word[1:-1]] if word[0] == "<" else word for word in words], signs)
        for sentence in inserted if with_inserts else ():
            self.insert(sentence)

    def insert(self, sentence: Sentence) -> None:
        """Note that a sentence can be inserted. A variable in it is any token."""
        self._add(
            [ANYTHING if isinstance(term, Variable) else term for term in sentence.terms], sentence.operators
        )

    def _add(self, slots: Sequence[Values | Token], operators: str) -> None:
        step = self._top
        for operator, slot in zip(["", *operators], slots, strict=True):
            if isinstance(slot, Values):
                step = step.slots.get((operator, slot)) or step.slots.setdefault((operator, slot), Step())
            else:
                step = step.named.get((operator, slot)) or step.named.setdefault((operator, slot), Step())

    def walk(self, sentence: Sentence) -> list[list[Step]]:
        """The steps reached before each term and after the last, as far as the sentence can be true."""
        reached = [[self._top]]
        for operator, term in zip(["", *sentence.operators], sentence.terms, strict=True):
            steps = [after for step in reached[-1] for _, after in step.after(operator, term)]
            if not steps:
                break
            reached.append(steps)
        return reached

    def allows(self, sentence: Sentence) -> bool:
        return len(self.walk(sentence)) > len(sentence.terms)

    def may_allow(self, sentence: Sentence) -> bool:
        """The same, but what Ink computes at its start may be a whole path, as in "{belief}.type!Kill"."""
        terms, operators = sentence
        if self.allows(sentence):
            return True
        steps = list(self._top.below()) if is_computed(terms[0]) else []
        for operator, term in zip(operators, terms[1:], strict=True):
            steps = [
                after
                for step in steps
                for values, after in step.after(operator, term)
                if values != ANYTHING or isinstance(term, Variable)
            ]
        return bool(steps)

    def _fit(self, sentence: Sentence) -> list[set[Values]]:
        """What can stand at each term, on the paths along which the whole sentence can be true."""
        found: list[set[Values]] = [set() for _ in sentence.terms]
        operators = ["", *sentence.operators]

        def leads_on(step: Step, at: int) -> bool:
            if at == len(found):
                return True
            fitting = [
                values
                for values, after in step.after(operators[at], sentence.terms[at])
                if leads_on(after, at + 1)
            ]
            found[at].update(fitting)
            return bool(fitting)

        leads_on(self._top, 0)
        return found


def _by_plot(plots: Mapping[str, PlotData]) -> Iterator[dict[str, Values]]:
    """A goal belongs to one plot."""
    for name, plot in plots.items():
        yield {"plot": Values("plot", frozenset([name])), "goal": Values("goal", frozenset(plot["goals"]))}


def _kinds(model: Model, roots: list[Term]) -> dict[str, Values]:
    data, names = model.systems["world"], model.source.names
    history, patterns, events = (
        model.source.section("history").by_id(),
        model.systems["patterns"] or [],
        data["events"].values(),
    )
    added = [str(each.value) for call in model.source.calls.nodes for each in call.of_kind("trait")]
    labels = [
        trait for each in (*data["locations"].values(), *data["things"].values()) for trait in each["traits"]
    ]

    def traits(other: str) -> Iterable[str]:
        return (name for name, trait in data["traits"].items() if trait["type"] != other)

    groups: dict[str, Iterable[Token]] = {
        **dict.fromkeys(_OPEN, ()),
        **{
            kind: names.all(kind)
            for kind in ("character", "thing", "entity", "stat", "relationship_stat", "event_type")
        },
        "location": data["locations"],
        "storylet": model.storylets,
        "global": model.story.globals,
        "time": data["clock"]["times"],
        "weekday": data["clock"]["weekdays"],
        "trait": traits("relationship"),
        "relationship_trait": traits("agent"),
        "label": [*labels, *added],
        "pattern": [pattern["name"] for pattern in patterns],
        "arc_field": [
            name for each in patterns for name in (*each["slots"], *(step["event"] for step in each["steps"]))
        ],
        "arc_state": ["open", "complete"],
        "goal_status": ["active", "done", "failed"],
        "tag": [tag for event in events for tag in event["tags"]],
        "role": ["actor", "target", *(role for event in events for role in event["roles"])],
        "event": history,
        "moment": history,
        "dealt_role": data["deal"],
        "dealt": names.all("entity"),
        "standing": ["saw", "heard"],
        "account_kind": get_args(AccountKind),
        "filler": [
            *names.all("entity"),
            SOMEONE,
            *history,
            *(root for root in roots if not isinstance(root, Variable)),
        ],
    }
    return {kind: Values(kind, frozenset(tokens), _OPEN.get(kind, "")) for kind, tokens in groups.items()}
