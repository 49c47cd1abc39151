"""Many games in one call. The core steps them without the GIL, so threads can run a batch each."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Generic, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from parlour import blackjack, settlers
from parlour._native.learning import BlackjackGames, SettlersGames
from parlour.envs._arguments import GivenRules, action_bytes, as_rules, seed_or_random
from parlour.envs._arrays import Described, Observation

_Games = TypeVar("_Games", BlackjackGames, SettlersGames)
_Flags = NDArray[np.bool_]


class _Batch(Described, Generic[_Games]):
    _games: _Games

    def __init__(self, games: _Games, seed: int | None) -> None:
        self._is_seeded = seed is not None
        self._games, self._size = games, len(games.seats())
        self._describe(games)

    def __len__(self) -> int:
        return self._size

    def observations(self) -> Observation:
        """A new array, with a row for each game: what its seat to move can see."""
        return np.frombuffer(self._games.observations(None), np.uint8).reshape(self._size, -1)

    def masks(self) -> _Flags:
        """A new array, with a row for each game that is true for its legal actions."""
        return np.frombuffer(self._games.masks(), np.bool_).reshape(self._size, -1)

    def _step(self, actions: ArrayLike) -> tuple[NDArray[np.float32], _Flags, _Flags]:
        rewards, ended, cut_off = self._games.step(action_bytes(actions, (self._size,)), True)
        return (
            np.frombuffer(rewards, np.float32),
            np.frombuffer(ended, np.bool_),
            np.frombuffer(cut_off, np.bool_),
        )


class BlackjackBatch(_Batch[BlackjackGames]):
    """Up to 100,000 tables, each with the actions and observations of `BlackjackEnv`.

    seed: The first table's. The others come from it, and differ from another seed's.
    """

    def __init__(
        self,
        games: int,
        rules: GivenRules[blackjack.Rules] = None,
        seed: int | None = None,
        composition: bool = False,
    ) -> None:
        rules = as_rules(blackjack.Rules, rules)
        super().__init__(BlackjackGames(games, rules, seed_or_random(seed), composition), seed)

    def step(self, actions: ArrayLike) -> tuple[NDArray[np.float32], _Flags]:
        """Takes an action at each table. Returns the rewards, and which rounds ended.

        Where one ended, the next is already dealt. If any action is illegal, no table changes.
        """
        return self._step(actions)[:2]

    def table(self, game: int) -> blackjack.Table:
        """A copy of one table, at which the agent has seat 0."""
        return self._games.table(game)


class SettlersBatch(_Batch[SettlersGames]):
    """Up to 100,000 games, each with the actions and observations of `settlers_env`.

    seed: The first game's. The others come from it, and differ from another seed's.
    """

    def __init__(
        self,
        games: int,
        players: int = 4,
        rules: GivenRules[settlers.Rules] = None,
        seed: int | None = None,
        blueprint: settlers.Blueprint | None = None,
    ) -> None:
        rules = as_rules(settlers.Rules, rules)
        super().__init__(
            SettlersGames(games, players, rules, blueprint, seed_or_random(seed)), seed
        )

    @classmethod
    def from_tables(
        cls, tables: Iterable[settlers.Table], seed: int | None = None
    ) -> SettlersBatch:
        """A batch that goes on from copies of these tables, which share their size and rules.

        Each copy keeps its table's dice and draws. The seed is for the games that follow them.
        """
        batch = cls.__new__(cls)
        _Batch.__init__(batch, SettlersGames.at(list(tables), seed_or_random(seed)), seed)
        return batch

    def set_table(self, game: int, table: settlers.Table) -> None:
        """Lets one game go on from a copy of this table."""
        self._games.go_to(game, table)

    def seats(self) -> NDArray[np.uint8]:
        """The seat to move in each game."""
        return np.frombuffer(self._games.seats(), np.uint8)

    def step(self, actions: ArrayLike) -> tuple[NDArray[np.float32], _Flags, _Flags]:
        """Takes an action in each game. Returns the rewards, and which ended or were cut off.

        The rewards have a row for each game and a column for each seat. A game that is over has
        already given way to a new one. If any action is illegal, no game changes.
        """
        rewards, ended, cut_off = self._step(actions)
        return rewards.reshape(self._size, -1), ended, cut_off

    def bot_actions(self, bot: str = "strong") -> NDArray[np.int64]:
        """What a built-in bot would do in each game."""
        return np.array(self._games.bot_actions(bot), np.int64)

    def table(self, game: int) -> settlers.Table:
        """A copy of one game's table."""
        return self._games.table(game)
