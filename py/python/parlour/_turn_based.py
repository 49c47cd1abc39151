"""What every game in play offers."""

from collections.abc import Mapping, Sequence
from typing import Any, Protocol, runtime_checkable


@runtime_checkable
class TurnBased(Protocol):
    """A game in play: a `blackjack.Table`, a `rummikub.Game` or a `settlers.Table`.

    Code that is written against this serves every game. Each class also has `from_json`.
    """

    @property
    def current_player(self) -> int | None:
        """The seat to move. Nobody has a decision if it is None or has no legal actions."""

    @property
    def seats_to_act(self) -> Sequence[int]:
        """Every seat that has a decision. There is none once the game is over."""

    def default_action(self, seat: int, /) -> Any:
        """What a clock plays for a seat whose time is up. It spends nothing and offers nothing."""

    def legal_actions(self, seat: int, /) -> Sequence[Any]:
        """Actions that `act` would accept. There are none unless the seat has a decision."""

    def act(self, seat: int, action: Any, /) -> Sequence[Mapping[str, Any]]:
        """Takes an action, and returns its events. Each has a "kind" and a "text"."""

    def view(self, seat: int | None = None, /) -> Mapping[str, Any]:
        """What a seat may know or, with None, an onlooker."""

    def to_json(self) -> str:
        """Saves the game, in any state."""
