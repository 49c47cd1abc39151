package parlour;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.LongConsumer;

/**
 * Finds a count's index plays, by playing both sides of each decision on the same cards. By default
 * it studies 50 million rounds of Hi-Lo from seed 1, which takes some seconds on every core.
 *
 * <p>A finder never changes: each {@code with} method returns a changed copy. It throws
 * {@link InvalidValueException} if its value is invalid.
 *
 * <pre>{@code
 * var plays = new IndexFinder(BlackjackRules.STANDARD).withRounds(10_000_000).find();
 * System.out.println(plays.toString().contains("insure at 3")); // true
 * }</pre>
 */
public final class IndexFinder {
    /**
     * An index play, and what it is worth. It prints as its text.
     *
     * @param text the play, as {@link Simulator#withIndices(String...)} takes it
     * @param gain what it adds to basic strategy, in units for each round dealt
     * @param count the count that it was found for, or null; using it with another gives a warning
     */
    public record Play(String text, double gain, String count) {
        /**
         * Creates a play that is for any count.
         *
         * @param text the play
         * @param gain what it is worth
         */
        public Play(String text, double gain) {
            this(text, gain, null);
        }

        String withItsCount() {
            return count == null ? text : text + " for " + count;
        }

        @Override
        public String toString() {
            return text;
        }
    }

    private final BlackjackRules rules;
    private final int threads;
    private final Map<String, String> options;

    private IndexFinder(BlackjackRules rules, int threads, Map<String, String> options) {
        Native.indexSearchCheckOptions(Json.object(options), threads);
        this.rules = rules;
        this.threads = threads;
        this.options = options;
    }

    /**
     * Creates a finder with the default options.
     *
     * @param rules the rules to play by; not null
     */
    public IndexFinder(BlackjackRules rules) {
        this(Objects.requireNonNull(rules, "rules"), -1, Map.of());
    }

    /**
     * Changes the counting system to a well-known one.
     *
     * @param name one that {@link Simulator#withCount(String)} takes; not null
     * @return a copy of this finder with that change
     */
    public IndexFinder withCount(String name) {
        return with("count", Json.text(name));
    }

    /**
     * Changes the counting system to one of your own.
     *
     * @param tags as {@link Simulator#withCount(Map)} takes them; not null
     * @return a copy of this finder with that change
     */
    public IndexFinder withCount(Map<String, ? extends Number> tags) {
        return with("count", Json.object(tags));
    }

    /**
     * Changes how closely the decks that are left are judged.
     *
     * @param estimate by default {@link DeckEstimate#EXACT}; not null
     * @return a copy of this finder with that change
     */
    public IndexFinder withDeckEstimate(DeckEstimate estimate) {
        return with("deck_estimate", Json.word(estimate));
    }

    /**
     * Changes how the true count becomes a whole number.
     *
     * @param rounding by default {@link Rounding#FLOOR}; not null
     * @return a copy of this finder with that change
     */
    public IndexFinder withRounding(Rounding rounding) {
        return with("rounding", Json.word(rounding));
    }

    /**
     * Changes the ramp under which the gains are measured, which is the best with this spread.
     *
     * @param spread the largest bet, from 1 to 1,000 units; by default 12
     * @return a copy of this finder with that change
     */
    public IndexFinder withSpread(int spread) {
        return with("spread", String.valueOf(spread));
    }

    /**
     * Gives that ramp a side count. The indices are for the count alone.
     *
     * @param sideCount {@code aces}, or null for none
     * @return a copy of this finder with that change
     */
    public IndexFinder withSideCount(String sideCount) {
        return with("side_count", sideCount == null ? "null" : Json.text(sideCount));
    }

    /**
     * Finds the indices with the best SCORE, rather than the best expected value.
     *
     * @param isOn by default false
     * @return a copy of this finder with that change
     */
    public IndexFinder withRiskAverse(boolean isOn) {
        return with("risk_averse", String.valueOf(isOn));
    }

    /**
     * Changes how many rounds are studied. More of them settle the indices of rare hands.
     *
     * @param rounds from 10,000 to 10<sup>11</sup>
     * @return a copy of this finder with that change
     */
    public IndexFinder withRounds(long rounds) {
        return with("rounds", String.valueOf(rounds));
    }

    /**
     * Changes the seed of the shuffles.
     *
     * @param seed any number; the same seed gives the same plays on any number of threads
     * @return a copy of this finder with that change
     */
    public IndexFinder withSeed(long seed) {
        return with("seed", Long.toUnsignedString(seed));
    }

    /**
     * Changes how many threads share the work.
     *
     * @param threads from 1 to 1,024, or -1 for one on every core
     * @return a copy of this finder with that change
     */
    public IndexFinder withThreads(int threads) {
        return new IndexFinder(rules, threads, options);
    }

    /**
     * Checks the options, without searching.
     *
     * @return what is legal in them, but almost surely a mistake
     * @throws InvalidValueException if an option is invalid
     */
    public List<ParlourWarning> getWarnings() {
        return ParlourWarning.listOf(Native.indexSearchGetWarnings(prepare()));
    }

    /**
     * Searches, and waits for the result.
     *
     * @return the plays that depart from basic strategy, the most valuable first
     * @throws InvalidValueException if an option is invalid
     * @throws InterruptedException if the calling thread is interrupted
     */
    public List<Play> find() throws InterruptedException {
        return find(done -> {});
    }

    /**
     * Searches, and reports the progress along the way.
     *
     * @param progress called on the calling thread with the number of rounds studied; not null
     * @return the plays that depart from basic strategy, the most valuable first
     * @throws InvalidValueException if an option is invalid
     * @throws InterruptedException if the calling thread is interrupted
     */
    public List<Play> find(LongConsumer progress) throws InterruptedException {
        var search = prepare();
        for (boolean isFinished = false; !isFinished; ) {
            if (Thread.interrupted()) {
                throw new InterruptedException();
            }
            isFinished = Native.indexSearchAdvance(search, threads);
            progress.accept(Native.indexSearchGetRoundsDone(search));
        }
        List<String> texts = Native.indexSearchGetPlays(search).lines().toList();
        double[] gains = Native.indexSearchGetGains(search);
        String count = Native.indexSearchGetCount(search);
        return Lists.of(gains.length, index -> new Play(texts.get(index), gains[index], count));
    }

    private Native.IndexSearchHandle prepare() {
        return Native.indexSearchNew(rules.fields, Json.object(options));
    }

    private IndexFinder with(String name, String json) {
        return new IndexFinder(rules, threads, Json.with(options, name, json));
    }
}
