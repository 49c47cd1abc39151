import copy
import itertools
import json
import pickle
import re
from collections import Counter

import pytest
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st

from parlour import IllegalMoveError, InvalidValueError, Tile, rummikub
from parlour._cli import main
from parlour.rummikub import Game, Meld, Piece, Rules
from support import DATA, cli, cli_error, refused, rows

POSITIONS = rows("rummikub_positions.jsonl")


def is_meld(meld):
    real = [(place, piece) for place, piece in enumerate(meld) if not piece.is_joker]
    colors = {piece.color for _, piece in real}
    starts = {piece.value - place for place, piece in real}
    is_run = len(colors) == len(starts) == 1 and 1 <= min(starts) <= 14 - len(meld)
    is_group = len({piece.value for _, piece in real}) == 1 and len(colors) == len(real)
    return len(meld) >= 3 and (is_run or (is_group and len(meld) <= 4))


@pytest.mark.parametrize(
    ("key", "options"),
    [
        ("max_tiles", {}),
        ("max_points", {"goal": "points"}),
        ("opening_max_tiles", {"opened": False}),
    ],
)
def test_the_reference_positions(key, options):
    for row, move in zip(POSITIONS, rummikub.solve_many(POSITIONS, **options), strict=True):
        assert (move.points if key == "max_points" else len(move.played)) == row[key]
        assert all(map(is_meld, move.table))
        after = Counter(map(str, itertools.chain(move.rack, *move.table)))
        assert after == Counter(itertools.chain(row["rack"], *row["table"]))
        assert move == rummikub.solve(row["rack"], row["table"], **options)


@pytest.mark.parametrize(
    "table",
    [
        "r1-3 | rgb7",
        "b7 r1 g7 r2 r7 r3",
        ["r1-3", "rgb7"],
        ["r1-3 | rgb7"],
        ["B7", "R1", Piece("G7"), Tile("Red", 2), "R7", "R3"],
        (Meld("r1-3"), iter([Tile("Red", 7), "g7", Piece("blue", 7)])),
    ],
)
def test_a_table_may_be_given_in_any_form(table):
    move = rummikub.solve([Tile("Red", 4), "y7 b1"], table)
    melds = {frozenset(map(str, meld)) for meld in move.table}
    assert melds == {frozenset(["R1", "R2", "R3", "R4"]), frozenset(["R7", "G7", "Y7", "B7"])}


def test_bad_input_names_its_cause():
    refused(InvalidValueError, "blank_tile", rummikub.solve, [Tile()])
    refused(InvalidValueError, "too_large", rummikub.solve, itertools.repeat("R1"))
    refused(InvalidValueError, "unknown_choice", rummikub.solve, "r1", goal="most")
    refused(InvalidValueError, "out_of_range", Rules, copies=10**30)
    refused(InvalidValueError, "out_of_range", Game, 4, Rules(copies=1))
    error = refused(InvalidValueError, "bad_table", rummikub.solve_many, [("r1", ""), ("", "r1")])
    assert str(error).startswith("positions[1]: ")


def test_a_position_among_many_may_have_its_own_options():
    low = {"rack": "r1-3 j", "table": ""}
    asked = [
        low,
        low | {"opened": False},
        low | {"opened": False, "rules": Rules(opening_points=9)},
    ]
    assert [len(move.played) for move in rummikub.solve_many(asked)] == [4, 0, 4]
    for wrong in (Game(seed=1).view(0), {"rack": "r1-3", "tabel": ""}, low | {"opening": True}):
        with pytest.raises(TypeError):
            rummikub.solve_many([wrong])


def test_a_saved_group_keeps_what_its_joker_stands_for():
    group, _ = rummikub.check_table("r7 b7 j | k1-3")
    assert pickle.loads(pickle.dumps(group)).faces == rummikub.parse_pieces("r7 b7 k7")
    assert (group.index(Piece("J")), group.count(Piece("J"))) == (2, 1)


def test_a_game_from_a_view_knows_no_more_than_the_view():
    game = Game(players=3, rules=Rules().replace(jokers=4), seed=5, colors="red, blue, k, o")
    while not game.is_over:
        seat = game.current_player
        view = game.view(seat)
        guess = Game.from_view(view, seed=1)
        assert guess.view(seat) == view
        assert guess == Game.from_view(Game.from_view(view, seed=2).view(seat), seed=1)
        if move := guess.hint(seat):
            game.play(seat, move)
        else:
            game.draw(seat)
    assert list(view) == list(rummikub.View.__annotations__)
    refused(IllegalMoveError, "wrong_state", Game.from_view, game.view(0))
    for wrong in (
        {"pool_size": 99},
        {"rack": ["J"] * 5},
        {"seat": 3},
        {"has_opened": [True] * 2},
        {"has_opened": [True] * 4},
        {"winner": 1},
        {"scores": [0, 0, 0]},
    ):
        with pytest.raises(InvalidValueError):
            Game.from_view(view | wrong)


def test_a_copy_of_a_game_is_independent():
    game = Game(seed=1)
    copy.copy(game).draw(0)
    assert game == copy.deepcopy(game) == Game(seed=1)


def test_a_joker_in_a_meld_says_what_it_stands_for():
    (meld,) = rummikub.solve("j r9 r10", opened=False).table
    assert (str(meld), meld[-1].stands_for, meld[0].stands_for) == ("R9 R10 J", Piece("R11"), None)
    assert Piece("J") in meld
    assert rummikub.arrange("r1 r2") is None


