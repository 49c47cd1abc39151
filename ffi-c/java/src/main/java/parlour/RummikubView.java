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

    /**
     * Reads what {@link #toJson} wrote.
     *
     * @param json the view as JSON; not null
     * @return the view that the text describes
     * @throws InvalidValueException if the text is null, malformed or too large, or no game could
     *     look like that
     */
    public static RummikubView fromJson(String json) {
        return new RummikubView(Native.rummikubViewFromJson(json));
    }

    /** {@return the seat whose view this is, or -1 for an onlooker's} */
    public int getSeat() {
        return summary.seat();
    }

    /** {@return the seat to move or, once the game is over, the seat that moved last} */
    public int getCurrentPlayer() {
        return summary.currentPlayer();
    }

    /** {@return how many pieces are left to draw} */
    public int getPoolSize() {
        return summary.poolSize();
    }

    /**
     * {@return how many players have passed in a row since the pool ran out} The game ends when all
     * of them have.
     */
    public int getPassesInARow() {
        return summary.passesInARow();
    }

    /** {@return the winner's seat, or -1 until the game is over} */
    public int getWinner() {
        return summary.winner();
    }

    /** {@return the pieces of the view's own seat, sorted} */
    public List<Piece> getRack() {
        return Piece.listOf(Native.rummikubViewGetRack(handle));
    }

    /** {@return the melds on the table} */
    public List<Meld> getTable() {
        return Meld.listOf(Native.rummikubViewGetTable(handle));
    }

    /** {@return how many pieces each seat has} */
    public List<Integer> getRackSizes() {
        return Lists.of(Native.rummikubViewGetRackSizes(handle));
    }

    /**
     * Tells whether a seat has made its opening.
     *
     * @param seat from 0 to one less than the number of players
     * @return true if the seat has laid its first melds
     * @throws InvalidValueException if there is no such seat
     */
    public boolean hasOpened(int seat) {
        return Native.rummikubViewHasOpened(handle, seat);
    }

    /** {@return the scores by seat, or an empty list until the game is over} */
    public List<Integer> getScores() {
        return Lists.of(Native.rummikubViewGetScores(handle));
    }

    /** {@return the set and the house rules} */
    public RummikubRules getRules() {
        return new RummikubRules(Native.rummikubViewGetRules(handle));
    }

    /** {@return the game's four colours} */
    public List<Piece.Color> getColors() {
        return Codes.COLOR.values(Native.rummikubViewGetColors(handle));
    }

    /** {@return the whole view as JSON, which {@link #fromJson} reads} */
    public String toJson() {
        return Native.rummikubViewToJson(handle);
    }

    /** {@return every field of the view, to be read by name} */
    public Data getData() {
        return new Data(Native.rummikubViewGetData(handle));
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
        return getData().toString();
    }
}
