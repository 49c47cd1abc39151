"""One loop plays every game. tests/rust/conformance.rs checks the games' promises in depth."""

import json
import pickle
import random
from concurrent.futures import ThreadPoolExecutor

import pytest

from parlour import (
    IllegalMoveError,
    InvalidValueError,
    Record,
    TurnBased,
    blackjack,
    narrate,
    rummikub,
    settlers,
)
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
    while game.seats_to_act:
        seat = choose(game.seats_to_act)
        assert game.default_action(seat) in game.legal_actions(seat)
        action, loaded = choose(game.legal_actions(seat)), type(game).from_json(game.to_json())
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


def test_narration_names_players_and_places():
    table = settlers.Table(2, seed=1)
    (built,) = table.act(0, "settlement 0x809")
    hexes = {name: f"{kind} {number}" for name, kind, number in table.view()["board"]["hexes"]}
    start, around = narrate(built, ["Ann", "Bob"], you=0).split(" by ")
    assert start == "You build a settlement"
    assert sorted(around.split(", ")) == sorted(hexes[it] for it in ("0x709", "0x908", "0x90A"))
    assert narrate(built, ["Ann", "Bob"], you=1).startswith("Ann builds a settlement by ")
    refused(InvalidValueError, "bad_seat", narrate, built, ["Ann"], 1)
    for mistake in ([built["text"]], [built, "Ann"]):
        with pytest.raises(TypeError):
            narrate(*mistake)


def test_a_record_keeps_given_outcomes_and_no_refused_action():
    table = settlers.Table(2, seed=1)
    while table.phase != "roll":
        table.play_bot(table.current_player)
    record = Record(table)
    record.act(0, "roll", outcome=8)
    refused(IllegalMoveError, "wrong_state", record.act, 0, "roll")
    assert record.actions == ((0, "roll", "8"),)
    assert (record.at(0), record.game.view()["roll"]) == (table, 8)
    assert pickle.loads(pickle.dumps(record)) == record
    refused(InvalidValueError, "out_of_range", record.at, 2)


@pytest.mark.parametrize("game", [rummikub, settlers])
def test_a_match_keeps_the_same_records_however_it_is_shared_out(game):
    result = game.match(["simple", "simple"], games=12, record=True)
    assert sum(map(len, result.records)) == result.actions
    with ThreadPoolExecutor(2) as pool:
        assert game.match(["simple", "simple"], games=12, record=True, executor=pool) == result
    refused(InvalidValueError, "too_large", game.match, ["simple"] * 2, 10_001, record=True)
