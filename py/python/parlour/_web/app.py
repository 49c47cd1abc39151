"""The routes."""

import asyncio
import contextlib
import functools
import json
import mimetypes
import secrets
from collections.abc import AsyncIterator, Mapping
from pathlib import Path
from typing import Literal, cast
from urllib.parse import quote

import segno
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, JSONResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles

from parlour import ParlourError, blackjack, describe_options, rummikub
from parlour._web import limits, reviews
from parlour._web.art import art, board_of, layout_of, settlers_layout
from parlour._web.blackjack_game import basic_strategy
from parlour._web.connection import serve_socket
from parlour._web.guard import Guard
from parlour._web.limits import Allowance, RefusalError, as_refusal, field, only
from parlour._web.moves import described
from parlour._web.reach import Reach
from parlour._web.requests import body_of, charge, room_of, settlers_of
from parlour._web.room import Rooms
from parlour._web.room_state import RoomState
from parlour._web.store import Store
from parlour._web.workers import SOLVES
from parlour.settlers import Blueprint

_STATIC = Path(__file__).with_name("static")
_STATUSES = {"no_room": 404, "too_large": 413, "too_fast": 429, "server_full": 503}
_STATUSES |= {"damaged": 410, "busy": 503, "not_stored": 507}


def create_app(store: Store, reach: Reach, blueprints: Mapping[str, Blueprint]) -> Starlette:
    # The Windows registry often calls these plain text, and a browser would then refuse them.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")

    @contextlib.asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        await _expire_rooms(store)
        sweeper = asyncio.create_task(_expire_rooms_hourly(store))
        yield
        sweeper.cancel()
        # After SIGTERM, the process ends as soon as this returns.
        await store.finish()

    zipped = [Middleware(GZipMiddleware)]
    app = Starlette(
        routes=[
            Route("/api/rules/{game}", _rule_options),
            Route("/api/rooms", _create_room, methods=["POST"]),
            Route("/api/rooms/{room}/chart", _chart),
            Route("/api/rooms/{room}/invitation", _invitation),
            Route("/api/rooms/{room}/rules", _room_rules),
            Route("/api/rooms/{room}/board.svg", _board, middleware=zipped),
            Route("/api/rooms/{room}/layout", _layout, middleware=zipped),
            Route("/api/rooms/{room}/record", reviews.download),
            Route("/api/rooms/{room}/record/{position}.svg", reviews.board, middleware=zipped),
            Route("/api/rooms/{room}/review/{seat}", reviews.review, middleware=zipped),
            Route("/api/blueprints", _blueprints),
            Route("/api/layouts/{scenario}/{players}", settlers_layout),
            Route("/api/drill", _drill, methods=["POST"]),
            Route("/api/solve", _solve, methods=["POST"]),
            WebSocketRoute("/api/rooms/{room}", serve_socket),
            Route("/room/{room}", _room_page),
            Route("/art/{kind}/{name}.svg", art),
            Mount("/", StaticFiles(directory=_STATIC, html=True)),
        ],
        middleware=[Middleware(Guard, reach=reach)],
        exception_handlers={ParlourError: _refuse, TypeError: _refuse, ClientDisconnect: _drop},
        lifespan=lifespan,
    )
    app.state.rooms, app.state.reach, app.state.blueprints = Rooms(store), reach, blueprints
    app.state.allowance = functools.lru_cache(10_000)(
        lambda _client: Allowance(burst=300, per_second=2)
    )
    return app


async def _expire_rooms(store: Store) -> None:
    with contextlib.suppress(RefusalError):
        await store.expire(limits.IDLE_ROOM_SECONDS)


async def _expire_rooms_hourly(store: Store) -> None:
    while True:
        await asyncio.sleep(3600)
        await _expire_rooms(store)


def _refuse(_: Request, error: Exception) -> Response:
    refusal = as_refusal(error)
    status = _STATUSES.get(refusal["reason"], 400)
    return Response(json.dumps(refusal), status, media_type="application/json")


