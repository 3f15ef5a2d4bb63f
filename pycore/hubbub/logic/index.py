"""Finds the subjects that a sentence beginning with a variable can be about."""

from __future__ import annotations

from hubbub.logic.sentence import Token
from hubbub.logic.tree import LEAF, Node, View

Subjects = dict[Token, None]

_ASKS_TO_INVERT = 64
"""Trying every subject this many times costs about as much as going through all that they hold."""


class Index:
    """For each second token that a query has asked about, the first tokens that lead to it.

    `?who.location!lab` looks at those in the lab, not at the whole cast. A view at the root,
    such as `events`, is never a subject.
    """

    def __init__(self, root: dict[Token, Node]) -> None:
        self._root = root
        self._rank = {token: rank for rank, token in enumerate(root)}
        self._next_rank = len(root)
        # Under None are all who have the second token; under a third token, those who have both.
        self._tables: dict[Token, dict[Token | None, Subjects]] = {}
        self._viewed: set[Token] = set()
        self._asks: dict[Token, int] = {}
        self._inverted: dict[Token, dict[Token, dict[Token, Node]]] = {}

    def roots(self, second: Token | None = None, third: Token | None = None) -> dict[Token, Node]:
        """The subjects that may have this path beneath them, in the order of the tree."""
        root = self._root
        if second is None:
            return {token: node for token, node in root.items() if not isinstance(node, View)}
        if third is not None and second in self._viewed and (inverted := self._invert(second)) is not None:
            return inverted.get(third, {})
        table = self._tables.get(second)
        if table is None:
            table = self._tables[second] = {}
            for first, node in self.roots().items():
                if below := node.children.get(second):
                    self.added((first, second), below)
        found = table.get(None if second in self._viewed else third, ())
        return {token: root[token] for token in sorted(found, key=self._rank.__getitem__)}

    def _invert(self, view: Token) -> dict[Token, dict[Token, Node]] | None:
        """Who has each token in a view, such as `knows`, once that has been asked often with no change."""
        if view not in self._inverted:
            self._asks[view] = self._asks.get(view, 0) + 1
            if self._asks[view] < _ASKS_TO_INVERT:
                return None
            inverted: dict[Token, dict[Token, Node]] = {}
            for first, node in self.roots(view).items():
                for third in node.children[view].children:
                    inverted.setdefault(third, {})[first] = node
            self._inverted[view] = inverted
        return self._inverted[view]

    def touched(self) -> None:
        """Note that a view, or who has one, may have changed."""
        if self._asks or self._inverted:
            self._asks, self._inverted = {}, {}

    def forget(self) -> None:
        """Build each table afresh when it is next needed."""
        self.touched()
        self._tables.clear()

    def added(self, path: tuple[Token, ...], node: Node = LEAF) -> None:
        """Note a new node at a path of at most three tokens, with all that is beneath it."""
        self.touched()
        if len(path) == 1:
            self._rank[path[0]] = self._next_rank
            self._next_rank += 1
        for table, third in self._entries(path, node):
            table.setdefault(third, {})[path[0]] = None

    def removed(self, path: tuple[Token, ...], node: Node) -> None:
        """Note that a node at a path of at most three tokens has gone."""
        self.touched()
        if len(path) == 1:
            del self._rank[path[0]]
        for table, third in self._entries(path, node):
            del table[third][path[0]]
            if not table[third]:
                del table[third]

    def _entries(
        self, path: tuple[Token, ...], node: Node
    ) -> list[tuple[dict[Token | None, Subjects], Token | None]]:
        if len(path) == 1:
            below = () if isinstance(node, View) else node.children.items()
            return [entry for second, child in below for entry in self._entries((*path, second), child)]
        table = self._tables.get(path[1])
        if table is None:
            return []
        if len(path) == 3:
            return [(table, path[2])]
        if isinstance(node, View):
            self._viewed.add(path[1])
            return [(table, None)]
        return [(table, third) for third in (None, *node.children)]
