package parlour;

import java.util.List;

/** What a Rummikub player lays in one turn, and the table that it leaves. It never changes. */
public final class Move {
    final Native.MoveHandle handle;

    private Move(Native.MoveHandle handle) {
        this.handle = handle;
    }

    static Move of(Native.MoveHandle handle) {
        return handle == null ? null : new Move(handle);
    }

    /** Loads what {@link #toJson} saved. */
    public static Move fromJson(String json) {
        return of(Native.moveFromJson(json));
    }

    /** Whether it plays nothing, as when there is no move. */
    public boolean isEmpty() {
        return getPlayed().isEmpty();
    }

    /** The rack pieces that are played; none if there is no move. */
    public List<Piece> getPlayed() {
        return Piece.listOf(Native.moveGetPlayed(handle));
    }

    /** The pieces that stay on the rack. */
    public List<Piece> getRack() {
        return Piece.listOf(Native.moveGetRack(handle));
    }

    /** The whole table afterwards. */
    public List<Meld> getTable() {
        return Meld.listOf(Native.moveGetTable(handle));
    }

    /**
     * The rack value that is shed, with a joker at its penalty. An opening counts
     * {@link Meld#getPoints}.
     */
    public int getPoints() {
        return Native.moveGetPoints(handle);
    }

    /** How to get there: the melds to leave, then to break up, then to extend, then to make. */
    public List<Step> getSteps() {
        Native.StepsHandle steps = Native.moveGetSteps(handle);
        return Lists.of(
                Native.stepsLen(steps),
                i -> new Step(
                        Step.Kind.values()[Native.stepsGetKind(steps, i)],
                        Meld.of(Native.stepsGetBefore(steps, i)),
                        Meld.of(Native.stepsGetAfter(steps, i)),
                        Piece.listOf(Native.stepsGetFromRack(steps, i)),
                        Piece.listOf(Native.stepsGetFromTable(steps, i)),
                        Native.stepsGetText(steps, i)));
    }

    /** The table afterwards, with the tiles from the rack marked. */
    public Picture picture() {
        return new Picture(Native.movePicture(handle));
    }

    /** Saves the move. */
    public String toJson() {
        return Native.moveToJson(handle);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Move move && toJson().equals(move.toJson());
    }

    @Override
    public int hashCode() {
        return toJson().hashCode();
    }

    /** The move as text, such as {@code Play R4 J} or {@code No move}. */
    @Override
    public String toString() {
        return Native.moveToString(handle);
    }

    /**
     * What happens to one meld.
     *
     * @param before null if the meld is new
     * @param after null if it is broken up
     * @param fromTable the pieces that it takes from melds that were broken up, or from a pile
     * @param text the step as an instruction
     */
    public record Step(
            Kind kind,
            Meld before,
            Meld after,
            List<Piece> fromRack,
            List<Piece> fromTable,
            String text) {
        /** What a step does. */
        public enum Kind {
            LEAVE,
            BREAK_UP,
            EXTEND,
            MAKE
        }

        @Override
        public String toString() {
            return text;
        }
    }
}
