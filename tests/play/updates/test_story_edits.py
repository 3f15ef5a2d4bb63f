"""One edit at a time, to a lone Ink file and to a game's names."""

import pytest

import hubbub
from playing import TOWN, options, pick, read_on, storylet

CAFE = """
VAR cups = 0
-> cafe
== cafe
{&Rain|Sun} outside.
* [Tea]
    ~ cups += 1
    You drink tea.
* [Cake] You eat cake.
+ [Wait] You wait.
- -> cafe
"""


@pytest.fixture
def carry(make_game):
    """Play one story by these options, to its next choice, and take the save to another."""

    def across(old, new, *picks, lines=None):
        play = hubbub.load(make_game({"s.ink": old}) / "s.ink").start(seed=1)
        for text in picks:
            pick(play, text)
        for _ in range(lines or 0):
            play.advance()
        if lines is None:
            read_on(play)
        return hubbub.load(make_game({"s.ink": new}) / "s.ink").restore(play.save())

    return across


def test_counts_follow_their_choices_when_these_are_reordered(carry):
    cake = "* [Cake] You eat cake.\n"
    play = carry(CAFE, "VAR new = 7\n" + CAFE.replace(cake, "").replace("* [Tea]", f"{cake}* [Tea]"), "Tea")
    assert (play.view.notice, options(play), play.variables) == (
        None,
        ["Cake", "Wait"],
        {"new": 7, "cups": 1},
    )
    assert (pick(play, "Cake"), options(play)) == (["You eat cake.", "Rain outside."], ["Wait"])


def test_the_menu_on_offer_takes_up_added_reworded_and_removed_choices(carry):
    edited = CAFE.replace("[Tea]", "[Green tea]").replace(
        "[Cake] You eat cake.", "{cups} [No]\n* [Pay] Paid."
    )
    play = carry(CAFE, edited)
    assert (play.view.notice, options(play)) == (None, ["Green tea", "Pay", "Wait"])
    assert pick(play, "Pay")[0] == "Paid."


def test_a_choice_is_not_swapped_for_one_with_the_same_words(carry):
    first, second = "Tea?\n* [Yes] Tea.\n-\n", "Poison?\n* [Yes] You die.\n-\n"
    play = carry(f"-> k\n== k\n{first}{second}-> END", f"-> k\n== k\n{second}-> END")
    assert ("starts again" in play.view.notice, read_on(play)) == (True, ["Poison?"])


def test_list_items_and_targets_that_are_gone_are_dropped(carry):
    source = "LIST bag = (cup), (key)\nVAR to = -> a\n~ to = -> b\n+ [On]\n-\n+ [Go] {bag} -> to\n"
    source += "== a\nA\n-> END\n"
    play = carry(source + "== b\n-> END", source.replace("(cup), ", "").replace("~ to = -> b\n", ""), "On")
    assert pick(play, "Go") == ["key A"]


def test_unread_lines_are_the_new_ones_and_read_ones_do_not_come_again(carry):
    play = carry("One.\nTwo.\nThree.\nFour.", "Zero.\nOne.\nTwo!\nThree, anew.\nMore.\nFour.", lines=1)
    assert (play.view.notice, read_on(play)) == (None, ["Two!", "Three, anew.", "More.", "Four."])


def test_the_scene_that_starts_again_is_the_one_being_read(carry):
    story = "== a\nA.\n-> b\n== b\nB.\nMore.\n-> c\n== c\nC.\n-> END"
    play = carry(f"Go.\n~ AdvanceTime()\n-> a\n{story}", "-> a\n" + story.replace("More", "Less"), lines=2)
    assert ("starts again" in play.view.notice, read_on(play)) == (True, ["B.", "Less.", "C."])


def test_a_lone_file_renames_with_a_tag(carry):
    play = carry(CAFE, "# renamed: cups: mugs\n" + CAFE.replace("cups", "mugs"), "Tea")
    assert (play.view.notice, play.variables) == (None, {"mugs": 1})


NAMED = """
VAR friend = ""
VAR typed = ""
LIST bag = cup, key
""" + storylet(
    "start",
    body="""
    ~ friend = "ana"
    ~ bag += key
    ~ DbInsert("owes.ana.yard")
    ~ IncrementStat("ana", "Nerve", 3)
    ~ IncrementRelationshipStat("ana", "leo", "Friendship", 9)
    ~ GetInput("text", "Who?", "typed")
    ana: Hello.
    ~ DbInsert("said!{typed}")
    ana: Again.
    ~ IncrementStat("ana", "Nerve", 1)
    * [Go]
    """,
)


def test_renames_reach_ids_and_never_what_was_typed(make_game):
    play = hubbub.load(make_game({"story/main.ink": NAMED, "world/w.yaml": TOWN})).start()
    play.answer("ana")
    play.advance()
    names = {
        "ana": "nurse",
        "yard": "day",
        "Nerve": "Pluck",
        "Friendship": "Warmth",
        "friend": "ally",
        "key": "pin",
    }
    files = {"story/main.ink": NAMED, "world/w.yaml": TOWN}
    for old, new in names.items():
        files = {name: text.replace(old, new) for name, text in files.items()}
    play = hubbub.load(make_game({**files, "game.yaml": f"title: Test\nrenamed: {names}"})).restore(
        play.save()
    )
    assert (play.view.notice, play.view.line.speaker, read_on(play)) == (None, "nurse", ["Again."])
    assert (play.variables["ally"], play.variables["typed"], str(play.variables["bag"])) == (
        "nurse",
        "ana",
        "pin",
    )
    assert play.world.query("owes.?who.?at", "said!?words", "nurse.relationships.leo.stats.Warmth!?n") == [
        {"who": "nurse", "at": "day", "words": "ana", "n": 9}
    ]
    assert play.world.stat("nurse", "Pluck") == 9


def test_a_goal_is_renamed_without_the_character_that_shares_its_name(make_game):
    plot = "plots:\n- name: day\n  goals:\n    GOAL: {wait: 9, next: z}\n    z: {}\n"
    play = hubbub.load(make_game({"world/w.yaml": TOWN + plot.replace("GOAL", "ana")})).start()
    play.world.call("IncrementStat", "ana", "Nerve", 2)
    files = {
        "world/w.yaml": TOWN + plot.replace("GOAL", "meet"),
        "game.yaml": "title: Test\nrenamed: {ana: meet}",
    }
    play = hubbub.load(make_game(files)).restore(play.save())
    assert (play.world.stat("ana", "Nerve"), play.world.query("plot.day.meet!?is")) == (7, [{"is": "active"}])


def test_a_reworded_line_with_an_id_is_read_in_the_players_language(make_game):
    def game(words):
        catalogue = f'msgctxt "two"\nmsgid "{words}"\nmsgstr "二つ目。"\n'
        story = storylet("start", body=f"One.\n{words} # id:two")
        return hubbub.load(make_game({"story/main.ink": story, "locales/ja.po": catalogue}))

    play = game("Two.").start(language="ja")
    assert read_on(game("The second.").restore(play.save(), language="ja")) == ["One.", "二つ目。"]
    play.advance()
    assert game("The second.").restore(play.save(), language="ja").view.line.text == "二つ目。"


def test_a_used_choice_that_only_diverts_stays_used_in_new_words(carry):
    story = "-> road\n== road\n* [Rob him] -> rob\n+ [Wait] -> road\n== rob\nDone.\n-> road"
    assert options(carry(story, story.replace("Rob him", "Take the purse"), "Rob him")) == ["Wait"]
