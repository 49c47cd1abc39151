package parlour;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Plays many rounds of blackjack. Each {@code with} method gives a changed copy. By default it
 * plays basic strategy alone, for one unit a round, from seed 1, on every core.
 */
public final class Simulator {
    /** A batch takes a few tenths of a second, so progress is smooth and an interrupt prompt. */
    private static final long BATCH = 16L * Runtime.getRuntime().availableProcessors();

    private final BlackjackRules rules;
    private final Chart strategy;
    private final int threads;
    private final Map<String, String> options;

    private Simulator(
            BlackjackRules rules, Chart strategy, int threads, Map<String, String> options) {
        this.rules = rules;
        this.strategy = strategy;
        this.threads = threads;
        this.options = options;
    }

    /** A simulator for these rules. */
    public Simulator(BlackjackRules rules) {
        this(rules, null, -1, Map.of());
    }

    /** A seed gives the same report in every language, on any number of threads. */
    public Simulator withSeed(long seed) {
        return with("seed", Long.toUnsignedString(seed));
    }

    /** So many threads, or -1 for every core. */
    public Simulator withThreads(int threads) {
        return new Simulator(rules, strategy, threads, options);
    }

    /** Counts by {@code hi-lo}, {@code ko}, {@code hi-opt-ii}, {@code zen} or {@code omega-ii}. */
    public Simulator withCount(String name) {
        return with("count", Json.text(name));
    }

    /** Counts by ten tags, for A, 2 to 9 and the ten-values. */
    public Simulator withCount(int... tags) {
        return with("count", Arrays.toString(tags));
    }

    /** The bet from each count upwards. Below the lowest, its bet holds too; 0 sits out. */
    public Simulator withBets(Map<Integer, ? extends Number> ramp) {
        return with("bets", Json.object(ramp));
    }

    /** {@code illustrious-18}, {@code fab-4}, or plays like {@code 16 v 10: S at 0 else H}. */
    public Simulator withIndices(String... plays) {
        return with("indices", Json.text(String.join(";", plays)));
    }

    /** Plays this chart instead of the rules' own basic strategy. */
    public Simulator withStrategy(Chart chart) {
        return new Simulator(rules, chart, threads, options);
    }

    /** 0 to 6 players who act first, and play the chart. */
    public Simulator withOtherPlayers(int players) {
        return with("other_players", String.valueOf(players));
    }

    /** Plays so many rounds. */
    public Report run(long rounds) throws InterruptedException {
        return run(rounds, done -> {});
    }

    /** Plays so many rounds, telling {@code progress} now and then how many are done. */
    public Report run(long rounds, Consumer<Long> progress) throws InterruptedException {
        String json = Json.object(with("rounds", String.valueOf(rounds)).options);
        var simulation =
                Native.simulationNew(rules.fields, json, strategy == null ? null : strategy.handle);
        long chunks = Native.simulationGetChunks(simulation);
        Native.ReportHandle sum = Native.simulationRunChunks(simulation, 0, 0, threads);
        for (long start = 0; start < chunks; start += BATCH) {
            if (Thread.interrupted()) {
                throw new InterruptedException();
            }
            long stop = Math.min(start + BATCH, chunks);
            sum = Native.reportMerge(
                    sum, Native.simulationRunChunks(simulation, start, stop, threads));
            progress.accept(new Report(sum).getRounds());
        }
        return new Report(sum);
    }

    private Simulator with(String name, String json) {
        Map<String, String> changed = new HashMap<>(options);
        changed.put(name, json);
        return new Simulator(rules, strategy, threads, changed);
    }
}
