"""A Rummikub move, as the pages show it."""

from parlour._web.limits import Json
from parlour.rummikub import Move


def described(move: Move, *, is_opening: bool) -> Json:
    """Adds what an `opening` is worth, which is not the rack value that it sheds."""
    return move.to_dict() | {"opening": _worth(move) if is_opening and move else None}


def _worth(opening: Move) -> int:
    own = [step.after for step in opening.steps if step.kind == "make" and not step.from_table]
    return sum(meld.points for meld in own if meld)
