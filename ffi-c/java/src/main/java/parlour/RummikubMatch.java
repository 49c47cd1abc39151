package parlour;

import java.util.List;
import java.util.Objects;
import java.util.function.IntConsumer;

/**
 * A match between Rummikub bots, built in or your own. Each deal is played once for each entry,
 * with the seats rotated, so that luck mostly cancels. A match never changes.
 *
 * <pre>{@code
 * RummikubMatch.Entry idler = view -> null;
 * RummikubMatch match = new RummikubMatch(RummikubMatch.builtIn(RummikubGame.Bot.SOLVER), idler);
 * System.out.println(match.play(10, 1).get(0).wins()); // 10
 * }</pre>
 */
public final class RummikubMatch {
    /** A player in a match. Write one of your own, or get one from {@link #builtIn}. */
    @FunctionalInterface
    public interface Entry {
        /**
         * Chooses what to do with a turn.
         *
         * @param view all that the bot may know
         * @return a move, or null or an empty move to draw
         */
        Move choose(RummikubView view);
    }

    /**
     * How one entry did. The errors allow for the games of one deal being alike, and are NaN after
     * a single game.
     *
     * @param wins how many games it won
     * @param winRate its share of the games, from 0 to 1
     * @param stdError the standard error of that share
     * @param meanScore its mean score in a game
     * @param scoreStdError the standard error of that mean
     */
    public record Standing(
            int wins, double winRate, double stdError, double meanScore, double scoreStdError) {}

    private record BuiltIn(RummikubGame.Bot bot) implements Entry {
        @Override
        public Move choose(RummikubView view) {
            return RummikubGame.fromView(view, 0).playBot(view.getSeat(), bot);
        }
    }

    private final List<Entry> entries;
    private final RummikubRules rules;

    /**
     * Creates a match by the standard rules.
     *
     * @param entries 2 to 6 bots; none may be null
     */
    public RummikubMatch(Entry... entries) {
        this(List.of(entries), RummikubRules.STANDARD);
    }

    /**
     * Creates a match.
     *
     * @param entries 2 to 6 bots; none may be null
     * @param rules the set and the house rules; not null
     */
    public RummikubMatch(List<? extends Entry> entries, RummikubRules rules) {
        this.entries = List.copyOf(entries);
        this.rules = Objects.requireNonNull(rules, "rules");
    }

    /**
     * Enters one of the library's bots.
     *
     * @param bot which one; not null
     * @return the entry
     */
    public static Entry builtIn(RummikubGame.Bot bot) {
        return new BuiltIn(Objects.requireNonNull(bot, "bot"));
    }

    /**
     * Plays the games: on every core if all the bots are built in, and else on this thread.
     *
     * @param games how many, from 1 to 1,000,000
     * @param seed the first deal's seed; the later ones follow from it
     * @return how each entry did, in the order given
     * @throws InvalidValueException if the number of games or of entries is out of range
     * @throws IllegalMoveException if a bot of your own moves illegally; the message has the seed
     *     and the turn
     * @throws IllegalStateException if a bot of your own throws; the message has the seed and the
     *     turn, and the cause is what it threw
     * @throws java.util.concurrent.CancellationException if the thread is interrupted, which it
     *     then still is
     */
    public List<Standing> play(int games, long seed) {
        return play(games, seed, done -> {});
    }

    /**
     * Plays the games as {@link #play(int, long)} does, and reports progress.
     *
     * @param games how many, from 1 to 1,000,000
     * @param seed the first deal's seed; the later ones follow from it
     * @param progress called now and then with the games done, and may throw to stop; not null
     * @return how each entry did, in the order given
     * @throws InvalidValueException if the number of games or of entries is out of range
     * @throws IllegalStateException if a bot of your own throws, or moves illegally
     */
    public List<Standing> play(int games, long seed, IntConsumer progress) {
        Native.RummikubMatchHandle match = playOut(games, seed, progress, false);
        return Lists.of(entries.size(), entry -> {
            Native.Standing it = Native.rummikubMatchGetStanding(match, entry);
            return new Standing(
                    it.wins(), it.winRate(), it.stdError(), it.meanScore(), it.scoreStdError());
        });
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
        Native.RummikubMatchHandle match = playOut(games, seed, done -> {}, true);
        return Lists.of(games, game -> new GameRecord(Native.rummikubMatchGetRecord(match, game)));
    }

    private Native.RummikubMatchHandle playOut(
            int games, long seed, IntConsumer progress, boolean keepsRecords) {
        int[] bots = entries.stream()
                .mapToInt(entry -> entry instanceof BuiltIn it ? Codes.BOT.code(it.bot) : -1)
                .toArray();
        Native.RummikubMatchHandle match = Native.rummikubMatchNew(bots, rules.fields, games, seed);
        if (keepsRecords) {
            Native.rummikubMatchKeepRecords(match);
        }
        while (!Native.rummikubMatchIsOver(match)) {
            Failures.stopIfInterrupted();
            int own = Native.rummikubMatchAdvance(match, -1);
            if (own == -1) {
                progress.accept(Native.rummikubMatchGetGamesPlayed(match));
            } else {
                Native.rummikubMatchAct(match, actionOf(entries.get(own), match));
            }
        }
        return match;
    }

    private static String actionOf(Entry bot, Native.RummikubMatchHandle match) {
        try {
            Move move = bot.choose(new RummikubView(Native.rummikubMatchView(match)));
            return move == null || move.isEmpty() ? "draw" : Notation.ofTable(move.getTable());
        } catch (RuntimeException failure) {
            String whereabouts = Native.rummikubMatchGetWhereabouts(match);
            throw new IllegalStateException(whereabouts + ": " + failure, failure);
        }
    }
}
