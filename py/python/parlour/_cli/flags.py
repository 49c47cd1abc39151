"""Makes a flag from the core's description of an option."""

from collections.abc import Callable
from decimal import Decimal, InvalidOperation
from typing import Any, TypeVar

import click

from parlour import Option, describe_options

_Command = TypeVar("_Command", bound=Callable[..., None])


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


_BY_KIND: dict[str, dict[str, Any]] = {
    "whole": {"type": int, "metavar": "N"},
    "number": {"type": float, "metavar": "NUMBER"},
    "cents": {"type": cents, "metavar": "AMOUNT"},
    "ratio": {"metavar": "ODDS"},
}


def flags(topic: str, **special: dict[str, Any] | None) -> Callable[[_Command], _Command]:
    """Adds a flag for each option of a topic. A flag that is not given has the value None.

    A keyword changes that option's flag with settings for click, and an `alias`. None leaves the
    flag out.
    """

    def decorate(command: _Command) -> _Command:
        for option in reversed(describe_options(topic)):
            if (changes := special.get(option["name"], {})) is not None:
                _flag(option, **changes)(command)
        return command

    return decorate


def take(topic: str, arguments: dict[str, Any]) -> dict[str, Any]:
    """Removes a topic's flags from a command's arguments, and returns those that were given."""
    taken = {it["name"]: arguments.pop(it["name"], None) for it in describe_options(topic)}
    return {name: value for name, value in taken.items() if value is not None}


def _flag(option: Option, alias: str | None = None, **changes: Any) -> Callable[[Any], Any]:
    name = option["name"].replace("_", "-")
    spelling = f"--{name}/--no-{name}" if option["kind"] == "flag" else f"--{name}"
    settings: dict[str, Any] = {"default": None, "help": option["help"] + _notes(option)}
    settings |= _BY_KIND.get(option["kind"], {})
    if option["choices"]:
        settings["metavar"] = "|".join(option["choices"])
    spellings = [alias, spelling] if alias else [spelling]
    return click.option(*spellings, option["name"], **settings | changes)


def _notes(option: Option) -> str:
    default, limits = option["default"], option["range"]
    if default is None or option["kind"] in ("cents", "other"):
        return ""
    if option["kind"] == "flag":
        return f"  [default: {'yes' if default else 'no'}]"
    within = f"{limits[0]:,.12g} to {limits[1]:,.12g}; " if limits else ""
    return f"  [{within}default: {f'{default:,}' if isinstance(default, int) else default}]"
