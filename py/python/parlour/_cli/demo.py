"""`parlour demo`."""

from collections.abc import Iterator

import click
from rich.text import Text

from parlour import IllegalMoveError, SpecialItem, blackjack, rummikub, settlers
from parlour._cli.blackjack.screen import with_suits
from parlour._cli.output import console
from parlour._cli.rummikub.solve import describe
from parlour._cli.rummikub.tiles import painted
from parlour._cli.tile_driver import tile_driver
from parlour.settlers import WONDERS, Game, Resources


@click.command()
@click.pass_context
def demo(context: click.Context) -> None:
    """Run TileDriver, then show a few lines from each game."""
    context.invoke(tile_driver)
    out = console()
    for title, lines in [
        ("Settlers: the Wonders", _wonders()),
        ("Settlers: a whole game among four bots", _settlers()),
        ("Rummikub", _rummikub()),
        ("Blackjack", _blackjack()),
    ]:
        out.print(f"\n{title}", style="bold")
        for line in lines:
            out.print(line, soft_wrap=True)
    out.print("\nSee `parlour --help` for more.", style="dim")


def _wonders() -> Iterator[str | Text]:
    game = Game()
    player = game.players[0]
    player.resources = Resources(clay=1, sheep=3, wood=1)
    for cities in ([0x405], [0x405, 0x609]):
        player.cities = cities
        try:
            SpecialItem.player_pick_item(WONDERS, game, player, 1, 0)
        except IllegalMoveError as refusal:
            yield f"Refused: {refusal}"
    yield f"With a second city: {player.special_item(WONDERS, 0)}"


def _settlers() -> Iterator[str | Text]:
    table = settlers.Table(players=4, seed=1)
    while (seat := table.current_player) is not None:
        for event in table.play_bot(seat, "strong"):
            if event["kind"] in ("wonder", "win"):
                yield event["text"]


def _rummikub() -> Iterator[str | Text]:
    rack, table = "G4 B4 Y9 B13 J", "R1 R2 R3 R4 | Y5 Y6 Y7"
    yield painted(f"With {rack} on the rack and {table} on the table:")
    yield from map(painted, describe(rummikub.solve(rack, table)))


def _blackjack() -> Iterator[str | Text]:
    table = blackjack.Table(stacked="6S 9H 5D 8C KH")
    seat = table.sit("Player", chips=100_00)
    table.bet(seat, 10_00)
    yield from (with_suits(event["text"]) for event in table.deal())
    advice = table.advise(seat)
    yield Text(f"Exact values: {advice}", style="italic")
    yield from (with_suits(event["text"]) for event in table.act(seat, advice.best))
