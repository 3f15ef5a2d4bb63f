import json
import subprocess
import sys
import unicodedata

import pytest

import hubbub
from hubbub.compiler.game import compile_game
from playing import read_on
from translating import story, translate

STORY = story("~ temp n = 2", "Café time. # id:28-3", "I have {n}.")
STORY["world/cast.yaml"] = "characters: {player: {name: Test}}"
TITLE = '{"sentences": {"Test": {"fr": "Essai"}}}'
PO = 'msgctxt "28-3"\nmsgid "Café time."\nmsgstr "Pause café."\n\n'
PO += 'msgctxt "start"\nmsgid "I have {n}."\nmsgstr "J’en ai {n}."\n'
TABLE = {
    "sentences": {"Café time.": {"key": "28-3", "fr": "Pause café."}, "I have {n}.": {"fr": "J’en ai {n}."}}
}
JSON = json.dumps(TABLE, ensure_ascii=False, indent=1)
FRENCH = ["Pause café.", "J’en ai 2."]

SAVED_AS = {
    "clean": lambda text: text,
    "byte-order mark": lambda text: "\ufeff" + text,
    "Windows line ends": lambda text: text.replace("\n", "\r\n"),
    "old Mac line ends": lambda text: text.replace("\n", "\r"),
    "trailing spaces": lambda text: text.replace("\n", " \t\n"),
    "decomposed accents": lambda text: unicodedata.normalize("NFD", text),
    "tabs": lambda text: text.replace(' "', '\t"'),
    "no last line end": str.rstrip,
}


def faults(game):
    try:
        found = hubbub.load(game).diagnostics
    except hubbub.GameError as error:
        found = error.diagnostics
    return [(fault.code, fault.line) for fault in found]


def in_french(game):
    return read_on(hubbub.load(game).start(language="fr"))


@pytest.mark.parametrize("way", SAVED_AS)
@pytest.mark.parametrize(
    ("name", "text"), [("locales/fr.po", PO), ("Locales/FR.PO", PO), ("locales/all.json", JSON)]
)
def test_a_file_gives_the_same_translation_however_it_was_saved(make_game, name, text, way):
    game = make_game(STORY | {name: SAVED_AS[way](text), name[:8] + "title.json": TITLE})
    assert (in_french(game), faults(game)) == (FRENCH, [])


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (PO.replace('"Pause café."', "Pause café."), 3),
        (PO.replace('"Pause café."', '"Pause café.'), 3),
        (PO.replace('"Pause café."', "“Pause café.”"), 3),
        (PO.replace("Pause café.", 'Pause "café".'), 3),
        (PO + "\n" + PO.replace("Pause", "Un"), 10),
        ('msgid "a"\n', 1),
        ("<<<<<<< HEAD\n" + PO, 1),
    ],
)
def test_a_broken_po_file_is_an_error_at_its_line(make_game, text, line):
    assert ("broken-translations", line) in faults(make_game(STORY | {"locales/fr.po": text}))


@pytest.mark.parametrize(
    "text",
    [
        JSON[:-1],
        "[]",
        '{"sentences": []}',
        '{"sentences": {"a": "b"}}',
        '{"sentences": {"a": {"fr": ["b"]}}}',
        '{"sentences": {"a": {"fr": "\\ud800"}}}',
        '{"sentences": {"a": {"fr": "b"}, "a": {"fr": "c"}}}',
        pytest.param("[" * 100_000, id="deep"),
    ],
)
def test_a_broken_json_table_is_an_error(make_game, text):
    assert faults(make_game(STORY | {"locales/all.json": text}))[0][0] == "broken-translations"


def test_a_json_key_finds_its_line_whatever_the_text_and_a_po_file_wins(make_game):
    table = {
        "sentences": {"Old words.": {"key": "28-3", "fr": "Pause café."}, "I have {n}.": {"fr": "Non {n}."}}
    }
    game = make_game(STORY | {"locales/a.json": json.dumps(table), "locales/fr.po": PO.split("\n\n")[1]})
    assert in_french(game) == FRENCH


@pytest.mark.parametrize(
    "broken", ["{nombre}", "{n", "{n|{n}}", "{n|pommes}", "{nobody|she:e}{n}", "{speaker|she:#}{n}"]
)
def test_a_broken_placeholder_is_reported_and_the_source_is_shown(make_game, broken):
    game = make_game(STORY | {"locales/fr.po": PO.replace("ai {n}", f"ai {broken}")})
    assert ("broken-placeholder", 6) in faults(game)
    assert in_french(game) == ["Pause café.", "I have 2."]


def test_a_fuzzy_translation_is_counted_but_not_shown(make_game):
    game = make_game(STORY | {"locales/fr.po": "#, fuzzy\n" + PO})
    assert in_french(game) == ["Café time.", "J’en ai 2."]
    assert (
        "fr: 1 of 4 texts are translated (25%), and 1 more marked fuzzy"
        in hubbub.load(game).diagnostics[0].message
    )


def test_each_language_is_a_file_of_its_own_with_its_name_and_direction(make_game):
    game = make_game(STORY | {"locales/ar.po": "", "locales/zz.po": ""})
    translate(game, "pt-BR", {"Test": "Teste"})
    compiled = compile_game(game)
    listed = {language["code"]: language for language in compiled.manifest["languages"]}
    assert [(code, about["name"], about["direction"]) for code, about in listed.items()] == [
        ("en", "English", "ltr"),
        ("ar", "العربية", "rtl"),
        ("pt-BR", "Português (Brasil)", "ltr"),
        ("zz", "zz", "ltr"),
    ]
    assert json.loads(compiled.model.languages.generated[listed["pt-BR"]["table"]])["title"] == "Teste"
    assert "Teste" not in json.dumps(compiled.bundle)


def test_a_game_in_english_alone_never_imports_babel(make_game):
    code = "import hubbub, sys; hubbub.load(sys.argv[1]).start(); sys.exit('babel' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code, make_game()], check=False).returncode == 0
