package parlour;

import java.util.List;
import java.util.OptionalDouble;

/**
 * The exact value of every blackjack hand against every upcard. An analysis never changes.
 *
 * <p>A shoe is given as ten counts, of A, 2 to 9 and the ten-values, before any card is dealt. If
 * you leave the counts out, the shoe is the rules' full decks.
 *
 * <pre>{@code
 * Analysis analysis = new Analysis(BlackjackRules.STANDARD);
 * System.out.println(analysis.getEv() < 0); // true
 * Advice advice = analysis.hand(new Hand("T 6"), "T");
 * System.out.println(advice.best()); // HIT
 * }</pre>
 */
public final class Analysis {
    private final Native.AnalysisHandle handle;

    private Analysis(Native.AnalysisHandle handle) {
        this.handle = handle;
    }

    /**
     * Analyses every hand at once, using every core.
     *
     * @param rules the rules to play by; not null
     * @param shoe ten counts from 0 to 100,000, of A, 2 to 9 and the ten-values, before any card is
     *     dealt; leave them out to use the rules' decks
     * @throws InvalidValueException if the shoe is not ten counts in that range, or could run out
     *     within a round
     */
    public Analysis(BlackjackRules rules, int... shoe) {
        this(Native.analysisNew(rules.fields, shoe, -1));
    }

    /**
     * Finds the value of each action for one hand, computing only what that hand needs.
     *
     * @param hand two or more cards that are not bust; not null
     * @param upcard the dealer's face-up card as a rank or a card, such as {@code T}, {@code 10} or
     *     {@code KH}; not null
     * @param rules the rules to play by; not null
     * @param shoe ten counts from 0 to 100,000, of A, 2 to 9 and the ten-values, before any card is
     *     dealt; leave them out to use the rules' decks
     * @return the best action, and the value of each one that is allowed
     * @throws InvalidValueException if the hand is bust or too short, or the upcard cannot be read;
     *     or if the shoe is invalid, lacks these cards, could run out within a round, or is sure to
     *     give a peeking dealer blackjack
     */
    public static Advice advise(Hand hand, String upcard, BlackjackRules rules, int... shoe) {
        return adviseAfterSplit(hand, 1, upcard, rules, shoe);
    }

    /**
     * Finds the value of each action for a hand that came from a split.
     *
     * @param hand two or more cards that are not bust, starting with the card that was split; not
     *     null
     * @param hands how many hands the player now has, from 1 (no split) to
     *     {@link BlackjackRules#maxHands}; at most 2 for aces that may not be split again
     * @param upcard the dealer's face-up card as a rank or a card, such as {@code T}, {@code 10} or
     *     {@code KH}; not null
     * @param rules the rules to play by; not null
     * @param shoe ten counts from 0 to 100,000, of A, 2 to 9 and the ten-values, before any card is
     *     dealt; leave them out to use the rules' decks
     * @return the best action, and the value of each one that is allowed
     * @throws InvalidValueException if {@code hands} is out of range, or for any reason that
     *     {@link #advise} gives
     */
    public static Advice adviseAfterSplit(
            Hand hand, int hands, String upcard, BlackjackRules rules, int... shoe) {
        return Advice.of(
                Native.blackjackAdvise(hand.toString(), upcard, rules.fields, shoe, hands));
    }

    /**
     * Loads what {@link #toJson} saved.
     *
     * @param json the saved text, which may come from any language that parlour supports; not null
     * @return the analysis that was saved
     * @throws InvalidValueException if the text is null, malformed or too large, holds another type
     *     or an invalid value, or has a newer format
     */
    public static Analysis fromJson(String json) {
        return new Analysis(Native.analysisFromJson(json));
    }

    /** {@return the rules that were analysed} */
    public BlackjackRules getRules() {
        return new BlackjackRules(Native.analysisGetRules(handle));
    }

    /** {@return the shoe's ten counts, of A, 2 to 9 and the ten-values} */
    public List<Integer> getShoe() {
        return Lists.of(Native.analysisGetShoe(handle));
    }

    /**
     * {@return the value of a round with best play and no insurance, as a fraction of the first
     * bet}
     */
    public double getEv() {
        return Native.analysisGetEv(handle);
    }

    /** {@return the value of each unit staked on insurance, or empty if the shoe has no ace} */
    public OptionalDouble getInsurance() {
        return Advice.unlessNaN(Native.analysisGetInsurance(handle));
    }

    /**
     * Looks up the value of each action for a hand that was not split.
     *
     * @param hand two or more cards that are not bust; not null
     * @param upcard the dealer's face-up card as a rank or a card, such as {@code T}, {@code 10} or
     *     {@code KH}; not null
     * @return the best action, and the value of each one that is allowed
     * @throws InvalidValueException if the hand is bust or too short, the upcard cannot be read, or
     *     the shoe lacks these cards or is sure to give a peeking dealer blackjack
     */
    public Advice hand(Hand hand, String upcard) {
        return Advice.of(Native.analysisHand(handle, hand.toString(), upcard));
    }

    /**
     * Looks up the value of each action for a hand that was not split.
     *
     * @param hand two or more cards that are not bust; not null
     * @param upcard the dealer's face-up card; not null
     * @return the best action, and the value of each one that is allowed
     * @throws InvalidValueException if the hand is bust or too short, or the shoe lacks these cards
     *     or is sure to give a peeking dealer blackjack
     */
    public Advice hand(Hand hand, PlayingCard upcard) {
        return hand(hand, upcard.toString());
    }

    /**
     * Prices a strategy exactly.
     *
     * @param chart the strategy; not null
     * @return the value of a round that is played by it with no insurance, as a fraction of the bet
     */
    public double evOf(Chart chart) {
        return Native.analysisEvOf(handle, chart.handle);
    }

    /** {@return the basic strategy for these rules and this shoe} */
    public Chart chart() {
        return new Chart(Native.analysisChart(handle));
    }

    /**
     * Finds how {@link #getEv} changes when one card is taken out of the shoe. This runs ten more
     * analyses.
     *
     * @return ten changes, for A, 2 to 9 and a ten-value, with 0 for a card that the shoe lacks
     * @throws InvalidValueException if the shoe could run out within a round once a card is taken
     *     out
     */
    public double[] effectsOfRemoval() {
        return Native.analysisEffectsOfRemoval(handle, -1);
    }

    /**
     * Saves the rules and the shoe.
     *
     * @return JSON text that {@link #fromJson} loads
     */
    public String toJson() {
        return Native.analysisToJson(handle);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Analysis it && toJson().equals(it.toJson());
    }

    @Override
    public int hashCode() {
        return toJson().hashCode();
    }

    @Override
    public String toString() {
        return Native.analysisToString(handle);
    }
}
