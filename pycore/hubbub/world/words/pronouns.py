"""A character's pronouns, asked for by the form that "they" takes."""

from __future__ import annotations

from collections.abc import Sequence

from hubbub.errors import PlayError
from hubbub.text import Text, written

FORMS = ("they", "them", "their", "theirs", "themself")
SETS = {
    "they": FORMS,
    "she": ("she", "her", "her", "hers", "herself"),
    "he": ("he", "him", "his", "his", "himself"),
    "it": ("it", "it", "its", "its", "itself"),
}
_VERBS = {"are": "is", "were": "was", "have": "has", "do": "does"}
ASKED = (*FORMS, "themselves", *_VERBS)


def pronoun(forms: Sequence[str], asked: str) -> Text:
    """One of `forms`, or a verb that agrees with them. A capital in `asked` gives a capital.

    >>> pronoun(SETS["she"], "Their"), pronoun(SETS["she"], "are")
    ('Her', 'is')
    """
    form = asked.lower().replace("selves", "self")
    if form in _VERBS:
        word = form if forms[0] == "they" else _VERBS[form]
    elif form in FORMS:
        word = forms[FORMS.index(form)]
    else:
        raise PlayError(f'"{asked}" is not a pronoun. Ask for one of: {", ".join(ASKED)}.')
    return written(f"pronoun:{form}", word.capitalize() if asked[0].isupper() else word)
