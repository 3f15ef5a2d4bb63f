"""What fits at a place in YAML. The compiler itself is asked: it reads a tiny game that has the same shape
as the writer's file has there, with a made-up word at the place, and says what it would have wanted.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from hubbub.compiler.analysis import analyse
from hubbub.compiler.files.sources import Sources
from hubbub.play.functions import HOST_FUNCTIONS
from hubbub.tools.editor import names
from hubbub.tools.editor.index import Index
from hubbub.tools.editor.names import Offer, offers

_WORD = "zzzq"
_SAMPLES = """
characters: {some_character: {}}
locations: {some_location: {}}
things: {some_thing: {}}
traits: [{traitID: some_trait}, {traitID: some_relationship_trait, traitType: relationship}]
stats: {character: {some_stat: {}}, relationship: {some_relationship_stat: {}}}
events: [{name: some_event_type, roles: []}]
history: {some_event: {do: some_event_type}}
clock: {timesOfDay: [some_time], weekdays: [some_weekday]}
"""
_STORY = "VAR some_global = 0\n== start\n-> END\n== some_storylet\n# ---\n# ===\n-> END\n"
_QUOTED = re.compile(r'"[^"]*"|\'[^\']*\'')


def in_yaml(index: Index, above: Sequence[str], typed: str, *, is_settings: bool) -> list[Offer]:
    """`typed` is the line up to the word in hand."""
    if re.search(r"(^|\s)#", _QUOTED.sub("", typed)):
        return []
    parents, nearby = "".join(reversed([*_parents(above, typed)])), "\n".join([*above[-25:], typed])
    head, value = re.fullmatch(r"(.*(?:: +|[\[{,] *|^\s*(?:- +)*))?(.*)", typed, re.DOTALL).groups("")  # type: ignore[union-attr]
    value = value.lstrip("\"'")
    wanted = _wanted(parents + head, is_settings)
    if "query" in wanted:
        return names.in_query(index, value, nearby)
    if "effect" in wanted:
        function, *given = value.split() or [""]
        if not function:
            return names.functions(effects=True)
        kinds = HOST_FUNCTIONS[function].parameters if function in HOST_FUNCTIONS else ()
        sentence = value.partition(" ")[2] if "sentence" in kinds else ""
        return names.in_call(index, function, len(given), sentence, nearby) + names.variables(nearby)
    if value:
        return names.of_kind(index, "entity", "", "") + names.variables(nearby) if "do:" in head else []
    return [offer for word in wanted for offer in _expanded(index, word)]


def _parents(above: Sequence[str], typed: str) -> Iterator[str]:
    """The lines that hold this one, from the nearest. Of an item's first line, only its dash counts."""
    depth = len(typed) - len(typed.lstrip(" -"))
    is_item = typed.lstrip().startswith("-")
    for line in reversed(above):
        indent, content = len(line) - len(line.lstrip()), len(line) - len(line.lstrip(" -"))
        if not line.strip() or line.lstrip().startswith("#") or indent >= depth:
            continue
        if indent == content or content < depth or not is_item:
            yield re.sub(r"\s+#.*|(?<=:) +[|>][-+]?$", "", line) + "\n"
            depth, is_item = content if indent < content else indent, indent < content
        if not depth:
            return


@lru_cache(512)
def _wanted(opening: str, is_settings: bool) -> list[str]:
    """Words, keys with their colon, samples, "query" or "effect"."""
    unclosed: list[str] = []
    for sign in re.findall(r"[\[\]{}]", _QUOTED.sub("", opening.rpartition("\n")[2])):
        unclosed = [*unclosed, {"[": "]", "{": "}"}[sign]] if sign in "[{" else unclosed[:-1]
    is_value = opening.rstrip().endswith(":") and not opening.rstrip(" ").endswith("\n")
    closing, wanted = "".join(reversed(unclosed)), list[str]()
    for probe, ending in [(_WORD, ""), (f"{_WORD}: any", ": ")][: 1 if is_value else 2]:
        own, text = "game.yaml" if is_settings else "world/own.yaml", opening + probe + closing
        section = text.partition(":")[0]
        samples = [
            line for line in _SAMPLES.splitlines() if not line.startswith("clock") or section != "clock"
        ]
        files = {"story/main.ink": _STORY, "world/samples.yaml": "\n".join(samples), own: text}
        model = analyse(Sources(files, "probe")).model
        statements = (node for query in model.source.queries.nodes for node in query.statements)
        if not ending and any(node.text.text == _WORD for node in statements):
            return ["query"]
        for found, (fields, among, _) in model.report.details.items():
            if fields.get("name") == _WORD:
                if found.code == "unknown-effect":
                    return ["effect"]
                is_flag = fields.get("wanted") == "true or false"
                wanted += [word + ending for word in (["true", "false"] if is_flag else among)]
    return wanted


def _expanded(index: Index, word: str) -> list[Offer]:
    label, colon, _ = word.partition(":")
    ending, clock = ": " * bool(colon), index.whole.systems["world"]["clock"]
    if label in ("some_time", "some_weekday"):
        return offers("word", clock["times" if label == "some_time" else "weekdays"])
    if label.startswith("some_"):
        return [each._replace(ending=ending) for each in names.of_kind(index, label[5:], "", "")]
    return offers("key" if colon else "word", [label] * (label not in ("start", "player", "Tell")), ending)
