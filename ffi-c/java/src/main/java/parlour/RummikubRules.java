package parlour;

import java.util.Collection;

/**
 * The Rummikub set in the box, and the house rules. They never change: each {@code with} method
 * returns a changed copy.
 *
 * <pre>{@code
 * RummikubRules rules = RummikubRules.STANDARD.withCopies(3).withJokers(4);
 * System.out.println(rules.openingPoints()); // 30
 * System.out.println(rules.withJokerPenalty(50).rackValue(Piece.parseAll("R5 J"))); // 55
 * }</pre>
 */
public final class RummikubRules {
    /** What may be done with a joker that is on the table. */
    public enum JokerRule {
        /** It may be moved like any other tile. */
        FREE,
        /**
         * It locks its meld until a tile from the rack replaces it. It must then start a new meld,
         * with tiles from the rack.
         */
        REPLACE,
        /**
         * It may be taken back in any way, but must then go into a new meld. This is the maker's
         * rule, and that of {@link RummikubRules#STANDARD}.
         */
        NEW_SET
    }

    /**
     * The standard set of 106: two of each numbered tile and two jokers. An opening needs 30 points
     * and may not use the table, and a joker on the rack counts 30.
     */
    public static final RummikubRules STANDARD = new RummikubRules(Native.rummikubRulesStandard());

    final Native.RummikubRules fields;

    RummikubRules(Native.RummikubRules fields) {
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
    public static RummikubRules fromJson(String json) {
        return new RummikubRules(Native.rummikubRulesFromJson(json));
    }

    // spotless:off
    // [[[cog generate.java("rummikub_rules") ]]]
    /**
     * How many of each numbered tile the set has. The set of 160, for 5 or 6 players, has 3.
     *
     * @return 1 to 3
     */
    public int copies() {
        return fields.copies();
    }

    /**
     * Changes {@link #copies}.
     *
     * @param copies 1 to 3
     * @return a copy of these rules with that change
     * @throws InvalidValueException if the rules would then be invalid
     */
    public RummikubRules withCopies(int copies) {
        return checked(fields.withCopies(copies));
    }

    /**
     * How many jokers the set has. The set of 160 has 4, and the set of 104 has none.
     *
     * @return 0 to 4
     */
    public int jokers() {
        return fields.jokers();
    }

    /**
     * Changes {@link #jokers}.
     *
     * @param jokers 0 to 4
     * @return a copy of these rules with that change
     * @throws InvalidValueException if the rules would then be invalid
     */
    public RummikubRules withJokers(int jokers) {
        return checked(fields.withJokers(jokers));
    }

    /**
     * What an opening must be worth.
     *
     * @return 0 to 101
     */
    public int openingPoints() {
        return fields.openingPoints();
    }

    /**
     * Changes {@link #openingPoints}.
     *
     * @param openingPoints 0 to 101
     * @return a copy of these rules with that change
     * @throws InvalidValueException if the rules would then be invalid
     */
    public RummikubRules withOpeningPoints(int openingPoints) {
        return checked(fields.withOpeningPoints(openingPoints));
    }

    /**
     * Whether the rest of the turn is free once the opening's points are laid from the rack.
     *
     * @return true or false
     */
    public boolean openingMayUseTable() {
        return fields.openingMayUseTable();
    }

    /**
     * Changes {@link #openingMayUseTable}.
     *
     * @param openingMayUseTable true or false
     * @return a copy of these rules with that change
     * @throws InvalidValueException if the rules would then be invalid
     */
    public RummikubRules withOpeningMayUseTable(boolean openingMayUseTable) {
        return checked(fields.withOpeningMayUseTable(openingMayUseTable));
    }

    /**
     * What a joker on the rack counts.
     *
     * @return 0 to 1,000
     */
    public int jokerPenalty() {
        return fields.jokerPenalty();
    }

    /**
     * Changes {@link #jokerPenalty}.
     *
     * @param jokerPenalty 0 to 1,000
     * @return a copy of these rules with that change
     * @throws InvalidValueException if the rules would then be invalid
     */
    public RummikubRules withJokerPenalty(int jokerPenalty) {
        return checked(fields.withJokerPenalty(jokerPenalty));
    }

    /**
     * Whether a joker that is taken from the table must go into a new meld, may go anywhere, or
     * locks its meld until a tile from the rack replaces it.
     *
     * @return the choice
     */
    public JokerRule jokerRule() {
        return Codes.JOKER_RULE.value(fields.jokerRule());
    }

    /**
     * Changes {@link #jokerRule}.
     *
     * @param jokerRule the choice
     * @return a copy of these rules with that change
     * @throws InvalidValueException if the rules would then be invalid
     */
    public RummikubRules withJokerRule(JokerRule jokerRule) {
        return checked(fields.withJokerRule(Codes.JOKER_RULE.code(jokerRule)));
    }

    // [[[end]]]
    // spotless:on

    /**
     * Adds up what some pieces count on a rack.
     *
     * @param pieces any pieces or tiles, which need not fit in this set; not null
     * @return the sum of their numbers, with each joker worth {@link #jokerPenalty}
     * @throws InvalidValueException if one is the blank tile, or their notation is longer than
     *     10,000 bytes
     */
    public int rackValue(Collection<? extends Playable> pieces) {
        return Native.rummikubRulesRackValue(fields, Notation.ofPieces(pieces));
    }

    /**
     * Saves the rules.
     *
     * @return JSON text that {@link #fromJson} loads
     */
    public String toJson() {
        return Native.rummikubRulesToJson(fields);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof RummikubRules rules && fields.equals(rules.fields);
    }

    @Override
    public int hashCode() {
        return fields.hashCode();
    }

    @Override
    public String toString() {
        return fields.toString();
    }

    private static RummikubRules checked(Native.RummikubRules fields) {
        return new RummikubRules(Native.rummikubRulesWithOptions(fields, "{}"));
    }
}
