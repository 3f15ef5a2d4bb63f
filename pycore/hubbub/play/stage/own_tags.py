"""A game's own tags, which `tags:` maps to commands and effects."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from hubbub.play.stage.commands import Command
from hubbub.text import Value

if TYPE_CHECKING:
    from hubbub.play.bundle import TagRule

RUN_TAG = "#tag"
"""What compiled Ink calls where a tag has effects. No story can have a function of this name."""

PLACEHOLDER = re.compile(r"\[(\w+)\]")
REST = "rest"
"""In a rule with no placeholders, this takes whatever follows its words."""


def rule_for(rules: Sequence[TagRule], tag: str) -> tuple[TagRule, dict[str, str]] | None:
    """The first rule that a tag fits, and the words in its placeholders."""
    matches = ((rule, re.fullmatch(rule["pattern"], tag.strip(), re.IGNORECASE)) for rule in rules)
    return next(((rule, found.groupdict("")) for rule, found in matches if found), None)


def filled(template: Sequence[str], words: dict[str, str]) -> Command:
    """A placeholder that stands alone may hold several arguments."""
    name, *args = template
    texts = (PLACEHOLDER.sub(lambda found: words.get(found[1], found[0]), each) for each in args)
    return Command(name, tuple(word for text in texts for word in text.split()))


def own_commands(rules: Sequence[TagRule], tags: Iterable[str]) -> Iterator[Command]:
    for rule, words in filter(None, (rule_for(rules, tag) for tag in tags)):
        yield from (filled(template, words) for template in rule["commands"])


def bindings(words: dict[str, str]) -> dict[str, Value]:
    return {
        name: float(word) if re.fullmatch(r"[-+]?\d+(\.\d+)?", word) else word for name, word in words.items()
    }
