package parlour;

import java.util.List;

/**
 * A count's correlations with the effects of removing each card. 1 is perfect.
 *
 * @param betting with the effects on the value of a round
 * @param insurance with the effects on the value of insurance
 */
public record Efficiency(double betting, double insurance) {
    /**
     * Works out how well a count suits some rules.
     *
     * @param count a name like {@code hi-lo}, or ten tags for A, 2 to 9 and T; not null
     * @param rules the rules to play by; not null
     * @param sideCount {@code aces}, or null for none
     * @return the correlations
     * @throws InvalidValueException if the count is unknown or tells nothing, or the side count
     *     would add nothing to it
     */
    public static Efficiency of(String count, BlackjackRules rules, String sideCount) {
        var found = Native.countEfficiency(count, rules.fields, sideCount);
        return new Efficiency(found.betting(), found.insurance());
    }

    /**
     * Looks for what is almost surely a mistake in a count, such as tags typed from 2 to A.
     *
     * @param count as for {@link #of}
     * @return the warnings, of which there are usually none
     * @throws InvalidValueException if the count is unknown
     */
    public static List<ParlourWarning> warningsFor(String count) {
        return ParlourWarning.listOf(Native.countGetWarnings(count));
    }
}
