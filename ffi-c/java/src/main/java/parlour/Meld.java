package parlour;

import java.util.AbstractList;
import java.util.Collection;
import java.util.List;

/** A valid Rummikub run or group, as a list of pieces that never changes. */
public final class Meld extends AbstractList<Piece> {
    /** The two sorts of meld. */
    public enum Kind {
        /** Three or more consecutive numbers of one colour, with no wrap from 13 to 1. */
        RUN,
        /** Three or four pieces of one number, in different colours. */
        GROUP
    }

    private final Native.MeldHandle handle;
    private final List<Piece> pieces;

    private Meld(Native.MeldHandle handle) {
        this.handle = handle;
        this.pieces = Piece.listOf(Native.meldGetPieces(handle));
    }

    /**
     * Creates a meld. The pieces keep their order if it is a valid one, and are sorted if it is
     * not.
     *
     * @param pieces 3 to 13 pieces or tiles, of which at least one is not a joker; not null
     * @throws InvalidValueException if the pieces make neither a run nor a group, or one is the
     *     blank tile
     */
    public Meld(Collection<? extends Playable> pieces) {
        this(Native.meldParse(Notation.ofPieces(pieces)));
    }

    static Meld of(Native.MeldHandle handle) {
        return handle == null ? null : new Meld(handle);
    }

    static List<Meld> listOf(Native.MeldsHandle list) {
        return Lists.of(Native.meldsLen(list), index -> of(Native.meldsGet(list, index)));
    }

    /**
     * Reads a meld as people type it.
     *
     * @param text the pieces of one meld, such as {@code r1-3}, {@code rgb7} or {@code R9 R10 J};
     *     not null
     * @return the meld, sorted if the order given is not a valid one
     * @throws InvalidValueException if the text is null or cannot be read, or the pieces make
     *     neither a run nor a group
     */
    public static Meld parse(String text) {
        return of(Native.meldParse(text));
    }

    /**
     * Loads what {@link #toJson} saved.
     *
     * @param json the saved text, which may come from any language that parlour supports; not null
     * @return the meld that was saved
     * @throws InvalidValueException if the text is null, malformed or too large, holds another type
     *     or an invalid value, or has a newer format
     */
    public static Meld fromJson(String json) {
        return of(Native.meldFromJson(json));
    }

    /**
     * Writes a table in the notation, so that it can be read back.
     *
     * @param table the melds, in the order to write them; not null
     * @return text such as {@code R1 R2 R3 | R7 G7 J}
     */
    public static String join(Collection<Meld> table) {
        return Notation.ofTable(table);
    }

    /** {@return whether this is a run or a group} */
    public Kind getKind() {
        return Codes.MELD.value(Native.meldGetKind(handle));
    }

    /** {@return the pieces in order, with each joker replaced by the piece that it stands for} */
    public List<Piece> getFaces() {
        return Piece.listOf(Native.meldGetFaces(handle));
    }

    /** {@return the sum of the numbers, with each joker worth what it stands for} */
    public int getPoints() {
        return Native.meldGetPoints(handle);
    }

    /**
     * {@return a meld of the same pieces, laid so that it is worth the most} An opening is scored
     * this way, so {@code J R9 R10} becomes {@code R9 R10 J}.
     */
    public Meld best() {
        return of(Native.meldBest(handle));
    }

    /** {@return a drawing of the pieces on a rack} */
    public Picture picture() {
        return Picture.ofRack(pieces);
    }

    /**
     * Saves the meld.
     *
     * @return JSON text that {@link #fromJson} loads
     */
    public String toJson() {
        return Native.meldToJson(handle);
    }

    @Override
    public Piece get(int index) {
        return pieces.get(index);
    }

    @Override
    public int size() {
        return pieces.size();
    }

    @Override
    public String toString() {
        return Native.meldToString(handle);
    }
}
