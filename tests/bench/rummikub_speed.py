"""Times the 600 reference positions on one thread, beside rummikub-solver with GLPK."""

import json
import statistics
import time
from pathlib import Path

from rummikub_solver import MILPSolver, RuleSet, SolverMode

from parlour import rummikub

REPEATS = 3
DATA = Path(__file__).parents[1] / "data" / "rummikub_positions.jsonl"
ROWS = [json.loads(line) for line in DATA.read_text().splitlines()]
PEER = RuleSet(solver_backend=MILPSolver.GLPK_MI)
PEER_TILES = dict(
    zip([f"{c}{v}" for c in "RGYB" for v in range(1, 14)] + ["J"], PEER.tiles, strict=True)
)
# The peer and the reference positions let a joker go anywhere.
FREE = rummikub.Rules(joker_rule="free")


def ours(row, tidy, rules):
    """Our time includes reading the tiles' names and making the Meld objects."""

    def solve():
        move = rummikub.solve(row["rack"], row["table"], tidy=tidy, rules=rules)
        return move, move.table

    played = len(solve()[0].played)
    assert played == row["max_tiles"] if rules == FREE else played <= row["max_tiles"]
    return solve


def peer(row):
    """The peer's time leaves out setting up its state."""
    state = PEER.new_game()
    state.add_rack(*(PEER_TILES[tile] for tile in row["rack"]))
    state.add_table(*(PEER_TILES[tile] for meld in row["table"] for tile in meld))
    state.initial = False
    return lambda: PEER.solve(state, SolverMode.TILE_COUNT)


def summary(calls):
    """Each position counts with its best time over the passes."""
    passes = [[seconds(call) for call in calls] for _ in range(REPEATS)]
    times = [min(each) for each in zip(*passes, strict=True)]
    return statistics.median(times), sum(times), max(times)


def seconds(call):
    start = time.perf_counter()
    call()
    return time.perf_counter() - start


if __name__ == "__main__":
    theirs = summary([peer(row) for row in ROWS])
    print(f"{'Rummikub, 600 positions':24}{'median':>22}{'total':>22}{'slowest':>22}")
    print(f"{'rummikub-solver, GLPK':24}", *(f"{it * 1000:18.3f} ms" for it in theirs))
    for name, tidy, rules in [
        ("free, untidy", False, FREE),
        ("free", True, FREE),
        ("every default", True, None),
    ]:
        figures = zip(summary([ours(row, tidy, rules) for row in ROWS]), theirs, strict=True)
        cells = (f"{f'({slow / fast:,.0f}x)':>9}{fast * 1000:9.3f} ms" for fast, slow in figures)
        print(f"parlour, {name:15}", *cells)
