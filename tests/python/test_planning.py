"""From a casino's rules to a counter's card. tests/rust checks the figures in more depth."""

import json
import math
import pickle
import re

import pytest

from parlour import InvalidValueError, blackjack
from parlour.blackjack import Rules
from support import cli, cli_error, cli_warnings, refused, warned

# Most searches here are kept short on purpose.
pytestmark = pytest.mark.filterwarnings("ignore:with under 10 million rounds")
QUICK = ["--rounds", "2M", "--index-rounds", "1M"]


@pytest.fixture(scope="module")
def report():
    options = {"count": {"A": -1, "5": 1.5, "6": 0.5, "2": 1, "K": -0.5}, "indices": "insure at 2"}
    return blackjack.simulate(Rules(decks=1), rounds=2e6, bets={0: 1, 1: 6}, **options)


def test_the_indices_for_six_decks_and_hi_lo_are_the_illustrious_18():
    published = blackjack.simulate(rounds=1, count="hi-lo", indices="illustrious-18").indices
    plays = blackjack.find_indices(count="hi-lo", seed=1)
    found = {re.sub(r" at -?\d+", "", play): play.at for play in plays}
    for play in published:
        before, index, after = re.fullmatch(r"(.*) at (-?\d+)(.*)", play).groups()
        assert abs(found[before + after] - int(index)) <= 1, play
    assert set(plays[:2]) == {"insure at 3", "Hard 16 v 10: S at 0 else H"}


def test_the_plays_gain_in_a_simulation_what_they_are_said_to():
    rules, options = Rules(decks=1, surrender="late"), {"count": "ko", "seed": 3}
    plays = blackjack.find_indices(rules, spread=1, rounds=5e6, **options)
    basic, better = (blackjack.simulate(rules, 4e7, indices=it, **options) for it in ((), plays))
    promised = sum(play.gain for play in plays)
    assert promised > 0.002
    assert better.ev - basic.ev == pytest.approx(promised, abs=4 * basic.std_error)
    assert pickle.loads(pickle.dumps(plays))[0].gain == plays[0].gain


def test_a_report_says_what_produced_it(report):
    assert report.rules == Rules(decks=1)
    assert report.tags == dict.fromkeys("A23456789T", 0) | {
        "A": -1,
        "2": 1,
        "5": 1.5,
        "6": 0.5,
        "T": -0.5,
    }
    assert (report.bets, report.indices) == ({0: 1, 1: 6}, ("insure at 2",))
    assert blackjack.simulate(report.rules, **report.options) == report
    assert report.won + report.lost + report.pushed == pytest.approx(1)


def test_money_is_the_report_in_other_units(report):
    money = report.money(unit=25, bankroll=10_000, rounds_per_hour=64)
    assert money.per_hour == pytest.approx(1600 * report.ev)
    assert money.deviation_per_hour == pytest.approx(200 * report.deviation)
    assert money.risk_of_ruin == report.risk_of_ruin(400)
    hours = money.hours_to_n0
    assert money.per_hour * hours == pytest.approx(money.deviation_per_hour * hours**0.5)
    assert 0 == money.trip_ruin(1000, 0) < money.trip_ruin(1000, 1) < money.trip_ruin(1000, 9) < 1
    assert pickle.loads(pickle.dumps(money)) == money
    for wrong in (-1, math.nan, math.inf):
        refused(InvalidValueError, "out_of_range", report.money, wrong, 1000)
        refused(InvalidValueError, "out_of_range", money.trip_ruin, 1000, wrong)


def test_a_losing_game_has_no_n0_and_ends_in_ruin():
    losing = blackjack.simulate(Rules(blackjack_pays=1), rounds=1e5)
    money = losing.money(10, 1000)
    assert (losing.n0, money.hours_to_n0, money.risk_of_ruin) == (math.inf, None, 1)
    assert money.trip_ruin(1e7, 1e9) == pytest.approx(1)
    refused(InvalidValueError, "bad_rules", losing.best_bets, 8)
    assert "none" in cli("blackjack", "simulate", "-n", "100k", "--blackjack-pays", 1)


