"""The flags for the set and the house rules, which every Rummikub command takes."""

import functools
from collections.abc import Callable
from typing import Any

from parlour._cli.flags import flags, take
from parlour.rummikub import Rules


def rule_options(command: Callable[..., None]) -> Callable[..., None]:
    """Adds the flags, and passes them to the command as `rules`."""

    @flags("rummikub_rules")
    @functools.wraps(command)
    def with_rules(**arguments: Any) -> None:
        rules = Rules(**take("rummikub_rules", arguments))
        command(rules=rules, **arguments)

    return with_rules
