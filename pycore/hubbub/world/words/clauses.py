"""Finds the subjects among the roles of an English description, by the words on either side of each.

`words` are the pieces of text before, between and after the roles.
"""

from __future__ import annotations

import re

from hubbub.world.words.verbs import ADVERBS, AUXILIARY, PAST

VERB = re.compile(rf"((?:, [^,.;]+,)? {ADVERBS})([a-z]+?)(n['’]t)?\b")
"""The verb straight after a subject, with what comes before it and any "n't"."""

_CLAUSE_WORDS = (
    r"that|when|whenever|because|while|if|unless|though|although|how|why|where|what|whether"
    r"|said|says|swore|swears|claimed|claims|thinks|thought|knows|believes"
)
CLAUSE_END = re.compile(rf"[.!?]\s|[;:—(]|\b(?:{_CLAUSE_WORDS}|who|which)\b")
PREPOSITION = re.compile(r"to|for|from|with|without|by|of|on|in|at|about|against|near|behind|beside|into")

_JOINED = re.compile(r",? (?:and|or) |, ")
_OPENING = re.compile(r"(?:^|[.!?]\s)[\s\"'“‘(]*(?:<[^>]*>)*$")
_CLAUSE = re.compile(rf"(?:[;:—(]|\b(?:{_CLAUSE_WORDS}))\s*$", re.IGNORECASE)
_MAYBE_CLAUSE = re.compile(
    r"(?:,|\b(?:and|but|so|then|yet|after|before|until|as|since|once|now|today|yesterday|night|morning"
    r"|afternoon|evening|later|again|knew|heard))\s*$",
    re.IGNORECASE,
)
_TAKES_A_CLAUSE = re.compile(
    r"(?:^|\b(?:saw|sees|found|finds|hears|felt|feels|(?:notic|reali[sz]|decid|hop|suppos|assum|prov|believ)e[sd]"
    r"|(?:guess|fear|suspect|discover|insist|pretend|wish|remember|learn|dream)(?:e?s|ed|t)|admit(?:s|ted)"
    r"|forgot|forgets|sure|afraid|glad|sorry|everyone|everybody)) $"
)


def is_verb(after: str, *, present: bool = True) -> bool:
    verb = VERB.match(after)
    return verb is not None and ((present and verb[2].endswith("s")) or bool(PAST.fullmatch(verb[2])))


def is_auxiliary(after: str) -> bool:
    verb = VERB.match(after)
    return verb is not None and bool(AUXILIARY.fullmatch(verb[2]))


def last_word(before: str) -> str:
    return "".join(before.split()[-1:]).lower()


def opens(words: list[str], at: int) -> bool:
    """Whether a role starts a sentence. After another role, only a full stop makes it so."""
    return _OPENING.search(words[at] if at == 0 else f"x{words[at]}") is not None


def groups(words: list[str]) -> list[list[int]]:
    """The roles, with those that "and" or commas join kept together."""
    found: list[list[int]] = []
    for at in range(len(words) - 1):
        # A comma before "and" ends a clause, unless a list is under way.
        if at and _JOINED.fullmatch(words[at]) and (len(found[-1]) > 1 or not words[at].startswith(", and")):
            found[-1].append(at)
        else:
            found.append([at])
    return found


def subjects(words: list[str], group: list[int]) -> list[int]:
    """Which of a group are the subject of a verb."""
    before, after = words[group[0]], words[group[-1] + 1]
    if opens(words, group[0]) or _CLAUSE.search(before):
        return group
    if (_MAYBE_CLAUSE.search(before) and is_verb(after)) or (
        _TAKES_A_CLAUSE.search(before) and is_auxiliary(after)
    ):
        return group
    # As in "In the kitchen {a} slapped {b}", but not "A letter to {a} arrived" or "They had {a} arrested".
    previous = last_word(before)
    is_governed = PAST.fullmatch(previous) or PREPOSITION.fullmatch(previous)
    is_scene_set = PREPOSITION.match(before.lower()) and is_verb(after)
    if group[0] == 0 and not is_governed and (is_scene_set or is_verb(after, present=False)):
        return group
    # In "{a} kissed {b} and {c} saw it", the "and" joins two clauses.
    return (
        group[-1:] if len(group) > 1 and is_verb(after, present=not PREPOSITION.fullmatch(previous)) else []
    )
