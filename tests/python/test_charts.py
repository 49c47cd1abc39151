"""Charts as people really write them."""

import csv
import io
import json
import re

import pytest

from parlour import IllegalMoveError, InvalidValueError, blackjack
from parlour.blackjack import Chart, Rules
from support import DATA, cli, refused, warned

RULES = Rules(dealer_hits_soft_17=True, surrender="late")
PLAIN = (DATA / "charts" / "expected.csv").read_text("utf-8")
HEADING, *ROWS = PLAIN.splitlines()
HARD, SOFT, PAIRS = (
    [it for it in ROWS if it.startswith(kind)] for kind in ("Hard", "Soft", "Pair")
)


def sample(name):
    return (DATA / "charts" / f"{name}.csv").read_text("utf-8")


@pytest.fixture(scope="module")
def expected():
    return blackjack.analyze(RULES).chart()


def joined(*parts):
    return "\n".join(line for part in parts for line in ([part] if isinstance(part, str) else part))


def bare(rows):
    return [row.split(" ", 1)[1] for row in rows]


def turned(text):
    return "\n".join(map(",".join, zip(*csv.reader(io.StringIO(text)), strict=True)))


def with_labels(rows, labels):
    return [f'"{label}",{row.split(",", 1)[1]}' for label, row in zip(labels, rows, strict=True)]


def without_surrender(rows):
    return [re.sub(r"R([hsp])", lambda it: it[1].upper(), row) for row in rows]


DIFFERENT = {"code-ph", "en-dash", "own-codes", "yes-no-pairs"}
DIFFERENT |= {"s-splits", "s-surrenders", "starred-rows"}
SAMPLES = sorted({path.stem for path in DATA.glob("charts/*.csv")} - DIFFERENT)
CARDS = [*range(2, 11), "A"]
VARIANTS = {
    "bare numbers in sections": joined(
        *("Hard totals", HEADING, bare(HARD)),
        *("Soft totals", HEADING, bare(SOFT)),
        *("Pair splitting", HEADING, bare(PAIRS)),
    ),
    "pairs by their totals": joined(
        HEADING, HARD, SOFT, "Pairs", with_labels(PAIRS, [*range(4, 21, 2), "AA"])
    ),
    "soft hands by their other card": joined(
        HEADING, HARD, "SOFT", with_labels(SOFT, range(2, 10)), PAIRS
    ),
    "sections in a column of their own": joined(
        f",{HEADING}",
        *(
            [f"{kind * (place == 0)},{row}" for place, row in enumerate(bare(rows))]
            for kind, rows in [("Hard", HARD), ("Soft", SOFT), ("Pairs", PAIRS)]
        ),
    ),
    "a title that only mentions soft hands": joined(
        "Dealer hits soft 17", HEADING, bare(HARD), SOFT, PAIRS
    ),
    "an untitled table after a titled one": joined(
        "Soft", HEADING, SOFT, HEADING, bare(HARD), PAIRS
    ),
    "ranges in words": joined(
        HEADING,
        with_labels([HARD[0], HARD[-1]], ["8 or less", "18 and up"]),
        HARD[4:13],
        with_labels(SOFT[0:4:2], ["A2-A3", "A,4 \N{EN DASH} A,5"]),
        SOFT[4:],
        with_labels(PAIRS, [f"{card}s" for card in CARDS]),
    ),
    "notes in brackets": joined(
        HEADING, HARD, with_labels(SOFT, [f"Soft {n + 11} (A,{n})" for n in range(2, 10)]), PAIRS
    ),
    "a table for surrender": joined(
        HEADING,
        without_surrender(ROWS),
        "Late surrender",
        *("17,,,,,,,,,,SUR", "16,,,,,,,,SUR,SUR,SUR", "15,N,N,N,N,N,N,N,N,Y,Y", "88,,,,,,,,,,R"),
    ),
    "the ace first": re.sub(r"(?m)^([^,]*)(.*)(,\w+)$", r"\1\3\2", PLAIN),
    "court cards too": re.sub(r"(?m)(,\w+)(,\w+)$", r"\1\1\1\1\2", PLAIN).replace(
        "10,10,10,10", "10,J,Q,K"
    ),
    "Markdown": joined(HEADING, ",".join(["---"] * 11), ROWS).replace(",", " | "),
    "labels with semicolons": joined(
        HEADING, HARD, with_labels(SOFT, [f"A;{n}" for n in range(2, 10)]), PAIRS
    ),
    "labels that the separator cuts in two": joined(
        HEADING, HARD, with_labels(SOFT, [f"A,{n}" for n in range(2, 10)]), PAIRS
    ).replace('"', ""),
    "NP for a pair that is not split": sample("no-split").replace("No split", "NP"),
    "a key that explains S": joined(sample("s-splits"), "Key", "S,Split", "St = stand"),
    "a key beside the grid": PLAIN.replace("H\nHard 6", "H,,H,Hit\nHard 6"),
    "on its side, under a title": f"My chart\n\n{turned(PLAIN)}",
    "other words": PLAIN.replace("Rh", "Su")
    .replace("Rs", "SUR")
    .replace("Rp", "R/P")
    .replace("Ds", "Double or stand"),
}


