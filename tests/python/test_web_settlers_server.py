"""Plays Settlers through the server."""

import json
from urllib.error import HTTPError

import pytest

from parlour import Record
from parlour.settlers import Table
from serving import Client, Server, nearly_won_room, settlers_room


def clients(server, hands, **options):
    room, tokens = settlers_room(server, hands, **options)
    return [*(Client(server, room, token=token) for token in tokens), Client(server, room)]


def test_a_seat_is_sent_only_its_own_cards_and_a_refusal_changes_nothing(own_server):
    room, tokens = settlers_room(own_server, [[4, 0, 0, 0, 0], [0, 3, 0, 0, 0]], cards=["monopoly"])
    first, second = (Client(own_server, room, token=token) for token in tokens)
    assert "monopoly" not in json.dumps([second.heard, Client(own_server, room).heard])
    assert second.ask("act", actions=["end_turn"])["reason"] == "not_your_turn"
    first.catch_up()
    for actions, reason in [
        (["trade clay ore", "trade clay ore"], "cost"),
        (["trade clay ore", "end_turn"], "malformed"),
        ([7], "malformed"),
        ([], "malformed"),
    ]:
        assert first.ask("act", actions=actions)["reason"] == reason
    first.must("act", actions=["trade clay wood"])
    assert first.state["log"][-1] == "North trades 4 clay for 1 wood with the bank"


def test_when_time_is_up_the_server_discards_and_ends_the_turn(own_server):
    room, tokens = settlers_room(
        own_server, [[8, 0, 0, 0, 0], [0, 9, 0, 0, 0]], roll=7, turn_seconds=5
    )
    player = Client(own_server, room, token=tokens[0])
    player.must("act", actions=["discard clay"] * 4)
    assert player.state["log"][-1] == "North discards 4 clay"
    player.wait_until(lambda: player.view["game"]["phase"] == "robber")
    assert player.view["game"]["seats"][1]["resource_count"] == 5
    player.wait_until(lambda: player.view["game"]["turn"] == 1)
    assert player.view["game"]["phase"] == "roll"


def test_a_bot_takes_over_from_a_player_who_leaves_and_the_game_outlives_the_server(tmp_path):
    with Server(tmp_path) as server:
        room, tokens = settlers_room(server, [[0] * 5] * 2)
        Client(server, room, token=tokens[0]).must("leave")
    with Server(tmp_path) as server:
        player = Client(server, room, token=tokens[1])
        player.wait_until(lambda: player.view["game"]["turn"] == 1)
        assert player.view["dealt"] == ["Easy bot", "South"]


def test_a_player_takes_the_seat_back_from_its_bot(own_server):
    _, player, _ = clients(own_server, [[0] * 5, [3, 0, 0, 0, 0]], roll=2)
    player.must("leave")
    player.must("sit", name="Back again")
    assert player.view["dealt"] == ["North", "Back again"]
    assert player.view["game"]["resources"][0] >= 3


def test_two_players_discard_at_the_same_moment(own_server):
    one, two, _ = clients(own_server, [[8, 0, 0, 0, 0], [0, 8, 0, 0, 0]], roll=7)
    turn = one.state["turn"]
    assert one.ask("act", actions=["discard clay"] * 4, turn=turn)["type"] == "ack"
    assert two.ask("act", actions=["discard ore"] * 4, turn=turn)["type"] == "ack"
    assert two.view["game"]["phase"] == "robber"


def test_two_players_answer_an_offer_at_once_but_not_an_earlier_one(own_server):
    one, two, three, _ = clients(own_server, [[3, 0, 0, 0, 0], *[[0, 0, 0, 3, 0]] * 2], roll=2)
    one.must("act", actions=["offer 1 clay for 1 wheat"])
    turn = one.state["turn"]
    assert two.ask("act", actions=["accept"], turn=turn)["type"] == "ack"
    assert three.ask("act", actions=["accept"], turn=turn)["type"] == "ack"
    one.must("act", actions=["cancel"])
    one.must("act", actions=["offer 1 clay for 3 wheat"])
    assert two.ask("act", actions=["accept"], turn=turn)["reason"] == "stale"


def test_offers_do_not_buy_time_without_end(own_server):
    one, *_ = clients(own_server, [[3, 0, 0, 0, 0], [0] * 5], roll=2)
    left = []
    for action in ["offer 1 clay for 1 wheat", "cancel"] * 8:
        one.must("act", actions=[action])
        left.append(one.state["seconds_left"])
    assert left[6:] == sorted(set(left[6:]), reverse=True)


def test_only_the_two_seats_learn_which_card_was_stolen(own_server):
    thief, *others = clients(own_server, [[0] * 5, *[[0, 0, 3, 0, 0]] * 2], roll=7)
    game = thief.view["game"]
    beside = Table(3, seed=1).board.hexes_of(game["seats"][1]["settlements"][0])
    thief.must("act", actions=[next(it for it in game["legal_actions"] if it[7:] in beside)])
    if thief.view["game"]["phase"] == "rob":
        thief.must("act", actions=["rob 1"])
    heard = []
    for client in (thief, *others):
        client.catch_up()
        heard.append([it["text"] for it in client.state["events"] if it["kind"] == "rob"])
    assert heard[:2] == [["You steal 1 sheep from South"], ["North steals 1 sheep from you"]]
    assert "sheep" not in str([heard[2:], thief.state["log"]])


def test_a_hidden_hand_does_not_decide_whether_special_building_is_skipped(own_server):
    def first_builder(hand):
        one, *_ = clients(own_server, [[0] * 5, hand, *[[0] * 5] * 3], roll=2)
        one.must("act", actions=["end_turn"])
        return one.view["game"]["phase"], one.view["game"]["current_player"]

    assert (
        first_builder([0, 3, 0, 0, 0]) == first_builder([1, 1, 0, 0, 1]) == ("special_building", 1)
    )
    assert first_builder([0] * 5) == ("roll", 1)


def test_the_record_and_the_review_open_only_once_the_game_is_over(own_server):
    room, tokens, last = nearly_won_room(own_server)
    player = Client(own_server, room, token=tokens[0])
    assert "story" not in json.dumps(player.heard)
    for path in ("record", "record/0.svg", "review/0"):
        with pytest.raises(HTTPError) as refusal:
            own_server.get(f"/api/rooms/{room}/{path}")
        assert json.load(refusal.value)["reason"] == "wrong_state"
    player.must("act", actions=[last])
    record = Record.from_json(json.dumps(own_server.get(f"/api/rooms/{room}/record")))
    review = own_server.get(f"/api/rooms/{room}/review/1")
    assert record.at(len(record)).winner == 0
    assert (len(review["chances"]), review["chances"][-1]) == (len(record), [1, 0, 0])


@pytest.mark.parametrize("scenario", ["new-shores", "four-islands", "through-the-desert"])
def test_a_master_plays_each_seafarers_scenario_with_house_rules(server, scenario):
    rules = {"scenario": scenario, "friendly_robber": True}
    player = Client(server, server.new_room("settlers", rules=rules), "North")
    for type_, fields in [("add_bot", {"bot": "master"}), ("pace", {"fast": True}), ("start", {})]:
        player.must(type_, **fields)
    while not player.view["game"]["roll"]:
        player.wait_until(
            lambda: player.view["game"]["legal_actions"] or player.view["game"]["roll"]
        )
        if player.view["game"]["legal_actions"]:
            player.must("act", actions=[player.must("advise")["advice"]["action"]])
    assert [len(seat["settlements"]) for seat in player.view["game"]["seats"]] == [2, 2]
