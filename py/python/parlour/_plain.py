"""Turns what users pass as options into JSON for the core."""

import json
import math
import operator
from collections.abc import Iterable, Mapping
from typing import SupportsFloat, SupportsIndex

from parlour._errors import InvalidValueError

_MAX_SIZE = 200_000
_MAX_DEPTH = 20
_HUGE = 1e300


def to_json(data: object) -> str:
    """Covers NumPy's numbers, fractions, read-only mappings and any iterable."""
    size = 0

    def plain(value: object, depth: int) -> object:
        nonlocal size
        size += 1 + (len(value) if isinstance(value, str) else 0)
        if size > _MAX_SIZE or depth > _MAX_DEPTH:
            limits = f"{_MAX_SIZE:,} values and characters, nested {_MAX_DEPTH} deep"
            raise InvalidValueError(f"the data is over the limit of {limits}", "too_large")
        if value is None or isinstance(value, bool | str):
            return value
        if isinstance(value, Mapping):
            return {str(plain(key, depth + 1)): plain(it, depth + 1) for key, it in value.items()}
        if isinstance(value, Iterable):
            return [plain(item, depth + 1) for item in value]
        return _number(value)

    return json.dumps(plain(data, 0), ensure_ascii=False)


def _number(value: object) -> float | str:
    """JSON holds no giant number, NaN or infinity, so those go in a form that the core refuses."""
    if isinstance(value, int | SupportsIndex):
        return max(-_HUGE, min(operator.index(value), _HUGE))
    if isinstance(value, SupportsFloat):
        try:
            number = float(value)
        except OverflowError:
            number = math.inf
        return number if math.isfinite(number) else str(number)
    raise TypeError(f"expected a number, text, a list or a mapping, not {type(value).__name__}")
