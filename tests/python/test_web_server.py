"""The server is the authority: what it hides, refuses and remembers."""

import json
import re
import sqlite3
import time
from collections import Counter
from contextlib import closing
from urllib.error import HTTPError

import pytest

from parlour.blackjack import Rules, Table
from serving import Client, Server, staged_rummikub
from support import cli_error

# Two seats: 8 8 and 10 9 against an ace, with a seven in the hole.
STACKED = "8S TC AH 8D 9C 7D 3H QS TD"


def dealt_round(server, **options):
    room = server.new_room("blackjack", **options)
    server.edit_game(room, table=Table(Rules(decks=1), stacked=STACKED).to_json())
    players = [Client(server, room, name) for name in ("One", "Two")]
    for player in players:
        player.must("bet", amount=10_00)
    players[0].catch_up()
    return room, *players


def in_turn(*players):
    for player in players:
        player.catch_up()
    return sorted(players, key=lambda player: player.view["game"]["seat"])


def test_no_message_holds_the_hole_card_or_the_shoe(own_server):
    room, one, two = dealt_round(own_server)
    onlooker = Client(own_server, room)
    one.must("advise")
    one.must("act", action="insure")
    two.must("act", action="decline")
    assert one.must("advise")["advice"]["best"] == "split"
    for client in (one, two, onlooker):
        client.catch_up()
        heard = json.dumps(client.heard)
        assert set(re.findall(r"\b[A2-9TJQK][CSHD]\b", heard)) == set(STACKED.split()[:5])
        assert not re.search(f"seed|chacha|shoe|{one.token}|{two.token}", heard)


def test_no_message_holds_another_rack_or_the_pool(server):
    room = server.new_room("rummikub")
    one, two, onlooker = (
        Client(server, room, "One"),
        Client(server, room, "Two"),
        Client(server, room),
    )
    one.must("start")
    for player in in_turn(one, two):
        player.must("draw")
    for client, size in [(one, 15), (two, 15), (onlooker, 0)]:
        client.catch_up()
        rack = Counter(client.view["game"]["rack"])
        assert rack.total() == size
        for message in client.heard:
            assert Counter(re.findall(r"\b(?:[RGYB]\d+|J)\b", json.dumps(message))) <= rack
    assert onlooker.ask("advise")["reason"] == "not_seated"


def test_nobody_can_act_for_another_seat(own_server):
    room, one, two = dealt_round(own_server)
    assert two.ask("act", action="insure", seat=0)["reason"] == "not_your_turn"
    assert two.ask("advise", seat=0)["reason"] == "not_your_turn"
    assert Client(own_server, room).ask("act", action="insure", seat=0)["reason"] == "not_seated"
    one.catch_up()
    assert one.view["legal_actions"] == ["insure", "decline"]


def test_a_repeated_or_stale_action_is_not_applied_twice(own_server):
    _, one, two = dealt_round(own_server)
    one.must("act", action="decline")
    two.must("act", action="decline")
    one.must("act", action="split")
    hit = {"action": "hit", "turn": one.state["turn"]}
    one.must("act", id="once", action="stand")
    after = one.view
    assert one.ask("act", id="once", **hit)["type"] == "ack"
    assert one.ask("act", **hit)["reason"] == "stale"
    assert one.view == after


def test_sigkill_in_mid_round_loses_nothing(own_server):
    room, one, two = dealt_round(own_server)
    one.must("act", action="insure")
    two.must("act", action="decline")
    one.must("act", id="split", action="split")
    own_server.edit_game(room)

    back, two = (Client(own_server, room, token=player.token) for player in (one, two))
    assert (back.state["seat"], back.view) == (0, one.view)
    back.must("act", id="split", action="split")
    back.must("act", action="double")
    back.must("act", action="stand")
    two.must("act", action="stand")
    # Insurance loses 5, the doubled 21 wins 20 and 18 pushes; 19 wins 10.
    assert [seat["chips"] for seat in two.view["seats"]] == [1015_00, 1010_00]


def test_the_timer_plays_for_an_absent_player(own_server):
    _, one, two = dealt_round(own_server, turn_seconds=1)
    one.socket.close()
    while two.view["current_player"] != 1:
        two.receive()
    assert "One declines" in two.state["log"]


def test_the_deal_does_not_wait_for_one_who_has_gone(server):
    room = server.new_room("blackjack", turn_seconds=3600)
    one, two = Client(server, room, "One"), Client(server, room, "Two")
    one.must("bet", amount=10_00)
    two.socket.close()
    while one.view["round"] == 0:
        one.receive()
    assert [len(seat["hands"]) for seat in one.view["seats"]] == [1, 0]


