"""The flags for the set and the house rules, which every Rummikub command takes."""

import functools
from collections.abc import Callable
from typing import Any

import click

from parlour.rummikub import Rules

_STANDARD = Rules()
_HELP = {
    "copies": "Copies of each numbered tile; the 5-6 player set has 3.",
    "jokers": "Jokers in the set; the 5-6 player set has 4.",
    "opening_points": "What an opening must be worth.",
    "opening_may_use_table": "Let the rest of an opening turn use the table.",
    "joker_penalty": "What a joker on the rack counts.",
}


def rule_options(command: Callable[..., None]) -> Callable[..., None]:
    """Adds the flags, and passes them to the command as `rules`."""

    @functools.wraps(command)
    def with_rules(**options: Any) -> None:
        rules = Rules(**{name: options.pop(name) for name in _HELP})
        command(rules=rules, **options)

    for name, text in reversed(_HELP.items()):
        default = getattr(_STANDARD, name)
        is_flag = isinstance(default, bool)
        flag = f"--{name.replace('_', '-')}"
        click.option(flag, default=default, is_flag=is_flag, show_default=True, help=text)(
            with_rules
        )
    return with_rules
