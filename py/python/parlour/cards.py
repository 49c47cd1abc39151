"""Playing cards, decks and their images."""

from parlour._native.cards import (
    CardDeck,
    CardImageFactory,
    PlayingCard,
    back_picture,
    deck_picture,
    hand_picture,
)

__all__ = [
    "CardDeck",
    "CardImageFactory",
    "PlayingCard",
    "back_picture",
    "deck_picture",
    "hand_picture",
]
