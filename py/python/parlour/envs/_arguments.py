"""Checks on what the environments are given."""

import secrets
from collections.abc import Mapping
from typing import Any, TypeAlias, TypeVar

import gymnasium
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
    """Gymnasium's own seeds have 128 bits, which are folded into our 64."""
    if isinstance(seed, int) and seed >= 2**64:
        return int(np.random.SeedSequence(seed).generate_state(1, np.uint64)[0])
    return secrets.randbits(64) if seed is None else seed


def seed_of(env: gymnasium.Env[Any, Any] | gymnasium.vector.VectorEnv[Any, Any, Any]) -> int:
    """The seed of an environment's first games. Giving `np_random_seed` to reset repeats them."""
    seed = env.np_random_seed
    return int(env.np_random.integers(2**63)) if seed is None or seed < 0 else seed_or_random(seed)


def reset_option(options: Mapping[str, Any] | None, name: str | None = None) -> Any:
    """The one option that a reset takes. Others only warn, as PettingZoo's own test passes some."""
    if others := {key: value for key, value in (options or {}).items() if key != name}:
        taken = f"only the option {name!r}" if name else "no options"
        message = f"reset takes {taken}, and ignores {others!r}; give rules to the constructor"
        warn(ParlourWarning(message, "not_an_option"))
    return (options or {}).get(name or "")


def action_bytes(actions: object, shape: tuple[int, ...]) -> bytes:
    """A float would be cut down to some other action, so only integers are taken."""
    array = np.asarray(actions)
    if array.dtype.kind in "iu" and array.shape == shape:
        return array.astype(np.int64, copy=False).tobytes()
    if shape:
        raise TypeError(f"expected {shape[0]} integers, not {array.dtype} of shape {array.shape}")
    raise TypeError(f"an action is an index into action_names, not {actions!r:.80}")
