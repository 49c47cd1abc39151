"""Charts as people really write them."""

import csv
import io
import json
import re

import pytest

from parlour import InvalidValueError, blackjack
from parlour.blackjack import Chart, Rules
from support import DATA, cli, refused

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
    ids=range(13),
)
def test_the_rest_is_refused_with_its_cause_and_an_example(text, cause):
    message = str(refused(InvalidValueError, "bad_chart", Chart.from_csv, text))
    assert cause in message
    assert "a good row is Hard 16,S,S" in message
