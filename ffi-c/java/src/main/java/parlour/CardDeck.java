package parlour;

import java.util.Iterator;

/** 1 to 8 decks, in order of number until shuffled. Iterating shows what is left, from the top. */
public final class CardDeck implements Iterable<PlayingCard> {
    private final Native.CardDeckHandle handle;

    private CardDeck(Native.CardDeckHandle handle) {
        this.handle = handle;
    }

    /** One deck, in order. {@link #shuffle} will use the system's randomness. */
    public CardDeck() {
        this(1);
    }

    /** So many decks, in order. {@link #shuffle} will use the system's randomness. */
    public CardDeck(int decks) {
        this(Native.cardDeckNew(decks, false, 0));
    }

    /** So many decks, in order. A seed gives the same shuffles in every language and version. */
    public CardDeck(int decks, long seed) {
        this(Native.cardDeckNew(decks, true, seed));
    }

    /** Loads what {@link #toJson} saved. */
    public static CardDeck fromJson(String json) {
        return new CardDeck(Native.cardDeckFromJson(json));
    }

    /** Takes the dealt cards back, and shuffles them all. */
    public void shuffle() {
        Native.cardDeckShuffle(handle);
    }

    /**
     * Takes the top card.
     *
     * @throws IllegalMoveException if there is none
     */
    public PlayingCard deal() {
        return new PlayingCard(Native.cardDeckDeal(handle));
    }

    /** How many cards are left. */
    public int size() {
        return Native.cardDeckLen(handle);
    }

    /** Saves the deck. */
    public String toJson() {
        return Native.cardDeckToJson(handle);
    }

    @Override
    public Iterator<PlayingCard> iterator() {
        return PlayingCard.listOf(Native.cardDeckGetCards(handle)).iterator();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof CardDeck deck && toJson().equals(deck.toJson());
    }

    @Override
    public int hashCode() {
        return toJson().hashCode();
    }

    @Override
    public String toString() {
        return PlayingCard.listOf(Native.cardDeckGetCards(handle)).toString();
    }
}
