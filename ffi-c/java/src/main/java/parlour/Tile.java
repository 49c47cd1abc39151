package parlour;

import java.util.ArrayList;
import java.util.List;

/**
 * A Rummikub tile: Red, Green, Yellow or Blue with a value from 1 to 13, or the blank tile,
 * {@code NO COLOR 0}. The mutators ignore a change that would make it anything else, so only
 * {@link #tradeTiles} fills a blank one. A tile never equals a {@link Piece}: see {@link #toPiece}.
 */
public final class Tile implements Playable, Comparable<Tile> {
    final Native.TileHandle handle;

    private Tile(Native.TileHandle handle) {
        this.handle = handle;
    }

    /** The blank tile. */
    public Tile() {
        this(Native.tileNewBlank());
    }

    /** The given tile, or the blank one if the colour or the value is invalid. */
    public Tile(String color, int value) {
        this(Native.tileNew(passable(color), value));
    }

    /** An independent copy. */
    public Tile(Tile other) {
        this(Native.tileClone(other.handle));
    }

    /**
     * Reads a tile as people type it, such as {@code red 5} or {@code R5}.
     *
     * @throws InvalidValueException rather than give the blank tile
     */
    public static Tile parse(String text) {
        return new Tile(Native.tileParse(text));
    }

    /** The 104 tiles of a game without jokers, in a new list that is yours to shuffle. */
    public static List<Tile> fullSet() {
        return new ArrayList<>(
                Lists.of(Native.tileFullSetLen(), i -> new Tile(Native.tileFullSetGet(i))));
    }

    /** Loads what {@link #toJson} saved. */
    public static Tile fromJson(String json) {
        return new Tile(Native.tileFromJson(json));
    }

    /** The name of the colour, or {@code NO COLOR}. */
    public String getColor() {
        return Native.tileGetColor(handle);
    }

    /** The number, or 0 on the blank tile. */
    public int getValue() {
        return Native.tileGetValue(handle);
    }

    /** Whether this is {@code NO COLOR 0}. */
    public boolean isBlank() {
        return Native.tileIsBlank(handle);
    }

    /** Changes the colour, unless it is invalid or the tile is blank. */
    public void setColor(String color) {
        unlessInvalid(() -> Native.tileSetColor(handle, color));
    }

    /** Changes the number, unless it is invalid or the tile is blank. */
    public void setValue(int value) {
        unlessInvalid(() -> Native.tileSetValue(handle, value));
    }

    /** Changes both parts at once, unless either is invalid. This also fills a blank tile. */
    public void tradeTiles(String color, int value) {
        unlessInvalid(() -> Native.tileTradeTiles(handle, color, value));
    }

    /**
     * The same tile as a playable piece.
     *
     * @throws InvalidValueException for the blank tile
     */
    public Piece toPiece() {
        return Piece.parse(toNotation());
    }

    @Override
    public String toNotation() {
        return Native.tileToPiece(handle);
    }

    /** Our drawing of the tile. */
    public Picture picture() {
        return new Picture(Native.tilePicture(handle));
    }

    /** Saves the tile. */
    public String toJson() {
        return Native.tileToJson(handle);
    }

    /** By colour and then value, with the blank tile first. */
    @Override
    public int compareTo(Tile other) {
        return Native.tileCompare(handle, other.handle);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Tile tile && Native.tileEquals(handle, tile.handle);
    }

    @Override
    public int hashCode() {
        return toString().hashCode();
    }

    /** The tile as text, such as {@code Red 5}. */
    @Override
    public String toString() {
        return Native.tileToString(handle);
    }

    /** Text that C cannot take is just another invalid colour. */
    private static String passable(String color) {
        return color != null && Utf8.canEncode(color) ? color : "";
    }

    private static void unlessInvalid(Runnable change) {
        try {
            change.run();
        } catch (InvalidValueException refused) {
            // The tile is as it was, which is all that these mutators promise.
        }
    }
}
