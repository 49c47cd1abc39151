"""The seats of a room whose games have a start and an end, and in which bots may play."""

import secrets
from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar, Generic, TypeVar

from parlour import rummikub, settlers
from parlour._web import names
from parlour._web.games import note
from parlour._web.limits import Events, Json, RefusalError, field

SEATS = 6
_Rules = TypeVar("_Rules", rummikub.Rules, settlers.Rules)
_Game = TypeVar("_Game", rummikub.Game, settlers.Table)


@dataclass
class Lobby(ABC, Generic[_Rules, _Game]):
    """`players` are by the room's seats. A game has seats of its own, which are called places
    here. For each place, `order` gives the room's seat and `dealt` the name. A game stays on show
    after it ends, even if its players go."""

    # The name that players see for each bot. Every game has a "simple" one.
    BOT_NAMES: ClassVar[dict[str, str]]
    OPENING_LINE: ClassVar[str]

    rules: _Rules
    players: dict[int, Json]
    order: list[int | None]
    dealt: list[str]
    game: _Game | None

    @abstractmethod
    def _new_game(self, players: int) -> _Game: ...

    @abstractmethod
    def _play(self, seat: int, message: Json) -> Events:
        """Takes any message that is not about the lobby."""

    def save(self) -> Json:
        game = self.game and self.game.to_json()
        return vars(self) | {"rules": self.rules.to_json(), "game": game}

    def view(self, seat: int | None) -> Json:
        players = [{"seat": place} | player for place, player in sorted(self.players.items())]
        place = self.order.index(seat) if seat is not None and seat in self.order else None
        view = self.game and self.game.view(place)
        return {"players": players, "order": self.order, "dealt": self.dealt, "game": view}

    def names(self) -> dict[int, str]:
        return {seat: player["name"] for seat, player in self.players.items()}

    def sit(self, name: str, belongings: Json) -> int:
        for own, player in self.players.items():
            if player.get("stand_in", "") == belongings.get("stand_in"):
                return self._replace(own, {"name": name, "bot": None})
        seat = min(set(range(SEATS)) - self.players.keys(), default=None)
        if seat is None:
            raise RefusalError(f"all {SEATS} seats are taken", "seat_taken")
        self.players[seat] = {"name": name, "bot": None}
        return seat

    def leave(self, seat: int) -> tuple[Json, str]:
        if self._live_game() is None or seat not in self.order:
            del self.players[seat]
            self.order = [None if it == seat else it for it in self.order]
            return {}, "the table"
        # The player and the bot each keep this, so that the player can have the seat back.
        receipt, bot = {"stand_in": secrets.token_hex(8)}, self._new_bot("simple")
        self._replace(seat, bot | receipt)
        return receipt, f"the game, and {bot['name']} takes over"

    def shared_question(self) -> str | None:
        return None

    def restarts_clock(self, events: Events) -> bool:
        return True

    def _replace(self, seat: int, player: Json) -> int:
        self.players[seat] = player
        if self._live_game() is not None and seat in self.order:
            self.dealt[self.order.index(seat)] = player["name"]
        return seat

    def act(self, seat: int, message: Json, present: set[int]) -> Events:
        match message["type"]:
            case "add_bot" if (kind := field(message, "bot", str)) in self.BOT_NAMES:
                self._check_between_games()
                bot = self._new_bot(kind)
                self.players[self.sit(bot["name"], {})] = bot
                return [note(f"{bot['name']} joins")]
            case "remove_bots":
                self._check_between_games()
                for bot_seat in [place for place, it in self.players.items() if it["bot"]]:
                    self.leave(bot_seat)
                return [note("The bots leave")]
            case "start":
                return self._deal(present)
        return self._play(seat, message)

    def _new_bot(self, kind: str) -> Json:
        return {"name": names.unused(self.BOT_NAMES[kind], self.names().values()), "bot": kind}

    def _deal(self, present: set[int]) -> Events:
        self._check_between_games()
        seats: list[int] = [
            seat for seat, it in sorted(self.players.items()) if it["bot"] or seat in present
        ]
        if len(seats) < 2:
            raise RefusalError("a game needs two players who are here, or a bot", "out_of_range")
        first = secrets.randbelow(len(seats))
        seats = seats[first:] + seats[:first]
        self.game, self.order = self._new_game(len(seats)), [*seats]
        self.dealt = [self.players[seat]["name"] for seat in seats]
        return [note(self.OPENING_LINE), note(f"{self.dealt[0]} wins the draw, and starts")]

    def _bot_at(self, place: int | None) -> str | None:
        seat = None if place is None else self.order[place]
        return None if seat is None else self.players[seat]["bot"]

    def _live_game(self) -> _Game | None:
        return None if self.game is None or self.game.is_over else self.game

    def _seated(self, seat: int) -> tuple[_Game, int]:
        if (game := self._live_game()) is None or seat not in self.order:
            raise RefusalError("you are not in a game", "wrong_state")
        return game, self.order.index(seat)

    def _check_between_games(self) -> None:
        if self._live_game() is not None:
            raise RefusalError("wait until this game is over", "wrong_state")
