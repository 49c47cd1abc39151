"""Plays blackjack in Chromium."""

import pytest

from browsing import (
    DESKTOP,
    PHONE,
    SIDEWAYS,
    as_player,
    assert_all_in_view,
    button,
    double_tap,
    expect,
    press,
    sit,
    type_key,
)
from parlour.blackjack import Rules, Table
from serving import Client


def stacked_room(server, cards, **rules):
    room = server.new_room("blackjack", turn_seconds=600)
    server.edit_game(room, table=Table(Rules(**rules), stacked=cards).to_json())
    return room, f"{server.url}/room/{room}"


def test_two_browsers_share_a_round_with_insurance_and_a_split(own_server, visit):
    _, url = stacked_room(own_server, "8S KC AH 8D 9C 7D 3H QS TD")
    one, two = visit(url), visit(url, PHONE)
    sit(one, "North")
    sit(two, "South")
    one.get_by_label("Coach").check()
    type_key(one, "b")
    press(two, "Add 25")
    button(two, "Bet").tap()

    expect(one.get_by_role("button", name="Decline")).to_contain_text("%")
    expect(two.get_by_alt_text("face-down card")).to_be_visible()
    type_key(one, "i")
    expect(one.locator("#tip")).to_contain_text("A mistake: decline was better than insure, by")
    press(two, "Decline")
    press(one, "Split")
    expect(two.get_by_alt_text("3 of hearts")).to_be_visible()
    one.reload()
    expect(one.locator("#controls button")).to_have_count(3)
    expect(one.get_by_role("button", name="Double")).to_contain_text("%")
    press(one, "Double")
    expect(one.get_by_alt_text("10 of diamonds")).to_be_visible()
    press(one, "Stand")
    press(two, "Stand")
    expect(one.locator("#status")).to_have_text("You won 15. Place your bet")
    expect(two.locator("#log")).to_contain_text("South wins 35.00")


def test_the_charts_play_is_never_a_mistake(own_server, visit):
    page = visit(stacked_room(own_server, "TS 4H 2D 9C")[1])
    sit(page, "North")
    page.get_by_label("Coach").check()
    page.get_by_label("Bet", exact=True).fill("8.23")
    press(page, "Add 25")
    expect(page.get_by_label("Bet", exact=True)).to_have_value("33.23")
    press(page, "Bet")
    expect(page.get_by_role("button", name="Stand")).to_contain_text("%")
    press(page, "Stand")
    expect(page.locator("#tip")).to_contain_text(
        "That is the chart's play. The cards seen favour hit"
    )


@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_a_double_tap_makes_one_move(own_server, visit, device):
    page = visit(stacked_room(own_server, "8S 6H 8D 9C TS TH")[1], device)
    sit(page, "North")
    double_tap(page, button(page, "Bet"), then=page.locator("#do-split"))
    press(page, "Split")
    expect(page.get_by_alt_text("10 of spades")).to_be_visible()
    double_tap(page, page.locator("#do-stand"), then=page.get_by_alt_text("10 of hearts"))
    assert [line for line in page.locator("#log li").all_text_contents() if line.endswith("s")] == [
        "North splits",
        "North (hand 1) stands",
    ]


@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_a_bet_is_typed_while_a_friend_acts(server, visit, device):
    room = server.new_room("blackjack", turn_seconds=600)
    page, friend = visit(f"{server.url}/room/{room}", device), Client(server, room, "South")
    sit(page, "North")
    box = page.get_by_label("Bet", exact=True)
    box.fill("")
    page.keyboard.type("2")
    friend.must("bet", amount=35_00)
    expect(page.locator("#board")).to_contain_text("35")
    page.keyboard.type("50")
    expect(box).to_have_value("250")


def test_the_keyboard_keeps_its_place_from_move_to_move(own_server, visit):
    page = visit(stacked_room(own_server, "2S 6H 3D 9C 2H 4C")[1])
    sit(page, "North")
    type_key(page, "b")
    page.locator("#do-hit").focus()
    for card in ("2 of hearts", "4 of clubs"):
        type_key(page, "Enter")
        expect(page.get_by_alt_text(card)).to_be_visible()
    expect(page.locator("#do-hit")).to_be_focused()


