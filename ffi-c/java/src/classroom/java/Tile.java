/**
 * The {@code Tile} of the classroom exercise, for a driver that has no package and no import.
 *
 * <p>It has the exercise's eight members, and leaves the rules to {@link parlour.Tile}. It is in a
 * jar of its own because a class in no package would hide that one from {@code import parlour.*}.
 */
public final class Tile {
    private final parlour.Tile tile;

    /** The blank tile, {@code NO COLOR 0}. */
    public Tile() {
        this.tile = new parlour.Tile();
    }

    /** The given tile, or the blank one if the colour or the value is invalid. */
    public Tile(String color, int value) {
        this.tile = new parlour.Tile(color, value);
    }

    /** Red, Green, Yellow or Blue, or {@code NO COLOR}. */
    public String getColor() {
        return tile.getColor();
    }

    /** 1 to 13, or 0 on the blank tile. */
    public int getValue() {
        return tile.getValue();
    }

    /** Changes the colour, unless it is invalid or the tile is blank. */
    public void setColor(String color) {
        tile.setColor(color);
    }

    /** Changes the number, unless it is invalid or the tile is blank. */
    public void setValue(int value) {
        tile.setValue(value);
    }

    /** Changes both parts at once, unless either is invalid. */
    public void tradeTiles(String color, int value) {
        tile.tradeTiles(color, value);
    }

    /** The tile as text, such as {@code Red 5}. */
    @Override
    public String toString() {
        return tile.toString();
    }
}
