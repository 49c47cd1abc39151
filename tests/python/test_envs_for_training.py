"""What training code needs: one agent against bots, vectors, pickles and given positions."""

import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from parlour import IllegalMoveError, InvalidValueError, envs, rummikub, settlers
from support import ROOT, refused

CLASSIC = {"scenario": "classic"}


def solo(**options):
    return gymnasium.make("parlour/Settlers-v0", **{"rules": CLASSIC} | options).unwrapped


def play_out(env, bot="strong"):
    steps = []
    while not (steps and any(steps[-1][2:4])):
        steps.append(env.step(env.bot_action(bot)))
    return steps


def under_way(seed, actions=120, players=4, rules=None):
    table = settlers.Table(players, rules, seed)
    for _ in range(actions):
        table.play_bot(table.current_player, "strong")
    return table


def test_the_solo_environment_passes_gymnasiums_checks():
    check_env(solo(opponents=["simple"], render_mode="ansi"))


def test_an_episode_is_the_game_that_a_table_plays():
    env = solo(opponents=["simple", "random"], seat=1, point_reward=0.25)
    env.reset(seed=7)
    steps = play_out(env)
    table = settlers.Table(3, settlers.Rules("classic", player_trades=False), 7)
    while (seat := table.current_player) is not None:
        table.play_bot(seat, ["random", "strong", "simple"][seat])
    assert env.table == table
    earned = table.view(1)["seats"][1]["points"] / 4 + (1 if table.winner == 1 else -0.5)
    assert sum(step[1] for step in steps) == pytest.approx(earned)
    refused(IllegalMoveError, "wrong_state", env.step, 0)


def test_skipping_forced_moves_plays_the_same_game_in_fewer_steps():
    plain, skipping = (solo(rules=None, skip_forced=it) for it in (False, True))
    plain.reset(seed=3), skipping.reset(seed=3)
    steps, fewer = play_out(plain), play_out(skipping)
    assert plain.table == skipping.table
    assert len(fewer) == 1 + sum(step[4]["action_mask"].sum() > 1 for step in steps)


def test_a_users_bot_sees_its_own_seat_and_plays_any_blueprint():
    def bot(view):
        seats.add(view["seat"])
        return settlers.Table.from_view(view, 1).bot_action(view["seat"])

    seats, isles = set(), settlers.Blueprint.parse((ROOT / "examples/isles.txt").read_text())
    env = solo(opponents=["strong", bot], rules=None, blueprint=isles)
    env.reset(seed=1)
    assert play_out(env)[-1][2]
    assert seats == {(env.seat + 2) % 3}
    assert len({(env.reset(), env.seat)[1] for _ in range(20)}) == 3


def test_a_bot_that_fails_is_named_and_needs_a_reset():
    env = solo(opponents=[lambda _: "end_turn"], seat=0)
    env.reset(seed=1)
    env.step(env.bot_action())
    refused(InvalidValueError, "bot_failed", env.step, env.bot_action())
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("parlour/Blackjack-v0", {"composition": True}),
        ("parlour/Settlers-v0", {"opponents": ["strong"], "point_reward": 0.5}),
    ],
)
def test_a_vectors_first_game_is_that_of_a_lone_environment(name, options):
    fast, plain = (
        gymnasium.make_vec(name, count, mode, **options) for count, mode in [(1, None), (1, "sync")]
    )
    assert isinstance(fast, envs.BlackjackVectorEnv | envs.SettlersVectorEnv)
    random, endings = np.random.default_rng(1), 0
    ours, theirs = fast.reset(seed=5), plain.reset(seed=5)
    for _ in range(600):
        np.testing.assert_equal(ours, theirs)
        masks = ours[-1]["action_mask"] * (random.random() > 0.01)
        actions = (random.random(masks.shape) + masks).argmax(axis=1)
        ours, theirs = fast.step(actions), plain.step(actions)
        endings += ours[2].sum()
    assert endings > 2


def test_a_vector_has_different_games_and_takes_gymnasiums_wrappers():
    env = gymnasium.wrappers.vector.RecordEpisodeStatistics(
        gymnasium.make_vec("parlour/Settlers-v0", 8, opponents=["random"], rules=CLASSIC)
    )
    observations, _ = env.reset(seed=1)
    assert observations in env.observation_space
    assert len(np.unique(observations, axis=0)) == 8
    while len(env.return_queue) < 16:
        env.step(env.unwrapped.bot_actions())
    assert set(env.return_queue) == {1}


@pytest.mark.parametrize("make", [envs.BlackjackEnv, envs.SettlersSoloEnv])
def test_gymnasiums_own_seed_repeats_an_unseeded_episode(make):
    env = make()
    first = env.reset()[0], env.table
    np.testing.assert_equal((env.reset(seed=env.np_random_seed)[0], env.table), first)


