"""`playtest --reach`, `--by` and `--merge`."""

import json
import random

import pytest

import hubbub
from hubbub.cli.main import main
from playing import CONTENT, TOWN, storylet

MYSTERY = CONTENT.parent / "pycore/hubbub/tools/templates/mystery"
RIGHT = [random.Random(at).randrange(8) for at in range(40)]


@pytest.fixture
def playtest(tmp_path, capsys):
    def run(*arguments):
        status = main(
            ["playtest", *map(str, arguments), "--json", "--workers", "1", "--out", str(tmp_path / "out")]
        )
        return status, json.loads(capsys.readouterr().out)

    return run


def doors(right, wrong, last):
    def door(at):
        effects = [right if option == RIGHT[at] else wrong for option in range(8)]
        return "".join(f"+ [Door {option}]\n{effect}\n" for option, effect in enumerate(effects))

    return (
        "-> r0\n" + "".join(f"== r{at}\n{door(at)}- -> r{at + 1}\n" for at in range(40)) + f"== r40\n{last}\n"
    )


def loop(right, wrong, last):
    menu = "".join(f"+ [Dial {option}] -> dial({option})\n" for option in range(8))
    test = f"{{n == (turn * turn + 3) % 8:\n{right}\n- else:\n{wrong}\n}}\n~ turn++"
    return f"-> safe\n== safe\n{last}\n{menu}== dial(n)\n{test}\n-> safe\n"


PUZZLES = {
    "a wrong door ends it": doors("", "-> END", "-> win"),
    "a wrong door goes back": doors("", "-> r0", "-> win"),
    "a score": doors("~ score++", "", "{score < 40: -> END}\n-> win"),
    "a flag": doors("", "~ failed = true", "{not failed: -> win}\n-> END"),
    "a flag that a temp hides": doors(
        "", "~ failed = true", "~ temp fine = not failed\n{fine: -> win}\n-> END"
    ),
    "a streak": loop("~ score++", "~ score = 0", "{score >= 40: -> win}"),
    "a count of slips": loop("", "~ score++", "{turn == 40: -> judge}")
    + "== judge\n{score == 0: -> win}\n-> END\n",
}


@pytest.mark.parametrize("name", PUZZLES)
def test_it_picks_the_one_right_option_of_eight_forty_times_running(playtest, tmp_path, name):
    story = tmp_path / "puzzle.ink"
    story.write_text(
        f"VAR score = 0\nVAR turn = 0\nVAR failed = false\n{PUZZLES[name]}== win\nGold.\n-> END\n"
    )
    status, result = playtest(story, "--reach", "win")
    assert (status, result["reached"], len(result["decisions"])) == (0, True, 40)
    play, inputs = hubbub.load(story).replay(json.dumps(result["replay"]))
    for given in inputs:
        play.take(*given)
    assert play.backlog[-1].text == "Gold."


def town(make_game, most):
    options = [
        f'+ [Gift {at}]\n~ IncrementRelationshipStat("ana", "player", "Friendship", {-9 if at else 2})'
        for at in range(6)
    ]
    story = storylet("start", body="Hello.") + storylet(
        "give", "tags: action", body="\n".join([*options, "-"])
    )
    query = (
        "@query",
        "player.location!shed",
        "ana.relationships.player.stats.Friendship!?f",
        f"gte ?f {most}",
        "@end",
    )
    story += storylet("trust", "tags: action", *query, body="At last.", end="-> END")
    return make_game({"story/main.ink": story, "world/town.yaml": TOWN})


def test_it_is_steered_by_a_storylets_query_or_by_its_own(playtest, make_game):
    game = town(make_game, 60)
    assert len(playtest(game, "--reach", "trust")[1]["decisions"]) == 62
    target = "ana.relationships.player.stats.Friendship!?f; gt ?f 50; player.location!hall"
    assert playtest(game, "--reach", target)[1]["decisions"].count("Gift 0") == 26


def test_it_names_the_condition_that_stood_in_the_way(playtest, make_game):
    status, result = playtest(town(make_game, 101), "--reach", "trust", "--runs", "1", "--seconds", "600")
    assert (status, result["reached"], result["replay"]) == (1, False, None)
    assert [(each["condition"], each["nearest"]) for each in result["blockers"]] == [
        ("gte ?f 101", "?f was 100")
    ]


def test_an_unknown_knot_is_a_wrong_call(make_game, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["playtest", str(make_game()), "--reach", "strat"])
    assert 'Did you mean "start"' in capsys.readouterr().err


def test_it_solves_the_mystery_of_the_template(playtest):
    status, result = playtest(MYSTERY, "--reach", "solved", "--deal", "culprit=win", "--seconds", "600")
    assert status == 0
    assert "Old Win" in result["decisions"]


@pytest.fixture
def dealt(make_game):
    body = '{Dealt("thief") == "tom": -> escape}\n* [Wait] -> caught\n* [Run] {1 / 0}'
    story = storylet("start", body=body) + "== caught\nGot you.\n-> END\n== escape\nGone.\n-> END\n"
    return make_game(
        {"story/main.ink": story, "world/town.yaml": TOWN + "deal: {thief: characters.?x; neq ?x player}"}
    )


def test_by_gives_each_value_a_result_of_its_own(playtest, dealt):
    _, result = playtest(dealt, "--by", "thief", "--runs", "30")
    assert {who: [*each["endings"]] for who, each in result["by"].items()} == {
        "ana": ["caught"],
        "leo": ["caught"],
        "tom": ["escape"],
    }
    assert result["runs"] == sum(each["runs"] for each in result["by"].values()) == 30
    status, result = playtest(dealt, "--by", "thief", "--reach", "caught", "--runs", "3")
    assert (status, [each["reached"] for each in result["by"].values()]) == (1, [True, True, False])
    assert result["by"]["tom"]["blockers"][0]["condition"] == 'Dealt("thief") != "tom"'


def test_merge_joins_what_each_machine_found(playtest, dealt, tmp_path):
    parts = [
        playtest(dealt, "--runs", 10, "--seed", seed, "--deal", f"thief={who}")[1]
        for seed, who in ((0, "tom"), (10, "ana"), (20, "leo"))
    ]
    files = [tmp_path / f"{at}.json" for at in range(3)]
    for file, part in zip(files, parts, strict=True):
        file.write_text(json.dumps(part), encoding="utf-16")  # As PowerShell writes it.
    status, whole = playtest("--merge", *files)
    assert (status, whole["runs"], whole["endings"]["escape"], whole["coverage"]["missed"]) == (1, 30, 10, [])
    assert [fault["runs"] for fault in whole["faults"]] == [
        sum(part["faults"][0]["runs"] for part in parts[1:])
    ]
    files[0].write_text(json.dumps(parts[0] | {"build": "other"}))
    assert main(["playtest", "--merge", *map(str, files)]) == 1
