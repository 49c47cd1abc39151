"""A Rummikub move, as the pages show it."""

from parlour._web.limits import Json
from parlour.rummikub import Move


def described(move: Move, *, is_opening: bool) -> Json:
    """Adds what an `opening` is worth, which is not the rack value that it sheds."""
    own_melds = [step.after for step in move.steps if step.kind == "make" and not step.from_table]
    opening = sum(meld.points for meld in own_melds if meld) if is_opening and move else None
    return move.to_dict() | {"opening": opening}
