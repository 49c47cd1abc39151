package parlour;

import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * The rules of a blackjack table. They never change: each {@code with} method returns a changed
 * copy.
 *
 * <pre>{@code
 * BlackjackRules rules = BlackjackRules.STANDARD.withDecks(2).withDealerHitsSoft17(true);
 * System.out.println(rules); // 2 decks, H17, DAS, split to 4, blackjack pays 3:2
 * System.out.println(BlackjackRules.STANDARD.decks()); // 6
 * }</pre>
 */
public final class BlackjackRules {
    /**
     * The default rules: six decks with 75% penetration, a dealer who peeks and stands on soft 17,
     * doubling on any two cards and after a split, up to four hands, no surrender, and 3:2 for a
     * blackjack.
     */
    public static final BlackjackRules STANDARD =
            new BlackjackRules(Native.blackjackRulesStandard());

    /** Which two cards may be doubled. The totals are hard ones. */
    public enum DoubleOn {
        /** Any two cards may be doubled. */
        ANY,
        /** Only a hard 9, 10 or 11 may be doubled. */
        NINE_TO_ELEVEN,
        /** Only a hard 10 or 11 may be doubled. */
        TEN_TO_ELEVEN
    }

    /** When the first two cards may be given up for half the bet. */
    public enum Surrender {
        /** Surrender is not allowed. */
        NONE,
        /** Surrender is allowed after the dealer has peeked and found no blackjack. */
        LATE,
        /** Surrender is allowed before the dealer peeks, instead of insurance. */
        EARLY
    }

    /**
     * Rules that are typical of a place. Each is {@link BlackjackRules#STANDARD} with a few
     * changes.
     */
    public enum Preset {
        /** Six decks with late surrender, where aces may be split again. */
        VEGAS_STRIP,
        /** Two decks, where the dealer hits soft 17. */
        DOWNTOWN,
        /** Eight decks with late surrender. */
        ATLANTIC_CITY,
        /** Six decks with no peek, doubling on 9 to 11 only, and one split. */
        EUROPEAN,
        /**
         * One deck with 50% penetration, where the dealer hits soft 17, a split hand may not be
         * doubled, and a blackjack pays 6:5.
         */
        SINGLE_DECK
    }

    final Native.BlackjackRules fields;

    BlackjackRules(Native.BlackjackRules fields) {
        this.fields = fields;
    }

    /**
     * Looks up the rules that are typical of a place.
     *
     * @param preset the place or style of game; not null
     * @return that place's rules
     */
    public static BlackjackRules preset(Preset preset) {
        return new BlackjackRules(Native.blackjackRulesPreset(preset.ordinal()));
    }

    /**
     * Loads what {@link #toJson} saved.
     *
     * @param json the saved text, which may come from any language that parlour supports; not null
     * @return the rules that were saved
     * @throws InvalidValueException if the text is null, malformed or too large, holds another type
     *     or an invalid value, or has a newer format
     */
    public static BlackjackRules fromJson(String json) {
        return new BlackjackRules(Native.blackjackRulesFromJson(json));
    }

    /** {@return the number of decks in the shoe, from 1 to 8} */
    public int decks() {
        return fields.decks();
    }

    /**
     * Changes the size of the shoe.
     *
     * @param decks the number of 52-card decks, from 1 to 8
     * @return a copy of these rules with that change
     * @throws InvalidValueException if the number is out of range
     */
    public BlackjackRules withDecks(int decks) {
        return with("decks", decks);
    }

    /** {@return whether the dealer hits a soft 17 (H17) rather than standing on it (S17)} */
    public boolean dealerHitsSoft17() {
        return fields.dealerHitsSoft17();
    }

    /**
     * Changes what the dealer does with a soft 17.
     *
     * @param hits true to hit it, or false to stand
     * @return a copy of these rules with that change
     */
    public BlackjackRules withDealerHitsSoft17(boolean hits) {
        return with("dealer_hits_soft_17", hits);
    }

    /** {@return which two cards may be doubled} */
    public DoubleOn doubleOn() {
        return DoubleOn.values()[fields.doubleOn()];
    }

    /**
     * Changes which two cards may be doubled.
     *
     * @param totals the totals that allow a double; not null
     * @return a copy of these rules with that change
     */
    public BlackjackRules withDoubleOn(DoubleOn totals) {
        return withWord("double_on", List.of("any", "9-11", "10-11").get(totals.ordinal()));
    }

    /** {@return whether a split hand may be doubled} */
    public boolean doubleAfterSplit() {
        return fields.doubleAfterSplit();
    }

    /**
     * Changes whether a split hand may be doubled.
     *
     * @param allowed true to allow it, on the totals that {@link #doubleOn} gives
     * @return a copy of these rules with that change
     */
    public BlackjackRules withDoubleAfterSplit(boolean allowed) {
        return with("double_after_split", allowed);
    }

    /** {@return how many hands a player may have after splitting, from 1 to 4} */
    public int maxHands() {
        return fields.maxHands();
    }

