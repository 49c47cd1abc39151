package parlour;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;

/**
 * Plays many rounds of blackjack, to measure what a strategy wins and risks. By default it plays
 * basic strategy alone at the table, for one unit a round, from seed 1, on every core.
 *
 * <p>A simulator never changes: each {@code with} method returns a changed copy. It throws
 * {@link InvalidValueException} if its value is invalid. Options that contradict each other are
 * refused by {@link #run(long)} and {@link #getWarnings}, so they may be set in any order.
 *
 * <pre>{@code
 * Report report = new Simulator(BlackjackRules.STANDARD)
 *         .withCount("hi-lo")
 *         .withBets(Map.of(1, 1, 2, 4, 3, 8))
 *         .run(100_000);
 * System.out.println(report.getRounds()); // 100000
 * System.out.println(report.getAverageBet() > 1); // true
 * }</pre>
 */
public final class Simulator {
    /** A batch grows until it takes this long, so progress is smooth and an interrupt prompt. */
    private static final long BATCH_NANOS = 150_000_000;

    private final BlackjackRules rules;
    private final Chart strategy;
    private final int threads;
    private final Map<String, String> options;

    private Simulator(
            BlackjackRules rules, Chart strategy, int threads, Map<String, String> options) {
        Native.simulationCheckOptions(Json.object(options), threads);
        this.rules = rules;
        this.strategy = strategy;
        this.threads = threads;
        this.options = options;
    }

    /**
     * Creates a simulator with the default options.
     *
     * @param rules the rules to play by, whose bet limits are ignored; not null
     */
    public Simulator(BlackjackRules rules) {
        this(Objects.requireNonNull(rules, "rules"), null, -1, Map.of());
    }

    /**
     * Changes the seed of the shuffles.
     *
     * @param seed any number; the same seed gives the same report in every language, on any number
     *     of threads
     * @return a copy of this simulator with that change
     */
    public Simulator withSeed(long seed) {
        return with("seed", Long.toUnsignedString(seed));
    }

    /**
     * Changes how many threads share the work. The report does not depend on it.
     *
     * @param threads from 1 to 1,024, or -1 for one on every core
     * @return a copy of this simulator with that change
     */
    public Simulator withThreads(int threads) {
        return new Simulator(rules, strategy, threads, options);
    }

    /**
     * Counts cards by a well-known system.
     *
     * @param name {@code hi-lo}, {@code ko}, {@code hi-opt-i}, {@code hi-opt-ii}, {@code zen},
     *     {@code omega-ii} or {@code halves}; not null
     * @return a copy of this simulator with that change
     */
    public Simulator withCount(String name) {
        return with("count", Json.text(name));
    }

    /**
     * Counts cards by a system of your own.
     *
     * @param tags ten numbers from -20 to 20, which are added to the count for A, 2 to 9 and a
     *     ten-value
     * @return a copy of this simulator with that change
     */
    public Simulator withCount(int... tags) {
        return with("count", Arrays.toString(Objects.requireNonNull(tags, "tags")));
    }

    /**
     * Counts cards by a system of your own, which may have half points.
     *
     * @param tags a map from ranks like {@code A}, {@code 2} and {@code T} to whole or half points
     *     from -20 to 20; a rank that is left out counts 0; not null
     * @return a copy of this simulator with that change
     */
    public Simulator withCount(Map<String, ? extends Number> tags) {
        return with("count", Json.object(tags));
    }

    /**
     * Changes how closely the decks that are left are judged.
     *
     * @param estimate by default {@link DeckEstimate#EXACT}; not null
     * @return a copy of this simulator with that change
     */
    public Simulator withDeckEstimate(DeckEstimate estimate) {
        return with("deck_estimate", Json.word(estimate));
    }

    /**
     * Changes how the true count becomes a whole number.
     *
     * @param rounding by default {@link Rounding#FLOOR}; not null
     * @return a copy of this simulator with that change
     */
    public Simulator withRounding(Rounding rounding) {
        return with("rounding", Json.word(rounding));
    }

    /**
     * Plays several hands at some counts. Each hand gets the ramp's whole bet.
     *
     * @param spots a map from counts to the 1 to 3 hands to play from there upwards; below its
     *     lowest count one hand is played; not null
     * @return a copy of this simulator with that change
     */
    public Simulator withSpots(Map<Integer, Integer> spots) {
        return with("spots", Json.object(spots));
    }

    /**
     * Watches each shoe without playing, until the count before a deal is high enough.
     *
     * @param count from -39 to 40, or null to play from the first round
     * @return a copy of this simulator with that change
     */
    public Simulator withEnterAt(Integer count) {
        return with("enter_at", String.valueOf(count));
    }

    /**
     * Goes to a new shoe whenever a round leaves the count at this or below. A player who is still
     * watching does so only if this is below the count that a shoe starts on.
     *
     * @param count from -40 to 39, or null to play every shoe to its cut card
     * @return a copy of this simulator with that change
     */
    public Simulator withLeaveAt(Integer count) {
        return with("leave_at", String.valueOf(count));
    }

    /**
     * Goes to a new shoe at this count or below while still watching. It needs
     * {@link #withEnterAt}.
     *
     * @param count from -40 to 39, or null to go by {@link #withLeaveAt}
     * @return a copy of this simulator with that change
     */
    public Simulator withGiveUpAt(Integer count) {
        return with("give_up_at", String.valueOf(count));
    }

    /**
     * Adjusts the count for betting by the aces' surplus or lack. Index plays do not use it.
     *
     * @param sideCount {@code aces}, or null for none
     * @return a copy of this simulator with that change
     */
    public Simulator withSideCount(String sideCount) {
        return with("side_count", sideCount == null ? "null" : Json.text(sideCount));
    }

