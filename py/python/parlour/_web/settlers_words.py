"""Settlers' events and actions in words, for players."""

from collections.abc import Iterator
from itertools import groupby

from parlour import narrate
from parlour._web.limits import Json
from parlour.settlers import Event, Resources

# These change a player's points or cards when it is not their turn.
_NEWS = ("longest_route", "route_lost", "largest_army", "monopoly", "shortage", "confirm")


def told(events: list[Event], names: list[str]) -> list[Json]:
    return [
        {**it, "text": narrate(it, names)} | ({"is_news": True} if it["kind"] in _NEWS else {})
        for it in _with_cards_together(events)
    ]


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
