package parlour;

import java.util.Map;

/**
 * What the bets for a bankroll must keep to. Amounts are in the bankroll's currency.
 *
 * <p>These options never change: each {@code with} method returns a changed copy. It throws
 * {@link InvalidValueException} if its value is invalid.
 */
public final class BetOptions {
    /** A risk of 5%, a spread of 12, chips of 5, and 100 rounds an hour. */
    public static final BetOptions STANDARD = new BetOptions(Map.of());

    final Map<String, String> options;

    private BetOptions(Map<String, String> options) {
        Native.betsCheckOptions(Json.object(options));
        this.options = options;
    }

    /**
     * Changes the greatest chance of ever losing the bankroll.
     *
     * @param risk above 0 and below 1
     * @return a copy of these options with that change
     */
    public BetOptions withRisk(double risk) {
        return with("risk", Json.number(risk));
    }

    /**
     * Changes how many times the smallest bet the largest may be.
     *
     * @param spread from 1 to 1,000
     * @return a copy of these options with that change
     */
    public BetOptions withSpread(int spread) {
        return with("spread", String.valueOf(spread));
    }

    /**
     * Makes every bet a whole number of these chips.
     *
     * @param value from 0.01 upwards
     * @return a copy of these options with that change
     */
    public BetOptions withChip(double value) {
        return with("chip", Json.number(value));
    }

    /**
     * Gives the table's smallest bet.
     *
     * @param amount by default the one in the report's rules
     * @return a copy of these options with that change
     */
    public BetOptions withMinBet(double amount) {
        return with("min_bet", Json.number(amount));
    }

    /**
     * Gives the table's largest bet.
     *
     * @param amount by default the one in the report's rules
     * @return a copy of these options with that change
     */
    public BetOptions withMaxBet(double amount) {
        return with("max_bet", Json.number(amount));
    }

    /**
     * Changes how many rounds are dealt in an hour.
     *
     * @param rounds from 1 to 1,000,000
     * @return a copy of these options with that change
     */
    public BetOptions withRoundsPerHour(double rounds) {
        return with("rounds_per_hour", Json.number(rounds));
    }

    private BetOptions with(String name, String json) {
        return new BetOptions(Json.with(options, name, json));
    }
}
