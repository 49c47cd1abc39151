"""Environments for training agents. They need the extra `[rl]`.

Importing this registers Gymnasium's `parlour/Blackjack-v0` and `parlour/Settlers-v0`.
"""

try:
    import gymnasium
    import pettingzoo  # noqa: F401
except ImportError as missing:
    raise ImportError("parlour.envs needs its extra: pip install gymnasium pettingzoo") from missing

from parlour.envs._batches import BlackjackBatch, SettlersBatch
from parlour.envs._blackjack import BlackjackEnv
from parlour.envs._solo import SettlersSoloEnv
from parlour.envs._turns import RummikubEnv, SettlersEnv, rummikub_env, settlers_env
from parlour.envs._vectors import BlackjackVectorEnv, SettlersVectorEnv

__all__ = [
    "BlackjackBatch",
    "BlackjackEnv",
    "BlackjackVectorEnv",
    "RummikubEnv",
    "SettlersBatch",
    "SettlersEnv",
    "SettlersSoloEnv",
    "SettlersVectorEnv",
    "rummikub_env",
    "settlers_env",
]

gymnasium.register(
    "parlour/Blackjack-v0",
    entry_point="parlour.envs:BlackjackEnv",
    vector_entry_point="parlour.envs:BlackjackVectorEnv",
)
gymnasium.register(
    "parlour/Settlers-v0",
    entry_point="parlour.envs:SettlersSoloEnv",
    vector_entry_point="parlour.envs:SettlersVectorEnv",
)
