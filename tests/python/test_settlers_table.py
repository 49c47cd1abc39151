"""The Settlers table from Python and the command line. tests/rust checks its rules in depth."""

import copy
import json
import pickle
from concurrent.futures import ProcessPoolExecutor

import pytest
from PIL import Image

from parlour import IllegalMoveError, InvalidValueError, settlers
from parlour.settlers import Rules, Table
from support import cli, cli_error, recorded_games, refused


def played(steps, players=4, **rules):
    table = Table(players, Rules(**rules), seed=1)
    for _ in range(steps):
        table.play_bot(table.current_player)
    return table


def first_choice(view):
    return view["legal_actions"][0]


def test_recorded_games_replay_and_their_wonders_are_special_items():
    for game in recorded_games():
        rules = Rules(scenario=game["scenario"], limited_bank=False)
        table = Table(game["players"], rules, board=game["board"])
        for step in game["steps"]:
            assert sorted(table.legal_actions(step["seat"])) == step["legal"]
            table.act(step["seat"], step["action"], outcome=step.get("outcome"))
        assert table.winner == game["winner"]
        winner, view = table.position().players[table.winner], table.view()
        assert winner.total_vp == step["total_vp"][table.winner]
        wonder = winner.special_item(settlers.WONDERS, 0)
        assert (wonder.level if wonder else 0) == view["seats"][table.winner]["level"]


def test_views_and_events_have_the_keys_that_their_types_promise():
    table, events = Table(4, seed=1), []
    while not table.is_over:
        events += table.play_bot(table.current_player)
    assert set().union(*events) == set(settlers.Event.__annotations__)
    view = table.view(0)
    assert set(view) == set(settlers.View.__annotations__)
    assert set(table.view()) == set(settlers.OnlookerView.__annotations__)
    assert set(view["seats"][0]) == set(settlers.SeatView.__annotations__)
    assert set(view["wonders"][0]) == set(settlers.WonderView.__annotations__)
    refused(IllegalMoveError, "wrong_state", table.act, 0, "roll")


def test_a_table_is_copied_pickled_and_guessed():
    table = played(400, players=6)
    for twin in (copy.copy(table), copy.deepcopy(table), pickle.loads(pickle.dumps(table))):
        assert twin == table
        twin.play_bot(twin.current_player)
        assert twin != table
    guesses = [Table.from_view(table.view(0), seed=seed) for seed in range(5)]
    assert all(guess.view(0) == table.view(0) for guess in guesses)
    assert len({str([guess.view(seat)["resources"] for seat in range(6)]) for guess in guesses}) > 1


def test_mistakes_are_refused_with_their_reasons():
    table = played(16)
    refused(InvalidValueError, "out_of_range", Table, 7)
    refused(InvalidValueError, "bad_board", Table, 6, board=table.view()["board"])
    refused(InvalidValueError, "bad_json", Table, board={"hexes": 3})
    refused(InvalidValueError, "bad_seat", table.view, 4)
    refused(InvalidValueError, "bad_action", table.act, 0, "dance")
    refused(InvalidValueError, "too_large", table.act, 0, "roll" + " " * 1000)
    refused(InvalidValueError, "unknown_choice", table.play_bot, 0, "clever")
    for outcome in (1, 13, -8, 2**70, "wood"):
        refused(InvalidValueError, "bad_outcome", table.act, 0, "roll", outcome)
    assert table == played(16)


def test_the_picture_names_its_places_on_request_and_shows_in_a_notebook():
    table = played(100)
    assert table._repr_svg_() == table.picture().svg() != table.picture(labels=True).svg()
    picture = table.picture(legend=False)
    assert all(
        0 <= x <= picture.width and 0 <= y <= picture.height for x, y in table.places().values()
    )


def test_a_match_is_the_same_on_any_threads_and_in_other_processes():
    bots = ["strong", first_choice, "simple"]
    result = settlers.match(bots, games=12, rules=Rules(scenario="classic"))
    with ProcessPoolExecutor(2) as pool:
        assert settlers.match(bots, 12, 1, Rules(scenario="classic"), pool) == result
    assert sum(result.wins) + result.unfinished == 12
    assert settlers.match(["random"] * 4, 8, threads=1) == settlers.match(["random"] * 4, 8)


def test_games_that_go_nowhere_are_cut_off():
    result = settlers.match(["random"] * 6, games=6, rules=Rules("classic", vp_to_win=20))
    assert (result.unfinished, result.actions, sum(result.wins)) == (6, 6 * 20_000, 0)


def test_the_match_command_reports_what_the_library_does():
    printed = cli(
        "settlers", "match", "strong", "random", "--games", 4, "--scenario", "classic", "--json"
    )
    result = settlers.match(["strong", "random"], 4, rules=Rules("classic"))
    assert json.loads(printed)["actions"] == result.actions
    assert "clever" in cli_error("settlers", "match", "clever", "simple")


def test_the_board_command_draws_new_boards_files_and_saves(tmp_path):
    board = cli("settlers", "board", "--seed", 1, "--players", 6, "--json")
    assert json.loads(board) == Table(6, seed=1).view()["board"]
    (tmp_path / "board.json").write_bytes(
        ("\ufeff" + board.upper().replace("HEXES", "hexes").replace("PORTS", "ports")).encode()
    )
    assert cli("settlers", "board", tmp_path / "board.json", "--json") == board

    table = played(100)
    cli("settlers", "board", "-", input=table.to_json(), cwd=tmp_path)
    with Image.open(tmp_path / "board.png") as image:
        assert image.size == (table.picture().width, table.picture().height)


@pytest.mark.parametrize(
    ("text", "flags", "words"),
    [
        ("[]", [], "neither a saved table nor a board"),
        ('{"hexes": [], "ports": []}', [], "is missing"),
        (Table(seed=1).to_json(), ["--players", 3], "--players is for a new board"),
    ],
    ids=["list", "empty", "unused flag"],
)
def test_the_board_command_says_what_is_wrong(text, flags, words, tmp_path):
    assert words in cli_error("settlers", "board", "-", *flags, input=text, cwd=tmp_path)
    assert list(tmp_path.iterdir()) == []
