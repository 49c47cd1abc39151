package parlour;

/** What Rummikub is played with: a {@link Piece}, or a {@link Tile} that is not blank. */
public sealed interface Playable permits Piece, Tile {
    /**
     * Writes this piece or tile in the notation.
     *
     * @return text such as {@code R5} or {@code J}
     * @throws InvalidValueException if this is the blank tile
     */
    String toNotation();
}
