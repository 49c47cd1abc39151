package parlour;

/**
 * The scenario and the house rules of Settlers. They never change: each {@code with} method returns
 * a changed copy.
 *
 * <pre>{@code
 * SettlersRules rules = SettlersRules.STANDARD.withScenario(SettlersRules.Scenario.CLASSIC);
 * System.out.println(rules.vpToWin()); // 10
 * System.out.println(SettlersRules.costOf("city")); // 3 ore, 2 wheat
 * }</pre>
 */
public final class SettlersRules {
    /** Which game is played. */
    public enum Scenario {
        /** Islands, ships, gold and the wonders. */
        WONDERS,
        /** One island, on which points alone win. */
        CLASSIC,
        /** One large island, and small ones that are worth sailing to. */
        NEW_SHORES,
        /** Several islands of a size, any of which may be home. */
        FOUR_ISLANDS,
        /** A desert cuts off a strip of land, and small islands lie out to sea. */
        THROUGH_THE_DESERT
    }

    /** What the others may do between turns, in a game for 5 or 6. */
    public enum FiveSix {
        /** Every other seat may build. */
        SPECIAL_BUILDING,
        /** The third seat onward takes a turn with no roll and no offers. */
        PAIRED
    }

    /** The Wonders to 10 points, with a limited bank. */
    public static final SettlersRules STANDARD = new SettlersRules(Native.settlersRulesStandard());

    final Native.SettlersRules fields;

    SettlersRules(Native.SettlersRules fields) {
        this.fields = fields;
    }

    /**
     * Loads what {@link #toJson} saved.
     *
     * @param json the saved text, which may come from any language that parlour supports; not null
     * @return the rules that were saved
     * @throws InvalidValueException if the text is null, malformed or too large, holds another type
     *     or an invalid value, or has a newer format
     */
    public static SettlersRules fromJson(String json) {
        return new SettlersRules(Native.settlersRulesFromJson(json));
    }

    /**
     * Gives the cost of a piece or a card.
     *
     * @param purchase {@code road}, {@code ship}, {@code settlement}, {@code city} or {@code card}
     * @return what it costs
     * @throws InvalidValueException if the word is none of those
     */
    public static Resources costOf(String purchase) {
        return Resources.of(Native.settlersCostOf(purchase));
    }

    // spotless:off
    // [[[cog generate.java("settlers_rules") ]]]
    /**
     * Which of the built-in games is played. A blueprint of your own takes its place.
     *
     * @return the choice
     */
    public Scenario scenario() {
        return Codes.SCENARIO.value(fields.scenario());
    }

    /**
     * Changes {@link #scenario}.
     *
     * @param scenario the choice
     * @return a copy of these rules with that change
     * @throws InvalidValueException if the rules would then be invalid
     */
    public SettlersRules withScenario(Scenario scenario) {
        return checked(fields.withScenario(Codes.SCENARIO.code(scenario)));
    }

    /**
     * The victory points that win; by default, the scenario's own. Where there are wonders, the
     * winner's must also be higher than every rival's.
     *
     * @return the points
     */
    public int vpToWin() {
        return Native.settlersRulesGetTarget(fields);
    }

    /**
     * Changes {@link #vpToWin}.
     *
     * @param vpToWin 3 to 20, or -1 for none
     * @return a copy of these rules with that change
     * @throws InvalidValueException if the rules would then be invalid
     */
    public SettlersRules withVpToWin(int vpToWin) {
        return checked(fields.withVpToWin(vpToWin));
    }

    /**
     * Whether the bank has only 19 cards of each resource, or 24 for 5 or 6 players. If not, it has
     * 800, which no real game uses up.
     *
     * @return true or false
     */
    public boolean limitedBank() {
        return fields.limitedBank();
    }

    /**
     * Changes {@link #limitedBank}.
     *
     * @param limitedBank true or false
     * @return a copy of these rules with that change
     * @throws InvalidValueException if the rules would then be invalid
     */
    public SettlersRules withLimitedBank(boolean limitedBank) {
        return checked(fields.withLimitedBank(limitedBank));
    }

    /**
     * The most cards that are safe from a 7.
     *
     * @return 3 to 30
     */
    public int discardLimit() {
        return fields.discardLimit();
    }

    /**
     * Changes {@link #discardLimit}.
     *
     * @param discardLimit 3 to 30
     * @return a copy of these rules with that change
     * @throws InvalidValueException if the rules would then be invalid
     */
    public SettlersRules withDiscardLimit(int discardLimit) {
        return checked(fields.withDiscardLimit(discardLimit));
    }

    /**
     * With 5 or 6 players, whether every other seat may build after a turn, or the third seat
     * onward takes a turn of its own with no roll and no offers.
     *
     * @return the choice
     */
    public FiveSix fiveSix() {
        return Codes.FIVE_SIX.value(fields.fiveSix());
    }

    /**
     * Changes {@link #fiveSix}.
     *
     * @param fiveSix the choice
     * @return a copy of these rules with that change
     * @throws InvalidValueException if the rules would then be invalid
     */
    public SettlersRules withFiveSix(FiveSix fiveSix) {
        return checked(fields.withFiveSix(Codes.FIVE_SIX.code(fiveSix)));
    }

    /**
     * Whether the robber must keep away from rivals who show under 3 points, unless no other hex is
     * left.
     *
     * @return true or false
     */
    public boolean friendlyRobber() {
        return fields.friendlyRobber();
    }

    /**
     * Changes {@link #friendlyRobber}.
     *
     * @param friendlyRobber true or false
     * @return a copy of these rules with that change
     * @throws InvalidValueException if the rules would then be invalid
     */
    public SettlersRules withFriendlyRobber(boolean friendlyRobber) {
        return checked(fields.withFriendlyRobber(friendlyRobber));
    }

    /**
     * Whether players may make offers to each other.
     *
     * @return true or false
     */
    public boolean playerTrades() {
        return !fields.noPlayerTrades();
    }

    /**
     * Changes {@link #playerTrades}.
     *
     * @param playerTrades true or false
     * @return a copy of these rules with that change
     * @throws InvalidValueException if the rules would then be invalid
     */
    public SettlersRules withPlayerTrades(boolean playerTrades) {
        return checked(fields.withNoPlayerTrades(!playerTrades));
    }

    // [[[end]]]
    // spotless:on

    /**
     * Saves the rules.
     *
     * @return JSON text that {@link #fromJson} loads
     */
    public String toJson() {
        return Native.settlersRulesToJson(fields);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof SettlersRules rules && fields.equals(rules.fields);
    }

    @Override
    public int hashCode() {
        return fields.hashCode();
    }

    @Override
    public String toString() {
        return fields.toString();
    }

    private static SettlersRules checked(Native.SettlersRules fields) {
        return new SettlersRules(Native.settlersRulesWithOptions(fields, "{}"));
    }
}