def _drop(_request: Request, _error: Exception) -> Response:
    """The client has gone, so nobody reads this."""
    return Response(status_code=400)


def _blueprints(request: Request) -> Response:
    return JSONResponse({key: it.name for key, it in request.app.state.blueprints.items()})


async def _room_rules(request: Request) -> Response:
    game = (await room_of(request)).game
    return JSONResponse({"words": game.rules_in_words(), "rules": game.view(None).get("rules")})


def _rule_options(request: Request) -> Response:
    return JSONResponse(describe_options(f"{request.path_params['game']}_rules"))


async def _create_room(request: Request) -> Response:
    charge(request, 1)
    state = RoomState.new(await body_of(request), request.app.state.blueprints)
    store = request.app.state.rooms.store
    if await store.count() >= limits.MAX_ROOMS:
        raise RefusalError("the server has too many rooms", "server_full")
    room_id = secrets.token_urlsafe(12)
    await store.save(room_id, state.save())
    return JSONResponse({"id": room_id}, 201)


async def _room_page(request: Request) -> Response:
    try:
        return FileResponse(_STATIC / f"{(await room_of(request)).kind}.html")
    except RefusalError as refusal:
        is_absent = refusal.reason == "no_room"
        return FileResponse(
            _STATIC / ("404.html" if is_absent else "410.html"), 404 if is_absent else 410
        )


def _invitation(request: Request) -> Response:
    """The link is null if only this machine can reach the server."""
    origin = request.app.state.reach.for_friends(str(request.base_url).rstrip("/"))
    if origin is None:
        return JSONResponse({"url": None, "qr": None})
    url = f"{origin}/room/{quote(request.path_params['room'][:40])}"
    qr = segno.make_qr(url).svg_data_uri(border=3, light="white", omitsize=True)
    return JSONResponse({"url": url, "qr": qr})


async def _chart(request: Request) -> Response:
    charge(request, 5)
    state = await room_of(request)
    if state.kind != "blackjack":
        raise RefusalError("that is not a blackjack room", "no_room")
    rules = blackjack.Rules(**state.game.view(None)["rules"])
    chart, ev = await SOLVES.run(lambda: basic_strategy(rules))
    return JSONResponse(
        {"rules": str(rules), "ev": ev, "columns": chart.columns, "rows": dict(chart.rows)}
    )


async def _drill(request: Request) -> Response:
    charge(request, 5)
    asked = only(await body_of(request), "rules", "indices")
    rules, indices = (
        blackjack.Rules(**field(asked, "rules", dict, {})),
        field(asked, "indices", str, ""),
    )

    def deal() -> dict[str, object]:
        chart = basic_strategy(rules)[0]
        return {
            "rules": str(rules),
            "questions": blackjack.flashcards(rules, chart, indices),
            "notes": blackjack.flashcard_notes(rules, chart, indices),
        }

    return JSONResponse(await SOLVES.run(deal))


async def _board(request: Request) -> Response:
    return board_of((await settlers_of(request)).shown_table())


async def _layout(request: Request) -> Response:
    return JSONResponse(layout_of((await settlers_of(request)).shown_table()))


async def _solve(request: Request) -> Response:
    charge(request, 5)
    asked = only(await body_of(request), "rack", "table", "opened", "goal", "rules")
    rack, table = field(asked, "rack", str), field(asked, "table", str, "")
    goal = cast(Literal["tiles", "points"], field(asked, "goal", str, "tiles"))
    opened, rules = (
        field(asked, "opened", bool, True),
        rummikub.Rules(**field(asked, "rules", dict, {})),
    )
    move = await SOLVES.run(
        lambda: rummikub.solve(rack, table, goal=goal, opened=opened, rules=rules)
    )
    warnings = list(map(str, rummikub.table_warnings(table, rules=rules)))
    return JSONResponse(described(move, is_opening=not opened) | {"warnings": warnings})
