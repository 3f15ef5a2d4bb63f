"""Reads queries, and refuses those that could not run."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from hubbub import limits
from hubbub.compiler.catalogue import queries as problems
from hubbub.compiler.catalogue import world as world_problems
from hubbub.compiler.files.snippet import Snippet
from hubbub.compiler.files.yaml_nodes import Node
from hubbub.compiler.report import Report
from hubbub.compiler.symbols import Mention
from hubbub.compiler.world.query_nodes import QueryNode, StatementNode, parse_statement
from hubbub.compiler.world.sections import is_the_librarys
from hubbub.errors import Place
from hubbub.logic.ordering import row_limit, sort_keys
from hubbub.logic.query import COMPARISONS, ORDERING, STATEMENT, NamedQueryData, Statement, load_query
from hubbub.logic.sentence import SentenceError, Variable
from hubbub.simulation.built_in_queries import BUILT_IN_QUERIES
from hubbub.world.effect import VARIABLE

_SYNONYMS = {"ne": "neq", "ge": "gte", "le": "lte", "is": "eq"}


class Queries:
    """Reads every query of a game.

    `dealt` are the roles that have values everywhere. For the checks, `nodes` keeps each one, and `used`
    the variables that anything else reads.
    """

    def __init__(self, report: Report, named: dict[str, NamedQueryData], unsure: bool) -> None:
        self.nodes: list[QueryNode] = []
        self.used: set[str] = set()
        self.dealt: Collection[str] = ()
        self._report = report
        self._named = named
        self._unsure = unsure
        self._needs: dict[str, list[str]] = {}

    def from_node(self, node: Node, given: Collection[str] = (), also: str = "") -> QueryNode:
        """A list of statements. Within one text, `;` or a new line separates them."""
        lines = [line for item in node.items() for line in item.snippet.split("\n")]
        return self.read(lines, given, node.place, also)

    def read(
        self,
        lines: Sequence[Snippet],
        given: Collection[str],
        place: Place,
        also: str = "",
        *,
        is_computed: bool = False,
    ) -> QueryNode:
        """The query made of these lines, which starts with `given` bound. A faulty statement is left out.

        Its rows have each dealt role that it mentions, or that `also` does; unless it `is_computed` in Ink.
        """
        given = [name.removeprefix("?") for name in given]
        mentioned = (
            VARIABLE.findall(" ".join([also, *(line.text for line in lines)]))
            if self.dealt and not is_computed
            else ()
        )
        dealt = [role for role in self.dealt if role in mentioned and role not in given]
        query = QueryNode([], [*given, *dealt], place, dealt)
        bound = set(query.given)
        for text in filter(None, (part.strip() for line in lines for part in line.findall(STATEMENT))):
            if len(query.statements) == limits.QUERY_STATEMENTS:
                reason = f"a query may have at most {limits.QUERY_STATEMENTS} statements."
                text.add(problems.BAD_STATEMENT, reason=reason)
                break
            if node := parse_statement(text):
                self._resolve(node, bound)
                query.statements.append(node)
                bound.update(node.statement.binds)
                if node.is_computed:
                    bound.update(VARIABLE.findall(" ".join(line.text for line in lines)))
        self.nodes.append(query)
        return query

    def _resolve(self, node: StatementNode, bound: Collection[str]) -> None:
        name, arguments = node.statement.name, node.statement.arguments
        needed = list(node.statement.variables) if name in COMPARISONS else []
        if name in self._named:
            self._report.references.append(Mention("query", name, node.name.place))
            parameters = self._named[name]["parameters"]
            if len(arguments) != len(parameters):
                node.text.add(problems.QUERY_ARGUMENTS, usage=" ?".join([name, *parameters]))
            needed = [
                argument.name
                for key, argument in zip(parameters, arguments, strict=False)
                if isinstance(argument, Variable) and key in self._needs.get(name, ())
            ]
        elif node.statement.is_ordering:
            needed = list(node.statement.variables)
            try:
                (sort_keys if name == "order" else row_limit)(arguments)
            except SentenceError as error:
                node.text.add(problems.BAD_STATEMENT, reason=error.message)
        elif arguments and name in BUILT_IN_QUERIES:
            if len(arguments) not in BUILT_IN_QUERIES[name].counts:
                node.text.add(problems.QUERY_ARGUMENTS, usage=BUILT_IN_QUERIES[name].usage)
        elif arguments and name not in COMPARISONS and not self._unsure:
            known = [*COMPARISONS, "not", *ORDERING, *BUILT_IN_QUERIES, *self._named]
            among = [_SYNONYMS[name]] if name in _SYNONYMS else known
            node.name.add(problems.UNKNOWN_QUERY, among, name=name)
        for variable in needed:
            if variable not in bound:
                self._report_unbound(node.variable(variable), bound)

    def require(self, variable: Snippet, bound: Collection[str]) -> bool:
        """Report a variable, as written with its `?`, if it is not bound."""
        self.used.add(name := variable.text[1:])
        bound = [*bound, *self.dealt]
        if name not in bound:
            self._report_unbound(variable, bound)
        return name in bound

    def _report_unbound(self, variable: Snippet, bound: Collection[str]) -> None:
        self.used.add(variable.text[1:])
        variable.add(problems.UNBOUND_VARIABLE, sorted(f"?{each}" for each in bound), name=variable.text)

    def declare(self, section: Node) -> None:
        """Read `queries:`, whose keys are such as `close ?a ?b`."""
        bodies: dict[str, tuple[Node, Node]] = {}
        for key, body in section.entries():
            name, *parameters = key.text().split() or [""]
            parameters = [Node(key.report, key.place, word).variable() for word in parameters]
            if name in (*COMPARISONS, "not"):
                key.add(world_problems.RESERVED_NAME, name=name, noun="a query")
            elif name in bodies and is_the_librarys(key):
                continue
            elif name in bodies:
                key.add(world_problems.DUPLICATE_ID, name=name, first=bodies[name][0].place)
            elif len(set(parameters)) < len(parameters):
                key.wrong("a name, then a different variable for each value")
            elif Node(key.report, key.place, name).variable():
                bodies[name] = key, body
                self._report.symbols.append(Mention("query", name, key.snippet.words()[0].place))
                self._named[name] = {"parameters": parameters, "alternatives": [], "cycle": 0}
        for name, (_, body) in bodies.items():
            named = self._named[name]
            named["alternatives"] = [self.from_node(item, named["parameters"]).data for item in body.items()]
        self._find_needs()
        self._find_cycles({name: key for name, (key, _) in bodies.items()})

    def _statements(self, name: str) -> list[list[Statement]]:
        return [load_query(alternative).parsed for alternative in self._named[name]["alternatives"]]

    def _find_needs(self) -> None:
        """Note the parameters that a query compares before it binds them, or never binds."""
        for name, named in self._named.items():
            needs = self._needs[name] = []
            for statements in self._statements(name):
                bound: set[str] = set()
                for statement in statements:
                    if statement.name in COMPARISONS or statement.is_ordering:
                        needs += [variable for variable in statement.variables if variable not in bound]
                    bound.update(statement.binds)
                needs += [parameter for parameter in named["parameters"] if parameter not in bound]

    def _find_cycles(self, keys: dict[str, Node]) -> None:
        calls = {
            name: [each for statements in self._statements(name) for each in statements if each.name in keys]
            for name in keys
        }
        reach: dict[str, set[str]] = {}
        for name in keys:
            reach[name], level, depth = set(), {name}, 0
            while level := {call.name for caller in level for call in calls[caller]} - reach[name]:
                reach[name] |= level
                depth += 1
            if depth > limits.NESTING:
                reason = f"queries may use one another at most {limits.NESTING} deep."
                keys[name].add(problems.BAD_STATEMENT, reason=reason)
        numbers = {name: number for number, name in enumerate(keys, 1)}
        for name, key in keys.items():
            if cycle := [other for other in reach[name] if name in reach[other]]:
                self._named[name]["cycle"] = min(numbers[other] for other in cycle)
                if any(call.negated and call.name in cycle for call in calls[name]):
                    key.add(problems.QUERY_DENIES_ITSELF, name=name)
