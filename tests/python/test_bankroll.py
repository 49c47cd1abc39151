"""Starting from a bankroll, playing like a person, and comparing systems."""

import json
import pickle
import re
import statistics

import pytest

from parlour import InvalidValueError, blackjack
from parlour.blackjack import Rules
from parlour.blackjack._comparing import Run
from support import cli, cli_error, refused, warned

pytestmark = pytest.mark.filterwarnings("ignore:with under 10 million rounds")
QUICK = ["--decks", 2, "--rounds", "4M", "--index-rounds", "1M"]
COVER = {"after_loss": "no_raise", "most_times": 2}
RAMP = {0: 1, 1: 3, 2: 8}


@pytest.fixture(scope="module")
def flat():
    return blackjack.simulate(Rules(decks=2), 2e7, count="hi-lo", indices="illustrious-18")


def plan(*flags):
    return json.loads(cli("blackjack", "plan", *flags, "--json"))


def test_the_bets_keep_to_the_risk_the_chips_and_the_table(flat):
    bets = flat.bets_for(bankroll=20_000, risk=0.05, spread=12, chip=5, min_bet=10, max_bet=200)
    amounts = list(bets.ramp.values())
    assert amounts == sorted(amounts)
    assert {it % 5 for it in amounts} == {0}
    assert 10 <= bets.unit == amounts[0] < amounts[-1] <= min(200, 12 * bets.unit)
    assert 0.045 < bets.money.risk_of_ruin <= 0.05
    assert flat.with_bets(bets.ramp).money(1, 20_000).per_hour == pytest.approx(bets.money.per_hour)
    assert bets.money.bankroll_for(bets.money.risk_of_ruin) == pytest.approx(20_000)
    assert pickle.loads(pickle.dumps(bets)) == bets


def test_a_small_bankroll_is_told_what_it_needs(flat):
    with pytest.raises(InvalidValueError) as refusal:
        flat.bets_for(2000, min_bet=25)
    needed = int(str(refusal.value).split()[-1])
    assert flat.bets_for(needed, min_bet=25).unit == 25
    for wrong in (
        {"bankroll": needed - 1, "min_bet": 25},
        {"risk": 5},
        {"min_bet": 6, "max_bet": 9},
    ):
        refused(InvalidValueError, "out_of_range", flat.bets_for, **{"bankroll": 1e6} | wrong)
    refused(
        InvalidValueError,
        "bad_rules",
        blackjack.simulate(rounds=1e7, count="ko").bets_for,
        1e6,
        spread=1,
    )


def test_a_report_under_cover_keeps_its_bets():
    options = {"count": "hi-opt-ii", "bets": RAMP, "side_count": "aces", "error_rate": 0.01}
    free, covered = (blackjack.simulate(rounds=1e6, cover=it, **options) for it in (None, COVER))
    assert covered.average_bet < free.average_bet
    assert blackjack.simulate(covered.rules, **covered.options) == covered
    assert pickle.loads(pickle.dumps(covered)).ev == covered.ev
    refused(InvalidValueError, "bad_rules", covered.with_bets, RAMP)
    refused(InvalidValueError, "bad_rules", covered.best_bets, 8)
    refused(InvalidValueError, "bad_rules", covered.bets_for, 1e6)
    refused(InvalidValueError, "bad_rules", covered.__add__, free)


@pytest.mark.parametrize(
    "options",
    [
        {"side_count": "aces"},
        {"side_count": "aces", "count": "hi-lo"},
        {"cover": COVER, "count": "hi-lo"},
        {"give_up_at": -1, "count": "hi-lo"},
        {"give_up_at": 1, "enter_at": 3, "count": "hi-lo"},
    ],
)
def test_an_option_that_could_have_no_effect_is_refused(options):
    refused(InvalidValueError, "bad_rules", blackjack.simulate, rounds=1, **options)


