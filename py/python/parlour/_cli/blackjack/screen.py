"""Cards and the table in the terminal."""

import re
from collections.abc import Sequence

from rich.text import Text

from parlour.blackjack import Advice, View

_SUITS = {"C": "♣", "S": "♠", "H": "♥", "D": "♦"}
_CARD = re.compile(r"\b([A2-9TJQK][CSHD])\b")
_OUTCOMES = {"blackjack": "Blackjack!", "lose": "Lost", "win": "Won", "surrender": "Surrendered"}


def money(cents: int) -> str:
    return f"{'-' if cents < 0 else ''}{abs(cents) // 100:,}.{abs(cents) % 100:02}"


def _face(card: str) -> tuple[str, str, str]:
    """The rank, the suit's symbol and the style."""
    ink = "#c62828" if card[1] in "HD" else "#111111"
    return card[0].replace("T", "10"), _SUITS[card[1]], f"bold {ink} on #ffffff"


def with_suits(line: str) -> Text:
    """The line, with each card in it shown like 10♥."""
    text = Text()
    for place, part in enumerate(_CARD.split(line)):
        if place % 2:
            rank, suit, style = _face(part)
            text.append(rank + suit, style)
        else:
            text.append(part)
    return text


def _hand(cards: Sequence[str | None], title: str, note: Text) -> Text:
    rows = [Text(" " * 8), Text(f"{title:8}", "bold"), Text(" " * 8), Text(" " * 8)]
    for card in cards:
        rank, suit, style = _face(card) if card else ("░░░", "░░░", "#1553b8 on #ffffff")
        rows[0].append("╭───╮", "not bold")
        for row, inside in ((rows[1], f"{rank:<3}"), (rows[2], f"{suit:>3}")):
            row.append("│", "not bold").append(inside, style).append("│", "not bold")
        rows[3].append("╰───╯")
    rows[1].append("  ").append(note)
    return Text("\n").join(rows)


def table(view: View) -> Text:
    total = view["dealer_total"]
    parts = [_hand(view["dealer"], "Dealer", Text(f"{total}{', bust' * (total > 21)}", "not bold"))]
    for seat in view["seats"]:
        for place, hand in enumerate(seat["hands"] if seat["seat"] == view["seat"] else []):
            soft = "soft " if hand["is_soft"] and hand["total"] < 21 else ""
            note = Text(f"{soft}{hand['total']}, for {money(hand['bet'])}", "not bold")
            if outcome := hand["outcome"]:
                net = hand["net"] or 0
                color = "green" if net > 0 else "red" if net < 0 else "yellow"
                note.append(f"  {_OUTCOMES.get(outcome, outcome.title())}", f"bold {color}")
            is_split = len(seat["hands"]) > 1
            if is_split and place == view["current_hand"]:
                note.append("  ◀ to play", "bold")
            parts.append(_hand(hand["cards"], f"Hand {place + 1}" if is_split else "You", note))
    return Text("\n").join(parts)


def advice(given: Advice) -> Text:
    text = Text.assemble("Best: ", (given.best, "bold green"))
    for action, value in given.plays.items():
        text.append(f"\n  {action:10}{value:+9.2%}")
    if given.best == "surrender" and max(given.plays.values()) > given.plays["surrender"]:
        text.append("\n  The others assume no dealer blackjack, which only surrender escapes.")
    if given.insurance is not None:
        text.append(f"\n  {'insurance':10}{given.insurance:+9.2%} of its own stake")
    return text
