package parlour;

import java.util.Comparator;
import java.util.List;

/** A numbered Rummikub tile in one of six colours, or a joker. It never changes. */
public final class Piece implements Playable, Comparable<Piece> {
    /** The colour of a piece. A {@link Tile} has one of the first four. */
    public enum Color {
        /** Red, written {@code R}. */
        RED,
        /** Green, written {@code G}. */
        GREEN,
        /** Yellow, written {@code Y}. */
        YELLOW,
        /** Blue, written {@code B}. */
        BLUE,
        /** Black, written {@code K}. */
        BLACK,
        /** Orange, written {@code O}. */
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

    /**
     * Creates a numbered piece. For a joker, use {@link #JOKER}.
     *
     * @param color any of the six colours; not null
     * @param value from 1 to 13
     * @return the piece with that colour and number
     * @throws InvalidValueException if the colour is null or the value is out of range
     */
    public static Piece of(Color color, int value) {
        return parse(color + " " + value);
    }

    /**
     * Reads one piece as people type it.
     *
     * @param text a piece in either letter case, such as {@code R5}, {@code red 5} or {@code J};
     *     not null
     * @return the piece that the text names
     * @throws InvalidValueException if the text is null or is not exactly one piece
     */
    public static Piece parse(String text) {
        return new Piece(Native.piecesParseOne(text), 0);
    }

    /**
     * Reads any number of pieces as people type them.
     *
     * @param text up to 10,000 bytes, such as {@code r1-3, rgb7, joker}; not null
     * @return the pieces, in the order written
     * @throws InvalidValueException if the text is null or too long, does not spell pieces, or
     *     could be read in two ways
     */
    public static List<Piece> parseAll(String text) {
        return listOf(Native.piecesParse(text));
    }

    /**
     * Loads what {@link #toJson} saved.
     *
     * @param json the saved text, which may come from any language that parlour supports; not null
     * @return the piece that was saved
     * @throws InvalidValueException if the text is null, malformed or too large, holds another type
     *     or an invalid value, or has a newer format
     */
    public static Piece fromJson(String json) {
        return new Piece(Native.piecesFromJson(json), 0);
    }

    /** {@return the colour, or null for a joker} */
    public Color getColor() {
        return isJoker() ? null : Codes.COLOR.value(fields.color());
    }

    /** {@return the number from 1 to 13, or 0 for a joker} */
    public int getValue() {
        return fields.value();
    }

    /** {@return whether this is the joker} */
    public boolean isJoker() {
        return fields.isJoker();
    }

    /**
     * Converts this piece to a {@link Tile}.
     *
     * @return a new tile with the same colour and number
     * @throws InvalidValueException if this piece is a joker, black or orange, which no tile can be
     */
    public Tile toTile() {
        return Tile.parse(text);
    }

    /** {@return a drawing of the piece} */
    public Picture picture() {
        return new Picture(Native.rummikubPiecePicture(text));
    }

    /**
     * Saves the piece.
     *
     * @return JSON text that {@link #fromJson} loads
     */
    public String toJson() {
        return Native.piecesGetJson(Native.piecesParseOne(text), 0);
    }

    @Override
    public String toNotation() {
        return text;
    }

    /**
     * Orders pieces by colour and then by number, with jokers last.
     *
     * @param other the piece to compare with; not null
     * @return a negative number, zero or a positive number as this piece sorts before, with or
     *     after the other
     */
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
