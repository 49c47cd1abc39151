"""Builds the Theater to a win."""

from parlour import IllegalMoveError, SpecialItem
from parlour.settlers import WONDERS, Game, Resources

THEATER = 1

game = Game(max_players=4)
player = game.players[0]
player.resources = Resources(clay=4, sheep=12, wood=4)
player.cities = [0x405]

try:
    SpecialItem.player_pick_item(WONDERS, game, player, THEATER, 0)
except IllegalMoveError as refusal:
    print(f"Refused ({refusal.reason}): {refusal}")

player.cities = [0x405, 0x609]
theater = game.special_item(WONDERS, THEATER)
while game.winner is None:
    SpecialItem.player_pick_item(WONDERS, game, player, THEATER, 0)
    print(theater)
print(f"Seat {game.winner} wins")
