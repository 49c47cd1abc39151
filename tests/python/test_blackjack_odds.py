import itertools
import json
import pickle
import sys
from concurrent.futures import ProcessPoolExecutor

import pytest

from parlour import Image, InvalidValueError, blackjack
from parlour.blackjack import Chart, Rules
from support import cli, cli_error, refused, rows, run, unavailable, warned

COUNTER = {"rounds": 9_000_001, "count": "zen", "bets": {-99: 0, 0: 1, 3: 2.5}}
COUNTER["indices"] = "insure at 5; 16 v T: S at 0"


@pytest.fixture(scope="module")
def analysis():
    return blackjack.analyze(Rules())


@pytest.fixture(scope="module")
def report():
    return blackjack.simulate(threads=1, **COUNTER)


def test_the_reference_hands():
    for row in rows("blackjack_hand_ev.jsonl"):
        advice = blackjack.advise(row["hand"], row["upcard"], Rules(**row["rules"]), row["shoe"])
        for action in ("stand", "hit", "double", "split"):
            assert getattr(advice, action) == pytest.approx(row[action], abs=1e-9)


def test_fifteen_against_an_ace_hits_rather_than_surrenders():
    assert blackjack.advise("T 5", "A", Rules(surrender="late")).best == "hit"
    assert blackjack.advise("T 5", "A", Rules(surrender="early")).best == "surrender"


def test_a_split_hand_has_fewer_actions():
    rules = Rules(double_after_split=False, surrender="late")
    assert set(blackjack.advise("8 8", 6, rules, hands=3).plays) == {"split", "stand", "hit"}
    assert set(blackjack.advise("8 8", 6, rules, hands=4).plays) == {"stand", "hit"}
    assert list(blackjack.advise("A T", 6, rules, hands=2).plays) == ["stand"]
    assert blackjack.advise("A T", 6, rules, hands=2).stand < 1


def test_insurance_and_effects_of_removal(analysis):
    assert analysis.insurance == pytest.approx(3 * 96 / 311 - 1)
    without_a_five = blackjack.analyze(shoe=[24, 24, 24, 24, 23, 24, 24, 24, 24, 96])
    assert analysis.effects_of_removal()[4] == pytest.approx(without_a_five.ev - analysis.ev)


def test_results_pickle_and_hash(analysis, report):
    for value in (analysis, analysis.chart(), analysis.hand("8 8", "A"), report):
        assert len({value, pickle.loads(pickle.dumps(value))}) == 1


def test_threads_and_processes_give_the_same_report(report):
    assert blackjack.simulate(threads=2, **COUNTER) == report
    with ProcessPoolExecutor(2) as pool:
        assert blackjack.simulate(executor=pool, **COUNTER) == report


def test_dask_gives_the_same_report(report):
    try:
        from distributed import Client, LocalCluster
    except ImportError:
        unavailable("needs Dask: pip install distributed")
    local = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with (
        LocalCluster(n_workers=2, threads_per_worker=1, **local) as cluster,
        Client(cluster) as client,
    ):
        assert blackjack.simulate(executor=client.get_executor(), **COUNTER) == report


def test_ctrl_c_stops_a_long_run():
    script = """
import signal, threading
from parlour import blackjack
signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Timer(0.5, signal.raise_signal, [signal.SIGINT]).start()
try:
    blackjack.simulate(rounds=10**14)
except KeyboardInterrupt:
    print("stopped")
"""
    assert run(sys.executable, "-c", script, timeout=60) == "stopped\n"


def test_memory_does_not_grow_with_the_rounds():
    script = """
import psutil
from parlour import blackjack
for rounds in (10**7, 3 * 10**8):
    sizes = []
    measure = lambda *_: sizes.append(psutil.Process().memory_info().rss)
    blackjack.simulate(rounds=rounds, count="hi-lo", progress=measure)
    print(max(sizes))
"""
    small, large = map(int, run(sys.executable, "-c", script).split())
    assert large < 1.25 * small


