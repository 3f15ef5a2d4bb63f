import pytest

from content.coauthor_reader import GAME, load, read, written_words
from hubbub.compiler.game import compile_game
from hubbub.play.journal.journal import journal


@pytest.fixture(scope="module")
def game():
    return load()


def take(play, *texts):
    """Pick each option in turn, taking the last choice of any scene that gets in the way. Gives the lines."""
    lines = []
    for text in (*texts, None):
        while (view := play.view).mode != "end":
            found = [i for i, option in enumerate(view.options) if text and text in option.text]
            if view.mode == "line":
                lines.append(view.line.text)
                play.advance()
            elif found:
                play.choose(found[0])
                break
            elif text is None:
                break
            else:
                assert view.mode == "choice", f"{text} is not among {[o.text for o in view.options]}"
                play.choose(len(view.options) - 1)
    return lines


def idle(play):
    if play.view.mode == "line":
        play.advance()
    else:
        ways = [i for i, option in enumerate(play.view.options) if option.target in ("work", "go_home")]
        play.choose(ways[0] if ways else 0)


def sit_it_out(play, until):
    """Work and sleep, and no more, until an option is on offer."""
    while not any(until in option.text for option in play.view.options):
        idle(play)


def test_check_has_nothing_to_say():
    assert list(compile_game(GAME).diagnostics) == []


def test_it_is_a_full_game():
    story = "".join(path.read_text(encoding="utf-8") for path in (GAME / "story").glob("*.ink"))
    headers = [knot.split("\n")[0] for knot in story.split("\n=== ") if "\n# ---\n" in knot]
    assert len(headers) >= 120
    assert sum("(" in header for header in headers) >= len(headers) / 3
    assert sum(header.startswith("ending_") for header in headers) == 8
    assert written_words() >= 20_000


def test_every_line_of_the_opening_has_a_recording(game):
    play, ids = game.start(seed=0), []
    while (view := play.view).mode != "explore":
        if view.mode == "line":
            ids.append(view.line.id)
            play.advance()
        else:
            play.choose(0)
    assert len(ids) > 10
    assert all((GAME / "voice" / f"{line_id}-en.mp3").is_file() for line_id in ids)


@pytest.mark.parametrize("seed", range(3))
def test_a_reader_reaches_an_ending_and_its_epilogue(game, seed):
    reading = read(game, seed)
    assert reading.ending
    assert any(line.startswith("That Wednesday night") for line in reading.lines)
    assert reading.words < written_words() / 2


def test_a_secret_that_is_never_told_never_travels(game):
    play = game.start(seed=0)
    sit_it_out(play, "Tick the box")
    lines = take(play, "Tick the box", "How did the news travel?")
    assert "<b>Ending: In Press.</b> It is one of eight." in lines
    assert "It didn't. You and Chris were the only two who ever knew." in lines


def confided(game, seed, *way):
    play = game.start(seed=seed)
    take(play, *way, "about the sneeze", "Chris made up")
    return play.world


def test_a_bystander_may_catch_it_all_or_the_wrong_half(game):
    worlds = [
        confided(game, seed, "Get on with some work", "All in order", "Talk to Noor") for seed in range(20)
    ]
    assert all(world.query("noor.knows.faking.actor!chris") for world in worlds)
    assert any(world.query("?who.overheard!all", "?who.knows.faking.actor!chris") for world in worlds)
    assert any(world.query("?who.overheard!half", "?who.knows.faking.actor!player") for world in worlds)


def test_the_thornby_rumour_arrives_first_and_can_be_traced_and_put_right(game):
    play = game.start(seed=0)
    assert any("gets professors sacked" in line for line in take(play, "The Atrium"))
    assert "from Bea" in take(play, "Talk to Dot", "Who told you", "Thornby")[-1]
    take(play, "Talk to Bea", "starts with you", "His experiments", "Talk to Dot", "Put Dot right")
    assert play.world.query("dot.knows.thornby.type!Transfer")
    assert play.world.query("dot.relationships.player.stats.Trust!5")


def test_the_notebook_shows_who_has_been_told(game):
    play = game.start(seed=0)
    take(play, "The Atrium", "Talk to Bea", "about the sneeze", "Chris made up")
    (bea,) = (each for each in journal(play)["people"] if each["id"] == "bea")
    assert any("twelve" in matter for matter in bea["knows"])


def leads(play):
    take(play, "Look: Your list")
    found = [option.text for option in play.view.options]
    take(play, "Put it away")
    return " ".join(found)


def test_the_list_has_only_leads_that_can_be_followed(game):
    play = game.start(seed=0)
    assert "Tell Brandt" not in leads(play)
    take(play, "The Atrium", "soup with Dot", "find out what happened")
    assert "Find her letter" in leads(play)
    take(play, "Look: Your list", "Find her letter", "Look for Dot's letter")
    assert "Find her letter" not in leads(play)


def at_the_hearing(game, blamed):
    """Report Chris on the second day, with three proofs, in a building that blames someone."""
    play = game.start(seed=1)
    sit_it_out(play, "Go home")
    take(play, "Go home", "Go and find", "Brandt", "Tell Brandt about", "Take a breath", "Chris fabricated")
    while not (play.world.query("date.day!10") and play.view.mode == "explore"):
        idle(play)
    for proof in ("has_laundry", "has_book", "has_digits"):
        play.take("assign", proof, True)
    for who in ("noor", "felix", "bea", "wilf", "dot", "osei"):
        play.world.call("Believe", who, "faking", f"actor: {blamed}")
    sit_it_out(play, "What did everyone believe")
    return play


@pytest.mark.parametrize(("blamed", "ending"), [("chris", "upheld"), ("player", "scapegoat")])
def test_even_the_honest_route_turns_on_what_the_building_believes(game, blamed, ending):
    play = at_the_hearing(game, blamed)
    assert play.world.query(f"played.ending_{ending}")
    lines = take(play, "What did everyone believe")
    assert not any("without a single concern" in line for line in lines)
    assert len(set(lines)) == len(lines)
