package parlour;

import java.util.ArrayList;
import java.util.List;

/**
 * A Rummikub tile that can be changed. It is Red, Green, Yellow or Blue with a value from 1 to 13,
 * or it is the blank tile, {@code NO COLOR 0}.
 *
 * <p>The mutators ignore a change that would make it anything else, so only {@link #tradeTiles}
 * fills a blank tile. A tile never equals a {@link Piece}: convert it with {@link #toPiece}.
 *
 * <pre>{@code
 * Tile tile = new Tile("Red", 5);
 * tile.setValue(14);
 * System.out.println(tile); // Red 5
 * tile.tradeTiles("Blue", 12);
 * System.out.println(tile); // Blue 12
 * System.out.println(new Tile("Purple", 5)); // NO COLOR 0
 * }</pre>
 */
public final class Tile implements Playable, Comparable<Tile> {
    final Native.TileHandle handle;

    private Tile(Native.TileHandle handle) {
        this.handle = handle;
    }

    /** Creates the blank tile. */
    public Tile() {
        this(Native.tileNewBlank());
    }

    /**
     * Creates the given tile, or the blank one if the colour or the value is invalid.
     *
     * @param color exactly {@code Red}, {@code Green}, {@code Yellow} or {@code Blue}; anything
     *     else, including null, gives the blank tile
     * @param value from 1 to 13; anything else gives the blank tile
     */
    public Tile(String color, int value) {
        this(Native.tileNew(passable(color), value));
    }

    /**
     * Creates an independent copy of a tile.
     *
     * @param other the tile to copy, which may be blank; not null
     */
    public Tile(Tile other) {
        this(Native.tileClone(other.handle));
    }

    /**
     * Reads a tile as people type it.
     *
     * @param text a tile in either letter case, such as {@code red 5} or {@code R5}; not null
     * @return a new tile, which is never blank
     * @throws InvalidValueException if the text is null or is not exactly one red, green, yellow or
     *     blue tile
     */
    public static Tile parse(String text) {
        return new Tile(Native.tileParse(text));
    }

    /** {@return the 104 tiles of a game without jokers, in a new list that is yours to shuffle} */
    public static List<Tile> fullSet() {
        return new ArrayList<>(
                Lists.of(Native.tileFullSetLen(), i -> new Tile(Native.tileFullSetGet(i))));
    }

    /**
     * Loads what {@link #toJson} saved.
     *
     * @param json the saved text, which may come from any language that parlour supports; not null
     * @return the tile that was saved
     * @throws InvalidValueException if the text is null, malformed or too large, holds another type
     *     or an invalid value, or has a newer format
     */
    public static Tile fromJson(String json) {
        return new Tile(Native.tileFromJson(json));
    }

    /**
     * {@return the name of the colour, such as {@code Red}, or {@code NO COLOR} for the blank tile}
     */
    public String getColor() {
        return Native.tileGetColor(handle);
    }

    /** {@return the number from 1 to 13, or 0 for the blank tile} */
    public int getValue() {
        return Native.tileGetValue(handle);
    }

    /** {@return whether this is the blank tile, {@code NO COLOR 0}} */
    public boolean isBlank() {
        return Native.tileIsBlank(handle);
    }

    /**
     * Changes the colour, unless the new one is invalid or the tile is blank.
     *
     * @param color exactly {@code Red}, {@code Green}, {@code Yellow} or {@code Blue}; anything
     *     else, including null, is ignored
     */
    public void setColor(String color) {
        unlessInvalid(() -> Native.tileSetColor(handle, color));
    }

    /**
     * Changes the number, unless the new one is invalid or the tile is blank.
     *
     * @param value from 1 to 13; anything else is ignored
     */
    public void setValue(int value) {
        unlessInvalid(() -> Native.tileSetValue(handle, value));
    }

    /**
     * Changes the colour and the number at once, which also fills a blank tile. If either is
     * invalid, nothing changes.
     *
     * @param color exactly {@code Red}, {@code Green}, {@code Yellow} or {@code Blue}; anything
     *     else, including null, is invalid
     * @param value from 1 to 13
     */
    public void tradeTiles(String color, int value) {
        unlessInvalid(() -> Native.tileTradeTiles(handle, color, value));
    }

    /**
     * Converts this tile to a {@link Piece}.
     *
     * @return the piece with the same colour and number
     * @throws InvalidValueException if this is the blank tile
     */
    public Piece toPiece() {
        return Piece.parse(toNotation());
    }

    /**
     * Writes this tile in the notation.
     *
     * @return text such as {@code R5}
     * @throws InvalidValueException if this is the blank tile
     */
    @Override
    public String toNotation() {
        return Native.tileToPiece(handle);
    }

    /** {@return a drawing of the tile as it is now} */
    public Picture picture() {
        return new Picture(Native.tilePicture(handle));
    }

    /**
     * Saves the tile.
     *
     * @return JSON text that {@link #fromJson} loads
     */
    public String toJson() {
        return Native.tileToJson(handle);
    }

    /**
     * Orders tiles by colour (Red, Green, Yellow, Blue) and then by value, with the blank tile
     * first.
     *
     * @param other the tile to compare with; not null
     * @return a negative number, zero or a positive number as this tile sorts before, with or after
     *     the other
     */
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

    /** {@return the tile as text, such as {@code Red 5}} */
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
