"""The learning environments: their libraries' own checks, and agreement with the tables."""

import copy
import importlib
import re
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from parlour import (
    IllegalMoveError,
    InvalidValueError,
    ParlourWarning,
    blackjack,
    rummikub,
    settlers,
)
from support import ROOT, need_rl_extra, refused, run, warned

# PettingZoo advises against any observation that is not a bare array, its own masked ones included.
pytestmark = pytest.mark.filterwarnings("ignore:Observation (is not|space for each):UserWarning")
CLASSIC = settlers.Rules("classic")


def later_seed(seed, games):
    return (seed + games * 0x9E3779B97F4A7C15) % 2**64


@pytest.fixture(scope="module")
def envs():
    need_rl_extra()
    return importlib.import_module("parlour.envs")


def at_random(masks, random):
    return (random.random(masks.shape) + masks).argmax(axis=-1)


def marked(names, mask):
    return sorted(np.array(names)[mask.astype(bool)])


@pytest.mark.parametrize("composition", [False, True])
def test_blackjack_passes_gymnasiums_checks(envs, composition):
    import gymnasium
    from gymnasium.utils.env_checker import check_env

    rules = blackjack.Rules(decks=8, surrender="early", charlie=5)
    check_env(
        gymnasium.make("parlour/Blackjack-v0", rules=rules, composition=composition).unwrapped
    )


@pytest.mark.parametrize(
    "make",
    [
        lambda envs, **more: envs.rummikub_env(3, **more),
        lambda envs, **more: envs.settlers_env(rules=CLASSIC, **more),
        lambda envs, **more: envs.settlers_env(6, **more),
    ],
    ids=["rummikub", "classic", "wonders"],
)
def test_the_games_pass_pettingzoos_checks_and_are_drawn(envs, make):
    from pettingzoo.test import api_test, seed_test

    with pytest.warns(ParlourWarning, match="reset takes only the option"):
        api_test(make(envs), num_cycles=400)
    seed_test(lambda: make(envs), num_cycles=100)
    picture, text = (make(envs, render_mode=mode) for mode in ("rgb_array", "ansi"))
    picture.reset(seed=1), text.reset(seed=1)
    assert picture.render().std() > 10
    assert len(text.render().splitlines()) == 2
    refused(InvalidValueError, "unknown_choice", make, envs, render_mode="human")


def test_a_blackjack_episode_is_a_round_at_a_table(envs):
    rules = blackjack.Rules(decks=1, surrender="early", blackjack_pays=1.2, resplit_aces=True)
    env, table = envs.BlackjackEnv(rules, composition=True), blackjack.Table(rules, seed=5)
    table.sit("Player", 10**9)
    random, used = np.random.default_rng(1), set()
    for episode in range(2000):
        observation, info = env.reset(seed=None if episode else 5)
        chips, is_over = table.chips(0), False
        table.bet(0, 100)
        table.deal()
        while not is_over:
            view, seen = table.view(0), env.unpack(observation)
            hand = view["seats"][0]["hands"][view["current_hand"] or 0]
            assert (seen["total"], seen["is_soft"]) == (hand["total"], hand["is_soft"])
            assert seen["unseen"].tolist() == view["unseen"]
            assert observation in env.observation_space
            assert marked(env.action_names, info["action_mask"]) == sorted(
                view["legal_actions"] or ["stand"]
            )
            action = at_random(info["action_mask"], random)
            used.add(env.action_names[action])
            observation, reward, is_over, _, info = env.step(action)
            if view["legal_actions"]:
                table.act(0, env.action_names[action])
        assert reward == pytest.approx((table.chips(0) - chips) / 100)
    assert len(used) == 7


def test_an_illegal_action_at_blackjack_loses_the_stake(envs):
    env = envs.BlackjackEnv()
    env.reset(seed=1)
    refused(InvalidValueError, "out_of_range", env.step, 7)
    _, reward, is_over, _, info = env.step(env.action_names.index("surrender"))
    assert (reward, is_over, info["illegal_action"]) == (-1, True, True)
    refused(IllegalMoveError, "wrong_state", env.step, 0)


@pytest.mark.parametrize("dealer_peeks", [True, False])
def test_an_illegal_action_loses_the_insurance_too(envs, dealer_peeks):
    env = envs.BlackjackEnv({"decks": 1, "dealer_peeks": dealer_peeks})
    env.reset(seed=24)
    env.step(env.action_names.index("insure"))
    assert env.step(env.action_names.index("surrender"))[1] == -1.5
    env.reset()
    assert env.step(env.action_names.index("surrender"))[1] == -1


