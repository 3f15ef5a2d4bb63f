from collections import Counter

import pytest

from examples import diagnostics_of
from hubbub.compiler.catalogue import by_topic
from hubbub.compiler.game import compile_game

PROBLEMS = list(dict.fromkeys(problem for problems in by_topic().values() for problem in problems))


def test_each_code_names_one_problem():
    assert [code for code, uses in Counter(p.code for p in PROBLEMS).items() if uses > 1] == []


def test_the_smallest_game_is_sound(make_game):
    assert compile_game(make_game()).diagnostics == []


@pytest.mark.parametrize("problem", PROBLEMS, ids=lambda problem: problem.code)
def test_each_example_makes_its_mistake(problem, tmp_path):
    diagnostics = diagnostics_of(problem, tmp_path)
    if not {name for name in problem.example if "/" not in name} <= {
        path.name for path in tmp_path.glob("game/*")
    }:
        pytest.skip("this file system ignores letter case")
    assert (problem.code, problem.severity) in [(found.code, found.severity) for found in diagnostics]
