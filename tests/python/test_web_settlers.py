"""Plays Settlers through the server, and in Chromium."""

import json

import pytest

from browsing import (
    DESKTOP,
    PHONE,
    SIDEWAYS,
    as_player,
    assert_all_in_view,
    button,
    expect,
    press,
    sit,
    type_key,
)
from parlour import settlers
from serving import Client, Server

NAMES = ["North", "South", "East", "West", "Up", "Down"]


def staged(server, hands, roll=12, cards=(), **room_options):
    """A room in which seat 0 has just rolled. Returns it, and each seat's token."""
    table = settlers.Table(len(hands), seed=1)
    while table.phase != "roll":
        table.play_bot(table.current_player)
    saved = json.loads(table.to_json())
    for seat, hand in zip(saved["data"]["game"]["seats"], hands, strict=True):
        seat["resources"] = hand
    saved["data"]["game"]["seats"][0]["cards"] = list(cards)
    table = settlers.Table.from_json(json.dumps(saved))
    table.act(0, "roll", roll)
    room, names = (
        server.new_room("settlers", **{"turn_seconds": 600} | room_options),
        NAMES[: len(hands)],
    )
    tokens = [Client(server, room, name).token for name in names]
    server.edit_game(room, game=table.to_json(), order=list(range(len(hands))), dealt=names)
    return room, tokens


@pytest.fixture
def seated(own_server, visit):
    def open_pages(devices, hands, **options):
        room, tokens = staged(own_server, hands, **options)
        url = f"{own_server.url}/room/{room}"
        return [visit(url, it | as_player(own_server, tokens[at])) for at, it in enumerate(devices)]

    return open_pages


def held(page, kind):
    return page.locator(f"#hand-{kind} b")


def test_a_seat_is_sent_only_its_own_cards_and_a_refusal_changes_nothing(own_server):
    room, tokens = staged(own_server, [[4, 0, 0, 0, 0], [0, 3, 0, 0, 0]], cards=["monopoly"])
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
    room, tokens = staged(own_server, [[8, 0, 0, 0, 0], [0, 9, 0, 0, 0]], roll=7, turn_seconds=5)
    player = Client(own_server, room, token=tokens[0])
    player.must("act", actions=["discard clay"] * 4)
    assert player.state["log"][-1] == "North discards 4 clay"
    player.wait_until(lambda: player.view["game"]["phase"] == "robber")
    assert player.view["game"]["seats"][1]["resource_count"] == 5
    player.wait_until(lambda: player.view["game"]["turn"] == 1)
    assert player.view["game"]["phase"] == "roll"


def test_a_bot_takes_over_from_a_player_who_leaves_and_the_game_outlives_the_server(tmp_path):
    with Server(tmp_path) as server:
        room, tokens = staged(server, [[0] * 5] * 2)
        Client(server, room, token=tokens[0]).must("leave")
    with Server(tmp_path) as server:
        player = Client(server, room, token=tokens[1])
        player.wait_until(lambda: player.view["game"]["turn"] == 1)
        assert player.view["dealt"] == ["Easy bot", "South"]


@pytest.mark.parametrize("device", [DESKTOP, PHONE, SIDEWAYS], ids=["desktop", "phone", "sideways"])
def test_a_city_is_built_with_two_taps_and_all_that_it_takes_is_in_view(seated, device):
    (page,) = seated([device], [[0, 3, 0, 2, 0], *[[1, 1, 1, 1, 1]] * 5], roll=2)
    expect(page.locator("#targets .city")).to_have_count(2)
    assert_all_in_view(page, "#targets button, .resource, #controls button, #status")
    expect(page.locator(".wonders li").first).to_contain_text("Needs 2 cities (you have 0)")
    page.locator("#targets .city").first.click()
    button(page, "Build a city").click()
    expect(page.locator(".wonders li").first).to_contain_text("Needs 2 cities (you have 1)")


def test_a_turn_is_played_by_keyboard_alone(seated):
    (page,) = seated([DESKTOP], [[1, 0, 0, 0, 1], [0] * 5], roll=2)
    expect(page.locator("#targets .road").first).to_be_visible()
    for key in ("p", "ArrowRight", "Enter"):
        type_key(page, key)
    expect(page.locator("#controls .primary")).to_be_focused()
    type_key(page, "Enter")
    expect(held(page, "clay")).to_have_text("0")
    type_key(page, "e")
    expect(page.locator("#status")).to_have_text("South to play")


def test_two_players_haggle_and_trade(seated):
    one, two = seated([DESKTOP, PHONE], [[2, 0, 0, 0, 0], [0, 0, 0, 2, 0]], roll=2)
    for name in ("Trade", "Give clay", "Get wheat", "Offer to players"):
        press(one, name)
    expect(two.locator("#status")).to_have_text("North offers 1 clay for 1 wheat.")
    for name in ("Counter", "Get clay"):
        press(two, name)
    assert_all_in_view(two, "dialog.trade button")
    press(two, "Offer this instead")
    expect(one.locator("#status")).to_contain_text("South would give 1 wheat for 2 clay.")
    press(one, "Trade with South")
    expect(held(two, "clay")).to_have_text("2")
    expect(held(one, "wheat")).to_have_text("1")


def test_cards_are_picked_to_discard(seated):
    (page,) = seated([PHONE], [[5, 0, 0, 0, 3], [0] * 5], roll=7)
    for kind in ("clay", "clay", "clay", "wood"):
        page.locator(f"#hand-{kind}").tap()
    press(page, "Discard 4 of 4")
    expect(page.locator("#status")).to_have_text("Move the robber")
    expect(held(page, "clay")).to_have_text("2")


def test_a_game_of_the_wonders_against_bots_is_played_to_its_end(server, visit):
    page = visit(f"{server.url}/room/{server.new_room('settlers', turn_seconds=600)}")
    # The buttons' half second against double taps would add a minute to the game.
    page.evaluate(
        "{ const wait = setTimeout; setTimeout = (f, ms) => wait(f, ms === 500 ? 0 : ms); 0 }"
    )
    sit(page, "<b>Ada</b>")
    press(page, "Add a hard bot")
    page.get_by_label("Fast bots").check()
    press(page, "Start")
    choices = page.locator("#controls[aria-disabled=false] button")
    while not (first := choices.first.inner_text()).startswith("Play again"):
        if not first.startswith("Roll"):
            press(page, "Hint")
            expect(button(page, "Back")).to_be_visible()
        choices.first.click()
    expect(page.locator("#status")).to_contain_text("win")
    expect(page.locator("#players")).to_contain_text("<b>Ada</b>")
