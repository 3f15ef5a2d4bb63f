"""The engine's end of its talk with the page: a request as JSON in, a reply as JSON out."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import TYPE_CHECKING, NamedTuple

from hubbub.errors import HubbubError, PlayError, SaveError
from hubbub.play.autosave import Autosave
from hubbub.play.game import Game
from hubbub.play.languages.language import Language
from hubbub.play.playthrough import Playthrough
from hubbub.play.profile import Profile
from hubbub.play.screen import Screen
from hubbub.play.view import shown
from hubbub.play.warm_up import warm_up
from hubbub.simulation.collector import collector_paused
from hubbub.simulation.systems import as_json

if TYPE_CHECKING:
    from hubbub.play.history import Trial
    from hubbub.play.languages.table import Table
    from hubbub.play.narrator import Narrator
    from hubbub.play.protocol import Fault, Op, Reply, Request, View


_MOVES = ("start", "advance", "choose", "answer", "interact", "travel", "run", "back")
_MOST_FORESEEN = 40
_LONGEST_RUN = 500
"""Lines that one `run` goes through. The page asks again if the mode is still "line"."""


def _loaded(bundle_json: str | memoryview) -> Game:
    return Game(json.loads(bundle_json if isinstance(bundle_json, str) else str(bundle_json, "utf-8")))


class _Tried(NamedTuple):
    """A request that was answered ahead, and whose trial lasts until `end` is closed."""

    request: str
    reply: str
    trial: Trial
    end: ExitStack


class Session:
    """One game in one page. `_HANDLERS` has the method that answers each request."""

    @collector_paused
    def __init__(self, game: str | memoryview | Game) -> None:
        """The page gives its bundle, as JSON."""
        self._game = game if isinstance(game, Game) else _loaded(game)
        self._language: tuple[str, Table | None] = (self._game.settings["language"], None)
        self._autosave: Autosave | None = None
        self._bookmark: str | None = None
        self._failed_start: Playthrough | None = None
        self._pieces_sent: list[str] = []
        self._profile_sent = ""
        self._warming = warm_up(self._game)
        self._untried: list[str] | None = None
        self._tried: _Tried | None = None

    @collector_paused
    def handle(self, request_json: str) -> str:
        """Answer one request. A fault is a reply too, and leaves the playthrough as it was."""
        if kept := self._end_trial(request_json):
            return kept
        request: Request = json.loads(request_json)
        self._untried = None
        if request["op"] in (*_MOVES, "restore") or "do" in request:
            # The page layout runs on by itself, which is no move of the writer's.
            self._bookmark = self._bookmark if request["op"] == "run" else None
        try:
            reply = _HANDLERS[request["op"]](self, request)
            if request.get("runs"):
                reply = self._run_on([reply["view"]])
            # While it costs nothing, this saves the page from asking.
            if request["op"] in _MOVES and not self._inputs.needs_full_save:
                reply |= self._on_autosave({"op": "autosave", "whole": False})
        except HubbubError as error:
            reply = self._refusal(error)
        if (
            self._autosave
            and self._play.has_profile
            and (profile := self._play.profile()) != self._profile_sent
        ):
            reply["profile"] = self._profile_sent = profile
        return as_json(reply)

    def idle(self) -> bool:
        """Use a moment in which nothing is asked, and say whether another would be of use."""
        return next(self._warming, False)

    def foresee(self) -> str | None:
        """A request that may come next, with its reply, as a tree of one node. None when all are given.

        It is undone by the next call, unless that is the request itself, made while it was being tried.
        Extensions may do what cannot be undone, so a game that has any is never tried ahead.
        """
        self._end_trial()
        if self._untried is None:
            self._untried = (
                self.next_requests() if self._autosave and not self._game.settings["extensions"] else []
            )
        if not self._untried:
            return None
        request = self._untried.pop(0)
        with ExitStack() as end:
            trial = end.enter_context(self._trial())
            reply = self.handle(request)
            self._tried = _Tried(request, reply, trial, end.pop_all())
        return f'{{{as_json(request)}:{{"reply":{reply}}}}}'

    def _end_trial(self, request_json: str | None = None) -> str | None:
        """If it was of this request, keep it and give its reply."""
        tried, self._tried = self._tried, None
        if not tried:
            return None
        with tried.end:
            tried.trial.is_kept = tried.request == request_json
        return tried.reply if tried.trial.is_kept else None

    def next_requests(self) -> list[str]:
        """Those that take the playthrough on from its view, but for what the player types or points at."""
        narrator = self._play.narrator
        runs = {"runs": True} if self._game.settings["layout"] == "page" else {}
        if narrator.mode == "line":
            return [as_json({"op": "run" if runs else "advance"})]
        offers = enumerate(narrator.offers[:_MOST_FORESEEN])
        return [as_json({"op": "choose", "index": at, **runs}) for at, offer in offers if not offer.is_locked]

    @contextmanager
    def trying(self, request_json: str) -> Iterator[str]:
        """Answer one of `next_requests`. Afterwards, all is as if it had never been asked."""
        with self._trial():
            yield self.handle(request_json)

    @contextmanager
    def _trial(self) -> Iterator[Trial]:
        before = self._pieces_sent, self._profile_sent, self._bookmark, self._untried
        with self._inputs.trial() as trial:
            yield trial
        if not trial.is_kept:
            self._pieces_sent, self._profile_sent, self._bookmark, self._untried = before

    @property
    def narrator(self) -> Narrator:
        """For `hubbub.play` alone."""
        return self._play.narrator

    @collector_paused
    def reload(self, bundle_json: str | memoryview) -> str:
        """Take a new build of the game, keeping the writer's place."""
        self._end_trial()
        reply = self._on_bookmark({"op": "bookmark"})
        self._game = _loaded(bundle_json)
        self._warming = warm_up(self._game)
        return self.handle(json.dumps({"op": "reopen", "save": reply["save"]})) if reply else "{}"

    def _on_bookmark(self, _: Request) -> Reply:
        from hubbub.play.reload import bookmark

        if self._bookmark is None and (play := self._failed_start or (self._autosave and self._play)):
            self._bookmark = json.dumps(bookmark(play))
        return {"save": self._bookmark} if self._bookmark else {}

    def _on_reopen(self, request: Request) -> Reply:
        from hubbub.play.reload import reopened

        self._bookmark = request["save"]
        play, fault = reopened(json.loads(self._bookmark), self._game)
        has_begun = len(play.history) or play.history.is_restored
        return (self._play_on(Autosave(play)) if has_begun else {}) | (self._refusal(fault) if fault else {})

    @property
    def _inputs(self) -> Autosave:
        if self._autosave is None:
            raise PlayError("the game has not started.")
        return self._autosave

    @property
    def _play(self) -> Playthrough:
        return self._inputs.play

    def _shown(self, *, arriving: bool = False) -> Reply:
        return {"view": Screen(self._play).data(arriving=arriving)}

    def _play_on(self, autosave: Autosave, *, arriving: bool = False) -> Reply:
        autosave.play.set_language(*self._language)
        self._autosave, self._failed_start = autosave, None
        return self._shown(arriving=arriving)

    def _refusal(self, error: HubbubError) -> Reply:
        if not isinstance(error, PlayError):
            return {
                "error": {
                    "kind": "save",
                    "message": shown(error.args[0], Language(self._language[1], lambda _: None)),
                }
            }
        fault: Fault = {"kind": "play", "message": error.message}
        if place := error.place:
            fault |= {"file": place.file, "line": place.line, "column": place.column}
        return {"error": fault}

    def _take(self, *given: object) -> Reply:
        self._inputs.take(*given)
        return self._shown(arriving=True)

    def _on_start(self, request: Request) -> Reply:
        play = self._game.prepare(request.get("seed"), True, None)
        given = play.beginning(
            request.get("deal"), self._usable(request.get("profile")), request.get("knot", "")
        )
        autosave, self._failed_start = Autosave(play), play
        autosave.take(*given)
        return self._play_on(autosave, arriving=True)

    def _run_on(self, views: list[View]) -> Reply:
        refusal: Reply = {}
        try:
            while self._play.narrator.mode == "line" and len(views) < _LONGEST_RUN:
                self._inputs.take("advance")
                views.append(self._shown(arriving=True)["view"])
        except HubbubError as error:
            refusal = self._refusal(error)
        return {"view": views.pop() if views else self._shown()["view"], "passed": views, **refusal}

    def _on_back(self, _: Request) -> Reply:
        self._inputs.back()
        return self._shown()

    def _on_view(self, _: Request) -> Reply:
        return self._shown()

    def _on_save(self, _: Request) -> Reply:
        return {"save": self._play.save(), **self._shown()}

    def _on_restore(self, request: Request) -> Reply:
        return self._play_on(
            Autosave(self._game.restore(request["save"], profile=self._usable(request.get("profile"))))
        )

    def _usable(self, profile: str | None) -> str | None:
        """A profile that the browser has damaged must not keep the player out."""
        with suppress(SaveError):
            Profile(self._game).merge(profile or "{}")
            return profile
        return None

    def _on_profile(self, request: Request) -> Reply:
        """Another tab has changed it."""
        self._play.take_profile(self._usable(request.get("profile")))
        return {}

    def _on_map(self, _: Request) -> Reply:
        from hubbub.play.journal.map import map_of

        return {"map": map_of(self._play)}

    def _on_autosave(self, request: Request) -> Reply:
        """A piece that is the same as the last time is sent as null."""
        pieces, sent = self._inputs.pieces(whole=request["whole"]), self._pieces_sent
        self._pieces_sent = pieces
        return {
            "pieces": [None if [piece] == sent[at : at + 1] else piece for at, piece in enumerate(pieces)]
        }

    def _on_preview(self, request: Request) -> Reply:
        """The view that a save would open on."""
        play = self._game.restore(request["save"])
        play.set_language(*self._language)
        return {"view": Screen(play).data(arriving=False)}

    def _on_report(self, _: Request) -> Reply:
        return {"report": self._play.report()}

    def _on_language(self, request: Request) -> Reply:
        self._language = request["code"], request.get("table")
        return self._play_on(self._autosave) if self._autosave else {}

    def _on_backlog(self, _: Request) -> Reply:
        return {"lines": [*map(Screen(self._play).line, self._play.narrator.reader.backlog)]}

    def _on_journal(self, request: Request) -> Reply:
        from hubbub.play.journal.journal import journal

        return {"journal": journal(self._play, request.get("pages", 1))}

    def _on_inspect(self, request: Request) -> Reply:
        from importlib import import_module

        # The inspector is a writer's tool, which only `serve` and the Studio put in the page.
        reply: Reply = import_module("hubbub.tools.inspector.inspect").inspect(self._play, request)
        return reply


_HANDLERS: dict[Op, Callable[[Session, Request], Reply]] = {
    "start": Session._on_start,
    "advance": lambda session, _: session._take("advance"),
    "choose": lambda session, request: session._take("choose", request.get("index")),
    "answer": lambda session, request: session._take("answer", request.get("text")),
    "interact": lambda session, request: session._take(
        "interact", request.get("thing"), request.get("verb"), request.get("other")
    ),
    "travel": lambda session, request: session._take("travel", request.get("place")),
    "map": Session._on_map,
    "profile": Session._on_profile,
    "run": lambda session, _: session._run_on([]),
    "back": Session._on_back,
    "view": Session._on_view,
    "save": Session._on_save,
    "restore": Session._on_restore,
    "autosave": Session._on_autosave,
    "preview": Session._on_preview,
    "report": Session._on_report,
    "language": Session._on_language,
    "backlog": Session._on_backlog,
    "journal": Session._on_journal,
    "bookmark": Session._on_bookmark,
    "reopen": Session._on_reopen,
    "inspect": Session._on_inspect,
}
