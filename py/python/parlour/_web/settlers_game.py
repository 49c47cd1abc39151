"""Settlers in a room."""

import copy
from collections.abc import Awaitable, Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import ClassVar

from parlour import narrate
from parlour._web.games import note
from parlour._web.limits import Events, Json, RefusalError, field
from parlour._web.lobby import Lobby
from parlour._web.workers import SOLVES
from parlour.settlers import Event, Resources, Rules, Table

BOT_SECONDS = 0.8
FAST_BOT_SECONDS = 0.1
# In these phases several seats may act at once.
_SHARED_PHASES = ("discard", "take", "offer")


@dataclass
class SettlersGame(Lobby[Rules, Table]):
    BOT_NAMES: ClassVar = {"simple": "Easy bot", "strong": "Hard bot"}
    OPENING_LINE = "The board is laid out"

    has_fast_bots: bool = False

    @classmethod
    def new(cls, rules: Json) -> "SettlersGame":
        return cls(Rules(**rules), {}, [], [], None)

    @classmethod
    def load(cls, saved: Json) -> "SettlersGame":
        rebuilt: Json = {
            "rules": Rules.from_json(saved["rules"]),
            "players": {int(seat): player for seat, player in saved["players"].items()},
            "game": saved["game"] and Table.from_json(saved["game"]),
        }
        return cls(**saved | rebuilt)

    def view(self, seat: int | None) -> Json:
        shared = {"rules": self.rules.to_dict(), "has_fast_bots": self.has_fast_bots}
        view = super().view(seat) | shared
        # In a room only the seat whose turn it is opens an offer, so that nobody can hold it up.
        if (game := view["game"]) and game["phase"] == "build" and game["seat"] != game["turn"]:
            game["may_offer"] = False
        return view

    def advise(self, seat: int) -> Awaitable[Json]:
        live, place = self._seated(seat)
        table = copy.copy(live)
        return SOLVES.run(lambda: {"action": table.bot_action(place, "strong")})

    def patience(self, turn_seconds: float, present: set[int]) -> float | None:
        if (table := self._live_game()) is None:
            return None
        if self._bot_at(table.current_player) is None:
            return turn_seconds
        return FAST_BOT_SECONDS if self.has_fast_bots else BOT_SECONDS

    def move_on(self) -> Events:
        """Takes one action for a bot, or finishes for the players whose time is up."""
        table = self._live_game()
        assert table is not None, "only a live game is waited for"
        place = table.current_player
        assert place is not None, "a live game has a seat to act"
        if bot := self._bot_at(place):
            return self._told(table, table.play_bot(place, bot))
        events: list[Event] = []
        for late in self._waited_for(table):
            events += _finish_for(table, late)
        return [note("Time is up"), *self._told(table, events)]

    def _new_game(self, players: int) -> Table:
        return Table(players, self.rules)

    def _play(self, seat: int, message: Json) -> Events:
        match message["type"]:
            case "act" if actions := field(message, "actions", list):
                table, place = self._seated(seat)
                if place not in table.seats_to_act:
                    table.default_action(place)  # This refuses, and says who must act.
                return self._told(table, _act_once(table, place, actions))
            case "pace":
                self.has_fast_bots = field(message, "fast", bool)
                return []
        raise RefusalError("Settlers has no such message", "malformed")

    def _waited_for(self, table: Table) -> list[int]:
        acting = sorted(table.seats_to_act)
        # The seat that made an offer may withdraw it, but it is the answers that are late.
        offerer = table.view()["turn"] if table.phase == "offer" else None
        return [place for place in acting if place != offerer] or acting

    def _told(self, table: Table, events: list[Event]) -> Events:
        """Adds the actions that nobody need watch or wait for, and words it all for players."""
        while (action := self._formality(table)) is not None:
            events += [event for event in table.act(*action) if event["kind"] != "end_turn"]
        return [{**it, "text": narrate(it, self.dealt)} for it in _with_cards_together(events)]

    def _formality(self, table: Table) -> tuple[int, str] | None:
        """A bot's part in a shared phase, or a special building phase in which nothing is built."""
        if table.phase in _SHARED_PHASES:
            bots = [(place, self._bot_at(place)) for place in self._waited_for(table)]
            return next(((at, table.bot_action(at, bot)) for at, bot in bots if bot), None)
        if table.phase != "special_building" or (place := table.current_player) is None:
            return None
        bot = self._bot_at(place)
        choices = [table.bot_action(place, bot)] if bot else table.legal_actions(place)
        return (place, "end_turn") if choices == ["end_turn"] else None


def _act_once(table: Table, place: int, actions: list[str]) -> list[Event]:
    """Several cards may be discarded, taken or traded in one message."""
    kinds = {str(action).partition(" ")[0] for action in actions}
    if len(actions) > 1 and kinds not in ({"discard"}, {"take"}, {"trade"}):
        raise RefusalError("only discards, takes or trades can be sent together", "malformed")
    return [event for action in actions for event in table.act(place, action)]


def _finish_for(table: Table, place: int) -> list[Event]:
    """Acts until the seat has nothing to decide, or it has been given a new turn."""
    events: list[Event] = []
    while place in table.seats_to_act:
        action, is_setting_up = table.default_action(place), table.phase == "setup_road"
        events += table.act(place, action)
        if action == "end_turn" or is_setting_up:
            break
    return events


def _with_cards_together(events: list[Event]) -> Iterator[Event]:
    """Cards are discarded and taken one at a time, but one line for them all is easier to read."""
    for (kind, seat), group in groupby(events, lambda event: (event["kind"], event["seat"])):
        if kind not in ("discard", "take"):
            yield from group
            continue
        cards = (it["lost"] if kind == "discard" else it["gained"] for it in group)
        amounts = Resources(*map(sum, zip(*cards, strict=True)))
        yield {
            "kind": kind,
            "seat": seat,
            "text": "",
            "template": f"{{{seat}}} {kind}{{s}} {amounts}",
        }
