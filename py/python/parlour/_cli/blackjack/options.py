"""The rule flags, which every blackjack command takes."""

import functools
from collections.abc import Callable
from typing import Any

import click

from parlour import ParlourError
from parlour._cli import files
from parlour._cli.flags import flags, take
from parlour.blackjack import Rules


def rule_options(command: Callable[..., None]) -> Callable[..., None]:
    """Adds the flags, and passes them to the command as `rules`."""

    @click.option(
        "--rules", "rules_file", metavar="FILE", help="A JSON file of rules; flags override it."
    )
    @click.option(
        "--preset",
        metavar="NAME",
        help="vegas-strip, downtown, atlantic-city, european or single-deck.",
    )
    @flags(
        "blackjack_rules",
        dealer_hits_soft_17={"alias": "--h17/--s17"},
        double_after_split={"alias": "--das/--no-das"},
        dealer_peeks={"alias": "--peek/--no-peek"},
    )
    @functools.wraps(command)
    def with_rules(rules_file: str | None, preset: str | None, **arguments: Any) -> None:
        rules = Rules() if preset is None else Rules.preset(preset)
        if rules_file is not None:
            rules = _read(rules_file, rules)
        rules = rules.replace(**take("blackjack_rules", arguments))
        command(rules=rules, **arguments)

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
