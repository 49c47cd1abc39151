"""Rummikub in a room: a lobby, and then games."""

from parlour._web.limits import Events, Json, RefusalError, field
from parlour.rummikub import Game, Rules

SEATS = 6
BOT_SECONDS = 0.9
_BOT_NAMES = {"simple": "Easy bot", "solver": "Hard bot"}


class RummikubGame:
    """`players` are by the room's seats; `order` gives the room's seat for each of the game's."""

    def __init__(
        self, rules: Rules, players: dict[int, Json], order: list[int], game: Game | None
    ) -> None:
        self.rules, self.players, self.order, self.game = rules, players, order, game

    @classmethod
    def new(cls, rules: Json) -> "RummikubGame":
        return cls(Rules(**rules), {}, [], None)

    @classmethod
    def load(cls, saved: Json) -> "RummikubGame":
        players = {int(seat): player for seat, player in saved["players"].items()}
        game = saved["game"] and Game.from_json(saved["game"])
        return cls(Rules.from_json(saved["rules"]), players, saved["order"], game)

    def save(self) -> Json:
        game = self.game and self.game.to_json()
        return {
            "rules": self.rules.to_json(),
            "players": self.players,
            "order": self.order,
            "game": game,
        }

    def view(self, seat: int | None) -> Json:
        players = [{"seat": place} | player for place, player in sorted(self.players.items())]
        place = self.order.index(seat) if seat in self.order else None
        view = self.game and self.game.view(place)
        return {"players": players, "order": self.order, "game": view}

    def sit(self, name: str, bot: str | None = None) -> int:
        self._open_lobby()
        seat = min(set(range(SEATS)) - self.players.keys(), default=None)
        if seat is None:
            raise RefusalError(f"all {SEATS} seats are taken", "seat_taken")
        self.players[seat] = {"name": name, "bot": bot}
        return seat

    def leave(self, seat: int) -> None:
        if self._live_game() is None:
            self._open_lobby()
            del self.players[seat]
        else:
            self.players[seat] = {"name": _BOT_NAMES["simple"], "bot": "simple"}

    def act(self, seat: int, message: Json, present: set[int]) -> Events:
        match message["type"]:
            case "add_bot" if (bot := field(message, "bot", str)) in _BOT_NAMES:
                self.sit(_BOT_NAMES[bot], bot)
                return [_event(f"{_BOT_NAMES[bot]} joins")]
            case "remove_bots":
                self._open_lobby()
                self.players = {place: it for place, it in self.players.items() if not it["bot"]}
                return [_event("The bots leave")]
            case "start":
                self._open_lobby()
                self.game, self.order = Game(len(self.players), self.rules), sorted(self.players)
                return [_event("The tiles are dealt")]
            case "play":
                return self._take_turn(*self._seated(seat), field(message, "table", list))
            case "draw":
                return self._take_turn(*self._seated(seat), "draw")
        raise RefusalError("Rummikub has no such message", "malformed")

    def advise(self, seat: int) -> Json:
        game, place = self._seated(seat)
        return game.hint(place).to_dict()

    def patience(self, turn_seconds: float, present: set[int]) -> float | None:
        if (game := self._live_game()) is None:
            return None
        return BOT_SECONDS if self.players[self.order[game.current_player]]["bot"] else turn_seconds

    def move_on(self) -> Events:
        """Plays for a bot, or draws for a player who has not moved."""
        game = self._live_game()
        assert game is not None, "only a live game is waited for"
        place = game.current_player
        if bot := self.players[self.order[place]]["bot"]:
            return self._take_turn(game, place, game.bot_action(place, bot))
        return [_event("Time is up"), *self._take_turn(game, place, "draw")]

    def _take_turn(self, game: Game, place: int, action: str | list[str]) -> Events:
        """The game knows its players only as seats, so their names are put in here."""
        return [
            {**it, "text": it["text"].replace(f"Seat {it['seat']}", self._name(it["seat"]), 1)}
            for it in game.act(place, action)
        ]

    def _name(self, place: int) -> str:
        return str(self.players[self.order[place]]["name"])

    def _live_game(self) -> Game | None:
        return None if self.game is None or self.game.is_over else self.game

    def _seated(self, seat: int) -> tuple[Game, int]:
        if (game := self._live_game()) is None:
            raise RefusalError("no game is being played", "wrong_state")
        return game, self.order.index(seat)

    def _open_lobby(self) -> None:
        if self._live_game() is not None:
            raise RefusalError("wait until this game is over", "wrong_state")
        self.game, self.order = None, []


def _event(text: str) -> Json:
    return {"kind": "note", "text": text}
