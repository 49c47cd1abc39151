"""Matches between bots."""

import json
import re
import signal
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import get_context

import pytest

from parlour import IllegalMoveError, InvalidValueError, rummikub
from support import WINDOWS, cli, cli_error, refused, skip_unless

OWN_BOTS = """
import time

from parlour import rummikub

def greedy(view):
    opened = view["has_opened"][view["seat"]]
    return rummikub.solve(view["rack"], view["table"], opened=opened)

def broken(view):
    return 1 / 0

def quitter(view):
    raise SystemExit(0)

def sleeper(view):
    print("asleep", flush=True)
    time.sleep(1000)
"""


def greedy(view):
    return rummikub.solve(view["rack"], view["table"], opened=view["has_opened"][view["seat"]])


def test_a_bot_of_ones_own_that_plays_as_the_solver_does_as_well():
    own, built_in = (rummikub.match([bot, "simple"], games=40) for bot in (greedy, "solver"))
    assert own == built_in._replace(bots=("greedy", "simple"))
    assert sum(own.wins) == 40
    assert own.win_rates == tuple(wins / 40 for wins in own.wins)


def test_two_equal_bots_share_every_deal():
    result = rummikub.match(["solver", "solver"], games=20, seed=5)
    assert (result.wins, result.std_errors, result.mean_scores) == ((10, 10), (0, 0), (0, 0))


@pytest.mark.parametrize("first", ["points", greedy], ids=["built in", "own"])
def test_any_executor_gives_the_same_result(first):
    bots, reports = [first, "simple", "solver"], []
    expected = rummikub.match(bots, games=25, threads=1)
    for executor in (None, ThreadPoolExecutor(3), ProcessPoolExecutor(2, get_context("spawn"))):
        result = rummikub.match(
            bots, 25, executor=executor, progress=lambda *it: reports.append(it)
        )
        assert (result, reports.pop()) == (expected, (25, 25))
        if executor:
            executor.shutdown()


def test_a_failure_gives_the_seed_and_turn_that_reproduce_it():
    views = []

    def fragile(view):
        views.append(view)
        if len(views) == 90:
            raise KeyError("lost")
        return greedy(view)

    error = refused(InvalidValueError, "bot_failed", rummikub.match, ["solver", fragile], seed=3)
    place = (
        r"fragile, at turn (\d+) of the game with seed (\d+) and the seats .*: it raised KeyError"
    )
    turn, seed = map(int, re.match(place, str(error)).groups())
    game = rummikub.Game(2, seed=seed)
    for _ in range(turn - 1):
        game.play_bot(game.current_player, "solver")
    assert game.view(game.current_player) == views[-1]
    assert isinstance(error.__cause__, KeyError)


@pytest.mark.parametrize(
    ("action", "kind", "reason"),
    [
        ("r1 r2", IllegalMoveError, "bad_meld"),
        ("r1 ?", InvalidValueError, "bad_notation"),
        (7, InvalidValueError, "bot_failed"),
    ],
)
def test_a_bad_move_is_placed_too(action, kind, reason):
    error = refused(kind, reason, rummikub.match, [lambda view: action, "solver"], seed=9)
    assert str(error).startswith("<lambda>, at turn 1 of the game with seed 9")


def test_bad_arguments_are_refused():
    refused(InvalidValueError, "unknown_choice", rummikub.match, ["solver", "genius"])
    refused(InvalidValueError, "out_of_range", rummikub.match, ["solver"])
    refused(InvalidValueError, "out_of_range", rummikub.match, ["solver"] * 2, games=0)
    refused(InvalidValueError, "out_of_range", rummikub.match, ["solver"] * 2, threads=0)
    refused(InvalidValueError, "out_of_range", rummikub.match, [greedy] * 2, threads=0)
    for bots in ("solver", ["solver", 3]):
        with pytest.raises(TypeError):
            rummikub.match(bots)


def test_the_command_takes_a_function_from_a_module(tmp_path):
    (tmp_path / "mine.py").write_text(OWN_BOTS)
    command = ["rummikub", "match", "--games", 30, "simple"]
    printed = json.loads(cli(*command, "mine:greedy", "--json", cwd=tmp_path))
    wins = rummikub.match(["simple", "solver"], games=30).wins
    assert [(it["bot"], it["wins"]) for it in printed["bots"]] == [
        ("simple", wins[0]),
        ("mine:greedy", wins[1]),
    ]
    failure = cli_error(*command, "mine:broken", cwd=tmp_path)
    assert "mine:broken, at turn 2 of the game with seed 1" in failure
    assert "ZeroDivisionError" in failure
    assert "it raised SystemExit" in cli_error(*command, "mine:quitter", cwd=tmp_path)
    assert "cannot load mine:absent" in cli_error(*command, "mine:absent", cwd=tmp_path)


def test_ctrl_c_ends_a_match_however_slow_a_bot_is(tmp_path):
    skip_unless(not WINDOWS, "Windows cannot send Ctrl-C to just one process")
    (tmp_path / "mine.py").write_text(OWN_BOTS)
    command = [sys.executable, "-m", "parlour", "rummikub", "match", "solver", "mine:sleeper"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, cwd=tmp_path, text=True, **pipes) as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert process.communicate(timeout=60)[1].strip() == "parlour: interrupted"
