"""What a Settlers room may settle without waiting for a player.

All of it rests on public facts. If a hidden hand decided who is waited for, everyone could tell.
"""

from collections.abc import Iterable

from parlour.settlers import OnlookerView, SeatView, cost_of

_PURCHASES = ("road", "settlement", "city", "card")


def might_pay(seat: SeatView, cost: Iterable[int]) -> bool:
    known = seat["known_resources"]
    lacking = sum(max(0, amount - held) for amount, held in zip(cost, known, strict=True))
    return lacking <= seat["resource_count"] - sum(known)


def might_build(view: OnlookerView, place: int, *, has_ships: bool) -> bool:
    costs: list[Iterable[int]] = [cost_of(it) for it in (*_PURCHASES, *["ship"] * has_ships)]
    costs += [wonder["cost"] for wonder in view["wonders"] if wonder["owner"] in (None, place)]
    return any(might_pay(view["seats"][place], cost) for cost in costs)
