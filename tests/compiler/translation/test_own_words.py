import re

import pytest

from hubbub.compiler.game import compile_game
from hubbub.compiler.report import Report
from hubbub.compiler.translation.own_words import LIBRARY, own_entries, own_units
from hubbub.compiler.translation.placeholders import is_usable
from own_words import LANGUAGES, PLAYER_SCRIPTS, found_words, library_words
from translating import story


def test_the_template_has_every_text_of_the_engine_and_the_page():
    assert {unit.source for unit in own_units()} == set(found_words()), "run python tests/own_words.py"
    assert {unit.source for unit in own_units(LIBRARY)} == set(library_words())


@pytest.mark.parametrize("context", ["hubbub", LIBRARY])
@pytest.mark.parametrize("code", LANGUAGES)
def test_each_language_is_complete_and_keeps_its_placeholders(code, context):
    entries, report = own_entries(code, context), Report()
    assert [unit.source for unit in own_units(context) if (context, unit.source) not in entries] == []
    for unit in own_units(context):
        is_usable(entries[unit.context, unit.source], unit, (), report)
    assert report.diagnostics == []


def test_a_game_written_in_french_has_french_menus_that_it_can_reword(make_game):
    reworded = 'msgctxt "hubbub"\nmsgid "Continue"\nmsgstr "Encore"\n'
    compiled = compile_game(
        make_game(story() | {"game.yaml": "language: fr-CA", "locales/fr_CA.po": reworded})
    )
    shell = compiled.model.languages.tables["fr-CA"]["shell"]
    assert (shell["Continue"], shell["Monday"], compiled.diagnostics) == ("Encore", "lundi", [])


def test_no_sentence_in_the_players_scripts_goes_round_the_catalogue():
    strings = re.compile(r"""/\*.*?\*/|//[^\n]*|(\bt\(\s*|[=!]== )?("(?:[^"\\\n]|\\.)*"|`[^`]*`)""", re.S)
    # A capital and then small letters, as the start of any label or sentence has.
    found = {
        text.strip('"`')
        for path in PLAYER_SCRIPTS
        for excuse, text in strings.findall(path.read_text(encoding="utf-8"))
        if not excuse and re.match(r".[A-Z][a-z]+\b", text)
    }
    for_programmers = {"Content-Type", "There is no WebAssembly.", "No answer for ${this.patience} seconds."}
    for_programmers |= {"Content-Range", "Range", "The page is of another version."}
    assert {text for text in found if not text.startswith("Chrome 1")} == for_programmers
