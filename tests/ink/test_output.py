"""Making lines of what a story writes."""

from hubbub.ink.output import make_lines
from hubbub.ink.tokens import GLUE, Tag, WholeLine


def test_a_line_that_glue_reopens_again_and_again_is_joined_only_at_the_end():
    joined = []

    def join(pieces, end):
        joined.append(len(pieces))
        return "".join(pieces) + end

    tokens = ["a", Tag("t"), "\n", *[GLUE, "b", "\n"] * 1000, WholeLine("Next")]
    lines, _ = make_lines(tokens, join, {}, final=True)
    assert [(line.text, line.tags) for line in lines] == [("a" + "b" * 1000 + "\n", ["t"]), ("Next\n", [])]
    assert joined == [1, 1001]
