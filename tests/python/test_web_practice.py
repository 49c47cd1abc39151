"""The count at the web table, and the drill, in Chromium."""

import pytest

from browsing import (
    DESKTOP,
    PHONE,
    assert_all_in_view,
    button,
    double_tap,
    expect,
    press,
    sit,
    type_key,
)
from parlour import blackjack

MINUS = "\N{MINUS SIGN}"


def test_the_table_shows_the_count_and_then_asks_for_it(own_server, visit):
    room = own_server.new_room("blackjack", turn_seconds=600)
    cards = "TS 6H 9D 5C 6S KS 5H QD 4C 9S TH 2D KH 5D 3C 8C"
    own_server.edit_game(room, table=blackjack.Table(stacked=cards).to_json())
    page = visit(f"{own_server.url}/room/{room}")
    sit(page, "North")
    page.locator("#counting").select_option("show")
    page.locator("#system").select_option("halves")
    press(page, "Bet")
    count = f"Halves: running {MINUS}0.5, 6 decks left, true {MINUS}1"
    expect(page.locator("#count")).to_have_text(count)
    page.locator("#counting").select_option("quiz")
    page.locator("#system").select_option("hi-lo")
    expect(page.locator("#count")).to_be_hidden()
    for name in ("Stand", "Bet", "Stand", "Bet", "Stand"):
        press(page, name)
    expect(page.locator("#status")).to_have_text("What is the running count?")
    page.get_by_label("Running count").fill("3")
    type_key(page, "Enter")
    expect(page.locator("#tip")).to_contain_text("Right. Hi-Lo: running +3, 5.5 decks left")
    expect(button(page, "Bet")).to_be_visible()


def test_every_question_of_the_drill_has_the_charts_answer(server):
    rules = {"surrender": "late", "dealer_hits_soft_17": True}
    chart = blackjack.analyze(blackjack.Rules(**rules)).chart()
    questions = server.post("/api/drill", {"rules": rules})["questions"]
    assert len({it["key"] for it in questions}) == len(questions) == 280
    for it in questions:
        assert it["answer"] == chart.action(it["cards"], it["upcard"], it["actions"])


def test_an_index_is_asked_on_both_sides_with_a_hand_that_shows_it(server):
    asked = {"rules": {"surrender": "late"}, "indices": "insure at 3\n16 v 10: S at 0 else H"}
    questions = server.post("/api/drill", asked)["questions"]
    answers = sorted((it["count"], it["answer"], len(it["cards"])) for it in questions)
    assert answers == [(-1, "hit", 3), (0, "stand", 3), (2, "decline", 2), (3, "insure", 2)]


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_the_drill_comes_back_to_a_missed_hand_until_it_is_learnt(server, visit, device):
    page = visit(f"{server.url}/drill.html", device)
    expect(page.locator("#answers button").first).to_be_visible()
    assert_all_in_view(page, "#answers button, .cards img, #verdict")
    page.get_by_role("radio", name="Index plays").check()
    page.locator("#indices").fill("; ".join(f"12 v {up}: S at {up} else H" for up in range(2, 10)))
    expect(page.locator("#summary")).to_contain_text("16 hands")
    expect(page.locator("#count")).to_contain_text("Count")

    def question():
        count = int(page.locator("#count").inner_text().split()[1].replace(MINUS, "-"))
        return count, int(page.locator("#upcard img").get_attribute("alt").split()[0])

    missed, asked = question(), []
    press(page, "Double")
    expect(page.locator("#verdict")).to_contain_text(f"Hard 12 v {missed[1]}: S at {missed[1]}")
    expect(page.locator("#score")).to_have_text("0 of 1 right · 1 to come back to")
    press(page, "Continue")
    for _ in range(16):
        count, up = question()
        asked.append((count, up))
        press(page, "Stand" if count >= up else "Hit")
    assert [at for at, it in enumerate(asked) if it == missed] == [3, 14]
    expect(page.locator("#score")).to_have_text("16 of 17 right · 0 to come back to")


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_a_double_tap_answers_one_hand(server, visit, device):
    page = visit(f"{server.url}/drill.html", device)
    double_tap(page, page.locator("#do-stand"))
    expect(page.locator("#score")).to_contain_text("of 1 right")


def test_the_drill_keeps_what_was_typed_and_says_what_it_leaves_out(server, visit):
    page = visit(f"{server.url}/drill.html", PHONE)
    page.get_by_role("radio", name="Index plays").check()
    page.locator("#indices").fill("fab-4; 12 v 3: S at 2")
    expect(page.locator("#summary")).to_contain_text("These rules have no surrender")
    page.get_by_text("Rules", exact=True).click()
    page.get_by_label("Surrender").select_option("late")
    page.reload()
    expect(page.locator("#indices")).to_have_value("fab-4; 12 v 3: S at 2")
    expect(page.locator("#summary")).to_contain_text("10 hands")
    expect(page.locator("#summary")).not_to_contain_text("no surrender")


def test_a_rooms_link_drills_its_rules(server, visit):
    room = server.new_room("blackjack", rules={"decks": 2, "surrender": "late"})
    link = visit(f"{server.url}/room/{room}").get_by_role("link", name="Drill")
    page = visit(server.url + link.get_attribute("href"))
    expect(page.locator("#summary")).to_contain_text("2 decks")
    expect(page.locator("#summary")).to_contain_text("late surrender")


def test_a_play_that_is_given_many_times_is_asked_once(server):
    once, often = (server.post("/api/drill", {"indices": "i18;" * it}) for it in (1, 2000))
    assert len(often["questions"]) == len(once["questions"]) == 36