def test_a_view_is_counted_as_its_events_would_be():
    table, running = blackjack.Table(Rules(decks=1), seed=1), 0
    table.sit("Player", 10**6)
    for _ in range(100):
        if table.current_player is None:
            table.bet(0, 100)
        events = (
            table.deal() if table.current_player is None else table.act(0, table.advise(0).best)
        )
        for event in events:
            rank = (event.get("card") or "8")[0]
            running = (
                0 if event["kind"] == "shuffle" else running + (rank in "23456") - (rank in "TJQKA")
            )
        view = table.view()
        reading = blackjack.read_count(view, rounding="truncate")
        assert reading[:2] == (running, int(running * 52 / sum(view["unseen"])))
    refused(InvalidValueError, "bad_shoe", blackjack.read_count, view | {"unseen": [99] * 10})


def test_a_search_refuses_a_useless_count_and_warns_of_too_few_rounds():
    refused(InvalidValueError, "bad_rules", blackjack.find_indices, count=[0] * 10)
    with warned("few_rounds", "valuable plays may be missing"):
        blackjack.find_indices(rounds=10_000)


def test_the_plan_is_what_the_library_gives():
    flags = ["--decks", 2, "--count", "zen", "--spread", 8, "--unit", "$25", "--bankroll", "20,000"]
    plan = json.loads(cli("blackjack", "plan", *flags, "--plays", 5, *QUICK, "--json"))
    plays = blackjack.find_indices(Rules(decks=2), "zen", spread=8, rounds=1e6)[:5]
    flat = blackjack.simulate(Rules(decks=2), 2e6, count="zen", indices=plays)
    money = flat.with_bets(flat.best_bets(8)).money(25, 20_000)
    assert [it["play"] for it in plan["plays"]] == plays
    assert (plan["per_hour"], plan["risk_of_ruin"]) == (money.per_hour, money.risk_of_ruin)


def test_the_card_and_its_page_say_the_same(tmp_path):
    flags = ["--count", "ko", "--spots", "2:2", "--enter-at", -4, "--unit", 25, *QUICK]
    card = cli("blackjack", "plan", *flags, "--out", tmp_path / "plan.html")
    page = (tmp_path / "plan.html").read_text("utf-8")
    for words in ("Start each shoe at -20", "until the count reaches -4", "2 x 300", "insure at"):
        assert words in card
        assert words in page
    assert re.search(r"Win an hour +(\S+)", card)[1] in page
    assert page.count("<img") == 3


def test_indices_prints_and_plots_the_plays(tmp_path):
    flags = ["indices", "--rounds", "2M", "--plays", 3]
    plays = json.loads(cli("blackjack", *flags, "--json", "--plot", tmp_path / "gains.png"))[
        "plays"
    ]
    assert [it["play"] in cli("blackjack", *flags) for it in plays] == [True] * 3
    assert (tmp_path / "gains.png").read_bytes().startswith(b"\x89PNG")


def test_the_plan_gives_each_warning_once():
    estimate, rounds = cli_warnings(
        "blackjack", "plan", "--count", "ko", "--deck-estimate", "half", *QUICK
    )
    assert "deck_estimate has no effect" in estimate
    assert "10 million" in rounds


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--spread", 0], "the spread"),
        (["--unit", 0], "the unit"),
        (["--unit", 25, "--max-bet", 200], "above the table's largest bet"),
        (["--enter-at", 1, "--leave-at", 2], "leave_at must be below"),
        (["--spots", "2:1.5"], "whole number"),
        (["--rounds", "1e16"], "rounds"),
        (["--out", "plan.pdf"], "must end in .html"),
    ],
)
def test_a_mistake_in_a_plan_is_found_before_the_work(flags, words):
    assert words in cli_error("blackjack", "plan", "--index-rounds", "100B", *flags)
