"""What each game's `match` command does."""

import pkgutil
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Executor
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import Any

import click

from parlour._cli.output import console, counted, print_json, progress_bar, table
from parlour._matches import Bot, MatchResult

games_option = click.option(
    "--games", type=click.IntRange(2, 10**6), default=1000, show_default=True
)
seed_option = click.option(
    "--seed", default=1, show_default=True, help="The first deal's seed; the rest follow from it."
)

_CELLS = {
    "Bot": "{bot}",
    "Wins": "{wins:,}",
    "Win rate": "{win_rate:.1%} ± {win_rate_std_error:.1%}",
}


def play(match: Callable[..., MatchResult], bots: Sequence[Bot], **options: Any) -> MatchResult:
    """Plays with a progress bar. Bots of the user's own are spread over processes."""
    entries = [_OwnBot(bot) if isinstance(bot, str) and ":" in bot else bot for bot in bots]
    has_own = any(map(callable, entries))
    with _processes() if has_own else nullcontext() as pool, progress_bar() as bar:
        task = bar.add_task("Playing", total=options["games"])
        try:
            return match(
                entries,
                executor=pool,
                progress=lambda done, _: bar.update(task, completed=done),
                **options,
            )
        except BrokenExecutor:
            raise click.ClickException("a bot ended the process that it was running in") from None


def report(result: MatchResult, as_json: bool, score_heading: str, score_format: str) -> None:
    if as_json:
        totals = {
            name: getattr(result, name) for name in ("games", "seed", "actions", "unfinished")
        }
        print_json({**totals, "bots": _by_bot(result)})
        return
    cells = _CELLS | {
        score_heading: f"{{mean_score:{score_format}}} ± {{mean_score_std_error:.1f}}"
    }
    listing = table(*cells, numeric=True)
    for figures in _by_bot(result):
        listing.add_row(*(cell.format_map(figures) for cell in cells.values()))
    console().print(listing)
    footnote = f"\n{result.games:,} games from seed {result.seed}; ± is one standard error."
    if result.unfinished:
        footnote += f"\nNobody won {counted(result.unfinished, 'game')} in 20,000 actions."
    console().print(footnote, style="dim")


class _OwnBot:
    """Goes to another process by its name, so the function need not be one that pickles."""

    def __init__(self, name: str) -> None:
        self.__name__ = name
        if (folder := str(Path.cwd())) not in sys.path:
            sys.path.insert(0, folder)
        try:
            self._choose: Callable[[Any], object] = pkgutil.resolve_name(name)
        except Exception as error:
            message = f"cannot load {name}, which should be like my_bots:hoarder: {error!r}"
            raise click.ClickException(message) from None
        if not callable(self._choose):
            raise click.ClickException(f"{name} is not a function")

    def __call__(self, view: Any) -> object:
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
