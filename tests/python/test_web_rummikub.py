"""Plays Rummikub in Chromium."""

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
    middle,
    press,
    rummikub_room,
    settle,
    type_key,
)
from serving import Client

RACKS = ["G4 B4 Y8 R9 R12 G1 G11 Y2 B7 B13", "Y9 B1 J R6 G9 G12 Y3 Y13 B5"]
TABLE = ["R1 R2 R3 R4", "Y5 Y6 Y7", "R10 G10 B10", "B11 J B13"]


@pytest.fixture
def seated(own_server, visit):
    """Opens a staged game with a browser for each of the first seats."""

    def open_pages(*devices, racks=RACKS, table=TABLE):
        room, tokens = rummikub_room(own_server, racks, table)
        url = f"{own_server.url}/room/{room}"
        pages = [
            visit(url, it | as_player(own_server, tokens[at])) for at, it in enumerate(devices)
        ]
        expect(pages[0].locator("#status")).to_contain_text("Your turn")
        return pages

    return open_pages


def names_of(locator):
    return [image.get_attribute("alt") for image in locator.locator("img").all()]


def drag_with_a_finger(page, source, target):
    session = page.context.new_cdp_session(page)
    (x, y), (end_x, end_y) = middle(source), middle(target)
    for kind, points in [
        ("touchStart", [{"x": x, "y": y}]),
        ("touchMove", [{"x": (x + end_x) / 2, "y": (y + end_y) / 2}]),
        ("touchMove", [{"x": end_x, "y": end_y}]),
        ("touchEnd", []),
    ]:
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        # A finger that lifts while it moves is a fling, and Chromium swallows the tap after one.
        page.wait_for_timeout(200)


def test_a_turn_by_mouse_and_one_by_touch_show_what_changed(seated):
    one, two = seated(DESKTOP, PHONE)
    button(one, "red 9").drag_to(button(one, "red 3"))
    press(one, "Play")
    expect(one.locator("#notice")).to_contain_text("is not a meld")
    assert "red 9" in names_of(one.locator(".refused"))
    type_key(one, "u")
    button(one, "yellow 8").drag_to(button(one, "yellow 7"))
    for name in ("red 4", "green 4", "blue 4", "New meld"):
        button(one, name).click()
    press(one, "Play")
    expect(two.locator("#log")).to_contain_text("North plays G4 Y8 B4")
    assert sorted(names_of(two.locator(".recent"))) == ["blue 4", "green 4", "yellow 8"]

    drag_with_a_finger(two, button(two, "yellow 9"), button(two, "yellow 8"))
    expect(two.get_by_role("group", name="Meld 2").get_by_role("img")).to_have_count(5)
    button(two, "joker").last.tap()
    button(two, "Add to meld 1").tap()
    expect(two.locator("#table .new")).to_have_count(2)
    press(two, "Hint")
    press(two, "Lay it out")
    press(two, "Play")
    expect(one.locator("#log")).to_contain_text("South plays")
    press(one, "Draw")
    expect(one.locator("#rack .recent")).to_have_count(1)


def test_a_tile_moves_in_a_few_keys_and_keeps_the_focus(seated):
    (page,) = seated(DESKTOP)
    settle(page)
    page.locator("#rack button").first.focus()
    for key in ["End", *["ArrowLeft"] * 3, "Space", "Shift+Tab", *["ArrowRight"] * 5, "m"]:
        page.keyboard.press(key)
    assert names_of(page.get_by_role("group", name="Meld 2"))[-1] == "yellow 8"
    expect(button(page, "yellow 8")).to_be_focused()
    page.keyboard.press("ArrowDown")
    assert page.evaluate("document.activeElement.closest('#table, #rack') !== null")
    expect(button(page, "yellow 8")).not_to_be_focused()


def test_a_laid_out_turn_survives_a_reload_and_a_stray_draw(seated):
    (page,) = seated(PHONE)
    button(page, "yellow 8").tap()
    button(page, "Add to meld 2").tap()
    page.reload()
    press(page, "Draw")
    press(page, "Cancel")
    assert names_of(page.locator("#table .new")) == ["yellow 8"]
    press(page, "Play")
    expect(page.locator("#log")).to_contain_text("North plays Y8")


