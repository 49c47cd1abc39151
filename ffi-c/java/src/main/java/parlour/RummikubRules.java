package parlour;

import java.util.Collection;
import java.util.Map;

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

    /** {@return how many of each numbered tile the set has, from 1 to 3} */
    public int copies() {
        return fields.copies();
    }

    /**
     * Changes how many of each numbered tile the set has.
     *
     * @param copies from 1 to 3
     * @return a copy of these rules with that change
     * @throws InvalidValueException if the number is out of range
     */
    public RummikubRules withCopies(int copies) {
        return with("copies", copies);
    }

    /** {@return how many jokers the set has, from 0 to 4} */
    public int jokers() {
        return fields.jokers();
    }

    /**
     * Changes how many jokers the set has.
     *
     * @param jokers from 0 to 4
     * @return a copy of these rules with that change
     * @throws InvalidValueException if the number is out of range
     */
    public RummikubRules withJokers(int jokers) {
        return with("jokers", jokers);
    }

    /** {@return the points that a player's opening must be worth, from 0 to 101} */
    public int openingPoints() {
        return fields.openingPoints();
    }

    /**
     * Changes what a player's opening must be worth.
     *
     * @param openingPoints the least total of the opening's melds, from 0 to 101
     * @return a copy of these rules with that change
     * @throws InvalidValueException if the number is out of range
     */
    public RummikubRules withOpeningPoints(int openingPoints) {
        return with("opening_points", openingPoints);
    }

    /**
     * {@return whether a player may rearrange the table in the same turn as the opening} The
     * opening's points must still come from the rack alone.
     */
    public boolean openingMayUseTable() {
        return fields.openingMayUseTable();
    }

    /**
     * Changes whether a player may rearrange the table in the same turn as the opening.
     *
     * @param openingMayUseTable true to allow it, or false to allow only new melds from the rack
     * @return a copy of these rules with that change
     */
    public RummikubRules withOpeningMayUseTable(boolean openingMayUseTable) {
        return with("opening_may_use_table", openingMayUseTable);
    }

    /** {@return the points that a joker on the rack counts, from 0 to 1,000} */
    public int jokerPenalty() {
        return fields.jokerPenalty();
    }

    /**
     * Changes what a joker on the rack counts.
     *
     * @param jokerPenalty the points for each joker, from 0 to 1,000
     * @return a copy of these rules with that change
     * @throws InvalidValueException if the number is out of range
     */
    public RummikubRules withJokerPenalty(int jokerPenalty) {
        return with("joker_penalty", jokerPenalty);
    }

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

    private RummikubRules with(String name, Object value) {
        String options = Json.object(Map.of(name, value));
        return new RummikubRules(Native.rummikubRulesWithOptions(fields, options));
    }
}
