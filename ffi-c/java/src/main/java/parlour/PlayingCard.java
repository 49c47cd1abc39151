package parlour;

import java.util.List;

/**
 * One of the 52 playing cards, numbered from 0 to 51. Card {@code n} has rank {@code n % 13} in the
 * order A23456789TJQK, and suit {@code n % 4} in the order clubs, spades, hearts, diamonds. A card
 * never changes.
 *
 * <pre>{@code
 * System.out.println(new PlayingCard(2)); // 3H
 * PlayingCard ten = PlayingCard.parse("10h");
 * System.out.println(ten.getNumber()); // 22
 * System.out.println(ten.getValue()); // 10
 * }</pre>
 */
public final class PlayingCard {
    /** The number of ranks. */
    public static final int RANK = 13;

    /** The number of suits. */
    public static final int SUIT = 4;

    private final Native.Card fields;

    private PlayingCard(Native.Card fields) {
        this.fields = fields;
    }

    /**
     * Creates a card with its blackjack value.
     *
     * @param number from 0 to 51
     * @throws InvalidValueException if the number is out of range
     */
    public PlayingCard(int number) {
        this(Native.cardOf(number));
    }

    /**
     * Creates a card that takes its value from your own scores. Blackjack ignores that value.
     *
     * @param number from 0 to 51
     * @param scores the values of the 13 ranks, from ace to king; not null
     * @throws InvalidValueException if the number is out of range, or there are not exactly 13
     *     scores
     */
    public PlayingCard(int number, int[] scores) {
        this(Native.cardWithScores(number, scores));
    }

    static PlayingCard of(int number) {
        return number == -1 ? null : new PlayingCard(number);
    }

    static List<PlayingCard> listOf(int[] numbers) {
        return Lists.of(numbers.length, index -> of(numbers[index]));
    }

    List<ParlourWarning> warningsInAHand() {
        return ParlourWarning.listOf(Native.cardGetWarningsInAHand(fields));
    }

    static int numberOf(PlayingCard card) {
        return card == null ? -1 : card.getNumber();
    }

    static int[] numbers(List<PlayingCard> cards) {
        return cards.stream().mapToInt(PlayingCard::numberOf).toArray();
    }

    /**
     * Reads a card as people type it.
     *
     * @param text a rank and then a suit's letter or symbol, in either case, such as {@code TH} or
     *     {@code 10h}; not null
     * @return the card, with its blackjack value
     * @throws InvalidValueException if the text is null or is not one card
     */
    public static PlayingCard parse(String text) {
        return new PlayingCard(Native.cardParse(text));
    }

    /**
     * Loads what {@link #toJson} saved.
     *
     * @param json the saved text, which may come from any language that parlour supports; not null
     * @return the card that was saved
     * @throws InvalidValueException if the text is null, malformed or too large, holds another type
     *     or an invalid value, or has a newer format
     */
    public static PlayingCard fromJson(String json) {
        return new PlayingCard(Native.cardFromJson(json));
    }

    /** {@return the card's number, from 0 to 51} */
    public int getNumber() {
        return fields.number();
    }

    /** {@return the rank, from 0 for an ace to 12 for a king} */
    public int getRank() {
        return fields.rank();
    }

    /** {@return the suit, which is 0 for clubs, 1 for spades, 2 for hearts and 3 for diamonds} */
    public int getSuit() {
        return fields.suit();
    }

    /**
     * {@return what the card scores} That is 11 for an ace, 10 for a court card and the face value
     * for any other, unless the card was made with other scores.
     */
    public int getValue() {
        return fields.value();
    }

    /** {@return the rank and the suit, such as {@code 3H}} */
    public String getCardText() {
        return Native.cardToString(getNumber());
    }

    /** {@return a drawing of the card's face} */
    public Picture picture() {
        return new Picture(Native.cardPicture(getNumber()));
    }

    /**
     * Saves the card.
     *
     * @return JSON text that {@link #fromJson} loads
     */
    public String toJson() {
        return Native.cardToJson(fields);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof PlayingCard card && fields.equals(card.fields);
    }

    @Override
    public int hashCode() {
        return fields.hashCode();
    }

    @Override
    public String toString() {
        return getCardText();
    }
}
