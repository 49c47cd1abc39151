"""Hunts for the positions that the solver finds hardest, and prints the slowest of each kind.

It samples seeded positions, then climbs from the slowest by changing one tile at a time.
Usage: rummikub_worst.py [SAMPLES [WORD]], where the word picks the kinds that hold it.
"""

import random
import resource
import sys
import time

from parlour import InvalidValueError, rummikub

SETS = {106: rummikub.Rules(joker_rule="free"), 160: rummikub.Rules(3, 4, joker_rule="free")}
FREE = rummikub.Rules(copies=3, jokers=4, opening_points=101, opening_may_use_table=True)
KINDS = {
    **{
        f"{size} set, {goal}": {"rules": rules, "goal": goal}
        for size, rules in SETS.items()
        for goal in ("tiles", "points")
    },
    **{
        f"{size} set, {goal}, {rule}": {
            "rules": rules.replace(joker_rule=rule),
            "goal": goal,
        }
        for rule in ("new_set", "replace")
        for size, rules in SETS.items()
        for goal in ("tiles", "points")
    },
    "160 set, opening of 30": {"rules": SETS[160], "opened": False},
    "160 set, opening of 101": {"rules": rummikub.Rules(3, 4, 101), "opened": False},
    "160 set, free opening of 30": {"rules": rummikub.Rules(3, 4, 30, True), "opened": False},
    "160 set, free opening of 101": {"rules": FREE, "opened": False},
}


def numbered(rules):
    return [f"{color}{value}" for color in "RGYB" for value in range(1, 14)] * rules.copies


def sample(chance, rules):
    """A rack with all the jokers that the table lacks. Thinning some numbers leaves tiles that
    are nearly playable."""
    density = [
        chance.choice([0.15, 0.4, 0.7, 1]) if chance.random() < 0.5 else 0.8 for _ in range(14)
    ]
    scale = chance.uniform(0.3, 1.2)
    tiles = [it for it in numbered(rules) if chance.random() < density[int(it[1:])] * scale]
    tiles += ["J"] * rules.jokers
    chance.shuffle(tiles)
    offered = chance.choice([0, chance.randrange(len(tiles))])
    if rules.joker_rule != "free":
        # Jokers are hard only once they are on the table.
        offered = chance.randrange(len(tiles))
        tiles.sort(key=lambda tile: tile != "J")
    laid = rummikub.solve(tiles[:offered], rules=rules)
    return [*map(str, laid.rack), *tiles[offered:]], laid.table


def neighbour(chance, rules, rack, table):
    unused = numbered(rules)
    for tile in [*rack, *(str(piece) for meld in table for piece in meld)]:
        if tile != "J":
            unused.remove(tile)
    rack = chance.sample(rack, max(0, len(rack) - chance.randrange(2)))
    return rack + chance.sample(unused, min(len(unused), chance.randrange(2))), table


def seconds(position, options):
    start = time.process_time()
    try:
        rummikub.solve(*position, **options)
    except InvalidValueError as refusal:
        print(f"  refused after {time.process_time() - start:.1f} s: {refusal.reason}")
    return time.process_time() - start


def hunt(options, samples):
    chance, rules = random.Random(1), options["rules"]
    positions = [sample(chance, rules) for _ in range(samples)]
    worst, position = max(((seconds(it, options), it) for it in positions), key=lambda it: it[0])
    for _ in range(samples // 4):
        other = neighbour(chance, rules, *position)
        if (taken := seconds(other, options)) > worst:
            worst, position = taken, other
    return worst, position


if __name__ == "__main__":
    word = sys.argv[2] if sys.argv[2:] else ""
    for kind, options in ((kind, it) for kind, it in KINDS.items() if word in kind):
        worst, (rack, table) = hunt(options, int(sys.argv[1]) if sys.argv[1:] else 1000)
        print(f"{kind}: {worst * 1000:.1f} ms with tidy=True")
        print("  rack:", *sorted(rummikub.parse_pieces(rack)))
        print("  table:", " | ".join(map(str, table)), flush=True)
    print(f"peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MB")