def test_errors_cost_in_proportion_to_their_rate():
    right, some, more = (blackjack.simulate(rounds=4e6, error_rate=it) for it in (0, 0.05, 0.1))
    assert right.ev - some.ev > 0.01
    assert some.ev == pytest.approx((right.ev + more.ev) / 2, abs=4 * right.std_error)


def test_risk_averse_indices_double_later_and_surrender_sooner():
    def indices(**options):
        plays = blackjack.find_indices(Rules(decks=2, surrender="late"), rounds=4e6, **options)
        return {play.partition(" at ")[0]: play.at for play in plays}

    plain, averse = indices(), indices(risk_averse=True)
    for ending, sign in [(": Dh", 1), (": R", -1)]:
        moves = [
            sign * (averse[it] - plain[it]) for it in plain.keys() & averse if it.endswith(ending)
        ]
        assert statistics.fmean(moves) > 0
    assert averse["Hard 10 v 10: Dh"] > plain["Hard 10 v 10: Dh"]
    refused(
        InvalidValueError,
        "bad_rules",
        blackjack.find_indices,
        Rules(blackjack_pays=1),
        spread=1,
        rounds=1e6,
        risk_averse=True,
    )


def test_the_chart_at_a_count_has_the_plays_that_hold_there(flat):
    assert [flat.chart_at(it).action("T 6", "T", ["hit", "stand"]) for it in (-1, 0)] == [
        "hit",
        "stand",
    ]
    assert [flat.chart_at(it).rows["Pair 10"][4] for it in (3, 4)] == ["S", "P"]


def test_the_plan_chooses_the_unit_from_the_risk():
    found = plan("--bankroll", "20,000", "--risk", "5%", "--min-bet", 10, *QUICK)
    assert 0.045 < found["risk_of_ruin"] <= 0.05
    assert (found["unit"] % 5, found["alarm"]) == (0, None)
    assert (
        found["bankroll_for"]["0.01"]
        > 20_000
        >= found["bankroll_for"]["0.05"]
        > found["bankroll_for"]["0.135"]
    )


def test_the_plan_first_says_that_a_unit_is_too_large():
    flags = ["--bankroll", 2000, "--plays", 0, *QUICK]
    alarm = " ".join(cli("blackjack", "plan", "--unit", 25, *flags).split("\n\n")[0].split())
    largest = re.fullmatch(
        r"A unit of 25 is too large for a bankroll of 2,000.* is ([\d.]+)\.", alarm
    )[1]
    assert 0.13 < plan("--unit", largest, *flags)["risk_of_ruin"] <= 0.135


def test_the_plan_prices_your_own_game_with_cover():
    flags = [
        "--bets",
        "0:$25,1:75,2:200",
        "--indices",
        "i18",
        "--cover",
        "after_loss=no_raise,most_times=2",
    ]
    report = blackjack.simulate(rounds=2e6, count="hi-lo", bets=RAMP, indices="i18", cover=COVER)
    assert plan(*flags, "-n", "2M")["per_hour"] == report.money(25, 1).per_hour


def test_hi_opt_ii_gets_its_side_count_unless_it_is_turned_off():
    flags = ["--count", "Hi-Opt 2", "--plays", 0, "-n", "10k"]
    assert plan(*flags)["options"]["side_count"] == "aces"
    assert plan(*flags, "--side-count", "none")["options"]["side_count"] is None


