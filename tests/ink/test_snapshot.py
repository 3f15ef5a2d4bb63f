"""A story's state is whole."""

import json
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ink.playing import program, record, start, text_of
from ink.random_stories import random_story

CAFE = """
VAR cups = 0
-> cafe
== cafe
* [Tea]
    ~ cups += 1
    You drink tea.
* [Cake] You eat cake.
+ [Wait] You wait.
- -> cafe
"""


def at_menu(source, *choices):
    story = start(source)
    text_of(story)
    for index in choices:
        story.choose(index)
        text_of(story)
    return story


@pytest.mark.parametrize("seed", range(12))
def test_saving_and_restoring_at_every_step_changes_nothing(seed):
    compiled = program(random_story(seed), parts=seed % 2 == 1)
    walk = Random(seed).choices(range(60), k=10)

    def reloaded(story):
        state, other = story.state(), compiled.start(seed=99)
        other.restore(json.loads(json.dumps(state)))
        assert other.state() == state
        return other

    assert record(compiled.start(), walk, reloaded)[0] == record(compiled.start(), walk)[0]


def test_a_save_between_two_lines_keeps_those_not_yet_read():
    story = start("One\nTwo # tag\nThree")
    assert next(story.lines()).text == "One\n"
    other = story.program.start()
    other.restore(json.loads(json.dumps(story.state())))
    assert text_of(other) == "Two\nThree\n"


JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-3, 3) | st.sampled_from(["", "cafe", "<", "^", "Mark", "ready"]),
    lambda inner: (
        st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from(["<", "^", "cups", "list"]), inner)
    ),
    max_leaves=6,
)
SAVED = at_menu(CAFE, 0)


@settings(max_examples=300)
@given(st.sampled_from(sorted(SAVED.state())), JSON)
def test_a_damaged_state_is_refused_or_plays_with_only_story_faults(key, value):
    story = SAVED.program.start()
    try:
        story.restore({**SAVED.state(), key: value})
    except (KeyError, TypeError, ValueError, IndexError):
        return
    record(story, [0, 0])
    json.dumps(story.state())


def test_a_value_that_a_statement_is_done_with_is_not_saved():
    story = start("VAR n = 4320\n{n + 1:\n- 1: few\n- else: many\n}\n* [On] -> END")
    assert text_of(story).split() == ["many"]
    assert "4321" not in json.dumps(story.state())
