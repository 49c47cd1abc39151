package parlour;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/**
 * Finds optimal Rummikub moves. A solver never changes: each {@code with} method returns a changed
 * copy.
 *
 * <p>A table may be given as melds or as an unsorted pile. Any part of it that is not a meld counts
 * as a pile and is rearranged, so use {@link #getWarnings} to catch typing mistakes.
 *
 * <pre>{@code
 * Move move = new RummikubSolver().solve("g4 b4 y8 y12", "r1-4 | y5-7");
 * System.out.println(move); // Play G4 Y8 B4
 * System.out.println(move.getRack()); // [Y12]
 * }</pre>
 */
public final class RummikubSolver {
    /** What a move should play the most of. Ties are broken by the other goal. */
    public enum Goal {
        /** Play as many tiles as possible. */
        TILES,
        /** Play as much rack value as possible, with a joker at its penalty. */
        POINTS
    }

    /**
     * A rack and a table for {@link RummikubSolver#solveMany}, which checks them.
     *
     * @param rack the player's pieces, such as {@code g4 b4 j}; not null
     * @param table the melds, such as {@code r1-4 | y5-7}, or an empty string for none; not null
     */
    public record Position(String rack, String table) {}

    private final RummikubRules rules;
    /** The options that have been changed, each as JSON. */
    private final Map<String, Object> options;

    private final String json;

    private RummikubSolver(RummikubRules rules, Map<String, Object> options) {
        this.rules = Objects.requireNonNull(rules, "rules");
        this.options = options;
        this.json = options.isEmpty() ? null : Json.object(options);
    }

    private RummikubSolver with(String name, Object value) {
        Map<String, Object> changed = new HashMap<>(options);
        changed.put(name, value);
        return new RummikubSolver(rules, changed);
    }

    /**
     * Creates a solver that plays the most tiles by the standard rules, for a player who has
     * already opened, and that keeps the table tidy.
     */
    public RummikubSolver() {
        this(RummikubRules.STANDARD, Map.of());
    }

    /**
     * Changes the rules that moves must follow.
     *
     * @param rules the set and the house rules; not null
     * @return a copy of this solver with that change
     */
    public RummikubSolver withRules(RummikubRules rules) {
        return new RummikubSolver(rules, options);
    }

    /**
     * Changes what the solver maximises.
     *
     * @param goal what a move should play the most of; not null
     * @return a copy of this solver with that change
     */
    public RummikubSolver withGoal(Goal goal) {
        return with(
                "goal",
                Json.text(Objects.requireNonNull(goal, "goal").name().toLowerCase(Locale.ROOT)));
    }

    /**
     * Changes whether the player has already opened.
     *
     * @param opened true for an ordinary turn, or false if the move must be an opening
     * @return a copy of this solver with that change
     */
    public RummikubSolver withOpened(boolean opened) {
        return with("opened", opened);
    }

    /**
     * Changes whether the solver spends time on keeping the table's melds together. The move is
     * optimal either way.
     *
     * @param tidy true to leave melds alone where that is just as good, or false to answer sooner
     * @return a copy of this solver with that change
     */
    public RummikubSolver withTidy(boolean tidy) {
        return with("tidy", tidy);
    }

    /**
     * Changes which pieces must stay on the rack.
     *
     * @param keep the pieces, such as {@code J}, with a piece named twice for both copies; not null
     * @return a copy of this solver with that change
     */
    public RummikubSolver withKeep(String keep) {
        return with("keep", Json.text(Objects.requireNonNull(keep, "keep")));
    }

    /**
     * Changes which pieces must be played. If that cannot be done, the move is empty.
     *
     * @param must the pieces, such as {@code R5 R6}; not null
     * @return a copy of this solver with that change
     */
    public RummikubSolver withMust(String must) {
        return with("must", Json.text(Objects.requireNonNull(must, "must")));
    }

    /**
     * Finds the best move in a position given as text.
     *
     * @param rack the player's pieces, such as {@code g4 b4 j}; not null
     * @param table the melds, such as {@code r1-4 | y5-7}, or an empty string for none; not null
     * @return the best move, which is empty if nothing can be played
     * @throws InvalidValueException if either text is null or cannot be read, the rules' set could
     *     not hold all the pieces, the table's own pieces cannot all be in melds, or a piece to
     *     keep or to play is not on the rack
     */
    public Move solve(String rack, String table) {
        return Move.of(Native.rummikubSolveWithOptions(rack, table, json, rules.fields));
    }

