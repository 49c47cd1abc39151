"""Objects are shared between threads, and outlive the games that gave them out."""

import contextlib
import sys
from concurrent.futures import ThreadPoolExecutor

from parlour import IllegalMoveError, InvalidValueError, SpecialItem, blackjack, rummikub, settlers
from support import run


def on_four_threads(job, times):
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(job, range(times), timeout=120))


def test_threads_share_a_rummikub_game():
    game = rummikub.Game(players=4, seed=1)

    def take_a_turn(number):
        game.hint(number % 4)
        with contextlib.suppress(IllegalMoveError):
            game.play_bot(game.current_player)

    while not game.is_over:
        on_four_threads(take_a_turn, 50)
    assert rummikub.Game.from_json(game.to_json()) == game


def test_threads_share_a_blackjack_table():
    table = blackjack.Table(seed=1)
    seats = [table.sit("Player", 10**9) for _ in range(4)]

    def play(number):
        seat = seats[number % 4]
        for call in (
            lambda: table.bet(seat, 100),
            table.deal,
            lambda: table.act(seat, table.advise(seat).best),
        ):
            with contextlib.suppress(IllegalMoveError):
                call()

    on_four_threads(play, 2000)
    while (seat := table.current_player) is not None:
        table.act(seat, table.advise(seat).best)
    assert table.view()["round"] > 50
    assert sum(map(table.leave, seats)) + table.house == 4 * 10**9


def test_threads_move_one_item_between_games():
    games, item = [settlers.Game(), settlers.Game()], SpecialItem()

    def move(number):
        with contextlib.suppress(InvalidValueError):
            games[number % 2].set_special_item("fort", 0, item if number % 3 else None)

    on_four_threads(move, 5000)
    assert [game.special_item("fort", 0) for game in games].count(None) >= 1


def test_a_long_loop_leaks_nothing():
    script = """
import psutil
from parlour import SpecialItem, rummikub, settlers
kept = settlers.Game()
for rounds in (2_000, 60_000):
    for number in range(rounds):
        player = settlers.Game().players[0]
        wonder = player.game.special_item(settlers.WONDERS, 1)
        wonder.player = player
        kept.set_special_item("fort", 0, SpecialItem(kept.players[0], string_value="x" * 500))
        assert rummikub.solve("r4", "r1-3").steps and wonder.clone().seat == 0
    print(psutil.Process().memory_info().rss // 1024)
"""
    short, long = map(int, run(sys.executable, "-c", script).split())
    assert long - short < 2048
