"""The engine's end of its talk with the page: a request as JSON in, a reply as JSON out."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Any

from hubbub.errors import HubbubError, PlayError
from hubbub.play.autosave import Autosave
from hubbub.play.game import Game
from hubbub.play.languages.language import Language
from hubbub.play.playthrough import Playthrough
from hubbub.play.screen import Screen
from hubbub.play.snapshot import as_json
from hubbub.play.view import shown
from hubbub.play.warm_up import warm_up

if TYPE_CHECKING:
    from hubbub.play.languages.table import Table

Message = dict[str, Any]

_ARGUMENTS = {
    "advance": (),
    "choose": ("index",),
    "answer": ("text",),
    "interact": ("thing", "verb", "other"),
}
_LONGEST_RUN = 500
"""Lines that one `run` goes through. The page asks again if the mode is still "line"."""


class Session:
    """One game in one page. A request's `op` names the method that answers it."""

    def __init__(self, bundle_json: str) -> None:
        self._game = Game(json.loads(bundle_json))
        self._language: tuple[str, Table | None] = (self._game.settings["language"], None)
        self._autosave: Autosave | None = None
        self._pieces_sent: list[str] = []
        self._warming = warm_up(self._game)

    def handle(self, request_json: str) -> str:
        """Answer one request. A fault is a reply too, and leaves the playthrough as it was."""
        request = json.loads(request_json)
        try:
            if (op := request["op"]) in _ARGUMENTS:
                self._inputs.take(op, *map(request.get, _ARGUMENTS[op]))
                reply = self._shown(arriving=True)
            else:
                reply = getattr(self, f"_on_{op}")(request)
            # While it costs nothing, this saves the page from asking.
            if op in (*_ARGUMENTS, "start", "run", "back") and not self._inputs.needs_full_save:
                reply |= self._on_autosave({"whole": False})
        except HubbubError as error:
            reply = self._refusal(error)
        return as_json(reply)

    def idle(self) -> bool:
        """Use a moment in which nothing is asked, and say whether another would be of use."""
        return next(self._warming, False)

    def reload(self, bundle_json: str) -> str:
        """Take a new build of the game, keeping the writer's place."""
        from hubbub.play.reload import reloaded

        self._game = Game(json.loads(bundle_json))
        self._warming = warm_up(self._game)
        try:
            reply = self._take_up(Autosave(reloaded(self._play, self._game))) if self._autosave else {}
        except HubbubError as error:
            reply = self._refusal(error)
        return json.dumps(reply)

    @property
    def _inputs(self) -> Autosave:
        if self._autosave is None:
            raise PlayError("the game has not started.")
        return self._autosave

    @property
    def _play(self) -> Playthrough:
        return self._inputs.play

    def _shown(self, *, arriving: bool = False) -> Message:
        return {"view": Screen(self._play).data(arriving=arriving)}

    def _take_up(self, autosave: Autosave, *, arriving: bool = False) -> Message:
        autosave.play.speak(*self._language)
        self._autosave = autosave
        return self._shown(arriving=arriving)

    def _refusal(self, error: HubbubError) -> Message:
        if not isinstance(error, PlayError):
            return {
                "error": {
                    "kind": "save",
                    "message": shown(error.args[0], Language(self._language[1], lambda _: None)),
                }
            }
        place = error.place._asdict() if error.place else {}
        return {"error": {"kind": "play", "message": error.message, **place}}

    def _on_start(self, request: Message) -> Message:
        autosave = Autosave(self._game.prepare(request.get("seed"), True, None))
        autosave.take("begin")
        return self._take_up(autosave, arriving=True)

    def _on_run(self, _: Message) -> Message:
        views: list[Message] = []
        refusal = {}
        try:
            while self._play.narrator.mode == "line" and len(views) < _LONGEST_RUN:
                self._inputs.take("advance")
                views.append(self._shown(arriving=True)["view"])
        except HubbubError as error:
            refusal = self._refusal(error)
        return {"view": views.pop() if views else self._shown()["view"], "passed": views, **refusal}

    def _on_back(self, _: Message) -> Message:
        self._inputs.back()
        return self._shown()

    def _on_view(self, _: Message) -> Message:
        return self._shown()

    def _on_save(self, _: Message) -> Message:
        return {"save": self._play.save(), **self._shown()}

    def _on_restore(self, request: Message) -> Message:
        return self._take_up(Autosave(self._game.restore(request["save"])))

    def _on_autosave(self, request: Message) -> Message:
        """A piece that is the same as the last time is sent as null."""
        pieces, sent = self._inputs.pieces(whole=request["whole"]), self._pieces_sent
        self._pieces_sent = pieces
        return {
            "pieces": [None if [piece] == sent[at : at + 1] else piece for at, piece in enumerate(pieces)]
        }

    def _on_preview(self, request: Message) -> Message:
        """The view that a save would open on."""
        play = self._game.restore(request["save"])
        play.speak(*self._language)
        return {"view": Screen(play).data(arriving=False)}

    def _on_report(self, _: Message) -> Message:
        return {"report": self._play.report()}

    def _on_language(self, request: Message) -> Message:
        self._language = request["code"], request.get("table")
        return self._take_up(self._autosave) if self._autosave else {}

    def _on_backlog(self, _: Message) -> Message:
        return {"lines": [*map(Screen(self._play).line, self._play.narrator.reader.backlog)]}

    def _on_journal(self, _: Message) -> Message:
        from hubbub.play.journal import journal

        return {"journal": journal(self._play)}

    def _on_inspect(self, request: Message) -> Message:
        from importlib import import_module

        # The inspector is a writer's tool, which only `serve` and the Studio put in the page.
        reply: Message = import_module("hubbub.tools.inspector.inspect").inspect(self._play, request)
        return reply
