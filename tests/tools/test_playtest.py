import json
import re

import pytest

import hubbub
from hubbub.cli.main import main


def storylet(name, header="", body="Something happens.\n-> DONE"):
    tags = "".join(f"# {line}\n" for line in header.split("\n") if line)
    return f"=== {name} ===\n# ---\n{tags}# ===\n{body}\n"


START = storylet("start", body="Hello.\n-> DONE")
WAIT = storylet("wait", "tags: action", "{AdvanceTime()}\n-> DONE")


@pytest.fixture
def playtest(tmp_path, capsys):
    def run(game, runs=40, *options):
        options = ("--workers", "1", "--patience", "30", *options)
        status = main(
            ["playtest", str(game), "--json", "--runs", str(runs), "--out", str(tmp_path / "out"), *options]
        )
        return status, json.loads(capsys.readouterr().out)

    return run


@pytest.fixture
def story(make_game):
    return lambda text: make_game({"tale.ink": text}) / "tale.ink"


def test_a_dead_end_is_reported_once_with_inputs_that_replay_it(playtest, story, tmp_path, capsys):
    game = story(
        "* [In] -> hall\n* [Out] -> END\n=== hall ===\nA hall.\n* [Left] -> hall\n* [Right] -> hall\n"
    )
    status, result = playtest(game)
    (fault,) = result["faults"]
    assert (status, fault["kind"], fault["file"], sorted(fault["decisions"])) == (
        1,
        "dead-end",
        "tale.ink",
        ["In", "Left", "Right"],
    )
    assert fault["runs"] + result["endings"]["(top)"] == result["runs"] == 40
    assert main(["play", str(game), "--replay", str(tmp_path / "out" / "fault-1.json")]) == 1
    assert f"tale.ink:{fault['line']}:" in capsys.readouterr().err


def test_a_fault_that_depends_on_chance_replays_with_its_seed(playtest, story):
    game = story("* [Roll]\n  {10 / RANDOM(0, 5)}\n  -> END\n")
    status, result = playtest(game)
    (fault,) = result["faults"]
    assert (status, fault["kind"], fault["line"]) == (1, "fault", 2)
    play, inputs = hubbub.load(game).replay(json.dumps(fault["replay"]))
    with pytest.raises(hubbub.PlayError, match=re.escape(fault["message"])):
        for given in inputs:
            play.take(*given)


def test_a_game_that_never_ends_is_no_fault(playtest, make_game):
    status, result = playtest(make_game({"story/main.ink": START + WAIT}), 5)
    assert (status, result["faults"], result["endings"], result["unfinished"]) == (0, [], {}, 5)


def test_a_story_that_shows_nothing_fails(playtest, make_game):
    status, result = playtest(make_game({"s.ink": "== harbour\nGulls.\n-> END"}) / "s.ink")
    assert (status, "before it has shown anything" in result["faults"][0]["message"]) == (1, True)


def test_being_stranded_is_a_fault_only_in_a_game_that_can_end(playtest, make_game):
    status, result = playtest(make_game({"story/main.ink": storylet("start")}))
    assert (status, result["faults"], len(result["stranded"])) == (0, [], 1)
    fork = storylet("start", body="* [Stay] -> DONE\n* [Go] -> END")
    status, result = playtest(make_game({"story/main.ink": fork}))
    assert (status, [fault["decisions"] for fault in result["faults"]]) == (1, [["Stay"]])


def test_it_finds_what_blind_play_would_take_a_billion_runs_to(playtest, story):
    wrong = "* [A] -> END\n* [B] -> END\n* [C] -> END\n"
    doors = "".join(f"=== door{n} ===\n{wrong}* [On] -> door{n + 1}\n" for n in range(15))
    _, result = playtest(story(f"-> door0\n{doors}=== door15 ===\nGold.\n-> END\n"), 800)
    assert result["endings"]["door15"] > 0
    assert result["coverage"]["reached"] == result["coverage"]["total"]


def test_a_long_run_goes_on_only_while_it_finds_what_no_run_has(playtest, story):
    game = story("".join(f"* [Step {n}]\n-\n" for n in range(50)) + "-> END\n")
    _, result = playtest(game, 3, "--patience", "5")
    assert (result["endings"], result["unfinished"], result["decisions"]) == ({"(top)": 1}, 2, 50 + 2 * 30)


def test_it_types_what_the_story_tests_for(playtest, make_game):
    asking = 'Word? {GetInput("text", "Word?", "word")}\n{word == "swordfish": -> inside}\n-> END'
    text = f'VAR word = ""\n{storylet("start", body=asking)}=== inside ===\nIn.\n-> END\n'
    assert set(playtest(make_game({"story/main.ink": text}))[1]["endings"]) == {"start", "inside"}


