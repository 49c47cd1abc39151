"""Blackjack in a room."""

from parlour._web.limits import Events, Json, RefusalError, field
from parlour.blackjack import Rules, Table

STARTING_CHIPS = 1000_00
# When the last player without a bet goes, the deal waits this long in case it is a reload.
RELOAD_SECONDS = 3


class BlackjackGame:
    def __init__(self, table: Table) -> None:
        self.table = table

    @classmethod
    def new(cls, rules: Json) -> "BlackjackGame":
        table = Table(Rules(**rules))
        if table.rules.min_bet > STARTING_CHIPS:
            raise RefusalError("min_bet is more than a seat starts with", "out_of_range")
        return cls(table)

    @classmethod
    def load(cls, saved: Json) -> "BlackjackGame":
        return cls(Table.from_json(saved["table"]))

    def save(self) -> Json:
        return {"table": self.table.to_json()}

    def view(self, seat: int | None) -> Json:
        return {**self.table.view(seat), "rules_text": str(self.table.rules)}

    def sit(self, name: str) -> int:
        return self.table.sit(name, STARTING_CHIPS)

    def leave(self, seat: int) -> None:
        self.table.leave(seat)

    def act(self, seat: int, message: Json, present: set[int]) -> Events:
        match message["type"]:
            case "bet":
                self.table.bet(seat, field(message, "amount", int))
                return self.table.deal() if present <= self._bettors() else []
            case "clear_bet":
                self.table.clear_bet(seat)
                return []
            case "act":
                return self.table.act(seat, field(message, "action", str))
        raise RefusalError("blackjack has no such message", "malformed")

    def advise(self, seat: int) -> Json:
        advice = self.table.advise(seat)
        return {"best": advice.best, "plays": dict(advice.plays), "insurance": advice.insurance}

    def patience(self, turn_seconds: float, present: set[int]) -> float | None:
        if self.table.current_player is not None:
            return turn_seconds
        if not (bettors := self._bettors()):
            return None
        return RELOAD_SECONDS if present <= bettors else turn_seconds

    def move_on(self) -> Events:
        """Deals without those who have not bet, or stands for a player who has not chosen."""
        if (seat := self.table.current_player) is None:
            return self.table.deal()
        action = "decline" if self.table.phase == "offers" else "stand"
        return [{"kind": "timeout", "text": "Time is up"}, *self.table.act(seat, action)]

    def _bettors(self) -> set[int]:
        return {seat["seat"] for seat in self.table.view()["seats"] if seat["next_bet"]}
