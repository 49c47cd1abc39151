"""Plays the Wonders: a refusal, a roll that is given, and then three bots to the end."""

from parlour import IllegalMoveError, settlers

table = settlers.Table(players=3, seed=1)
print(table.act(0, "settlement 0x809")[0]["text"])
try:
    table.act(0, "road 0x405-0x406")
except IllegalMoveError as refusal:
    print(refusal)

while table.phase != "roll":
    table.play_bot(table.current_player, "strong")
for event in table.act(0, "roll", outcome=8):
    print(event["text"])

while (seat := table.current_player) is not None:
    for event in table.play_bot(seat, "strong"):
        if event["kind"] in ("wonder", "win"):
            print(event["text"])