    /**
     * Limits how a bet may follow the last one.
     *
     * @param limits a map in which {@code after_loss}, {@code after_win} and {@code after_push} may
     *     each be {@code any}, {@code no_raise}, {@code no_lower} or {@code same}, and
     *     {@code most_times} a whole number from 2 to 100; not null
     * @return a copy of this simulator with that change
     */
    public Simulator withCover(Map<String, ?> limits) {
        return with("cover", Json.words(limits));
    }

    /**
     * Makes the player take the second best play now and then.
     *
     * @param share of the decisions, from 0 to 1
     * @return a copy of this simulator with that change
     */
    public Simulator withErrorRate(double share) {
        return with("error_rate", Json.number(share));
    }

    /**
     * Makes a seed deal the same shoes however they are played, for comparing systems.
     *
     * @param isOn by default false
     * @return a copy of this simulator with that change
     */
    public Simulator withSameShoes(boolean isOn) {
        return with("same_shoes", String.valueOf(isOn));
    }

    /**
     * Varies the bet with the count. Each bet holds from its count up to the next one, and the
     * first bet also holds below its count. A ramp of more than one step needs a
     * {@link #withCount(String) counting system}.
     *
     * @param ramp a map from counts to bets of 0 to 1,000,000 units, where 0 sits the round out; it
     *     needs at least one entry, and every count but the lowest must be from -39 to 40; not null
     * @return a copy of this simulator with that change
     */
    public Simulator withBets(Map<Integer, ? extends Number> ramp) {
        return with("bets", Json.object(ramp));
    }

    /**
     * Departs from the chart at certain counts, replacing any index plays given before. Index plays
     * need a {@link #withCount(String) counting system}.
     *
     * @param plays up to 1,000 plays like {@code insure at 3} or {@code 16 v 10: S at 0 else H};
     *     the names {@code illustrious-18} and {@code fab-4} stand for those sets, and the text of
     *     a CSV file for its plays
     * @return a copy of this simulator with that change
     */
    public Simulator withIndices(String... plays) {
        return with("indices", Arrays.stream(plays).map(Json::text).toList().toString());
    }

    /**
     * Departs from the chart as an {@link IndexFinder} advises, replacing any plays given before.
     *
     * @param plays up to 1,000 plays; not null
     * @return a copy of this simulator with that change
     */
    public Simulator withIndices(List<IndexFinder.Play> plays) {
        return withIndices(
                plays.stream().map(IndexFinder.Play::withItsCount).toArray(String[]::new));
    }

    /**
     * Plays a chart instead of the rules' own basic strategy.
     *
     * @param chart the strategy to play, or null to go back to basic strategy
     * @return a copy of this simulator with that change
     */
    public Simulator withStrategy(Chart chart) {
        return new Simulator(rules, chart, threads, options);
    }

    /**
     * Seats other players, who act first and play by the chart.
     *
     * @param players from 0 to 6
     * @return a copy of this simulator with that change
     */
    public Simulator withOtherPlayers(int players) {
        return with("other_players", String.valueOf(players));
    }

    /**
     * Checks the options, without running anything.
     *
     * @return what is legal in this simulation, but almost surely a mistake
     * @throws InvalidValueException if an option is invalid, or a bet ramp or index plays have no
     *     counting system
     */
    public List<ParlourWarning> getWarnings() {
        return ParlourWarning.listOf(Native.simulationGetWarnings(prepare()));
    }

    /**
     * Runs the simulation, and waits for it to finish.
     *
     * @param rounds how many rounds to deal, from 1 to 10<sup>15</sup>
     * @return the results of all the rounds
     * @throws InvalidValueException if {@code rounds} or an option is invalid, or a bet ramp or
     *     index plays have no counting system
     * @throws InterruptedException if the calling thread is interrupted, which is checked before
     *     each batch of rounds
     */
    public Report run(long rounds) throws InterruptedException {
        return run(rounds, done -> {});
    }

    /**
     * Runs the simulation, and reports its progress along the way.
     *
     * @param rounds how many rounds to deal, from 1 to 10<sup>15</sup>
     * @param progress called on the calling thread after each batch, with the number of rounds done
     *     so far; not null
     * @return the results of all the rounds
     * @throws InvalidValueException if {@code rounds} or an option is invalid, or a bet ramp or
     *     index plays have no counting system
     * @throws InterruptedException if the calling thread is interrupted, which is checked before
     *     each batch of rounds
     */
    public Report run(long rounds, Consumer<Long> progress) throws InterruptedException {
        var simulation = with("rounds", String.valueOf(rounds)).prepare();
        long chunks = Native.simulationGetChunks(simulation);
        Native.ReportHandle sum = Native.simulationRunChunks(simulation, 0, 0, threads);
        long batch = Runtime.getRuntime().availableProcessors();
        for (long start = 0; start < chunks; ) {
            if (Thread.interrupted()) {
                throw new InterruptedException();
            }
            long stop = Math.min(start + batch, chunks);
            long began = System.nanoTime();
            sum = Native.reportMerge(
                    sum, Native.simulationRunChunks(simulation, start, stop, threads));
            batch *= System.nanoTime() - began < BATCH_NANOS ? 2 : 1;
            start = stop;
            progress.accept(new Report(sum).getRounds());
        }
        return new Report(sum);
    }

    private Native.SimulationHandle prepare() {
        var chart = strategy == null ? null : strategy.handle;
        return Native.simulationNew(rules.fields, Json.object(options), chart);
    }

    private Simulator with(String name, String json) {
        return new Simulator(rules, strategy, threads, Json.with(options, name, json));
    }
}