def stepper(env):
    """Takes a legal action, and returns all that is then seen."""
    if isinstance(env, gymnasium.Env):
        *seen, ended, _, _ = env.step(env.action_masks().nonzero()[0][-1])
        return seen, ended and env.reset()
    if isinstance(env, gymnasium.vector.VectorEnv):
        return env.step(env.action_masks().cumsum(axis=1).argmax(axis=1))
    if hasattr(env, "masks"):
        return env.step(env.masks().cumsum(axis=1).argmax(axis=1)), env.observations()
    env.step(env.last()[0]["action_mask"].nonzero()[0][-1])
    return env.last()


@pytest.mark.parametrize(
    "make",
    [
        envs.BlackjackEnv,
        envs.SettlersSoloEnv,
        envs.rummikub_env,
        envs.settlers_env,
        lambda: envs.BlackjackVectorEnv(3),
        lambda: envs.SettlersVectorEnv(3),
        lambda: envs.BlackjackBatch(3, seed=1),
        lambda: envs.SettlersBatch(30, seed=1),
    ],
)
def test_a_pickle_goes_on_as_its_original_does(make):
    env = make()
    if hasattr(env, "reset"):
        env.reset(seed=1)
    twin = env
    for _ in range(40):
        twin = pickle.loads(pickle.dumps(twin))
        np.testing.assert_equal(stepper(twin), stepper(env))


def test_pickles_of_an_unseeded_environment_play_their_own_games():
    saved = pickle.dumps(solo())
    assert len({pickle.loads(saved).reset()[0].tobytes() for _ in range(3)}) == 3


def test_a_table_gives_what_a_batch_that_starts_from_it_does():
    tables = [under_way(seed, 100 + 3 * seed) for seed in range(40)]
    batch = envs.SettlersBatch.from_tables(tables)
    for table, observation, mask in zip(tables, batch.observations(), batch.masks(), strict=True):
        np.testing.assert_equal(
            (table.observation(table.current_player), table.action_mask()), (observation, mask)
        )
        numbers = table.action_numbers()
        assert set(numbers) == set(table.legal_actions(table.current_player))
        assert set(numbers.values()) == set(mask.nonzero()[0])
        assert all(
            batch.action_names[at] == it
            for it, at in numbers.items()
            if not it.startswith(("rob ", "move_ship"))
        )
    batch.set_table(0, tables[1])
    assert batch.table(0) == tables[1]
    refused(InvalidValueError, "bad_rules", batch.set_table, 0, settlers.Table(3))
    refused(
        InvalidValueError,
        "bad_rules",
        envs.SettlersBatch.from_tables,
        [tables[0], settlers.Table(4, settlers.Rules("classic"))],
    )


@pytest.mark.parametrize("scenario", ["classic", "wonders", "four-islands"])
def test_a_batchs_observations_stay_those_of_its_tables(scenario):
    batch = envs.SettlersBatch(2, 3, {"scenario": scenario}, seed=1)
    lifts = [name.startswith("lift") for name in batch.action_names]
    for _ in range(1200):
        actions = batch.bot_actions()
        batch.step(actions)
        if not lifts[actions[0]]:
            np.testing.assert_equal(
                batch.observations()[0], batch.table(0).observation(batch.seats()[0])
            )


def test_an_environment_starts_from_a_given_position():
    table, game = under_way(1), rummikub.Game(seed=1, players=4)
    alone, turns, tiles = solo(rules=None), envs.settlers_env(), envs.rummikub_env()
    start = {"table": table}
    alone.reset(options=start)
    turns.reset(options=start)
    tiles.reset(options={"game": game})
    assert alone.seat == table.current_player
    assert alone.table.view(0)["seats"] == table.view(0)["seats"]
    assert (turns.table.view(0), tiles.game.view(0)) == (table.view(0), game.view(0))
    assert not alone.table.rules.player_trades
    refused(InvalidValueError, "bad_rules", solo(rules={"vp_to_win": 5}).reset, options=start)
    refused(InvalidValueError, "bad_rules", tiles.reset, options={"game": rummikub.Game(2)})


@pytest.mark.parametrize(
    ("make", "name", "start"),
    [
        (lambda: solo(rules=None), "table", settlers.Table(4, seed=1)),
        (envs.settlers_env, "table", settlers.Table(4, seed=1)),
        (envs.rummikub_env, "game", rummikub.Game(4, seed=1)),
    ],
)
def test_each_start_from_one_position_has_its_own_luck_which_the_seed_fixes(make, name, start):
    env, games = make(), []
    for seed in (1, None, 2, 1, None):
        env.reset(seed=seed, options={name: start})
        games.append(getattr(env, name).to_json())
    assert len(set(games)) == 3
    assert games[:2] == games[3:]


def test_a_rummikub_bots_action_lays_the_tiles_that_the_bot_would():
    env = envs.rummikub_env(2, moves=100)
    env.reset(seed=1)
    while not (game := env.game).is_over:
        seat = game.current_player
        game.play_bot(seat, "solver")
        env.step(env.bot_action("solver"))
        assert sorted(map(str, env.game.rack(seat))) == sorted(map(str, game.rack(seat)))
