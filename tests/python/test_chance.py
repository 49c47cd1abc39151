"""Chance repeats only when it is asked to."""

import copy

import pytest

from parlour import InvalidValueError, rummikub, settlers
from support import need_rl_extra, refused


def test_matches_with_neighbouring_seeds_share_no_deal():
    def deals(seed):
        racks = set()

        def watcher(view):
            if view["seat"] == 0 and view["pool_size"] == 106 - 28:
                racks.add(tuple(view["rack"]))

        rummikub.match([watcher, watcher], games=20, seed=seed)
        return racks

    assert len(deals(1) | deals(2)) == 20


def test_an_error_names_the_seed_that_deals_its_game_again():
    racks = []

    def fails_late(view):
        if view["seat"] == 0 and view["pool_size"] == 106 - 28:
            racks.append(view["rack"])
            assert len(racks) < 7

    error = refused(InvalidValueError, "bot_failed", rummikub.match, [fails_late] * 2, games=20)
    seed = int(str(error).split("seed ")[1].split()[0])
    assert rummikub.Game(2, seed=seed).view(0)["rack"] == racks[-1]


@pytest.mark.parametrize(("kind", "bot"), [(settlers.Table, "random"), (rummikub.Game, "solver")])
def test_a_copy_has_its_own_future_once_it_is_reseeded(kind, bot):
    guess = kind.from_view(kind(3, seed=1).view(0), seed=1)

    def future(seed):
        game = copy.copy(guess)
        game.reseed(seed)
        assert game.view(0) == guess.view(0)
        for _ in range(20):
            game.play_bot(game.current_player, bot)
        return game.view(0)

    assert future(1) == future(1) != future(2)


@pytest.mark.parametrize("name", ["BlackjackEnv", "RummikubEnv", "SettlersEnv"])
@pytest.mark.parametrize("seed", [None, 1])
def test_copies_of_an_environment_play_the_same_games_only_if_it_was_seeded(name, seed):
    need_rl_extra()
    from parlour import envs

    def games(env):
        for _ in range(5):
            observed = env.reset()
            yield bytes(observed[0] if observed else env.observe("player_0")["observation"])

    env = getattr(envs, name)()
    env.reset(seed=seed)
    first, second = (list(games(copy.deepcopy(env))) for _ in range(2))
    assert (first == second) == (seed is not None)
