"""Mistakes in world files, and in the names that a story takes from them."""

from hubbub.compiler.problem import Problem


def _effect(line: str, rest: str = "") -> dict[str, str]:
    event = f"events:\n  - name: Hug\n    roles: [a, b]\n    responses:\n      - effects: {line}\n"
    return {"world/a.yaml": rest + event}


UNKNOWN_CHARACTER = Problem(
    "unknown-character",
    "error",
    'no {noun} is called "{name}".',
    {"world/a.yaml": "characters:\n  ana: {}\n  leo:\n    relationships: {anna: {}}\n"},
)
UNKNOWN_PLACE = Problem(
    "unknown-place",
    "error",
    'no {noun} is called "{name}".',
    {"world/a.yaml": "locations:\n  hall: {exits: [gadren]}\n  garden: {}\n"},
)
UNKNOWN_THING = Problem(
    "unknown-thing", "error", 'no {noun} is called "{name}".', _effect("MoveThing rose ?b")
)
UNKNOWN_STAT = Problem(
    "unknown-stat",
    "error",
    'no {noun} is called "{name}". Declare it under stats:.',
    _effect("IncrementStat ?a Luck 1"),
)
UNKNOWN_TRAIT = Problem(
    "unknown-trait",
    "error",
    'no {noun} is called "{name}". Declare it under traits:.',
    {"world/a.yaml": "characters:\n  ana: {traits: [shy]}\n"},
)
UNKNOWN_EVENT = Problem(
    "unknown-event", "error", 'no {noun} is called "{name}".', _effect("DispatchSocialEvent Hugg ?b ?a")
)
UNKNOWN_PHRASE = Problem(
    "unknown-phrase",
    "error",
    'no {noun} is called "{name}". Declare it under phrases:.',
    {"story/main.ink": '=== start ===\n# ---\n# ===\n{Phrase("player", "hello")}\n-> DONE\n'},
)
UNDECLARED_TRAIT = Problem(
    "undeclared-trait",
    "warning",
    'the trait "{name}" is not declared under traits:, so it is only a label.',
    _effect("AddTrait ?a happy"),
)
STAT_LETTER_CASE = Problem(
    "stat-letter-case",
    "warning",
    'no stat is called "{name}", so "{meant}" is used. Write it with the same capitals everywhere.',
    _effect("IncrementStat ?a luck 1", "stats: {character: {Luck: {}}}\n"),
)
WRONG_TRAIT_TYPE = Problem(
    "wrong-trait-type",
    "error",
    '"{name}" is a trait of {has}, not of {wanted}. Change its traitType, or use another.',
    _effect("AddRelationshipTrait ?a ?b shy", "traits: [{traitID: shy}]\n"),
)
CONFLICTING_TRAITS = Problem(
    "conflicting-traits",
    "warning",
    '"{name}" conflicts with "{other}", so it is not added. Keep one of them.',
    {
        "world/a.yaml": "traits:\n  - {traitID: shy}\n  - {traitID: loud, conflictingTraits: [shy]}\n"
        "characters:\n  ana: {traits: [shy, loud]}\n"
    },
)
DUPLICATE_ID = Problem(
    "duplicate-id",
    "error",
    '"{name}" is declared twice; the first is at {first}. Keep one, or rename one.',
    {"world/a.yaml": "locations: {rose: {}}\n", "world/b.yaml": "characters: {rose: {}}\n"},
)
RESERVED_NAME = Problem(
    "reserved-name",
    "error",
    'the engine uses "{name}" itself, so {noun} cannot be called that. Choose another name.',
    {"world/a.yaml": "events:\n  - {name: Move, roles: [actor, place]}\n"},
)
UNKNOWN_LIST = Problem(
    "unknown-list",
    "error",
    "this is not a trait (with traitID), an event (with name) or a social rule (with modifiers).",
    {"world/a.yaml": "- {colour: red}\n"},
)
UNKNOWN_EFFECT = Problem(
    "unknown-effect", "error", 'no effect is called "{name}".', _effect("AddTrate ?a shy")
)
EFFECT_ARGUMENTS = Problem(
    "effect-arguments", "error", '{name} is written as "{usage}".', _effect("MoveCharacter ?a")
)
NOT_A_NUMBER = Problem(
    "not-a-number",
    "error",
    '"{name}" should be a number.',
    _effect("IncrementStat ?a Luck lots", "stats: {character: {Luck: {}}}\n"),
)
EVENT_ROLES = Problem(
    "event-roles",
    "error",
    'the event "{name}" needs {wanted}, but is given {count}.',
    _effect("DispatchSocialEvent Hug ?b"),
)
UNKNOWN_PLACEHOLDER = Problem(
    "unknown-placeholder",
    "warning",
    "nothing here fills in [{name}], so it is shown as written.",
    {"world/a.yaml": 'events:\n  - {name: Nap, roles: [actor], description: "[acter] slept."}\n'},
)
UNKNOWN_PRONOUN = Problem(
    "unknown-pronoun",
    "error",
    '"{name}" is not a pronoun that can be asked for. Use one of: {forms}.',
    {"story/main.ink": '=== start ===\n# ---\n# ===\n{Pronoun("player", "her")}\n-> DONE\n'},
)
UNBOUND_ROLE = Problem(
    "unbound-role",
    "error",
    "a trigger rule must find someone for every role, and nothing here binds ?{name}.",
    {"world/a.yaml": "events:\n  - {name: Nap, roles: [actor], triggerRules: {preconditions: date.day!2}}\n"},
)
MISSPELT_PLAYER = Problem(
    "misspelt-player",
    "warning",
    '"{name}" is a character like any other. The player\'s own id is "player", in small letters.',
    {"world/a.yaml": "characters:\n  Player: {name: Pat}\n"},
)
IDLE_RULE = Problem(
    "idle-rule",
    "warning",
    'this item has no "{key}", so it does nothing. Is there a dash too many below it?',
    {
        "world/a.yaml": "events:\n  - name: Hug\n    responses:\n"
        "      - preconditions: date.day!2\n      - effects: AdvanceTime\n"
    },
)
MISSING_DASH = Problem(
    "missing-dash",
    "warning",
    'this is another effect. Start each one with "- ".',
    _effect("\n          DbInsert ?a.glad\n          DbInsert ?b.glad"),
)

