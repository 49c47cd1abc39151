"""How results reach the terminal, or a pipe."""

import codecs
import contextlib
import functools
import io
import json
import sys
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

import click
from rich import box
from rich.console import Console
from rich.progress import Progress
from rich.table import Table

_T = TypeVar("_T")

json_option = click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")

_IN_ASCII = str.maketrans("♣♠♥♦╭╮╰╯─│░◀…", "CSHD++++-|#<.") | str.maketrans({"±": "+/-"})


def fit_to_the_streams() -> None:
    """Spells a symbol in ASCII where the output's encoding lacks it, as in a pipe on Windows."""
    codecs.register_error("parlour", _spell_in_ascii)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="parlour")


def _spell_in_ascii(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    spelt = error.object[error.start : error.end].translate(_IN_ASCII)
    return spelt.encode("ascii", "backslashreplace").decode(), error.end


@functools.cache
def console() -> Console:
    """Prints text as it is: nothing that a user typed is taken for markup."""
    return Console(markup=False, emoji=False, highlight=False)


def print_json(result: object) -> None:
    click.echo(json.dumps(result))


def table(*columns: str, numeric: bool = False) -> Table:
    """With `numeric`, every column but the first is aligned to the right."""
    result = Table(*columns, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for column in result.columns[1:] if numeric else []:
        column.justify = "right"
    return result


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def progress_bar() -> Progress:
    """A bar on stderr that leaves no trace, and shows only on a terminal."""
    return Progress(console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty())


@contextlib.contextmanager
def progress(description: str) -> Iterator[Callable[[int, int], None]]:
    """Gives a function to call with the work done, and the work in all."""
    with progress_bar() as bar:
        task = bar.add_task(description, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


def with_progress(items: Sequence[_T], description: str) -> Iterator[_T]:
    if len(items) < 100:
        yield from items
        return
    with progress_bar() as bar:
        yield from bar.track(items, description=description)
