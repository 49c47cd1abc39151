package parlour;

import java.util.AbstractList;
import java.util.Collection;
import java.util.List;

/** A valid Rummikub run or group: a list of pieces that never changes. */
public final class Meld extends AbstractList<Piece> {
    /** The two sorts of meld. */
    public enum Kind {
        RUN,
        GROUP
    }

    private final Native.MeldHandle handle;
    private final List<Piece> pieces;

    private Meld(Native.MeldHandle handle) {
        this.handle = handle;
        this.pieces = Piece.listOf(Native.meldGetPieces(handle));
    }

    /** Keeps a valid order, and sorts any other. */
    public Meld(Collection<? extends Playable> pieces) {
        this(Native.meldParse(Notation.ofPieces(pieces)));
    }

    static Meld of(Native.MeldHandle handle) {
        return handle == null ? null : new Meld(handle);
    }

    static List<Meld> listOf(Native.MeldsHandle list) {
        return Lists.of(Native.meldsLen(list), index -> of(Native.meldsGet(list, index)));
    }

    /** Reads a meld as people type it. */
    public static Meld parse(String text) {
        return of(Native.meldParse(text));
    }

    /** Loads what {@link #toJson} saved. */
    public static Meld fromJson(String json) {
        return of(Native.meldFromJson(json));
    }

    /** Prints a table so that it reads back, like {@code R1 R2 R3 | R7 G7 J}. */
    public static String join(Collection<Meld> table) {
        return Notation.ofTable(table);
    }

    /** Whether this is a run or a group. */
    public Kind getKind() {
        return Kind.values()[Native.meldGetKind(handle)];
    }

    /** What each piece stands for. */
    public List<Piece> getFaces() {
        return Piece.listOf(Native.meldGetFaces(handle));
    }

    /** The sum of the numbers, with each joker worth what it stands for. */
    public int getPoints() {
        return Native.meldGetPoints(handle);
    }

    /** The same pieces laid so that they are worth the most, as in an opening. */
    public Meld best() {
        return of(Native.meldBest(handle));
    }

    /** The pieces on a rack. */
    public Picture picture() {
        return Picture.ofRack(pieces);
    }

    /** Saves the meld. */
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
