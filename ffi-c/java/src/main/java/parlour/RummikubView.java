package parlour;

import java.util.List;

/** A Rummikub game at one moment, without the other racks or the pool. */
public final class RummikubView {
    final Native.RummikubViewHandle handle;
    private final Native.RummikubSummary summary;

    RummikubView(Native.RummikubViewHandle handle) {
        this.handle = handle;
        this.summary = Native.rummikubViewGetSummary(handle);
    }

    /** Reads what {@link #toJson} wrote. */
    public static RummikubView fromJson(String json) {
        return new RummikubView(Native.rummikubViewFromJson(json));
    }

    /** Whose view this is. */
    public int getSeat() {
        return summary.seat();
    }

    /** The seat to move. */
    public int getCurrentPlayer() {
        return summary.currentPlayer();
    }

    /** How many pieces are left to draw. */
    public int getPoolSize() {
        return summary.poolSize();
    }

    /** How many have just passed, on an empty pool. The game ends when all have. */
    public int getPassesInARow() {
        return summary.passesInARow();
    }

    /** The winner's seat, or -1 until the game is over. */
    public int getWinner() {
        return summary.winner();
    }

    /** The pieces of the view's own seat, sorted. */
    public List<Piece> getRack() {
        return Piece.listOf(Native.rummikubViewGetRack(handle));
    }

    /** The melds on the table. */
    public List<Meld> getTable() {
        return Meld.listOf(Native.rummikubViewGetTable(handle));
    }

    /** How many pieces each seat has. */
    public List<Integer> getRackSizes() {
        return Lists.of(Native.rummikubViewGetRackSizes(handle));
    }

    /** Whether a seat has made its opening. */
    public boolean hasOpened(int seat) {
        return Native.rummikubViewHasOpened(handle, seat);
    }

    /** Each seat's score; empty until the game is over. */
    public List<Integer> getScores() {
        return Lists.of(Native.rummikubViewGetScores(handle));
    }

    /** The set and the house rules. */
    public RummikubRules getRules() {
        return new RummikubRules(Native.rummikubViewGetRules(handle));
    }

    /** The four colours. */
    public List<Piece.Color> getColors() {
        return Lists.of(Native.rummikubViewGetColors(handle), Piece.Color.values());
    }

    /** The whole view as JSON. */
    public String toJson() {
        return Native.rummikubViewToJson(handle);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof RummikubView it && toJson().equals(it.toJson());
    }

    @Override
    public int hashCode() {
        return toJson().hashCode();
    }

    @Override
    public String toString() {
        return toJson();
    }
}
