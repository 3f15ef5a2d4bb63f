import shutil
import subprocess

import pytest

import hubbub
from hubbub.cli.main import main
from playing import read_on
from translating import catalog_of, entries_of, story, strings, translate

WORDS = {
    "The rain has stopped.": "La pluie a cessé.",
    "Good night.": "Bonne nuit.",
    "Wait here.": "Attends ici.",
}


def edit(game, old, new, name="story/main.ink"):
    path = game / name
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
    strings(game, "--language", "fr")
    return {
        source: (m.string, m.fuzzy) for source, m in entries_of(game / "locales/fr.po").items() if m.string
    }


@pytest.fixture
def game(make_game):
    game = make_game(story("The rain has stopped.", "Good night.", "Wait here. # id:wait"))
    translate(game, "fr", WORDS)
    return game


def test_the_file_has_every_kind_of_text_with_its_speaker_place_and_placeholders(shared, tmp_path):
    game = shutil.copytree(shared / "example-game", tmp_path / "game")
    strings(game, "--language", "fr")
    entries = entries_of(game / "locales/fr.po")
    wanted = [
        "Tell Dr Ruiz",
        "Ask {teller} what is new",
        "The Lab",
        "{actor} teased {target}.",
        "Not that I care.",
    ]
    assert {*wanted, "Pick up", "Nothing stands out.", "Stress", "Figure Three"} <= set(entries)
    line = entries["Still here? The paper goes out on Friday."]
    assert (line.auto_comments, line.locations) == (["Speaker: chris.tired"], [("story/main.ink", 8)])
    assert entries["Cover for {labmate}"].auto_comments == ["{labmate}: {CharacterName(labmate)}"]


def test_a_changed_line_is_fuzzy_with_its_old_text_and_the_rest_are_kept(game):
    edit(game, "has stopped", "has nearly stopped")
    assert edit(game, "Wait here.", "Do not move!") == {
        "The rain has nearly stopped.": ("La pluie a cessé.", True),
        "Good night.": ("Bonne nuit.", False),
        "Do not move!": ("Attends ici.", True),
    }
    fuzzy = entries_of(game / "locales/fr.po")["The rain has nearly stopped."]
    assert fuzzy.auto_comments == ["Before the edit: The rain has stopped."]


def test_a_line_that_moves_or_gains_an_id_keeps_its_translation(game):
    kept = {source: (french, False) for source, french in WORDS.items()}
    assert edit(game, "Good night.", "-> later\n=== later ===\nGood night.") == kept
    strings(game, "--add-ids")
    assert read_on(hubbub.load(game).start(language="fr")) == list(WORDS.values())
    assert edit(game, "", "") == kept


def test_a_deleted_line_comes_back_with_its_translation(game):
    assert "Good night." not in edit(game, "Good night.", "// gone")
    edit(game, "", "")
    assert edit(game, "// gone", "Good night.")["Good night."] == ("Bonne nuit.", True)


def test_a_second_run_changes_nothing_and_keeps_a_translators_comment(game):
    path = game / "locales/fr.po"
    edit(game, 'msgctxt "wait"', '# Too curt?\n#| msgid "Stay."\nmsgctxt "wait"', "locales/fr.po")
    first = path.read_bytes()
    strings(game, "--language", "fr")
    assert path.read_bytes() == first
    assert entries_of(path)["Wait here."].user_comments == ["Too curt?"]


def test_a_broken_file_is_left_as_it_is(game, capsys):
    path = game / "locales/fr.po"
    path.write_text('msgid "a"\nmsgstr b\n')
    assert main(["strings", str(game), "--language", "fr"]) == 1
    assert "locales/fr.po:2:1: error" in capsys.readouterr().err
    assert path.read_text() == 'msgid "a"\nmsgstr b\n'


@pytest.mark.parametrize("options", [[], ["--language", "../fr"], ["--language", "pseudo"]])
def test_a_wrong_call_exits_with_2(game, options):
    with pytest.raises(SystemExit, match="2"):
        main(["strings", str(game), *options])


@pytest.mark.skipif(not shutil.which("msgfmt"), reason="gettext is not installed")
def test_gettext_accepts_the_file_with_forms_quotes_and_percent_signs(make_game, tmp_path):
    game = make_game(story("~ temp n = 2", r'"50% of {n} \{sic\}"'))
    path = translate(game, "ru", lambda source: "{n|one:# a|other:# b} 50 %" if "%" in source else source)
    strings(game, "--language", "ru")
    subprocess.run(["msgfmt", "--check", "-o", tmp_path / "ru.mo", path], check=True)
    assert str(catalog_of(path).locale) == "ru"
    assert read_on(hubbub.load(game).start(language="ru")) == ["2 b 50 %"]


def test_each_line_finds_its_own_translation_after_a_change_all_through_a_long_knot(make_game):
    lines = [f"Chris counts crate {number} of batch {number % 7}." for number in range(200)]
    game = make_game(story(*lines))
    translate(game, "fr", str.upper)
    found = edit(game, "Chris", "Kim")
    assert all(found[line.replace("Chris", "Kim")] == (line.upper(), True) for line in lines)


def test_weblates_flags_and_headers_are_kept(game):
    edit(game, '"MIME-Version', '"X-Generator: Weblate 5.9\\n"\n"MIME-Version', "locales/fr.po")
    edit(game, 'msgctxt "wait"', '#, max-length:40, read-only\nmsgctxt "wait"', "locales/fr.po")
    edit(game, "Wait here.", "Wait right here.")
    path = game / "locales/fr.po"
    assert "X-Generator: Weblate 5.9" in path.read_text("utf-8")
    assert entries_of(path)["Wait right here."].flags == {"max-length:40", "read-only", "fuzzy"}


@pytest.mark.skipif(not shutil.which("msgmerge"), reason="gettext is not installed")
def test_gettexts_tools_start_and_update_a_language_from_the_template(game):
    def gettext(*command):
        subprocess.run(command, check=True, cwd=game / "locales", capture_output=True)

    def merge_after(old, new):
        path = game / "story/main.ink"
        path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
        strings(game, "--template")
        gettext("msgmerge", "--previous", "--update", "--backup=none", "fr.po", "messages.pot")

    merge_after("Good night.", "Good night, all.")
    merge_after("Good night, all.", "// gone")
    merge_after("has stopped", "has nearly stopped")
    assert "#~| msgctxt" in (game / "locales/fr.po").read_text("utf-8")
    assert read_on(hubbub.load(game).start(language="fr")) == ["The rain has nearly stopped.", "Attends ici."]
    strings(game, "--language", "fr")
    fuzzy = entries_of(game / "locales/fr.po")["The rain has nearly stopped."]
    assert fuzzy.auto_comments == ["Before the edit: The rain has stopped."]
    gettext("msgfmt", "--check", "-o", "fr.mo", "fr.po")

    gettext("msginit", "--no-translator", "-i", "messages.pot", "-l", "sr_RS@latin", "-o", "sr@latin.po")
    strings(game, "--language", "sr@latin")
    assert sorted(path.name for path in (game / "locales").glob("*.po")) == ["fr.po", "sr@latin.po"]
    assert hubbub.load(game).start(language="sr@latin").language == "sr-Latn"
