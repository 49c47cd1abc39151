"""Our pictures as the frames of a video, which must all have one size."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from parlour import InvalidValueError, Picture, settlers

MODES = ["rgb_array", "ansi"]
_FELT = (0x1B, 0x63, 0x45)
_GAP = 12


def checked_mode(mode: str | None) -> str | None:
    if mode not in (None, *MODES):
        raise InvalidValueError(f"render_mode is rgb_array or ansi, not {mode!r}", "unknown_choice")
    return mode


def frame(rows: Sequence[Sequence[Picture]], width: int, height: int) -> NDArray[np.uint8]:
    """Lays the rows out on felt, and shrinks them if they would not fit."""
    heights = [max(picture.height for picture in row) + _GAP for row in rows]
    widths = [sum(picture.width + _GAP for picture in row) for row in rows]
    scale = min(1, (width - 2 * _GAP) / max(widths), (height - 2 * _GAP) / sum(heights))
    canvas = np.full((height, width, 3), _FELT, np.uint8)
    top = (height - scale * (sum(heights) - _GAP)) / 2
    for row, row_width, row_height in zip(rows, widths, heights, strict=True):
        left = (width - scale * (row_width - _GAP)) / 2
        for picture in row:
            _paste(canvas[int(top) :, int(left) :], picture, scale)
            left += scale * (picture.width + _GAP)
        top += scale * row_height
    return canvas


def settlers_frame(table: settlers.Table, mode: str | None) -> NDArray[np.uint8] | str | None:
    if mode == "ansi":
        points = ", ".join(str(seat["points"]) for seat in table.view()["seats"])
        return f"{table!r}\nPoints: {points}"
    return None if mode is None else frame([[table.picture()]], 960, 880)


def _paste(corner: NDArray[np.uint8], picture: Picture, scale: float) -> None:
    image = picture.render(scale)
    pixels = np.frombuffer(image.rgba(), np.uint8).reshape(image.height, image.width, 4)
    place, opacity = corner[: image.height, : image.width], pixels[..., 3:] / 255
    place[:] = pixels[..., :3] * opacity + place * (1 - opacity)
