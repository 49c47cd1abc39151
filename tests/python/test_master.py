"""Search, the master and reviews, as Python and the command give them."""

import json
import pickle

import pytest

from parlour import IllegalMoveError, InvalidValueError, Record, rummikub, settlers
from support import ROOT, cli, cli_error

CLASSIC = settlers.Rules("classic")


@pytest.fixture(scope="module")
def record():
    return settlers.match(["simple", "master"], 1, rules=CLASSIC, record=True).records[0]


def test_a_guess_is_the_game_of_the_view(record):
    table, game = record.at(150), rummikub.Game(3, seed=1)
    for seat in (0, None):
        assert table.guess(seat, seed=2) == settlers.Table.from_view(table.view(seat), seed=2)
        assert game.guess(seat, seed=2) == rummikub.Game.from_view(game.view(seat), seed=2)
    assert game.guess(0, seed=2).view(1)["rack"] != game.view(1)["rack"]


def test_outcomes_are_what_act_takes():
    table = settlers.Table()
    assert table.outcomes("roll")[:2] == [(2, 1 / 36), (3, 2 / 36)]
    assert table.outcomes(settlers.Action("buy_card"))[0] == ("knight", 14 / 25)
    assert table.outcomes("end_turn") == [(None, 1.0)]
    with pytest.raises(IllegalMoveError, match="no card to take"):
        table.outcomes("rob 1")


def test_a_finished_game_has_its_winners_chances(record):
    end = record.game
    won = [float(seat == end.winner) for seat in range(2)]
    assert end.win_chances(None) == end.win_chances(0) == end.rollouts(0, games=3) == won
    with pytest.raises(IllegalMoveError):
        end.advise(0)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: settlers.Table().rollouts(0, games=0), "games"),
        (lambda: settlers.Table().rollouts(4), "seat 4"),
        (lambda: settlers.Table().win_chances(4), "seat 4"),
        (lambda: settlers.review(Record(settlers.Table()), 4), "seat 4"),
        (lambda: settlers.review(Record(rummikub.Game()), 0), "not of rummikub"),
        (lambda: settlers.train(0), "games"),
        (lambda: settlers.train(1, players=[]), "needs a game"),
        (lambda: settlers.train(1, players=[4, 7]), "players"),
        (lambda: settlers.train(1, players=2)(settlers.Table().view()), "onlooker"),
    ],
)
def test_bad_input_is_refused_with_its_cause(call, cause):
    with pytest.raises(InvalidValueError, match=cause):
        call()


def test_a_trained_master_plays_in_a_match():
    seen = []
    master = settlers.train(2, rules=CLASSIC, players=2, progress=lambda *done: seen.append(done))
    assert seen == [(2, 2)]
    assert pickle.loads(pickle.dumps(master)) == master
    assert settlers.match([master, "random"], 4, rules=CLASSIC).wins == (4, 0)


def test_the_command_trains_for_a_blueprint(tmp_path):
    isles, out = ROOT / "examples" / "isles.txt", tmp_path / "isles.json"
    cli("settlers", "train", "--blueprint", isles, "--games", 2, "--out", out)
    printed = cli("settlers", "match", out, "random", "--blueprint", isles, "--games", 2, "--json")
    assert json.loads(printed)["bots"][0]["wins"] == 2
    assert "cannot write" in cli_error("settlers", "train", "--out", tmp_path / "no" / "such.json")


def test_the_command_reviews_a_record(record, tmp_path):
    game, plot = tmp_path / "game.json", tmp_path / "chances.png"
    game.write_text(record.to_json())
    review = settlers.review(record, 0)
    assert review.mistakes[0].better in cli("settlers", "review", game, "--plot", plot)
    assert plot.read_bytes().startswith(b"\x89PNG")
    assert json.loads(cli("settlers", "review", game, "--json")) == review.to_dict()
    game.write_text(record.game.to_json())
    assert "expected a saved record" in cli_error("settlers", "review", game)