def test_mistakes_are_named(envs):
    import gymnasium

    env = envs.settlers_env(3, {"scenario": "classic"})
    env.reset(seed=1)
    assert env.table == settlers.Table(3, CLASSIC, seed=1)
    assert env.unpack(env.last()[0])["ships"].shape == (3, 0)
    with pytest.raises(TypeError, match=r"settlers\.Rules or a dict .* not a .*blackjack\.Rules"):
        envs.settlers_env(3, blackjack.Rules())
    with pytest.raises(TypeError, match="an index into action_names, not 'roll'"):
        env.step("roll")
    assert "player_2, not" in str(refused(InvalidValueError, "unknown_choice", env.observe, "red"))
    with warned("limits_ignored", "an environment bets in units"):
        envs.BlackjackBatch(1, {"min_bet": 700})
    env = gymnasium.make("parlour/Blackjack-v0", rules={"decks": 2})
    assert '"decks": 2' in env.spec.to_json()
    with warned("not_an_option", "ignores {'decks': 1}"):
        env.reset(options={"decks": 1})


@pytest.mark.parametrize(("players", "rules"), [(3, CLASSIC), (5, settlers.Rules())])
def test_a_settlers_episode_is_a_game_at_a_table(envs, players, rules):
    env, table = envs.settlers_env(players, rules), settlers.Table(players, rules, seed=4)
    env.reset(seed=4)
    random, lifted, kinds = np.random.default_rng(1), None, set()
    places = [name.split()[1] for name in env.action_names if name.startswith("city")]
    while not table.is_over:
        seat, observation = table.current_player, env.last()[0]
        assert env.agent_selection == f"player_{seat}"
        assert observation in env.observation_space(env.agent_selection)

        def named(action, seat=seat, lifted=lifted):
            kind, *words = action.split()
            if lifted:
                return f"ship {words[1]}" if (kind, words[:1]) == ("move_ship", [lifted]) else None
            if kind == "rob":
                return f"rob +{(int(words[0]) - seat) % players}"
            return f"lift_ship {words[0]}" if kind == "move_ship" else action

        meanings = {named(action): action for action in table.legal_actions(seat)}
        assert marked(env.action_names, observation["action_mask"]) == sorted(
            filter(None, meanings)
        )
        seen, view = env.unpack(observation["observation"]), table.view(seat)
        seats = view["seats"][seat:] + view["seats"][:seat]
        assert seen["resources"].tolist() == view["resources"]
        for part, key in [("points", "points"), ("routes", "route"), ("card_counts", "card_count")]:
            assert seen[part].tolist() == [it[key] for it in seats]
        assert marked(places, seen["buildings"][1] == 2) == sorted(seats[1]["cities"])

        is_random = random.random() < 0.3
        action = at_random(observation["action_mask"], random) if is_random else env.bot_action()
        env.step(action)
        kind, *words = env.action_names[action].split()
        kinds.add(kind)
        lifted = words[0] if kind == "lift_ship" else None
        if not lifted:
            table.act(seat, meanings[env.action_names[action]])
    assert env.table == table
    assert env.rewards[f"player_{table.winner}"] == 1
    assert sum(env.rewards.values()) == pytest.approx(0, abs=1e-6)
    assert {"rob", "trade", "lift_ship" if players == 5 else "city"} <= kinds


def test_a_settlers_observation_says_what_the_view_does(envs):
    batch = envs.SettlersBatch(8, seed=1)
    for _ in range(150):
        batch.step(batch.bot_actions())
    seen = batch.unpack(batch.observations())
    for game, seat in enumerate(batch.seats().tolist()):
        view = batch.table(game).view(seat)
        seats = view["seats"][seat:] + view["seats"][:seat]
        held = ["knight", "road_building", "year_of_plenty", "monopoly", "victory_point"]
        land = [hex_ for hex_ in view["board"]["hexes"] if hex_[1] != "sea"]
        expected = {
            "numbers": [number for *_, number in land],
            "robber": [name == view["robber"] for name, *_ in land],
            "cards": [view["cards"].count(card) for card in held],
            "new_cards": [view["new_cards"].count(card) for card in held],
            "bank": view["bank"],
            "resource_counts": [it["resource_count"] for it in seats],
            "played": [[it["played"].count(card) for card in held] for it in seats],
            "rates": [it["rates"] for it in seats],
            "levels": [it["level"] for it in seats],
            "deck_size": view["deck_size"],
        }
        assert {name: seen[name][game].tolist() for name in expected} == expected
        assert seen["roads"][game].sum(axis=1).tolist() == [len(it["roads"]) for it in seats]


