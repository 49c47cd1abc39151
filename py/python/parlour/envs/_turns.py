"""Rummikub and Settlers for PettingZoo, whose agents take turns."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import Any, Generic, TypeVar

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv
from pettingzoo.utils import OrderEnforcingWrapper

from parlour import InvalidValueError, rummikub, settlers
from parlour._native.learning import RummikubGames, SettlersGames
from parlour.envs._arguments import (
    GivenRules,
    action_bytes,
    as_rules,
    reset_option,
    seed_or_random,
)
from parlour.envs._arrays import Described
from parlour.envs._frames import MODES, checked_mode, frame, settlers_frame

_Games = TypeVar("_Games", RummikubGames, SettlersGames)
_METADATA = {"render_modes": MODES, "render_fps": 2, "is_parallelizable": False}


class _TurnsEnv(AECEnv, Described, ABC, Generic[_Games]):  # type: ignore[misc]
    """The winner's reward is 1, and the others share a loss of 1."""

    _games: _Games
    # The option of reset that gives a position to start from.
    _START: str

    def __init__(self, players: int, render_mode: str | None) -> None:
        super().__init__()
        self.render_mode = checked_mode(render_mode)
        self._games = self._deal(seed_or_random(None))
        self._describe(self._games)
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        actions = len(self.action_names)
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=self._observation_box(),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in self.possible_agents
        }

    @abstractmethod
    def _deal(self, seed: int) -> _Games: ...

    @abstractmethod
    def _start_from(self, games: _Games, start: Any) -> None: ...

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Discrete[np.int64]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Starts the game of this seed, or else the next of those that come from the last seed.

        The option "table", or at Rummikub "game", gives a position to go on from instead.
        """
        start = reset_option(options, self._START)
        games = self._games if seed is None else self._deal(seed_or_random(seed))
        if start is not None:
            self._start_from(games, start)
        elif seed is None:
            games.restart(0)
        self._games, self._is_seeded = games, self._is_seeded or seed is not None
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict(self.rewards)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict(self.terminations)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[self._games.seats()[0]]

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        if agent not in self.possible_agents:
            message = f"the agents are {', '.join(self.possible_agents)}, not {agent!r}"
            raise InvalidValueError(message, "unknown_choice")
        seat, mask = self.possible_agents.index(agent), np.frombuffer(self._games.masks(), np.int8)
        return {
            "observation": np.frombuffer(self._games.observations(seat), np.uint8),
            "action_mask": mask if agent == self.agent_selection else np.zeros_like(mask),
        }

    def step(self, action: int | None) -> None:
        """An action that the mask leaves out raises `IllegalMoveError`, and changes nothing."""
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        rewards, ended, cut_off = self._games.step(action_bytes(action, ()), False)
        if ended[0] or cut_off[0]:
            earned = np.frombuffer(rewards, np.float32).tolist()
            self.rewards = dict(zip(self.agents, earned, strict=True))
            self.terminations = dict.fromkeys(self.agents, bool(ended[0]))
            self.truncations = dict.fromkeys(self.agents, bool(cut_off[0]))
            self._accumulate_rewards()
        self.agent_selection = self.agents[self._games.seats()[0]]

    def close(self) -> None:
        """There is nothing to release."""


class RummikubEnv(_TurnsEnv[RummikubGames]):
    """What `rummikub_env` wraps."""

    metadata = _METADATA | {"name": "parlour_rummikub_v0"}
    _START = "game"

    def __init__(
        self,
        players: int = 4,
        rules: GivenRules[rummikub.Rules] = None,
        moves: int = 5,
        render_mode: str | None = None,
    ) -> None:
        self._setup = players, as_rules(rummikub.Rules, rules), moves
        super().__init__(players, render_mode)

    def _deal(self, seed: int) -> RummikubGames:
        players, rules, moves = self._setup
        return RummikubGames(players, rules, seed, moves)

    def _start_from(self, games: RummikubGames, start: rummikub.Game) -> None:
        games.start_from(start)

    def bot_action(self, bot: str = "solver") -> int:
        """0 if a built-in bot would draw, or else the move that is nearest to its own."""
        return self._games.bot_actions(bot)[0]

    @property
    def game(self) -> rummikub.Game:
        """A copy of the game, with every rack and the scores."""
        return self._games.game()

    def render(self) -> NDArray[np.uint8] | str | None:
        """The table, and the rack of the seat to move."""
        game = self.game
        rack = game.rack(game.current_player)
        if self.render_mode == "ansi":
            melds, tiles = " | ".join(map(str, game.table)), " ".join(map(str, rack))
            mover = f"Rack of player_{game.current_player}: {tiles}"
            return f"Table: {melds}\n" + (f"Won by player_{game.winner}" if game.is_over else mover)
        if self.render_mode is None:
            return None
        return frame(
            [[rummikub.table_picture(game.table)], [rummikub.rack_picture(rack)]], 960, 640
        )


class SettlersEnv(_TurnsEnv[SettlersGames]):
    """What `settlers_env` wraps."""

    metadata = _METADATA | {"name": "parlour_settlers_v0"}
    _START = "table"

    def __init__(
        self,
        players: int = 4,
        rules: GivenRules[settlers.Rules] = None,
        render_mode: str | None = None,
        blueprint: settlers.Blueprint | None = None,
    ) -> None:
        self._setup = players, as_rules(settlers.Rules, rules), blueprint
        super().__init__(players, render_mode)

    def _deal(self, seed: int) -> SettlersGames:
        return SettlersGames(1, *self._setup, seed)

    def _start_from(self, games: SettlersGames, start: settlers.Table) -> None:
        games.start_from(0, start)

    def bot_action(self, bot: str = "strong") -> int:
        """What a built-in bot would do for the agent to move."""
        return self._games.bot_actions(bot)[0]

    @property
    def table(self) -> settlers.Table:
        """A copy of the table."""
        return self._games.table(0)

    def render(self) -> NDArray[np.uint8] | str | None:
        """The board with its pieces, or as text, whose turn it is and the points."""
        return settlers_frame(self.table, self.render_mode)


def rummikub_env(
    players: int = 4,
    rules: GivenRules[rummikub.Rules] = None,
    moves: int = 5,
    render_mode: str | None = None,
) -> AECEnv:
    """Rummikub, in which action 0 draws and the others make one of the best few moves.

    moves: How many to choose from, up to 100. Action 1 is the one that plays the most tiles.
    render_mode: "rgb_array", "ansi" or None.
    """
    return OrderEnforcingWrapper(RummikubEnv(players, rules, moves, render_mode))


def settlers_env(
    players: int = 4,
    rules: GivenRules[settlers.Rules] = None,
    render_mode: str | None = None,
    blueprint: settlers.Blueprint | None = None,
) -> AECEnv:
    """Settlers, with every action but trades between players. It is cut off after 20,000 actions.

    render_mode: "rgb_array", "ansi" or None.
    blueprint: A scenario of your own, in the place of the rules'.
    """
    return OrderEnforcingWrapper(SettlersEnv(players, rules, render_mode, blueprint))
