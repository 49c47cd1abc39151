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

    static List<Move> listOf(Native.MovesHandle moves) {
        return Lists.of(Native.movesLen(moves), index -> of(Native.movesGet(moves, index)));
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
     * {@return the steps that make the move} The melds to leave alone come first, and then an
     * opening. Every step leaves valid melds, and perhaps some loose pieces that later steps use.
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
                        Native.stepsGetText(steps, i),
                        Meld.of(Native.stepsGetOtherBefore(steps, i)),
                        Meld.of(Native.stepsGetOtherAfter(steps, i)),
                        Piece.listOf(Native.stepsGetSetAside(steps, i))));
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
     * One thing that a person does during a move.
     *
     * @param kind what is done
     * @param before the meld before the step, or null if it is new
     * @param after the meld after the step, or null if it is broken up
     * @param fromRack the pieces that the step takes from the rack
     * @param fromTable the loose pieces that it takes: those set aside earlier, or a pile's
     * @param text the step as an instruction, such as {@code Add Y8 to Y5 Y6 Y7}
     * @param otherBefore the other run of a join, or the meld that a piece moves to, or null
     * @param otherAfter the other run of a split, or the meld that a piece has moved to, or null
     * @param setAside the pieces that it leaves loose, for later steps
     */
    public record Step(
            Kind kind,
            Meld before,
            Meld after,
            List<Piece> fromRack,
            List<Piece> fromTable,
            String text,
            Meld otherBefore,
            Meld otherAfter,
            List<Piece> setAside) {
        /** What a step does. */
        public enum Kind {
            /** The meld stays as it is. */
            LEAVE,
            /** The meld is taken apart, and its pieces go to other melds. */
            BREAK_UP,
            /** The meld gains pieces. */
            EXTEND,
            /** A new meld is laid. */
            MAKE,
            /** Pieces are taken from a meld that can spare them. */
            TAKE,
            /** A run is cut in two. */
            SPLIT,
            /** Two runs become one. */
            JOIN,
            /** A tile takes a joker's place, or a joker a tile's. */
            SWAP_JOKER
        }

        /**
         * Creates a step that touches one meld, and sets nothing aside.
         *
         * @param kind what is done
         * @param before the meld before the step, or null if it is new
         * @param after the meld after the step, or null if it is broken up
         * @param fromRack the pieces that the step takes from the rack
         * @param fromTable the loose pieces that it takes
         * @param text the step as an instruction
         */
        public Step(
                Kind kind,
                Meld before,
                Meld after,
                List<Piece> fromRack,
                List<Piece> fromTable,
                String text) {
            this(kind, before, after, fromRack, fromTable, text, null, null, List.of());
        }

        @Override
        public String toString() {
            return text;
        }
    }
}
