"""Plays a game on a terminal, for a person to read."""

from __future__ import annotations

import re
import shutil
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from html import escape, unescape

from hubbub.ink.tokens import OutputLine
from hubbub.play import protocol
from hubbub.play.inputs import Input
from hubbub.play.journal.journal import journal
from hubbub.play.journal.map import map_of
from hubbub.play.markup import emphasised
from hubbub.play.playthrough import Playthrough
from hubbub.play.screen import Screen
from hubbub.text import render, typed
from hubbub.tools.terminal_journal import journal_lines
from hubbub.tools.transcript import Transcript

_MARKUP = re.compile(
    r"</?(?:b|i|u|s|em|strong|small|span|sub|sup|mark|code|br|a|ruby|rt|wait|speed)\b[^<>]*>", re.I
)
_PLAIN_FORMS = {
    "title": "— {} —",
    "ending": "Ending: {}",
    "achieve": "[Achievement: {}]",
    "cg": "[Picture: {}]",
    "video": "[Video: {}]",
}
"""The commands that tell the player something."""

Menu = Sequence[tuple[str, "Input | Menu | None"]]
"""Each entry's label, and an input, a further menu, or None if it is locked."""


def _verbs(view: protocol.View, thing: str) -> Menu:
    """Every verb and every second thing is listed, so that the list gives no puzzle away."""
    own = [each for each in view["options"] if each["about"] == thing and each["verb"]]
    verbs = {each["verb"] or "": (each["verb"] or "", bool(each["other"])) for each in own}
    verbs |= {each["id"]: (each["text"], each["isPairing"]) for each in view["verbs"]}
    others = {each["id"]: each["name"] for each in (*view["things"], *view["present"]) if each["id"] != thing}
    menu: list[tuple[str, Input | Menu | None]] = []
    for verb, (text, is_pairing) in verbs.items():
        menu.append((text, ("interact", thing, verb, None)))
        if is_pairing and others:
            menu.append(
                (f"{text} with…", [(name, ("interact", thing, verb, key)) for key, name in others.items()])
            )
    return menu


def _entries(view: protocol.View) -> Iterator[tuple[str, Input | Menu | None]]:
    for at, option in enumerate(view["options"]):
        if option["kind"] != "verb":
            label = f"{'→ ' * (option['kind'] == 'exit')}{option['text'] or '…'}"
            label += f" ({option['reason'] or 'locked'})" * option["disabled"]
            yield label, None if option["disabled"] else ("choose", at)
    for thing in view["things"] if view["mode"] == "explore" else ():
        if verbs := _verbs(view, thing["id"]):
            yield f"{thing['name']}{' (held)' * thing['held']}…", verbs


class Terminal(Transcript):
    """Shows names, places and meters, wraps lines, and lets the player go back."""

    _has_markdown = False

    def show(self, play: Playthrough) -> None:
        view, self._has_markdown = play.view, play.game.settings["markdown"]
        for name, args in view.commands:
            if name in _PLAIN_FORMS and args and args[0] != "with":
                self._paragraph("", _PLAIN_FORMS[name].format(args[0]))
        if view.mode == "line" and view.line:
            self._paragraph(f"{view.line.name}: " if view.line.name else "", view.line.text)
            return
        self.write("\n")
        shown = Screen(play).data(arriving=False)
        self._surroundings(play, shown)
        if view.options and view.meters:
            self._paragraph(
                "", "   ".join(f"{each.label} {each.value:g}/{each.max:g}" for each in view.meters)
            )
        if view.prompt:
            self._paragraph("", view.prompt.error or view.prompt.text)
            self.write("> ")
        elif view.options:
            if view.timer and any(option.is_timeout for option in view.options):
                self._paragraph("", f"You have {view.timer:g} seconds. Enter alone lets them run out.")
            self._list([*_entries(shown)])
        else:
            self.write("The end.\n" if view.mode == "end" else "There is nothing more to do here.\n")

    def lines(self, play: Playthrough, lines: Iterable[OutputLine]) -> None:
        """Lines with no words are not shown."""

    def _surroundings(self, play: Playthrough, view: protocol.View) -> None:
        if view["mode"] == "explore" and view["location"]:
            self._paragraph("", f"— {view['location']['name']} · {Screen(play).when()} —")
            if view["present"]:
                self._paragraph("Here: ", ", ".join(person["name"] for person in view["present"]))
        for aside in view["asides"]:
            names = [each["name"] for each in (aside["who"], aside["hearer"]) if each and aside["isSpeech"]]
            self._paragraph(f"  · {' → '.join(names)}{': ' * bool(names)}", aside["text"])

    def _list(self, menu: Menu) -> None:
        for number, (label, _) in enumerate(menu, 1):
            self._paragraph(f"{number:3}. ", label)
        self.write("> ")

    def _paragraph(self, lead: str, text: str) -> None:
        html = render(text, escape=escape)
        words = lead + unescape(_MARKUP.sub("", emphasised(html) if self._has_markdown else html))
        if self._out.isatty():
            width = min(shutil.get_terminal_size().columns, 100) - 1
            words = textwrap.fill(words, width, subsequent_indent=" " * min(len(lead), 5))
        self.write(words + "\n")

    def pick(self, play: Playthrough) -> Input | None:
        top = [*_entries(Screen(play).data(arriving=False))]
        menu: Menu = top
        timeouts = [
            at for at, option in enumerate(play.view.options) if option.is_timeout and play.view.timer
        ]
        while (line := self.read()) is not None and (word := line.strip().casefold()) not in ("q", "quit"):
            is_number = word.isdecimal() and len(word) < 9 and 1 <= int(word) <= len(menu)
            picked = menu[int(word) - 1][1] if is_number else None
            if word in ("m", "map") and play.view.mode == "explore":
                places = [each for each in map_of(play)["places"] if each["canTravel"]]
                picked = [(f"→ {each['name']}", ("travel", each["id"])) for each in places]
            if isinstance(picked, tuple) or (timeouts and not word):
                self.write("\n")
                return picked or ("choose", timeouts[0])
            if picked or (word in ("b", "back") and menu is not top):
                self._list(menu := picked or top)
            elif word in ("b", "back") and play.history.can_go_back:
                while play.back().mode == "line" and play.history.can_go_back:
                    pass
                self.show(play)
                return self._next_input(play)
            elif word in ("j", "journal"):
                self._journal(play)
            else:
                self.write(
                    f"Type a number from 1 to {len(menu)}, b (back), j (journal), m (map) or q (quit).\n> "
                )
        return None

    def _journal(self, play: Playthrough) -> None:
        for row in [*journal_lines(journal(play))][1:] or ["Nothing yet."]:
            self._paragraph(row[: len(row) - len(row.lstrip())], typed(row.lstrip()))
        self.write("> ")