def test_values_copy_pickle_and_hash():
    move = rummikub.solve("r4 j", "r1-3")
    for value in (Piece("k7"), Meld("r1 j r3"), Rules(3, 4), move, move.steps[0]):
        assert len({value, copy.deepcopy(value), pickle.loads(pickle.dumps(value))}) == 1
    for value in (Piece("k7"), Meld("r1 j r3"), Rules(3, 4)):
        assert eval(repr(value)) == value


def test_a_game_accepts_its_hints_and_hides_the_other_racks():
    game = Game(players=3, seed=2**64 - 1, colors="rbko")
    refused(IllegalMoveError, "not_your_turn", game.draw, 1)
    while not game.is_over:
        seat = game.current_player
        shown = Counter(re.findall(r'"([RBKO]\d+|J)"', json.dumps(game.view(seat))))
        assert shown == Counter(map(str, itertools.chain(game.rack(seat), *game.table)))
        if hint := game.hint(seat):
            assert game.play(seat, hint.table).played == hint.played
        else:
            game.draw(seat)
    assert pickle.loads(pickle.dumps(game)) == game
    assert sum(game.scores) == 0


SAME_POSITION = [
    '{"Rack": ["R4", "B1"], "table": [["R1", "R2", "R3"], ["R7", "G7", "B7"]]}',
    '[\r\n{"rack": "r4 b1",\r\n "table": "r1-3 | rgb7"}]',
    "Turn 3\r\n\r\nTABLE:\r\n - red 1 2 3\r\n - r7, g7, b7\r\n\r\nRack = R4; B1  # mine\r\n",
    "rack:\tr4 b1\rtable:\t[r1-3] [rgb7]",
]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("text", SAME_POSITION, ids=range(len(SAME_POSITION)))
def test_solve_reads_files_as_people_write_them(tmp_path, text, encoding):
    (tmp_path / "position").write_bytes(text.encode(encoding))
    answer = json.loads(cli("rummikub", "solve", tmp_path / "position", "--json"))
    assert answer["table"] == [["R1", "R2", "R3", "R4"], ["R7", "G7", "B7"]]
    assert answer["rack"] == ["B1"]


def test_solve_answers_json_lines_line_by_line():
    printed = cli("rummikub", "solve", DATA / "rummikub_positions.jsonl", "--opening", "--json")
    answers = [(it["id"], len(it["played"])) for it in map(json.loads, printed.splitlines())]
    assert answers == [(row["id"], row["opening_max_tiles"]) for row in POSITIONS]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("rack: r1 x5", '"x" is not a colour'),
        ("rack: r1 r1 r1", "too many of R1"),
        ("rack: r1\ntable: r5 r6", "the table cannot be valid"),
        ("table: r1-3", "no `rack:` line"),
        ("tabel: r1-3\nrack: r4", "line 1"),
        ('{"rack": "r4", "tabel": "r1-3"}', "tabel"),
        ('{"rack": "r1"}\n{"rack": [5]}', "line 2"),
        ("rack: " + "r1 " * 100_000, "limit"),
        ("rack: b1-3\n\ntable: g1-3\nrack: g4", "line 4: the position has no `table:`"),
        ("table:\n* r1 r2 r3\nrack: y9", "bullet"),
        ("Table 1: 7 red, 7 blue, 7 green\nrack: y7", "line 1"),
        ('{"rack": "r1-3", "table": "", "opening": true}', '"opened": false'),
        ('{"rack": {"r1": 0}, "table": ""}', "not dict"),
        ('{"rack": "r4", "table": "r1-3", "Table": "g1-3"}', "twice"),
    ],
    ids=range(14),
)
def test_a_bad_file_gets_one_line(text, cause):
    assert cause in cli_error("rummikub", "solve", "-", input=text)


def test_solve_reads_several_positions_with_headings():
    text = "[Game 1]\nOpened: no\nrack: r1-3\n\nGame 2\nopened: yes\nrack: r1-3\n"
    printed = cli("rummikub", "solve", "-", "--json", input=text)
    assert [json.loads(line)["points"] for line in printed.splitlines()] == [0, 6]


def test_check():
    assert "J is Y12" in cli("rummikub", "check", "r1-4 | y11 j y13")
    assert "the same tiles make R1 R2 R3 R4" in cli_error("rummikub", "check", "r1 r2 | r3 r4")


def test_the_solver_bot_beats_the_simple_one():
    solver, simple = json.loads(cli("rummikub", "match", "--games", "200", "--json"))["bots"]
    assert solver["wins"] + simple["wins"] == 200
    assert solver["win_rate"] > 0.5 + 4 * solver["win_rate_std_error"]


LINES = ["table:", "rack: r1", "opened: no", "r1-3", "- j", "# note", "Game 2", "", "{", "[", "]"]
LINES += ['{"rack": "r1", "table": ""}', '{"rack": 1}', "null", "\0", "rack:"]


@given(st.lists(st.sampled_from(LINES) | st.text(max_size=8), max_size=8))
def test_any_file_of_positions_is_solved_or_refused_in_one_line(lines):
    text = "\n".join(lines).encode(errors="replace")
    result = CliRunner().invoke(main, ["rummikub", "solve", "-", "--json"], input=text)
    assert result.exception is None or isinstance(result.exception, SystemExit)
    assert bool(result.stdout) == (result.exit_code == 0) != bool(result.stderr)
