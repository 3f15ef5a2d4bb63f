import pytest

from gossip.towns import village
from hubbub.compiler.game import compile_game
from hubbub.text import PLACEHOLDER, Written

SENTENCES = [
    ("[a] turned [b] in.", "ana player", "I turned you in."),
    ("[a] turned [b] in.", "player ana", "You turned me in."),
    ("[a] turned [b] in.", "someone ben", "Someone turned Ben in."),
    ("[a] hurt [b].", "ana ana", "I hurt myself."),
    ("[a] is in love with [b].", "ana ben", "I am in love with Ben."),
    ("[a] was robbed by [b].", "player someone", "You were robbed by someone."),
    ("[a] isn't speaking to [b].", "ana player", "I am not speaking to you."),
    ("[a] doesn't trust [b].", "player ana", "You don't trust me."),
    ("[a] secretly watches [b].", "ana ben", "I secretly watch Ben."),
    ("[a] always lies to [b], and [b] cries.", "ana player", "I always lie to you, and you cry."),
    ("[a] has [b]'s ring.", "player ana", "You have my ring."),
    ("[a]’s dog bit [b].", "ana player", "My dog bit you."),
    ("[a]'s been following [b].", "ana ben", "I have been following Ben."),
    ("[a] and [b] are at each other's throats.", "ana player", "You and I are at each other's throats."),
    ("[a] and [b] kissed.", "ben player", "Ben and you kissed."),
    ("The cook saw [a] and [b] together.", "ana ben", "The cook saw me and Ben together."),
    ("[a] swore that [b] was lying.", "ben ana", "Ben swore that I was lying."),
    ("[a] ran after [b].", "ben ana", "Ben ran after me."),
    ("[a] left after [b] arrived.", "ben ana", "Ben left after I arrived."),
    ("[a] gave [b] flowers.", "ben ana", "Ben gave me flowers."),
    ("[a] had [b] arrested.", "ben ana", "Ben had me arrested."),
    ("At dawn, [a] challenged [b].", "ana player", "At dawn, I challenged you."),
    ("In the kitchen [a] slapped [b].", "ana player", "In the kitchen I slapped you."),
    ("[a] shoved [b]. [b] fell.", "ben ana", "Ben shoved me. I fell."),
    ("[a] shoved [b]. [b] fell.", "ben player", "Ben shoved you. You fell."),
    ("[a] lost [a]'s temper with [b].", "ana ben", "I lost my temper with Ben."),
    ("[a] made a fool of themselves before [b].", "player ben", "You made a fool of yourself before Ben."),
    ("[a] drew {x} for [b].", "ana ben", "I drew {x} for Ben."),
]


@pytest.fixture(scope="module")
def town():
    events = [{"name": f"E{n}", "roles": ["a", "b"], "description": s[0]} for n, s in enumerate(SENTENCES)]
    return village(events=events)


@pytest.mark.parametrize("number", range(len(SENTENCES)), ids=[sentence[2] for sentence in SENTENCES])
def test_the_speaker_is_i_and_the_player_is_you(town, number):
    _, cast, expected = SENTENCES[number]
    assert (
        town.call("Describe", "ana", town.call("Invent", f"E{number}", cast.replace(" ", ", "))) == expected
    )


def test_the_players_own_beliefs_are_told_with_you(town):
    assert (
        town.call("Describe", "player", town.dispatch("Steal", "player", "ben").id)
        == "You stole Ben's purse."
    )


def compiled(make_game, settings):
    events = "".join(
        f'  - {{name: E{n}, roles: [a, b], description: "{s[0]}"}}\n' for n, s in enumerate(SENTENCES)
    )
    world = "characters: {player: {name: Pat}, ana: {name: Ana}, ben: {}}\nevents:\n" + events
    return compile_game(make_game({"world/w.yaml": world, "game.yaml": settings}))


def test_every_wording_that_describe_gives_is_offered_to_translators(make_game):
    game = compiled(make_game, "title: T")
    units, world = {unit[:2] for unit in game.model.strings}, game.game().start().world
    for number, (_, cast, _) in enumerate(SENTENCES):
        (part,) = world.call(
            "Describe", "ana", world.call("Invent", f"E{number}", cast.replace(" ", ","))
        ).parts
        assert isinstance(part, Written)
        assert part[:2] in units
        assert set(filter(None, PLACEHOLDER.findall(part.source))) == set(dict(part.values))


def test_a_game_in_another_language_gets_names_and_no_english_grammar(make_game):
    world = compiled(make_game, "title: T\nlanguage: fr").game().start().world
    assert (
        world.call("Describe", "ana", world.call("Invent", "E4", "ana, player")) == "Ana is in love with Pat."
    )


@pytest.mark.parametrize(
    ("description", "cast", "expected"),
    [
        ("[a] shouts at [b] and leaves.", "ana, ben", "I shout at Ben and leave."),
        ("[a] lost her keys.", "ana, ben", "I lost my keys."),
        ("[a] unties [b].", "ana, ben", "I untie Ben."),
        ("[a] saw [b] was asleep.", "ben, player", "Ben saw you were asleep."),
        ("[a] gave [b] her keys.", "ana, ben", "Ana gave Ben her keys."),
        ("[a] gave [b] [a.their] keys.", "ana, ben", "I gave Ben my keys."),
        ("[a] hid in [b].", "ana, inn", "I hid in the inn."),
        ("[a] hid in [place].", "ana, ben", "I hid somewhere."),
    ],
)
def test_a_sentence_is_right_or_names_everyone(description, cast, expected):
    town = village(events=[{"name": "E", "roles": ["a", "b"], "description": description}])
    assert town.call("Describe", "ana", town.call("Invent", "E", cast)) == expected
