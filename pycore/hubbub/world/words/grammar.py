"""Fits an English description to those who fill its roles.

"{a} is sorry for {b}'s loss" is "I am sorry for your loss" when `a` speaks and `b` listens. Where the
rules cannot be sure of a word they say so, and the writer can mark it: `{a.their}`, `{a.leaves}`.
"""

from __future__ import annotations

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Literal, NamedTuple

from hubbub.world.words import clauses
from hubbub.world.words.pronouns import FORMS
from hubbub.world.words.verbs import ADVERBS, AUXILIARY, PRESENT, agreeing, negative

Person = tuple[str, ...]
"""The five forms of a pronoun."""

FIRST: Person = ("I", "me", "my", "mine", "myself")
SECOND: Person = ("you", "you", "your", "yours", "yourself")
UNSAID: Person = ("they",)
"""Someone whose pronouns the writer has not given."""
SOMEWHERE: Person = ("somewhere",)

Case = Literal["subject", "object", "possessive", "reflexive"]

MARK = re.compile(r"(?<!\{)\{([\w-]+)(?:\.([\w'’]+))?\}")
_NEGATIVE = re.compile(r"(.+?)(n['’]t)?")
_PARTICIPLE = re.compile(r" (?:been|got)\b")
_LATER_VERB = re.compile(
    rf"(\w*)(,? (?:and|but|or|then|yet) |, )({ADVERBS})([a-z]+?s)(n['’]t)?\b(?!['’])( \w*)?"
)
_OBJECT = re.compile(
    r" (?:the|an?|it|them|him|her|his|their|some|every\w*|nothing|off|up|out|away|down|back)?"
)
_PRONOUN = re.compile(r"\b(?:(?:him|her|them)sel(?:f|ves)|s?he|him|his|hers?|their)\b", re.IGNORECASE)
_OWNS = re.compile(rf" (?!(?:{clauses.PREPOSITION.pattern}|and|an?|the|up|out|off)\b)\w")
_SOMEONE_ELSE = re.compile(r"\b(?:[A-Z]|(?:the|an?) )")
_RELATIVE = re.compile(rf",? who {ADVERBS}(\w+s)\b")
_DETERMINER = re.compile(
    r"(?:\b(?:the|an?|this|that|his|her|their|my|your|some|old|new)|['’]s) $", re.IGNORECASE
)
_AT = re.compile(r"\b(?:in|at|on|to|into) $", re.IGNORECASE)


class Mention(NamedTuple):
    """One placeholder of a reworded description: whose role it shows, and in what form.

    `pronoun` is the form that the writer asked for, if any. A name `is_bare` after a word such as "the".
    """

    placeholder: str
    role: str
    case: Case
    opens: bool
    pronoun: str = ""
    is_bare: bool = False


class Reworded(NamedTuple):
    """`doubt` is a word that may have been left wrong."""

    source: str
    mentions: tuple[Mention, ...]
    doubt: str


def reworded(source: str, persons: Mapping[str, Person]) -> Reworded:
    """A description fitted to the persons of some of its roles.

    >>> reworded("{a} hates {b}'s dog and kicks it.", {"a": FIRST, "b": SECOND}).source
    '{a} hate {b} dog and kick it.'
    """
    return _reworded(source, tuple(persons.items()))


@lru_cache(maxsize=2048)
def _reworded(source: str, pairs: tuple[tuple[str, Person], ...]) -> Reworded:
    return _Sentences(source, dict(pairs)).reworded()


@lru_cache(maxsize=1024)
def has_pronouns(source: str) -> bool:
    """Whether it can matter that a role is he, she or they."""
    return bool(_PRONOUN.search(source)) or any(mark for _, mark in MARK.findall(source))


def is_pronoun(mark: str) -> bool:
    return mark.lower().replace("selves", "self") in FORMS


