"""A Rummikub move, as the pages show it."""

from parlour._web.limits import Json
from parlour.rummikub import Move


def described(move: Move, *, is_opening: bool) -> Json:
    """Adds `from_rack`, which marks each tile of the table, and what an `opening` is worth."""
    steps, marks = [step for step in move.steps if step.after is not None], []
    own_melds = [
        step.after for step in steps if step.after and len(step.from_rack) == len(step.after)
    ]
    for meld in move.table:
        step = steps.pop(next(place for place, it in enumerate(steps) if it.after == meld))
        unmarked, marked = list(step.from_rack), []
        for piece in meld:
            marked.append(piece in unmarked)
            if piece in unmarked:
                unmarked.remove(piece)
        marks.append(marked)
    opening = sum(meld.points for meld in own_melds) if is_opening and move else None
    return move.to_dict() | {"from_rack": marks, "opening": opening}
