"""The flags of a plan that are about money, and the ramp that follows from them."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import click

from parlour._cli.blackjack.options import ramp, share
from parlour._cli.flags import cents
from parlour.blackjack import Report, Rules

# The risk of betting at full Kelly. More than this makes a bankroll grow more slowly.
KELLY_RISK = 0.135
_USUAL_UNIT, _USUAL_CHIP, _USUAL_SPREAD, _USUAL_UNITS = 10, 5, 12, 1000


def _money(text: str) -> float:
    return cents(text) / 100


def _risk(text: str) -> float:
    if not 0 < (risk := share(text)) < 1:
        raise ValueError("a risk is above 0 and below 100%")
    return risk


def _ramp(text: str) -> dict[int, float]:
    bets = ramp(text.replace("$", ""))
    if not (any(bets.values()) and all(0 <= bet < math.inf for bet in bets.values())):
        raise ValueError("give amounts of money, of which one at least is above 0")
    return bets


_AMOUNT: dict[str, Any] = {"type": _money, "metavar": "AMOUNT"}
_FLAGS: dict[str, dict[str, Any]] = {
    "bankroll": {"help": "All the money that you can lose.  [default: 1,000 units]"},
    "risk": {
        "type": _risk,
        "metavar": "5%",
        "help": "The most chance of losing it. Without --unit or --bets, it chooses the bets.",
    },
    "chip": {"help": "Bets that are chosen by --risk are multiples of this.  [default: 5]"},
    "unit": {"help": "The smallest bet.  [default: 10, or the table's]"},
    "spread": {"type": int, "metavar": "N", "help": "The largest bet, in units.  [default: 12]"},
    "bets": {
        "type": _ramp,
        "metavar": "1:25,2:100,...",
        "help": "Your own bets by count, in money.",
    },
    "rounds-per-hour": {"type": float, "default": 100, "metavar": "N", "help": "[default: 100]"},
}


def stake_options(command: Callable[..., None]) -> Callable[..., None]:
    for name, settings in reversed(_FLAGS.items()):
        click.option(f"--{name}", **_AMOUNT | settings)(command)
    return command


@dataclass
class Stakes:
    """Amounts are in money. None stands for a flag that was not given."""

    bankroll: float | None
    risk: float | None
    chip: float | None
    given_unit: float | None
    spread: int | None
    bets: dict[int, float] | None
    rounds_per_hour: float
    min_bet: float
    max_bet: float | None

    @classmethod
    def taken(cls, arguments: dict[str, Any], rules: Rules) -> "Stakes":
        """Removes the flags from a command's arguments, and checks that they go together."""
        given: list[Any] = [arguments.pop(name.replace("-", "_")) for name in _FLAGS]
        given += [rules.min_bet / 100, rules.max_bet and rules.max_bet / 100]
        stakes = cls(*given)
        if fault := stakes._fault():
            raise click.UsageError(fault)
        return stakes

    @property
    def chooses_unit(self) -> bool:
        return self.risk is not None and self.given_unit is None and self.bets is None

    @property
    def unit(self) -> float:
        """The smallest bet, unless the risk chooses it."""
        if self.bets:
            return min(filter(None, self.bets.values()))
        return max(_USUAL_UNIT, self.min_bet) if self.given_unit is None else self.given_unit

    @property
    def own_ramp(self) -> dict[int, float] | None:
        return self.bets and {count: bet / self.unit for count, bet in self.bets.items()}

    @property
    def widest(self) -> int:
        if self.own_ramp:
            return min(math.ceil(max(self.own_ramp.values())), 1000)
        return _USUAL_SPREAD if self.spread is None else self.spread

    def bankroll_with(self, unit: float) -> float:
        return _USUAL_UNITS * unit if self.bankroll is None else self.bankroll

    def fitted(self, flat: Report) -> tuple[Report, float]:
        """The report under the ramp to play, and its unit."""
        if not (self.chooses_unit and self.risk):
            return flat.with_bets(self.own_ramp or flat.best_bets(self.widest)), self.unit
        bets = flat.bets_for(
            self.bankroll or 0,
            self.risk,
            spread=self.widest,
            chip=self.chip or _USUAL_CHIP,
            min_bet=self.min_bet,
            max_bet=self.max_bet,
        )
        return bets.report, bets.unit

    def _fault(self) -> str | None:
        largest = max(self.bets.values()) if self.bets else self.unit * self.widest
        smallest_is, largest_is = (
            ("a bet is",) * 2 if self.bets else ("--unit is", "--unit times --spread is")
        )
        faults = {
            "--risk needs a --bankroll": self.risk and self.bankroll is None,
            "--bets has its own unit and spread": self.bets
            and (self.given_unit, self.spread) != (None, None),
            "--chip is for bets that are chosen by --risk": self.chip is not None
            and not self.chooses_unit,
            "--chip must be above 0": self.chip == 0,
            f"{smallest_is} below the table's smallest bet": 0 < self.unit < self.min_bet,
            f"{largest_is} above the table's largest bet": largest > (self.max_bet or math.inf)
            and not self.chooses_unit,
        }
        return next((fault for fault, holds in faults.items() if holds), None)
