import json
from contextlib import suppress
from random import Random

import pytest
from babel import Locale
from babel.localedata import locale_identifiers
from hypothesis import given
from hypothesis import strategies as st

import hubbub
from hubbub.compiler.translation.locale import plural_rules
from hubbub.play.languages.language import Language
from hubbub.play.languages.plural import plural_category
from hubbub.play.languages.template import read_template
from hubbub.text import Typed, say, typed, written
from playing import pick_starting, read_on
from translating import in_greek_letters, story, translate

CAST = {"world/cast.yaml": "characters: {ana: {name: Ana, pronouns: she}, ben: {name: Ben, pronouns: he}}"}


def translated(template, code="fr", speaker=None, **values):
    source = " ".join(f"{{{name}}}" for name in values)
    table = {"code": code, "plurals": plural_rules(code), "units": {"c": {source: template}}, "shell": {}}
    return Language(table, {"ana": "she", "ben": "he"}.get).translate(written("c", source, **values), speaker)


@pytest.mark.parametrize(
    ("n", "shown"), [(0, "нет"), (1, "1 день"), (3, "3 дня"), (11, "11 дней"), (1.5, "1.5 дня")]
)
def test_a_number_picks_its_form(n, shown):
    assert translated("{n|0:нет|one:# день|few,other:# дня|many:# дней}", "ru", n=n) == shown


def test_plural_categories_agree_with_babel_in_every_language():
    numbers = [*map(str, [*range(25), 100, 101, 102, 111, 1000000, -1]), "0.1", "1.5", "2.11"]
    rules = {repr(Locale(code).plural_form): code for code in locale_identifiers() if len(code) == 2}
    for code in rules.values():
        mine, babels = json.loads(json.dumps(plural_rules(code))), Locale(code).plural_form
        assert [plural_category(mine, n) for n in numbers] == [babels(json.loads(n)) for n in numbers], code


@pytest.mark.parametrize(
    ("who", "shown"),
    [
        ("ana", "née"),
        (written("name:ana", "Ana"), "née"),
        (say("I", who="ana"), "née"),
        ("ben", "né"),
        ("cat", "né"),
    ],
)
def test_a_character_picks_a_form_by_id_name_or_pronoun(who, shown):
    assert translated("né{who|she:e}", who=who) == shown


def test_a_form_may_depend_on_someone_whom_the_source_does_not_mention():
    assert translated("{speaker|she:a|he:b}{ben|she:c|he:d} {n|other:###}", speaker="ana", n=1) == "ad #1"


def test_typed_words_stay_typed_and_are_never_a_template():
    shown = translated("{b}, {{{a}}}", a=typed("{b}<i>"), b="x")
    assert shown == "x, {{b}<i>}"
    assert Typed("{b}<i>") in shown.parts


@given(st.text("{}|:#, an"))
def test_any_translation_is_read_or_refused(template):
    try:
        pieces = read_template(template)
    except ValueError as fault:
        assert "{" in template or "}" in template, fault
    else:
        assert "{" in template or "".join(pieces) == template.replace("}}", "}")


def test_variables_branches_sequences_and_glue_are_all_translated(make_game):
    lines = [
        '~ temp drink = "tea"',
        'ana: {CharacterName("ben")} has {drink}{true: with milk| black}.',
        "It is {&hot|cold} <>",
        "today.",
        "* [Drink] Gone.",
    ]
    game = make_game(story(*lines) | CAST)
    words = {
        "tea": "thé",
        "with milk": "au lait",
        "hot": "chaud",
        "It is {alt}": "Il fait {alt}",
        "Ben": "Benoît",
    }
    words |= {"today.": "aujourd’hui.", "Drink": "Boire", "Gone.": "Fini."}
    translate(
        game, "fr", lambda s: "Du {drink}{if} pour {CharacterName}." if " has " in s else words.get(s, s)
    )
    play = hubbub.load(game).start(language="fr")
    assert play.view.line.speaker == "ana"
    assert read_on(play) + pick_starting(play, "Boire") == [
        "Du thé au lait pour Benoît.",
        "Il fait chaud aujourd’hui.",
        "Fini.",
    ]


def test_a_weekday_read_from_the_database_is_translated(make_game):
    game = make_game(story('It is {Find("?day", "date.weekday!?day")}.'))
    translate(game, "fr", lambda source: source.replace("It is", "C’est"))
    assert hubbub.load(game).start(language="fr").view.line.text == "C’est lundi."


def test_changing_language_changes_the_view_and_backlog_but_not_the_state(make_game):
    game = make_game(story("One.", "Two.", "Three."))
    translate(game, "fr", {"One.": "Un.", "Three.": "Trois."})
    play = hubbub.load(game).start(seed=1)
    play.advance(), play.advance()
    save = play.save()
    play.language = "fr"
    assert [line.text for line in play.backlog] == ["Un.", "Two.", "Trois."]
    assert (play.view.line.text, play.save()) == ("Trois.", save)


def test_the_pseudo_language_leaves_what_cannot_be_translated_plain(make_game):
    game = hubbub.load(make_game(story("It costs {2 + 2} <b>coins</b>.")))
    assert game.start(language="pseudo").view.line.text == "[Ít çóštš 4 <b>çóíñš</b>. ········ ····]"


def test_the_intercept_in_a_mechanical_translation_has_no_english_and_the_same_choices(shared, tmp_path):
    source = shared / "ink-corpus/stories/the-intercept/story.ink"
    path = tmp_path / "intercept.ink"
    path.write_bytes(source.read_bytes())
    translate(path, "el", in_greek_letters)
    game = hubbub.load(path)
    assert game.diagnostics == []

    def walk(seed, language):
        draws, play = Random(seed), game.start(seed=seed, language=language)
        with suppress(hubbub.PlayError):  # The story itself has a dead end.
            while (view := play.view).mode != "end":
                yield from (view.line.text, *(option.text for option in view.options))
                play.choose(draws.randrange(len(view.options))) if view.options else play.advance()

    for seed in range(25):
        english = list(walk(seed, "en"))
        assert len(english) > 50
        assert list(walk(seed, "el")) == [in_greek_letters(text) for text in english]


def test_glue_leaves_no_space_in_a_script_that_has_none(make_game):
    game = make_game(story("I opened <>", "the door. {true: It creaked.}", "Left <>", "alone."))
    words = {"I opened": "開けた", "the door. {if}": "ドア。{if}", "It creaked.": "きしんだ。"}
    translate(game, "ja", words)
    assert read_on(hubbub.load(game).start(language="ja")) == ["開けたドア。きしんだ。", "Left alone."]
