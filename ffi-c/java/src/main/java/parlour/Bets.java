package parlour;

import java.util.SortedMap;

/**
 * The bets for a bankroll, and what they give. {@link Report#betsFor} makes them.
 *
 * @param ramp the bet in money from each count upwards; the lowest count's also holds below it
 * @param unit the smallest of those
 * @param report the same rounds under that ramp, in units
 * @param money what it earns and risks
 */
public record Bets(SortedMap<Integer, Double> ramp, double unit, Report report, Money money) {}
