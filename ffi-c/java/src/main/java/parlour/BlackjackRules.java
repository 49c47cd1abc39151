package parlour;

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

    /** Which hands may be doubled. The totals are hard ones. */
    public enum DoubleOn {
        /** Any two cards may be doubled. */
        ANY,
        /** Only a hard 9, 10 or 11 may be doubled. */
        NINE_TO_ELEVEN,
        /** Only a hard 10 or 11 may be doubled. */
        TEN_TO_ELEVEN,
        /** Only a hard 9 or 10 may be doubled. */
        NINE_TO_TEN,
        /** No hand may be doubled. */
        NONE
    }

    /** When the first two cards may be given up for half the bet. */
    public enum Surrender {
        /** Surrender is not allowed. */
        NONE,
        /** Surrender is allowed after the dealer has peeked and found no blackjack. */
        LATE,
        /** Surrender is allowed before the dealer peeks, instead of insurance. */
        EARLY,
        /** Surrender is early, but there is none against an ace. */
        EARLY_TEN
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
        return new BlackjackRules(Native.blackjackRulesPreset(Codes.PRESET.code(preset)));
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

    // spotless:off
    // [[[cog generate.java("blackjack_rules") ]]]
    /**
     * How many decks the shoe has.
     *
     * @return 1 to 8
     */
    public int decks() {
        return fields.decks();
    }

    /**
     * Changes {@link #decks}.
     *
     * @param decks 1 to 8
     * @return a copy of these rules with that change
     * @throws InvalidValueException if the rules would then be invalid
     */
    public BlackjackRules withDecks(int decks) {
        return checked(fields.withDecks(decks));
    }

    /**
     * Whether the dealer hits a soft 17 (H17), rather than standing on it (S17).
     *
     * @return true or false
     */
    public boolean dealerHitsSoft17() {
        return fields.dealerHitsSoft17();
    }

    /**
     * Changes {@link #dealerHitsSoft17}.
     *
     * @param dealerHitsSoft17 true or false
     * @return a copy of these rules with that change
     * @throws InvalidValueException if the rules would then be invalid
     */
    public BlackjackRules withDealerHitsSoft17(boolean dealerHitsSoft17) {
        return checked(fields.withDealerHitsSoft17(dealerHitsSoft17));
    }

    /**
     * Which hands may be doubled. The totals are hard ones.
     *
     * @return the choice
     */
    public DoubleOn doubleOn() {
        return Codes.DOUBLE_ON.value(fields.doubleOn());
    }

    /**
     * Changes {@link #doubleOn}.
     *
     * @param doubleOn the choice
     * @return a copy of these rules with that change
     * @throws InvalidValueException if the rules would then be invalid
     */
    public BlackjackRules withDoubleOn(DoubleOn doubleOn) {
        return checked(fields.withDoubleOn(Codes.DOUBLE_ON.code(doubleOn)));
    }

    /**
     * Whether a split hand may be doubled.
     *
     * @return true or false
     */
    public boolean doubleAfterSplit() {
        return fields.doubleAfterSplit();
    }

    /**
     * Changes {@link #doubleAfterSplit}.
     *
     * @param doubleAfterSplit true or false
     * @return a copy of these rules with that change
     * @throws InvalidValueException if the rules would then be invalid
     */
    public BlackjackRules withDoubleAfterSplit(boolean doubleAfterSplit) {
        return checked(fields.withDoubleAfterSplit(doubleAfterSplit));
    }

    /**
     * How many hands splitting may make. Any two ten-values may split, and a split 21 pays 1:1.
     *
     * @return 1 to 4
     */
    public int maxHands() {
        return fields.maxHands();
    }

    /**
     * Changes {@link #maxHands}.
     *
     * @param maxHands 1 to 4
     * @return a copy of these rules with that change
     * @throws InvalidValueException if the rules would then be invalid
     */
    public BlackjackRules withMaxHands(int maxHands) {
        return checked(fields.withMaxHands(maxHands));
    }

    /**
     * Whether split aces may be split again.
     *
     * @return true or false
     */
    public boolean resplitAces() {
        return fields.resplitAces();
    }

    /**
     * Changes {@link #resplitAces}.
     *
     * @param resplitAces true or false
     * @return a copy of these rules with that change
     * @throws InvalidValueException if the rules would then be invalid
     */
    public BlackjackRules withResplitAces(boolean resplitAces) {
        return checked(fields.withResplitAces(resplitAces));
    }

    /**
     * Whether split aces are played on, rather than given one card each.
     *
     * @return true or false
     */
    public boolean hitSplitAces() {
        return fields.hitSplitAces();
    }

    /**
     * Changes {@link #hitSplitAces}.
     *
     * @param hitSplitAces true or false
     * @return a copy of these rules with that change
     * @throws InvalidValueException if the rules would then be invalid
     */
    public BlackjackRules withHitSplitAces(boolean hitSplitAces) {
        return checked(fields.withHitSplitAces(hitSplitAces));
    }

    /**
     * When the first two cards may be given up for half the bet. Late surrender comes after the
     * peek, and so needs one. Early surrender comes before it, instead of insurance. With early-10
     * it is early, but there is none against an ace.
     *
     * @return the choice
     */
    public Surrender surrender() {
        return Codes.SURRENDER.value(fields.surrender());
    }

    /**
     * Changes {@link #surrender}.
     *
     * @param surrender the choice
     * @return a copy of these rules with that change
     * @throws InvalidValueException if the rules would then be invalid
     */
    public BlackjackRules withSurrender(Surrender surrender) {
        return checked(fields.withSurrender(Codes.SURRENDER.code(surrender)));
    }

    /**
     * What a blackjack wins for each unit bet, from 1 to 3, such as 1.2 for 6:5.
     *
     * @return the value
     */
    public double blackjackPays() {
        return fields.blackjackPays();
    }

    /**
     * Changes {@link #blackjackPays}.
     *
     * @param blackjackPays the value
     * @return a copy of these rules with that change
     * @throws InvalidValueException if the rules would then be invalid
     */
    public BlackjackRules withBlackjackPays(double blackjackPays) {
        return checked(fields.withBlackjackPays(blackjackPays));
    }

    /**
     * Whether the dealer checks for blackjack first. Without a peek, a dealer blackjack takes
     * doubles and splits too.
     *
     * @return true or false
     */
    public boolean dealerPeeks() {
        return fields.dealerPeeks();
    }

    /**
     * Changes {@link #dealerPeeks}.
     *
     * @param dealerPeeks true or false
     * @return a copy of these rules with that change
     * @throws InvalidValueException if the rules would then be invalid
     */
    public BlackjackRules withDealerPeeks(boolean dealerPeeks) {
        return checked(fields.withDealerPeeks(dealerPeeks));
    }

    /**
     * The part of the shoe that comes before the cut card. 0 shuffles after every round.
     *
     * @return 0 to 1
     */
    public double penetration() {
        return fields.penetration();
    }

    /**
     * Changes {@link #penetration}.
     *
     * @param penetration 0 to 1
     * @return a copy of these rules with that change
     * @throws InvalidValueException if the rules would then be invalid
     */
    public BlackjackRules withPenetration(double penetration) {
        return checked(fields.withPenetration(penetration));
    }

    /**
     * The smallest bet.
     *
     * @return 1 to 10<sup>15</sup> cents
     */
    public long minBet() {
        return fields.minBet();
    }

    /**
     * Changes {@link #minBet}.
     *
     * @param minBet 1 to 10<sup>15</sup> cents
     * @return a copy of these rules with that change
     * @throws InvalidValueException if the rules would then be invalid
     */
    public BlackjackRules withMinBet(long minBet) {
        return checked(fields.withMinBet(minBet));
    }

    /**
     * The largest first bet, if there is a limit. A double or a split may go beyond it.
     *
     * @return 1 to 10<sup>15</sup> cents, or -1 for none
     */
    public long maxBet() {
        return fields.maxBet();
    }

    /**
     * Changes {@link #maxBet}.
     *
     * @param maxBet 1 to 10<sup>15</sup> cents, or -1 for none
     * @return a copy of these rules with that change
     * @throws InvalidValueException if the rules would then be invalid
     */
    public BlackjackRules withMaxBet(long maxBet) {
        return checked(fields.withMaxBet(maxBet));
    }

    /**
     * A hand of 5, 6 or 7 cards that is not bust wins at once, though not against a dealer
     * blackjack. 0 turns the rule off.
     *
     * @return 0 to 7
     */
    public int charlie() {
        return fields.charlie();
    }

    /**
     * Changes {@link #charlie}.
     *
     * @param charlie 0 to 7
     * @return a copy of these rules with that change
     * @throws InvalidValueException if the rules would then be invalid
     */
    public BlackjackRules withCharlie(int charlie) {
        return checked(fields.withCharlie(charlie));
    }

    /**
     * Whether a hand may still be doubled after a hit.
     *
     * @return true or false
     */
    public boolean doubleAnyCards() {
        return fields.doubleAnyCards();
    }

    /**
     * Changes {@link #doubleAnyCards}.
     *
     * @param doubleAnyCards true or false
     * @return a copy of these rules with that change
     * @throws InvalidValueException if the rules would then be invalid
     */
    public BlackjackRules withDoubleAnyCards(boolean doubleAnyCards) {
        return checked(fields.withDoubleAnyCards(doubleAnyCards));
    }

    /**
     * Whether a dealer blackjack takes only the first bet even without a peek. The bets of doubles
     * and splits are then returned, even if those hands are bust.
     *
     * @return true or false
     */
    public boolean originalBetsOnly() {
        return fields.originalBetsOnly();
    }

    /**
     * Changes {@link #originalBetsOnly}.
     *
     * @param originalBetsOnly true or false
     * @return a copy of these rules with that change
     * @throws InvalidValueException if the rules would then be invalid
     */
    public BlackjackRules withOriginalBetsOnly(boolean originalBetsOnly) {
        return checked(fields.withOriginalBetsOnly(originalBetsOnly));
    }

    /**
     * Whether insurance is offered against an ace.
     *
     * @return true or false
     */
    public boolean insurance() {
        return !fields.noInsurance();
    }

    /**
     * Changes {@link #insurance}.
     *
     * @param insurance true or false
     * @return a copy of these rules with that change
     * @throws InvalidValueException if the rules would then be invalid
     */
    public BlackjackRules withInsurance(boolean insurance) {
        return checked(fields.withNoInsurance(!insurance));
    }

    // [[[end]]]
    // spotless:on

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

    /** Passing the fields through C also rounds them as the core holds them. */
    private static BlackjackRules checked(Native.BlackjackRules fields) {
        return new BlackjackRules(Native.blackjackRulesWithOptions(fields, "{}"));
    }
}
