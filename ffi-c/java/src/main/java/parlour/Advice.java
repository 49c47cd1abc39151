package parlour;

import java.util.Collections;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.TreeMap;

/**
 * The exact value of each blackjack action, as a fraction of the hand's bet. If the dealer peeks,
 * the values are those after the peek has found no blackjack.
 *
 * @param best the action to take; early surrender can be best even when another play has a higher
 *     value, because it also escapes a dealer blackjack
 * @param plays the expected winnings of each play that is allowed, so -0.5 means losing half the
 *     bet
 * @param insurance the expected winnings of each unit staked on insurance, or empty if insurance is
 *     not on offer
 */
public record Advice(
        BlackjackAction best, Map<BlackjackAction, Double> plays, OptionalDouble insurance) {
    static Advice of(Native.Advice it) {
        Map<BlackjackAction, Double> plays = new TreeMap<>(Map.of(
                BlackjackAction.STAND,
                it.stand(),
                BlackjackAction.HIT,
                it.hit(),
                BlackjackAction.DOUBLE,
                it.doubleDown(),
                BlackjackAction.SPLIT,
                it.split(),
                BlackjackAction.SURRENDER,
                it.surrender()));
        plays.values().removeIf(value -> value.isNaN());
        return new Advice(
                Codes.ACTION.value(it.best()),
                Collections.unmodifiableMap(plays),
                unlessNaN(it.insurance()));
    }

    static OptionalDouble unlessNaN(double value) {
        return Double.isNaN(value) ? OptionalDouble.empty() : OptionalDouble.of(value);
    }
}
