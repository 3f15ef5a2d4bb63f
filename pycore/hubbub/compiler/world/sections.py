"""Finds a game's world files, and merges their top-level keys."""

from __future__ import annotations

from hubbub.compiler import library
from hubbub.compiler.catalogue import world as problems
from hubbub.compiler.catalogue import yaml as yaml_problems
from hubbub.compiler.files.folder import Folder
from hubbub.compiler.files.yaml_file import parse_yaml
from hubbub.compiler.files.yaml_nodes import Node, folded

_SUFFIXES = (".yaml", ".yml")
_LISTS = {"traitID": "traits", "modifiers": "socialRules", "name": "events", "preconditions": "socialRules"}
"""The key by which an item in one of TDRS's bare lists is known."""

_LISTED = {folded(key) for key in (*_LISTS.values(), "patterns", "tellings", "plots", "maps")}


def is_on(setting: Node) -> bool:
    """For what is switched on by `true`, or by a mapping of its settings."""
    return setting.is_mapping or setting.flag()


def is_the_librarys(node: Node) -> bool:
    return node.place.file.casefold() == library.WORLD


class Sections:
    """Every world file as one mapping. If one is `broken`, what it declares is not known."""

    def __init__(self, folder: Folder, paths: Node) -> None:
        self.broken = False
        self._nothing = Node(folder.report, paths.place)
        self._files: list[Node] = []
        self._merged: dict[str, Node] = {}
        if paths.is_mapping and not paths.place.file.endswith(_SUFFIXES):
            self._files.append(paths)  # A lone Ink file's cast.
            return
        for name in self._file_names(folder, paths):
            self._read(folder, name)
        if is_on(self["conversation"]):
            self._read(folder, folder.library_file(library.WORLD))

    def _read(self, folder: Folder, name: str) -> None:
        top = parse_yaml(folder.read(name), name, folder.report)
        if top is None or name not in folder.report.texts:
            self.broken = True
        elif top:
            self._files.append(_keyed(top) if top.is_list else top)

    def __getitem__(self, key: str) -> Node:
        if folded(key) not in self._merged:
            found = [section for top in self._files if (section := top[key])]
            self._merged[folded(key)] = _merge(found, folded(key)) if found else self._nothing
        return self._merged[folded(key)]

    def report_unread(self) -> None:
        for node in (*self._files, *self._merged.values()):
            node.report_unread()

    def _file_names(self, folder: Folder, paths: Node) -> list[str]:
        """The default is the same written or not: a folder or a file called world, or no world at all."""
        is_default = not paths or paths.scalar == "world"
        names = folder.files("world", *_SUFFIXES) if is_default else []
        if is_default and not names:
            names = [name for suffix in _SUFFIXES for name in folder.files("world" + suffix)]
        for path in () if is_default else paths.items():
            if found := folder.find(path.text(), path.place):
                is_folder = not folder.sources.is_file(found)
                names += folder.files(found, *_SUFFIXES) if is_folder else [found]
            else:
                self.broken = True
        return [
            name
            for name in dict.fromkeys(names)
            if name.casefold() not in ("game.yaml", "game.yml", library.WORLD)
        ]


def _keyed(top: Node) -> Node:
    """A bare list, as the mapping that it stands for."""
    lists: dict[str, list[Node]] = {}
    for item in top.items():
        keys = [folded(key.text()) for key, _ in item.pairs or ()]
        if kind := next((kind for key, kind in _LISTS.items() if folded(key) in keys), None):
            lists.setdefault(kind, []).append(item)
        else:
            item.add(problems.UNKNOWN_LIST)
    keyed = Node(top.report, top.place)
    keyed.pairs = [(Node(top.report, top.place, kind), _list_of(items)) for kind, items in lists.items()]
    return keyed


def _list_of(items: list[Node]) -> Node:
    node = Node(items[0].report, items[0].place)
    node.children = items
    return node


def _merge(nodes: list[Node], key: str) -> Node:
    """Lists are joined, and mappings united. Stats are united one level further down."""
    if len(nodes) == 1:
        return nodes[0]
    if key in _LISTED or not all(node.is_mapping for node in nodes):
        items = [item for node in nodes for item in node.items()]
        return _list_of(items) if items else nodes[0]
    pairs: dict[str, tuple[Node, Node]] = {}
    for name, value in (pair for node in nodes for pair in node.entries()):
        first = pairs.setdefault(name.text(), (name, value))
        if first[0] is not name and key == "stats":
            pairs[name.text()] = first[0], _merge([each for each in (first[1], value) if each] or [value], "")
        elif first[0] is not name and is_the_librarys(name):
            value.set_aside()
        elif first[0] is not name:
            name.add(yaml_problems.DUPLICATE_KEY, name=name.text(), first=first[0].place)
    united = Node(nodes[0].report, nodes[0].place)
    united.pairs = list(pairs.values())
    return united
