"""What a release saved still opens, and a seed still deals what it did."""

import json
import re
import sqlite3
import sys
from contextlib import closing

import pytest

from parlour import Record, Tile, blackjack, cards, rummikub, settlers
from serving import Client, Server
from support import PROMISES, ROOT, rows

CLASSES = {
    "tile": Tile,
    "record": Record,
    "piece": rummikub.Piece,
    "meld": rummikub.Meld,
    "rummikub_rules": rummikub.Rules,
    "rummikub_move": rummikub.Move,
    "rummikub_step": rummikub.Step,
    "rummikub_game": rummikub.Game,
    "resources": settlers.Resources,
    "board": settlers.Board,
    "requirement": settlers.Requirement,
    "shortfall": settlers.Shortfall,
    "special_item": settlers.SpecialItem,
    "settlers_game": settlers.Game,
    "blueprint": settlers.Blueprint,
    "settlers_master": settlers.Master,
    "settlers_rules": settlers.Rules,
    "settlers_table": settlers.Table,
    "playing_card": cards.PlayingCard,
    "card_deck": cards.CardDeck,
    "blackjack_hand": blackjack.Hand,
    "blackjack_rules": blackjack.Rules,
    "blackjack_table": blackjack.Table,
    "blackjack_advice": blackjack.Advice,
    "blackjack_analysis": blackjack.Analysis,
    "blackjack_chart": blackjack.Chart,
    "blackjack_simulation": sys.modules["parlour._native.blackjack"].Simulation,
    "blackjack_report": blackjack.Report,
}
SAVES = [save for path in sorted(PROMISES.glob("format_*.jsonl")) for save in rows(path)]


def recorded(name):
    return next(CLASSES[name].from_json(json.dumps(it)) for it in SAVES if it["type"] == name)


def lines(name):
    return [line.split(": ") for line in (PROMISES / name).read_text("utf-8").splitlines()]


def test_every_type_that_can_be_saved_has_a_recorded_save():
    source = "".join(path.read_text("utf-8") for path in ROOT.glob("core/src/**/*.rs"))
    types = re.findall(r'const TYPE: &\'static str = "(\w+)"', source)
    assert set(types) == {save["type"] for save in SAVES}


@pytest.mark.parametrize("save", SAVES, ids=lambda save: save["type"])
def test_a_recorded_save_loads_whole(save):
    assert json.loads(CLASSES[save["type"]].from_json(json.dumps(save)).to_json()) == save


def serving_rooms(name, folder):
    with closing(sqlite3.connect(folder / "rooms.sqlite3")) as database:
        database.executescript((PROMISES / name).read_text("utf-8"))
    return Server(folder)


def test_rooms_of_format_1_are_played_on(tmp_path):
    with serving_rooms("rooms_1.sql", tmp_path) as server:
        player = Client(server, "blackjack", token="1" * 32)
        assert player.view["seats"][0]["hands"][0]["cards"] == ["6S", "5D"]
        player.must("act", action="double")
        assert player.view["seats"][0]["chips"] == 1020_00

        player = Client(server, "rummikub", token="1" * 32)
        assert player.state["log"] == ["Hard bot joins", "The tiles are dealt"]
        player.must("play", table=["R1 R2 R3 R4"])
        assert player.view["game"]["rack"] == ["B9"]


def test_rooms_of_format_2_are_played_on(tmp_path):
    with serving_rooms("rooms_2.sql", tmp_path) as server:
        returning = Client(server, "blackjack", "South", token="2" * 32)
        returning.catch_up()
        assert [seat["chips"] for seat in returning.view["seats"]] == [1000_00, 750_00]

        player = Client(server, "rummikub", token="1" * 32)
        assert player.view["dealt"] == ["North", "Master bot"]
        assert player.ask("play", table=["R3 R4 R5", "B9 B10 J"])["reason"] == "joker_locked"
        player.must("play", table=["R3 R4 R5 R6", "B9 B10 J"])


def test_rooms_of_format_3_are_played_on(tmp_path):
    with serving_rooms("rooms_3.sql", tmp_path) as server:
        player = Client(server, "blackjack", token="1" * 32)
        player.must("act", action="double")
        assert player.view["seats"][0]["chips"] == 1020_00

        for game, move in [("rummikub", {}), ("settlers", {"actions": ["roll"]})]:
            players = [Client(server, game, token=digit * 32) for digit in "12"]
            player = next(it for it in players if it.view["game"]["seat"] == 0)
            player.must("act" if move else "draw", **move)
        assert player.view["game"]["wonders"][0]["name"] == "Lighthouse"


def test_a_seed_shuffles_a_deck_as_it_always_has():
    deck = cards.CardDeck(seed=1)
    deck.shuffle()
    deck.deal()
    assert deck == recorded("card_deck")


def test_a_seeded_rummikub_game_goes_as_recorded():
    game = rummikub.Game(players=3, rules=rummikub.Rules(joker_rule="free"), seed=1)
    *turns, (_, scores) = lines("rummikub_seed_1.txt")
    for deed, tiles in turns:
        if deed == "play":
            game.play(game.current_player, tiles)
        else:
            assert str(game.draw(game.current_player)) == tiles
    assert game.scores == tuple(map(int, scores.split()))


def test_a_seeded_settlers_game_goes_as_recorded():
    table = settlers.Table(players=4, seed=1)
    *steps, (_, points) = lines("settlers_seed_1.txt")
    for seat, action, hand in steps:
        table.act(int(seat), action)
        assert "".join(map(str, table.view(int(seat))["resources"])) == hand
    assert [seat["points"] for seat in table.view()["seats"]] == list(map(int, points.split()))


def test_a_seeded_blackjack_table_goes_as_recorded():
    table = blackjack.Table(blackjack.Rules(decks=1, surrender="late"), seed=1)
    seats = [table.sit("Player", 1000_00) for _ in range(3)]
    for actions, shown, chips in lines("blackjack_seed_1.txt"):
        for seat in seats:
            table.bet(seat, 10_00)
        events = table.deal()
        for action in actions.split():
            events += table.act(table.current_player, action)
        assert [event["card"] for event in events if event.get("card")] == shown.split()
        assert [table.chips(seat) for seat in seats] == list(map(int, chips.split()))


def test_a_seeded_simulation_of_a_human_counter_gives_the_recorded_report():
    report = blackjack.Report.from_json((PROMISES / "report_seed_2.json").read_text("utf-8"))
    assert blackjack.simulate(report.rules, **report.options) == report


def test_a_seeded_simulation_gives_the_recorded_report():
    options = {"count": "hi-lo", "bets": {1: 1, 2: 4}, "indices": "illustrious-18"}
    report = blackjack.simulate(rounds=1_200_000, seed=1, other_players=1, **options)
    assert report == blackjack.Report.from_json(
        (PROMISES / "report_seed_1.json").read_text("utf-8")
    )
