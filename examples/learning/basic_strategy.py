"""Learns basic strategy from play alone, and then compares it with the exact chart.

Each round tries out a first action and then plays by what has been learnt so far, so the mean
winnings of each first action tend to its true value. Usage: basic_strategy.py [STEPS]
"""

import itertools
import sys

import numpy as np

from parlour import blackjack, envs

TABLES, STEPS = 4096, int(sys.argv[1]) if len(sys.argv) > 1 else 8_000
RULES = blackjack.Rules(insurance=False)

batch = envs.BlackjackBatch(TABLES, RULES, seed=1)
random, split = np.random.default_rng(1), batch.action_names.index("split")
# By the cell of the chart, and then the action.
won, tried = np.zeros((2, 3 * 32 * 11, len(batch.action_names)))


def cell(total, is_soft, pair, upcard):
    """The rows are the hard totals, the soft totals and the pairs."""
    return 11 * np.where(pair > 0, 64 + pair, 32 * is_soft + total) + upcard


first_choices = np.full(TABLES, -1)
for step in range(STEPS):
    is_early = step < STEPS / 10
    if step % 50 == 0:
        # The early rounds were played badly after their first action, so they are soon forgotten.
        if is_early:
            won, tried = 0.8 * won, 0.8 * tried
        means = (won / np.maximum(tried, 1)).astype(np.float32)
        doubts = (4 / np.sqrt(tried + 1)).astype(np.float32)
    seen, masks = batch.unpack(batch.observations().astype(np.int32)), batch.masks()
    cells = cell(seen["total"], seen["is_soft"], seen["pair"] * masks[:, split], seen["upcard"])
    is_first = (first_choices < 0) & (seen["is_settled"] == 0)
    # A first action gets its turn for as long as it could be the best.
    hopes = 2 * doubts[cells] * random.random(masks.shape, np.float32) * is_first[:, None]
    actions = np.where(masks, means[cells] + hopes, -99).argmax(axis=1)
    first_choices = np.where(is_first, cells * won.shape[1] + actions, first_choices)

    rewards, ended = batch.step(actions)
    learnt = ended & (first_choices >= 0)
    won += np.bincount(first_choices[learnt], rewards[learnt], won.size).reshape(won.shape)
    tried += np.bincount(first_choices[learnt], None, won.size).reshape(won.shape)
    first_choices[ended] = -1

analysis = blackjack.analyze(RULES)
chart, agreeing, cost = analysis.chart(), 0.0, 0.0
ranks = dict(zip("A23456789T", [1 / 13] * 9 + [4 / 13], strict=True))
for one, other, upcard in itertools.product(ranks, repeat=3):
    hand, exact = blackjack.Hand([one, other]), dict(analysis.hand([one, other], upcard).plays)
    pair, up = (list(ranks).index(rank) + 1 for rank in (one, upcard))
    ours = means[cell(hand.total, hand.is_soft, pair * (one == other), up)]
    action = max(exact, key=dict(zip(batch.action_names, ours, strict=True)).get)
    right, share = (
        chart.action(hand, upcard, list(exact)),
        ranks[one] * ranks[other] * ranks[upcard],
    )
    agreeing += share * (action == right)
    cost += share * (exact[right] - exact[action])

print(f"After {TABLES * STEPS:,} steps, it plays {agreeing:.1%} of deals as the exact chart does.")
print(f"Its other first actions cost {cost:.3%} of the bet.")
