"""The types of a table's events and views, which are plain data. A card is text, like "TH"."""

from typing import Any, Literal, TypeAlias, TypedDict

_Outcome: TypeAlias = Literal["blackjack", "win", "push", "lose", "bust", "surrender", "void"]


class _AnyEvent(TypedDict):
    kind: Literal["shuffle", "card", "action", "peek", "reveal", "insurance", "result"]
    text: str


class Event(_AnyEvent, total=False):
    """Something that everyone at the table may see. Its `kind` decides which keys it has."""

    seat: int | None
    hand: int
    card: str | None
    total: int
    action: str
    outcome: _Outcome
    net: int


class HandView(TypedDict):
    """One of a player's hands. It has an `outcome` and a `net` once it is settled."""

    cards: list[str]
    total: int
    is_soft: bool
    is_blackjack: bool
    bet: int
    is_doubled: bool
    outcome: _Outcome | None
    net: int | None


class SeatView(TypedDict):
    """One player, with the hands and the `net` of this round, or else of the last."""

    seat: int
    name: str
    chips: int
    next_bet: int
    insurance: int
    hands: list[HandView]
    net: int


class View(TypedDict):
    """The table as `seat` sees it. `seats` lists the taken ones, and the hole card is None."""

    seat: int | None
    phase: Literal["betting", "offers", "playing"]
    round: int
    dealer: list[str | None]
    dealer_total: int
    dealer_is_soft: bool
    seats: list[SeatView]
    current_player: int | None
    current_hand: int | None
    legal_actions: list[str]
    cards_left: int
    rules: dict[str, Any]
