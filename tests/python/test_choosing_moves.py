"""The joker rule, `keep`, `must` and `moves`, from Python and the command."""

import json

import pytest

from parlour import InvalidValueError, Tile, rummikub
from parlour.rummikub import Piece, Rules
from support import cli, cli_error, refused

RACK, TABLE = "r5 r6 b9 j", "r2-4"


@pytest.mark.parametrize("joker", ["j", ["J"], Piece("J"), (Piece("J"),)], ids=repr)
def test_kept_pieces_stay_on_the_rack(joker):
    assert str(rummikub.solve(RACK, TABLE, keep=joker)) == "Play R5 R6"


def test_a_must_that_cannot_be_met_gives_no_move():
    assert not rummikub.solve(RACK, TABLE, must=Tile("Blue", 9))
    assert rummikub.moves(RACK, TABLE, must="b9") == []


def test_moves_come_best_first_and_take_the_solvers_options():
    played = [str(move) for move in rummikub.moves(RACK, TABLE, limit=4)]
    assert played == ["Play R5 R6 J", "Play R6 J", "Play R5 J", "Play R5 R6"]
    assert list(map(str, rummikub.moves(RACK, TABLE, keep="j", must="r6"))) == ["Play R5 R6"]


def test_each_position_may_have_its_own_selection():
    positions = [{"rack": RACK, "table": TABLE, "keep": ["R6", "J"]}, (RACK, TABLE)]
    assert list(map(str, rummikub.solve_many(positions, keep="j"))) == ["Play R5", "Play R5 R6"]


def test_a_selection_that_makes_no_sense_is_refused():
    for options in ({"keep": "r7"}, {"must": "j j"}, {"keep": "j", "must": "j"}):
        refused(InvalidValueError, "not_on_rack", rummikub.solve, RACK, TABLE, **options)
    error = refused(InvalidValueError, "bad_notation", rummikub.solve, RACK, TABLE, keep="?")
    assert str(error).startswith("keep: ")
    refused(InvalidValueError, "out_of_range", rummikub.moves, RACK, TABLE, limit=0)


def test_a_step_says_where_each_piece_goes():
    move = rummikub.solve("g4 b4", "r1-4")
    (step,) = move.steps
    melds = [step.before, step.after, step.other_before, step.other_after]
    assert list(map(str, melds)) == ["R1 R2 R3 R4", "R1 R2 R3", "None", "R4 G4 B4"]
    assert (step.kind, step.from_rack, step.set_aside) == ("take", move.played, ())
    assert move.to_dict()["from_rack"] == [[False] * 3, [False, True, True]]


def test_only_the_strict_rule_needs_the_newer_format():
    saves = [
        json.loads(Rules(joker_rule=rule).to_json()) for rule in ("free", "replace", "new_set")
    ]
    assert [(it["format"], "joker_rule" in it["data"]) for it in saves] == [
        (1, False),
        (2, True),
        (3, True),
    ]
    assert Rules.from_json(json.dumps(saves[0])).joker_rule == "free" != Rules().joker_rule


def test_the_command(tmp_path):
    solve = ["rummikub", "solve", "--rack", "b9 b10", "--table", "r3 r4 r5 j"]
    assert cli(*solve).startswith("Play B9 B10")
    assert cli(*solve, "--joker-rule", "replace").startswith("No move")
    assert cli(*solve, "--keep", "b9").startswith("No move")
    assert "it lacks R1" in cli_error(*solve, "--must", "r1")
    repeated = ["--rack", RACK, "--table", TABLE, "--keep", "j", "--keep", "r6"]
    assert cli("rummikub", "solve", *repeated).startswith("Play R5 (")

    turns = [f"rack: {RACK}\ntable: {TABLE}\nkeep: {kept}\n" for kept in ("joker", "none")]
    (tmp_path / "turns.txt").write_text("\n".join(turns))
    lines = cli("rummikub", "solve", tmp_path / "turns.txt", "--json").splitlines()
    assert [json.loads(line)["rack"] for line in lines] == [["B9", "J"], ["B9"]]
