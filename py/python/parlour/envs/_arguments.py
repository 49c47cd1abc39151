"""Checks on what the environments are given."""

import secrets
from collections.abc import Mapping
from typing import Any, TypeAlias, TypeVar

import numpy as np

from parlour import ParlourWarning, blackjack, rummikub, settlers
from parlour._errors import warn

_Rules = TypeVar("_Rules", blackjack.Rules, rummikub.Rules, settlers.Rules)
# Options in a dict can come from a training run's configuration, or go into Gymnasium's JSON.
GivenRules: TypeAlias = _Rules | Mapping[str, Any] | None


def as_rules(kind: type[_Rules], rules: GivenRules[_Rules]) -> _Rules:
    if isinstance(rules, kind):
        return rules
    if rules is None or isinstance(rules, Mapping):
        return kind(**(rules or {}))
    given = f"{type(rules).__module__}.{type(rules).__name__}".removeprefix("builtins.")
    raise TypeError(f"expected a {kind.__module__}.Rules or a dict of its options, not a {given}")


def seed_or_random(seed: int | None) -> int:
    return secrets.randbits(64) if seed is None else seed


def warn_of_reset_options(options: object) -> None:
    """They are not refused, because PettingZoo's own test passes some."""
    if options:
        message = f"reset takes no options, and ignores {options!r}; give rules to the constructor"
        warn(ParlourWarning(message, "not_an_option"))


def action_bytes(actions: object, shape: tuple[int, ...]) -> bytes:
    """A float would be cut down to some other action, so only integers are taken."""
    array = np.asarray(actions)
    if array.dtype.kind in "iu" and array.shape == shape:
        return array.astype(np.int64, copy=False).tobytes()
    if shape:
        raise TypeError(f"expected {shape[0]} integers, not {array.dtype} of shape {array.shape}")
    raise TypeError(f"an action is an index into action_names, not {actions!r:.80}")
