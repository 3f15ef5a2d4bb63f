"""Which HTML the page shows, and what becomes of one tag. `check` warns from the same rules.

The page's policy allows no `style` attribute, and only the page knows a file's address, so these
travel as `data-style` and `data-file`. The page removes whatever else is not listed here.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import NamedTuple

TAGS = """a abbr address b bdi bdo big blockquote br caption center cite code col colgroup dd del details dfn
div dl dt em figcaption figure font h1 h2 h3 h4 h5 h6 hr i img ins kbd li mark ol p pre q rp rt ruby s samp
small span strike strong sub summary sup table tbody td tfoot th thead time tr tt u ul var wbr""".split()  # noqa: SIM905

ATTRIBUTES = """align alt bgcolor border cellpadding cellspacing class color colspan data-file data-speed
data-style data-wait dir face height href lang open reversed rowspan scope size span start title type valign
width""".split()  # noqa: SIM905

# None of these can fetch anything, or put words outside their own line.
_PROPERTY = re.compile(
    r"(background(-color)?|border(-[a-z-]+)?|caption-side|clear|color|direction|display|float|font(-[a-z-]+)?"
    r"|(letter|word)-spacing|line-height|list-style(-type)?|(margin|padding)(-[a-z-]+)?|(m(in|ax)-)?(width|height)"
    r"|object-fit|opacity|text-[a-z-]+|vertical-align|white-space|image-rendering)"
)
_UNSAFE_VALUE = re.compile(r"url\(|image|src\(|var\(|[\\@]", re.I)
_NEGATIVE = re.compile(r"(?<![\w.])-[\d.]|calc\(", re.I)
_TAG = re.compile(r"""<([A-Za-z][\w-]*)((?:\s*=\s*(?:"[^"]*"|'[^']*'|[^\s>]+))?)([^>]*)>""")
_ATTRIBUTE = re.compile(r"""([^\s=/"']+)(?:\s*=\s*("[^"]*"|'[^']*'|[^\s>]+))?""")
_UNITY_SIZE = re.compile(r"([-+]?)(\d{1,4}(?:\.\d+)?)(%|em|px)?")
_USUAL_PIXELS = 16
_SET_BY_THE_PAGE = ("target", "rel", "loading")


def _size(written: str) -> str:
    """Unity's sizes are in pixels. Here they follow the size that the player has chosen."""
    if not (found := _UNITY_SIZE.fullmatch(written)):
        return written
    sign, number, unit = found.groups()
    scale = float(sign + number) / {"%": 100, "em": 1}.get(unit, _USUAL_PIXELS) + bool(sign)
    return f"{min(3, max(0.6, scale)):.3g}em"


_UNITY: dict[str, Callable[[str], str]] = {
    "color": lambda value: f"color:{value}",
    "size": lambda value: f"font-size:{_size(value)}",
    "align": lambda value: f"display:block;text-align:{value}",
}
UNITY_CLOSING = re.compile(rf"</({'|'.join(_UNITY)}|speed)\s*>", re.I)
_PACING = re.compile(r"<(wait|speed)(?:\s*[=\s]\s*[\"']?(\d{0,2}\.?\d+)[sx]?[\"']?)?\s*/?>", re.I)


class Shown(NamedTuple):
    """A tag for the page, the parts of it that are `removed`, and the picture or link that it names."""

    html: str
    removed: list[str]
    image: str | None = None
    link: str | None = None


def _unquoted(value: str) -> str:
    return (value[1:-1] if value[:1] in ("'", '"') else value).strip()


def _safe_style(style: str, removed: list[str]) -> str:
    kept = []
    for declaration in filter(str.strip, style.split(";")):
        name, _, value = (part.strip() for part in declaration.partition(":"))
        name = name.lower()
        is_pulled_out = name.startswith(("margin", "text-indent")) and _NEGATIVE.search(value)
        if _PROPERTY.fullmatch(name) and not (_UNSAFE_VALUE.search(value) or is_pulled_out):
            kept.append(f"{name}:{value}")
        else:
            removed.append(f'the style "{declaration.strip()}"')
    return ";".join(kept)


def shown_tag(tag: str, find: Callable[[str], str | None] = lambda _: None) -> Shown:
    """What the page makes of an opening tag. `find` gives the file of the game that a name stands for.

    >>> shown_tag("<color=red>").html
    '<span data-style="color:red">'
    >>> shown_tag('<b onclick="go()" style="position: fixed">').removed
    ['the attribute "onclick"', 'the style "position: fixed"']
    """
    if pacing := _PACING.fullmatch(tag):
        kind = pacing[1].lower()
        return Shown(f'<span data-{kind}="{pacing[2] or 0.5}">{"</span>" * (kind == "wait")}', [])
    found = _TAG.fullmatch(tag)
    name = found[1].lower() if found else ""
    if not found or name not in (*TAGS, *_UNITY):
        # It is passed on, since only a browser knows where such as a script ends.
        return Shown(f"<{name}>" if found else tag, [f"<{name}>" if found else tag])
    given = {key.lower(): _unquoted(value) for key, value in reversed(_ATTRIBUTE.findall(found[3]))}
    if name in _UNITY:
        name, given = "span", {"style": _UNITY[name](_unquoted(found[2].strip().removeprefix("=").strip()))}
    removed: list[str] = []
    style = _safe_style(given.pop("style", ""), removed)
    image = given.pop("src", "") if name == "img" else None
    link = given.get("href") if name == "a" else None
    kept = {key: value for key, value in given.items() if key in ATTRIBUTES and not key.startswith("data-")}
    unknown = (key for key in given if key not in kept and key not in _SET_BY_THE_PAGE)
    removed[:0] = [f'the attribute "{key}"' for key in unknown]
    if style:
        kept["data-style"] = style
    if (named := image or link) and (file := find(named)):
        kept["data-file"] = file
    attributes = "".join(' {}="{}"'.format(key, value.replace('"', "&quot;")) for key, value in kept.items())
    return Shown(f"<{name}{attributes}>", removed, image, link)