_SUSPECTS = "characters: {ana: {}, leo: {}}\n"
NOBODY_DEALT = Problem(
    "nobody-dealt",
    "error",
    'the query for "{name}" must find ?x, the one who is dealt, as in "?x.traits.suspect".',
    {"world/deal.yaml": _SUSPECTS + "deal: {culprit: characters.?who}\n"},
)
DEALT_TOO_LATE = Problem(
    "dealt-too-late",
    "error",
    "?{name} has not been dealt yet when {role} is. "
    "Write ?x for the one who is dealt, and earlier roles first.",
    {
        "world/deal.yaml": _SUSPECTS
        + "deal:\n  culprit: characters.?x; neq ?x ?witness\n  witness: characters.?x\n"
    },
)
WRONG_ROLE = Problem(
    "wrong-role",
    "error",
    "{name} is dealt to a {has}, but a {wanted} belongs here. "
    'A role is a place\'s if its query has "locations.?x".',
    {"world/deal.yaml": "characters: {ana: {location: ?culprit}}\ndeal: {culprit: characters.?x}\n"},
)
DOUBTFUL_WORD = Problem(
    "doubtful-word",
    "warning",
    'it is not clear what "{word}" becomes when this is said with "I" or "you", so names are used instead. '
    "Mark whose each pronoun and verb is, as in [{role}.their] and [{role}.leaves].",
    {
        "world/events.yaml": "events:\n  - {name: Take, roles: [a, b], "
        'description: "[a] gave [b] her keys."}\n'
    },
)
