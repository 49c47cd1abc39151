"""Nothing in a Rummikub position that could change the answer is passed over in silence."""

import json

import pytest

from parlour import InvalidValueError, rummikub
from support import cli, cli_error, cli_warnings, refused, warned

RACK = "b4 b2 g4 b1 j"


def solved(text, *flags):
    assert cli_warnings("rummikub", "solve", "-", *flags, input=text) == []
    return json.loads(cli("rummikub", "solve", "-", "--json", *flags, input=text))


@pytest.mark.parametrize(
    ("text", "points"),
    [
        (f"rack: {RACK}", 37),
        (f"goal: points\nrack: {RACK}", 38),
        (f"Date: Monday\nrack: {RACK}\nGOAL = Points\njoker penalty: 50", 58),
        (json.dumps({"rack": RACK, "table": "", "goal": "points"}), 38),
        (json.dumps({"rack": RACK, "rules": {"joker_penalty": 0}, "jokers": 1}), 7),
        ('{"rack": "r1 r2 r3", "table": "", "hasOpened": false}', 0),
        ("Has opened: no\nrack: r1 r2 r3", 0),
    ],
    ids=range(7),
)
def test_a_file_may_hold_options(text, points):
    assert solved(text)["points"] == points


def test_flags_override_the_file():
    text = f"goal: points\njoker_penalty: 0\nrack: {RACK}"
    assert solved(text, "--goal", "tiles", "--joker-penalty", "30")["points"] == 37


@pytest.mark.parametrize(
    "key", ["gaol", "Goal", "hasOpened", "jokers", "objective", "options", "strict"]
)
def test_a_key_that_looks_like_an_option_is_refused(key):
    position = {"rack": RACK, "table": "", "id": 1, "player": 2, key: 1}
    error = refused(InvalidValueError, "unknown_choice", rummikub.solve_many, [position])
    assert str(error).startswith(f'positions[0]: "{key}" is not an option; ')


def test_any_other_flag_or_mapping_is_warned_about():
    with warned("not_an_option", '"fair" is not an option, and is ignored'):
        rummikub.solve_many([{"rack": RACK, "table": "", "fair": True}])


def test_the_command_refuses_such_a_line_and_a_bad_value():
    line = cli_error("rummikub", "solve", "-", input=f"gaol: points\nrack: {RACK}")
    assert line.endswith('standard input: "gaol" is not an option; write "goal"')
    nested = json.dumps({"rack": RACK, "table": "", "options": {"goal": "points"}})
    assert 'put each option beside "rack"' in cli_error("rummikub", "solve", "-", input=nested)
    assert "tiles, points" in cli_error("rummikub", "solve", "-", input=f"goal: win\nrack: {RACK}")
    assert "no option" in cli_error(
        "rummikub", "solve", "-", input='{"rack": "", "rules": {"x": 1}}'
    )


def test_a_typo_in_the_table_is_warned_about_but_one_pile_is_not():
    table = "r1 r2 r4 | r3 r5 r6"
    first, _ = cli_warnings("rummikub", "solve", "--rack", "r7", "--table", table)
    assert first.startswith('"R1 R2 R4" is not a meld')
    with warned("not_melds", '"R4" is not a meld'):
        rummikub.solve("r5", "r1-3 | r4")
    assert [it.reason for it in rummikub.table_warnings(table)] == ["not_melds"] * 2
    assert rummikub.table_warnings(table.replace("|", "")) == []


@pytest.mark.parametrize(
    ("text", "pieces"),
    [
        ("y2 w y4 WILD", "Y2 J Y4 J"),
        ("BLUE_7 BLUE_8 RED_12", "B7 B8 R12"),
        ("7_blue 8_red", "B7 R8"),
        ("11 y k r", "Y11 K11 R11"),
        ("9 r b k 10 red", "R9 B9 K9 R10"),
        ("red blue black 9", "R9 B9 K9"),
    ],
)
def test_other_spellings_of_tiles(text, pieces):
    assert " ".join(map(str, rummikub.parse_pieces(text))) == pieces