def test_bad_options():
    refused(InvalidValueError, "bad_rules", blackjack.simulate, bets={0: 1, 2: 4})
    refused(InvalidValueError, "out_of_range", blackjack.simulate, rounds=0)
    refused(InvalidValueError, "out_of_range", blackjack.simulate, threads=0)
    refused(InvalidValueError, "bad_shoe", blackjack.analyze, shoe=[4] * 9)
    refused(InvalidValueError, "unknown_choice", blackjack.simulate, count="hilow")
    refused(InvalidValueError, "out_of_range", blackjack.simulate, count=[1, -1])
    refused(InvalidValueError, "out_of_range", blackjack.simulate, count="ko", bets={10**11: 1})
    refused(InvalidValueError, "too_large", blackjack.simulate, count=itertools.count())
    refused(InvalidValueError, "bad_chart", blackjack.simulate, count="ko", indices="16 v 10")
    for options in ({"rounds": True}, {"rounds": 1.5}, {"executor": 3}, {"bets": [1, 2]}):
        with pytest.raises(TypeError):
            blackjack.simulate(**options)


def test_results_and_pictures_pickle_and_hash(analysis):
    for value in (blackjack.simulate(rounds=1e3).by_true_count[0], analysis.chart().picture()):
        assert len({value, pickle.loads(pickle.dumps(value))}) == 1


def test_a_chart_edited_in_a_spreadsheet_is_played(tmp_path, analysis):
    path = tmp_path / "chart.csv"
    cli("blackjack", "chart", "--out", path)
    text = "My chart;;\r\n" + path.read_text("utf-8").lower().replace(",", ";").replace(
        "\n", "\r\n"
    )
    path.write_bytes(text.encode("utf-8-sig"))
    assert blackjack.simulate(rounds=1000, strategy=path) == blackjack.simulate(rounds=1000)

    never_stands = Chart.from_csv(analysis.chart().to_csv().replace(",S", ",H"))
    with warned("costly_chart", "Pair 10 v 10: H, not S"):
        assert blackjack.simulate(rounds=10_000, strategy=never_stands).ev < -0.5
    path.write_text(text.replace("hard 12;h", "hard 12;z"))
    assert '("hard 12"), column 2' in cli_error("blackjack", "simulate", "--strategy", path)


def test_commands(tmp_path, analysis):
    assert json.loads(cli("blackjack", "edge", "--json"))["ev"] == analysis.ev
    assert "Best: surrender" in cli(
        "blackjack", "advise", "T", "6", "vs", "T", "--surrender", "late"
    )
    assert "one upcard" in cli_error("blackjack", "advise", "T", "vs", "6", "5")
    assert "bust" in cli_error("blackjack", "advise", "T T T", "5")
    assert "Best: " in cli("blackjack", "play", "--seed", "7", input="10\n?\n")
    assert "Soft 18  S   Ds  Ds" in cli("blackjack", "chart")
    cli("blackjack", "chart", "--out", tmp_path / "chart.html")
    assert (tmp_path / "chart.html").read_text("utf-8").count("<td style") == 340

    flags = ["-n", "1M", "--count", "hi-lo", "--bets", "1:1,2:4", "--plot", tmp_path / "plot.png"]
    expected = blackjack.simulate(rounds=10**6, count="hi-lo", bets={1: 1, 2: 4})
    assert json.loads(cli("blackjack", "simulate", *flags, "--json"))["ev"] == expected.ev
    assert Image((tmp_path / "plot.png").read_bytes()).width == 960


@pytest.mark.parametrize("cards", ["TS AH 6D", "TS KH 6D", "AS AH KD"])
def test_declining_is_worth_what_it_would_be_without_a_peek_when_no_more_is_staked(cards):
    table = blackjack.Table(Rules(surrender="early"), stacked=cards)
    table.bet(table.sit("Player", 1000), 100)
    table.deal()
    first, upcard, second = cards.split()
    unpeeked = blackjack.advise([first, second], upcard, Rules(dealer_peeks=False))
    assert table.value_of_declining(0) == pytest.approx(unpeeked.plays[unpeeked.best], abs=2e-4)
