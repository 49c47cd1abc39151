"""All that is stored of a room, and how a message changes it. Nothing here waits or sends."""

import json
from dataclasses import dataclass
from dataclasses import field as default

from parlour import ParlourError
from parlour._web.blackjack_game import BlackjackGame
from parlour._web.games import Game
from parlour._web.limits import MAX_NAME_CHARACTERS, Events, Json, RefusalError, field
from parlour._web.rummikub_game import RummikubGame

FORMAT = 1
_GAMES: dict[str, type[BlackjackGame | RummikubGame]] = {
    "blackjack": BlackjackGame,
    "rummikub": RummikubGame,
}
_LOG_LINES = 60
_REMEMBERED_ACTIONS = 64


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

    @classmethod
    def new(cls, request: Json) -> "RoomState":
        kind, seconds = field(request, "game", str), field(request, "turn_seconds", int, 60)
        if kind not in _GAMES:
            raise RefusalError("the game is blackjack or rummikub", "malformed")
        if not 1 <= seconds <= 3600:
            raise RefusalError("turn_seconds must be 1 to 3600", "out_of_range")
        return cls(kind, _GAMES[kind].new(field(request, "rules", dict, {})), seconds)

    @classmethod
    def load(cls, text: str) -> "RoomState":
        saved = json.loads(text)
        if saved.pop("format") > FORMAT:
            raise RefusalError("a later version of parlour made this room", "newer_format")
        return cls(**saved | {"game": _GAMES[saved["kind"]].load(saved["game"])})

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
        events: Events = []
        if message["type"] == "sit":
            self._sit(player, field(message, "name", str).strip(), present)
        elif message["type"] == "leave":
            self.game.leave(self.seat_of(player))
            del self.seats[player]
        else:
            seat = self.seat_of(player)
            if field(message, "turn", int) != self.turn:
                raise RefusalError("the game has moved on since you chose that", "stale")
            events = self.game.act(seat, message, self.seats_of(present))
        self.recent_actions = [*self.recent_actions, action][-_REMEMBERED_ACTIONS:]
        return self._record(events)

    def move_on(self) -> Events:
        return self._record(self.game.move_on())

    def _record(self, events: Events) -> Events:
        self.turn += bool(events)
        self.log = [*self.log, *(event["text"] for event in events)][-_LOG_LINES:]
        return events

    def _sit(self, player: str, name: str, present: set[str]) -> None:
        if player in self.seats:
            raise RefusalError("you have a seat already", "seat_taken")
        if not (0 < len(name) <= MAX_NAME_CHARACTERS and name.isprintable()):
            raise RefusalError(f"a name is 1 to {MAX_NAME_CHARACTERS} characters", "bad_text")
        try:
            self.seats[player] = self.game.sit(name)
        except ParlourError as refusal:
            absent = [other for other in self.seats if other not in present]
            if refusal.reason != "seat_taken" or not absent:
                raise
            self.game.leave(self.seats.pop(absent[0]))
            self.seats[player] = self.game.sit(name)
