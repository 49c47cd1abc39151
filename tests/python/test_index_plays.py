"""Index plays as people and published lists write them."""

import pytest

from parlour import InvalidValueError, blackjack
from parlour.blackjack import Report, Rules
from support import cli, refused, warned

H17 = Rules(dealer_hits_soft_17=True, surrender="late")


def simulated(plays, rules=None, rounds=1, **options):
    return blackjack.simulate(
        rules or H17, rounds, **{"count": "hi-lo", "indices": plays} | options
    )


STAND = "Hard 16 v 10: S at 0"
HIT = "Hard 13 v 2: H at -1 or below"


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("16vT: stand 0+", STAND),
        ("16 vs. 10: Stand if TC >= 0", STAND),
        ("Stand on 16 against king at +0 or higher", STAND),
        ("3. 16 versus 10 - stand at a true count above -1", STAND),
        ("16 vs 10: 0", f"{STAND} else H"),
        ("16 v T: hit below 0, otherwise stand", f"{STAND} else H"),
        ("13 vs 2: Hit at -1 or below", HIT),
        ("13 v 2: H when TC < 0", HIT),
        ("13 v 2: hit \N{MINUS SIGN}1-", HIT),
        ("13 v 2: H at 3 or higher", "Hard 13 v 2: H at 3 or higher"),
        ("Insurance: +3", "insure at 3"),
        ("take insurance at TC \N{GREATER-THAN OR EQUAL TO} 3", "insure at 3"),
        ("19 (soft) v 6: D at 1", "Soft 19 v 6: Ds at 1"),
        ("10,10 vs 5: +5", "Pair 10 v 5: P at 5"),
        ("11 vs A: double down at 1", "Hard 11 v A: Dh at 1"),
        ("9 v 2: 1", "Hard 9 v 2: Dh at 1 else H"),
    ],
)
def test_a_play_in_other_words(text, meaning):
    report = simulated(text)
    assert report.indices == Report.from_json(report.to_json()).indices == (meaning,)
    assert simulated(meaning).indices == (meaning,)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("13 vs 2: Hit at -1", "it is ambiguous"),
        ("A,8 v 6: stand at 0", "it is ambiguous"),
        ("16 (3 cards) v 10: S at 0", '"16 (3 cards)" is not one hand'),
        ("14 vs 10: 3", "names no action"),
        ("15 vs 10: 0", "names no action"),
        ("16 v 10: S at 1.5", "a whole number"),
        ("16 v 10: S at 0 with three cards", "has no place in it"),
        ("16 v 10: S if RC > 0", "not one of the plays"),
        ("16 v 10: S above 0 or below", "contradict"),
        ("insure at 3 or below", "from a count upwards"),
        ("Hand,Upcard,Index,Decks\n16,10,0,6", '"6" is under "Decks"'),
    ],
)
def test_the_rest_is_refused_with_its_cause(text, cause):
    assert cause in str(refused(InvalidValueError, "bad_chart", simulated, text))


def test_or_below_is_the_other_side_of_the_next_count():
    plays = "13 v 2: H at -1 or below; 12 v 2: H at 2 or below; 11 v T: H at -3 or below"
    same = "13 v 2: S at 0 else H; 12 v 2: S at 3 else H; 11 v T: D at -2 else H"
    assert simulated(plays, rounds=500_000) == simulated(same, rounds=500_000)


def test_a_save_with_a_play_that_is_now_ambiguous_keeps_its_meaning():
    save = simulated("13 v 2: H at 3 or higher").to_json()
    assert '"Hard 13 v 2: H at 3"' in save
    assert Report.from_json(save).indices == ("Hard 13 v 2: H at 3 or higher",)


@pytest.mark.parametrize(
    "text",
    [
        'Hand,Dealer,Action,Index\nInsurance,A,,3\n16,10,Stand,0\n"10,10",5,Split,+5\n',
        "\ufeffMy plays\r\n\r\nHAND;True count;Decision\r\n"
        "Insurance;3;\r\n16 vs 10;0;S\r\nTT v 5;5;P",
        'play\ninsure at 3\n16 v 10: S at 0\n"T,T v 5: P at 5"\n',
        'Insurance,3\n16 v 10,0,Stand\n"T,T v 5",Split,5+\n',
    ],
    ids=range(4),
)
def test_a_file_of_plays(text, tmp_path):
    path = tmp_path / "plays.csv"
    path.write_text(text, "utf-8", newline="")
    expected = ("insure at 3", STAND, "Pair 10 v 5: P at 5")
    assert simulated(path).indices == simulated([str(path)]).indices == expected


def test_the_published_sets_have_their_own_indices_under_h17():
    changed = set(simulated("i18; fab-4").indices)
    changed -= set(simulated("i18; fab-4", H17.replace(dealer_hits_soft_17=False)).indices)
    assert changed == {
        "Hard 11 v A: Dh at 0 else H",
        "Hard 10 v A: Dh at 2 else H",
        "Hard 12 v 6: S at -3 else H",
        "Hard 15 v A: R at -1",
    }
    assert simulated("11 v A: D at 1 else H").indices == ("Hard 11 v A: Dh at 1 else H",)
    report = simulated("i18; fab-4", rounds=100_000)
    assert blackjack.simulate(H17, **report.options) == report


def test_found_plays_remember_their_count():
    with warned("few_rounds", "under 10 million"):
        plays = blackjack.find_indices(H17, "zen", rounds=10**6)
    assert simulated(plays, count="zen").indices == tuple(plays)
    with warned("other_count", "found for zen, and the count is hi-lo"):
        simulated(plays)


def test_found_plays_are_not_taken_for_a_published_set():
    fab_4 = ["14 v T: R at 3", "15 v T: R at 0", "15 v 9: R at 2", "15 v A: R at -1"]
    with warned("other_count", "fab-4 are for Hi-Lo"):
        simulated(fab_4, count="halves")
    assert len(simulated([f"{it} for halves" for it in fab_4], count="halves").indices) == 4


@pytest.mark.parametrize(("count", "enter_at", "leave_at"), [("hi-lo", 2, 0), ("ko", 1, -4)])
def test_leaving_where_a_shoe_starts_or_above_does_not_hurry_a_watcher(count, enter_at, leave_at):
    def score(**options):
        return simulated((), Rules(), 10**7, count=count, enter_at=enter_at, **options).score

    assert score(leave_at=leave_at) > score() > 0


def test_a_pooled_report_is_made_again_by_its_runs():
    pooled = simulated("i18", rounds=700_000) + simulated("i18", rounds=200_000, seed=2)
    pooled = Report.from_json(pooled.to_json())
    first, second = (blackjack.simulate(H17, **options) for options in pooled.runs)
    assert first + second == pooled
    assert "see its runs" in str(refused(InvalidValueError, "wrong_state", lambda: pooled.options))


def test_with_bets_warns_as_simulate_does():
    with warned("high_lowest_bet", "also bets 4 units"):
        simulated((), rounds=1000).with_bets({2: 4, 3: 8})


def test_the_plan_says_to_surrender_first_and_what_each_average_is_of():
    flags = ["--surrender", "late", "--enter-at", 2, "-n", "2M", "--index-rounds", "1M"]
    words = " ".join(cli("blackjack", "plan", *flags).split())
    assert "Surrender first: Hard 15 v 10; Hard 16 v 9, 10, A." in words
    assert "Average bet in a round dealt" in words
    assert "In a round played" in words
