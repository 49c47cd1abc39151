"""The pictures that the pages show, and where things are in them."""

import functools

from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from parlour import Picture, cards, rummikub, settlers
from parlour._web.limits import Json, RefusalError
from parlour._web.rule_words import has_ships

_A_DAY = {"Cache-Control": "max-age=86400"}
_SEATS = [str(seat) for seat in range(6)]


def art(request: Request) -> Response:
    picture = _picture(request.path_params["kind"], request.path_params["name"])
    return Response(picture.svg(), headers=_A_DAY, media_type="image/svg+xml")


def _picture(kind: str, name: str) -> Picture:
    match kind:
        case "tile":
            return rummikub.Piece.parse(name).picture()
        case "resource":
            return settlers.resource_picture(name)
        case "seat" if name in _SEATS:
            return settlers.seat_picture(int(name))
        case "seat":
            raise RefusalError("the seats are 0 to 5", "bad_seat")
        case "board":
            return _sample_table(name, 4).picture(legend=False)
    return cards.back_picture() if name == "back" else cards.PlayingCard.parse(name).picture()


def settlers_layout(request: Request) -> Response:
    """What is the same in every Settlers game of one scenario and size."""
    if (players := request.path_params["players"]) not in list("23456"):
        raise RefusalError("a game has 2 to 6 players", "out_of_range")
    table = _sample_table(request.path_params["scenario"], int(players))
    return JSONResponse(layout_of(table), headers=_A_DAY)


def layout_of(table: settlers.Table) -> Json:
    picture = table.picture(legend=False)
    purchases = ["road", *["ship"] * has_ships(table), "settlement", "city", "card"]
    return {
        "width": picture.width,
        "height": picture.height,
        "places": table.places(),
        "costs": {purchase: list(settlers.cost_of(purchase)) for purchase in purchases},
    }


def board_of(table: settlers.Table) -> Response:
    headers = {"Cache-Control": "no-store"}
    return Response(table.picture(legend=False).svg(), headers=headers, media_type="image/svg+xml")


@functools.lru_cache(20)
def _sample_table(scenario: str, players: int) -> settlers.Table:
    rules = settlers.Rules().replace(scenario=scenario)
    return settlers.Table(players, rules, seed=1)
