package parlour;

import java.util.Collection;
import java.util.List;

/**
 * Finds optimal Rummikub moves. A table is melds, or one unsorted pile.
 *
 * @param opened false if the move must be an opening
 * @param tidy whether to spend time on keeping the table's melds together
 */
public record RummikubSolver(RummikubRules rules, Goal goal, boolean opened, boolean tidy) {
    /** What a move should shed the most of. Ties go to the other goal. */
    public enum Goal { TILES, POINTS }

    /** A rack and a table, in the notation. */
    public record Position(String rack, String table) {}

    /** Most tiles, already opened, tidy, by the standard rules. */
    public RummikubSolver() {
        this(RummikubRules.STANDARD, Goal.TILES, true, true);
    }

    /** The same solver with other rules. */
    public RummikubSolver withRules(RummikubRules rules) {
        return new RummikubSolver(rules, goal, opened, tidy);
    }

    /** The same solver with another goal. */
    public RummikubSolver withGoal(Goal goal) {
        return new RummikubSolver(rules, goal, opened, tidy);
    }

    /** The same solver, for a player who has opened or has not. */
    public RummikubSolver withOpened(boolean opened) {
        return new RummikubSolver(rules, goal, opened, tidy);
    }

    /** The same solver, tidy or not. */
    public RummikubSolver withTidy(boolean tidy) {
        return new RummikubSolver(rules, goal, opened, tidy);
    }

    /** The best move, which plays nothing if there is none. */
    public Move solve(String rack, String table) {
        return Move.of(
                Native.rummikubSolve(rack, table, goal.ordinal(), opened, tidy, rules.toNative()));
    }

    /** The best move, which plays nothing if there is none. */
    public Move solve(Collection<? extends Playable> rack,
            Collection<? extends Collection<? extends Playable>> table) {
        return solve(Notation.ofPieces(rack), Notation.ofTable(table));
    }

    /** Solves each position, on every core. */
    public List<Move> solveMany(List<Position> positions) {
        Native.PositionsHandle batch = Native.positionsNew();
        positions.forEach(position -> Native.positionsAdd(batch, position.rack, position.table));
        Native.MovesHandle moves =
                Native.positionsSolve(batch, goal.ordinal(), opened, tidy, rules.toNative(), -1);
        return Lists.of(Native.movesLen(moves), index -> Move.of(Native.movesGet(moves, index)));
    }

    /** Melds that use every piece, or null if there are none. */
    public List<Meld> arrange(String pieces) {
        Native.MeldsHandle melds = Native.rummikubArrange(pieces, rules.toNative());
        return melds == null ? null : Meld.listOf(melds);
    }

    /** Melds that use every piece, or null if there are none. */
    public List<Meld> arrange(Collection<? extends Playable> pieces) {
        return arrange(Notation.ofPieces(pieces));
    }

    /**
     * The table's melds, if each is valid as it stands.
     *
     * @throws IllegalArgumentException saying why not
     */
    public List<Meld> checkTable(String table) {
        return Meld.listOf(Native.rummikubCheckTable(table, rules.toNative()));
    }
}
