"""Running the server: how friends reach it, and how it takes overload and damage."""

import http.client
import json
import signal
import socket
import sqlite3
import ssl
import subprocess
import time
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from urllib.error import HTTPError

import pytest

from serving import Client, Server
from support import LINUX, WINDOWS, cli_error, need, run, skip_unless

SLOW = {
    "table": "G1-3 | B1-4 | B8 J B10 | RGY5",
    "rack": "R4-8 R8-10 R10-12 G1 G1 G3 G5 G6 G6-8 G8 G8-10 G12 G12 G13 G13 G13 Y1 Y1 Y2 Y5-7 Y7 "
    "Y7-9 Y9 Y9 Y10 Y10 B2 B3 B3-6 B6 B7 B7 B7 B9 B9 B9 B11 B12 B12 B13 B13 J J J",
    "rules": {"copies": 3, "jokers": 4},
}


def test_on_loopback_it_says_that_only_this_machine_can_join(own_server):
    assert own_server.process.stdout.readline().startswith("Only this machine can join")
    assert own_server.get("/api/rooms/x/invitation") == {"url": None, "qr": None}


def test_an_invitation_has_an_address_that_friends_can_open(monkeypatch):
    from parlour._web import reach

    class Everywhere:
        def getsockname(self):
            return ("0.0.0.0", 8080)

    own = ["127.0.0.1", "172.17.0.1", ("fe80::1", 0, 2), "10.1.2.3", "192.168.1.20"]
    adapter = reach.ifaddr.Adapter("n", "n", [reach.ifaddr.IP(it, 24, "n") for it in own])
    monkeypatch.setattr(reach.ifaddr, "get_adapters", lambda: [adapter])
    found = reach.Reach.of(Everywhere(), "0.0.0.0", None)
    assert found.own == "http://127.0.0.1:8080"
    assert found.nearby == [
        f"http://{it}:8080" for it in ("192.168.1.20", "10.1.2.3", "172.17.0.1")
    ]
    assert found.for_friends("http://localhost:8080") == "http://192.168.1.20:8080"
    assert found.for_friends("http://den.local:8080") == "http://den.local:8080"


def test_listening_on_every_ipv6_address_takes_ipv4_too(tmp_path):
    skip_unless(socket.has_dualstack_ipv6(), "this machine has no IPv6")
    with Server(tmp_path, "--host", "::") as server:
        assert server.new_room("blackjack")


NGINX = """
daemon off; master_process off; pid nginx.pid; error_log errors.log; events {{}}
http {{
    access_log off;
    client_body_temp_path t; proxy_temp_path t; fastcgi_temp_path t; uwsgi_temp_path t;
    scgi_temp_path t;
    server {{
        listen 127.0.0.1:{port} ssl;
        ssl_certificate cert.pem;
        ssl_certificate_key key.pem;
        location / {{
            proxy_pass {upstream};
            proxy_http_version 1.1;
            proxy_set_header Upgrade $http_upgrade;
            proxy_set_header Connection "upgrade";
            {host}
        }}
    }}
}}
"""


@pytest.mark.parametrize("host", ["", "proxy_set_header Host $host;"])
def test_a_room_is_played_behind_nginx_with_tls(tmp_path, host):
    from websockets.sync.client import connect

    skip_unless(LINUX, "the test starts Debian's nginx")
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    name, trust = f"games.example:{port}", ssl.create_default_context()
    key = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes", "-keyout", "key.pem"]
    run(need("openssl"), "req", "-x509", *key, "-out", "cert.pem", "-subj", "/CN=t", cwd=tmp_path)
    trust.check_hostname, trust.verify_mode = False, ssl.CERT_NONE

    def post(origin):
        headers = {"Host": name, "Origin": origin}
        request = urllib.request.Request(
            f"https://127.0.0.1:{port}/api/rooms", b'{"game": "rummikub"}', headers
        )
        with urllib.request.urlopen(request, context=trust, timeout=20) as response:
            return json.load(response)["id"]

    with Server(tmp_path, "--public-url", f"https://{name}/") as server, ExitStack() as stack:
        (tmp_path / "nginx.conf").write_text(
            NGINX.format(port=port, upstream=server.url, host=host)
        )
        nginx = [
            need("nginx", "nginx-light"),
            "-p",
            tmp_path,
            "-c",
            "nginx.conf",
            "-e",
            "errors.log",
        ]
        stack.callback(stack.enter_context(subprocess.Popen(nginx)).kill)
        for _ in range(100):
            time.sleep(0.05 * (not (tmp_path / "nginx.pid").exists()))
        room = post(f"https://{name}")
        with pytest.raises(HTTPError, match="403"):
            post("https://elsewhere.example")
        tunnel = {"sock": socket.create_connection(("127.0.0.1", port)), "ssl": trust}
        with connect(f"wss://{name}/api/rooms/{room}", origin=f"https://{name}", **tunnel) as link:
            link.send(json.dumps({"token": "t" * 32}))
            assert json.loads(link.recv(20))["type"] == "state"
        assert server.get(f"/api/rooms/{room}/invitation")["url"] == f"https://{name}/room/{room}"


def test_a_public_url_with_a_path_is_refused():
    assert "just the scheme" in cli_error("serve", "--public-url", "https://games.example/parlour")


def test_slow_solves_wait_or_are_refused_while_rooms_play_on(own_server):
    def solve(_):
        try:
            return own_server.post("/api/solve", SLOW) and "solved"
        except HTTPError as refusal:
            return json.load(refusal)["reason"]

    player = Client(own_server, own_server.new_room("blackjack"), "One")
    with ThreadPoolExecutor(12) as pool:
        solves = [pool.submit(solve, number) for number in range(12)]
        while not any(it.done() for it in solves):
            time.sleep(0.01)
        player.must("bet", amount=100)
        assert sum(not it.done() for it in solves) >= 4
    assert {it.result() for it in solves} == {"solved", "busy"}


