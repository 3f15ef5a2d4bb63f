"""Keeps the player's own styles off whatever a writer has given a class to."""

from __future__ import annotations

import re

_COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)
_SELECTORS = re.compile(r"(?<![^{};])\s*+[^{};@][^{};]*(?=\{)")
_CLASS = re.compile(r"\.[A-Za-z_][\w-]*")


def guarded(css: bytes) -> bytes:
    """Make each class match only our own elements. The page marks a writer's with `data-written`.

    `:where` has no weight, so a theme overrides these rules just as it would have.

    >>> guarded(b"@media (width < 1.5em) { .menu > p { margin: .5em } }").decode()
    '@media (width < 1.5em) { .menu:where(:not([data-written])) > p { margin: .5em } }'
    """
    text = _COMMENT.sub("", css.decode())
    return _SELECTORS.sub(
        lambda found: _CLASS.sub(r"\g<0>:where(:not([data-written]))", found[0]), text
    ).encode()
