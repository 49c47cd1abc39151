"""`parlour blackjack advise`, `chart` and `edge`."""

from pathlib import Path
from typing import Any

import click

from parlour import blackjack
from parlour._cli.blackjack import screen
from parlour._cli.blackjack.options import rule_options
from parlour._cli.output import console, json_option, print_json
from parlour._files import write_atomically
from parlour.blackjack import Rules

_VERSUS = {"v", "vs"}
_VALUES = ["A", *map(str, range(2, 11))]


def _counts(text: str) -> list[int]:
    words = text.replace(",", " ").split()
    if not all(word.isdecimal() for word in words):
        raise ValueError("give ten counts, of A, 2 to 9 and T, like 4,4,4,4,4,4,4,4,4,16")
    return [int(word) for word in words]


_shoe_option = click.option(
    "--shoe",
    type=_counts,
    metavar="COUNTS",
    help="The cards before the deal: counts of A, 2 to 9 and T.",
)


@click.command()
@click.argument("cards", nargs=-1)
@click.option("--hand", metavar="CARDS", help="Your cards, if not given as arguments.")
@click.option(
    "--upcard",
    "--dealer",
    "--vs",
    metavar="CARD",
    help="The dealer's card; by default, the last argument.",
)
@click.option("--hands", default=1, help="Above 1, the hand is one of so many from a split.")
@_shoe_option
@json_option
@rule_options
def advise(
    cards: tuple[str, ...],
    hand: str | None,
    upcard: str | None,
    hands: int,
    shoe: list[int] | None,
    as_json: bool,
    rules: Rules,
) -> None:
    """Give the exact value of each action, as a share of the bet.

    \b
    Examples:
      parlour blackjack advise T 6 vs T --surrender late
      parlour blackjack advise --hand "8 8" --upcard A --shoe 3,4,4,1,4,1,1,3,2,10
    """
    words = " ".join([hand or "", *cards]).split()
    if upcard is None and cards and len(words) >= 2:
        upcard = words.pop()
        words = words[:-1] if words[-1].lower() in _VERSUS else words
    if upcard is None or _VERSUS & {word.lower() for word in [*words, upcard]}:
        raise click.UsageError("give your cards and then one upcard, like: T 6 vs T")
    advice = blackjack.advise(" ".join(words), upcard, rules, shoe, hands)
    if as_json:
        names = ["best", "stand", "hit", "double", "split", "surrender", "insurance"]
        print_json({name: getattr(advice, name) for name in names})
        return
    console().print(f"{blackjack.Hand(words)} against {upcard.upper()}: {rules}", style="dim")
    console().print(screen.advice(advice))


@click.command()
@click.option(
    "--out",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE",
    help="Write a .csv, .html, .png or .svg instead.",
)
@_shoe_option
@json_option
@rule_options
def chart(out: Path | None, shoe: list[int] | None, as_json: bool, rules: Rules) -> None:
    """Derive the basic strategy chart for the rules.

    \b
    H hit, S stand, D double, P split, R surrender.
    A second letter is the play when the first is not allowed.

    \b
    Examples:
      parlour blackjack chart --decks 2 --h17
      parlour blackjack chart --out chart.csv
    """
    strategy = blackjack.analyze(rules, shoe).chart()
    if out is not None:
        _write(strategy, out, rules)
    if as_json:
        print_json({"columns": strategy.columns, "rows": dict(strategy.rows)})
    elif out is not None:
        click.echo(f"Wrote {out}")
    else:
        console().print(str(rules), style="bold")
        console().print(strategy)
        console().print("H hit, S stand, D double, P split, R surrender.", style="dim")
        console().print("A second letter is the play when the first is not allowed.", style="dim")


def _write(strategy: blackjack.Chart, path: Path, rules: Rules) -> None:
    suffix = path.suffix.lower()
    if suffix in (".png", ".svg"):
        strategy.picture().save(path, scale=2)
    elif suffix == ".csv":
        write_atomically(path, strategy.to_csv().encode())
    elif suffix in (".html", ".htm"):
        head = (
            '<!doctype html>\n<html lang="en"><meta charset="utf-8"><title>Basic strategy</title>'
        )
        heading = f'<h1 style="font:bold 16px sans-serif">{rules}</h1>'
        write_atomically(path, f"{head}\n{heading}\n{strategy.to_html()}\n</html>\n".encode())
    else:
        raise click.UsageError("--out must end in .csv, .html, .png or .svg")


@click.command()
@click.option("--effects", is_flag=True, help="Also show each card's effect of removal.")
@_shoe_option
@json_option
@rule_options
def edge(effects: bool, shoe: list[int] | None, as_json: bool, rules: Rules) -> None:
    """Give the exact value of a round with best play.

    \b
    Example:
      parlour blackjack edge --preset single-deck --effects
    """
    analysis = blackjack.analyze(rules, shoe)
    removals = dict(zip(_VALUES, analysis.effects_of_removal(), strict=True)) if effects else {}
    if as_json:
        result: dict[str, Any] = {"ev": analysis.ev, "insurance": analysis.insurance}
        print_json(result | ({"effects_of_removal": removals} if effects else {}))
        return
    out = console()
    out.print(str(rules), style="dim")
    out.print(
        f"{'Player' if analysis.ev > 0 else 'House'} edge: {abs(analysis.ev):.4%}", style="bold"
    )
    out.print(f"A round is worth {analysis.ev:+.4%} of the first bet.")
    if analysis.insurance is not None:
        out.print(f"Insurance is worth {analysis.insurance:+.4%} of its stake.")
    for value, effect in removals.items():
        out.print(f"  Without one {value:>2}: {effect:+.4%}")
