"""`parlour tile-driver`."""

from collections.abc import Iterator

import click

from parlour import Tile
from parlour._cli.output import json_option, print_json


@click.command("tile-driver")
@json_option
def tile_driver(as_json: bool) -> None:
    """Run the classic TileDriver exercise on Tile.

    \b
    Example:
      parlour tile-driver > output.txt
    """
    sections = list(_sections())
    if as_json:
        print_json(dict(sections))
        return
    click.echo("Welcome to the Tile Driver")
    for heading, results in sections:
        click.echo(f"\n{heading}")
        for label, result in results.items():
            click.echo(f"{label}: {result}")


def _sections() -> Iterator[tuple[str, dict[str, str]]]:
    tiles = [Tile(), Tile("Red", 5), Tile("Purple", 5), Tile("Green", 0), Tile("Blue", 14)]
    first, second, third, fourth, fifth = tiles

    def describe(*labels: str, start: int = 1) -> dict[str, str]:
        return {f"Tile {n}: {label}": str(tiles[n - 1]) for n, label in enumerate(labels, start)}

    blanked = [f"Invalid {p} - Tile set to default values" for p in ("color", "value", "value")]
    yield "Testing Constructors", describe("Default Constructor", "Valid Parameters", *blanked)

    first.trade_tiles("Blue", 12)
    second.trade_tiles("Red", 7)
    third.trade_tiles("Yellow", 1)
    fourth.trade_tiles("Green", 10)
    fifth.trade_tiles("Blue", 13)
    yield "Testing tradeTiles method with valid trades", describe(*["valid trade"] * 5)

    third.trade_tiles("Red", 0)
    fourth.trade_tiles("Pink", 3)
    fifth.trade_tiles("Green", 14)
    refused = describe(
        "Invalid value (still Yellow 1)",
        "Invalid color (still Green 10)",
        "Invalid value (still Blue 13)",
        start=3,
    )
    yield "Testing tradeTiles method with invalid trades", refused

    read = {"Tile 1 Color (Blue)": first.get_color(), "Tile 1 Value (12)": str(first.get_value())}
    yield "Testing accessors", read

    first.set_color("Purple")
    second.set_value(20)
    third.set_value(4)
    fourth.set_color("Red")
    fifth.set_value(8)
    changed = describe(
        "Invalid color still Blue 12",
        "Invalid value still Red 7",
        "Valid value now Yellow 4",
        "Valid color now Red 10",
        "Valid value now Blue 8",
    )
    yield "Testing mutators", changed
