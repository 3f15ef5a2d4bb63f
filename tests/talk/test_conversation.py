"""The library, and the template that stands on it."""

import random
import shutil
from pathlib import Path

import pytest

import hubbub
from hubbub.cli.main import main
from playing import any_input, options, read_on, storylet
from talk.detective import solve
from talk.talking import LIE, house_files, say, template

ACCUSE = {"accuse": "death"}


def test_every_deal_of_the_template_can_be_solved_from_the_notebook(make_game):
    game = template(make_game)
    assert game.diagnostics == []
    for seed in range(25):
        play = game.start(seed=seed)
        solve(play)
        assert (play.view.mode, play.probe.knot) == ("end", "solved"), seed


def test_a_right_name_with_no_proof_does_not_win(make_game):
    play = template(make_game).start(seed=1, deal={"culprit": "hattie"})
    say(play, "accusation", "Hattie", "all the same")
    assert (play.view.mode, play.probe.knot) == ("end", "unsolved")


@pytest.mark.parametrize("seed", range(4))
def test_no_menu_is_long_and_only_an_accusation_ends_the_game(house, seed):
    crowd = {f"p{n}": {"location": "hall"} for n in range(30)}
    things = {f"t{n}": {"location": "player"} for n in range(15)}
    extras = "".join(storylet(f"s{n}", f"choiceLabel: S{n}", "tags: talk", body="Hm.") for n in range(15))
    play = house(extras, seed, conversation=True, characters=crowd, things=things, gossip={"chattiness": 1})
    draws = random.Random(seed)
    for _ in range(500):
        assert play.view.mode == "explore" or len(play.view.options) <= 12
        play.take(*any_input(play.view, draws))
    assert play.view.mode != "end"


def test_a_liar_holds_then_changes_their_story_then_cracks(house):
    history = {"death": {"do": "Kill bob cy poker", "place": "study", "witnesses": ["dee", "eli", "fay"]}}
    play = house(conversation=ACCUSE, tellings=LIE, history=history)
    for who in ("bob", "dee", "eli", "fay"):
        play.world.call("Ask", who, "death")
    say(play, "Talk to Bob")
    held, changed, cracked = (" ".join(say(play, "add up", who)) for who in ("Dee", "Eli", "Fay"))
    assert "killed" not in held
    assert "Someone killed Cy" in changed
    assert "I killed Cy with a poker." in cracked


def test_a_silent_culprit_has_a_false_alibi_that_others_show_up(house):
    for seed in range(10):
        play = house(seed=seed, conversation=True)
        assert "study" not in play.world.call("AskWhere", "bob", "death")
        for who in ("ann", "eli", "fay"):
            play.world.call("AskWhere", who, "death")
        assert play.world.query("account ?a alibi bob; clash ?a ?b")
        assert play.world.query("?who.was.death; neq ?who bob; neq ?who dee; not ?who.was.death.with.?other")


def test_an_account_can_be_told_with_a_part_changed_or_held_back(house):
    play = house(conversation=True, gossip={"overhear": 0})
    play.world.call("Ask", "dee", "death")
    say(play, "Talk to Ann", "tell you", "killed", "Hold something", "Bob", "should know", "That is all")
    say(play, "Talk to Eli", "tell you", "killed", "Bob killed", "Change", "Bob", "Dee")
    assert play.world.query("ann.knows.death.killer!someone; eli.knows.death.killer!dee")


def test_a_writer_can_replace_an_answer_with_a_storylet_or_a_phrase(house):
    own = storylet("own", "tags: answer", "@query", "asked ann event death", "@end", body="ann: Not now.")
    dee = {"location": "hall", "phrases": {"tell_saw": "Ooh! [news]"}}
    play = house(own, conversation=ACCUSE, characters={"dee": dee})
    assert say(play, "Talk to Ann", "know about", "killed") == ["Not now."]
    assert say(play, "That is all", "Talk to Dee", "know about", "killed")[0].startswith("Ooh! Bob killed Cy")


def test_questions_cost_time_and_patience(house):
    play = house(conversation={"patience": 3, "questionsPerTick": 3})
    say(play, "Talk to Ann", "new", "new", "new")
    assert play.view.mode == "explore"
    assert play.world.query("date.tick!1")


def test_the_library_is_in_each_of_our_languages(make_game):
    play = hubbub.load(make_game(house_files(conversation=True) | {"locales/fr.po": ""})).start(language="fr")
    assert "Parler à Ann" in options(play)
    say(play, "Parler à Ann")
    assert options(play)[0] == "Quoi de neuf ?"


def test_the_library_can_be_copied_out_and_changed(make_game):
    folder = make_game(house_files(conversation=True))
    assert main(["library", str(folder)]) == 0
    copy = folder / "conversation/talk.ink"
    copy.write_text(copy.read_text(encoding="utf-8").replace("Talk to", "Bother"), encoding="utf-8")
    game = hubbub.load(folder)
    assert (game.diagnostics, options(game.start())[0]) == ([], "Bother Ann")


def test_adding_ids_leaves_the_library_alone(make_game):
    folder = make_game(house_files(conversation=True))
    assert main(["strings", str(folder), "--add-ids", "--voice-script"]) == 0
    assert not (folder / "conversation").exists()


def test_a_hand_built_whodunnit_needs_a_fifth_of_its_lines(shared, tmp_path):
    original, rewrite = shared / "cases/talk/mystery", Path(__file__).with_name("marlpit")

    def length(folder):
        return sum(
            bool(row.strip()) for name in ("deal", "talk") for row in (folder / f"story/{name}.ink").open()
        )

    assert length(rewrite) * 5 <= length(original)
    for folder in (original, rewrite):
        shutil.copytree(folder, tmp_path, dirs_exist_ok=True, copy_function=shutil.copyfile)
        for path in (tmp_path, *tmp_path.rglob("*")):
            path.chmod(0o700)
    game = hubbub.load(tmp_path)
    play = game.start(seed=1, deal={"culprit": "pike", "accomplice": "vera", "scapegoat": "colin"})
    say(play, "I understand")
    assert "Colin slipped out" in play.world.call("Ask", "vera", "sneaking")
    draws = random.Random(1)
    while play.view.mode != "end" and len(play.history) < 400:
        play.take(*any_input(play.view, draws))
    assert read_on(play) is not None and play.world.query("player.accounts.?a.kind!alibi")
