"""Plays in real Chromium. Each test leaves screenshots in its temporary folder."""

import pytest

import parlour
from parlour import describe_options
from parlour.blackjack import Table
from serving import staged_rummikub
from support import need, unavailable

try:
    from playwright.sync_api import expect, sync_playwright
except ImportError:
    sync_playwright = None

DESKTOP = {"viewport": {"width": 1200, "height": 720}}
PHONE = {"viewport": {"width": 390, "height": 800}, "has_touch": True, "is_mobile": True}
HOSTILE_NAME = "<img src=x onerror=alert(1)>"


@pytest.fixture(scope="module")
def browser():
    if sync_playwright is None:
        unavailable("needs Playwright: pip install playwright")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=need("chromium"))


@pytest.fixture
def visit(browser, tmp_path):
    """Opens a URL in a browser of its own. Any console error or dialog fails the test."""
    pages, errors = [], []

    def open_page(url, device=DESKTOP):
        page = browser.new_context(**device).new_page()
        page.set_default_timeout(20_000)
        page.on("console", lambda it: it.type == "error" and errors.append(it.text))
        page.on("pageerror", errors.append)
        page.on("dialog", errors.append)
        page.goto(url)
        pages.append(page)
        return page

    expect.set_options(timeout=20_000)
    yield open_page
    for number, page in enumerate(pages):
        page.screenshot(path=tmp_path / f"{number}.png", animations="disabled")
        assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
        page.context.close()
    assert errors == []


def press(page, name):
    page.get_by_role("button", name=name).first.click()


def sit(page, name):
    page.get_by_label("Your name").fill(name)
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Leave seat")).to_be_visible()


def test_two_browsers_share_a_round_with_insurance_and_a_split(own_server, visit, tmp_path):
    room = own_server.new_room("blackjack")
    own_server.edit_game(room, table=Table(stacked="8S KC AH 8D 9C 7D 3H QS TD").to_json())
    one, two = (visit(f"{own_server.url}/room/{room}", device) for device in (DESKTOP, PHONE))
    sit(one, "North")
    sit(two, "South")
    one.get_by_label("Coach").check()
    one.keyboard.press("b")
    press(two, "Add 25")
    two.get_by_role("button", name="Bet", exact=True).tap()

    expect(one.get_by_role("button", name="Insure")).to_contain_text("%")
    expect(two.get_by_alt_text("face-down card")).to_be_visible()
    one.keyboard.press("i")
    expect(one.locator("#verdict")).to_contain_text("A mistake: decline was better")
    press(two, "Decline")
    press(one, "Split")
    expect(two.get_by_alt_text("3 of hearts")).to_be_visible()
    one.reload()
    expect(one.locator("#controls button")).to_have_count(3)
    expect(one.get_by_role("button", name="Double")).to_contain_text("%")
    one.screenshot(path=tmp_path / "blackjack.png", animations="disabled")
    press(one, "Double")
    expect(one.get_by_alt_text("10 of diamonds")).to_be_visible()
    press(one, "Stand")
    press(two, "Stand")
    expect(one.locator("#status")).to_have_text("You won 15. Place your bet")
    expect(two.locator("#log")).to_contain_text("South wins 35.00")


def test_a_rummikub_turn_rearranges_the_table(own_server, visit, tmp_path):
    room = own_server.new_room("rummikub")
    racks = ["G4 B4 Y8 R9 R12 G1 G11 Y2 B7 B13", "Y9 B1 J R6 G9 G12 Y3 Y13 B5"]
    game = staged_rummikub(racks, ["R1 R2 R3 R4", "Y5 Y6 Y7", "R10 G10 B10", "B11 J B13"])
    one, two = (visit(f"{own_server.url}/room/{room}", device) for device in (DESKTOP, PHONE))
    sit(one, "North")
    sit(two, "South")
    for page in (one, two):
        page.goto("about:blank")
    own_server.edit_game(room, game=game, order=[0, 1])
    for page in (one, two):
        page.goto(f"{own_server.url}/room/{room}")

    def tile(page, name):
        return page.get_by_role("button", name=name, exact=True)

    tile(one, "red 9").drag_to(tile(one, "red 3"))
    press(one, "Play")
    expect(one.locator("#notice")).to_contain_text("is not a meld")
    one.keyboard.press("u")
    tile(one, "yellow 8").drag_to(tile(one, "yellow 7"))
    for name in ("red 4", "green 4", "blue 4", "New meld"):
        tile(one, name).press("Enter")
    press(one, "Play")
    expect(two.locator("#log")).to_contain_text("North plays G4 Y8 B4")

    tile(two, "yellow 9").tap()
    tile(two, "Add to meld 2").tap()
    expect(two.get_by_role("group", name="Meld 2").get_by_role("img")).to_have_count(5)
    press(two, "Hint")
    press(two, "Lay it out")
    two.screenshot(path=tmp_path / "rummikub.png", animations="disabled")
    press(two, "Play")
    expect(one.locator("#log")).to_contain_text("South plays")


def test_a_name_stays_text_in_a_game_against_a_bot(server, visit):
    page = visit(server.url, PHONE)
    press(page, "Open a Rummikub table")
    sit(page, HOSTILE_NAME)
    press(page, "Add a hard bot")
    press(page, "Deal")
    press(page, "Sort by number")
    press(page, "Draw")
    expect(page.locator("#log")).to_contain_text(f"{HOSTILE_NAME} draws a tile")
    expect(page.locator("#status")).to_contain_text("Your turn")
    expect(page.locator("#players")).to_contain_text(HOSTILE_NAME)

    table = visit(f"{server.url}/room/{server.new_room('blackjack')}")
    sit(table, HOSTILE_NAME)
    expect(table.get_by_role("heading", name=HOSTILE_NAME)).to_be_visible()


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_the_helper_solves_a_position(server, visit, device):
    page = visit(f"{server.url}/helper.html", device)
    page.get_by_label("The table, a meld").fill("r1-4 | o5-7")
    for name in ("black 4", "blue 4", "orange 8", "red 13"):
        page.get_by_role("button", name=name, exact=True).click()
    press(page, "Find the best move")
    expect(page.locator("#answer")).to_contain_text("Play 3 tiles, worth 16")
    expect(page.locator("#answer")).to_contain_text("Break up R1 R2 R3 R4")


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