def test_it_gives_missed_lines_casts_and_spreads(playtest, make_game):
    header = "tags: action\nonce: ?who\n@query\ncharacters.?who\n@end"
    greet = storylet("greet", header, "~ n++\n{n > 9:\nNever.\n}\n-> DONE")
    text = "VAR n = 0\n" + START + greet + storylet("leave", "tags: action", "-> END")
    _, result = playtest(make_game({"story/main.ink": text, "world/w.yaml": "characters: {ana: {}, bo: {}}"}))
    assert [line["source"] for line in result["coverage"]["missed"]] == ["Never."]
    assert {"who=ana", "who=bo"} <= set(result["casts"]["greet"])
    assert sum(result["casts"]["greet"].values()) == result["storylets"]["greet"]
    spread = result["stats"]["n"]
    assert (spread["min"], spread["max"]) == (0, len(result["casts"]["greet"]))
    assert spread["mean"] == pytest.approx(result["storylets"]["greet"] / 40)
    assert sum(count for *_, count in spread["bins"]) == 40


@pytest.mark.parametrize(
    ("header", "clause", "reason"),
    [
        ("tags: action\n@query\ndate.day!?day\ngt ?day 0\nlt ?day 0\n@end", "lt ?day 0", "?day was 1, 2"),
        ("interrupt: true\n@query\ndate.week!99\n@end", "date.week!99", "blocked"),
        ("tags: never\n@query\ndate.day!?day\ndate.week!99\n@end", "date.week!99", "by its tags (never)"),
        ("tags: talk", None, '"talk,~warm", other storylets are a better match'),
        ("tags: talk, warm\nweight: 0", None, "its weight is 0"),
        ("", None, "No run asked for it by name"),
    ],
)
def test_it_says_why_a_storylet_never_played(playtest, make_game, header, clause, reason):
    chat = storylet("chat", "tags: action", '{QueueStoryletWithTags("talk,~warm", "wait")}\n-> DONE')
    text = START + WAIT + chat + storylet("smile", "tags: talk, warm") + storylet("shy", header)
    _, result = playtest(make_game({"story/main.ink": text}), 4)
    why = result["unplayed"].pop("shy")
    assert (result["storylets"]["shy"], result["unplayed"], why["clause"]) == (0, {}, clause)
    assert reason in why["reason"]
    assert text.split("\n")[why["line"] - 1] == (f"# {clause}" if clause else "=== shy ===")


def test_the_result_is_the_same_for_any_number_of_workers(playtest, story):
    rooms = "".join(
        f"=== r{n} ===\n+ [On] -> r{n * 4 % 9}\n+ [Up] -> r{(n + 1) % 9}\n* [Out] -> END\n" for n in range(9)
    )
    game = story(f"-> r0\n{rooms}")
    assert playtest(game, 400) == playtest(game, 400, "--workers", "3")


def test_the_page_stands_alone_and_keeps_the_writers_text_as_text(playtest, story, tmp_path):
    rolled = "# title: <b>Bold</b>\nVAR n = 0\n~ n = RANDOM(1, 30)\n"
    playtest(story(rolled + "* [<img src=x>] {1 / 0} <script>\n- -> END\n"))
    page = (tmp_path / "out" / "playtest.html").read_text(encoding="utf-8")
    assert "&lt;img src=x&gt;" in page
    assert "<rect" in page
    assert not re.search("<img|<script|<link|<b>Bold|http:|https:", page)


def test_it_explains_the_anansi_sample(playtest, shared):
    status, result = playtest(shared / "anansi-sample", 20, "--patience", "200")
    (fault,) = result["faults"]
    assert (status, fault["kind"], fault["file"]) == (1, "dead-end", "DialogueScripts/SampleDialogue.ink")
    assert fault["decisions"].count("Talk to Astrid") == 3
    assert {name: why["clause"] for name, why in result["unplayed"].items()} == {
        "storylet_evelyn_a": "lt ?friendship 30",
        "storylet_evelyn_d": "lt ?friendship 0",
    }


def test_it_finds_the_dead_end_in_the_intercept(playtest, shared):
    (game,) = shared.glob("ink-corpus/stories/*ntercept*/*.ink")
    assert 757 in [fault["line"] for fault in playtest(game, 300)[1]["faults"]]


def test_it_says_what_shuts_the_way_to_a_place(playtest, make_game):
    cellar = storylet("cellar", "tags: location\n@query\nplayer.has_key\n@end")
    town = "locations: {hall: {exits: [cellar]}, cellar: {}}\ncharacters: {player: {location: hall}}"
    _, result = playtest(make_game({"story/main.ink": START + WAIT + cellar, "world/town.yaml": town}), 2)
    assert result["unplayed"]["cellar"]["reason"] == (
        'It is blocked by "player.has_key", which failed whenever the game asked for it.'
    )
