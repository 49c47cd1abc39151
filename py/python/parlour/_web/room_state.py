"""All that is stored of a room, and how a message changes it. Nothing here waits or sends."""

import json
import math
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from dataclasses import field as default

from parlour import ParlourError
from parlour._web import names
from parlour._web.blackjack_game import BlackjackGame
from parlour._web.games import Game, note
from parlour._web.limits import GRACE_SECONDS, Events, Json, RefusalError, field, only
from parlour._web.rummikub_game import RummikubGame
from parlour._web.settlers_game import SettlersGame
from parlour.settlers import Blueprint

# Format 2 adds Settlers, and these fields with defaults: `log_length`, `last_seen`, `belongings`
# and Rummikub's `dealt`. Format 3 adds `asked_on`, `clock`, and Settlers' `blueprint` and records.
FORMAT = 3
_GAMES: dict[str, type[BlackjackGame | RummikubGame | SettlersGame]] = {
    "blackjack": BlackjackGame,
    "rummikub": RummikubGame,
    "settlers": SettlersGame,
}
_LOG_LINES = 60
_REMEMBERED_ACTIONS = 64
_REMEMBERED_LEAVERS = 50
# Time away is counted from the server's start at the earliest.
_STARTED = time.time()


@dataclass
class RoomState:
    """A `player` is the hash of a secret that only that player's browser has."""

    kind: str
    game: Game
    turn_seconds: int
    # Counts the game's moves. An action names the turn that it was chosen on.
    turn: int = 0
    seats: dict[str, int] = default(default_factory=dict)
    log: list[str] = default(default_factory=list)
    recent_actions: list[str] = default(default_factory=list)
    # How many lines the log has ever had.
    log_length: int = 0
    # When each seated player last disconnected.
    last_seen: dict[str, float] = default(default_factory=dict)
    # What players took with them when they left, for when they sit again.
    belongings: dict[str, Json] = default(default_factory=dict)
    # The turn on which several seats were asked a question. Answers may name any turn since.
    asked_on: int | None = None
    # Counts the moves that start the clock afresh.
    clock: int = 0

    @classmethod
    def new(cls, request: Json, blueprints: Mapping[str, Blueprint]) -> "RoomState":
        only(request, "game", "rules", "turn_seconds", "blueprint")
        kind, seconds = field(request, "game", str), field(request, "turn_seconds", int, 60)
        if kind not in _GAMES:
            raise RefusalError("the game is blackjack, rummikub or settlers", "malformed")
        if not 1 <= seconds <= 3600:
            raise RefusalError("a turn lasts 1 to 3,600 seconds", "out_of_range")
        rules = field(request, "rules", dict, {})
        if "blueprint" not in request:
            return cls(kind, _GAMES[kind].new(rules), seconds)
        if kind != "settlers" or (name := field(request, "blueprint", str)) not in blueprints:
            raise RefusalError("this server has no such blueprint for that game", "unknown_choice")
        return cls(kind, SettlersGame.new(rules, blueprints[name]), seconds)

    @classmethod
    def load(cls, text: str) -> "RoomState":
        try:
            saved = json.loads(text)
            if saved.pop("format") <= FORMAT:
                game = _GAMES[saved["kind"]].load(saved["game"])
                return cls(**{"log_length": len(saved["log"])} | saved | {"game": game})
        except (ParlourError, ValueError, LookupError, TypeError, AttributeError) as error:
            raise RefusalError("this room is damaged, and cannot be opened", "damaged") from error
        raise RefusalError("a later version of parlour made this room", "newer_format")

    def save(self) -> str:
        return json.dumps({"format": FORMAT} | vars(self) | {"game": self.game.save()})

    def seat_of(self, player: str) -> int:
        if player not in self.seats:
            raise RefusalError("take a seat first", "not_seated")
        return self.seats[player]

    def seats_of(self, players: set[str]) -> set[int]:
        return {seat for player, seat in self.seats.items() if player in players}

    def apply(self, player: str, message: Json, present: set[str]) -> Events:
        """Returns the events. An action that was applied before is passed over."""
        action = f"{player[:16]} {message['id']}"
        if action in self.recent_actions:
            return []
        events: Events
        if message["type"] == "sit":
            events = self._sit(player, field(message, "name", str), present)
        elif message["type"] == "leave":
            events = [self._unseat(player, "leaves")]
        elif message["type"] == "remove":
            self.seat_of(player)
            events = [self._remove(field(message, "seat", int), present)]
        else:
            events = self._act(self.seat_of(player), message, present)
        self.recent_actions = [*self.recent_actions, action][-_REMEMBERED_ACTIONS:]
        return self._logged(events)

    def move_on(self) -> Events:
        return self._logged(self._move(self.game.move_on))

    def note_absence(self, player: str) -> Events:
        self.last_seen[player] = time.time()
        return []

    def _logged(self, events: Events) -> Events:
        self.log = [*self.log, *(event["text"] for event in events)][-_LOG_LINES:]
        self.log_length += len(events)
        return events

    def _act(self, seat: int, message: Json, present: set[str]) -> Events:
        oldest = self.turn if self.asked_on is None else self.asked_on
        # The bots' pace is no move, and means the same on any turn.
        if not oldest <= field(message, "turn", int) <= self.turn and message["type"] != "pace":
            raise RefusalError("the game has moved on since you chose that", "stale")
        return self._move(lambda: self.game.act(seat, message, self.seats_of(present)))

    def _move(self, make: Callable[[], Events]) -> Events:
        question, events = self.game.shared_question(), make()
        if events:
            is_still_open = question is not None and self.game.shared_question() == question
            if not is_still_open or self.asked_on is None:
                self.asked_on = self.turn if is_still_open else None
            self.turn += 1
            self.clock += self.game.restarts_clock(events)
        return events

    def _sit(self, player: str, name: str, present: set[str]) -> Events:
        if player in self.seats:
            raise RefusalError("you have a seat already", "seat_taken")
        name, events = names.checked(name, self.game.names().values()), []
        belongings = self.belongings.pop(player, {})
        try:
            self.seats[player] = self.game.sit(name, belongings)
        except ParlourError as refusal:
            gone = [it for it in self.seats if it not in present and not self._grace_left(it)]
            if refusal.reason != "seat_taken" or not gone:
                raise
            longest_gone = min(gone, key=lambda it: self.last_seen.get(it, 0))
            events.append(self._unseat(longest_gone, "is away, and so leaves"))
            self.seats[player] = self.game.sit(name, belongings)
        return [*events, note(f"{name} sits down")]

    def _remove(self, seat: int, present: set[str]) -> Json:
        player = next((it for it, own in self.seats.items() if own == seat), None)
        if player is None or player in present:
            raise RefusalError("only a player who is away can be removed", "wrong_state")
        if wait := self._grace_left(player):
            name = self.game.names()[seat]
            raise RefusalError(f"{name} has only just gone; try again in {wait} s", "wrong_state")
        return self._unseat(player, "is away, and so leaves")

    def _grace_left(self, player: str) -> int:
        since = max(self.last_seen.get(player, 0), _STARTED)
        return max(0, math.ceil(since + min(GRACE_SECONDS, self.turn_seconds) - time.time()))

    def _unseat(self, player: str, verb: str) -> Json:
        name = self.game.names()[self.seat_of(player)]
        belongings, ending = self.game.leave(self.seats.pop(player))
        self.last_seen.pop(player, None)
        kept = self.belongings | ({player: belongings} if belongings else {})
        self.belongings = dict(list(kept.items())[-_REMEMBERED_LEAVERS:])
        return note(f"{name} {verb} {ending}")
