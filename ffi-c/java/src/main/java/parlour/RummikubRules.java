package parlour;

import java.util.Collection;
import java.util.Map;

/**
 * The set in the box, and the house rules. They never change: each {@code with} method gives new
 * ones.
 */
public final class RummikubRules {
    /** The rules of the standard set of 106. */
    public static final RummikubRules STANDARD = new RummikubRules(Native.rummikubRulesStandard());

    final Native.RummikubRules fields;

    RummikubRules(Native.RummikubRules fields) {
        this.fields = fields;
    }

    /** Loads what {@link #toJson} saved. */
    public static RummikubRules fromJson(String json) {
        return new RummikubRules(Native.rummikubRulesFromJson(json));
    }

    /** Of each numbered tile: 1 to 3. */
    public int copies() {
        return fields.copies();
    }

    /** These rules with another {@link #copies}. */
    public RummikubRules withCopies(int copies) {
        return with("copies", copies);
    }

    /** 0 to 4. */
    public int jokers() {
        return fields.jokers();
    }

    /** These rules with another {@link #jokers}. */
    public RummikubRules withJokers(int jokers) {
        return with("jokers", jokers);
    }

    /** What an opening must be worth: 0 to 101. */
    public int openingPoints() {
        return fields.openingPoints();
    }

    /** These rules with another {@link #openingPoints}. */
    public RummikubRules withOpeningPoints(int openingPoints) {
        return with("opening_points", openingPoints);
    }

    /** Whether the rest of the turn is free once the opening's points are laid from the rack. */
    public boolean openingMayUseTable() {
        return fields.openingMayUseTable();
    }

    /** These rules with another {@link #openingMayUseTable}. */
    public RummikubRules withOpeningMayUseTable(boolean openingMayUseTable) {
        return with("opening_may_use_table", openingMayUseTable);
    }

    /** What a joker on the rack counts: 0 to 1,000. */
    public int jokerPenalty() {
        return fields.jokerPenalty();
    }

    /** These rules with another {@link #jokerPenalty}. */
    public RummikubRules withJokerPenalty(int jokerPenalty) {
        return with("joker_penalty", jokerPenalty);
    }

    /** What these pieces count on a rack. */
    public int rackValue(Collection<? extends Playable> pieces) {
        return Native.rummikubRulesRackValue(fields, Notation.ofPieces(pieces));
    }

    /** Saves the rules. */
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
