package parlour;

import java.util.List;
import java.util.stream.Stream;

/**
 * A blackjack hand of up to 52 cards, whose suits may be left out. A hand never changes.
 *
 * <pre>{@code
 * Hand hand = new Hand("A 6");
 * System.out.println(hand.getTotal() + " " + hand.isSoft()); // 17 true
 * Hand longer = hand.withCard(PlayingCard.parse("9H"));
 * System.out.println(longer.getTotal() + " " + longer.isSoft()); // 16 false
 * }</pre>
 */
public final class Hand {
    private final String text;
    private final Native.HandTotal sum;
    private final List<ParlourWarning> warnings;

    private Hand(String cards, List<ParlourWarning> warnings) {
        this.text = Native.handToString(cards);
        this.sum = Native.handTotal(text);
        this.warnings = warnings;
    }

    /**
     * Reads a hand from text.
     *
     * @param cards up to 52 ranks or cards with spaces or commas between them, such as {@code A 5
     *     10} or {@code AS 5H}; not null
     * @throws InvalidValueException if the text is null or cannot be read, or has more than 52
     *     cards
     */
    public Hand(String cards) {
        this(cards, List.of());
    }

    /**
     * Creates a hand of these cards. It counts each by its rank, and {@link #getWarnings} tells of
     * any that has a score of its own.
     *
     * @param cards up to 52 cards; neither the list nor a card may be null
     * @throws InvalidValueException if there are more than 52 cards
     */
    public Hand(List<PlayingCard> cards) {
        this(
                String.join(" ", cards.stream().map(PlayingCard::toString).toList()),
                cards.stream().flatMap(card -> card.warningsInAHand().stream()).toList());
    }

    /**
     * Loads what {@link #toJson} saved.
     *
     * @param json the saved text, which may come from any language that parlour supports; not null
     * @return the hand that was saved
     * @throws InvalidValueException if the text is null, malformed or too large, holds another type
     *     or an invalid value, or has a newer format
     */
    public static Hand fromJson(String json) {
        return new Hand(Native.handFromJson(json));
    }

    /**
     * Adds a card to a copy of this hand.
     *
     * @param card the card to put last; not null
     * @return the longer hand
     * @throws InvalidValueException if this hand already has 52 cards
     */
    public Hand withCard(PlayingCard card) {
        var all = Stream.concat(warnings.stream(), card.warningsInAHand().stream());
        return new Hand(text + " " + card.getCardText(), all.toList());
    }

    /** {@return a warning for each card that had a score of its own, which a hand does not use} */
    public List<ParlourWarning> getWarnings() {
        return warnings;
    }

    /**
     * {@return the cards, in order} Those that were given without a suit take the suits in turn.
     */
    public List<PlayingCard> getCards() {
        return PlayingCard.listOf(Native.handGetCards(text));
    }

    /** {@return the total, with an ace as 11 if that does not bust the hand} */
    public int getTotal() {
        return sum.total();
    }

    /** {@return whether an ace counts as 11} */
    public boolean isSoft() {
        return sum.isSoft();
    }

    /** {@return whether the hand is 21 in two cards} */
    public boolean isBlackjack() {
        return sum.isBlackjack();
    }

    /** {@return whether the total is over 21} */
    public boolean isBust() {
        return sum.isBust();
    }

    /** {@return a drawing of the cards, overlapping from left to right} */
    public Picture picture() {
        return Picture.ofHand(getCards());
    }

    /**
     * Saves the hand.
     *
     * @return JSON text that {@link #fromJson} loads
     */
    public String toJson() {
        return Native.handToJson(text);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Hand hand && text.equals(hand.text);
    }

    @Override
    public int hashCode() {
        return text.hashCode();
    }

    @Override
    public String toString() {
        return text;
    }
}
