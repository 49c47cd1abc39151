"""Solves a position, then lets three bots play a game."""

from parlour import rummikub

move = rummikub.solve(rack="g4 b4 y8 y12", table="r1-4 | y5-7")
print(f"{move} for {move.points} points")
for step in move.steps:
    print(step)

game = rummikub.Game(players=3, seed=1)
while not game.is_over:
    game.play_bot(game.current_player, "solver")
print(f"Seat {game.winner} wins {game.scores[game.winner]}")
