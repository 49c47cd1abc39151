"""The flags that the blackjack commands share."""

import functools
from collections.abc import Callable
from typing import Any

import click

from parlour import ParlourError
from parlour._cli import files
from parlour._cli.flags import flags, take
from parlour.blackjack import Rules


def rounds(text: str) -> int:
    plain = text.lower().replace(",", "").replace("_", "")
    for suffix, exponent in [("k", "e3"), ("m", "e6"), ("b", "e9"), ("g", "e9")]:
        plain = plain.replace(suffix, exponent)
    try:
        if float(plain).is_integer():
            return int(float(plain))
    except ValueError:
        pass
    raise ValueError(f"{text[:25]!r} is not a number of rounds like 500000, 20M or 1e9")


def _by_count(text: str, what: str) -> dict[int, float]:
    try:
        steps = [step.replace("=", ":").split(":") for step in text.replace(",", " ").split()]
        values = {int(count): float(value) for count, value in steps}
        if len(values) == len(steps):
            return values
    except ValueError:
        pass
    raise ValueError(f"give each count once with its {what}")


def ramp(text: str) -> dict[int, float]:
    return _by_count(text, "bet, like 1:1,2:4,3:8")


def _spots(text: str) -> dict[int, float]:
    spots = _by_count(text, "number of hands, like 2:2")
    if not all(hands.is_integer() for hands in spots.values()):
        raise ValueError("a number of hands is a whole number")
    return spots


COUNTING_FLAGS: dict[str, Any] = {
    "rounds": {"alias": "-n", "type": rounds},
    "count": {"metavar": "SYSTEM"},
    "spots": {"type": _spots, "metavar": "2:2,..."},
}
threads_option = click.option("--threads", type=int, metavar="N", help="[default: all cores]")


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
