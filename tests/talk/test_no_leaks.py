"""Two worlds that differ only in what the player has not learnt look the same."""

import random

import pytest

import hubbub
from hubbub.play.journal.journal import journal
from talk.talking import house_files

SUSPECTS = ["ann", "bob", "dee", "eli", "fay"]
UNSEEN = {name: {"name": name.title(), "location": "cellar"} for name in ("gil", "hal")}
SUSPECT = "?x.location!hall; neq ?x player; not deal.?role!?x"
WORLD = {
    "conversation": {"accuse": "death", "patience": "never"},
    "locations": {"cellar": {}},
    "characters": UNSEEN,
    "deal": {"culprit": SUSPECT, "witness": SUSPECT, "scapegoat": SUSPECT},
    "history": {"death": {"do": "Kill ?culprit cy poker", "place": "study", "witnesses": ["?witness"]}},
}
LIE = [{"preconditions": "?teller.knows.?news.killer!?teller", "as": {"killer": "?scapegoat"}}]


def learnt(play):
    """All that the player has read, seen and heard."""
    return play.backlog, play.view.overheard, play.view.seen


def steps_alike(plays, draws):
    """Play both alike until the player learns something that tells them apart."""
    for step in range(150):
        if learnt(plays[0]) != learnt(plays[1]) or plays[0].view.mode == "end":
            return step
        assert plays[0].view.options == plays[1].view.options
        # An answer's last lines may still be unread, and the notebook already has it.
        if texts := [option.text for option in plays[0].view.options]:
            assert journal(plays[0]) == journal(plays[1])
            index = draws.choice([at for at, text in enumerate(texts) if "accus" not in text or step > 100])
            given = ("choose", index)
        else:
            given = ("advance",)
        for play in plays:
            play.take(*given)
    return step


@pytest.fixture(params=[[], LIE], ids=["silent", "lying"])
def game(request, make_game):
    return hubbub.load(make_game(house_files(**WORLD, tellings=request.param)))


def test_another_deal_looks_the_same_until_someone_says_otherwise(game):
    total = 0
    for seed in range(25):
        draws = random.Random(seed)
        deals = [
            dict(zip(("culprit", "witness", "scapegoat"), draws.sample(SUSPECTS, 3), strict=True))
            for _ in "ab"
        ]
        total += steps_alike([game.start(seed=seed, deal=deal) for deal in deals], draws)
    assert total > 250


def test_what_goes_on_out_of_sight_does_not_show(game):
    total = 0
    for seed in range(8):
        plays, draws = [game.start(seed=seed) for _ in "ab"], random.Random(seed)
        hidden = plays[1].world
        hug = hidden.call("DispatchSocialEvent", "Hug", "gil, hal")
        hidden.call("Tell", "gil", "hal", hidden.call("Invent", "Kill", "player, cy, poker"))
        hidden.call("Tell", "hal", "gil", "death", "killer: player")
        hidden.call("Believe", draws.choice(SUSPECTS), hidden.call("Invent", "Kill", "player, gil, poker"))
        assert hug
        total += steps_alike(plays, draws)
    assert total > 250


def test_an_invented_event_looks_like_a_real_one(game):
    journals = []
    for function in ("DispatchSocialEvent", "Invent"):
        play = game.start(seed=1)
        hug = play.world.call(function, "Hug", "gil, hal")
        play.world.call("Believe", "gil", hug, "place: cellar")
        play.world.call("Ask", "gil", hug)
        journals.append(journal(play))
    assert journals[0] == journals[1]
