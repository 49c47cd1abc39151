"""What the routes share: the allowance, the body and the room."""

from starlette.requests import Request

from parlour._web import limits
from parlour._web.limits import Json, RefusalError
from parlour._web.room_state import RoomState
from parlour._web.settlers_game import SettlersGame


def charge(request: Request, cost: int) -> None:
    request.app.state.allowance(request.client and request.client.host).spend(cost)


async def body_of(request: Request) -> Json:
    body = b""
    async for chunk in request.stream():
        body += chunk
        if len(body) > limits.MAX_MESSAGE_BYTES:
            raise RefusalError(f"the limit is {limits.MAX_MESSAGE_BYTES} bytes", "too_large")
    return limits.parse(body)


async def room_of(request: Request) -> RoomState:
    return RoomState.load(await request.app.state.rooms.store.load(request.path_params["room"]))


async def settlers_of(request: Request) -> SettlersGame:
    game = (await room_of(request)).game
    if not isinstance(game, SettlersGame):
        raise RefusalError("that is not a Settlers room", "no_room")
    return game
