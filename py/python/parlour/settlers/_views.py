"""The shapes of a table's views and events. Amounts are lists in the order of `RESOURCES`."""

from typing import Any, Literal, TypedDict


class _AnyEvent(TypedDict):
    kind: str
    seat: int
    text: str
    template: str


class Event(_AnyEvent, total=False):
    """Something that everyone at the table may see, as plain data.

    kind: The name of the action, or of what came of it, such as "collect" or "win".
    seat: Who did it, or to whom it happened.
    text: The same in English, with seats and coordinates.
    template: What `parlour.narrate` makes a line for players from.
    other_seat: The seat that was robbed, traded with, paid, or deprived of an award.
    place: The node, edge or hex where a piece went.
    number: The roll, the wonder's index, points that are won or given, or how many cards or pieces.
    gained, lost: The resources that the seat got and gave up, or would by its offer.
    """

    other_seat: int
    place: str
    number: int
    gained: list[int]
    lost: list[int]


class _Offer(TypedDict):
    give: list[int]
    get: list[int]


class _Counter(TypedDict):
    counter: _Offer


class SeatView(TypedDict):
    """What everyone can see of one seat.

    points: Its victory points. Those on cards count only in its own view, until the game is over.
    region_points, granted_points: How many of those came from new regions, and from the host.
    resource_count, card_count: How many resource cards and development cards it holds.
    known_resources: The resources that everyone can tell it holds. That is all of them, until it
        robs or is robbed.
    new_card_count: How many of those development cards it bought in this turn.
    played: The development cards that it has played.
    settlements, cities, roads, ships: Where its pieces are.
    route: The length of its longest route.
    wonder, level: The index of its wonder, and how many levels of that stand.
    rates: How many of each resource it gives the bank for one card.
    pending: How many cards it must still discard or take, as the phase says.
    answer: Its answer to the open offer. A counter-offer is put from its own side.
    refused_offers: Its last two offers that came to nothing, the later one first.
    """

    points: int
    region_points: int
    granted_points: int
    resource_count: int
    known_resources: list[int]
    card_count: int
    new_card_count: int
    played: list[str]
    settlements: list[str]
    cities: list[str]
    roads: list[str]
    ships: list[str]
    route: int
    wonder: int | None
    level: int
    rates: list[int]
    pending: int
    answer: Literal["accept", "decline"] | _Counter | None
    refused_offers: list[_Offer]


class WonderView(TypedDict):
    """One of the wonders.

    index, name: What the action "wonder" knows it by, and its name.
    cost: What each level costs.
    requirements: What the first level requires, as `Requirement.parse` reads it.
    owner, level: The seat that has started it, and how many of its levels stand.
    levels, points: How many levels it has when it is complete, and what each is worth.
    unmet: The requirements that the view's seat misses, like "needs 2 cities, has 1".
    """

    index: int
    name: str
    cost: list[int]
    requirements: str
    owner: int | None
    level: int
    levels: int
    points: int
    unmet: list[str]


class _Seated(TypedDict):
    seat: int


class _Unseated(TypedDict):
    seat: None


class _AnyView(TypedDict):
    resources: list[int]
    cards: list[str]
    new_cards: list[str]
    legal_actions: list[str]
    may_offer: bool
    phase: str
    turn: int
    current_player: int | None
    winner: int | None
    roll: int | None
    card_played: bool
    ship_moved: bool
    new_ships: list[str]
    free_pieces: int
    offer: _Offer | None
    offer_from: int | None
    offers_made: int
    is_paired: bool
    by_pirate: bool
    seats: list[SeatView]
    wonders: list[WonderView]
    longest_route: int | None
    largest_army: int | None
    robber: str | None
    pirate: str | None
    bank: list[int]
    deck_size: int
    board: dict[str, Any]
    rules: dict[str, Any]
    blueprint: dict[str, Any] | None


class View(_Seated, _AnyView):
    """A game as one seat sees it, as plain data.

    seat, resources: Whose view it is, and that seat's resource cards.
    cards, new_cards: Its development cards. It bought the new ones in this turn.
    legal_actions, may_offer: What it may do now, and whether it may also make an offer.
    phase, turn: What the game is waiting for, and whose turn it is.
    current_player, winner: The first seat that has something to decide, and the one that won.
    roll, card_played, ship_moved, new_ships: What has happened in this turn.
    free_pieces: How many pieces "road_building" still gives.
    offer, offer_from: What a seat would "give" and "get" by the open offer, and that seat.
    offers_made: How many offers the seat whose turn it is has opened in this turn.
    is_paired, by_pirate: Whether this is the paired player's turn, and a robbery the pirate's.
    seats, wonders: What everyone can see of each.
    longest_route, largest_army: The seats that hold them.
    robber, pirate: Their hexes, or None while they are off the board.
    bank, deck_size: The bank's resources, and the cards left to buy.
    board, rules: The "hexes" and the "ports", and the game's options.
    blueprint: The keys of the blueprint that takes the scenario's place, if one does.
    """


class OnlookerView(_Unseated, _AnyView):
    """A game as an onlooker sees it. It is like a `View`, with no seat and an empty hand."""