def limited(name, soft, hard):
    skip_unless(not WINDOWS, "these are Unix resource limits")
    import resource

    return {"preexec_fn": lambda: resource.setrlimit(getattr(resource, name), (soft, hard))}


def test_the_limit_on_files_is_raised_and_then_kept_to(tmp_path):
    with Server(tmp_path, **limited("RLIMIT_NOFILE", 32, 128)) as server, ExitStack() as stack:
        player = Client(server, server.new_room("blackjack"), "One")
        connect = lambda: socket.create_connection(("127.0.0.1", server.port), 20)  # noqa: E731
        idle = [stack.enter_context(connect()) for _ in range(140)]
        assert idle[-1].recv(100).startswith(b"HTTP/1.1 503")
        idle[50].sendall(b"GET / HTTP/1.1\r\nHost: localhost\r\n\r\n")
        assert idle[50].recv(100).startswith(b"HTTP/1.1 200")
        player.must("bet", amount=100)


def test_after_sigterm_the_one_file_holds_every_room(own_server):
    skip_unless(not WINDOWS, "Windows has no SIGTERM")
    room = own_server.new_room("blackjack")
    Client(own_server, room, "One")
    own_server.process.send_signal(signal.SIGTERM)
    own_server.process.wait(20)
    assert [path.name for path in own_server.data.glob("rooms*")] == ["rooms.sqlite3"]
    with closing(sqlite3.connect(own_server.data / "rooms.sqlite3")) as database:
        assert "One sits down" in database.execute("SELECT state FROM rooms").fetchone()[0]


def test_a_full_disk_gets_a_clear_refusal(tmp_path):
    with Server(tmp_path, **limited("RLIMIT_FSIZE", 100_000, 100_000)) as server:
        server.expected_errors = r"cannot store the room: .*\n"
        with pytest.raises(HTTPError) as refusal:
            [server.new_room("blackjack") for _ in range(100)]
        assert (refusal.value.code, json.load(refusal.value)["reason"]) == (507, "not_stored")


def assert_only_one_is_damaged(server, damaged, sound):
    assert Client(server, damaged).heard[0]["reason"] == "damaged"
    with pytest.raises(HTTPError, match="410"):
        server.get(f"/room/{damaged}")
    Client(server, sound, "One").must("bet", amount=100)


@pytest.mark.parametrize("state", ["substr(state, 1, 99)", "replace(state, 'AS', 'AH')", "'[]'"])
def test_a_damaged_room_says_so_and_others_go_on(own_server, state):
    damaged, sound = own_server.new_room("blackjack"), own_server.new_room("blackjack")
    with own_server.database() as database:
        database.execute(f"UPDATE rooms SET state = {state} WHERE id = ?", [damaged])
    assert_only_one_is_damaged(own_server, damaged, sound)


def test_so_does_a_room_on_a_damaged_page_of_the_database(tmp_path):
    with Server(tmp_path) as server:
        rooms = [server.new_room("blackjack") for _ in range(8)]
    with closing(sqlite3.connect(tmp_path / "rooms.sqlite3")) as database:
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    data = bytearray((tmp_path / "rooms.sqlite3").read_bytes())
    pages = [at for at in range(0, len(data), 4096) if b'"format"' in data[at : at + 4096]]
    page = next(at for at in pages if rooms[3].encode() in data[at : at + 4096])
    data[page : page + 8] = b"\xff" * 8
    (tmp_path / "rooms.sqlite3").write_bytes(data)
    with server:
        server.expected_errors = r"(cannot .*malformed\n)+"
        assert_only_one_is_damaged(server, rooms[3], rooms[-1])


def test_browsers_must_ask_again_for_scripts_and_only_the_host_reads_the_rooms(server):
    with urllib.request.urlopen(f"{server.url}/room.js") as response:
        assert response.headers["Cache-Control"] == "no-cache"
    skip_unless(not WINDOWS, "Windows has no file modes")
    assert {it.stat().st_mode & 0o077 for it in server.data.glob("rooms.sqlite3*")} == {0}


def test_odd_requests_are_refused_and_leave_no_traceback(own_server):
    with socket.create_connection(("127.0.0.1", own_server.port)) as dropped:
        dropped.sendall(
            b"POST /api/rooms HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Length: 99\r\n\r\n{"
        )
    for request, cause in [
        (lambda: own_server.get(f"/api/layouts/classic/{'9' * 5000}"), "players"),
        (lambda: own_server.new_room("blackjack", turn_second=5), "turn_second"),
        (lambda: own_server.new_room("settlers", blueprint="../isles.txt"), "blueprint"),
    ]:
        with pytest.raises(HTTPError) as refusal:
            request()
        assert refusal.value.code < 500
        assert cause in json.load(refusal.value)["message"]


@pytest.mark.parametrize("is_trusted", [True, False])
def test_visitors_behind_a_trusted_proxy_each_have_their_own_limit(tmp_path, is_trusted):
    def status(visitor):
        connection = http.client.HTTPConnection("127.0.0.1", server.port, source_address=(proxy, 0))
        with closing(connection):
            connection.request("POST", "/api/drill", "!", {"X-Forwarded-For": visitor})
            return connection.getresponse().status

    skip_unless(LINUX, "only Linux has more than one loopback address from the start")
    proxy = "127.0.0.2"
    with Server(tmp_path, *["--trust-proxy", proxy] * is_trusted) as server:
        assert 429 in [status("192.0.2.1") for _ in range(100)]
        assert (429 in [status("192.0.2.2") for _ in range(20)]) != is_trusted
