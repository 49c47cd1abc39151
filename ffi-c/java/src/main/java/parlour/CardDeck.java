package parlour;

import java.util.Iterator;

/**
 * One to eight decks of playing cards, in order of card number until they are shuffled. Iterating
 * shows the cards that are left, from the top, without dealing them.
 *
 * <pre>{@code
 * CardDeck deck = new CardDeck();
 * System.out.println(deck.deal()); // AC
 * System.out.println(deck.size()); // 51
 * deck.shuffle();
 * System.out.println(deck.size()); // 52
 * }</pre>
 */
public final class CardDeck implements Iterable<PlayingCard> {
    private final Native.CardDeckHandle handle;

    private CardDeck(Native.CardDeckHandle handle) {
        this.handle = handle;
    }

    /**
     * Creates one deck, in order. {@link #shuffle} will use the system's randomness.
     *
     * @throws InvalidValueException if the system gives no randomness
     */
    public CardDeck() {
        this(1);
    }

    /**
     * Creates one or more decks, in order. {@link #shuffle} will use the system's randomness.
     *
     * @param decks the number of 52-card decks, from 1 to 8
     * @throws InvalidValueException if the number is out of range, or the system gives no
     *     randomness
     */
    public CardDeck(int decks) {
        this(Native.cardDeckNew(decks, false, 0));
    }

    /**
     * Creates one or more decks, in order. {@link #shuffle} will use the seed.
     *
     * @param decks the number of 52-card decks, from 1 to 8
     * @param seed any number; the same seed gives the same shuffles in every language and version
     * @throws InvalidValueException if the number of decks is out of range
     */
    public CardDeck(int decks, long seed) {
        this(Native.cardDeckNew(decks, true, seed));
    }

    /**
     * Loads what {@link #toJson} saved.
     *
     * @param json the saved text, which may come from any language that parlour supports; not null
     * @return the deck that was saved
     * @throws InvalidValueException if the text is null, malformed or too large, holds another type
     *     or an invalid value, or has a newer format
     */
    public static CardDeck fromJson(String json) {
        return new CardDeck(Native.cardDeckFromJson(json));
    }

    /** Takes the dealt cards back, and shuffles them all. */
    public void shuffle() {
        Native.cardDeckShuffle(handle);
    }

    /**
     * Takes the top card off the deck.
     *
     * @return the card that was on top
     * @throws IllegalMoveException if the deck is empty
     */
    public PlayingCard deal() {
        return new PlayingCard(Native.cardDeckDeal(handle));
    }

    /** {@return how many cards are left} */
    public int size() {
        return Native.cardDeckLen(handle);
    }

    /**
     * Saves the deck.
     *
     * @return JSON text that {@link #fromJson} loads
     */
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