def go_away(player, watcher):
    player.socket.close()
    watcher.wait_until(lambda: player.state["seat"] not in watcher.state["present"])


def test_a_full_table_evicts_the_player_longest_gone_who_keeps_the_chips(server):
    room = server.new_room("blackjack", turn_seconds=1)
    seated, newcomer = [Client(server, room, f"P{n}") for n in range(7)], Client(server, room)
    assert newcomer.ask("sit", name="New")["reason"] == "seat_taken"
    go_away(seated[4], newcomer)
    assert newcomer.ask("sit", name="New")["reason"] == "seat_taken"
    go_away(seated[1], newcomer)
    time.sleep(1.1)
    newcomer.must("sit", name="New")
    assert newcomer.state["seat"] == 4
    assert newcomer.state["log"][-2] == "P4 is away, and so leaves with 1,000 in chips"
    assert Client(server, room, token=seated[4].token).state["seat"] is None


def test_chips_outlast_a_seat_and_a_broke_player_gets_more(own_server):
    room = own_server.new_room("blackjack")
    own_server.edit_game(room, table=Table(stacked="TS TH 6D KC").to_json())
    player = Client(own_server, room, "One")
    assert player.ask("more_chips")["reason"] == "wrong_state"
    messages = [player.ask("bet", amount=amount)["message"] for amount in (0, 10**30)]
    assert messages == ["choose some chips to bet first", "you have only 1,000 in chips"]
    player.must("bet", amount=1000_00)
    assert "seat 0" not in player.ask("leave")["message"]
    player.must("act", action="stand")
    player.must("leave")
    player.must("sit", name="One")
    assert player.view["seats"][0]["chips"] == 0
    player.must("more_chips")
    assert player.view["seats"][0]["chips"] == 1000_00


def test_a_bot_takes_its_turn_and_the_seat_of_one_who_leaves(server):
    room = server.new_room("rummikub")
    players = Client(server, room, "One"), Client(server, room, "Two")
    players[0].must("start")
    first, second = in_turn(*players)
    first.must("leave")
    second.wait_until(lambda: second.state["log"][-1].startswith("Easy bot"))
    assert second.view["game"]["current_player"] == 1


def test_a_player_who_is_away_is_not_dealt_in_and_can_be_removed(server):
    room = server.new_room("rummikub", turn_seconds=1)
    one, two = Client(server, room, "One"), Client(server, room, "Two")
    assert one.ask("remove", seat=1)["reason"] in ("wrong_state", "stale")
    go_away(two, one)
    assert "only just gone" in one.ask("remove", seat=1)["message"]
    assert one.ask("start")["reason"] == "out_of_range"
    for _ in range(2):
        one.must("add_bot", bot="simple")
    one.must("start")
    assert sorted(one.view["dealt"]) == ["Easy bot", "Easy bot 2", "One"]
    time.sleep(1.1)
    one.must("remove", seat=1)
    assert "Two" not in [player["name"] for player in one.view["players"]]


def test_the_first_player_is_drawn(server):
    starters = set()
    while len(starters) < 2:
        player = Client(server, server.new_room("rummikub"), "One")
        player.must("add_bot", bot="simple")
        player.must("start")
        starters.add(player.view["dealt"][0])
        player.socket.close()
    assert starters == {"One", "Easy bot"}


def test_the_scores_stay_when_a_player_leaves(own_server):
    room = own_server.new_room("rummikub")
    tokens = [Client(own_server, room, name).token for name in ("One", "Two")]
    own_server.edit_game(room, game=staged_rummikub(["R1 R2 R3", "B1"], []), order=[0, 1])
    one, two = (Client(own_server, room, token=token) for token in tokens)
    assert one.ask("play", table=["R1 R2", "R3"])["melds"] == [0, 1]
    assert two.ask("draw")["message"] == "it is not your turn"
    one.must("play", table=["R1 R2 R3"])
    two.must("leave")
    newcomer = Client(own_server, room, "Three")
    assert newcomer.state["log"][-3:-1] == ["One wins 1 point", "Two leaves the table"]
    assert (newcomer.view["dealt"], newcomer.view["game"]["scores"]) == (["One", "Two"], [1, -1])
    assert newcomer.view["game"]["rack"] == []


