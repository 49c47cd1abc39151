package parlour;

/** What Rummikub is played with: a {@link Piece}, or a {@link Tile} that is not blank. */
public sealed interface Playable permits Piece, Tile {
    /** This in the notation, such as {@code R5}. */
    String toNotation();
}
