"""The core's bytes as NumPy arrays, and what every environment says about them."""

from __future__ import annotations

import math
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeAlias

import numpy as np
from gymnasium import spaces
from numpy.typing import ArrayLike, NDArray

from parlour.envs._arguments import seed_or_random

if TYPE_CHECKING:
    from parlour._native.learning import _Games

Observation: TypeAlias = NDArray[np.uint8]
Mask: TypeAlias = NDArray[np.int8]


class Described:
    """What the numbers of an environment stand for.

    action_names: The name of each action, by its number.
    """

    action_names: tuple[str, ...]

    _is_seeded = False

    def __setstate__(self, state: dict[str, Any]) -> None:
        """A copy plays the same games as its original only if a seed asked for that."""
        vars(self).update(state)
        if (games := state.get("_games")) and not self._is_seeded:
            games.reseed(seed_or_random(None))
        if "_np_random" in state and not self._is_seeded:
            vars(self).update(_np_random=None, _np_random_seed=None)

    def _describe(self, games: _Games) -> None:
        self.action_names, self._parts = tuple(games.action_names()), games.parts()

    def _observation_box(self) -> spaces.Space[Any]:
        most = [np.full(math.prod(part["shape"]), part["most"], np.uint8) for part in self._parts]
        return spaces.Box(0, np.concatenate(most), dtype=np.uint8)

    def unpack(self, observations: ArrayLike | Mapping[str, Any]) -> dict[str, NDArray[Any]]:
        """The named parts of one observation, or of an array of them, each in its own shape.

        It also takes PettingZoo's dict, which has the array under "observation".
        """
        if isinstance(observations, Mapping):
            return self.unpack(observations["observation"])
        rows, parts, start = np.asarray(observations), {}, 0
        size = sum(math.prod(part["shape"]) for part in self._parts)
        if rows.shape[-1:] != (size,):
            raise TypeError(f"an observation has {size} numbers, not the shape {rows.shape}")
        for part in self._parts:
            end = start + math.prod(part["shape"])
            parts[part["name"]] = rows[..., start:end].reshape((*rows.shape[:-1], *part["shape"]))
            start = end
        return parts
