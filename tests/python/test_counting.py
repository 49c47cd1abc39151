"""Counting systems that are legal, but almost surely not what was meant."""

import json
import pickle
import warnings

import pytest

from parlour import InvalidValueError
from parlour.blackjack import Report, Rules, simulate
from support import PROMISES, refused, warned

HI_LO = {"rounds": 300_000, "count": "hi-lo", "bets": {1: 1, 2: 8}}
I18_WITHOUT_A_PEEK = """
    insure at 3; 16 v T: S at 0; 15 v T: S at 4; TT v 5: P at 5; TT v 6: P at 4; 12 v 3: S at 2
    12 v 2: S at 3; 9 v 2: D at 1; 9 v 7: D at 3; 16 v 9: S at 5; 13 v 2: S at -1; 12 v 4: S at 0
    12 v 5: S at -2; 12 v 6: S at -1; 13 v 3: S at -2
"""


def test_indices_as_they_are_published_make_the_other_play_below():
    published = simulate(indices="13 v 2: S at -1", **HI_LO)
    assert published == simulate(indices="13 v 2: S at -1 else H", **HI_LO) != simulate(**HI_LO)


@pytest.mark.parametrize(
    ("rules", "name", "kept", "left_out"),
    [
        (Rules.preset("european"), "illustrious-18", I18_WITHOUT_A_PEEK, "Hard 11 v A"),
        (Rules(surrender="early"), "fab-4", "15 v 9: R at 2", "Hard 15 v A"),
        (Rules(), "fab-4", (), "no surrender"),
    ],
    ids=["no peek", "early surrender", "no surrender"],
)
def test_a_set_loses_the_plays_that_the_rules_make_wrong(rules, name, kept, left_out):
    with warned("plays_left_out", left_out):
        report = simulate(rules, indices=name, **HI_LO)
    assert report == simulate(rules, indices=kept, **HI_LO)


def test_a_play_given_on_its_own_is_kept():
    european = Rules.preset("european")
    assert simulate(european, indices="11 v A: D at 1", **HI_LO) != simulate(european, **HI_LO)


@pytest.mark.parametrize(
    ("options", "reason", "words"),
    [
        ({"count": "zen", "indices": "i18"}, "other_count", "for Hi-Lo"),
        ({"count": [1, 1, 1, 1, 1, 0, 0, 0, -1, -1]}, "ace_counts_up", "-1,1,1,1,1,1,0,0,0,-1"),
        ({"count": "hi-lo", "bets": {2: 4, 3: 8}}, "high_lowest_bet", "like 1:1"),
        ({"count": "hi-lo", "bets": {2: 4}}, "high_lowest_bet", "below 2"),
    ],
    ids=range(4),
)
def test_a_likely_mistake_is_warned_about(options, reason, words):
    with warned(reason, words):
        simulate(rounds=10, **options)


@pytest.mark.parametrize("bets", [{0: 25}, {-99: 2, 2: 8}, {1: 0, 2: 4}])
def test_a_deliberate_ramp_is_not(bets):
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        simulate(rounds=10, count="hi-lo", bets=bets)
    assert caught == []


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"rules": Rules(decks=2)}, "rules"),
        ({"count": "zen"}, "counts"),
        ({"bets": {0: 1}}, "bets"),
        ({"indices": "insure at 3"}, "index plays"),
        ({"other_players": 1}, "numbers of players"),
    ],
)
def test_reports_of_different_games_do_not_add(change, cause):
    one = pickle.loads(pickle.dumps(simulate(**HI_LO | {"rounds": 10})))
    other = simulate(seed=2, **HI_LO | {"rounds": 10} | change)
    assert cause in str(refused(InvalidValueError, "bad_rules", one.__add__, other))


def test_other_seeds_add_and_the_same_rounds_warn():
    one, two = (simulate(seed=seed, **HI_LO) for seed in (1, 2))
    both = Report.from_json((one + two).to_json())
    assert both.rounds == 600_000
    with warned("same_rounds", "twice"):
        both + simulate(seed=2, **HI_LO | {"rounds": 10})


def test_a_report_of_format_1_still_adds():
    old = Report.from_json((PROMISES / "report_seed_1.json").read_text("utf-8"))
    new = simulate(rounds=10, seed=2, count="hi-lo", bets={1: 1, 2: 4})
    assert (old + new).rounds == (new + old).rounds == 1_200_010
    assert [json.loads(it.to_json())["format"] for it in (old, new)] == [1, 2]
    with warned("same_rounds", "twice"):
        old + old
