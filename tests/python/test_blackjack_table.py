import itertools
import json
import pickle
import re
import signal
import subprocess
import sys
from fractions import Fraction

import pytest

from parlour import IllegalMoveError, InvalidValueError, blackjack
from parlour.blackjack import Hand, Rules, Table
from parlour.cards import PlayingCard
from support import WINDOWS, cli, cli_error, refused, skip_unless, warned


def test_hands():
    assert (Hand("5 A A 5").total, Hand("5 A A 5").is_soft) == (12, False)
    assert Hand(["AS", 10]).is_blackjack
    assert Hand("T 6").with_card("K").is_bust
    refused(InvalidValueError, "bad_card", Hand, "A 1")


def test_a_hand_warns_that_it_does_not_use_a_cards_own_score():
    with warned("scores_ignored", "score of 13"):
        assert Hand([PlayingCard(12, range(1, 14)), PlayingCard(1)]).total == 12


@pytest.mark.parametrize("name", ["View", "SeatView", "HandView", "Event"])
def test_help_lists_the_keys(name):
    kind = getattr(blackjack, name)
    explained = re.findall(r"\w+", " ".join(re.findall(r"(?m)^ *([\w, ]+):", kind.__doc__)))
    assert set(explained) == set(kind.__annotations__)


def test_rules():
    rules = Rules(decks=2, blackjack_pays=Fraction(6, 5))
    assert rules == Rules(blackjack_pays="6:5").replace(decks=2) == eval(repr(rules))
    assert all(getattr(rules, name) == value for name, value in rules.to_dict().items())
    assert len({rules, pickle.loads(pickle.dumps(rules))}) == 1


@pytest.mark.parametrize(
    ("options", "reason", "cause"),
    [
        ({"decks": 9}, "out_of_range", "decks must be 1 to 8, not 9"),
        ({"decks": -1}, "out_of_range", "decks is too small: -1"),
        ({"decks": 10**30}, "out_of_range", "decks is too large"),
        ({"decks": 10**5000}, "out_of_range", "decks is too large"),
        ({"penetration": float("nan")}, "out_of_range", "penetration must be 0 to 1, not NaN"),
        ({"surrender": "never"}, "unknown_choice", "none, late, early"),
        ({"surrender": "late", "dealer_peeks": False}, "bad_rules", "does not peek"),
        ({"blackjack_pays": "3:0"}, "out_of_range", "blackjack_pays must be 1 to 3"),
        ({"max_bet": 0}, "out_of_range", "max_bet must be 1 to"),
        ({"penetration": Fraction(10**400)}, "out_of_range", "penetration must be 0 to 1"),
        ({"double_on": "\ud800"}, "bad_text", "surrogate"),
    ],
    ids=itertools.count(),
)
def test_bad_rules(options, reason, cause):
    assert cause in str(refused(InvalidValueError, reason, Rules, **options))


@pytest.mark.parametrize("options", [{"decks": True}, {"deck": 1}, {"dealer_peeks": "no"}])
def test_a_wrong_type_or_name_among_the_rules_is_a_type_error(options):
    with pytest.raises(TypeError, match=next(iter(options))):
        Rules(**options)


def test_a_choice_may_be_in_any_letter_case():
    assert Rules(surrender=" LATE") == Rules(surrender="late")


def test_events_give_running_totals_and_views_have_their_declared_keys():
    table = Table(stacked="AS 9H 5D 8C KH")
    seat = table.sit("Player", chips=0, seat=4)
    table.add_chips(seat, 10_00)
    table.bet(seat, 10_00)
    events = [*table.deal(), *table.act(seat, "hit"), *table.act(seat, "stand")]
    assert [event["total"] for event in events if "total" in event] == [11, 9, 16, 16, 17]
    assert set().union(*events) == set(blackjack.Event.__annotations__)
    view = table.view(seat)
    for data, kind in [
        (view, blackjack.View),
        (view["seats"][0], blackjack.SeatView),
        (view["seats"][0]["hands"][0], blackjack.HandView),
    ]:
        assert list(data) == list(kind.__annotations__)
    refused(InvalidValueError, "empty_seat", table.chips, 0)
    refused(InvalidValueError, "bad_seat", table.chips, -2)


def insured_table():
    table = Table(seed=1, stacked="TS AH 9D KC")
    table.bet(table.sit("Player", chips=100_00), 10_00)
    return table, table.deal()


def test_a_round_hides_the_hole_card_and_survives_pickling():
    table, events = insured_table()
    assert "KC" not in json.dumps([events, table.view(0), table.view()])
    refused(IllegalMoveError, "action_not_allowed", table.act, 0, "hit")
    refused(IllegalMoveError, "wrong_state", table.leave, 0)
    loaded = pickle.loads(pickle.dumps(table))
    assert loaded.act(0, "insure") == table.act(0, "insure")
    assert (table.chips(0), table.view(0)["dealer"]) == (100_00, ["AH", "KC"])


def test_play_survives_typos_and_resumes_in_mid_round(tmp_path):
    save = tmp_path / "game.json"
    typos = "ten\n-5\n1e9\n0\n5000\n1,5\n12.50\nx\n\n"
    printed = cli("blackjack", "play", "--seed", "7", "--save", save, input=typos)
    assert printed.count("Sorry") == 8
    table = Table.from_json(save.read_text("utf-8"))
    assert table.view(0)["seats"][0]["hands"][0]["bet"] == 12_50

    cli("blackjack", "play", "--save", save, input="STAND\nq\n")
    table.act(0, "stand")
    assert Table.from_json(save.read_text("utf-8")) == table
    assert list(tmp_path.iterdir()) == [save]


def test_play_leaves_a_damaged_save_alone(tmp_path):
    save, text = tmp_path / "game.json", insured_table()[0].to_json().replace("KC", "QC", 1)
    save.write_text(text)
    assert "too many of QC" in cli_error("blackjack", "play", "--save", save, input="")
    assert save.read_text("utf-8") == text


def test_play_saves_on_ctrl_c(tmp_path):
    skip_unless(not WINDOWS, "Windows cannot send Ctrl-C to a single process")
    command = [sys.executable, "-m", "parlour", "blackjack", "play", "--save", tmp_path / "game"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(command, **pipes) as game:
        shown = b""
        while b"to quit: " not in shown:
            shown += game.stdout.read1() or pytest.fail(shown.decode())
        game.send_signal(signal.SIGINT)
        assert game.wait(timeout=20) == 0
        assert b"Saved with 1,000.00" in game.stdout.read()


def test_rules_come_from_a_file_and_flags(tmp_path):
    (tmp_path / "rules.json").write_text('{"decks": 2, "surrender": "late"}', "utf-8-sig")
    printed = cli("blackjack", "play", "--rules", tmp_path / "rules.json", "--h17", input="")
    assert "2 decks, H17, DAS, split to 4, late surrender" in printed
