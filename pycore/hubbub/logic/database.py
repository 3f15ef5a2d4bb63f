"""The tree of facts: writing to it, and asking it."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Mapping
from types import MappingProxyType
from typing import Any, TypeVar

from hubbub.errors import PlayError
from hubbub.logic.flat import flatten, unflatten
from hubbub.logic.index import Index
from hubbub.logic.named import UNTRACKED, NamedQueries
from hubbub.logic.ordering import ordered, row_limit
from hubbub.logic.plan import Run, Work, compile_plan, is_flag, is_pair_stat, order
from hubbub.logic.query import NamedQueryData, Query, parse_query
from hubbub.logic.sentence import Sentence, Token, parse_fact
from hubbub.logic.shapes import Memo, Shape, Shapes
from hubbub.logic.tree import LEAF, NONE, Node, View
from hubbub.stores import Tracker
from hubbub.text import Value

Row = dict[str, Value]
"""Values of variables, keyed without `?`."""

Bindings = Mapping[str, Value]
NO_BINDINGS: Bindings = MappingProxyType({})
_MOST_MEMOS = 20_000
V = TypeVar("V", bound=Value)


class Database:
    """Facts, in the order that they were inserted.

    The world and the story tell it a little more. `scales` lists words that have an order of their
    own, as the weekdays do. `flags` says whether `vars.x` or `played.x`, with no value after it, is true.
    `unmet_stats` gives the stats of a relationship that does not exist, which follow from `unmet_reads`.

    >>> db = Database()
    >>> db.insert("ana.mood!glum"); db.insert("ana.mood!glad"); db.insert("leo.mood!glad")
    >>> db.rows(parse_query("?who.mood!glad; neq ?who leo"))
    [{'who': 'ana'}]
    """

    def __init__(
        self, named: Mapping[str, NamedQueryData] | None = None, tracker: Tracker | None = None
    ) -> None:
        self._note = (tracker or Tracker()).note
        self.work = Work()
        self.named = NamedQueries(named or {}, lambda: self.root, self._ask, self.work, self._memo_given)
        self.scales: list[list[str]] = []
        self.flags: dict[Token, Callable[[Any], object]] = {}
        self.unmet_stats: Callable[[Any, Any], Node] = lambda *_: LEAF
        self.unmet_reads: tuple[Query, ...] = ()
        self._top_views: dict[Token, Node] = {}
        self._views: dict[Token, dict[Token, Node]] = {}
        self._memos: dict[Hashable, Memo] = {}
        self._plant({})

    def _plant(self, root: dict[Token, Node]) -> None:
        self.root = root
        self.index = Index(root)
        self._drop_memos()

    def forget_answers(self) -> None:
        """Call this when the tree, or what a view shows, has been changed from outside."""
        self._plant(self.root)

    def _drop_memos(self) -> None:
        for memo in self._memos.values():
            memo.answers.clear()
        self._memos, self._shapes = {}, Shapes()

    # Sentences

    def insert(self, sentence: str) -> None:
        """Make a sentence true. After `!`, it replaces whatever else was there."""
        self.put(*parse_fact(sentence))

    def delete(self, sentence: str) -> bool:
        """Remove a sentence's last token and all beneath it. Says whether it was there."""
        return self.remove(parse_fact(sentence)[0])

    def asserts(self, sentence: str) -> bool:
        """Whether a sentence with no variables is true."""
        path, operators = parse_fact(sentence)
        if is_flag(path) or is_pair_stat(path):
            return self.holds(parse_query(sentence))
        children = self.root
        for token, operator in zip(path, operators, strict=False):
            node = children.get(token, LEAF)
            if node.one is not NONE and token == "location" and operator == "." and "traits" in path:
                return self.holds(parse_query(sentence))
            children = node.many if operator == "." else node.one
        return path[-1] in children

    # Paths

    def put(self, path: tuple[Token, ...], operators: str) -> None:
        """As `insert`, for a path that is already split."""
        children, depth = self.root, 0
        for operator in operators:
            if (node := children.get(path[depth])) is None:
                break
            below = node.one if operator == "!" else node.many
            if below is NONE or type(node) is View:
                self._check_sign(node, Sentence(path, operators), depth)
                self._note(children)
                children[path[depth]] = Node(below := {})
            children = below
            depth += 1
        else:
            if path[depth] in children:
                return self._check_sign(children[path[depth]], Sentence(path, operators), depth)
        if children and depth and operators[depth - 1] == "!":
            self._cut(children, (*path[:depth], *children))
        self._grow(children, path, operators, depth)

    def _grow(self, children: dict[Token, Node], path: tuple[Token, ...], operators: str, depth: int) -> None:
        node = LEAF
        index = len(operators)
        while index > depth:
            below = {path[index]: node}
            index -= 1
            node = Node(NONE, below) if operators[index] == "!" else Node(below)
        if depth == 0 and path[0] in self._views:
            if node.one is not NONE or (len(path) > 1 and path[1] in self._views[path[0]]):
                raise self._read_only(path[:2])
            node = Node(self._views[path[0]] | node.many)
            self._shapes.moved(path[:1], 0, cut=True)
        self._note(children)
        children[path[depth]] = node
        if depth < 3:
            self.index.added(path[: depth + 1], node)
        self._shapes.moved(path, depth, cut=False)

    def remove(self, path: tuple[Token, ...]) -> bool:
        """As `delete`, for a path that is already split."""
        children = self.root
        for depth, token in enumerate(path, 1):
            node = children.get(token)
            if node is None:
                return False
            if type(node) is View:
                raise self._read_only(path[:depth])
            if depth < len(path):
                children = node.children
        self._cut(children, path)
        return True

    def _cut(self, children: dict[Token, Node], path: tuple[Token, ...]) -> None:
        self._note(children)
        node = children.pop(path[-1])
        if len(path) <= 3:
            self.index.removed(path, node)
        self._shapes.moved(path, len(path) - 1, cut=True)

    def _check_sign(self, node: Node, sentence: Sentence, depth: int) -> None:
        """Refuse a sentence that leads through a view, or leaves a node by the other sign."""
        terms, operators = sentence
        if type(node) is View:
            raise self._read_only(terms[: depth + 1])
        exclusive = operators[depth : depth + 1] == "!"
        if exclusive == (node.one is NONE):
            held, how = Sentence(terms[: depth + 1], operators[:depth]), "without" if exclusive else "with"
            raise PlayError(
                f'"{sentence}" cannot be inserted: "{held}" was first written {how} '
                f'! after it. Use the same sign everywhere, or delete "{held}" first.'
            )

    @staticmethod
    def _read_only(path: Iterable[object]) -> PlayError:
        name = ".".join(map(str, path))
        return PlayError(f'the engine keeps "{name}", and a story can only read it. Choose another name.')

    # Views

    def mount(self, path: tuple[str, ...], view: View) -> None:
        """Show a view at the root, or under a subject. Its owner calls `touch` on each change."""
        top = path[0]
        old = self.root.get(top)
        if len(path) == 1:
            node: Node = view
            self._top_views[top] = view
        else:
            views = self._views.setdefault(top, {})
            views[path[1]] = view
            if old is None:
                return
            node = Node(views | old.many | views)
        self.root[top] = node
        if old is None:
            self.index.added((top,), node)
        else:
            self.index.forget()
        self._drop_memos()

    def touch(self, *path: Token | None) -> None:
        """Say that something beneath a view's path has changed. None stands for any token."""
        if not (is_at_root := path[0] in self._top_views):
            self.index.touched()
        self._shapes.moved(path, len(path) - 1, cut=True, by_name=is_at_root)

    # Queries

    def rows(self, query: Query, bindings: Bindings = NO_BINDINGS) -> list[Row]:
        """Every way that a query holds, with `bindings` in each. The rows are shared: do not change them."""
        self.work.done = 0
        rows: list[Row] = self._ask(query, bindings)
        return rows

    def holds(self, query: Query, bindings: Bindings = NO_BINDINGS) -> bool:
        """Whether a query has any row."""
        self.work.done = 0
        holds: bool = self._ask(query, bindings, rows=False)
        return holds

    def which(self, query: Query, bindings: Bindings, name: str, values: Iterable[V]) -> list[V]:
        """The values of one more variable for which a query holds."""
        given, work, passing = {**bindings, name: ""}, self.work, []
        try:
            run = plan_for(query, tuple(given), False)
            for value in values:
                given[name], work.done = value, 0
                if run(self, given):
                    passing.append(value)
        except PlayError as error:
            raise error.at(query.place) if query.place else error from None
        return passing

    def order(self, left: Token, right: Token) -> int:
        """Below, at or above 0, as `left` comes before, with or after `right`."""
        for scale in self.scales:
            if left in scale and right in scale:
                return scale.index(str(left)) - scale.index(str(right))
        return order(left, right)

    def stats_between(self, owner: Token, target: Token) -> Node:
        """What lies beneath `owner.relationships.target.stats`."""
        pair = self.root.get(owner, LEAF).many.get("relationships", LEAF).many.get(target, LEAF)
        return pair.many.get("stats") or self.unmet_stats(owner, target)

    def blocker(self, query: Query, bindings: Bindings = NO_BINDINGS) -> int | None:
        """The index of the first statement that leaves no rows, or None if the query holds."""
        for count in range(len(query.statements)):
            if not self.holds(query.first(count + 1), bindings):
                return count
        return None

    def memo(self, queries: Query | tuple[Query, ...], *also: Shape, purpose: str = "") -> Memo:
        """A place to keep anything that depends only on what these queries read, and on some more paths.

        Ask again before keeping an answer: one that was held on to may be empty for good. Each `purpose` has
        a memo of its own.
        """
        memo = self._memos.get(key := (queries, also, purpose) if also or purpose else queries)
        if memo is None:
            if len(self._memos) >= _MOST_MEMOS:
                self._drop_memos()
            each: Iterable[Query] = queries if isinstance(queries, tuple) else [queries]
            shapes = [shape for query in each for shape in self.named.shapes(query)]
            if any(map(is_pair_stat, shapes)):
                shapes += [shape for query in self.unmet_reads for shape in self.named.shapes(query)]
            shapes += also
            memo = self._memos[key] = self._shapes.memo(shapes, (UNTRACKED,) in shapes)
        return memo

    def _memo_given(
        self, queries: Query | tuple[Query, ...], values: Iterable[object], *also: Shape
    ) -> Memo | None:
        """A variable that is given can name a view, whose changes no shape would show."""
        memo = self.memo(queries, *also)
        return memo if not memo.volatile and self._top_views.keys().isdisjoint(values) else None

    def _ask(self, query: Query, bindings: Bindings, rows: bool = True) -> Any:
        given = tuple(bindings) if bindings else ()
        try:
            run = (query.row_plans if rows else query.test_plans).get(given) or plan_for(query, given, rows)
            return run(self, bindings)
        except PlayError as error:
            raise error.at(query.place) if query.place else error from None

    def in_stages(self, query: Query, bindings: Bindings) -> list[Row]:
        """The rows of a query that puts them in order, or limits them."""
        rows = [dict(bindings)]
        for stage in query.stages:
            _, _, name, arguments = stage.parsed[0]
            if not stage.stages:
                rows = [found for row in rows for found in self._ask(stage, row)]
            elif name in self.named.definitions:
                rows = [
                    found for row in rows for found in compile_plan(stage, (*row,), rows=True).run(self, row)
                ]
            else:
                rows = (
                    rows[: row_limit(arguments)] if name == "limit" else ordered(rows, arguments, self.order)
                )
        return rows

    def recall(self, query: Query, rows: bool, run: Run, bindings: Bindings) -> Any:
        """The answer of a plan that scans, kept until something that it read has moved."""
        question, memo = (rows, *bindings, *bindings.values()), self._memos.get(query)
        if memo and (answer := memo.answers.get(question)) is not None and not self.named.is_solving:
            return answer
        answer = run(self, bindings)
        if not self.named.is_solving and (memo := self._memo_given(query, bindings.values())):
            memo.keep(question, answer)
        return answer

    # Saving

    def state(self) -> list[Any]:
        """Every fact, in order."""
        return flatten(self.root)

    def restore(self, state: list[Any]) -> None:
        """Replace every fact. Views stay where they were mounted."""
        root = unflatten(state)
        for top, views in self._views.items():
            if top in root:
                root[top] = Node(views | root[top].many | views)
        self._plant(root | self._top_views)


def plan_for(query: Query, given: tuple[str, ...], rows: bool) -> Run:
    """What gives a query's rows, or whether it has any, when these variables have values."""
    plans = query.row_plans if rows else query.test_plans
    if given not in plans and query.stages:
        plans[given] = lambda db, bindings: (list if rows else bool)(db.in_stages(query, bindings))
    elif given not in plans:
        run, scans = compile_plan(query, given, rows=rows)
        plans[given] = (lambda db, bindings: db.recall(query, rows, run, bindings)) if scans else run
    return plans[given]
