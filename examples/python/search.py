"""A bot that looks one action ahead plays three strong ones, and the master reviews its game."""

import copy

from parlour import Record, settlers


def mean_chance(guess, seat, action):
    total = 0.0
    for outcome, probability in guess.outcomes(action):
        after = copy.copy(guess)
        after.act(seat, action, outcome)
        total += probability * after.win_chances(seat)[seat]
    return total


def searcher(view):
    seat, guess = view["seat"], settlers.Table.from_view(view, seed=1)
    return max(view["legal_actions"], key=lambda action: mean_chance(guess, seat, action))


if __name__ == "__main__":
    record = Record(settlers.Table(4, settlers.Rules("classic"), seed=1))
    while (seat := (table := record.game).current_player) is not None:
        record.act(seat, searcher(table.view(0)) if seat == 0 else table.bot_action(seat, "strong"))
    print(f"Seat {table.winner} wins")
    print(settlers.review(record, 0))

    halfway = record.at(len(record) // 2)
    print(f"Halfway, seat 0 won {halfway.rollouts(0, 'simple', 100)[0]:.2f} of its rollouts")
