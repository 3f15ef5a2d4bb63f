from itertools import pairwise

import pytest

import hubbub

WORLD = """
locations: {hall: {}}
traits:
  - {traitID: friend, traitType: relationship}
  - {traitID: gruff, phrases: {hello: Hm.}}
phrases:
  hello:
    - Good day.
    - Morning.
    - Hello there.
    - text: "[listener]!"
      preconditions: ?speaker.relationships.?listener.traits.friend
    - text: "[listener], in [place] of all places!"
      preconditions: [?speaker.relationships.?listener.traits.friend, ?listener.location!?place]
characters:
  player: {name: Sam}
  ana: {name: Ana, location: hall, relationships: {player: {traits: friend}, ben: {traits: friend}}}
  ben: {name: Ben, location: hall}
  cy:
    traits: gruff
    phrases:
      hello: {text: Ana., preconditions: eq ?listener ana}
      oath: Blast.
"""


@pytest.fixture
def play(make_game):
    return hubbub.load(make_game({"world/cast.yaml": WORLD})).start(seed=1)


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["ana", "hello"], "Sam!"),
        (["ana", "hello", "ben"], "Ben, in the hall of all places!"),
        (["cy", "hello", "ana"], "Ana."),
        (["cy", "hello"], "Hm."),
        (["ben", "oath"], ""),
    ],
)
def test_the_nearest_and_most_specific_variant_wins(play, arguments, said):
    assert play.world.call("Phrase", *arguments).casefold() == said.casefold()


def test_a_variant_is_never_said_twice_running_even_across_saves(play):
    said = []
    for _ in range(30):
        said.append(play.world.call("Phrase", "ben", "hello"))
        play = play.game.restore(play.save())
    assert set(said) == {"Good day.", "Morning.", "Hello there."}
    assert all(first != second for first, second in pairwise(said))


def test_an_unknown_phrase_is_a_fault(play):
    with pytest.raises(hubbub.PlayError, match="goodbye"):
        play.world.call("Phrase", "ben", "goodbye")
