"""The routes for the last game of Settlers that ended in a room.

A live game is never served here, because its record gives away the hands and the dice to come.
"""

import functools
import json

from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from parlour import Record, settlers
from parlour._web.art import board_of, layout_of
from parlour._web.limits import Json, RefusalError
from parlour._web.requests import charge, settlers_of
from parlour._web.settlers_words import told
from parlour._web.workers import REVIEWS

# A longer game would keep the other rooms' reviews waiting for too long.
MAX_REVIEWED_ACTIONS = 5000


async def _finished(request: Request) -> str:
    """The game as JSON, which is also its key in the caches."""
    if (story := (await settlers_of(request)).finished) is None:
        raise RefusalError("a game can be reviewed once it is over", "wrong_state")
    return json.dumps(story)


def _number(request: Request, name: str) -> int:
    text = request.path_params[name]
    if not (text.isascii() and text.isdigit() and len(text) < 6):
        raise RefusalError(f"the {name} must be a small whole number", "malformed")
    return int(text)


@functools.lru_cache(16)
def _record(finished: str) -> Record:
    story = json.loads(finished)
    record = Record(settlers.Table.from_json(story["start"]))
    for place, action in story["actions"]:
        record.act(place, action)
    return record


def _table_at(finished: str, position: int) -> settlers.Table:
    table = _record(finished).at(position)
    assert isinstance(table, settlers.Table)
    return table


@functools.lru_cache(16)
def _review(finished: str, place: int) -> Json:
    record, table, names = _record(finished), _table_at(finished, 0), json.loads(finished)["names"]
    if len(record) > MAX_REVIEWED_ACTIONS:
        raise RefusalError("this game is too long to review here; download its record", "too_large")
    review = settlers.review(record, place).to_dict()
    steps = [_step(table, place, [])]
    for seat, action, _ in record.actions:
        steps.append(_step(table, place, told(table.act(seat, action), names)))
    for mistake in review["mistakes"]:
        mistake["game"] = _table_at(finished, mistake["position"]).view(place) | {"blueprint": None}
    return review | {"names": names, "steps": steps, "layout": layout_of(table)}


def _step(table: settlers.Table, place: int, events: list[Json]) -> Json:
    view = table.view(place)
    return {
        "lines": [event["text"] for event in events],
        "place": next((event["place"] for event in events if "place" in event), None),
        "resources": view["resources"],
        "points": [seat["points"] for seat in view["seats"]],
    }


async def review(request: Request) -> Response:
    charge(request, 10)
    finished, place = await _finished(request), _number(request, "seat")
    return JSONResponse(await REVIEWS.run(lambda: _review(finished, place)))


async def board(request: Request) -> Response:
    return board_of(_table_at(await _finished(request), _number(request, "position")))


async def download(request: Request) -> Response:
    charge(request, 1)
    headers = {"Content-Disposition": 'attachment; filename="game.json"'}
    text = _record(await _finished(request)).to_json()
    return Response(text, headers=headers, media_type="application/json")
