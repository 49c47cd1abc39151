"""Blackjack in a room."""

import copy
import functools
from collections.abc import Awaitable, Mapping
from typing import Any, cast

from parlour import IllegalMoveError
from parlour._web.games import news, note, out_of_time
from parlour._web.limits import Events, Json, RefusalError, field
from parlour._web.rule_words import blackjack_rules, money
from parlour._web.workers import COACH
from parlour.blackjack import COUNTS, Chart, Event, Rules, Table, View, analyze, read_count

STARTING_CHIPS = 1000_00
# When the last player without a bet goes, the deal waits this long in case it is a reload.
RELOAD_SECONDS = 3


@functools.lru_cache(64)
def basic_strategy(rules: Rules) -> tuple[Chart, float]:
    """The chart, and the value of a round."""
    analysis = analyze(rules, threads=1)
    return analysis.chart(), analysis.ev


@functools.lru_cache(64)
def _counts(decks: int, unseen: tuple[int, ...]) -> Json:
    """Each system's running count, true count and decks left. Every seat is sent the same."""
    seen = cast(View, {"rules": {"decks": decks}, "unseen": unseen})
    return {name: read_count(seen, name, deck_estimate="half") for name in COUNTS}


class BlackjackGame:
    def __init__(self, table: Table) -> None:
        self.table, self._rules_text = table, str(table.rules)

    @classmethod
    def new(cls, rules: Json) -> "BlackjackGame":
        least, most = rules.get("min_bet"), rules.get("max_bet")
        if isinstance(least, int) and isinstance(most, int) and most < least:
            raise RefusalError("the largest bet cannot be less than the smallest", "out_of_range")
        table = Table(Rules(**rules))
        if table.rules.min_bet > STARTING_CHIPS:
            raise RefusalError(
                "the smallest bet is more than the 1,000 that a seat starts with", "out_of_range"
            )
        return cls(table)

    @classmethod
    def load(cls, saved: Json) -> "BlackjackGame":
        return cls(Table.from_json(saved["table"]))

    def save(self) -> Json:
        return {"table": self.table.to_json()}

    def view(self, seat: int | None) -> Json:
        view = self.table.view(seat)
        return {
            **view,
            "rules_text": self._rules_text,
            "counts": _counts(view["rules"]["decks"], tuple(view["unseen"])),
        }

    def names(self) -> dict[int, str]:
        return {seat["seat"]: seat["name"] for seat in self.table.view()["seats"]}

    def sit(self, name: str, belongings: Json) -> int:
        return self.table.sit(name, belongings.get("chips", STARTING_CHIPS))

    def leave(self, seat: int) -> tuple[Json, str]:
        try:
            chips = self.table.leave(seat)
        except IllegalMoveError:
            raise RefusalError(
                "a seat with cards stays until the round is over", "wrong_state"
            ) from None
        return {"chips": chips}, f"with {money(chips)} in chips"

    def act(self, seat: int, message: Json, present: set[int]) -> Events:
        match message["type"]:
            case "bet":
                self._bet(seat, field(message, "amount", int))
                return self._told(self.table.deal()) if present <= self._bettors() else []
            case "clear_bet":
                self.table.clear_bet(seat)
                return []
            case "more_chips":
                return self._more_chips(seat)
            case "act":
                return self._told(self.table.act(seat, field(message, "action", str)))
        raise RefusalError("blackjack has no such message", "malformed")

    def advise(self, seat: int) -> Awaitable[Json]:
        return COACH.run(functools.partial(_coach, copy.copy(self.table), seat))

    def patience(self, turn_seconds: float, present: set[int]) -> float | None:
        if self.table.current_player is not None:
            return turn_seconds
        if not (bettors := self._bettors()):
            return None
        return RELOAD_SECONDS if present <= bettors else turn_seconds

    def move_on(self) -> Events:
        """Deals without those who have not bet, or stands for a player who has not chosen."""
        if (seat := self.table.current_player) is None:
            late = [name for seat, name in self.names().items() if seat not in self._bettors()]
            missed = [out_of_time(late, " to bet")] if late else []
            return [*missed, *self._told(self.table.deal())]
        action = self.table.default_action(seat)
        return [out_of_time([self.names()[seat]]), *self._told(self.table.act(seat, action))]

    def shared_question(self) -> str | None:
        is_betting = self.table.current_player is None
        return f"bets after round {self.table.view()['round']}" if is_betting else None

    def restarts_clock(self, events: Events) -> bool:
        return True

    def rules_in_words(self) -> list[str]:
        return blackjack_rules(self.table.rules)

    def _told(self, events: list[Event]) -> Events:
        told: list[Mapping[str, Any]] = []
        for event in events:
            is_insured = event["kind"] == "insurance" and event["net"] > 0
            told.append(
                {**event, "is_news": True} if is_insured or event["kind"] == "shuffle" else event
            )
            if event["kind"] == "result" and event["outcome"] == "win" and self.table.rules.charlie:
                told += self._charlie(event)
        return told

    def _charlie(self, win: Event) -> Events:
        (player,) = (it for it in self.table.view()["seats"] if it["seat"] == win["seat"])
        cards = len(player["hands"][win["hand"]]["cards"])
        text = f"{player['name']} has a {cards}-card Charlie, which wins at once"
        return [news(text)] if cards >= self.table.rules.charlie else []

    def _bettors(self) -> set[int]:
        return {seat["seat"] for seat in self.table.view()["seats"] if seat["next_bet"]}

    def _funds(self, seat: int) -> int:
        (player,) = (it for it in self.table.view()["seats"] if it["seat"] == seat)
        return player["chips"] + player["next_bet"]

    def _bet(self, seat: int, amount: int) -> None:
        """The core would answer these two in cents."""
        if amount <= 0:
            raise RefusalError("choose some chips to bet first", "out_of_range")
        if amount > (funds := self._funds(seat)):
            raise RefusalError(f"you have only {money(funds)} in chips", "not_enough_chips")
        self.table.bet(seat, amount)

    def _more_chips(self, seat: int) -> Events:
        if self._funds(seat) >= max(self.table.rules.min_bet, 1_00):
            raise RefusalError("you can still cover a bet", "wrong_state")
        self.table.add_chips(seat, STARTING_CHIPS)
        return [note(f"{self.names()[seat]} takes {money(STARTING_CHIPS)} more in chips")]


def _coach(table: Table, seat: int) -> Json:
    """`values` has each legal action as a share of the bet, and `chart` is basic strategy's."""
    advice, view = table.advise(seat), table.view(seat)
    values = dict(advice.plays)
    if table.phase == "offers":
        declining = table.value_of_declining(seat)
        insuring = declining + (advice.insurance or 0) / 2
        values |= {"decline": declining, "insure": insuring}
    (player,) = (it for it in view["seats"] if it["seat"] == seat)
    cards, upcard = player["hands"][view["current_hand"] or 0]["cards"], str(view["dealer"][0])
    return {
        "best": advice.best,
        "plays": dict(advice.plays),
        "insurance": advice.insurance,
        "values": {action: values[action] for action in view["legal_actions"]},
        "chart": basic_strategy(table.rules)[0].action(cards, upcard, view["legal_actions"]),
    }
