"""Text keeps its parts through everything that is done to it."""

import json
import pickle

import pytest

from hubbub import text
from hubbub.text import Typed, typed, written


def test_a_prefix_inside_a_unit_is_split_off_without_losing_typed_words():
    line = written("hall", "{who}.sad:  Hello, {name}.", who="ana", name=typed("<b>")) + "\n"
    speaker, tags, words = text.split_speaker(line)
    assert (speaker, tags, text.spans(words)) == ("ana", ["sad"], ["Hello, ", Typed("<b>"), "."])


@pytest.mark.parametrize(
    "line", [typed("ana: hi"), "ana" + typed(":") + " hi", "ana." + typed("sad") + ": hi"]
)
def test_no_typed_character_is_part_of_a_prefix(line):
    assert text.split_speaker(line) is None


def test_text_that_is_built_on_without_end_stays_small_and_stays_typed():
    words = typed("x")
    for _ in range(300):
        words = text.bounded(written("loop", "a{words}", words=words) + typed("y"))
    restored = text.from_data(json.loads(json.dumps(text.to_data(words))))
    assert text.render(restored, str.upper).lstrip("aA") == "X" + "Y" * 300


@pytest.mark.parametrize(
    "data",
    [
        3,
        [],
        {"text": 1, "parts": []},
        {"text": "", "parts": [[1]]},
        {"text": "", "parts": [["k", "{a}", {}]]},
    ],
)
def test_damaged_text_is_refused(data):
    with pytest.raises((TypeError, KeyError, ValueError)):
        text.from_data(data)


def test_deferred_parts_are_made_once_and_only_if_they_are_wanted():
    made = []
    words = text.deferred(" Jo ", (lambda: made.append(1) or (" ", Typed("Jo"), " "),))
    trimmed = text.trim(words)
    assert (trimmed, made) == ("Jo", [])
    assert pickle.loads(pickle.dumps(trimmed)).parts == trimmed.parts == words.parts[1:2] == (Typed("Jo"),)
    assert made == [1]
