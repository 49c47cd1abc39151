"""`parlour cards`."""

import sys

import click

from parlour._cli.output import json_option, print_json
from parlour.cards import CardImageFactory, deck_picture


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
@json_option
def deck(out: str, sheet: str | None, as_json: bool) -> None:
    """Draw the whole deck.

    \b
    Examples:
      parlour cards deck --out deck.svg
      parlour cards deck --out deck.png --sheet my-cards.png
    """
    source = sys.stdin.buffer.read(2**26) if sheet == "-" else sheet
    drawing = deck_picture() if source is None else CardImageFactory(source).deck()
    drawing.save(out)
    if as_json:
        print_json({"file": out, "width": drawing.width, "height": drawing.height})
    else:
        click.echo(f"Wrote {out}, {drawing.width} x {drawing.height}")
