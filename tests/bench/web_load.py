"""Plays blackjack in 500 rooms of 3 on loopback for 20 seconds, each room acting once a second.

Usage: web_load.py [BOT]. With a bot's name, four of it play Settlers in each of ten more rooms.
"""

import asyncio
import gc
import json
import random
import re
import resource
import secrets
import statistics
import sys
import tempfile
import time
from pathlib import Path

import psutil
from websockets.asyncio.client import connect

sys.path.insert(0, str(Path(__file__).parents[1] / "python"))
from serving import Client, Server

ROOMS, PLAYERS, SECONDS = 500, 3, 20


class Player:
    def __init__(self, socket):
        self.socket, self.state = socket, {"turn": 0}
        self.replies = asyncio.Queue()
        self.listening = asyncio.create_task(self.listen())

    async def listen(self):
        async for text in self.socket:
            message = json.loads(text)
            if message["type"] == "state":
                self.state = message
            else:
                self.replies.put_nowait(message)

    async def ask(self, type_, **fields):
        """Returns the seconds from sending to the acknowledgement."""
        message = {"id": secrets.token_hex(8), "type": type_, "turn": self.state["turn"], **fields}
        start = time.perf_counter()
        await self.socket.send(json.dumps(message))
        reply = await asyncio.wait_for(self.replies.get(), 10)
        assert reply["type"] == "ack", reply
        return time.perf_counter() - start


async def seat_players(url):
    players = []
    for _ in range(PLAYERS):
        players.append(Player(await connect(url, proxy=None)))
        await players[-1].socket.send(json.dumps({"token": secrets.token_hex(16)}))
        await players[-1].ask("sit", name=f"Player {len(players)}")
    return players


async def play(players):
    latencies, start, last = [], time.monotonic() + random.random(), players[-1]
    for second in range(SECONDS):
        await asyncio.sleep(start + second - time.monotonic())
        view = last.state["view"]
        if (seat := view["current_player"]) is None:
            last = players[next(it["seat"] for it in view["seats"] if not it["next_bet"])]
            latencies.append(await last.ask("bet", amount=10_00))
        else:
            last = players[seat]
            latencies.append(
                await last.ask("act", action=random.choice(last.state["view"]["legal_actions"]))
            )
    return latencies


async def load(urls, server):
    """Returns each action's latency, and the server's CPU time for them all."""
    rooms = [await seat_players(url) for url in urls]
    # The clients' own garbage collection would otherwise be counted as the server's delay.
    gc.disable()
    before = sum(server.cpu_times()[:2])
    latencies = [it for room in await asyncio.gather(*map(play, rooms)) for it in room]
    return latencies, sum(server.cpu_times()[:2]) - before


def watch_bots(server, bot):
    """A player deals and then only watches. The bot that takes over is a fifth player."""
    watcher = Client(server, server.new_room("settlers"), "Watcher")
    for _ in range(4):
        watcher.must("add_bot", bot=bot)
    watcher.must("start")
    watcher.must("leave")
    return watcher


if __name__ == "__main__":
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server:
        room = server.new_room("blackjack")
        # One address may not open so many rooms at once.
        with server.database() as database:
            copy = "INSERT INTO rooms SELECT ?, saved_at, state FROM rooms WHERE id = ?"
            database.executemany(copy, [(f"room{number}", room) for number in range(ROOMS)])
        urls = [server.socket_url(f"room{number}") for number in range(ROOMS)]
        watchers = [watch_bots(server, bot) for bot in sys.argv[1:2] * 10]
        latencies, cpu_seconds = asyncio.run(load(urls, psutil.Process(server.process.pid)))
        for watcher in watchers:
            watcher.catch_up()
        status = Path(f"/proc/{server.process.pid}/status").read_text()
    peak = int(re.search(r"VmHWM:\s*(\d+)", status)[1]) // 1024
    median, slow = statistics.median(latencies), statistics.quantiles(latencies, n=100)[98]
    print(f"\nWeb table: {len(latencies):,} actions in {ROOMS} rooms of {PLAYERS}, with no error")
    print(f"and {sum(it.state['turn'] for it in watchers)} moves in {len(watchers)} rooms of bots")
    print(f"median {median * 1000:.1f} ms, 99th percentile {slow * 1000:.1f} ms, peak {peak} MB")
    print(f"{1000 * cpu_seconds / len(latencies):.2f} ms of the server's CPU for each action")
