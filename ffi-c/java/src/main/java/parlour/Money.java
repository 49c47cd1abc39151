package parlour;

import java.util.Locale;
import java.util.OptionalDouble;

/** What a {@link Report}'s game earns and risks, in the currency of its unit. It never changes. */
public final class Money {
    private final Native.ReportHandle report;
    private final double unit;
    private final double bankroll;
    private final double roundsPerHour;
    private final Native.Money figures;

    Money(Native.ReportHandle report, double unit, double bankroll, double roundsPerHour) {
        this.report = report;
        this.unit = unit;
        this.bankroll = bankroll;
        this.roundsPerHour = roundsPerHour;
        this.figures = Native.reportMoney(report, unit, bankroll, roundsPerHour);
    }

    /** {@return the mean winnings of an hour} */
    public double getPerHour() {
        return figures.perHour();
    }

    /** {@return the standard error of {@link #getPerHour}, from the length of the simulation} */
    public double getPerHourError() {
        return figures.perHourError();
    }

    /** {@return the standard deviation of an hour's winnings} */
    public double getDeviationPerHour() {
        return figures.deviationPerHour();
    }

    /** {@return the chance of ever losing the whole bankroll, if the bets never change} */
    public double getRiskOfRuin() {
        return figures.riskOfRuin();
    }

    /**
     * {@return the hours after which the expected winnings equal one standard deviation} It is
     * empty for a game that does not win.
     */
    public OptionalDouble getHoursToN0() {
        double hours = figures.hoursToN0();
        return Double.isFinite(hours) ? OptionalDouble.of(hours) : OptionalDouble.empty();
    }

    /**
     * Estimates the chance of losing all the money that is taken on a trip.
     *
     * @param bankroll the money to start with, from 0 to 10<sup>15</sup>
     * @param hours how long the trip's play lasts, from 0 to 10<sup>15</sup>
     * @return the chance of losing it all at some point within that time
     * @throws InvalidValueException if either is out of range or NaN
     */
    public double tripRuin(double bankroll, double hours) {
        return Native.reportTripRuin(report, unit, bankroll, roundsPerHour, hours);
    }

    /**
     * Finds the bankroll that these same bets need.
     *
     * @param risk the chance of ever losing it all, above 0 and below 1
     * @return the bankroll with that risk of ruin
     * @throws InvalidValueException if the risk is out of range, or the game does not win
     */
    public double bankrollFor(double risk) {
        return Native.reportBankrollFor(report, unit, risk);
    }

    /**
     * Estimates the chance of winning so much before the bankroll is lost.
     *
     * @param goal the winnings, from 0 to 10<sup>15</sup>
     * @return the chance, however long it takes
     * @throws InvalidValueException if the goal is out of range or NaN
     */
    public double chanceOfGoal(double goal) {
        return Native.reportChanceOfGoal(report, unit, bankroll, goal);
    }

    @Override
    public String toString() {
        String form = "%+.2f an hour, deviation %.2f, risk of ruin %.1f%%";
        return String.format(
                Locale.ROOT, form, getPerHour(), getDeviationPerHour(), 100 * getRiskOfRuin());
    }
}
