package parlour;

import java.util.Comparator;
import java.util.List;

/** A numbered Rummikub tile in one of six colours, or a joker. It never changes. */
public final class Piece implements Playable, Comparable<Piece> {
    /** The colour of a piece. A {@link Tile} has one of the first four. */
    public enum Color {
        RED,
        GREEN,
        YELLOW,
        BLUE,
        BLACK,
        ORANGE
    }

    /** The joker. */
    public static final Piece JOKER = parse("J");

    private static final Comparator<Piece> ORDER = Comparator.comparing(Piece::isJoker)
            .thenComparing(piece -> piece.fields.color())
            .thenComparing(Piece::getValue);

    private final Native.Piece fields;
    private final String text;

    private Piece(Native.PiecesHandle list, int index) {
        this.fields = Native.piecesGet(list, index);
        this.text = Native.piecesGetText(list, index);
    }

    static List<Piece> listOf(Native.PiecesHandle list) {
        return Lists.of(Native.piecesLen(list), index -> new Piece(list, index));
    }

    /** A numbered piece. */
    public static Piece of(Color color, int value) {
        return parse(color + " " + value);
    }

    /** Reads one piece as people type it, such as {@code red 5} or {@code J}. */
    public static Piece parse(String text) {
        return new Piece(Native.piecesParseOne(text), 0);
    }

    /** Reads any number of pieces, such as {@code r1-3, rgb7, joker}. */
    public static List<Piece> parseAll(String text) {
        return listOf(Native.piecesParse(text));
    }

    /** Loads what {@link #toJson} saved. */
    public static Piece fromJson(String json) {
        return new Piece(Native.piecesFromJson(json), 0);
    }

    /** The colour, or null for a joker. */
    public Color getColor() {
        return isJoker() ? null : Color.values()[fields.color()];
    }

    /** The number, or 0 for a joker. */
    public int getValue() {
        return fields.value();
    }

    /** Whether this is the joker. */
    public boolean isJoker() {
        return fields.isJoker();
    }

    /** The same tile as a {@link Tile}, which cannot be a joker, black or orange. */
    public Tile toTile() {
        return Tile.parse(text);
    }

    /** Our drawing of the piece. */
    public Picture picture() {
        return new Picture(Native.rummikubPiecePicture(text));
    }

    /** Saves the piece. */
    public String toJson() {
        return Native.piecesGetJson(Native.piecesParseOne(text), 0);
    }

    @Override
    public String toNotation() {
        return text;
    }

    /** By colour and then number, with jokers last. */
    @Override
    public int compareTo(Piece other) {
        return ORDER.compare(this, other);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Piece piece && text.equals(piece.text);
    }

    @Override
    public int hashCode() {
        return text.hashCode();
    }

    @Override
    public String toString() {
        return text;
    }
}
