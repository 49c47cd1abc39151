package parlour;

import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntConsumer;

/**
 * A match between Settlers bots, built in or your own. Each deal is played once for each entry,
 * with the seats rotated, so that luck mostly cancels. A match never changes.
 *
 * <pre>{@code
 * SettlersMatch.Entry hasty = view -> view.getLegalActions().get(0);
 * SettlersMatch match = new SettlersMatch(SettlersMatch.builtIn(SettlersTable.Bot.STRONG), hasty);
 * System.out.println(match.play(2, 1).standings().size()); // 2
 * }</pre>
 */
public final class SettlersMatch {
    /** A player in a match. Write one of your own, or get one from {@link #builtIn}. */
    @FunctionalInterface
    public interface Entry {
        /**
         * Chooses an action.
         *
         * @param view all that the bot may know
         * @return the action, as text
         */
        String choose(SettlersView view);
    }

    /**
     * How one entry did. The errors allow for the games of one deal being alike, and are NaN after
     * a single game.
     *
     * @param wins how many games it won
     * @param winRate its share of the games, from 0 to 1
     * @param stdError the standard error of that share
     * @param meanScore its mean victory points in a game
     * @param scoreStdError the standard error of that mean
     */
    public record Standing(
            int wins, double winRate, double stdError, double meanScore, double scoreStdError) {}

    /**
     * How a match went.
     *
     * @param standings how each entry did, in the order given
     * @param actions how many actions were taken in all the games
     * @param unfinished how many games were cut off after 20,000 actions, with no winner
     */
    public record Result(List<Standing> standings, long actions, int unfinished) {}

    /** When a bot of your own calls this one, each call has a new seed. */
    private record BuiltIn(SettlersTable.Bot bot, AtomicLong calls) implements Entry {
        @Override
        public String choose(SettlersView view) {
            long seed = (long) view.toJson().hashCode() << 32 | calls.getAndIncrement();
            return SettlersTable.fromView(view, seed).botAction(view.getSeat(), bot);
        }
    }

    private final List<Entry> entries;
    private final SettlersRules rules;
    private final Blueprint blueprint;

    /**
     * Creates a match by the standard rules.
     *
     * @param entries 2 to 6 bots; none may be null
     */
    public SettlersMatch(Entry... entries) {
        this(List.of(entries), SettlersRules.STANDARD);
    }

    /**
     * Creates a match.
     *
     * @param entries 2 to 6 bots; none may be null
     * @param rules the scenario and the house rules; not null
     */
    public SettlersMatch(List<? extends Entry> entries, SettlersRules rules) {
        this(entries, rules, null);
    }

    /**
     * Creates a match on a scenario of your own.
     *
     * @param entries 2 to 6 bots; none may be null
     * @param rules the house rules; not null
     * @param blueprint what takes the place of the rules' scenario, or null for nothing
     */
    public SettlersMatch(List<? extends Entry> entries, SettlersRules rules, Blueprint blueprint) {
        this.entries = List.copyOf(entries);
        this.rules = Objects.requireNonNull(rules, "rules");
        this.blueprint = blueprint;
    }

    /**
     * Enters one of the library's bots.
     *
     * @param bot which one; not null
     * @return the entry
     */
    public static Entry builtIn(SettlersTable.Bot bot) {
        return new BuiltIn(Objects.requireNonNull(bot, "bot"), new AtomicLong());
    }

    /**
     * Plays the games: on every core if all the bots are built in, and else on this thread.
     *
     * @param games how many, from 1 to 1,000,000
     * @param seed the first deal's seed; the later ones follow from it
     * @return how it went
     * @throws InvalidValueException if the number of games or of entries is out of range
     * @throws IllegalMoveException if a bot of your own moves illegally; the message has the seed
     *     and the turn
     * @throws IllegalStateException if a bot of your own throws; the message has the seed and the
     *     turn, and the cause is what it threw
     * @throws java.util.concurrent.CancellationException if the thread is interrupted, which it
     *     then still is
     */
    public Result play(int games, long seed) {
        return play(games, seed, done -> {});
    }

    /**
     * Plays the games as {@link #play(int, long)} does, and reports progress.
     *
     * @param games how many, from 1 to 1,000,000
     * @param seed the first deal's seed; the later ones follow from it
     * @param progress called now and then with the games done, and may throw to stop; not null
     * @return how it went
     * @throws InvalidValueException if the number of games or of entries is out of range
     * @throws IllegalStateException if a bot of your own throws, or moves illegally
     */
    public Result play(int games, long seed, IntConsumer progress) {
        Native.SettlersMatchHandle match = playOut(games, seed, progress, false);
        List<Standing> standings = Lists.of(entries.size(), entry -> {
            Native.Standing it = Native.settlersMatchGetStanding(match, entry);
            return new Standing(
                    it.wins(), it.winRate(), it.stdError(), it.meanScore(), it.scoreStdError());
        });
        long actions = Native.settlersMatchGetActions(match);
        return new Result(standings, actions, Native.settlersMatchGetUnfinished(match));
    }

    /**
     * Plays the games as {@link #play(int, long)} does, and keeps them.
     *
     * @param games how many, from 1 to 10,000
     * @param seed the first deal's seed; the later ones follow from it
     * @return each game; in game {@code n}, the entry {@code (n + s) % entries} has seat {@code s}
     * @throws InvalidValueException if the number of games or of entries is out of range
     */
    public List<GameRecord> record(int games, long seed) {
        Native.SettlersMatchHandle match = playOut(games, seed, done -> {}, true);
        return Lists.of(games, game -> new GameRecord(Native.settlersMatchGetRecord(match, game)));
    }

    private Native.SettlersMatchHandle playOut(
            int games, long seed, IntConsumer progress, boolean keepsRecords) {
        int[] bots = entries.stream()
                .mapToInt(
                        entry -> entry instanceof BuiltIn it ? Codes.SETTLERS_BOT.code(it.bot) : -1)
                .toArray();
        Native.SettlersMatchHandle match = blueprint == null
                ? Native.settlersMatchNew(bots, rules.fields, games, seed)
                : Native.settlersMatchNewOn(blueprint.handle, bots, rules.fields, games, seed);
        if (keepsRecords) {
            Native.settlersMatchKeepRecords(match);
        }
        while (!Native.settlersMatchIsOver(match)) {
            Failures.stopIfInterrupted();
            int own = Native.settlersMatchAdvance(match, -1);
            if (own == -1) {
                progress.accept(Native.settlersMatchGetGamesPlayed(match));
            } else {
                Native.settlersMatchAct(match, actionOf(entries.get(own), match));
            }
        }
        return match;
    }

    private static String actionOf(Entry bot, Native.SettlersMatchHandle match) {
        try {
            SettlersView view = new SettlersView(Native.settlersMatchView(match));
            return Objects.requireNonNull(bot.choose(view), "the action is null");
        } catch (RuntimeException failure) {
            String whereabouts = Native.settlersMatchGetWhereabouts(match);
            throw new IllegalStateException(whereabouts + ": " + failure, failure);
        }
    }
}
