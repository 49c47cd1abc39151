"""A real `parlour serve` on loopback, and clients for it."""

import json
import re
import secrets
import sqlite3
import subprocess
import sys
import urllib.request
from contextlib import closing, contextmanager

from support import unavailable


class Server:
    def __init__(self, data, *flags, **process_options):
        try:
            import uvicorn  # noqa: F401
        except ImportError:
            unavailable('needs the web extra: pip install ".[web]"')
        self.data, self.port, self.flags, self.options = data, 0, flags, process_options
        self.expected_errors = ""

    def __enter__(self):
        command = [sys.executable, "-m", "parlour", "serve", "--data", self.data]
        self.errors = (self.data / "errors.txt").open("w+")
        self.process = subprocess.Popen(
            [*command, "--port", str(self.port), *self.flags],
            stdout=subprocess.PIPE,
            stderr=self.errors,
            text=True,
            **self.options,
        )
        self.port = int(re.search(r"127.0.0.1:(\d+)", self.process.stdout.readline())[1])
        self.url = f"http://127.0.0.1:{self.port}"
        return self

    def __exit__(self, *_):
        """Always by SIGKILL, which the server must be able to take."""
        with self.process, self.errors:
            self.process.kill()
            self.errors.seek(0)
            assert re.fullmatch(self.expected_errors, self.errors.read())

    def post(self, path, body, **headers):
        request = urllib.request.Request(self.url + path, json.dumps(body).encode(), headers)
        with urllib.request.urlopen(request, timeout=20) as response:
            return json.load(response)

    def new_room(self, game, **options):
        return self.post("/api/rooms", {"game": game, **options})["id"]

    def socket_url(self, room):
        return f"ws://127.0.0.1:{self.port}/api/rooms/{room}"

    def get(self, path, **headers):
        request = urllib.request.Request(self.url + path, headers=headers)
        with urllib.request.urlopen(request, timeout=20) as response:
            return json.load(response)

    @contextmanager
    def database(self):
        """Stops the server while the block works on its rooms."""
        self.__exit__()
        with closing(sqlite3.connect(self.data / "rooms.sqlite3")) as database, database:
            yield database
        self.__enter__()

    def edit_game(self, room, **fields):
        """Stages a game by rewriting the stored room."""
        with self.database() as database:
            (text,) = database.execute("SELECT state FROM rooms WHERE id = ?", [room]).fetchone()
            state = json.loads(text)
            state["game"] |= fields
            database.execute("UPDATE rooms SET state = ? WHERE id = ?", [json.dumps(state), room])


class Client:
    def __init__(self, server, room, name=None, token=None):
        from websockets.sync.client import connect

        self.token, self.heard = token or secrets.token_hex(16), []
        self.socket = connect(server.socket_url(room), max_queue=None, proxy=None).__enter__()
        self.socket.send(json.dumps({"token": self.token}))
        self.receive()
        if name is not None:
            self.must("sit", name=name)

    def receive(self):
        message = json.loads(self.socket.recv(timeout=20))
        self.heard.append(message)
        if message["type"] == "state":
            self.state, self.view = message, message["view"]
        return message

    def ask(self, type_, **fields):
        message = {"id": secrets.token_hex(8), "type": type_, "turn": self.state["turn"], **fields}
        self.socket.send(json.dumps(message))
        while (reply := self.receive())["type"] == "state":
            pass
        return reply

    def must(self, type_, **fields):
        self.catch_up()
        reply = self.ask(type_, **fields)
        assert reply["type"] == "ack", reply
        return reply

    def wait_until(self, holds):
        while not holds():
            self.receive()

    def catch_up(self):
        """Any reply comes after every state that was announced before it."""
        self.ask("nothing")


def staged_rummikub(racks, table):
    """A saved game in which every seat has opened."""
    from parlour import rummikub

    saved = json.loads(rummikub.Game(len(racks), seed=1).to_json())
    data = saved["data"]
    pool = [*data["pool"], *(tile for seat in data["seats"] for tile in seat["rack"])]
    for tile in " ".join([*racks, *table]).split():
        pool.remove(tile)
    seats = [{"rack": rack.split(), "opened": True} for rack in racks]
    return json.dumps(saved | {"data": data | {"pool": pool, "seats": seats, "table": table}})


def settlers_room(server, hands, roll=12, cards=(), rules=None, **room_options):
    """A room in which seat 0 has just rolled. Returns it, and each seat's token."""
    from parlour import settlers

    table = settlers.Table(len(hands), settlers.Rules(**rules or {}), seed=1)
    while table.phase != "roll":
        table.play_bot(table.current_player)
    saved = json.loads(table.to_json())
    for seat, hand in zip(saved["data"]["game"]["seats"], hands, strict=True):
        seat["resources"] = hand
        seat.pop("known_resources", None)
    saved["data"]["game"]["seats"][0]["cards"] = list(cards)
    table = settlers.Table.from_json(json.dumps(saved))
    table.act(0, "roll", roll)
    room = server.new_room("settlers", rules=rules or {}, **{"turn_seconds": 600} | room_options)
    names = ["North", "South", "East", "West", "Up", "Down"][: len(hands)]
    tokens = [Client(server, room, name).token for name in names]
    server.edit_game(room, game=table.to_json(), order=list(range(len(hands))), dealt=names)
    return room, tokens


def nearly_won_room(server):
    """A room whose first seat wins with the action that is returned, after a game among bots."""
    from parlour import settlers

    rules = settlers.Rules("classic", player_trades=False)
    records = settlers.match(["strong", "simple", "strong"], 6, 1, rules, record=True).records
    record = next(
        it for it in records if it.actions[-1][0] == 0 and it.actions[-1][1] != "buy_card"
    )
    room, names = server.new_room("settlers", turn_seconds=600), ["North", "<b>South</b>", "East"]
    tokens = [Client(server, room, name).token for name in names]
    *actions, (_, last) = ([seat, action] for seat, action, _ in record.actions)
    story = {"start": record.at(0).to_json(), "actions": actions}
    game = record.at(len(actions)).to_json()
    server.edit_game(room, game=game, order=[0, 1, 2], dealt=names, story=story)
    return room, tokens, last
