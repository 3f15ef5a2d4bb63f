"""Something that goes on around the player."""

from typing import NamedTuple


class Aside(NamedTuple):
    """Something that the player sees `who` do, or hears them say to a `hearer`.

    Narration is not `is_speech`.
    """

    text: str
    who: str
    hearer: str | None = None
    is_speech: bool = False
