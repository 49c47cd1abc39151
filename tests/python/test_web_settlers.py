"""Plays Settlers in Chromium."""

import shutil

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
from serving import Client, Server, nearly_won_room, settlers_room
from support import ROOT


@pytest.fixture
def seated(own_server, visit):
    def open_pages(devices, hands, **options):
        room, tokens = settlers_room(own_server, hands, **options)
        url = f"{own_server.url}/room/{room}"
        return [visit(url, it | as_player(own_server, tokens[at])) for at, it in enumerate(devices)]

    return open_pages


def held(page, kind):
    return page.locator(f"#hand-{kind} b")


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


# Presses one button each time that it is called, and is true once the game is over.
FOLLOW_THE_HINTS = """() => {
    const shown = [...document.querySelectorAll("#controls[aria-disabled=false] button")]
        .filter((it) => it.checkVisibility());
    const named = (name) => shown.find((it) => it.textContent.startsWith(name));
    if (named("Review")) return true;
    (named("Back") ? shown[0] : named("Roll") ?? named("Hint"))?.click();
}"""


def test_a_game_of_the_wonders_against_bots_is_played_to_its_end(server, visit):
    page = visit(f"{server.url}/room/{server.new_room('settlers', turn_seconds=600)}")
    # The buttons' wait against double taps would add a minute to the game.
    page.evaluate(
        "{ const wait = setTimeout; setTimeout = (f, ms) => wait(f, ms === 400 ? 0 : ms); 0 }"
    )
    sit(page, "<b>Ada</b>")
    press(page, "Add a hard bot")
    page.get_by_label("Fast bots").check()
    press(page, "Start")
    page.wait_for_function(FOLLOW_THE_HINTS, polling=100, timeout=600_000)
    expect(page.locator("#status")).to_contain_text("win")
    expect(page.locator("#players")).to_contain_text("<b>Ada</b>")


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_no_double_tap_makes_a_move(seated, device):
    (page,) = seated([device], [[0, 4, 2, 4, 0], [0] * 5], roll=2)
    expect(page.locator("#targets .city")).to_have_count(2)
    lines = page.locator("#log li").count()
    double_tap(page, page.locator("#do-hint"), then=button(page, "Back"))
    double_tap(page, button(page, "Back"))
    double_tap(page, page.locator("#targets .city").first)
    press(page, "Back")
    for opener in ("Trade", "Rules"):
        press(page, opener)
        double_tap(page, button(page, "Close"))
    expect(page.locator("#status")).to_have_text("Build, trade or end your turn")
    expect(page.locator("#log li")).to_have_count(lines)
    expect(held(page, "ore")).to_have_text("4")


def test_six_seats_leave_a_phone_room_for_the_board_and_the_hand(seated):
    (page,) = seated([PHONE], [[9] * 5, *[[1] * 5] * 5], roll=2, cards=["knight", "monopoly"])
    expect(page.locator("#targets .city")).to_have_count(2)
    assert page.locator("#sea").bounding_box()["height"] >= 300
    assert len({it.bounding_box()["y"] for it in page.locator("#controls button").all()}) == 1
    assert_all_in_view(page, "#players li, #hand button, #controls button")


def test_a_wonder_is_chosen_only_after_a_warning(seated):
    (page,) = seated([PHONE], [[9] * 5, [0] * 5], roll=2)
    for _ in range(2):
        page.locator("#targets .city").first.tap()
        button(page, "Build a city").tap()
    button(page, "Buy").tap()
    press(page, "Choose the Theater")
    expect(page.locator("#tip")).to_contain_text("You get only one wonder")
    expect(page.locator("#log")).not_to_contain_text("Theater")
    press(page, "Build the Theater")
    expect(page.locator("#log")).to_contain_text("Theater")


def test_a_card_says_why_it_cannot_be_played(seated):
    (page,) = seated([DESKTOP], [[0] * 5] * 2, roll=2, cards=["knight", "monopoly"])
    page.locator("#hand-monopoly").click()
    page.locator("#controls .primary").click()
    expect(page.locator("#hand-monopoly")).to_be_hidden()
    page.locator("#hand-knight").click()
    expect(page.locator("#tip")).to_contain_text("already played a card")


def test_the_offerer_is_told_that_all_declined(seated):
    one, two = seated([PHONE, DESKTOP], [[2, 0, 0, 0, 0], [0, 0, 0, 2, 0]], roll=2)
    for name in ("Trade", "Give clay", "Get wheat", "Offer to players"):
        press(one, name)
    press(two, "Decline")
    expect(one.locator("#news")).to_have_text("Everyone declines your offer.")


def test_the_board_stays_when_a_fetch_fails(seated):
    (page,) = seated([DESKTOP], [[1, 0, 0, 0, 1], [0] * 5], roll=2)
    page.locator("#targets .road").first.click()
    shown = page.locator("#picture").get_attribute("src")
    page.route("**/board.svg*", lambda route: route.fulfill(status=204), times=1)
    with page.expect_response("**/board.svg*"):
        button(page, "Build a road").click()
    assert page.evaluate("picture.naturalWidth") > 0
    expect(page.locator("#picture")).not_to_have_attribute("src", shown)


def test_a_hosts_own_scenario_is_played_against_the_master(tmp_path, visit):
    (folder := tmp_path / "scenarios").mkdir()
    shutil.copy(ROOT / "examples" / "isles.txt", folder)
    with Server(tmp_path, "--blueprints", folder) as server:
        page = visit(server.url, PHONE)
        page.locator("#settlers [name=scenario]").select_option(label="Twin Isles")
        press(page, "Open a Settlers table")
        sit(page, "North")
        expect(page.locator("#briefing")).to_contain_text("8 points")
        for name in ("Add a master bot", "Start", "Hint"):
            press(page, name)
        expect(page.locator("#tip")).to_have_text("The master would do this.")


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_a_finished_game_is_reviewed_step_by_step(own_server, visit, device):
    room, tokens, last = nearly_won_room(own_server)
    Client(own_server, room, token=tokens[0]).must("act", actions=[last])
    table = visit(f"{own_server.url}/room/{room}", device | as_player(own_server, tokens[0]))
    with table.expect_popup() as opened:
        button(table, "Review").click()
    page = visit(opened.value.url, device)
    expect(page.locator("#mistakes li").first).to_contain_text("Master")
    expect(page.locator("#legend")).to_contain_text("<b>South</b>")
    page.get_by_label("Actions played").press("End")
    expect(page.locator("#legend li").first).to_contain_text("100%")
    page.get_by_label("Actions played").press("Home")
    press(page, "One action on")
    expect(page.locator("#moment")).to_contain_text("settlement")
    page.locator("#mistakes button").first.click()
    expect(page.locator("#mistakes button").first).to_have_attribute("aria-pressed", "true")