@pytest.mark.parametrize(
    "text", [*map(sample, SAMPLES), *VARIANTS.values()], ids=[*SAMPLES, *VARIANTS]
)
def test_the_same_chart_written_in_another_way(text, expected):
    assert Chart.from_csv(text).rows == expected.rows


def test_a_chart_reads_back_from_the_terminal(expected):
    assert Chart.from_csv(str(expected)) == expected
    assert Chart.from_csv(cli("blackjack", "chart", "--h17", "--surrender", "late")) == expected


def test_a_range_may_have_an_en_dash():
    assert Chart.from_csv(sample("en-dash")) == blackjack.analyze(Rules(surrender="late")).chart()


def test_y_splits_a_pair_and_n_plays_its_total():
    never_surrendering_eights = Chart.from_csv(PLAIN.replace("Rp", "P"))
    assert Chart.from_csv(sample("yes-no-pairs")) == never_surrendering_eights


def test_ph_splits_only_if_a_split_hand_may_double(expected):
    chart, no_das = Chart.from_csv(sample("code-ph")), RULES.replace(double_after_split=False)
    hitting = Chart.from_csv(sample("code-ph").replace("Ph", "H"))
    assert (chart.for_rules(RULES), chart.for_rules(no_das)) == (expected, hitting)
    assert (
        chart
        == Chart.from_json(chart.to_json())
        == Chart.from_csv(sample("code-ph").replace("Ph", "Y/N"))
    )
    assert [json.loads(it.to_json())["format"] for it in (expected, chart)] == [1, 2]
    for rules, same in [(RULES, expected), (no_das, hitting)]:
        reports = [blackjack.simulate(rules, rounds=50_000, strategy=it) for it in (chart, same)]
        assert reports[0] == reports[1]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (sample("own-codes"), '"9" is not one of the plays'),
        (sample("own-codes").replace(",", " "), "it is a number"),
        (re.sub(r",[HSDPR][hsp]?\b", ",0.5", PLAIN), "it is a number"),
        (sample("s-splits"), 'ambiguous because the chart also writes stand as "St"'),
        (sample("s-surrenders"), 'ambiguous because the chart also writes stand as "St"'),
        (re.sub(r",P\b", ",S", PLAIN), "no pair splits, so S is ambiguous"),
        (sample("starred-rows"), 'row 40 ("17*") is not a hand'),
        (sample("court-columns").replace("H\nHard 6", "S\nHard 6"), "two plays against 10"),
        (PLAIN.replace("Hard 16", "16 (3 cards)"), '"16 (3 cards)") is not a hand'),
        (PLAIN.replace("Soft 18", "Soft 18 (A6)"), "is not a hand"),
        (PLAIN.replace("Hard 9,H", "Hard 9,Hit/Double"), "name what to do first"),
        (PLAIN.replace("Hard 9,H", "Hard 9,No double"), "is not one of the plays"),
        (PLAIN.replace("Hard 9,H", "Hard 9,Hit if possible"), "is not one of the plays"),
        (PLAIN.replace("Hard 17,S,S,S,S,S,S,S,S,S,Rs", "Hard 17,,,,,,,,,,"), '"" is not one'),
        (PLAIN.replace("Hard 17,S,S,S,S,S,S,S,S,S,", "Hard 17;S;S;S;"), "outside the grid"),
        (joined(HARD[12], HEADING, HARD[:12], SOFT, PAIRS), "outside the grid"),
        (joined(PLAIN, "Stand on 16 vs 10 with three cards"), "outside the grid"),
        (
            VARIANTS["sections in a column of their own"].replace("Soft,13", "Soft,11"),
            "is among the soft hands",
        ),
        (
            joined(HEADING, HARD[:14], PAIRS, "Soft", bare(SOFT[:6]), HEADING, bare(SOFT[6:])),
            "can be read in two ways",
        ),
        (joined([row.split(",", 1)[1] for row in ROWS]), "no labels"),
        (joined([row.split(",", 1)[1] for row in [HEADING, *ROWS]]), "no labels"),
        (json.dumps({"16": {"10": "H"}}), "this is JSON"),
        (joined([f"{n},{up},H" for n in range(5, 21) for up in CARDS]), "one cell to a line"),
        (joined(HEADING, HARD, PAIRS), "no row for Soft 13"),
        (joined(HEADING, bare(HARD), bare(SOFT), PAIRS), "gives Hard 13 again"),
        (PLAIN.replace("Hard 12,H", "Hard 12,N"), "is only for a pair"),
        (PLAIN.replace("Hard 12,H", "Hard 12,H/S"), "is not one of the plays"),
        (PLAIN.replace("Hard 12,H", "Hard 12,"), 'column 2: "" is not one of'),
        (turned(PLAIN.replace("Hard 12,H", "Hard 12,X")), 'column 9 ("Hard 12"), row 2'),
        (joined(HEADING, ROWS, "Surrender", "16,,,,,,,,S,S,S"), "could be stand or surrender"),
        (joined(HEADING, ROWS, "Surrender,9,10,A", "16,R,R,R"), "a heading must name all ten"),
    ],
    ids=range(31),
)
def test_the_rest_is_refused_with_its_cause_and_an_example(text, cause):
    message = str(refused(InvalidValueError, "bad_chart", Chart.from_csv, text))
    assert cause in message
    assert "a good row is Hard 16,S,S" in message