@pytest.mark.parametrize(
    ("rules", "cards", "moves", "news"),
    [
        ({}, "TS AH 9D KC", ["Insure"], "insurance"),
        ({"charlie": 5}, "2S TH 2D 9C 3H 3C 4D", ["Hit"] * 3, "North has a 5-card Charlie"),
    ],
)
def test_what_happens_to_a_player_shows_on_a_phone(own_server, visit, rules, cards, moves, news):
    page = visit(stacked_room(own_server, cards, **rules)[1], PHONE)
    sit(page, "North")
    button(page, "Bet").tap()
    for move in moves:
        press(page, move)
    expect(page.locator("#news")).to_contain_text(news)
    assert_all_in_view(page, "#news")


def test_a_time_out_says_whose_it_was(server, visit):
    room = server.new_room("blackjack", turn_seconds=2)
    page = visit(f"{server.url}/room/{room}", PHONE)
    sit(page, "North")
    Client(server, room, "South").must("bet", amount=10_00)
    expect(page.locator("#news")).to_contain_text("North ran out of time to bet")


@pytest.mark.parametrize("device", [PHONE, SIDEWAYS, DESKTOP], ids=["phone", "sideways", "desktop"])
def test_a_full_table_fits_one_screen(own_server, visit, device):
    room, url = stacked_room(own_server, "8S 2C 3C 4C 5C 6C 7C 6H 8D 9C TC JC QC KC 9D 9H 8H 3H")
    names = ["North", "A name that goes on and on and on", "East", "West", "山田 太郎", "שרה", "Up"]
    players = [Client(own_server, room, name) for name in names]
    for player in players:
        player.must("bet", amount=25_50)
    page = visit(url, device | as_player(own_server, players[0].token))
    press(page, "Split")
    press(page, "Split")
    expect(page.get_by_role("button", name="Double")).to_contain_text("%")
    assert_all_in_view(page, ".caption, .name, #dealer .total, #clock, #tip, #controls button")

    onlooker = visit(url, device)
    expect(onlooker.locator(".seat")).to_have_count(7)
    assert_all_in_view(onlooker, "#sit *, .caption, .name")
    while players[0].catch_up() or (seat := players[0].view["current_player"]) is not None:
        players[seat].must("act", action="stand")
    expect(page.locator("#status")).to_contain_text("Place your bet")
    assert_all_in_view(page, ".outcome, .name, #status, #controls button")
    assert page.evaluate("layout.offsetHeight <= board.clientHeight")


def test_leaving_asks_first_and_a_refusal_covers_no_button(server, visit):
    page = visit(f"{server.url}/room/{server.new_room('blackjack')}", PHONE)
    sit(page, "North")
    press(page, "Clear")
    button(page, "Bet").tap()
    expect(page.locator("#notice")).to_have_text("Choose some chips to bet first")
    assert_all_in_view(page, "#controls button, #notice")
    press(page, "Menu")
    press(page, "Leave seat")
    press(page, "Cancel")
    expect(page.locator("#sit")).to_be_hidden()
    press(page, "Leave seat")
    button(page, "Leave").tap()
    expect(page.locator("#sit")).to_be_visible()


def test_a_silent_drop_is_noticed_and_the_log_catches_up(own_server, visit):
    import psutil

    room, url = stacked_room(own_server, "TS TH 9D KC " * 3)
    player = Client(own_server, room, "North")

    def lose_a_round():
        player.must("bet", amount=10_00)
        player.must("act", action="stand")

    lose_a_round()
    page = visit(url, as_player(own_server, player.token))
    expect(page.locator("#status")).to_contain_text("Place your bet")
    process = psutil.Process(own_server.process.pid)
    process.suspend()
    expect(page.locator("#status")).to_contain_text("No connection", timeout=10_000)
    expect(button(page, "Bet")).to_be_disabled()
    process.resume()
    lose_a_round()
    lose_a_round()
    expect(page.locator("#log li", has_text="North loses 10.00")).to_have_count(3)
