"""A round of each game in Firefox, which Playwright cannot drive as Debian builds it."""

import itertools
import json
import re
import subprocess
import time

import pytest

from browsing import rummikub_room
from parlour.blackjack import Table
from support import need


class Firefox:
    """The few commands of WebDriver BiDi that a game needs."""

    def __init__(self, socket):
        self.socket, self.ids = socket, itertools.count()
        self.ask("session.new", capabilities={})
        self.tab = self.ask("browsingContext.create", type="tab")["context"]

    def ask(self, method, **params):
        number = next(self.ids)
        self.socket.send(json.dumps({"id": number, "method": method, "params": params}))
        while (reply := json.loads(self.socket.recv(60))).get("id") != number:
            pass
        assert reply["type"] == "success", reply
        return reply["result"]

    def open(self, url):
        self.ask("browsingContext.navigate", context=self.tab, url=url, wait="complete")

    def wait_for(self, expression):
        script = {"expression": f"JSON.stringify({expression})", "awaitPromise": False}
        for _ in range(400):
            result = self.ask("script.evaluate", target={"context": self.tab}, **script)
            if value := json.loads(result.get("result", {}).get("value", "null")):
                return value
            time.sleep(0.05)
        pytest.fail(f"never true: {expression}")

    def drag(self, source, target):
        ready = f"{source}:not([aria-disabled=true], [aria-disabled=true] *)"
        start, end = (
            self.wait_for(f"document.querySelector({it!r})?.getBoundingClientRect()")
            for it in (ready, target)
        )
        to = [
            {"type": "pointerMove", "x": int(it["x"] + 9), "y": int(it["y"] + 9)}
            for it in (start, end)
        ]
        steps = [
            to[0],
            {"type": "pointerDown", "button": 0},
            to[1],
            {"type": "pointerUp", "button": 0},
        ]
        actions = [{"type": "pointer", "id": "mouse", "actions": steps}]
        self.ask("input.performActions", context=self.tab, actions=actions)

    def click(self, selector):
        self.drag(selector, selector)

    def wait_for_log(self, line):
        self.wait_for(f"document.getElementById('log').textContent.includes({line!r})")


@pytest.fixture
def firefox(tmp_path):
    from websockets.sync.client import connect

    (profile := tmp_path / "profile").mkdir()
    command = [need("firefox-esr"), "--headless", "--profile", profile, "--remote-debugging-port=0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            url = next(filter(None, (re.search(r"ws://\S+", line) for line in process.stderr)))[0]
            with connect(f"{url}/session", proxy=None, max_size=None) as socket:
                yield Firefox(socket)
        finally:
            process.terminate()


def test_a_round_of_each_game(own_server, firefox):
    rummikub, tokens = rummikub_room(own_server, ["R4 B9", "B1"], ["R1 R2 R3"])
    blackjack = own_server.new_room("blackjack")
    own_server.edit_game(blackjack, table=Table(stacked="6S 9H 5D 8C KH").to_json())
    firefox.open(own_server.url)
    firefox.wait_for(f"Object.assign(localStorage, {{token: {tokens[0]!r}, name: 'North'}}).name")

    firefox.open(f"{own_server.url}/room/{rummikub}")
    firefox.wait_for("document.querySelector('#controls[aria-disabled=false]') !== null")
    firefox.drag('[alt="red 4"]', '[alt="red 2"]')
    firefox.click("#do-play")
    firefox.wait_for_log("North plays R4")

    firefox.open(f"{own_server.url}/room/{blackjack}")
    for control in ("#sit:not([hidden]) button", "#do-bet", "#do-double"):
        firefox.click(control)
    firefox.wait_for_log("North wins 20.00")
