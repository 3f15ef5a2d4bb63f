"""Makes a line into HTML in which only the writer's own tags are markup."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import lru_cache, partial
from typing import TYPE_CHECKING

from hubbub.play.html_tags import UNITY_CLOSING, shown_tag
from hubbub.play.stage.assets import find_file, find_page
from hubbub.text import render, tidy

if TYPE_CHECKING:
    from hubbub.play.bundle import Assets

_ESCAPES = str.maketrans(
    {
        "&": "&amp;",
        "<": "&lt;",
        ">": "&gt;",
        '"': "&quot;",
        "'": "&#39;",
        "*": "&#42;",
        "_": "&#95;",
        "~": "&#126;",
    }
)
_MARKS, _MARKS_WITH_MARKDOWN = re.compile("[<>&]"), re.compile("[<>&*_~]")
"""Words with none of these mean the same in HTML, whoever wrote them."""

_EMPHASIS = [
    (re.compile(rf"<[^<>]*>|{edge}{mark}(?=\S)(.{{1,500}}?)(?<=\S){mark}(?!{end})"), tag)
    for mark, tag, edge, end in (
        (r"\*\*", "b", "", r"\*"),
        ("__", "b", r"(?<!\w)", r"\w"),
        ("~~", "s", "", "~"),
        (r"\*", "i", "", r"\*"),
        ("_", "i", r"(?<!\w)", r"\w"),
    )
]
_WRITTEN_TAG = re.compile(r"<(?=[A-Za-z{])[^<>\n]{1,1990}>")
_OPENING = re.compile(r"<(?=[A-Za-z!?])[^<>]*>?")
_COMPUTED = re.compile(r"\{.*?\}+")


def _plain(tag: str) -> str:
    """A tag without the escapes and the spacing in which a file and a finished line differ."""
    return " ".join(tag.replace("\\", "").split())


def written_tags(texts: Iterable[str]) -> list[str]:
    """The opening tags in a writer's files, with `{}` for what is computed.

    >>> written_tags(['<i>so</i> <span class="{mood}">'])
    ['<i>', '<span class="{}">']
    """
    return sorted({_COMPUTED.sub("{}", _plain(tag)) for text in texts for tag in _WRITTEN_TAG.findall(text)})


@lru_cache(4)
def _pattern(tags: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile("|".join('[^"]*'.join(map(re.escape, tag.split("{}"))) for tag in tags))


def markup(text: str, assets: Assets, *, markdown: bool = False) -> str:
    """What the player typed stays text. So does a tag that is not among the game's, as from a forged save.

    >>> markup("<i>Hi</i> <a href=x>there", {"tags": ["<i>"]})
    '<i>Hi</i> &lt;a href=x>there'
    """
    if not (_MARKS_WITH_MARKDOWN if markdown else _MARKS).search(text):
        return tidy(str(text))

    def find(name: str) -> str | None:
        return find_page(assets, name) or find_file(assets, name, "images")

    def checked(tag: re.Match[str]) -> str:
        is_written = len(tag[0]) < 2000 and _pattern(tuple(assets["tags"])).fullmatch(_plain(tag[0]))
        return shown_tag(tag[0], find).html if is_written else "&lt;" + tag[0][1:]

    html = render(text, escape=lambda words: words.translate(_ESCAPES))
    html = UNITY_CLOSING.sub("</span>", _OPENING.sub(checked, html)) if "<" in html else html
    return emphasised(html) if markdown else html


def emphasised(html: str) -> str:
    """Markdown's emphasis. A mark within a tag, a word or a sum is left alone.

    >>> emphasised("**So** *very* _odd_, snake_case_name, 2 * 3 * 4")
    '<b>So</b> <i>very</i> <i>odd</i>, snake_case_name, 2 * 3 * 4'
    """
    for pattern, tag in _EMPHASIS:
        html = pattern.sub(partial(_wrapped, tag), html)
    return html


def _wrapped(tag: str, found: re.Match[str]) -> str:
    return f"<{tag}>{found[1]}</{tag}>" if found[1] else found[0]
