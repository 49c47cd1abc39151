"""`parlour settlers train`."""

import os
from pathlib import Path
from typing import Any

import click

from parlour import settlers as game
from parlour._cli.flags import flags, take
from parlour._cli.output import counted, progress
from parlour._cli.settlers.options import blueprint_option, check_one_scenario, read_master
from parlour._files import write_atomically


def _counts(text: str) -> list[int]:
    return [int(word) for word in text.split(",")]


@click.command()
@click.option("--out", metavar="FILE", default="master.json", show_default=True)
@click.option("--games", type=int, metavar="N", default=5000, show_default=True)
@click.option("--seed", type=int, metavar="N", default=1, show_default=True)
@click.option("--players", type=_counts, metavar="N,N", help="Several take turns.  [default: 4]")
@click.option(
    "--start", metavar="FILE", help="A master to go on from.  [default: the built-in one]"
)
@click.option("--from-nothing", is_flag=True, help="Start from random weights.")
@blueprint_option
@flags("settlers_rules", scenario={"multiple": True, "default": ()}, player_trades=None)
def train(out: str, start: str | None, blueprint: game.Blueprint | None, **arguments: Any) -> None:
    """Train a master by letting it play itself, for a scenario of your own or a built-in one.

    Several scenarios take turns. The file that it writes is a bot for `parlour settlers match`.

    \b
    Examples:
      parlour settlers train --blueprint isles.txt --games 3000 --out isles.json
      parlour settlers train --scenario classic --players 3,4 --from-nothing
    """
    check_one_scenario(blueprint, arguments)
    if not os.access(Path(out).resolve().parent, os.W_OK) or Path(out).is_dir():
        raise click.ClickException(f"cannot write {out}")
    scenarios, options = arguments.pop("scenario"), take("settlers_rules", arguments)
    rules = [game.Rules(it, **options) for it in scenarios] or [game.Rules(**options)]
    first = None if start is None else read_master(start)
    with progress("Training") as report:
        master = game.train(
            rules=rules, progress=report, blueprint=blueprint, start=first, **arguments
        )
    write_atomically(out, f"{master.to_json()}\n".encode())
    click.echo(f"Wrote {out}, after {counted(arguments['games'], 'game')}")