class _Sentences:
    """One pass, from left to right. `_subjects` are the roles that the clause under way is about."""

    def __init__(self, source: str, persons: Mapping[str, Person]) -> None:
        self._persons = persons
        self._personal = {role: person for role, person in persons.items() if person in (FIRST, SECOND)}
        marks = [(role, mark) for role, mark in MARK.findall(source) if mark]
        self._is_marked = bool(marks)
        self._with_marked_verbs = {role for role, mark in marks if not is_pronoun(mark)}
        self._last_form: dict[str, str] = {}
        pieces = MARK.split(MARK.sub(self._marked_verb, source))
        self._words: list[str] = pieces[::3]
        self._roles: list[str] = pieces[1::3]
        self._forms: list[str] = [form or "" for form in pieces[2::3]]
        self._shown = list(self._roles)
        self._cases = list[Case](["object"] * len(self._roles))
        self._doubt = ""
        self._subjects: list[str] = []
        self._agrees_with = ""
        self._is_present = self._is_crowded = False

    def _subject_word(self, role: str, form: str) -> str:
        """What a verb agrees with: a pronoun, or nothing for a name."""
        is_pronoun_shown = role in self._personal or form.lower() == "they"
        return self._persons.get(role, ("",))[0] if is_pronoun_shown else ""

    def _marked_verb(self, found: re.Match[str]) -> str:
        role, mark = found[1], found[2] or ""
        if not mark or is_pronoun(mark):
            if mark.lower() in ("", "they"):
                self._last_form[role] = mark
            return found[0]
        verb, ending = (_NEGATIVE.fullmatch(mark) or found).groups("")
        return negative(agreeing(verb, self._subject_word(role, self._last_form.get(role, ""))), ending)

    def reworded(self) -> Reworded:
        words = self._words
        words[0] = self._after_clause(words[0])
        for group in clauses.groups(words):
            subjects = [
                at for at in clauses.subjects(words, group) if self._forms[at].lower() in ("", "they")
            ]
            if len(subjects) > 1 and not any(self._forms[at] for at in subjects):
                # "Leo and I", never "I and Leo".
                polite = sorted(
                    (self._roles[at] for at in subjects), key=lambda r: self._persons.get(r) == FIRST
                )
                self._shown[subjects[0] : subjects[-1] + 1] = polite
            for at in group:
                self._mention(at, subjects)
                words[at + 1] = self._continued(at)
        return self._result()

    def _mention(self, at: int, subjects: list[int]) -> None:
        words, role = self._words, self._shown[at]
        after, is_personal = words[at + 1], role in self._personal
        if self._persons.get(role) == SOMEWHERE:
            words[at] = _AT.sub("", words[at])
        if after.startswith(("'s", "’s")):
            is_perfect = at in subjects and bool(_PARTICIPLE.match(after[2:]))
            if is_personal:
                self._cases[at] = "subject" if is_perfect else "possessive"
                words[at + 1] = " have" * is_perfect + after[2:]
            if at in subjects:
                self._begin_clause([at] * is_perfect)
        elif at in subjects or self._forms[at].lower() == "they":
            self._cases[at] = "subject"
            if not subjects or at == subjects[-1]:
                self._begin_clause(subjects or [at])
                words[at + 1] = self._first_verb(after)
        elif is_personal and [*map(self._persons.get, self._subjects)] == [self._persons[role]]:
            self._cases[at] = "reflexive"
        elif is_personal and clauses.is_auxiliary(after) and role not in self._with_marked_verbs:
            is_governed = clauses.PREPOSITION.fullmatch(clauses.last_word(words[at]))
            self._doubt = self._doubt if is_governed else after.split()[0]
        if is_personal and role not in self._with_marked_verbs and (relative := _RELATIVE.match(after)):
            self._doubt = relative[1]
        self._is_crowded |= role not in self._subjects

    def _begin_clause(self, subjects: list[int]) -> None:
        self._subjects, self._is_crowded, self._is_present = (
            [self._shown[at] for at in subjects],
            False,
            False,
        )
        is_guessed = len(subjects) == 1 and self._subjects[0] not in self._with_marked_verbs
        subject = self._subject_word(self._subjects[0], self._forms[subjects[0]]) if is_guessed else ""
        self._agrees_with = subject if subject in ("I", "you", "they") else ""

    def _first_verb(self, after: str) -> str:
        verb = clauses.VERB.match(after)
        if not (verb and self._agrees_with):
            return after
        self._is_present = verb[2].endswith("s") and verb[2] != "was"
        return verb[1] + negative(agreeing(verb[2], self._agrees_with), verb[3] or "") + after[verb.end() :]

    def _continued(self, at: int) -> str:
        """The words after a role, fitted to the subject for as long as its clause lasts."""
        text = self._words[at + 1]
        end = found.start() if (found := clauses.CLAUSE_END.search(text)) else len(text)
        own = text[:end] if self._subjects else ""
        rest = self._after_clause(text[len(own) :])
        if self._agrees_with:
            own = _LATER_VERB.sub(self._later_verb, own)
        own = _PRONOUN.sub(self._own_pronoun, own)
        self._is_crowded |= bool(_SOMEONE_ELSE.search(own))
        if found:
            self._begin_clause([])
        return own + rest

    def _after_clause(self, text: str) -> str:
        if (pronoun := _PRONOUN.search(text)) and self._personal and not self._is_marked:
            self._doubt = pronoun[0]
        return text

    def _later_verb(self, found: re.Match[str]) -> str:
        previous, joint, adverbs, word, ending, following = found.groups("")
        if not (self._is_present or AUXILIARY.fullmatch(word)) or agreeing(word, "you") == word:
            return found[0]
        is_sure = (
            AUXILIARY.fullmatch(word)
            or adverbs
            or "then" in joint
            or _OBJECT.fullmatch(following)
            or (PRESENT.fullmatch(word) and not previous.endswith("s"))
            or found.start() <= 1
        )
        if not is_sure:
            self._doubt = word
            return found[0]
        return previous + joint + adverbs + negative(agreeing(word, self._agrees_with), ending) + following

    def _own_pronoun(self, found: re.Match[str]) -> str:
        word, before, after = found[0], found.string[: found.start()], found.string[found.end() :]
        is_reflexive = "sel" in word
        is_own = is_reflexive or after.startswith(" own ")
        if not (is_own or self._is_marked or self._is_crowded or _SOMEONE_ELSE.search(before)):
            is_own = word in ("his", "her", "their") and bool(_OWNS.match(after))
        if not is_own:
            return self._after_clause(word)
        persons = [self._persons.get(role, UNSAID) for role in self._subjects]
        if len(persons) > 1:
            ours = "our" if FIRST in persons else "your" if SECOND in persons else ""
            return ours + "selves" * is_reflexive if ours else word
        if persons[0] in (FIRST, SECOND) or (len(persons[0]) > 1 and not word.startswith("the")):
            return persons[0][4 if is_reflexive else 2]
        return word

    def _result(self) -> Reworded:
        mentions: dict[str, Mention] = {}
        result = [self._words[0]]
        for at, (role, form) in enumerate(zip(self._roles, self._forms, strict=True)):
            shown, name = self._shown[at], f"{role}.{form}" if form else role
            case = self._cases[at] if shown in self._personal else "subject"
            is_bare = bool(_DETERMINER.search(self._words[at]))
            mention = Mention(name, shown, case, clauses.opens(self._words, at), form, is_bare)
            first = mentions.setdefault(name, mention)
            if first[:4] != mention[:4] and (shown != role or role in self._personal):
                mention = mention._replace(placeholder=f"{name}_{at + 1}")
                mentions[mention.placeholder] = mention
            result += ["{", mention.placeholder, "}", self._words[at + 1]]
        return Reworded("".join(result), tuple(mentions.values()), self._doubt)
