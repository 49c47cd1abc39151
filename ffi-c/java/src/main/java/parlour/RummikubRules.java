package parlour;

import java.util.Collection;

/**
 * The set in the box, and the house rules.
 *
 * @param copies of each numbered tile: 1 to 3
 * @param jokers 0 to 4
 * @param openingPoints what an opening must be worth: 0 to 101
 * @param openingMayUseTable whether the rest of the turn is free once those are laid from the rack
 * @param jokerPenalty what a joker on the rack counts: 0 to 1,000
 */
public record RummikubRules(
        int copies, int jokers, int openingPoints, boolean openingMayUseTable, int jokerPenalty) {
    /** The rules of the standard set of 106. */
    public static final RummikubRules STANDARD = of(Native.rummikubRulesStandard());

    /** Checks the ranges. */
    public RummikubRules {
        Native.rummikubRulesCheck(new Native.RummikubRules(
                copies, jokers, openingPoints, openingMayUseTable, jokerPenalty));
    }

    static RummikubRules of(Native.RummikubRules it) {
        return new RummikubRules(it.copies(), it.jokers(), it.openingPoints(),
                it.openingMayUseTable(), it.jokerPenalty());
    }

    Native.RummikubRules toNative() {
        return new Native.RummikubRules(
                copies, jokers, openingPoints, openingMayUseTable, jokerPenalty);
    }

    /** Loads what {@link #toJson} saved. */
    public static RummikubRules fromJson(String json) {
        return of(Native.rummikubRulesFromJson(json));
    }

    /** What these pieces count on a rack. */
    public int rackValue(Collection<? extends Playable> pieces) {
        return Native.rummikubRulesRackValue(toNative(), Notation.ofPieces(pieces));
    }

    /** Saves the rules. */
    public String toJson() {
        return Native.rummikubRulesToJson(toNative());
    }
}
