"""Rummikub in a room: a lobby, and then games."""

import copy
import secrets
from collections.abc import Awaitable
from dataclasses import dataclass

from parlour import IllegalMoveError, InvalidValueError
from parlour._web import names
from parlour._web.games import note
from parlour._web.limits import Events, Json, RefusalError, field
from parlour._web.moves import described
from parlour._web.workers import SOLVES
from parlour.rummikub import Game, Meld, Rules

SEATS = 6
BOT_SECONDS = 0.9
_BOT_NAMES = {"simple": "Easy bot", "solver": "Hard bot", "patient": "Master bot"}


@dataclass
class RummikubGame:
    """`players` are by the room's seats. For each of the game's own seats, `order` gives the
    room's, and `dealt` the name. A game stays on show after it ends, even if its players go."""

    rules: Rules
    players: dict[int, Json]
    order: list[int | None]
    dealt: list[str]
    game: Game | None

    @classmethod
    def new(cls, rules: Json) -> "RummikubGame":
        return cls(Rules(**rules), {}, [], [], None)

    @classmethod
    def load(cls, saved: Json) -> "RummikubGame":
        players = {int(seat): player for seat, player in saved["players"].items()}
        game = saved["game"] and Game.from_json(saved["game"])
        # Format 1 has no `dealt`, and nobody in its `order` has left.
        dealt = saved.get("dealt") or [players[seat]["name"] for seat in saved["order"]]
        return cls(Rules.from_json(saved["rules"]), players, saved["order"], dealt, game)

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
        self.players[seat] = self._new_bot("simple")
        self.dealt[self.order.index(seat)] = name = self.players[seat]["name"]
        return {}, f"the game, and {name} takes over"

    def act(self, seat: int, message: Json, present: set[int]) -> Events:
        match message["type"]:
            case "add_bot" if (kind := field(message, "bot", str)) in _BOT_NAMES:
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
            case "play":
                return self._play(*self._seated(seat), field(message, "table", list))
            case "draw":
                return self._take_turn(*self._seated(seat), "draw")
        raise RefusalError("Rummikub has no such message", "malformed")

    def advise(self, seat: int) -> Awaitable[Json]:
        live, place = self._seated(seat)
        game = copy.copy(live)
        return SOLVES.run(
            lambda: described(game.hint(place), is_opening=not game.has_opened(place))
        )

    def patience(self, turn_seconds: float, present: set[int]) -> float | None:
        if (game := self._live_game()) is None:
            return None
        return BOT_SECONDS if self._bot_to_move(game) else turn_seconds

    def move_on(self) -> Events:
        """Plays for a bot, or draws for a player who has not moved."""
        game = self._live_game()
        assert game is not None, "only a live game is waited for"
        place = game.current_player
        if bot := self._bot_to_move(game):
            return self._take_turn(game, place, game.bot_action(place, bot))
        return [note("Time is up"), *self._take_turn(game, place, "draw")]

    def _new_bot(self, kind: str) -> Json:
        return {"name": names.unused(_BOT_NAMES[kind], self.names().values()), "bot": kind}

    def _deal(self, present: set[int]) -> Events:
        self._check_between_games()
        seats = [seat for seat, it in sorted(self.players.items()) if it["bot"] or seat in present]
        if len(seats) < 2:
            raise RefusalError("a game needs two players who are here, or a bot", "out_of_range")
        first = secrets.randbelow(len(seats))
        seats = seats[first:] + seats[:first]
        self.game, self.order = Game(len(seats), self.rules), [*seats]
        self.dealt = [self.players[seat]["name"] for seat in seats]
        return [note("The tiles are dealt"), note(f"{self.dealt[0]} wins the draw, and starts")]

    def _play(self, game: Game, place: int, table: list[str]) -> Events:
        try:
            return self._take_turn(game, place, table)
        except IllegalMoveError as refusal:
            if refusal.reason != "bad_meld":
                raise
            wrong = [index for index, tiles in enumerate(table) if not _is_meld(tiles)]
            raise RefusalError(str(refusal), refusal.reason, melds=wrong) from None

    def _take_turn(self, game: Game, place: int, action: str | list[str]) -> Events:
        """The game knows its players only as seats, so their names are put in here."""
        return [
            {**it, "text": it["text"].replace(f"Seat {it['seat']}", self.dealt[it["seat"]], 1)}
            for it in game.act(place, action)
        ]

    def _bot_to_move(self, game: Game) -> str | None:
        seat = self.order[game.current_player]
        return None if seat is None else self.players[seat]["bot"]

    def _live_game(self) -> Game | None:
        return None if self.game is None or self.game.is_over else self.game

    def _seated(self, seat: int) -> tuple[Game, int]:
        if (game := self._live_game()) is None or seat not in self.order:
            raise RefusalError("you are not in a game", "wrong_state")
        return game, self.order.index(seat)

    def _check_between_games(self) -> None:
        if self._live_game() is not None:
            raise RefusalError("wait until this game is over", "wrong_state")


def _is_meld(tiles: str) -> bool:
    try:
        return bool(Meld(tiles))
    except InvalidValueError:
        return False
