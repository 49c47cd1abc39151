"""Gymnasium's vector environments, which step all their games in one call into the core."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from typing import Any, Generic, TypeAlias, TypeVar

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from parlour import InvalidValueError, ParlourError, blackjack, settlers
from parlour._matches import checked_bots
from parlour._native.learning import BlackjackGames, SoloGames
from parlour.envs._arguments import GivenRules, action_bytes, as_rules, reset_option, seed_of
from parlour.envs._arrays import Described, Observation

Opponent: TypeAlias = str | Callable[[settlers.View], Any]
_Games = TypeVar("_Games", BlackjackGames, SoloGames)
_Flags = NDArray[np.bool_]


class _LoneVectorEnv(VectorEnv[Observation, Any, Any], Described, ABC, Generic[_Games]):
    """A game that is over starts afresh in the next step, which ignores its action."""

    metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP, "render_modes": []}  # noqa: RUF012
    _START: str | None = None
    # What each agent has earned in its episode so far, and whose episodes are over.
    _earned: NDArray[np.float32]
    _is_over: _Flags

    def __init__(self, num_envs: int) -> None:
        self.num_envs, self._is_ready = num_envs, False
        self._games: _Games = self._deal(0)
        self._describe(self._games)
        self.single_observation_space = self._observation_box()
        self.single_action_space = gymnasium.spaces.Discrete(len(self.action_names))
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self._has_dealt = False

    @abstractmethod
    def _deal(self, seed: int) -> _Games: ...

    @abstractmethod
    def _play_others(self, start: Any = None) -> None:
        """Brings every game to its agent's turn, perhaps from positions that reset was given."""

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """A seed is the first game's. The others come from it, and differ from another seed's."""
        start = reset_option(options, self._START)
        super().reset(seed=seed)
        self._is_seeded |= seed is not None
        self._is_ready = False
        if seed is None and self._has_dealt:
            for number in range(self.num_envs):
                self._games.restart(number)
        else:
            self._games, self._has_dealt = self._deal(seed_of(self)), True
        self._play_others(start)
        self._take_stock()
        return self._observations(), self._infos(np.zeros(self.num_envs, np.bool_))

    def step(
        self, actions: ArrayLike
    ) -> tuple[Observation, NDArray[np.float32], _Flags, _Flags, dict[str, Any]]:
        games = self._live()
        earlier, was_over = self._earned, self._is_over
        forfeits = np.frombuffer(
            games.step_or_restart(action_bytes(actions, (self.num_envs,))), np.float32
        )
        # If a bot of the user's fails, the games are left in the middle of a step.
        self._is_ready = False
        self._play_others()
        ended, cut_off = self._take_stock()
        is_illegal = ~np.isnan(forfeits)
        rewards = np.where(is_illegal, forfeits, np.where(was_over, 0, self._earned - earlier))
        return self._observations(), rewards, ended, cut_off, self._infos(is_illegal)

    def action_masks(self) -> NDArray[np.int8]:
        """A row for each game, with a 1 for each legal action."""
        return np.frombuffer(self._live().masks(), np.int8).reshape(self.num_envs, -1)

    def _live(self) -> _Games:
        if not self._is_ready:
            raise gymnasium.error.ResetNeeded("call reset before using the environment")
        return self._games

    def _take_stock(self) -> tuple[_Flags, _Flags]:
        earned, *flags = self._games.standing()
        ended, cut_off = (np.frombuffer(it, np.bool_) for it in flags)
        self._earned, self._is_over = np.frombuffer(earned, np.float32), ended | cut_off
        self._is_ready = True
        return ended, cut_off

    def _observations(self) -> Observation:
        return np.frombuffer(self._games.observations(None), np.uint8).reshape(self.num_envs, -1)

    def _infos(self, is_illegal: _Flags) -> dict[str, Any]:
        infos = {"action_mask": self.action_masks(), "illegal_action": is_illegal}
        return infos | {f"_{name}": np.ones(self.num_envs, np.bool_) for name in infos}


class BlackjackVectorEnv(_LoneVectorEnv[BlackjackGames]):
    """Many of `BlackjackEnv`. It is what `gymnasium.make_vec` gives for `parlour/Blackjack-v0`."""

    def __init__(
        self,
        num_envs: int = 1,
        rules: GivenRules[blackjack.Rules] = None,
        composition: bool = False,
    ) -> None:
        self._rules, self._composition = as_rules(blackjack.Rules, rules), composition
        super().__init__(num_envs)

    def _deal(self, seed: int) -> BlackjackGames:
        return BlackjackGames(self.num_envs, self._rules, seed, self._composition)

    def _play_others(self, start: None = None) -> None:
        """The dealer needs no prompting."""

    def table(self, game: int) -> blackjack.Table:
        """A copy of one table, at which the agent has seat 0."""
        return self._live().table(game)


class SettlersVectorEnv(_LoneVectorEnv[SoloGames]):
    """Many of `SettlersSoloEnv`. It is what `gymnasium.make_vec` gives for `parlour/Settlers-v0`.

    The option "tables" of reset gives each game a table to go on from.
    """

    _START = "tables"

    def __init__(
        self,
        num_envs: int = 1,
        opponents: Iterable[Opponent] = ("strong", "strong", "strong"),
        rules: GivenRules[settlers.Rules] = None,
        blueprint: settlers.Blueprint | None = None,
        seat: int | None = None,
        skip_forced: bool = False,
        point_reward: float = 0.0,
    ) -> None:
        self._opponents = checked_bots(opponents)
        names = [it if isinstance(it, str) else None for it in self._opponents]
        self._setup = (
            as_rules(settlers.Rules, rules),
            blueprint,
            (names, seat, skip_forced, point_reward),
        )
        super().__init__(num_envs)

    def _deal(self, seed: int) -> SoloGames:
        return SoloGames(self.num_envs, *self._setup, seed)

    def _play_others(self, start: list[settlers.Table] | None = None) -> None:
        if start is not None and len(start) != self.num_envs:
            raise InvalidValueError(
                f"{self.num_envs} games need as many tables, not {len(start)}", "out_of_range"
            )
        for number, table in enumerate(start or ()):
            self._games.start_from(number, table)
        while waiting := self._games.waiting():
            for number, place, seat in waiting:
                bot = self._opponents[place]
                assert callable(bot), "the core plays the bots that have names"
                action = bot(self._games.table(number).view(seat))
                try:
                    self._games.answer(number, str(action))
                except ParlourError as refusal:
                    raise InvalidValueError(
                        f"opponent {place} chose {action!r}: {refusal}", "bot_failed"
                    ) from None

    def bot_actions(self, bot: str = "strong") -> NDArray[np.int64]:
        """What a built-in bot would do for each agent, or 0 where the game is over."""
        return np.array(self._live().bot_actions(bot), np.int64)

    def table(self, game: int) -> settlers.Table:
        """A copy of one game's table."""
        return self._live().table(game)

    def seat(self, game: int) -> int:
        """The agent's seat at that table."""
        return self._live().seat(game)
