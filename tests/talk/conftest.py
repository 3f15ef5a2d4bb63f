import pytest

import hubbub
from talk.talking import house_files


@pytest.fixture
def house(make_game):
    def start(story="", seed=0, **more):
        return hubbub.load(make_game(house_files(story, **more))).start(seed=seed)

    return start