    /**
     * Changes how many hands a player may have after splitting.
     *
     * @param hands from 1, which forbids splitting, to 4
     * @return a copy of these rules with that change
     * @throws InvalidValueException if the number is out of range
     */
    public BlackjackRules withMaxHands(int hands) {
        return with("max_hands", hands);
    }

    /** {@return whether split aces may be split again} */
    public boolean resplitAces() {
        return fields.resplitAces();
    }

    /**
     * Changes whether split aces may be split again.
     *
     * @param allowed true to allow up to {@link #maxHands} hands, or false to allow only two
     * @return a copy of these rules with that change
     */
    public BlackjackRules withResplitAces(boolean allowed) {
        return with("resplit_aces", allowed);
    }

    /** {@return whether split aces are played on, rather than given one card each} */
    public boolean hitSplitAces() {
        return fields.hitSplitAces();
    }

    /**
     * Changes whether split aces are played on.
     *
     * @param allowed true to play them like other hands, or false to give them one card each
     * @return a copy of these rules with that change
     */
    public BlackjackRules withHitSplitAces(boolean allowed) {
        return with("hit_split_aces", allowed);
    }

    /** {@return when the first two cards may be given up} */
    public Surrender surrender() {
        return Surrender.values()[fields.surrender()];
    }

    /**
     * Changes when the first two cards may be given up.
     *
     * @param when the kind of surrender to offer; not null
     * @return a copy of these rules with that change
     * @throws InvalidValueException if it is {@link Surrender#LATE} and the dealer does not peek
     */
    public BlackjackRules withSurrender(Surrender when) {
        return withWord("surrender", when.name().toLowerCase(Locale.ROOT));
    }

    /** {@return what a blackjack wins for each unit bet, such as 1.5 for 3:2} */
    public double blackjackPays() {
        return fields.blackjackPays();
    }

    /**
     * Changes what a blackjack wins.
     *
     * @param ratio the winnings for each unit bet, from 1 to 3, such as 1.2 for 6:5
     * @return a copy of these rules with that change
     * @throws InvalidValueException if the ratio is out of range, or is not a fraction with a
     *     denominator of at most 100
     */
    public BlackjackRules withBlackjackPays(double ratio) {
        return with("blackjack_pays", ratio);
    }

    /**
     * {@return whether the dealer checks for blackjack before the hands are played} Without a peek,
     * a dealer blackjack takes doubles and splits too.
     */
    public boolean dealerPeeks() {
        return fields.dealerPeeks();
    }

    /**
     * Changes whether the dealer checks for blackjack before the hands are played.
     *
     * @param peeks true to check under an ace or a ten-value, or false never to check
     * @return a copy of these rules with that change
     * @throws InvalidValueException if it is false and these rules have late surrender
     */
    public BlackjackRules withDealerPeeks(boolean peeks) {
        return with("dealer_peeks", peeks);
    }

    /** {@return the fraction of the shoe that comes before the cut card, from 0 to 1} */
    public double penetration() {
        return fields.penetration();
    }

    /**
     * Moves the cut card.
     *
     * @param part the fraction of the shoe before the cut card, from 0, which shuffles after every
     *     round, to 1
     * @return a copy of these rules with that change
     * @throws InvalidValueException if the fraction is out of range or NaN
     */
    public BlackjackRules withPenetration(double part) {
        return with("penetration", part);
    }

    /** {@return the smallest bet, in cents} */
    public long minBet() {
        return fields.minBet();
    }

    /**
     * Changes the smallest bet.
     *
     * @param cents from 1 to {@link #maxBet}, or to 10<sup>15</sup> if there is no maximum
     * @return a copy of these rules with that change
     * @throws InvalidValueException if the amount is out of range
     */
    public BlackjackRules withMinBet(long cents) {
        return with("min_bet", cents);
    }

    /** {@return the largest first bet in cents, or -1 for no limit} */
    public long maxBet() {
        return fields.maxBet();
    }

    /**
     * Changes the largest first bet. A double or a split may take the stake beyond it.
     *
     * @param cents from {@link #minBet} to 10<sup>15</sup>, or -1 for no limit
     * @return a copy of these rules with that change
     * @throws InvalidValueException if the amount is out of range
     */
    public BlackjackRules withMaxBet(long cents) {
        return with("max_bet", cents == -1 ? "null" : cents);
    }

    /**
     * Saves the rules.
     *
     * @return JSON text that {@link #fromJson} loads
     */
    public String toJson() {
        return Native.blackjackRulesToJson(fields);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof BlackjackRules rules && fields.equals(rules.fields);
    }

    @Override
    public int hashCode() {
        return fields.hashCode();
    }

    @Override
    public String toString() {
        return Native.blackjackRulesToString(fields);
    }

    private BlackjackRules withWord(String name, String word) {
        return with(name, Json.text(word));
    }

    private BlackjackRules with(String name, Object value) {
        String options = Json.object(Map.of(name, value));
        return new BlackjackRules(Native.blackjackRulesWithOptions(fields, options));
    }
}
