import pytest

import hubbub
from hubbub.compiler.game import compile_game
from playing import TOWN, options, pick, read_on, storylet


@pytest.fixture
def start(make_game):
    def begin(body, before="", files=None):
        story = {"story/main.ink": before + storylet("start", body=body), "world/town.yaml": TOWN}
        return hubbub.load(make_game(story | (files or {}))).start(seed=1)

    return begin


def test_only_a_characters_id_makes_a_speaker(start):
    play = start("ana.sad.tired: Hello: there.\nNote: closed\n12:30 already\n\nana : no")
    seen = []
    while play.view.mode == "line":
        seen.append((play.view.line.speaker, play.view.line.text))
        play.advance()
    assert seen == [
        ("ana", "Hello: there."),
        (None, "Note: closed"),
        (None, "12:30 already"),
        (None, "ana : no"),
    ]


def test_the_world_changes_when_the_player_reaches_the_line(start):
    play = start('One.\n{DbInsert("door.open")}Two.')
    assert play.world.query("door.open") == []
    play.advance()
    assert play.world.query("door.open") == [{}]


def test_a_call_in_the_wrong_mode_is_refused(start):
    play = start("One.\n* [Go] -> END")
    for call in (
        lambda: play.choose(0),
        lambda: play.answer("x"),
        lambda: play.interact("a", "b"),
        play.back,
    ):
        with pytest.raises(hubbub.PlayError):
            call()
    play.advance()
    for index in (1, -1, "0", None, True):
        with pytest.raises(hubbub.PlayError, match="there is no option"):
            play.choose(index)
    assert play.choose(0).mode == "end"
    with pytest.raises(hubbub.PlayError, match="the game has ended"):
        play.advance()


def test_a_fault_halfway_through_an_input_changes_nothing(start):
    play = start('* [Go]\n~ DbInsert("a.b")\n~ AdvanceTime()\n~ n = 1 / n', "VAR n = 0\n")
    view, save = play.view, play.save()
    with pytest.raises(hubbub.PlayError, match=r"story/main\.ink:8:"):
        play.choose(0)
    assert (play.view, play.save(), play.world.query("a.b")) == (view, save, [])


def test_the_lines_before_a_dead_end_are_read_first(start):
    play = start("- (again) Hello.\n* [Once] -> again")
    play.advance()
    assert play.choose(0).line.text == "Hello."
    with pytest.raises(hubbub.PlayError, match="ran out of content"):
        play.advance()


@pytest.mark.parametrize("line", ["", "Round again.", '{DbInsert("a.b")}'])
def test_an_endless_loop_is_a_fault_at_once(start, line):
    play = start(f"* [Go]\n- (again)\n{line}\n-> again")
    with pytest.raises(hubbub.PlayError, match=r"story/main\.ink:\d+"):
        play.choose(0)
    assert options(play) == ["Go"]


def test_a_question_comes_after_its_line_and_is_asked_until_the_answer_will_do(start):
    play = start('Age? {GetInput("int", "Your age", "age")}\n{age + 1}', "VAR age = 0\n")
    assert read_on(play) == ["Age?"]
    assert play.view.prompt == ("int", "Your age", None)
    for wrong in ("ten", "1.5", "", "9" * 20, "1" * 1000):
        assert play.answer(wrong).prompt.error
    assert play.answer(" 41 ").line.text == "42"


@pytest.mark.parametrize("words", ["ana: hi", ">>> shake", "ana", "<b>x</b> # CLEAR", "a.b!c; ?x {y}"])
def test_what_the_player_types_stays_text(start, words):
    body = '{GetInput("text", "Name?", "name")}\n{name}\n{name}: said\n{DbInsert("named!{name}")}'
    play = start(body, 'VAR name = ""\n')
    play.answer(words)
    play = play.game.restore(play.save())
    assert (play.view.line.speaker, play.view.line.text, play.view.commands) == (None, words, ())
    assert play.advance().line[:2] == (None, f"{words}: said")
    play.advance()
    assert play.world.query("named!?n") == [{"n": words}]


def test_writes_to_the_world_are_inputs_that_refresh_the_menu(start):
    play = start("", storylet("nap", "tags: action", "choiceLabel: Nap", "@query", "date.tick!1", "@end"))
    play.world.tick()
    assert options(play)[0] == "Nap"
    assert "Nap" not in [option.text for option in play.back().options]
    assert play.world.query("date.tick!?now") == [{"now": 0}]


def test_ink_globals_can_be_queried(start):
    play = start('~ mood = "glum"\n~ n = 3', 'VAR mood = ""\nVAR n = 0\n')
    assert play.world.query("vars.mood!?mood", "vars.n!?n", "gt ?n 2") == [{"mood": "glum", "n": 3}]


def test_a_meter_and_a_watcher_move_on_the_line_that_changed_the_variable(start):
    settings = {"game.yaml": "meters: {label: Stress, watch: stress, max: 10}"}
    play = start(
        "One.\n~ stress = 4\n~ debt = 1\nTwo.\n~ stress = 9\n* Go", "VAR stress = 0\nVAR debt = 0\n", settings
    )
    heard = []
    play.watch("debt", lambda name, value: heard.append((play.view.line.text, name, value)))
    assert play.view.meters == (("Stress", 0, 0, 10),)
    assert [play.advance().meters[0].value for _ in range(2)] == [4, 9]
    assert heard == [("Two.", "debt", 1)]


def test_commands_are_not_lines(start):
    play = start(">>> shake 2\nOne.\n>>> fade\n* Go")
    assert (play.view.line.text, play.view.commands) == ("One.", (("shake", ("2",)),))
    assert (play.advance().mode, play.view.commands) == ("choice", (("fade", ()),))


def test_a_lone_file_has_no_speakers_and_ends_when_it_runs_out(tmp_path):
    (tmp_path / "story.ink").write_text("# title: Alone\nplayer: Hello.\n>>> INVENTORY\n* Go\n- Gone.\n")
    game = hubbub.load(tmp_path / "story.ink")
    play = game.start()
    assert (game.id, play.view.line.speaker) == ("alone", None)
    assert read_on(play) == ["player: Hello.", ">>> INVENTORY"]
    assert pick(play, "Go") == ["Go", "Gone."]
    assert play.view.mode == "end"


def test_a_lone_file_publishes_only_what_it_names_within_its_folder(tmp_path):
    for name in ("secret.png", "tale/cat.png", "tale/images/dog.png", "tale/images/private.png"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    story = tmp_path / "tale/story.ink"
    story.write_text("A. # IMAGE: cat.png\nB. # IMAGE: dog.png\nC. # IMAGE: ../secret.png\n")
    compiled = compile_game(story)
    assert compiled.model.files == ["cat.png", "images/dog.png"]
    assert [(found.severity, found.line) for found in compiled.diagnostics] == [("warning", 3)]
    assert (compiled.manifest["title"], compiled.manifest["id"]) == ("tale", "tale-story")
