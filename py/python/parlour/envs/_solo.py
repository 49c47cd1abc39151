"""Settlers for Gymnasium: one agent against bots."""

from collections.abc import Iterable
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from parlour import IllegalMoveError, settlers
from parlour.envs._arguments import GivenRules, action_bytes, reset_option
from parlour.envs._arrays import Described, Mask, Observation
from parlour.envs._frames import MODES, checked_mode, settlers_frame
from parlour.envs._vectors import Opponent, SettlersVectorEnv


class SettlersSoloEnv(gymnasium.Env[Observation, np.int64], Described):
    """Each episode is a game with no trades between players, whose other seats play by themselves.

    A win earns 1, and the losers share a loss of 1. `info["action_mask"]` marks the legal actions.
    Any other ends the game with a reward of -1, and sets `info["illegal_action"]`.

    opponents: One to five, in the order of play after the agent. Each is a bot's name, or a
        function from a seat's view to its action.
    blueprint: A scenario of your own, in the place of the rules'.
    seat: The agent's. By default each game draws one.
    skip_forced: Whether an action is taken for the agent when it has no other.
    point_reward: What each point that the agent gains adds to the reward, or takes away if lost.
    render_mode: "rgb_array", "ansi" or None.
    """

    metadata = {"render_modes": MODES, "render_fps": 2}  # noqa: RUF012

    def __init__(
        self,
        opponents: Iterable[Opponent] = ("strong", "strong", "strong"),
        rules: GivenRules[settlers.Rules] = None,
        blueprint: settlers.Blueprint | None = None,
        seat: int | None = None,
        skip_forced: bool = False,
        point_reward: float = 0.0,
        render_mode: str | None = None,
    ) -> None:
        self.render_mode = checked_mode(render_mode)
        self._one = SettlersVectorEnv(
            1, opponents, rules, blueprint, seat, skip_forced, point_reward
        )
        self._describe(self._one._games)
        self.observation_space = self._one.single_observation_space
        self.action_space = self._one.single_action_space
        self._is_over = False

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Deals a game. The option "table" gives one to go on from, by default as its mover."""
        table = reset_option(options, "table")
        super().reset(seed=seed)
        self._is_seeded |= seed is not None
        self._one._np_random, self._one._np_random_seed = self.np_random, self.np_random_seed
        observations, _ = self._one.reset(seed=seed, options=table and {"tables": [table]})
        self._is_over = False
        return observations[0], self._info(is_illegal=False)

    def step(self, action: np.int64 | int) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if self._is_over:
            raise IllegalMoveError("the episode is over; reset the environment", "wrong_state")
        observations, rewards, ended, cut_off, infos = self._one.step(
            np.frombuffer(action_bytes(action, ()), np.int64)
        )
        self._is_over = bool(ended[0] or cut_off[0])
        info = self._info(bool(infos["illegal_action"][0]))
        return observations[0], float(rewards[0]), bool(ended[0]), bool(cut_off[0]), info

    def action_masks(self) -> Mask:
        """A 1 for each legal action. Maskable algorithms look for a method of this name."""
        return self._one.action_masks().reshape(-1)

    def bot_action(self, bot: str = "strong") -> int:
        """What a built-in bot would do for the agent."""
        return int(self._one.bot_actions(bot)[0])

    @property
    def table(self) -> settlers.Table:
        """A copy of the table."""
        return self._one.table(0)

    @property
    def seat(self) -> int:
        """The agent's seat in this game."""
        return self._one.seat(0)

    def render(self) -> NDArray[np.uint8] | str | None:
        return settlers_frame(self.table, self.render_mode)

    def _info(self, is_illegal: bool) -> dict[str, Any]:
        return {"action_mask": self.action_masks(), "illegal_action": is_illegal}
