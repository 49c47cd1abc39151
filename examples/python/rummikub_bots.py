"""Chooses among moves under the strict joker rule, then enters a bot of our own in a match."""

from parlour import rummikub

STRICT = rummikub.Rules(joker_rule="replace")


def hoarder(view: rummikub.View) -> rummikub.Move | None:
    """Opens, and then draws until it can play its whole rack or the pool is empty."""
    opened = view["has_opened"][view["seat"]]
    move = rummikub.solve(view["rack"], view["table"], opened=opened)
    return move if not opened or not move.rack or view["pool_size"] == 0 else None


for move in rummikub.moves("r2 r6 b9 b10 j", "r3 r4 r5 j", limit=3, keep="j", rules=STRICT):
    print(move)

result = rummikub.match([hoarder, "solver"], games=20, seed=1)
print(f"The hoarder wins {result.wins[0]} of 20")
