"""A name as it stands within an English sentence: "in the hall", and not "in The Hall"."""

from __future__ import annotations

from hubbub.compiler.files.yaml_nodes import Node
from hubbub.compiler.translation.units import Unit
from hubbub.compiler.world.source import WorldSource
from hubbub.text import escape_braces
from hubbub.world.bundle import Wording

_ARTICLES = ("the", "a", "an")
_COMMON = """
    alley archive attic back bakery balcony ballroom bank bar barn basement bathroom beach bedroom billiard
    boathouse boatyard bridge cabin cafe café cafeteria canteen castle cellar chapel church churchyard
    classroom clinic common conservatory corridor cottage courtyard deck dining dock docks drawing engine
    farm ferry field forest foyer front galley garage garden gate gatehouse great greenhouse gym hall
    hallway harbor harbour hill hospital hotel house inn kitchen lab laboratory lake landing lane laundry
    library living lobby lounge main market mill museum office old orchard pantry park parlor parlour pier
    porch post pub quay reading river road roof room saloon school shed shop square stable stables stage
    stairs station store storeroom street studio study tavern temple terrace theater theatre tower town
    village waiting warehouse well wood woods workshop yard
""".split()  # noqa: SIM905
_ON = """
    balcony beach bridge common deck ferry green hill landing lawn pier platform porch quay road roof stage
    stairs terrace
""".split()  # noqa: SIM905
_AT = "dock docks farm gate harbor harbour lake market pond river station stop well".split()  # noqa: SIM905


def preposition(name: str, given: Node) -> str:
    """The word for being in a place: in the hall, on the roof, at the market."""
    last = name.lower().rpartition(" ")[2]
    return given.one_of(("in", "on", "at"), "on" if last in _ON else "at" if last in _AT else "in")


def within_sentence(name: str, kind: str, *, is_written: bool = True) -> str:
    """Capitals stay wherever they may belong to a proper name.

    >>> [within_sentence(name, "place") for name in ("The Hall", "The Red Lion", "Kitchen", "Thornby")]
    ['the hall', 'the Red Lion', 'the kitchen', 'Thornby']
    >>> [within_sentence(name, "thing") for name in ("A wet glove", "Oil can", "Bea's diary", "Excalibur")]
    ['a wet glove', 'the oil can', "Bea's diary", 'Excalibur']
    """
    first, *rest = name.split(" ")
    has_article = first.lower() in _ARTICLES and bool(rest)
    article, words = (first.lower(), rest) if has_article else ("the", [first, *rest])
    if kind == "place":
        is_common = all(word.lower() in _COMMON for word in words)
    else:
        is_plain = (
            len(words) > 1 and words[0].isalpha() and words[0].istitle() and "".join(words[1:]).islower()
        )
        is_common = kind == "thing" and (is_plain or not is_written or (has_article and len(words) == 1))
    if is_common:
        return " ".join([article, *words]).lower()
    return " ".join([article, *words]) if has_article else name


def read_name_forms(source: WorldSource, name: str, kind: str, label: Wording, node: Node) -> None:
    """`called:` gives the form, where the rules would not."""
    context, words = label
    inside, opening = escape_braces(node["called"].text()), words
    if source.bundle["english"] and words:
        inside = inside or within_sentence(words, kind, is_written=bool(node.first("name", "displayName")))
    if inside and (node["called"] or words[0].islower()):
        opening = inside[0].upper() + inside[1:]
    if inside and (inside, opening) != (words, words):
        source.bundle["name_forms"][name] = [[context, inside], [context, opening]]
        for form, note in ((inside, "within a sentence"), (opening, "at the start of a sentence")):
            if form != words:
                source.strings.append(Unit(context, form, node.place, f'"{words}", {note}', form_of=words))
