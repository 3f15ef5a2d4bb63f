"""English verbs: which words are one, and how one agrees with its subject."""

from __future__ import annotations

import re

ADVERBS = (
    r"(?:(?:\w+ly|always|never|still|often|just|also|now|then|soon|even|later|sometimes|perhaps|afterwards"
    r"|no longer) )*"
)
AUXILIARY = re.compile(r"is|was|has|does|had|did|can|could|will|would|must|may|might")
PAST = re.compile(
    rf"\w+ed|{AUXILIARY.pattern}|are|were|have|do|ate|became|began|bit|bought|broke"
    r"|brought|came|caught|cut|drank|drew|drove|fell|felt|fled|forgot|fought|found|gave|got|heard|held|hid"
    r"|hit|kept|knew|left|let|lost|made|met|paid|put|ran|rang|said|sang|sat|saw|sent|shot|slept|sold|spoke"
    r"|stole|stood|swore|thought|threw|told|took|went|wept|woke|won|wore|wrote"
)
"""The past tense, and auxiliaries."""

PRESENT = re.compile(
    r"(?:agree|apologi[sz]e|arrive|ask|beg|begin|blushe|come|confesse|crie|denie|die|disappear|faint|fall"
    r"|flee|forget|get|give|goe|hide|hurrie|keep|know|laugh|leave|lie|lose|make|mean|mutter|nod|pretend|refuse"
    r"|regret|run|say|scream|seem|shout|shrug|sigh|sing|sit|sleep|smile|sob|stand|stay|storm|sulk|swear|take"
    r"|tell|think|trie|turn|vanishe|wait|wake|walk|want|wave|weep|whisper|win|wink|yawn)s"
)
"""Words that are verbs, rather than plurals, when they follow "and"."""

_IRREGULAR = {"is": ("am", "are"), "was": ("was", "were"), "has": ("have", "have")}
_SINGULAR = {"are": "is", "were": "was", "have": "has", "do": "does"}
_ENDINGS = [
    (re.compile(pattern), ending)
    for pattern, ending in (
        (r"^((?:un|re|be|under|hog)?(?:[dltv]ie)|(?:sho|tipto|cano|ho|to)e|c?ache)s$", r"\1"),
        (r"^(quiz|whiz|gas)[sz]es$", r"\1"),
        (r"([^aeiou])ies$", r"\1y"),
        (r"(ch|sh|ss|x|zz|tz|o|focus|bias|^bus)es$", r"\1"),
        (r"([^su])s$", r"\1"),
    )
]


def agreeing(verb: str, subject: str) -> str:
    """A verb for "I", "you" or "they". Any other subject has it as he or she would.

    >>> [agreeing(verb, "I") for verb in ("unties", "tries", "watches", "is", "left")]
    ['untie', 'try', 'watch', 'am', 'left']
    """
    verb = _SINGULAR.get(verb, verb)
    if subject not in ("I", "you", "they"):
        return verb
    if verb in _IRREGULAR:
        return _IRREGULAR[verb][subject != "I"]
    return next((pattern.sub(ending, verb) for pattern, ending in _ENDINGS if pattern.search(verb)), verb)


def negative(verb: str, ending: str) -> str:
    """A verb with its "n't", if it has one."""
    return verb + (" not" if ending and verb == "am" else ending)
