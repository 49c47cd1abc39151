"""How results reach the terminal, or a pipe."""

import json

import click
from rich import box
from rich.console import Console
from rich.table import Table

json_option = click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")


def console() -> Console:
    """Prints text as it is: nothing that a user typed is taken for markup."""
    return Console(markup=False, emoji=False, highlight=False)


def print_json(result: object) -> None:
    click.echo(json.dumps(result))


def table(*columns: str) -> Table:
    return Table(*columns, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
