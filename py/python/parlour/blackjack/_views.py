"""The types of a table's events and views, which are plain data. A card is text, like "TH"."""

from typing import Any, Literal, TypeAlias, TypedDict

_Outcome: TypeAlias = Literal["blackjack", "win", "push", "lose", "bust", "surrender", "void"]


class _AnyEvent(TypedDict):
    kind: Literal["shuffle", "card", "action", "peek", "reveal", "insurance", "result"]
    text: str
    template: str


class Event(_AnyEvent, total=False):
    """Something that everyone at the table may see. Its `kind` decides which keys it has.

    kind: "shuffle", "card", "action", "peek", "reveal", "insurance" or "result".
    text: The same in English.
    template: What `parlour.narrate` makes a line for players from.
    seat, hand: Whose hand it is about. The dealer's seat is None.
    card, total: The card, or None for the hole card, and the hand's total with it.
    action: What a seat decided.
    outcome, net: How a hand ended, and the cents that it won.
    """

    seat: int | None
    hand: int
    card: str | None
    total: int
    action: str
    outcome: _Outcome
    net: int


class HandView(TypedDict):
    """One of a player's hands.

    cards, total, is_soft: Its cards, their best total, and whether an ace counts as 11.
    is_blackjack: Whether it is 21 in two cards, and was not split.
    bet, is_doubled: The stake in cents, with any double, and whether there was one.
    outcome, net: How it ended, and the cents that it won. They are None until it is settled.
    """

    cards: list[str]
    total: int
    is_soft: bool
    is_blackjack: bool
    bet: int
    is_doubled: bool
    outcome: _Outcome | None
    net: int | None


class SeatView(TypedDict):
    """One player.

    seat, name: Where the player sits, and who it is.
    chips, next_bet, insurance: The cents not staked, bet on the next round, and on insurance.
    hands, net: The hands of this round, or else of the last, and what they have won.
    """

    seat: int
    name: str
    chips: int
    next_bet: int
    insurance: int
    hands: list[HandView]
    net: int


class View(TypedDict):
    """The table as one seat or an onlooker sees it.

    seat: Whose view it is, or None for an onlooker's.
    phase, round: "betting", "offers" or "playing", and how many rounds have been dealt.
    dealer: The dealer's cards. The hole card is None until it is turned over.
    dealer_total, dealer_is_soft: The total of those that are face up, and whether it is soft.
    seats: A `SeatView` for each seat that is taken.
    current_player, current_hand: The seat that has a decision, and which of its hands it is about.
    legal_actions: What this view's seat may do now.
    cards_left: How many cards are left in the shoe.
    unseen: How many of A, 2 to 9 and T have not been seen since the shuffle. `read_count` makes a
        running and a true count of them.
    rules: The table's options.
    """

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
    unseen: list[int]
    rules: dict[str, Any]
