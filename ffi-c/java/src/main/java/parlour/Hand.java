package parlour;

import java.util.List;

/** Blackjack cards, whose suits may be left out. It never changes. */
public final class Hand {
    private final String text;
    private final Native.HandTotal sum;

    /** Reads ranks or cards, such as {@code A 5 10} or {@code AS 5H}. */
    public Hand(String cards) {
        this.text = Native.handToString(cards);
        this.sum = Native.handTotal(text);
    }

    /** A hand of these cards. */
    public Hand(List<PlayingCard> cards) {
        this(String.join(" ", cards.stream().map(PlayingCard::toString).toList()));
    }

    /** Loads what {@link #toJson} saved. */
    public static Hand fromJson(String json) {
        return new Hand(Native.handFromJson(json));
    }

    /** A new hand, with one more card. */
    public Hand withCard(PlayingCard card) {
        return new Hand(text + " " + card.getCardText());
    }

    /** The cards. Those given without a suit take the suits in turn. */
    public List<PlayingCard> getCards() {
        return PlayingCard.listOf(Native.handGetCards(text));
    }

    /** The total, with an ace as 11 if that does not bust the hand. */
    public int getTotal() {
        return sum.total();
    }

    /** Whether an ace counts as 11. */
    public boolean isSoft() {
        return sum.isSoft();
    }

    /** Whether it is 21 in two cards. */
    public boolean isBlackjack() {
        return sum.isBlackjack();
    }

    /** Whether it is over 21. */
    public boolean isBust() {
        return sum.isBust();
    }

    /** The cards, overlapping. */
    public Picture picture() {
        return Picture.ofHand(getCards());
    }

    /** Saves the hand. */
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
