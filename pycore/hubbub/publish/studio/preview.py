"""A game's page for the Studio's frame. There is no server, so the game's files are `blob:` URLs."""

from __future__ import annotations

import json
import posixpath
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any
from urllib.parse import unquote

from hubbub.compiler.media.letter_case import REFERENCE, referred_to
from hubbub.publish.archive import Content, content_type, digest, read
from hubbub.publish.errors import PublishError
from hubbub.publish.packages import NOT_IN_STUDIO
from hubbub.publish.page import Page
from hubbub.publish.site import game_of, needs_of

if TYPE_CHECKING:
    from hubbub.compiler.game import Compiled


class Preview:
    """A file keeps its URL while its bytes stay the same, so that the page need not load it again."""

    def __init__(
        self, frame: Mapping[str, Any], make_url: Callable[[bytes, str], str], revoke: Callable[[str], None]
    ) -> None:
        self.page = Page(*frame["page"])
        self.engine = frame["engine"]
        self.make_url = make_url
        self.revoke = revoke
        self.urls: dict[str, str] = {}
        self.earlier_urls: dict[str, str] = {}

    def of(self, compiled: Compiled) -> dict[str, Any]:
        """The manifest as JSON, and the page that holds it."""
        if needs_of(compiled).packages:
            raise PublishError(NOT_IN_STUDIO)
        files, manifest = game_of(compiled, self.engine)
        known = self.earlier_urls | self.urls
        used: dict[str, str] = {}

        def url_for(name: str, content: Content, key: str = "") -> str:
            key = key or digest({posixpath.basename(name): content})
            used[key] = used.get(key) or known.get(key) or self.make_url(read(content), content_type(name))
            return used[key]

        contents = {name: files[unquote(url)] for name, url in manifest["files"].items()}
        urls = {name: url_for(name, content) for name, content in contents.items()}
        if theme := manifest["themeCss"]:
            urls[theme] = url_for(theme, _with_urls(theme, read(contents[theme]), urls))
        bundle = manifest["engine"]["bundle"]  # Its name holds its hash already.
        manifest["engine"]["bundle"] = url_for(bundle, files[bundle], bundle)
        manifest["files"] = urls

        # The game on show still uses the last build's, until it hears of this one.
        for key in known.keys() - used.keys() - self.urls.keys():
            self.revoke(known[key])
        self.earlier_urls, self.urls = self.urls, used
        # The frame inherits the Studio's policy. In one of its own, Firefox would match nothing to 'self'.
        return {"manifest": json.dumps(manifest), "page": self.page.filled(manifest, None)}


def _with_urls(name: str, css: bytes, urls: Mapping[str, str]) -> bytes:
    """A style sheet at a `blob:` URL has no folder in which to find its fonts and images."""
    return REFERENCE.sub(
        lambda match: urls.get(referred_to(match[0], name), match[0]), css.decode("utf-8-sig", "replace")
    ).encode()
