"""Checks the written-out arguments of a call, whether it is an effect in YAML or a function in Ink."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from hubbub.compiler.catalogue import queries as query_problems
from hubbub.compiler.catalogue import world as problems
from hubbub.compiler.files.snippet import HOLE, Snippet
from hubbub.compiler.world.names import Names
from hubbub.compiler.world.queries import Queries
from hubbub.compiler.world.query_nodes import QueryNode, StatementNode, parse_sentence, with_computed_tokens
from hubbub.errors import Place
from hubbub.logic.sentence import Variable
from hubbub.simulation.cursors import variable_name
from hubbub.simulation.function import NOUNS, Function
from hubbub.simulation.functions import ALIASES
from hubbub.text import Value
from hubbub.world.bundle import TELL, WorldData
from hubbub.world.effect import VARIABLE
from hubbub.world.words.pronouns import ASKED


class Argument(NamedTuple):
    """`value` is None unless all of it is known before play. `text` is empty if none of it is."""

    value: Value | None
    text: Snippet


class CallNode(NamedTuple):
    """A call, by its function's main name. `bound` holds the variables of an effect, and is None in Ink.

    `sentence` is what it inserts, deletes or asserts, and `query` what it asks.
    """

    name: str
    kinds: tuple[str, ...]
    arguments: tuple[Argument, ...]
    place: Place
    bound: Collection[str] | None
    sentence: StatementNode | None = None
    query: QueryNode | None = None

    @property
    def values(self) -> list[Value | None]:
        return [argument.value for argument in self.arguments]

    def of_kind(self, *kinds: str) -> Iterator[Argument]:
        return (each for kind, each in zip(self.kinds, self.arguments, strict=False) if kind in kinds)

    @property
    def is_effect(self) -> bool:
        return self.bound is not None


def is_known(text: Snippet) -> bool:
    """Whether a text has no part that Ink computes, and no variable."""
    return bool(text) and HOLE not in text.text and not VARIABLE.search(text.text)


class Calls:
    """Keeps every call in `nodes`, for the checks."""

    def __init__(self, data: WorldData, names: Names, queries: Queries) -> None:
        self.nodes: list[CallNode] = []
        self._data = data
        self._names = names
        self._queries = queries

    def read(
        self, function: Function, arguments: Sequence[Argument], place: Place, bound: Collection[str] | None
    ) -> CallNode:
        """Report what is wrong with a call. A stat among its arguments is given as it is declared."""
        call = CallNode(
            ALIASES.get(function.name, function.name), function.parameters, tuple(arguments), place, bound
        )
        arguments = list(arguments)
        for index, (kind, (value, text)) in enumerate(zip(function.parameters, arguments, strict=False)):
            if kind == "sentence":
                call = call._replace(sentence=self._sentence(call, text))
            elif kind == "query" and text.text.strip() not in ("", HOLE):
                text, computed = with_computed_tokens(text)
                call = call._replace(query=self._queries.read([text], computed, text.place, is_computed=True))
            elif value is None:
                continue
            elif kind in ("number", "integer") and isinstance(value, str):
                text.add(problems.NOT_A_NUMBER, name=value)
            elif kind == "pronoun" and str(value).lower() not in ASKED:
                text.add(problems.UNKNOWN_PRONOUN, name=value, forms=", ".join(ASKED))
            elif kind == "event_type":
                self._event(text, arguments[index + 1 :], call.is_effect)
            elif kind in ("stat", "relationship_stat") and call.is_effect:
                arguments[index] = Argument(self.stat(kind, str(value), text), text)
            elif kind in NOUNS and kind not in ("trait", "relationship_trait"):
                self._names.check(kind, str(value), text.place)
        if call.query and function.parameters[0] == "variable" and arguments[0].value is not None:
            self._found_variable(arguments[0], call.query)
        self.nodes.append(call._replace(arguments=tuple(arguments)))
        return self.nodes[-1]

    def stat(self, kind: str, name: str, text: Snippet) -> str:
        """A stat as it is declared. TDRS's own files are loose about its capitals."""
        if not self._names.has(kind, name):
            for meant in self._names.all(kind):
                if meant.casefold() == name.casefold():
                    text.add(problems.STAT_LETTER_CASE, name=name, meant=meant)
                    return meant
        return self._names.check(kind, name, text.place)

    def _found_variable(self, wanted: Argument, query: QueryNode) -> None:
        self._queries.used.add(name := variable_name(str(wanted.value)))
        bound = [f"?{each}" for node in query.statements for each in node.statement.binds]
        if bound and f"?{name}" not in bound and not any(node.is_computed for node in query.statements):
            wanted.text.add(query_problems.UNFOUND_VARIABLE, bound, name=f"?{name}")

    def _event(self, name: Snippet, rest: Sequence[Argument], is_effect: bool) -> None:
        fillers = fillers_in(rest[0].text, is_effect) if rest else []
        # In Ink, text that is one computed piece may hold the commas too.
        if rest and rest[0].value is None and [each.text for each in fillers] in ([], [HOLE]):
            self._names.check("event_type", name.text, name.place)
        elif name.text != TELL or len(fillers) != 3:
            self._names.event(name.text, len(fillers), name.place)

    def _sentence(self, call: CallNode, text: Snippet) -> StatementNode | None:
        if text.text.strip() in ("", HOLE) and call.arguments[0].value is None:
            return None
        text, computed = with_computed_tokens(text)
        node = parse_sentence(text, is_asked=call.name == "DbAssert")
        for term, written in node.terms() if node and not call.is_effect else ():
            if isinstance(term, Variable) and written.text.startswith("?") and term.name not in computed:
                reason = f"{call.name} cannot take the variable {term}. Use a query."
                written.add(query_problems.BAD_STATEMENT, reason=reason)
                return None
        return node


def fillers_in(cast: Snippet, is_effect: bool) -> list[Snippet]:
    """Whoever fills each role of an event. An effect needs no commas between them."""
    return cast.split(", " if is_effect else ",")
