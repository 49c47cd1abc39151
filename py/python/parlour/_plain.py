"""Turns what users pass as options into JSON for the core."""

import json
import operator
from collections.abc import Mapping
from typing import Any, SupportsFloat, SupportsIndex


def to_json(data: object) -> str:
    return json.dumps(data, default=_plain, allow_nan=False)


def _plain(value: Any) -> object:
    """Covers NumPy's numbers, fractions, read-only mappings and any sequence."""
    if isinstance(value, Mapping):
        return dict(value)
    if hasattr(value, "__iter__"):
        return list(value)
    if isinstance(value, SupportsIndex):
        return operator.index(value)
    if isinstance(value, SupportsFloat):
        return float(value)
    raise TypeError(f"a {type(value).__name__} is not a number, text, list or mapping")