def test_a_rummikub_episode_offers_the_best_moves(envs):
    env, game = envs.rummikub_env(2, moves=3), rummikub.Game(2, seed=2)
    env.reset(seed=2)
    while not game.is_over:
        seat, observation = game.current_player, env.last()[0]
        moves = rummikub.moves(game.rack(seat), game.table, limit=3, opened=game.has_opened(seat))
        seen = env.unpack(observation["observation"])
        assert observation["action_mask"].sum() == 1 + len(moves)
        assert seen["moves"].sum(axis=1)[: len(moves)].tolist() == [len(it.played) for it in moves]
        assert seen["rack"].sum() == seen["rack_sizes"][0] == len(game.rack(seat))
        assert not env.unpack(env.observe(f"player_{1 - seat}")["observation"])["moves"].any()
        env.step(len(moves))
        game.act(seat, moves[-1] if moves else "draw")
    assert env.game == game
    assert env.rewards == {f"player_{game.winner}": 1, f"player_{1 - game.winner}": -1}


def test_a_batch_plays_what_its_games_would_alone_on_any_thread(envs):
    def total(games, seed):
        batch, rewards = envs.BlackjackBatch(games, seed=seed), np.zeros(games)
        for _ in range(200):
            rewards += batch.step(6 - batch.masks()[:, ::-1].argmax(axis=1))[0]
        return rewards.tolist()

    with ThreadPoolExecutor(2) as pool:
        seeds = [later_seed(7, game) for game in range(4)]
        alone = [rewards[0] for rewards in pool.map(total, [1] * 4, seeds)]
    assert total(4, 7) == alone


def test_batches_with_neighbouring_seeds_share_no_game(envs):
    boards = np.concatenate([envs.SettlersBatch(50, seed=it).observations() for it in range(4)])
    assert len(np.unique(boards, axis=0)) == 200
    shoes = [envs.BlackjackBatch(50, seed=it) for it in range(4)]
    assert len({batch.table(game).to_json() for batch in shoes for game in range(50)}) == 200


def test_a_batch_restarts_each_game_on_a_seed_of_its_own(envs):
    batch, winners = envs.SettlersBatch(3, rules=CLASSIC, seed=10), {}
    while 1 not in winners:
        rewards, ended, cut_off = batch.step(batch.bot_actions())
        winners |= {game: rewards[game].argmax() for game in np.flatnonzero(ended)}
        assert not cut_off.any()
    table, following = (settlers.Table(4, CLASSIC, later_seed(10, it)) for it in (1, 4))
    while not table.is_over:
        table.play_bot(table.current_player)
    assert (winners[1], batch.table(1)) == (table.winner, following)


def test_a_game_that_goes_nowhere_is_cut_off(envs):
    batch = envs.SettlersBatch(1, rules=CLASSIC, seed=1)
    results = [batch.step(batch.masks().argmax(axis=1)) for _ in range(20_000)]
    assert [at for at, it in enumerate(results) if it[2][0]] == [19_999]
    assert not any(rewards.any() or ended[0] for rewards, ended, _ in results)


def test_one_bad_action_changes_no_game_of_a_batch(envs):
    batch = envs.SettlersBatch(3, seed=1)
    before, actions = batch.observations(), batch.bot_actions()
    error = refused(IllegalMoveError, "action_not_allowed", batch.step, [*actions[:2], 1])
    assert str(error).startswith("game 2: action 1 (roll)")
    refused(InvalidValueError, "out_of_range", batch.step, [*actions[:2], -1])
    for wrong in (actions[:2], actions * 1.0, [actions]):
        with pytest.raises(TypeError, match="expected 3 integers"):
            batch.step(wrong)
    assert (batch.observations() == before).all()
    refused(InvalidValueError, "out_of_range", envs.BlackjackBatch, 100_001)


def test_an_environment_is_copied_in_the_middle_of_an_episode(envs):
    env = envs.settlers_env()
    env.reset(seed=1)
    twin = copy.deepcopy(env)
    env.step(env.bot_action())
    assert twin.table != env.table
    twin.step(twin.bot_action())
    assert twin.table == env.table


@pytest.mark.usefixtures("envs")
def test_the_example_learns_most_of_the_chart():
    printed = run(sys.executable, ROOT / "examples/learning/basic_strategy.py", 1000)
    agreeing, cost = map(float, re.findall(r"([\d.]+)%", printed))
    assert agreeing > 90
    assert 0 < cost < 0.3