@pytest.mark.parametrize("device", [PHONE, SIDEWAYS, DESKTOP], ids=["phone", "sideways", "desktop"])
def test_a_full_table_fits_one_screen_with_its_hint(seated, device):
    groups = [f"R{n} G{n} Y{n}" for n in range(1, 14)]
    runs = [f"{c}{n} {c}{n + 1} {c}{n + 2}" for c in "RGYB" for n in (1, 4, 7)]
    mine = " ".join(["J", "R10", "R11", "G10", "G13", "Y12", *(f"B{n}" for n in range(1, 14))])
    racks = [mine, "R12", "R13", "G11 G12", "Y10 Y11", "Y13"]
    (page,) = seated(device, racks=racks, table=groups + runs)
    press(page, "Hint")
    expect(button(page, "Lay it out")).to_be_visible()
    assert_all_in_view(page, ".tile, #players li, #clock, #tip b, #dock button")


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_the_helper_follows_a_game_from_turn_to_turn(server, visit, device):
    page = visit(f"{server.url}/helper.html", device)

    def tap(*names):
        for name in names:
            button(page, name).click()

    tap("New game", "black 10", "black 11", "joker", "black 4", "blue 4", "red 7", "Remove red 7")
    tap("Add a new meld", "red 1", "red 2", "red 3", "End meld", "orange 5", "orange 6", "orange 7")
    tap("orange 13", "Undo", "Find the best move")
    expect(page.locator("#answer")).to_contain_text("Open with 3 tiles, worth 33")
    tap("I played this", "orange 8", "Add to meld 1", "red 4")
    page.reload()
    tap("Find the best move")
    expect(page.locator("#answer")).to_contain_text("Play 3 tiles, shedding 16 points")
    assert sorted(names_of(page.locator("#answer .new"))) == ["black 4", "blue 4", "orange 8"]


def test_a_tile_goes_on_the_end_of_a_run_and_a_slip_moves_nothing(seated):
    (page,) = seated(DESKTOP, racks=["R6 B1", "Y1"], table=["J R4 R5"])
    meld = page.get_by_role("group", name="Meld 1")
    settle(page)
    x, y = middle(button(page, "joker"))
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + 14, y)
    page.mouse.up()
    assert names_of(meld) == ["joker", "red 4", "red 5"]
    button(page, "red 6").drag_to(button(page, "red 5"), target_position={"x": 2, "y": 10})
    assert names_of(meld) == ["joker", "red 4", "red 5", "red 6"]


def test_a_question_does_not_outlive_its_turn(own_server, visit):
    room, tokens = rummikub_room(own_server, RACKS, TABLE)
    page = visit(f"{own_server.url}/room/{room}", PHONE | as_player(own_server, tokens[0]))
    for name in ("yellow 8", "Add to meld 2"):
        button(page, name).tap()
    press(page, "Draw")
    expect(page.get_by_role("dialog")).to_be_visible()
    Client(own_server, room, token=tokens[0]).must("draw")
    expect(page.get_by_role("dialog")).to_be_hidden()


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_a_double_tap_on_the_helper_changes_the_position_once(server, visit, device):
    page = visit(f"{server.url}/helper.html", device)
    page.get_by_text("Type the tiles").click()
    page.locator("#rack-text").fill("k10-12 b1 b1 b5")
    double_tap(page, button(page, "Remove blue 1").first)
    expect(page.locator("#rack-text")).to_have_value("k10 k11 k12 b1 b5")
    press(page, "Find the best move")
    double_tap(page, button(page, "I played this"))
    assert sorted(names_of(page.locator("#rack-tiles"))) == ["blue 1", "blue 5"]
    assert len(names_of(page.locator("#table-tiles"))) == 3


def test_the_helper_loses_nothing_that_was_typed(server, visit):
    page = visit(f"{server.url}/helper.html")
    expect(page.get_by_label("I have opened")).not_to_be_checked()
    page.get_by_text("Type the tiles").click()
    page.locator("#table-text").press_sequentially("r1 | b1-3 | o5")
    assert len(names_of(page.locator("#table-tiles"))) == 5
    press(page, "Undo")
    expect(page.locator("#table-text")).to_have_value("r1 | b1-3 | ")
    for name in ("Add to meld 2", "Remove red 1", "blue 4"):
        button(page, name).click()
    expect(page.locator("#table-text")).to_have_value("b1 b2 b3 B4")
