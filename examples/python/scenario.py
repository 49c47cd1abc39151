"""Draws a map, adds a wonder of its own, and lets bots play on it."""

from parlour import SpecialItem, settlers

MAP = """
name: Gull Rock
ore 10, wool 2 (3:1 ne), hills 5
grain 9, desert, forest 6, wool 11
forest 8 (3:1 w), grain 4, ore 3
"""

lighthouse = SpecialItem(string_value="Lighthouse", cost=[0, 2, 0, 0, 2], requirements="C@P")
keys = settlers.Blueprint.parse(MAP).to_dict() | {"wonders": [lighthouse]}
blueprint = settlers.Blueprint.from_dict(keys)
print(blueprint)

table = settlers.Table(players=2, seed=1, blueprint=blueprint)
print(table.board.describe("0x203"))
while table.phase != "roll":
    table.play_bot(table.current_player, "strong")
print(table.grant(1, resources={"ore": 2}, points=1)[0]["text"])

while (seat := table.current_player) is not None:
    events = table.play_bot(seat, "strong")
print(events[-1]["text"])
