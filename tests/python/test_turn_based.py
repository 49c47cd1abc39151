"""One loop plays every game. tests/rust/conformance.rs checks the games' promises in depth."""

import json
import random

import pytest

from parlour import IllegalMoveError, TurnBased, blackjack, rummikub, settlers
from support import refused


def dealt_table():
    table = blackjack.Table(seed=1)
    for _ in range(3):
        table.bet(table.sit("Player", 1000), 100)
    table.deal()
    return table


GAMES = [
    dealt_table(),
    rummikub.Game(3, seed=1),
    settlers.Table(3, settlers.Rules("classic", 5), 1),
]


@pytest.mark.parametrize("game", GAMES, ids=type)
def test_one_loop_plays_every_game(game):
    assert isinstance(game, TurnBased)
    choose, turns = random.Random(1).choice, 0
    while (seat := game.current_player) is not None and (legal := game.legal_actions(seat)):
        action, loaded = choose(legal), type(game).from_json(game.to_json())
        for idle in (other for other in range(3) if not game.legal_actions(other)):
            refused(IllegalMoveError, "not_your_turn", game.act, idle, action)
        events = game.act(seat, action)
        assert events == loaded.act(seat, action) == json.loads(json.dumps(events))
        assert all(event["kind"] and event["text"] for event in events)
        assert game.view(None) == game.view() == json.loads(json.dumps(loaded.view()))
        assert game.view(None)["seat"] is None
        turns += 1
    assert turns >= 3


def test_rummikub_events_tell_the_whole_game():
    game, events = rummikub.Game(2, seed=1), []
    while not game.is_over:
        seat = game.current_player
        move = game.hint(seat)
        assert (game.bot_action(seat) == "draw") == (not move)
        events += game.act(seat, move or "draw")
    assert set().union(*events) == set(rummikub.Event.__annotations__)
    played = [piece for event in events for piece in event.get("played", [])]
    assert sorted(played) == sorted(str(piece) for meld in game.table for piece in meld)
    assert sum(event["kind"] == "draw" for event in events) == 78 - game.pool_size
    assert events[-1]["text"] == f"Seat {game.winner} wins {max(game.scores)} points"


def test_an_onlooker_sees_no_rack_and_can_imagine_a_game():
    game = rummikub.Game(3, seed=1)
    view = game.view(None)
    assert view == game.view(1) | {"seat": None, "rack": []}
    assert list(view) == list(rummikub.OnlookerView.__annotations__)
    assert rummikub.Game.from_view(view, seed=2).view(None) == view