def test_a_chart_for_a_game_without_splits_reads_back():
    chart = blackjack.analyze(Rules(decks=1, max_hands=1)).chart()
    assert Chart.from_csv(chart.to_csv()) == chart


def test_a_saved_chart_opens_however_odd_it_is():
    save = {"format": 1, "type": "blackjack_chart", "data": re.sub(r",P\b", ",S", PLAIN)}
    assert Chart.from_json(json.dumps(save)).rows["Pair A"] == ("S",) * 10


def test_an_action_is_legal_and_needs_the_rules_only_for_ph(expected):
    chart, legal = Chart.from_csv(sample("code-ph")), ["hit", "stand", "split"]
    refused(InvalidValueError, "bad_rules", chart.action, "3 3", "2", legal)
    assert chart.action("3 3", "2", legal, rules=Rules()) == "split"
    assert chart.action("3 3", "2", legal, rules=Rules(double_after_split=False)) == "hit"
    assert chart.action("3 3", "2", legal[:2]) == "hit"
    for legal in (["hit", "double"], []):
        refused(IllegalMoveError, "action_not_allowed", expected.action, "T 9", "2", legal)


TENS_SPLIT = PLAIN.replace("Pair 10,S,S,S,S,S,S,S,S,S,S", "Pair 10" + ",P" * 10)


@pytest.mark.filterwarnings("ignore::parlour.ParlourWarning")
@pytest.mark.parametrize(
    "options",
    [
        {"surrender": "late"},
        {"surrender": "early", "decks": 2},
        {"dealer_peeks": False, "charlie": 5},
    ],
    ids=range(3),
)
def test_the_price_of_a_chart_is_what_it_wins_in_a_simulation(options):
    rules = Rules(penetration=0, **options)
    chart = Chart.from_csv(TENS_SPLIT.replace("Soft 17,H", "Soft 17,S").replace("Dh,H,H", "H,H,Dh"))
    report = blackjack.simulate(rules, rounds=10**7, strategy=chart)
    analysis = blackjack.analyze(rules)
    assert analysis.ev_of(chart) == pytest.approx(report.ev, abs=3.5 * report.std_error)
    assert 0 < analysis.ev - analysis.ev_of(analysis.chart()) < 0.0005


def test_a_costly_chart_is_warned_about_with_its_worst_cells():
    with warned("costly_chart", "its costliest cells are Pair 10 v 10: P, not S ("):
        blackjack.simulate(RULES, rounds=10, strategy=TENS_SPLIT)
