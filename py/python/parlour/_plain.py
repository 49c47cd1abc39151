"""Turns what users pass as options into JSON for the core."""

import itertools
import json
import math
import operator
from collections.abc import Iterable, Mapping
from typing import SupportsFloat, SupportsIndex, TypeVar

from parlour._errors import InvalidValueError

_MAX_ITEMS = 10_000
_MAX_DEPTH = 20
_HUGE = 1e300
_T = TypeVar("_T")


def to_json(data: object) -> str:
    return json.dumps(_plain(data, 0))


def _plain(value: object, depth: int) -> object:
    """Covers NumPy's numbers, fractions, read-only mappings and any iterable."""
    if value is None or isinstance(value, bool | str):
        return value
    if isinstance(value, Mapping):
        pairs = _limited(value.items(), depth)
        return {str(_plain(key, depth + 1)): _plain(item, depth + 1) for key, item in pairs}
    if isinstance(value, Iterable):
        return [_plain(item, depth + 1) for item in _limited(value, depth)]
    # JSON holds no giant number, NaN or infinity, so those go in a form that the core can refuse.
    if isinstance(value, SupportsIndex):
        return max(-_HUGE, min(operator.index(value), _HUGE))
    if isinstance(value, SupportsFloat):
        return number if math.isfinite(number := float(value)) else str(number)
    raise TypeError(f"expected a number, text, a list or a mapping, not {type(value).__name__}")


def _limited(items: Iterable[_T], depth: int) -> list[_T]:
    if depth == _MAX_DEPTH:
        raise InvalidValueError(f"the data is nested over {_MAX_DEPTH} deep", "too_large")
    taken = list(itertools.islice(items, _MAX_ITEMS + 1))
    if len(taken) > _MAX_ITEMS:
        raise InvalidValueError(f"a list has over {_MAX_ITEMS} items", "too_large")
    return taken
