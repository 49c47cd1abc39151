"""One WebSocket: a hello, and then messages that are each acknowledged or refused."""

import asyncio
import contextlib
import hashlib

from starlette.websockets import WebSocket, WebSocketDisconnect

from parlour import ParlourError
from parlour._web.limits import (
    HELLO_SECONDS,
    Allowance,
    Json,
    RefusalError,
    as_refusal,
    field,
    parse,
)
from parlour._web.room import Guest, Room

_REFUSED = 4000


async def serve_socket(socket: WebSocket) -> None:
    await socket.accept()
    with contextlib.suppress(WebSocketDisconnect):
        try:
            guest = Guest(await _hello(socket))
            async with socket.app.state.rooms.visit(socket.path_params["room"], guest) as room:
                await _converse(socket, room, guest)
        except RefusalError as refusal:
            await socket.send_json(_error(None, refusal))
            await socket.close(_REFUSED, refusal.reason)


async def _receive(socket: WebSocket) -> str:
    frame = await socket.receive()
    if frame["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return str(frame.get("text") or "")


async def _hello(socket: WebSocket) -> str:
    try:
        hello = parse(await asyncio.wait_for(_receive(socket), HELLO_SECONDS))
    except asyncio.TimeoutError:
        raise RefusalError("no hello came", "malformed") from None
    token = field(hello, "token", str)
    if not (32 <= len(token) <= 128 and token.isascii()):
        raise RefusalError("the token is 32 to 128 random ASCII characters", "malformed")
    return hashlib.sha256(token.encode()).hexdigest()


async def _converse(socket: WebSocket, room: Room, guest: Guest) -> None:
    async def write() -> None:
        with contextlib.suppress(WebSocketDisconnect, RuntimeError):
            while True:
                await socket.send_text(await guest.outbox.get())

    writer, allowance = asyncio.create_task(write()), Allowance(burst=40, per_second=10)
    try:
        while not guest.has_fallen_behind:
            text = await _receive(socket)
            allowance.spend()
            guest.send(await _reply(room, guest, text))
    finally:
        writer.cancel()


async def _reply(room: Room, guest: Guest, text: str) -> Json:
    message_id = None
    try:
        message = parse(text)
        message_id = field(message, "id", str)[:65]
        field(message, "type", str)
        if len(message_id) > 64:
            raise RefusalError("an id has at most 64 characters", "malformed")
        return {"type": "ack", "id": message_id} | await room.handle(guest, message)
    except (ParlourError, TypeError) as error:
        return _error(message_id, error)


def _error(message_id: str | None, error: Exception) -> Json:
    refusal = as_refusal(error)
    # The core speaks of seats by number, which players never see.
    if refusal["reason"] == "not_your_turn":
        refusal["message"] = "it is not your turn"
    return {"type": "error", "id": message_id} | refusal
