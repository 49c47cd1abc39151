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

    /**
     * Loads what {@link #toJson} saved.
     *
     * @param json the saved text, which may come from any language that parlour supports; not null
     * @return the move that was saved
     * @throws InvalidValueException if the text is null, malformed or too large, holds another type
     *     or an invalid value, or has a newer format
     */
    public static Move fromJson(String json) {
        return of(Native.moveFromJson(json));
    }

    /** {@return whether the move plays nothing, as when the solver finds no move} */
    public boolean isEmpty() {
        return getPlayed().isEmpty();
    }

    /**
     * {@return the pieces that are played from the rack, sorted, or an empty list if there is no
     * move}
     */
    public List<Piece> getPlayed() {
        return Piece.listOf(Native.moveGetPlayed(handle));
    }

    /** {@return the pieces that stay on the rack} */
    public List<Piece> getRack() {
        return Piece.listOf(Native.moveGetRack(handle));
    }

    /** {@return the whole table after the move} */
    public List<Meld> getTable() {
        return Meld.listOf(Native.moveGetTable(handle));
    }

    /**
     * {@return the rack value of the pieces that are played, with a joker at its penalty} The worth
     * of an opening is counted differently, by {@link Meld#getPoints}.
     */
    public int getPoints() {
        return Native.moveGetPoints(handle);
    }

    /**
     * {@return the steps that make the move} The melds to leave come first, and then those to break
     * up, to extend and to make.
     */
    public List<Step> getSteps() {
        Native.StepsHandle steps = Native.moveGetSteps(handle);
        return Lists.of(
                Native.stepsLen(steps),
                i -> new Step(
                        Codes.STEP.value(Native.stepsGetKind(steps, i)),
                        Meld.of(Native.stepsGetBefore(steps, i)),
                        Meld.of(Native.stepsGetAfter(steps, i)),
                        Piece.listOf(Native.stepsGetFromRack(steps, i)),
                        Piece.listOf(Native.stepsGetFromTable(steps, i)),
                        Native.stepsGetText(steps, i)));
    }

    /** {@return a drawing of the table after the move, with the tiles from the rack marked} */
    public Picture picture() {
        return new Picture(Native.movePicture(handle));
    }

    /**
     * Saves the move.
     *
     * @return JSON text that {@link #fromJson} loads
     */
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

    /** {@return the move as text, such as {@code Play R4 J} or {@code No move}} */
    @Override
    public String toString() {
        return Native.moveToString(handle);
    }

    /**
     * What happens to one meld during a move.
     *
     * @param kind whether the meld is left, broken up, extended or made
     * @param before the meld before the move, or null if it is new
     * @param after the meld after the move, or null if it is broken up
     * @param fromRack the pieces that the step takes from the rack
     * @param fromTable the pieces that it takes from melds that were broken up, or from a pile
     * @param text the step as an instruction, such as {@code Break up R1 R2 R3 R4}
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
            /** The meld stays as it is. */
            LEAVE,
            /** The meld is taken apart, and its pieces go to other melds. */
            BREAK_UP,
            /** The meld gains pieces. */
            EXTEND,
            /** A new meld is laid. */
            MAKE
        }

        @Override
        public String toString() {
            return text;
        }
    }
}
