"""The speakers of a lone Ink file that asks for the stage."""

from collections import Counter

from hubbub.compiler.files.yaml_nodes import ID, Node
from hubbub.compiler.ink.facts import CompiledStory
from hubbub.text import SPEAKER


def lone_cast(top: Node, story: CompiledStory) -> Node:
    """A world file with a character for each name in `# speakers:`.

    Without that tag, they are the names in capitals that open a line, and any other that opens several.
    """
    prefixes = Counter(found[1] for line in story.lines if (found := SPEAKER.match(line.prints.text)))
    names = [name.strip() for name in top["speakers"].text().split(",") if name.strip()] or [
        name for name, count in prefixes.items() if name.isupper() or (count > 1 and name[0].isalpha())
    ]

    def mapping(pairs: dict[str, Node]) -> Node:
        node = Node(top.report, top.place)
        node.pairs = [(Node(top.report, top.place, key), value) for key, value in pairs.items()]
        return node

    def character(name: str) -> Node:
        return mapping({"name": Node(top.report, top.place, name.title() if name.isupper() else name)})

    return mapping({"characters": mapping({name: character(name) for name in names if ID.match(name)})})
