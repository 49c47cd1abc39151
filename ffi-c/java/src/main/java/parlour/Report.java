package parlour;

import java.util.List;

/** What a simulation found, in units. Rounds that were sat out count, and win nothing. */
public final class Report {
    /** The rounds that began at one count. The EV and its error are for a bet of one unit. */
    public record CountResult(
            int trueCount, long rounds, double frequency, double bet, double ev, double stdError) {}

    private final Native.ReportHandle handle;
    private final Native.ReportSummary summary;

    Report(Native.ReportHandle handle) {
        this.handle = handle;
        this.summary = Native.reportGetSummary(handle);
    }

    /** Loads what {@link #toJson} saved. */
    public static Report fromJson(String json) {
        return new Report(Native.reportFromJson(json));
    }

    /** How many rounds were dealt. */
    public long getRounds() {
        return summary.rounds();
    }

    /** The mean winnings of a round. */
    public double getEv() {
        return summary.ev();
    }

    /** The standard error of {@link #getEv}. */
    public double getStdError() {
        return summary.stdError();
    }

    /** The standard deviation of a round. */
    public double getDeviation() {
        return summary.deviation();
    }

    /** The mean first bet. */
    public double getAverageBet() {
        return summary.averageBet();
    }

    /** A million times the square of the EV over the deviation; negative for a losing game. */
    public double getScore() {
        return summary.score();
    }

    /** The rounds after which the expected result equals one standard deviation. */
    public double getN0() {
        return summary.n0();
    }

    /** The results for each count that occurred, from the lowest. */
    public List<CountResult> getByTrueCount() {
        return Lists.of(summary.counts(), index -> {
            Native.CountResult it = Native.reportGetCountResult(handle, index);
            return new CountResult(
                    it.trueCount(), it.rounds(), it.frequency(), it.bet(), it.ev(), it.stdError());
        });
    }

    /** The chance of ever losing a bankroll of so many units. */
    public double riskOfRuin(double bankroll) {
        return Native.reportRiskOfRuin(handle, bankroll);
    }

    /** Saves the report. */
    public String toJson() {
        return Native.reportToJson(handle);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Report report && toJson().equals(report.toJson());
    }

    @Override
    public int hashCode() {
        return toJson().hashCode();
    }

    @Override
    public String toString() {
        return Native.reportToString(handle);
    }
}
