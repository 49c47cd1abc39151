package parlour;

import java.util.List;
import java.util.OptionalDouble;

/**
 * The exact value of every blackjack hand against every upcard. A shoe is ten counts, of A, 2 to 9
 * and the ten-values, before the deal; with none, it is the rules' decks.
 */
public final class Analysis {
    private final Native.AnalysisHandle handle;

    private Analysis(Native.AnalysisHandle handle) {
        this.handle = handle;
    }

    /** Does all the work, on every core. */
    public Analysis(BlackjackRules rules, int... shoe) {
        this(Native.analysisNew(rules.fields, shoe, -1));
    }

    /** The value of each action for one hand, computing only what that needs. */
    public static Advice advise(Hand hand, String upcard, BlackjackRules rules, int... shoe) {
        return adviseAfterSplit(hand, 1, upcard, rules, shoe);
    }

    /** The same, for one of so many {@code hands} from a split of its first card. */
    public static Advice adviseAfterSplit(
            Hand hand, int hands, String upcard, BlackjackRules rules, int... shoe) {
        return Advice.of(
                Native.blackjackAdvise(hand.toString(), upcard, rules.fields, shoe, hands));
    }

    /** Loads what {@link #toJson} saved. */
    public static Analysis fromJson(String json) {
        return new Analysis(Native.analysisFromJson(json));
    }

    /** The rules. */
    public BlackjackRules getRules() {
        return new BlackjackRules(Native.analysisGetRules(handle));
    }

    /** The counts of A, 2 to 9 and the ten-values. */
    public List<Integer> getShoe() {
        return Lists.of(Native.analysisGetShoe(handle));
    }

    /** The value of a round with best play and no insurance, as a fraction of the first bet. */
    public double getEv() {
        return Native.analysisGetEv(handle);
    }

    /** The value of each unit staked on insurance, if the shoe has an ace. */
    public OptionalDouble getInsurance() {
        return Advice.unlessNaN(Native.analysisGetInsurance(handle));
    }

    /** The value of each action for a hand that was not split. */
    public Advice hand(Hand hand, String upcard) {
        return Advice.of(Native.analysisHand(handle, hand.toString(), upcard));
    }

    /** As {@link #hand(Hand, String)}. */
    public Advice hand(Hand hand, PlayingCard upcard) {
        return hand(hand, upcard.toString());
    }

    /** Basic strategy for these rules and this shoe. */
    public Chart chart() {
        return new Chart(Native.analysisChart(handle));
    }

    /** How the EV changes without one A, 2 to 9 or ten-value. It takes ten more analyses. */
    public double[] effectsOfRemoval() {
        return Native.analysisEffectsOfRemoval(handle, -1);
    }

    /** Saves the rules and the shoe. */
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
