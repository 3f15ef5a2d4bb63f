"""Pictures, sounds and links that a story names, and HTML that the page would not show."""

import pytest

from hubbub.compiler.game import compile_game

BESIDE = dict.fromkeys(["cat.png", "dog.png", "mood_sad.png", "art/1.png", "tax-return.png", "a.html"], "")


def compiled(make_game, story):
    return compile_game(make_game({**BESIDE, "a.ink": story}) / "a.ink")


@pytest.mark.parametrize(
    ("story", "files"),
    [
        ('VAR pet = "cat.png"\n~ pet = "dog.png"\nHi. # IMAGE: {pet}', ["cat.png", "dog.png"]),
        ('CONST PET = "cat"\nHi. # IMAGE: {PET}.png', ["cat.png"]),
        ("Hi. # IMAGE: {~cat|dog}.png", ["cat.png", "dog.png"]),
        ('VAR mood = ""\nHi. # IMAGE: mood_{mood}.png', ["mood_sad.png"]),
        ("Hi. # IMAGE: art/{TURNS()}.png", ["art/1.png"]),
        ('{true: <img src="cat.png">} <a href="a.html">More</a>', ["a.html", "cat.png"]),
        (r'VAR to = "https:\/\/example.org/"' "\nHi. # LINK: {to}", []),
        ("VAR x = 1\n* {x<2} [Go] -> END\n* {x <x} [Stay] -> END", []),
    ],
)
def test_a_lone_story_publishes_just_the_files_that_it_can_name(make_game, story, files):
    game = compiled(make_game, story)
    assert (game.model.files, game.diagnostics) == (files, [])


@pytest.mark.parametrize(
    ("story", "code"),
    [
        ('VAR pet = "cow"\nHi. # IMAGE: {pet}.png', "missing-asset"),
        ('<img src="cow.png">', "missing-asset"),
        ('<a href="https://example.org">More</a>', "cut-address"),
        ("Hi. # LINKOPEN: www.example.org", "dead-link"),
        ('VAR to = ""\nHi. # LINK: {to}', "dead-link"),
        ('<a href="javascript:go()">More</a>', "dead-link"),
        ('<span style="color:#f00">Red</span>', "cut-colour"),
        ('<span style="position:fixed">Red</span>', "removed-markup"),
        ('{true: <b onclick="go()">Go</b>}', "removed-markup"),
        ("* [<sprite=3> Go] -> END", "removed-markup"),
    ],
)
def test_what_would_do_nothing_is_warned_of(make_game, story, code):
    assert [found.code for found in compiled(make_game, story).diagnostics] == [code]
