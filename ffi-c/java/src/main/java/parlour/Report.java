package parlour;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;

/**
 * The results of a {@link Simulator} run, measured in betting units. Rounds that were sat out are
 * counted, and win nothing. A report never changes.
 */
public final class Report {
    /**
     * The results of the rounds that began at one count.
     *
     * @param trueCount the true count or, for an unbalanced system, the running count; it is from
     *     -40 to 40, and counts beyond that join the nearest end
     * @param rounds how many rounds began at this count
     * @param frequency their share of all the rounds, from 0 to 1
     * @param bet the units that were bet at this count, or 0 if the rounds were sat out
     * @param ev the mean winnings of a one-unit bet at this count, whatever was really bet
     * @param stdError the standard error of {@code ev}
     */
    public record CountResult(
            int trueCount, long rounds, double frequency, double bet, double ev, double stdError) {}

    /**
     * How the rounds with a bet ended, by what they won in all. The three add up to 1.
     *
     * @param won the share that won something
     * @param lost the share that lost something
     * @param pushed the share that came out even
     */
    public record Shares(double won, double lost, double pushed) {}

    private final Native.ReportHandle handle;
    private final Native.ReportSummary summary;

    Report(Native.ReportHandle handle) {
        this.handle = handle;
        this.summary = Native.reportGetSummary(handle);
    }

    /**
     * Loads what {@link #toJson} saved.
     *
     * @param json the saved text, which may come from any language that parlour supports; not null
     * @return the report that was saved
     * @throws InvalidValueException if the text is null, malformed or too large, holds another type
     *     or an invalid value, or has a newer format
     */
    public static Report fromJson(String json) {
        return new Report(Native.reportFromJson(json));
    }

    /** {@return how many rounds were dealt} */
    public long getRounds() {
        return summary.rounds();
    }

    /** {@return the mean winnings of a round, in units} */
    public double getEv() {
        return summary.ev();
    }

    /** {@return the standard error of {@link #getEv}} */
    public double getStdError() {
        return summary.stdError();
    }

    /** {@return the standard deviation of a round's winnings, in units} */
    public double getDeviation() {
        return summary.deviation();
    }

    /** {@return the mean first bet of a round on all its spots, in units} */
    public double getAverageBet() {
        return summary.averageBet();
    }

    /**
     * {@return the SCORE, which is 1,000,000 &times; (EV / deviation)<sup>2</sup>} It is made
     * negative for a losing game.
     */
    public double getScore() {
        return summary.score();
    }

    /**
     * {@return the number of rounds after which the expected result equals one standard deviation}
     * It is infinite for a game that does not win.
     */
    public double getN0() {
        return summary.n0();
    }

    /**
     * {@return the results for each count that occurred, from the lowest} Without a counting
     * system, every round is at count 0.
     */
    public List<CountResult> getByTrueCount() {
        return Lists.of(summary.counts(), index -> {
            Native.CountResult it = Native.reportGetCountResult(handle, index);
            return new CountResult(
                    it.trueCount(), it.rounds(), it.frequency(), it.bet(), it.ev(), it.stdError());
        });
    }

    /** {@return for each of those counts, the variance of what a one-unit bet won} */
    public List<Double> getVariances() {
        return Arrays.stream(Native.reportGetVariances(handle)).boxed().toList();
    }

    /** {@return the shares of won, lost and pushed rounds} */
    public Shares getShares() {
        Native.Shares shares = Native.reportGetShares(handle);
        return new Shares(shares.won(), shares.lost(), shares.pushed());
    }

    /** {@return how many rounds were only watched, before the count to enter at was reached} */
    public long getWatched() {
        return Native.reportGetWatched(handle);
    }

    /** {@return the ramp: the bet from each count upwards} */
    public SortedMap<Integer, Double> getBets() {
        return Json.ramp(Native.reportGetBets(handle));
    }

    /**
     * {@return the rules of the game}
     *
     * @throws InvalidValueException if the report was saved in format 1, which does not say
     */
    public BlackjackRules getRules() {
        return new BlackjackRules(Native.reportGetRules(handle));
    }

    /**
     * {@return the count's tags for A, 2 to 9 and a ten-value, or none if there was no count}
     *
     * @throws InvalidValueException if the report was saved in format 1, which does not say
     */
    public List<Double> getTags() {
        return Arrays.stream(Native.reportGetTags(handle)).boxed().toList();
    }

    /**
     * {@return the index plays}
     *
     * @throws InvalidValueException if the report was saved in format 1, which does not say
     */
    public List<String> getIndices() {
        return Native.reportGetIndices(handle).lines().toList();
    }

