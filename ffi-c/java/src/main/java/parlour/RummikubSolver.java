package parlour;

import java.util.Collection;
import java.util.List;
import java.util.Objects;

/**
 * Finds optimal Rummikub moves. Each {@code with} method gives a changed copy. A part of a table
 * that is no meld counts as a pile, and is rearranged.
 */
public final class RummikubSolver {
    /** What a move should shed the most of. Ties go to the other goal. */
    public enum Goal {
        TILES,
        POINTS
    }

    /** A rack and a table, in the notation. */
    public record Position(String rack, String table) {}

    private final RummikubRules rules;
    private final Goal goal;
    private final boolean opened;
    private final boolean tidy;

    private RummikubSolver(RummikubRules rules, Goal goal, boolean opened, boolean tidy) {
        this.rules = Objects.requireNonNull(rules, "rules");
        this.goal = Objects.requireNonNull(goal, "goal");
        this.opened = opened;
        this.tidy = tidy;
    }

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

    /** The same solver, spending time on keeping the table's melds together or not. */
    public RummikubSolver withTidy(boolean tidy) {
        return new RummikubSolver(rules, goal, opened, tidy);
    }

    /** The best move, which plays nothing if there is none. */
    public Move solve(String rack, String table) {
        return Move.of(
                Native.rummikubSolve(rack, table, goal.ordinal(), opened, tidy, rules.fields));
    }

    /** The best move, which plays nothing if there is none. */
    public Move solve(
            Collection<? extends Playable> rack,
            Collection<? extends Collection<? extends Playable>> table) {
        return solve(Notation.ofPieces(rack), Notation.ofTable(table));
    }

    /** Solves each position, on every core. */
    public List<Move> solveMany(List<Position> positions) {
        Native.PositionsHandle batch = Native.positionsNew();
        for (Position it : positions) {
            Native.positionsAdd(
                    batch, it.rack, it.table, goal.ordinal(), opened, tidy, rules.fields);
        }
        Native.MovesHandle moves = Native.positionsSolve(batch, -1);
        return Lists.of(Native.movesLen(moves), index -> Move.of(Native.movesGet(moves, index)));
    }

    /** Melds that use every piece, or null if there are none. */
    public List<Meld> arrange(String pieces) {
        Native.MeldsHandle melds = Native.rummikubArrange(pieces, rules.fields);
        return melds == null ? null : Meld.listOf(melds);
    }

    /** Melds that use every piece, or null if there are none. */
    public List<Meld> arrange(Collection<? extends Playable> pieces) {
        return arrange(Notation.ofPieces(pieces));
    }

    /**
     * The table's melds, if each is valid as it stands.
     *
     * @throws InvalidValueException saying why not
     */
    public List<Meld> checkTable(String table) {
        return Meld.listOf(Native.rummikubCheckTable(table, rules.fields));
    }
}
