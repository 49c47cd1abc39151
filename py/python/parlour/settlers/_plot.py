"""Plots a review. It needs Matplotlib."""

from itertools import count

from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from parlour.settlers import Review

# The seats' colours on the board, with grey in the place of white.
_COLOURS = ["#d92d27", "#1c4fd8", "#8a8a85", "#ff9214", "#8e3bc4", "#12a898"]


def chances(review: Review, marked: int) -> Figure:
    """Every seat's chance through the game, with so many of the worst mistakes numbered."""
    rows = [review.start, *review.chances]
    figure = Figure(figsize=(9, 4.5), dpi=120, layout="constrained")
    axes = figure.subplots()
    for seat, line in enumerate(zip(*rows, strict=True)):
        is_own = seat == review.seat
        style = {"linewidth": 2.2, "zorder": 3} if is_own else {"linewidth": 1, "alpha": 0.7}
        axes.plot(line, color=_COLOURS[seat], label=f"Seat {seat}", **style)  # type: ignore[arg-type]
    badge = {"boxstyle": "circle,pad=0.25", "fc": "white", "ec": "0.2"}
    badges: list[tuple[int, float]] = []
    for rank, mistake in enumerate(review.mistakes[:marked], 1):
        point = (mistake.position, rows[mistake.position][review.seat])
        badges.append(_free_place(point, badges, width=0.03 * len(rows)))
        axes.annotate(
            str(rank), point, badges[-1], ha="center", va="center", fontsize=8,
            bbox=badge, arrowprops={"arrowstyle": "-", "color": "0.2"},
        )  # fmt: skip
    axes.set_title(f"The chances of winning, as seat {review.seat} could judge them")
    axes.set(
        xlabel="Actions played (the numbers mark its worst mistakes)"
        if badges
        else "Actions played"
    )
    axes.set(xlim=(0, max(len(rows) - 1, 1)), ylim=(0, 1.01))
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.grid(axis="y", color="0.92")
    figure.legend(loc="outside right upper", frameon=False)
    axes.spines[["top", "right"]].set_visible(False)
    return figure


def _free_place(
    point: tuple[int, float], taken: list[tuple[int, float]], width: float
) -> tuple[int, float]:
    """A place above or below the point, where a badge hides no other."""
    position, chance = point
    step = -0.06 if chance > 0.6 else 0.06
    near = [height for other, height in taken if abs(other - position) < width]
    heights = (chance + step * steps for steps in count(2))
    return position, next(it for it in heights if all(abs(it - other) > 0.055 for other in near))
