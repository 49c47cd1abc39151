"""Trains sb3-contrib's MaskablePPO at Settlers, against a random player.

Usage: maskable_ppo.py [STEPS]. It needs `pip install sb3-contrib`, which brings PyTorch.
"""

import sys

import gymnasium
import numpy as np
from gymnasium.wrappers import TransformObservation
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import DummyVecEnv

import parlour.envs  # noqa: F401

GAMES = 400


def make_env() -> gymnasium.Env:
    env = gymnasium.make(
        "parlour/Settlers-v0",
        opponents=["random"],
        rules={"scenario": "classic"},
        skip_forced=True,
        point_reward=0.1,
    )
    # A network learns best from small numbers.
    scale = np.minimum(env.observation_space.high, 10).astype(np.float32)
    space = gymnasium.spaces.Box(0, env.observation_space.high / scale)
    return TransformObservation(env, lambda observation: observation / scale, space)


def win_rate(choose) -> str:
    env, wins = make_env(), 0
    for game in range(GAMES):
        (observation, info), is_over = env.reset(seed=1_000_000 + game), False
        while not is_over:
            observation, _, ended, cut_off, info = env.step(
                choose(observation, info["action_mask"])
            )
            is_over = ended or cut_off
        wins += env.unwrapped.table.winner == env.unwrapped.seat
    share = wins / GAMES
    return f"{share:.1%} ± {(share * (1 - share) / GAMES) ** 0.5:.1%}"


if __name__ == "__main__":
    random = np.random.default_rng(1)
    print("Random play wins", win_rate(lambda _, mask: random.choice(np.flatnonzero(mask))))

    model = MaskablePPO(
        "MlpPolicy",
        DummyVecEnv([make_env] * 16),
        n_steps=256,
        batch_size=512,
        n_epochs=4,
        learning_rate=1e-3,
        seed=1,
    )
    model.learn(int(sys.argv[1]) if len(sys.argv) > 1 else 60_000)
    print("The agent wins", win_rate(lambda seen, mask: model.predict(seen, action_masks=mask)[0]))