    /**
     * Finds the best move in a position given as pieces.
     *
     * @param rack the player's pieces or tiles, in any order; not null
     * @param table the melds or piles on the table, which may be empty; not null
     * @return the best move, which is empty if nothing can be played
     * @throws InvalidValueException if a tile is blank, the rules' set could not hold all the
     *     pieces, or the table's own pieces cannot all be in melds
     */
    public Move solve(
            Collection<? extends Playable> rack,
            Collection<? extends Collection<? extends Playable>> table) {
        return solve(Notation.ofPieces(rack), Notation.ofTable(table));
    }

    /**
     * Finds the best few moves in a position given as text.
     *
     * @param rack the player's pieces, such as {@code g4 b4 j}; not null
     * @param table the melds, such as {@code r1-4 | y5-7}, or an empty string for none; not null
     * @param limit the most moves to give, from 1 to 100
     * @return the moves, best first, of which none is empty and no two play the same pieces
     * @throws InvalidValueException if the limit is out of range, or {@link #solve(String, String)}
     *     would refuse the position
     */
    public List<Move> moves(String rack, String table, int limit) {
        return Move.listOf(Native.rummikubMoves(rack, table, limit, json, rules.fields));
    }

    /**
     * Finds the best few moves in a position given as pieces.
     *
     * @param rack the player's pieces or tiles, in any order; not null
     * @param table the melds or piles on the table, which may be empty; not null
     * @param limit the most moves to give, from 1 to 100
     * @return the moves, best first, of which none is empty and no two play the same pieces
     * @throws InvalidValueException if the limit is out of range, or {@link #solve(Collection,
     *     Collection)} would refuse the position
     */
    public List<Move> moves(
            Collection<? extends Playable> rack,
            Collection<? extends Collection<? extends Playable>> table,
            int limit) {
        return moves(Notation.ofPieces(rack), Notation.ofTable(table), limit);
    }

    /**
     * Solves many positions at once, using every core.
     *
     * @param positions any number of positions; neither the list nor a position may be null
     * @return the best move for each position, in the same order
     * @throws InvalidValueException if {@link #solve(String, String)} would refuse any of the
     *     positions
     */
    public List<Move> solveMany(List<Position> positions) {
        Native.PositionsHandle batch = Native.positionsNew();
        for (Position it : positions) {
            Native.positionsAddWithOptions(batch, it.rack, it.table, json, rules.fields);
        }
        return Move.listOf(Native.positionsSolve(batch, -1));
    }

    /**
     * Arranges pieces into melds, leaving none over.
     *
     * @param pieces the pieces in any order, such as {@code r1-3 rgb7}; not null
     * @return melds that use every piece, or null if that is impossible
     * @throws InvalidValueException if the text is null or cannot be read, or the rules' set could
     *     not hold all the pieces
     */
    public List<Meld> arrange(String pieces) {
        Native.MeldsHandle melds = Native.rummikubArrange(pieces, rules.fields);
        return melds == null ? null : Meld.listOf(melds);
    }

    /**
     * Arranges pieces into melds, leaving none over.
     *
     * @param pieces the pieces or tiles, in any order; not null
     * @return melds that use every piece, or null if that is impossible
     * @throws InvalidValueException if a tile is blank, or the rules' set could not hold all the
     *     pieces
     */
    public List<Meld> arrange(Collection<? extends Playable> pieces) {
        return arrange(Notation.ofPieces(pieces));
    }

    /**
     * Looks for what the solver accepts in a table, but is almost surely a mistake.
     *
     * @param table the melds, such as {@code r1-4 | rgb7}; not null
     * @return a warning for each of the first few parts that are not melds, unless it is one pile,
     *     and one if a pile hides a joker from the joker rule
     * @throws InvalidValueException if the text is null or cannot be read
     */
    public List<ParlourWarning> getWarnings(String table) {
        return ParlourWarning.listOf(Native.rummikubTableGetWarningsUnder(table, rules.fields));
    }

    /**
     * Checks that each part of a table is a valid meld, without moving pieces between them.
     *
     * @param table the melds, such as {@code r1-4 | rgb7}; not null
     * @return the table's melds, in the order given
     * @throws InvalidValueException if the text is null or cannot be read, a part is neither a run
     *     nor a group, or the rules' set could not hold all the pieces
     */
    public List<Meld> checkTable(String table) {
        return Meld.listOf(Native.rummikubCheckTable(table, rules.fields));
    }
}
