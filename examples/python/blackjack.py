"""Plays three seeded rounds, hitting below 17."""

from parlour import blackjack

table = blackjack.Table(blackjack.Rules(), seed=7)
seat = table.sit("Player", chips=100_00)

for _ in range(3):
    table.bet(seat, 10_00)
    events = table.deal()
    while table.current_player is not None:
        view = table.view(seat)
        total = view["seats"][0]["hands"][0]["total"]
        action = "decline" if table.phase == "offers" else "hit" if total < 17 else "stand"
        events += table.act(seat, action)
    for event in events:
        print(event["text"])
print(f"Chips: {table.chips(seat)}")
