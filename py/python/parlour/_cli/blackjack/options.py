"""The flags that the blackjack commands share."""

import functools
import re
from collections.abc import Callable
from typing import Any, NamedTuple

import click

from parlour import ParlourError
from parlour._cli import files
from parlour._cli.flags import flags, take
from parlour.blackjack import Rules, simulate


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


def share(text: str) -> float:
    """Reads 5% or 0.05."""
    number = text.strip().removesuffix("%")
    try:
        value = float(f"{number.strip()}e-2" if number != text.strip() else number)
    except ValueError:
        value = -1
    if not 0 <= value <= 1:
        raise ValueError(f"{text[:25]!r} is not a share like 5% or 0.05")
    return value


class Penetration(NamedTuple):
    """`decks` is the size of the shoe, if it was given as decks dealt out of so many."""

    dealt: float
    decks: int | None = None

    def set_in(self, rules: Rules) -> Rules:
        if self.decks not in (None, rules.decks):
            raise click.UsageError(
                f"that penetration is out of {self.decks} decks, and the shoe has {rules.decks}; "
                f"give --decks {self.decks}, or write {100 * self.dealt:.3g}%"
            )
        return rules.replace(penetration=self.dealt)


def penetration(text: str) -> Penetration:
    try:
        if found := re.fullmatch(r"\s*([\d.]+)\s*/\s*([1-9])\s*", text):
            return Penetration(share(str(float(found[1]) / int(found[2]))), int(found[2]))
        return Penetration(share(text))
    except ValueError:
        raise ValueError(f"{text[:25]!r} is not a penetration like 4.5/6, 75% or 0.75") from None


def _cover(text: str) -> dict[str, str | int]:
    pairs = [word.replace(":", "=").split("=") for word in text.replace(",", " ").split()]
    if not pairs or any(len(pair) != 2 for pair in pairs) or len(dict(pairs)) < len(pairs):
        raise ValueError("give each limit once, like after_loss=no_raise,most_times=2")
    return {name.replace("-", "_"): int(it) if it.isdecimal() else it for name, it in pairs}


def side_count_for(count: str, asked: str | None) -> str | None:
    """The systems that are meant to have a side count get one, unless it is turned off."""
    if asked is not None:
        return None if asked == "none" else asked
    tags, *meant = (simulate(rounds=1, count=it).tags for it in (count, "hi-opt-ii", "omega-ii"))
    return "aces" if tags in meant else None


USUAL_SIDE_COUNT: dict[str, Any] = {
    "type": click.Choice(["aces", "none"], case_sensitive=False),
    "metavar": "aces|none",
    "help": "Adjust the count for betting by the aces.  [default: for hi-opt-ii and omega-ii]",
}
COUNTING_FLAGS: dict[str, Any] = {
    "rounds": {"alias": "-n", "type": rounds},
    "count": {"metavar": "SYSTEM"},
    "spots": {"type": _spots, "metavar": "2:2,..."},
    "cover": {"type": _cover, "metavar": "LIMIT=VALUE,..."},
    "error_rate": {"type": share, "metavar": "SHARE"},
}
threads_option = click.option("--threads", type=int, metavar="N", help="[default: all cores]")


_PENETRATION = {
    "type": penetration,
    "metavar": "4.5/6|75%",
    "help": "How much is dealt before the cut card. 0 shuffles after every round.  [default: 75%]",
}


def rule_options(
    command: Callable[..., None], *, has_penetration: bool = True
) -> Callable[..., None]:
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
        penetration=_PENETRATION if has_penetration else None,
    )
    @functools.wraps(command)
    def with_rules(rules_file: str | None, preset: str | None, **arguments: Any) -> None:
        rules = Rules() if preset is None else Rules.preset(preset)
        if rules_file is not None:
            rules = _read(rules_file, rules)
        cut = arguments.pop("penetration", None)
        rules = rules.replace(**take("blackjack_rules", arguments))
        command(rules=rules if cut is None else cut.set_in(rules), **arguments)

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
