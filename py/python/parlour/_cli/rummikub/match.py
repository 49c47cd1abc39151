"""`parlour rummikub match`."""

import pkgutil
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import Any

import click

from parlour import rummikub
from parlour._cli.output import console, json_option, print_json, progress_bar, table
from parlour._cli.rummikub.options import rule_options
from parlour.rummikub import MatchResult, Move, Rules, View

_CELLS = {
    "Bot": "{bot}",
    "Wins": "{wins:,}",
    "Win rate": "{win_rate:.1%} ± {win_rate_std_error:.1%}",
    "Mean score": "{mean_score:+.1f} ± {mean_score_std_error:.1f}",
}


@click.command()
@click.argument("bots", nargs=-1)
@click.option("--games", type=click.IntRange(2, 10**6), default=1000, show_default=True)
@click.option(
    "--seed", default=1, show_default=True, help="The first deal's seed; the rest count up."
)
@json_option
@rule_options
def match(bots: tuple[str, ...], games: int, seed: int, as_json: bool, rules: Rules) -> None:
    """Let 2 to 6 bots play many seeded games, with the seats rotated over the same deals.

    A bot is simple, solver, points, patient or expert. One of your own is MODULE:FUNCTION, where
    the function takes a view and returns a move, or None to draw. The module is looked for in this
    folder first. By default, solver meets simple.

    \b
    Examples:
      parlour rummikub match solver points simple --games 3000
      parlour rummikub match expert my_bots:hoarder
    """
    entries = [_OwnBot(bot) if ":" in bot else bot for bot in bots or ("solver", "simple")]
    has_own = any(map(callable, entries))
    with _processes() if has_own else nullcontext() as pool, progress_bar() as bar:
        task = bar.add_task("Playing", total=games)
        try:
            result = rummikub.match(
                entries, games, seed, rules, pool, lambda done, _: bar.update(task, completed=done)
            )
        except BrokenExecutor:
            raise click.ClickException("a bot ended the process that it was running in") from None

    if as_json:
        print_json({"games": games, "seed": seed, "bots": _by_bot(result)})
        return
    listing = table(*_CELLS, numeric=True)
    for figures in _by_bot(result):
        listing.add_row(*(cell.format_map(figures) for cell in _CELLS.values()))
    console().print(listing)
    console().print(f"\n{games:,} games from seed {seed}; ± is one standard error.", style="dim")


class _OwnBot:
    """Goes to another process by its name, so the function need not be one that pickles."""

    def __init__(self, name: str) -> None:
        self.__name__ = name
        if (folder := str(Path.cwd())) not in sys.path:
            sys.path.insert(0, folder)
        try:
            self._choose: Callable[[View], Move | None] = pkgutil.resolve_name(name)
        except Exception as error:
            message = f"cannot load {name}, which should be like my_bots:hoarder: {error!r}"
            raise click.ClickException(message) from None
        if not callable(self._choose):
            raise click.ClickException(f"{name} is not a function")

    def __call__(self, view: View) -> Move | None:
        return self._choose(view)

    def __reduce__(self) -> tuple[type["_OwnBot"], tuple[str]]:
        return _OwnBot, (self.__name__,)


@contextmanager
def _processes() -> Iterator[Executor]:
    """A pool that ends at once after Ctrl-C or an error, however slow a bot is."""
    # These are slow to import, and every command loads this module.
    import multiprocessing
    from concurrent.futures import ProcessPoolExecutor

    with ProcessPoolExecutor(initializer=_ignore_ctrl_c) as pool:
        try:
            yield pool
        except BaseException:
            # Before Python 3.12, the pool's own thread then trips over the cancelled tasks.
            threading.excepthook = lambda _: None
            for worker in multiprocessing.active_children():
                worker.terminate()
            raise


def _ignore_ctrl_c() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _by_bot(result: MatchResult) -> list[dict[str, Any]]:
    columns = {
        "bot": result.bots,
        "wins": result.wins,
        "win_rate": result.win_rates,
        "win_rate_std_error": result.std_errors,
        "mean_score": result.mean_scores,
        "mean_score_std_error": result.score_std_errors,
    }
    return [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]
