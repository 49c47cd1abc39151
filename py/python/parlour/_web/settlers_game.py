"""Settlers in a room."""

import copy
from collections.abc import Awaitable
from dataclasses import dataclass
from typing import ClassVar

from parlour._web.games import out_of_time
from parlour._web.limits import Events, Json, RefusalError, field
from parlour._web.lobby import Lobby
from parlour._web.rule_words import has_ships, settlers_rules
from parlour._web.settlers_pace import might_build, might_pay
from parlour._web.settlers_words import told
from parlour._web.workers import SOLVES
from parlour.settlers import RESOURCES, Blueprint, Event, Rules, Table
from parlour.settlers._training import usual_players

BOT_SECONDS = 0.8
FAST_BOT_SECONDS = 0.1
# The longest that a bot waits for the answers to its offer.
BOT_OFFER_SECONDS = 20
# Only so many offers in a turn start the clock afresh.
TIMED_OFFERS = 3
_MAX_RECORDED = 40_000
# In these phases several seats may act at once.
_SHARED_PHASES = ("discard", "take", "offer")
_HAGGLING = {"offer", "accept", "decline", "confirm", "cancel", "refused"}


@dataclass
class SettlersGame(Lobby[Rules, Table]):
    BOT_NAMES: ClassVar = {"simple": "Easy bot", "strong": "Hard bot", "master": "Master bot"}
    OPENING_LINE = "The board is laid out"

    has_fast_bots: bool = False
    blueprint: Blueprint | None = None
    # The live game's "start" and "actions". A Record would replay them all whenever a room loads.
    story: Json | None = None
    # The same for the last game that ended, with its players' "names".
    finished: Json | None = None

    @classmethod
    def new(cls, rules: Json, blueprint: Blueprint | None = None) -> "SettlersGame":
        room = cls(Rules(**rules), {}, [], [], None, blueprint=blueprint)
        room.shown_table()  # This refuses rules that do not go with the blueprint.
        return room

    @classmethod
    def load(cls, saved: Json) -> "SettlersGame":
        rebuilt: Json = {
            "rules": Rules.from_json(saved["rules"]),
            "players": {int(seat): player for seat, player in saved["players"].items()},
            "game": saved["game"] and Table.from_json(saved["game"]),
            "blueprint": saved.get("blueprint") and Blueprint.from_json(saved["blueprint"]),
        }
        return cls(**saved | rebuilt)

    def save(self) -> Json:
        return super().save() | {"blueprint": self.blueprint and self.blueprint.to_json()}

    def view(self, seat: int | None) -> Json:
        view: Json = super().view(seat) | {
            "rules": self.rules.to_dict(),
            "has_fast_bots": self.has_fast_bots,
            "has_review": self.finished is not None,
            "counts": self.blueprint.players if self.blueprint else None,
        }
        if game := view["game"]:
            del game["blueprint"]
            # Only the seat whose turn it is opens an offer here, so that nobody can hold it up.
            game["may_offer"] &= game["phase"] != "build" or game["seat"] == game["turn"]
        return view

    def shown_table(self) -> Table:
        """The game, or before the first one a sample of its board."""
        return self.game or Table(
            usual_players(self.blueprint), self.rules, 1, None, self.blueprint
        )

    def rules_in_words(self) -> list[str]:
        return settlers_rules(self.shown_table())

    def advise(self, seat: int) -> Awaitable[Json]:
        live, place = self._seated(seat)
        table = copy.copy(live)
        if place not in table.seats_to_act:
            table.default_action(place)  # This refuses, and says who must act.
        return SOLVES.run(lambda: {"action": table.bot_action(place, "master")})

    def patience(self, turn_seconds: float, present: set[int]) -> float | None:
        if (table := self._live_game()) is None:
            return None
        if self._bot_at(table.current_player) is not None:
            return FAST_BOT_SECONDS if self.has_fast_bots else BOT_SECONDS
        is_bots_offer = table.phase == "offer" and self._bot_at(table.view()["turn"])
        return min(turn_seconds, BOT_OFFER_SECONDS) if is_bots_offer else turn_seconds

    def shared_question(self) -> str | None:
        if self.game is None or self.game.phase not in _SHARED_PHASES:
            return None
        view = self.game.view()
        return f"{view['phase']} {view['turn']} {view['offers_made']}"

    def restarts_clock(self, events: Events) -> bool:
        return not (self._has_haggled_enough() and {it["kind"] for it in events} <= _HAGGLING)

    def move_on(self) -> Events:
        """Takes one action for a bot, or finishes for the players whose time is up."""
        table = self._live_game()
        assert table is not None, "only a live game is waited for"
        place = table.current_player
        assert place is not None, "a live game has a seat to act"
        if bot := self._bot_at(place):
            return self._with_formalities(
                table, self._act(table, place, [table.bot_action(place, bot)])
            )
        late, turn = self._waited_for(table), table.view()["turn"]
        if self._has_haggled_enough():
            late = [*(it for it in late if it != turn), turn]
        events = [out_of_time([self.dealt[it] for it in late])]
        for it in late:
            events += self._finish_for(table, it)
        return self._with_formalities(table, events)

    def _has_haggled_enough(self) -> bool:
        return self.game is not None and self.game.view()["offers_made"] > TIMED_OFFERS

    def _new_game(self, players: int) -> Table:
        self.story = None
        return Table(players, self.rules, blueprint=self.blueprint)

    def _play(self, seat: int, message: Json) -> Events:
        match message["type"]:
            case "act" if actions := field(message, "actions", list):
                table, place = self._seated(seat)
                if place not in table.seats_to_act:
                    table.default_action(place)  # This refuses, and says who must act.
                kinds = {str(action).partition(" ")[0] for action in actions}
                if len(actions) > 1 and kinds not in ({"discard"}, {"take"}, {"trade"}):
                    raise RefusalError(
                        "only discards, takes or trades can be sent together", "malformed"
                    )
                return self._with_formalities(table, self._act(table, place, actions))
            case "pace":
                self.has_fast_bots = field(message, "fast", bool)
                return []
        raise RefusalError("Settlers has no such message", "malformed")

    def _act(self, table: Table, place: int, actions: list[str]) -> list[Json]:
        """Every action goes through here, to be recorded and put into words."""
        if (story := self.story) is None or len(story["actions"]) + len(actions) > _MAX_RECORDED:
            story = self.story = {"start": table.to_json(), "actions": []}
        before, events = table.view(place), list[Event]()
        for action in actions:
            events += table.act(place, action)
            story["actions"].append([place, " ".join(action.split())])
        lines = told(events, self.dealt)
        if events[0]["kind"] == "rob":
            hands = zip(RESOURCES, before["resources"], table.view(place)["resources"], strict=True)
            card = next(kind for kind, had, has in hands if has > had)
            lines[0]["texts"] = self._theft(place, events[0]["other_seat"], card)
        if events[0]["kind"] == "decline" and table.phase != "offer":
            text = f"Everyone declines the offer from {self.dealt[before['turn']]}"
            texts = {self.order[before["turn"]]: "Everyone declines your offer"}
            lines.append({"kind": "refused", "text": text, "texts": texts})
        if table.is_over:
            self.story, self.finished = None, story | {"names": [*self.dealt]}
        return lines

    def _theft(self, thief: int, victim: int, card: str) -> dict[int | None, str]:
        return {
            self.order[thief]: f"You steal 1 {card} from {self.dealt[victim]}",
            self.order[victim]: f"{self.dealt[thief]} steals 1 {card} from you",
        }

    def _finish_for(self, table: Table, place: int) -> list[Json]:
        """Acts until the seat has nothing to decide, or it has been given a new turn."""
        events: list[Json] = []
        while place in table.seats_to_act:
            action, is_setting_up = table.default_action(place), table.phase == "setup_road"
            events += self._act(table, place, [action])
            if action == "end_turn" or is_setting_up:
                break
        return events

    def _waited_for(self, table: Table) -> list[int]:
        acting = sorted(table.seats_to_act)
        # The seat that made an offer may withdraw it, but it is the answers that are late.
        offerer = table.view()["turn"] if table.phase == "offer" else None
        return [place for place in acting if place != offerer] or acting

    def _with_formalities(self, table: Table, events: list[Json]) -> Events:
        """Adds the actions that nobody need watch or wait for."""
        while (step := self._formality(table)) is not None:
            events += [it for it in self._act(table, *step) if it["kind"] != "end_turn"]
        return events

    def _formality(self, table: Table) -> tuple[int, list[str]] | None:
        if table.phase in _SHARED_PHASES:
            steps = ((place, self._foregone(table, place)) for place in self._waited_for(table))
            return next(((place, actions) for place, actions in steps if actions), None)
        if table.phase != "special_building" or (place := table.current_player) is None:
            return None
        if bot := self._bot_at(place):
            is_idle = table.bot_action(place, bot) == "end_turn"
        else:
            is_idle = not might_build(table.view(), place, has_ships=has_ships(table))
        return (place, ["end_turn"]) if is_idle else None

    def _foregone(self, table: Table, place: int) -> list[str]:
        """A bot's part in a shared phase, or a refusal of a bot's offer that cannot be met."""
        if bot := self._bot_at(place):
            trial, actions = copy.copy(table), list[str]()
            while trial.phase == table.phase and (
                not actions or trial.view()["seats"][place]["pending"]
            ):
                actions.append(trial.bot_action(place, bot))
                trial.act(place, actions[-1])
            return actions
        view = table.view()
        offer = view["offer"] if self._bot_at(view["turn"]) else None
        return ["decline"] if offer and not might_pay(view["seats"][place], offer["get"]) else []