def test_names(server):
    room = server.new_room("rummikub")
    for name in ("山田\u3000太郎", "👩\u200d💻", "\U0001fae9", "\u202eevil"):
        client = Client(server, room, name)
    assert client.state["log"][-1] == "evil sits down"
    reasons = [
        Client(server, room).ask("sit", name=it)["reason"]
        for it in ("EVIL\u200b", "\u200d", "a\nb", "x" * 41)
    ]
    assert reasons == ["name_taken", "bad_text", "bad_text", "too_large"]


def test_the_helper_marks_the_very_tiles_and_values_an_opening(server):
    twins = server.post("/api/solve", {"rack": "r4 r5 r6", "table": "r4 g4 b4"})
    marked = {
        tuple(meld): marks for meld, marks in zip(twins["table"], twins["from_rack"], strict=True)
    }
    assert marked == {("R4", "G4", "B4"): [False] * 3, ("R4", "R5", "R6"): [True] * 3}
    opening = server.post("/api/solve", {"rack": "k10 k11 j", "opened": False})
    assert (opening["opening"], twins["opening"]) == (33, None)


@pytest.mark.parametrize(
    "frame",
    [
        "",
        "[]",
        "[" * 5000,
        b"\xff",
        '{"id": 1}',
        '{"id": "1", "type": []}',
        '{"id": "1", "type": "bet", "turn": 0, "amount": 1e400}',
        '{"id": "1", "type": "bet", "turn": 0, "amount": true}',
        '{"id": "\\ud800", "type": "act", "turn": 0, "action": "\\ud800"}',
    ],
    ids=range(9),
)
def test_a_malformed_message_is_refused_and_play_goes_on(server, frame):
    client = Client(server, server.new_room("blackjack"), "One")
    client.socket.send(frame)
    assert client.receive()["type"] == "error"
    client.must("bet", amount=5_00)


def test_oversized_and_too_frequent_messages_disturb_nobody_else(server):
    from websockets.exceptions import ConnectionClosed

    room = server.new_room("blackjack")
    calm, large, fast = (Client(server, room, name) for name in ("Calm", "Large", "Fast"))
    large.socket.send("x" * 9000)
    with pytest.raises(ConnectionClosed, match="1009"):
        list(iter(large.receive, None))
    with pytest.raises(ConnectionClosed, match="too_fast"):
        [fast.ask("nothing") for _ in range(500)]
    calm.must("bet", amount=5_00)


def test_other_sites_are_refused(server):
    from websockets.exceptions import InvalidStatus
    from websockets.sync.client import connect

    room = server.new_room("blackjack")
    for origin in ("http://elsewhere.example", "http://127.0.0.1:1", "null"):
        with (
            pytest.raises(InvalidStatus, match="403"),
            connect(server.socket_url(room), origin=origin, proxy=None),
        ):
            pass
    for headers in ({"Origin": "http://elsewhere.example"}, {"Host": "elsewhere.example"}):
        with pytest.raises(HTTPError, match="403"):
            server.post("/api/rooms", {"game": "blackjack"}, **headers)


@pytest.mark.parametrize(
    ("path", "body", "status"),
    [
        ("/api/rooms", {"game": "chess"}, 400),
        ("/api/rooms", {"game": "blackjack", "rules": {"decks": 9}}, 400),
        ("/api/rooms", {"game": "rummikub", "rules": {"decks": 1}}, 400),
        ("/api/solve", {"rack": "r1", "table": "r2"}, 400),
        ("/api/solve", {"rack": "r1 " * 3000}, 413),
    ],
    ids=range(5),
)
def test_a_bad_request_says_why(server, path, body, status):
    with pytest.raises(HTTPError) as refusal:
        server.post(path, body)
    assert (refusal.value.code, set(json.load(refusal.value))) == (status, {"reason", "message"})


def test_idle_rooms_expire(tmp_path):
    with Server(tmp_path) as server:
        idle, recent = server.new_room("blackjack"), server.new_room("blackjack")
        assert "locked" in cli_error("serve", "--data", tmp_path, "--port", "0")
        assert "cannot listen" in cli_error("serve", "--data", tmp_path, "--port", server.port)
    with closing(sqlite3.connect(tmp_path / "rooms.sqlite3")) as database, database:
        database.execute("UPDATE rooms SET saved_at = saved_at - 8 * 86400 WHERE id = ?", [idle])
    with server:
        assert Client(server, idle).heard[0]["reason"] == "no_room"
        assert Client(server, recent).heard[0]["type"] == "state"
