"""Blackjack for Gymnasium."""

from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from parlour import IllegalMoveError, blackjack, cards
from parlour._native.learning import BlackjackGames
from parlour.envs._arguments import GivenRules, action_bytes, as_rules, reset_option, seed_of
from parlour.envs._arrays import Described, Mask, Observation
from parlour.envs._frames import MODES, checked_mode, frame


class BlackjackEnv(gymnasium.Env[Observation, np.int64], Described):
    """Each episode is one round for a bet of 1, and the shoe goes on from one to the next.

    The reward comes with the last step. `info["action_mask"]` marks the legal actions. Any other
    ends the round, loses all that was staked, and sets `info["illegal_action"]`.

    rules: Any `blackjack.Rules`, or a dict of their options.
    composition: Whether an observation also counts the unseen cards of each value.
    render_mode: "rgb_array", "ansi" or None.
    """

    metadata = {"render_modes": MODES, "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        rules: GivenRules[blackjack.Rules] = None,
        composition: bool = False,
        render_mode: str | None = None,
    ) -> None:
        self.render_mode = checked_mode(render_mode)
        self._rules = as_rules(blackjack.Rules, rules)
        self._composition = composition
        self._games: BlackjackGames | None = None
        self._describe(BlackjackGames(1, self._rules, 0, composition))
        self.observation_space = self._observation_box()
        self.action_space = gymnasium.spaces.Discrete(len(self.action_names))

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Deals a round. A seed starts a new shoe, which is that of a `Table` with that seed."""
        reset_option(options)
        super().reset(seed=seed)
        self._is_seeded |= seed is not None
        if seed is None and self._games is not None:
            self._games.restart(0)
        else:
            self._games = BlackjackGames(1, self._rules, seed_of(self), self._composition)
        return self._observation(), self._info(is_illegal=False)

    def step(self, action: np.int64 | int) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        games, is_illegal = self._live(), False
        try:
            rewards, ended, _ = games.step(action_bytes(action, ()), False)
            reward, is_over = float(np.frombuffer(rewards, np.float32)[0]), bool(ended[0])
        except IllegalMoveError as refusal:
            if refusal.reason != "action_not_allowed":
                raise
            reward, is_over, is_illegal = games.forfeit(), True, True
        return self._observation(), reward, is_over, False, self._info(is_illegal)

    def action_masks(self) -> Mask:
        """A 1 for each legal action. Maskable algorithms look for a method of this name."""
        return np.frombuffer(self._live().masks(), np.int8)

    @property
    def table(self) -> blackjack.Table:
        """A copy of the table, at which the agent has seat 0. It can `advise`."""
        return self._live().table(0)

    def render(self) -> NDArray[np.uint8] | str | None:
        if self.render_mode is None:
            return None
        view = self.table.view(0)
        hands = [hand["cards"] for hand in view["seats"][0]["hands"]]
        if self.render_mode == "ansi":
            dealer = " ".join(card or "??" for card in view["dealer"])
            return f"Dealer: {dealer}\nPlayer: {' | '.join(map(' '.join, hands))}"
        rows = [[cards.hand_picture(view["dealer"])], list(map(cards.hand_picture, hands))]
        return frame(rows, 640, 400)

    def _live(self) -> BlackjackGames:
        if self._games is None:
            raise gymnasium.error.ResetNeeded("call reset before using the environment")
        return self._games

    def _observation(self) -> Observation:
        return np.frombuffer(self._live().observations(None), np.uint8)

    def _info(self, is_illegal: bool) -> dict[str, Any]:
        return {"action_mask": self.action_masks(), "illegal_action": is_illegal}