@pytest.mark.parametrize("written", ["4.5/6", "75%", "0.75", "4.5 / 6"])
def test_a_penetration_is_read_as_counters_write_it(written):
    simulated = cli(
        "blackjack",
        "simulate",
        "-n",
        1,
        "--preset",
        "atlantic-city",
        "--decks",
        6,
        "--penetration",
        written,
        "--json",
    )
    assert json.loads(simulated)["rules"]["penetration"] == 0.75


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["edge", "--penetration", "1.5/2"], "give --decks 2, or write 75%"),
        (["edge", "--penetration", "75"], "like 4.5/6, 75% or 0.75"),
        (["plan", "--risk", "5%"], "needs a --bankroll"),
        (["plan", "--risk", "5", "--bankroll", 9], "like 5% or 0.05"),
        (["plan", "--bets", "1:25,2:50", "--unit", 5], "its own unit"),
        (["plan", "--bets", "1:25,2:500", "--max-bet", 200], "above the table's largest"),
        (["plan", "--indices", "i18", "--plays", 3], "do not go with --indices"),
        (["plan", "--cover", "after_loss=never"], "no_raise"),
        (["plan", "--chip", 25], "chosen by --risk"),
        (["compare", "--count", "hi-lo,zan"], "zan"),
        (["compare", "--penetration", "4/6,6/8"], "--decks 8"),
    ],
)
def test_a_mistake_is_named_before_the_work(flags, words):
    assert words in cli_error("blackjack", *flags)


def test_compare_tells_clear_leads_from_luck(tmp_path):
    flags = [
        "compare",
        "--count",
        "hi-lo,hi-opt-ii",
        "--count",
        "-1,1,1,1,1,1,0,0,0,-1",
        "--decks",
        1,
    ]
    flags += ["--penetration", "30%,0.7/1", "--plays", 0, "-n", "5M"]
    found = json.loads(cli("blackjack", *flags, "--json", "--plot", tmp_path / "scores.png"))
    assert [it["side_count"] for it in found["results"]] == [None, None, "aces", "aces", None, None]
    leads = {(it["better"], it["worse"]): it for it in found["differences"]}
    assert leads[1, 0]["is_clear"]
    assert (leads[5, 1]["lead"], leads[5, 1]["error"], leads[5, 1]["is_clear"]) == (0, 0, False)
    assert "and hi-lo at 0.7/1" in cli("blackjack", *flags)
    assert (tmp_path / "scores.png").read_bytes().startswith(b"\x89PNG")


def test_the_error_of_a_lead_is_the_scatter_of_real_leads():
    def lead(seed):
        options = {"rounds": 3_000_000, "seed": seed}
        one, other = (
            Run.play(Rules(decks=1), options | {"count": it}, 4, None, int) for it in ("zen", "ko")
        )
        return one.report.score - other.report.score, one.error_of_lead(other) ** 2

    leads, variances = zip(*map(lead, range(16)), strict=True)
    assert 0.6 < statistics.stdev(leads) / statistics.fmean(variances) ** 0.5 < 1.5


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_a_full_card_prints_on_one_sheet(tmp_path, visit, paper):
    flags = [
        "--count",
        "omega-ii",
        "--surrender",
        "late",
        "--spread",
        20,
        "--bankroll",
        500,
        "--spots",
        "5:2",
        *QUICK,
    ]
    cli(
        "blackjack",
        "plan",
        *flags,
        "--cover",
        "after_loss=no_raise,most_times=2",
        "--out",
        tmp_path / "plan.html",
    )
    page = visit((tmp_path / "plan.html").as_uri())
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1


def test_a_limit_that_comes_from_the_rules_is_named_with_its_cents():
    with warned("limits_ignored", "ignores the table's min_bet"):
        report = blackjack.simulate(Rules(min_bet=25, max_bet=500), 10_000, count="hi-lo", seed=1)
    refusal = refused(InvalidValueError, "out_of_range", report.bets_for, 20_000, min_bet=25)
    assert str(refusal).endswith("the rules' max_bet is 500 cents, or 5.00")


def test_an_option_that_is_likely_a_slip_is_warned_of():
    with warned("ace_counts_up", "write -1,1,1,1,1,1,0,0,0,-1"):
        blackjack.efficiency([1, 1, 1, 1, 1, 0, 0, 0, -1, -1], Rules(decks=1))
    with warned("estimate_ignored", "rounding has no effect"):
        blackjack.simulate(rounds=10, count="ko", rounding="truncate")
