package parlour;

import java.util.List;

/** Card 0 to 51: rank {@code n % 13} of A23456789TJQK, suit {@code n % 4} of CSHD. */
public final class PlayingCard {
    /** The number of ranks. */
    public static final int RANK = 13;

    /** The number of suits. */
    public static final int SUIT = 4;

    private final Native.Card fields;

    private PlayingCard(Native.Card fields) {
        this.fields = fields;
    }

    /** The card with its blackjack value. */
    public PlayingCard(int number) {
        this(Native.cardOf(number));
    }

    /** The card with its value from 13 scores, ace to king. */
    public PlayingCard(int number, int[] scores) {
        this(Native.cardWithScores(number, scores));
    }

    static PlayingCard of(int number) {
        return number == -1 ? null : new PlayingCard(number);
    }

    static List<PlayingCard> listOf(int[] numbers) {
        return Lists.of(numbers.length, index -> of(numbers[index]));
    }

    static int numberOf(PlayingCard card) {
        return card == null ? -1 : card.getNumber();
    }

    static int[] numbers(List<PlayingCard> cards) {
        return cards.stream().mapToInt(PlayingCard::numberOf).toArray();
    }

    /** Reads {@code TH}, {@code 10h} or a rank with a suit's symbol. */
    public static PlayingCard parse(String text) {
        return new PlayingCard(Native.cardParse(text));
    }

    /** Loads what {@link #toJson} saved. */
    public static PlayingCard fromJson(String json) {
        return new PlayingCard(Native.cardFromJson(json));
    }

    /** 0 to 51. */
    public int getNumber() {
        return fields.number();
    }

    /** 0 for an ace, to 12 for a king. */
    public int getRank() {
        return fields.rank();
    }

    /** 0 to 3: clubs, spades, hearts, diamonds. */
    public int getSuit() {
        return fields.suit();
    }

    /** 11 for an ace and 10 for a court card, unless the card was made with other scores. */
    public int getValue() {
        return fields.value();
    }

    /** The rank and the suit, such as {@code 3H}. */
    public String getCardText() {
        return Native.cardToString(getNumber());
    }

    /** Our drawing of the card. */
    public Picture picture() {
        return new Picture(Native.cardPicture(getNumber()));
    }

    /** Saves the card. */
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
