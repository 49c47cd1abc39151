"""`parlour settlers review`."""

import click

from parlour import InvalidValueError, Record
from parlour import settlers as game
from parlour._cli import plots
from parlour._cli.files import label, read_text
from parlour._cli.output import console, counted, json_option, print_json, table

_SHOWN = 8


@click.command()
@click.argument("file")
@click.option("--seat", type=int, metavar="N", default=0, show_default=True)
@click.option(
    "--plot", metavar="FILE", help="Draw the chances through the game, as .png, .svg or .pdf."
)
@json_option
def review(file: str, seat: int, plot: str | None, as_json: bool) -> None:
    """Tell a seat's luck from its play, and list its costliest mistakes.

    FILE is a saved Record, such as the one that the web table offers after a game. Each move is
    judged by what the seat knew then. Write - for standard input.

    \b
    Example:
      parlour settlers review game.json --seat 0 --plot chances.png
    """
    if plot:
        plots.check(plot)
    try:
        record = Record.from_json(read_text(file))
    except InvalidValueError as fault:
        raise click.ClickException(f"{label(file)}: {fault}") from None
    result = game.review(record, seat)
    if plot:
        from parlour.settlers._plot import chances

        plots.save(chances(result, _SHOWN), plot)
    if as_json:
        print_json(result.to_dict())
    else:
        _print(record, result)


def _print(record: Record, result: game.Review) -> None:
    seat, mistakes = result.seat, result.mistakes
    end = (result.chances or [result.start])[-1][seat]
    console().print(
        f"Seat {seat} began with a {result.start[seat]:.0%} chance, and ended with {end:.0%}."
    )
    console().print(f"Luck was worth {result.luck:+.0%}.", end=" ")
    if not mistakes:
        console().print("The master finds no mistake.")
        return
    console().print(f"{counted(len(mistakes), 'mistake')} cost {result.cost:.0%}.\n")
    listing = table("", "Action", "Played", "Better", "Chance", "Cost")
    for column in (1, 4, 5):
        listing.columns[column].justify = "right"
    start = record.at(0)
    assert isinstance(start, game.Table)
    for rank, it in enumerate(mistakes[:_SHOWN], 1):
        moves = (_in_words(start.board, action) for action in (it.action, it.better))
        figures = (f"{it.win_chance:.1%}", f"{100 * it.cost:.1f}")
        listing.add_row(str(rank), str(it.position + 1), *moves, *figures)
    console().print(listing)


def _in_words(board: game.Topology, text: str) -> str:
    action = game.Action.parse(text)
    if action.place and action.kind in ("settlement", "city"):
        return f"{text}\n  {board.describe(action.place)}"
    if action.place and action.kind == "robber":
        return f"{text}\n  {board.terrain_of(action.place)} {board.number_of(action.place) or ''}"
    return text
