"""The one path that every event takes, and the tick."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from hubbub import limits
from hubbub.errors import PlayError
from hubbub.logic.database import Row
from hubbub.logic.named import BuiltIn
from hubbub.logic.query import parse_query
from hubbub.simulation.built_in_queries import BUILT_IN_QUERIES
from hubbub.simulation.collector import collector_paused
from hubbub.simulation.cursors import Cursors
from hubbub.simulation.function import NOUNS, Arguments, split_cast
from hubbub.simulation.functions import FUNCTIONS
from hubbub.simulation.systems import Systems
from hubbub.world.bundle import PLAYER, SOMEONE, TELL
from hubbub.world.event import Action, Event
from hubbub.world.world import World

if TYPE_CHECKING:
    from hubbub.drama.autonomy import Autonomy
    from hubbub.drama.director import Director
    from hubbub.gossip.gossip import Gossip
    from hubbub.sifting.arc import Arc
    from hubbub.sifting.sifter import Sifter
    from hubbub.simulation.bundle import SimulationBundle
    from hubbub.talk.moves import Moves
    from hubbub.talk.questions import Questions
    from hubbub.talk.room import Room
    from hubbub.talk.topics import ConversationData, Topics
    from hubbub.talk.whereabouts import Whereabouts
    from hubbub.world.why import Reason


class Simulation:
    """A world, and whichever of the systems that live in it the game uses.

    With `begin=False`, call `begin` or `restore` next. Each of the `listeners` is told of
    every event, and of the arcs that it completed, once the event has taken its whole path.
    """

    def __init__(self, bundle: SimulationBundle, seed: int = 0, drama: bool = True, *, begin: bool = True):
        self.world = World(bundle["world"], seed, begin=False)
        self.systems = Systems(self._after_undo)
        self.systems.add("world", "town", self.world)
        self.systems.add("draws", "story", self.world.chance)
        self.systems.add("phrases", "story", self.world.phrases)
        self.cursors = self.systems.add("cursors", "story", Cursors())
        self.listeners: list[Callable[[Event, Sequence[Arc]], object]] = []
        self.sifter: Sifter | None = None
        self.gossip: Gossip | None = None
        self.autonomy: Autonomy | None = None
        self.director: Director | None = None
        self.whereabouts: Whereabouts | None = None
        self.room: Room | None = None
        self.topics: Topics | None = None
        self._moves: Moves | None = None
        self.world.db.named.built_in |= dict.fromkeys(BUILT_IN_QUERIES, BuiltIn(lambda _: (), ()))
        self._add_systems(bundle, drama)
        self.world.effects.call = self.call
        self._checked = Arguments(bundle["world"]).checked
        self._effects: dict[str, Callable[..., object]] = {}
        self._waiting: deque[tuple[Event, int]] = deque()
        self._event_count = self._chain = self._ticks_owed = 0
        self._ticks_left: int | None = None
        self._in_event = self._in_tick = self._is_deed = False
        if begin:
            self.begin()

    def _add_systems(self, bundle: SimulationBundle, drama: bool) -> None:
        """Each is imported here, so that a game does not wait for one that it does not use."""
        if (patterns := bundle.get("patterns")) is not None:
            from hubbub.sifting.sifter import Sifter

            self.sifter = self.systems.add("sifter", "town", Sifter(patterns, self.world))
        if (gossip := bundle.get("gossip")) is not None:
            from hubbub.gossip.gossip import Gossip

            self.gossip = self.systems.add("gossip", "town", Gossip(gossip, patterns, self.world))
            self._add_talk(self.gossip, bundle.get("conversation"))
        if (autonomy := bundle.get("autonomy")) is not None:
            from hubbub.drama.autonomy import Autonomy

            self.autonomy = self.systems.add(
                "autonomy", "town", Autonomy(autonomy, self.world, self.sifter, drama)
            )
            if self.gossip:
                self.gossip.minds.never_chooses = self.autonomy.never_chooses
            if any(deed["label"] for deed in autonomy["deeds"]):
                from hubbub.talk.moves import Moves

                self._moves = Moves(self.world, self.autonomy.deeds)
        if (plots := bundle.get("plots")) is not None:
            from hubbub.drama.director import Director

            self.director = self.systems.add("director", "story", Director(plots, self.world))

    def _add_talk(self, gossip: Gossip, conversation: ConversationData | None) -> None:
        minds = gossip.minds
        if minds.part["whereabouts"]:
            from hubbub.talk.whereabouts import Whereabouts

            self.whereabouts = self.systems.add("whereabouts", "town", Whereabouts(minds))
        if minds.part["overhear"] or conversation:
            from hubbub.talk.room import Room

            self.room = Room(minds)
        if conversation:
            from hubbub.talk.topics import Topics

            self.topics = Topics(conversation, minds, gossip.matters)

    @cached_property
    def questions(self) -> Questions:
        from hubbub.talk.questions import Questions

        assert self.gossip
        return Questions(self.gossip, self.whereabouts, self.perform)

    @property
    def moves(self) -> Moves:
        if self._moves is None:
            raise PlayError("this game has no moves. Give an autonomous event a label.")
        return self._moves

    def examine(self, who: str, thing: str) -> None:
        """Let someone learn whatever a thing proves."""
        if self.gossip:
            self.gossip.examine(who, thing)

    def begin(self, deal: Mapping[str, str] | None = None) -> None:
        """Start a new playthrough. `deal` fixes some of its roles."""
        self.world.begin(deal)
        if self.gossip:
            self.gossip.begin()
        if self.whereabouts:
            self.whereabouts.begin()
        if self.director:
            self.director.begin()

    def new_input(self) -> None:
        """Start counting ticks and events against the limits for one of the player's inputs."""
        self._ticks_left, self._event_count = limits.TICKS_PER_INPUT, 0

    # Asking and telling

    def query(self, *statements: str) -> list[Row]:
        """The rows of a query. One that holds and has no variables gives `[{}]`."""
        return [dict(row) for row in self.world.db.rows(parse_query(statements))]

    def insert(self, sentence: str) -> None:
        self.call("DbInsert", sentence)

    def delete(self, sentence: str) -> bool:
        return bool(self.call("DbDelete", sentence))

    def why(
        self, owner: str, target: str | None = None, stat: str | None = None, trait: str | None = None
    ) -> list[Reason]:
        """The causes of a stat or a trait of `owner`, or of their relationship; with neither, of them all."""
        from hubbub.world.why import reasons

        self._checked(["entity" if target is None and stat is None else "character"], [owner])
        if target is not None:
            self._checked(["character"], [target])
        if stat is not None:
            self._checked(["stat" if target is None else "relationship_stat"], [stat])
        return reasons(self.world, owner, target, stat, trait)

    def call(self, name: str, *arguments: object) -> Any:
        """Run one of `FUNCTIONS`, or an effect that an extension added."""
        if name in self._effects:
            return self._effects[name](*arguments)
        if name not in FUNCTIONS:
            raise PlayError(f'no function or effect is called "{name}".')
        function = FUNCTIONS[name]
        kinds = function.parameters
        if not function.least <= len(arguments) <= len(kinds):
            raise PlayError(f"{name} takes {len(kinds)} values, but is given {len(arguments)}.")
        if self.world.gone and self._names_what_is_gone(kinds, arguments):
            return function.without_its_subject
        if self._in_tick:
            return function.run(self, *self._checked(kinds, arguments))
        if name == "GetRelationshipStat" or "query" in kinds or "sentence" in kinds:
            self.apply_social_rules()  # One may read a variable that Ink has just set.
        result = function.run(self, *self._checked(kinds, arguments))
        if function.changes:
            self.apply_social_rules()
        return result

    def _names_what_is_gone(self, kinds: Sequence[str], arguments: Sequence[object]) -> bool:
        """A variable may still hold an id that an edit has removed. That is no fault of the story's."""
        return any(
            not self.world.gone.isdisjoint(split_cast(str(held)) if kind == "cast" else [held])
            for kind, held in zip(kinds, arguments, strict=False)
            if kind in NOUNS or kind in ("cast", "event")
        )

    def apply_social_rules(self) -> None:
        """Bring relationships up to date. Within a tick this is done twice, rather than at each change."""
        self.world.society.apply_social_rules()

    def add_effect(self, name: str, effect: Callable[..., object]) -> None:
        """Let YAML use a new effect. It is called with the words that follow its name."""
        self._effects[name] = effect

    # Events

    def dispatch(self, event_type: str, *cast: str) -> Event:
        """Make an event happen, with its roles filled in order."""
        if event_type == TELL and len(cast) == 3:
            return self._act_out(Action(TELL, cast[:2], (("about", cast[2]),)))
        for name in cast:
            if not self._can_fill_a_role(name):
                raise PlayError(f'no character, location or thing is called "{str(name)[:80]}".')
        return self.perform(Action(event_type, cast))

    def _can_fill_a_role(self, name: object) -> bool:
        """Whether this is an id, an event, or a fact of the writer's own at the root."""
        if not isinstance(name, str):
            return False
        if self.world.knows_id(name) or name == SOMEONE or name in self.world.db.root:
            return True
        return bool(self.world.log.get(name) or (self.gossip and self.gossip.is_news(name)))

    def perform(self, action: Action) -> Event:
        """Send an action down the event path. One that another event sets off follows that event."""
        event = self.world.new_event(action)
        is_counting = self._in_event or self._in_tick or self._ticks_left is not None
        self._event_count = self._event_count + 1 if is_counting else 1
        chain = self._chain + 1 if self._in_event else 1
        if self._event_count > limits.EVENTS_PER_TICK or chain > limits.EVENT_CHAIN:
            raise PlayError(
                f'more than {self._event_count - 1:,} events happened at once, the last a "{event.type}". '
                "Give events that set each other off a precondition that ends the chain."
            )
        self.world.log.add(event, "town" if self._in_tick else "story")
        self._waiting.append((event, chain))
        if not self._in_event:
            self._in_event = True
            try:
                while self._waiting:
                    following, self._chain = self._waiting.popleft()
                    self._happen(following)
            finally:
                self._in_event = False
                self._waiting.clear()
            if not self._in_tick:
                self.apply_social_rules()
            if self._ticks_owed and not self._in_tick:
                self._pay_ticks()
        return event

    def _happen(self, event: Event) -> None:
        world = self.world
        if responses := world.event_type(event.type, len(event.roles))["responses"]:
            world.run_rules(responses, {"event": event.id, **dict(event.roles)}, world.cause_of(event))
        completed = self.sifter.see(event) if self.sifter else ()
        if self.gossip:
            self.gossip.witness(event, is_deed=self._is_deed and self._chain == 1)
        if self.room:
            self.room.witness(event, is_the_towns=self._in_tick)
        for listener in self.listeners:
            listener(event, completed)

    # Time

    def tick(self) -> None:
        """Advance the world by one step of time. Within an event or a tick, that ends first."""
        self._ticks_owed += 1
        if self._ticks_left == 0:
            raise PlayError(
                f"more than {limits.TICKS_PER_INPUT:,} ticks passed without a turn for the player."
            )
        if self._ticks_left is not None:
            self._ticks_left -= 1
        if not self._in_event and not self._in_tick:
            self._pay_ticks()

    def _pay_ticks(self) -> None:
        self._in_tick = True
        try:
            for _ in range(limits.TICKS_PER_INPUT):
                self._ticks_owed -= 1
                self._event_count = 0
                with self.world.chance.one_job():
                    self._step()
                if not self._ticks_owed:
                    return
            raise PlayError(
                f"effects have let {limits.TICKS_PER_INPUT:,} ticks pass, and each asks for another."
            )
        finally:
            self._in_tick, self._is_deed, self._ticks_owed = False, False, 0

    @collector_paused
    def _step(self) -> None:
        world = self.world
        world.clock.advance()
        world.society.age_traits()
        if self.sifter:
            self.sifter.expire()
        self._move_everyone()
        if self.whereabouts:
            self.whereabouts.note()
        world.society.apply_social_rules()
        for action in world.triggers.fire(world.clock.tick):
            self.perform(action)
        if self.autonomy or self.director:
            self._let_everyone_act()
        if self.gossip:
            for telling in self.gossip.propagate():
                self.perform(telling)
            self.gossip.decay()
        if self.director:
            self.director.advance()
        world.society.apply_social_rules()

    def _move_everyone(self) -> None:
        free = []
        for name in self.world.characters:
            if self.director and (place := self.director.place_of(name)):
                self.world.move(name, place)
            elif not (self.director and self.director.in_scene(name)):
                free.append(name)
        self.world.follow_schedules(free)

    def _let_everyone_act(self) -> None:
        director, draws = self.director, self.world.chance.draws("acting")
        cast = list(self.world.characters)
        draws.shuffle(cast)
        for name in cast:
            if director and director.in_scene(name):
                if part := director.action_of(name):
                    director.acted(name, self._act_out(part))
            elif self.autonomy and name != PLAYER and name in self.world.where:
                action = self.autonomy.choose(name, draws)
                if action:
                    self._is_deed = True
                    self.perform(action)
                    self._is_deed = False
        if self.gossip:
            self.gossip.crowds.look_round()

    def _act_out(self, part: Action) -> Event:
        """As `perform`; but a `Tell` passes on the teller's own version, if they have one."""
        about = dict(part.details).get("about")
        if self.gossip and part.type == TELL and about:
            teller, hearer = self._checked(["character"] * 2, part.cast)
            told = [self.perform(telling) for telling in self.gossip.tellings(teller, hearer, about, {})]
            return told[-1] if told else self.perform(part._replace(details=()))
        return self.perform(part)

    # Saving

    def state(self) -> dict[str, Any]:
        """Everything that play can change, as data for a save."""
        return {**self.systems.state("story"), "town": self.systems.state("town")}

    def restore(self, state: Mapping[str, Any]) -> None:
        """Take up a save, in place of `begin`. A system that the save lacks starts afresh."""
        self.systems.restore("town", state["town"])
        self.systems.restore("story", state)

    def _after_undo(self) -> None:
        self.world.db.forget_answers()
        if self.gossip:
            self.gossip.show_weights()
