"""`parlour cards`."""

import sys
from typing import Any

import click

from parlour._cli.flags import flags, take
from parlour._cli.output import json_option, print_json
from parlour.cards import CardImageFactory, deck_picture


def _numbers(text: str) -> int | list[int]:
    words = text.lower().replace("x", " ").replace(",", " ").split()
    if not (1 <= len(words) <= 2 and all(word.isdecimal() for word in words)):
        raise ValueError("give one number or two, like 4 or 4,12")
    return int(words[0]) if len(words) == 1 else [int(word) for word in words]


@click.group()
def cards() -> None:
    """Draw playing cards."""


@cards.command()
@click.option(
    "--out",
    default="deck.png",
    show_default=True,
    metavar="FILE",
    help="A .png or, for our own cards, an .svg.",
)
@click.option(
    "--sheet", metavar="SOURCE", help="Cut the cards from this sprite sheet: a path or a URL."
)
@flags(
    "sheet",
    ranks={"metavar": "A23456789TJQK"},
    suits={"metavar": "CSHD"},
    margin={"type": _numbers, "metavar": "N|X,Y"},
    gap={"type": _numbers, "metavar": "N|X,Y"},
    back={"type": _numbers, "metavar": "COLUMN,ROW"},
)
@json_option
def deck(out: str, sheet: str | None, as_json: bool, **arguments: Any) -> None:
    """Draw the whole deck. Cards from a sheet are labelled, so that a wrong cut is plain to see.

    \b
    Examples:
      parlour cards deck --out deck.svg
      parlour cards deck --sheet my-cards.png --ranks 23456789TJQKA --suits CHSD --rows 5
    """
    source = sys.stdin.buffer.read(2**26) if sheet == "-" else sheet
    options = take("sheet", arguments)
    if source is None and options:
        raise click.UsageError(f"--{min(options)} says how to cut a --sheet, and none is given")
    if "back" in options and isinstance(options["back"], int):
        raise click.UsageError("--back takes a column and a row, like 13,0")
    drawing = (
        deck_picture() if source is None else CardImageFactory(source, **options).labelled_deck()
    )
    drawing.save(out)
    if as_json:
        print_json({"file": out, "width": drawing.width, "height": drawing.height})
    else:
        click.echo(f"Wrote {out}, {drawing.width} x {drawing.height}")