    /**
     * {@return the options that make this report again, as a JSON object}
     *
     * @throws InvalidValueException if the report pools several runs, or as {@link #getRunsJson}
     */
    public String getOptionsJson() {
        return Native.reportGetOptions(handle);
    }

    /**
     * {@return those options for each simulation that was added into this report}
     *
     * @throws InvalidValueException if it holds only a part of a simulation or some rounds twice,
     *     or was saved in a format that does not say
     */
    public List<String> getRunsJson() {
        return Native.reportGetRuns(handle).lines().toList();
    }

    /**
     * Finds the ramp of whole bets that gives these rounds their best SCORE. It never falls as the
     * count rises.
     *
     * @param spread the largest bet, from 1 to 1,000 units
     * @return the bet from each count upwards
     * @throws InvalidValueException if the spread is out of range, or there was no count
     */
    public SortedMap<Integer, Double> bestBets(int spread) {
        return Json.ramp(Native.reportBestBets(handle, spread));
    }

    /**
     * Finds the ramp that wins most an hour, within a risk of losing the bankroll.
     *
     * @param bankroll all the money that can be lost
     * @param options the risk, the spread, the chips and the table's limits; not null
     * @return the bets in money, and what they give
     * @throws InvalidValueException if no ramp is so safe, and then the message names the bankroll
     *     that is needed; also if none wins, or the simulation had no count or had cover
     */
    public Bets betsFor(double bankroll, BetOptions options) {
        var bets = Native.reportBetsFor(handle, bankroll, Json.object(options.options));
        var report = Native.betsGetReport(bets);
        double unit = Native.betsGetUnit(bets);
        double pace = Double.parseDouble(options.options.getOrDefault("rounds_per_hour", "100"));
        var money = new Money(report, unit, bankroll, pace);
        return new Bets(Json.ramp(Native.betsGetRamp(bets)), unit, new Report(report), money);
    }

    /**
     * Sets the index plays into the chart.
     *
     * @param count a true count or, for an unbalanced system, a running count
     * @return the chart as it was played at that count
     * @throws InvalidValueException if the report was saved in format 1
     */
    public Chart chartAt(int count) {
        return new Chart(Native.reportChartAt(handle, count));
    }

    /**
     * Puts the same rounds under another ramp, without playing them again.
     *
     * @param ramp as {@link Simulator#withBets} takes it; not null
     * @return exactly the report that a new simulation with that ramp would give
     * @throws InvalidValueException if the ramp is invalid, or it varies and there was no count
     */
    public Report withBets(Map<Integer, ? extends Number> ramp) {
        return new Report(Native.reportWithBets(handle, Json.object(ramp)));
    }

    /**
     * Puts the results in money and hours.
     *
     * @param unit the money that one unit stands for, above 0
     * @param bankroll the money whose risk of ruin is wanted
     * @param roundsPerHour from 1 to 1,000,000; rounds that are sat out or watched take time too
     * @return the hourly figures and the risks
     * @throws InvalidValueException if a number is out of range or NaN
     */
    public Money money(double unit, double bankroll, double roundsPerHour) {
        return new Money(handle, unit, bankroll, roundsPerHour);
    }

    /**
     * Estimates the chance of ever losing a whole bankroll in endless play.
     *
     * @param bankroll the units to start with, from 0 to 10<sup>15</sup>
     * @return a probability from 0 to 1, which is 1 for a losing game
     * @throws InvalidValueException if the bankroll is out of range or NaN
     */
    public double riskOfRuin(double bankroll) {
        return Native.reportRiskOfRuin(handle, bankroll);
    }

    /**
     * Adds the rounds of another run.
     *
     * @param other a report of the same game and system, from another seed; not null
     * @return the report of both runs together
     * @throws InvalidValueException if the reports are of different games or systems
     */
    public Report plus(Report other) {
        return new Report(Native.reportMerge(handle, other.handle));
    }

    /** {@return what is almost surely a mistake, such as rounds that were added twice} */
    public List<ParlourWarning> getWarnings() {
        return ParlourWarning.listOf(Native.reportGetWarnings(handle));
    }

    /**
     * Saves the report.
     *
     * @return JSON text that {@link #fromJson} loads
     */
    public String toJson() {
        return Native.reportToJson(handle);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Report report && Native.reportEquals(handle, report.handle);
    }

    @Override
    public int hashCode() {
        return summary.hashCode();
    }

    @Override
    public String toString() {
        return Native.reportToString(handle);
    }
}
