"""Rummikub in a room."""

import copy
from collections.abc import Awaitable
from typing import ClassVar

from parlour import IllegalMoveError, InvalidValueError, narrate
from parlour._web.games import news, out_of_time
from parlour._web.limits import Events, Json, RefusalError, field
from parlour._web.lobby import Lobby
from parlour._web.moves import described
from parlour._web.rule_words import rummikub_rules
from parlour._web.workers import SOLVES
from parlour.rummikub import Game, Meld, Rules

BOT_SECONDS = 0.9


class RummikubGame(Lobby[Rules, Game]):
    BOT_NAMES: ClassVar = {"simple": "Easy bot", "solver": "Hard bot", "patient": "Master bot"}
    OPENING_LINE = "The tiles are dealt"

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

    def view(self, seat: int | None) -> Json:
        """Once a game is over, the racks are turned face up."""
        game, racks = self.game, None
        if game is not None and game.is_over:
            racks = [list(map(str, game.rack(place))) for place in range(len(self.dealt))]
        return super().view(seat) | {"racks": racks}

    def rules_in_words(self) -> list[str]:
        return rummikub_rules(self.rules)

    def advise(self, seat: int) -> Awaitable[Json]:
        live, place = self._seated(seat)
        game = copy.copy(live)
        return SOLVES.run(
            lambda: described(game.hint(place), is_opening=not game.has_opened(place))
        )

    def patience(self, turn_seconds: float, present: set[int]) -> float | None:
        if (game := self._live_game()) is None:
            return None
        return BOT_SECONDS if self._bot_at(game.current_player) else turn_seconds

    def move_on(self) -> Events:
        """Plays for a bot, or draws for a player who has not moved."""
        game = self._live_game()
        assert game is not None, "only a live game is waited for"
        place = game.current_player
        if bot := self._bot_at(place):
            return self._take_turn(game, place, game.bot_action(place, bot))
        late = out_of_time([self.dealt[place]])
        return [late, *self._take_turn(game, place, game.default_action(place))]

    def _new_game(self, players: int) -> Game:
        return Game(players, self.rules)

    def _play(self, seat: int, message: Json) -> Events:
        match message["type"]:
            case "play":
                return self._lay(*self._seated(seat), field(message, "table", list))
            case "draw":
                return self._take_turn(*self._seated(seat), "draw")
        raise RefusalError("Rummikub has no such message", "malformed")

    def _lay(self, game: Game, place: int, table: list[str]) -> Events:
        try:
            return self._take_turn(game, place, table)
        except IllegalMoveError as refusal:
            if refusal.reason != "bad_meld":
                raise
            wrong = [index for index, tiles in enumerate(table) if not _is_meld(tiles)]
            raise RefusalError(str(refusal), refusal.reason, melds=wrong) from None

    def _take_turn(self, game: Game, place: int, action: str | list[str]) -> Events:
        told = [{**it, "text": narrate(it, self.dealt)} for it in game.act(place, action)]
        if game.winner is not None and game.rack(game.winner):
            told.insert(-1, news("The pool is empty and all have passed, so the lowest rack wins"))
        return told


def _is_meld(tiles: str) -> bool:
    try:
        return bool(Meld(tiles))
    except InvalidValueError:
        return False
