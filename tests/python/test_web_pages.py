"""The home page, the invitation and the other small pages, in Chromium."""

import pytest

import parlour
from browsing import PHONE, assert_all_in_view, expect, press, sit
from parlour import describe_options
from serving import Server

HOSTILE_NAME = "<img src=x onerror=alert(1)>"


def test_a_name_stays_text_in_a_game_against_a_bot(server, visit):
    page = visit(server.url, PHONE)
    press(page, "Open a Rummikub table")
    sit(page, HOSTILE_NAME)
    press(page, "Add a hard bot")
    press(page, "Deal")
    expect(page.locator("#status")).to_contain_text("Your turn")
    press(page, "Sort")
    press(page, "Draw")
    expect(page.locator("#log")).to_contain_text(f"{HOSTILE_NAME} draws a tile")
    expect(page.locator("#players")).to_contain_text(HOSTILE_NAME)

    table = visit(f"{server.url}/room/{server.new_room('blackjack')}")
    sit(table, HOSTILE_NAME)
    expect(table.get_by_role("heading", name=HOSTILE_NAME)).to_be_visible()
    press(table, "Invite")
    expect(table.get_by_role("dialog")).to_contain_text("Only this machine can join")


def test_an_invitation_has_the_public_link_and_its_code(tmp_path, visit):
    with Server(tmp_path, "--public-url", "https://games.example") as server:
        room = server.new_room("rummikub")
        page = visit(f"{server.url}/room/{room}", PHONE)
        press(page, "Invite")
        expect(page.get_by_label("Link")).to_have_value(f"https://games.example/room/{room}")
        page.wait_for_function("() => document.querySelector('dialog img').naturalWidth > 0")
        assert_all_in_view(page, "dialog img, dialog button")


def test_a_wrong_rule_in_the_folded_form_is_shown(server, visit):
    page = visit(server.url, PHONE)
    page.locator("#blackjack summary").click()
    page.get_by_label("Decks").fill("9")
    page.locator("#blackjack summary").click()
    press(page, "Open a blackjack table")
    expect(page.get_by_label("Decks")).to_be_focused()


def test_the_deck_and_the_rooms_chart(server, visit):
    expect(visit(f"{server.url}/deck.html").get_by_role("img")).to_have_count(52)
    visit(server.url)
    page = visit(server.url)
    page.locator("#blackjack summary").click()
    page.get_by_label("Surrender").select_option("late")
    press(page, "Open a blackjack table")
    expect(page.locator("#rules")).to_contain_text("late surrender")
    chart = visit(server.url + page.get_by_role("link", name="Chart").get_attribute("href"), PHONE)
    expect(chart.get_by_role("row", name="Hard 16")).to_contain_text("RhRhRh")


@pytest.mark.parametrize("game", ["blackjack", "rummikub"])
def test_the_form_has_every_rule_and_sends_the_defaults(server, visit, game):
    page, options = visit(server.url, PHONE), describe_options(f"{game}_rules")
    form = page.locator(f"#{game}")
    form.get_by_text("Rules", exact=True).click()
    for option in options:
        expect(form.locator(f"[name={option['name']}]")).to_be_visible()
    sent = []
    page.on("request", lambda it: it.method == "POST" and sent.append(it.post_data_json["rules"]))
    form.get_by_role("button").click()
    page.wait_for_url("**/room/*")
    rules = getattr(parlour, game).Rules
    assert (list(sent[0]), rules(**sent[0])) == ([it["name"] for it in options], rules())
