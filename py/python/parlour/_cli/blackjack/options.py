"""The rule flags, which every blackjack command takes."""

import functools
from collections.abc import Callable
from decimal import Decimal, InvalidOperation
from typing import Any

import click

from parlour import ParlourError
from parlour._cli import files
from parlour.blackjack import Rules


def cents(amount: str) -> int:
    """Reads money as people type it: 10, 12.50, $5, 1,000."""
    whole, point, fraction = amount.strip().removeprefix("$").partition(".")
    groups = whole.split(",")
    try:
        value = Decimal("".join(groups) + point + fraction) * 100
        is_plain = len(amount) < 25 and ("".join(groups) + fraction).isdecimal()
        if is_plain and all(len(it) == 3 for it in groups[1:]) and len(fraction) <= 2:
            return int(value)
    except (InvalidOperation, ArithmeticError):
        pass
    raise ValueError(f"{amount[:25]!r} is not an amount like 10 or 12.50")


def _switch(name: str, *aliases: str, text: str) -> Callable[[Any], Any]:
    flag = name.replace("_", "-")
    return click.option(*aliases, f"--{flag}/--no-{flag}", name, default=None, help=text)


_OPTIONS = [
    click.option(
        "--rules", "rules_file", metavar="FILE", help="A JSON file of rules; flags override it."
    ),
    click.option(
        "--preset",
        metavar="NAME",
        help="vegas-strip, downtown, atlantic-city, european or single-deck.",
    ),
    click.option("--decks", type=int, help="1 to 8.  [default: 6]"),
    _switch("dealer_hits_soft_17", "--h17/--s17", text="[default: s17]"),
    click.option("--double-on", metavar="any|9-11|10-11", help="[default: any]"),
    _switch("double_after_split", "--das/--no-das", text="[default: das]"),
    click.option("--max-hands", type=int, help="After splits: 1 to 4.  [default: 4]"),
    _switch("resplit_aces", text="[default: no]"),
    _switch("hit_split_aces", text="[default: no]"),
    click.option("--surrender", metavar="none|late|early", help="[default: none]"),
    click.option("--blackjack-pays", metavar="ODDS", help="Like 6:5.  [default: 3:2]"),
    _switch("dealer_peeks", "--peek/--no-peek", text="[default: peek]"),
    click.option("--penetration", type=float, help="0 shuffles every round.  [default: 0.75]"),
    click.option("--min-bet", type=cents, metavar="AMOUNT", help="The table's minimum."),
    click.option("--max-bet", type=cents, metavar="AMOUNT", help="The table's maximum."),
]


def rule_options(command: Callable[..., None]) -> Callable[..., None]:
    """Adds the flags, and passes them to the command as `rules`."""

    @functools.wraps(command)
    def with_rules(rules_file: str | None, preset: str | None, **options: Any) -> None:
        rules = Rules() if preset is None else Rules.preset(preset)
        if rules_file is not None:
            rules = _read(rules_file, rules)
        flags = {name: options.pop(name) for name in rules.to_dict()}
        command(rules=rules.replace(**{k: v for k, v in flags.items() if v is not None}), **options)

    for option in reversed(_OPTIONS):
        option(with_rules)
    return with_rules


def _read(path: str, base: Rules) -> Rules:
    text, name = files.read_text(path), files.label(path)
    data = files.parse_json(text, name)
    if not isinstance(data, dict):
        raise click.ClickException(f'{name} must hold a JSON object, like {{"decks": 2}}')
    try:
        return Rules.from_json(text) if "format" in data else base.replace(**data)
    except (ParlourError, TypeError) as error:
        raise click.ClickException(f"{name}: {error}") from None
