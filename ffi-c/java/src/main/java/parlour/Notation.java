package parlour;

import java.util.Collection;
import java.util.stream.Collectors;

/** Pieces cross to C as text. */
final class Notation {
    private Notation() {}

    static String ofPieces(Collection<? extends Playable> pieces) {
        return pieces.stream().map(Playable::toNotation).collect(Collectors.joining(" "));
    }

    static String ofTable(Collection<? extends Collection<? extends Playable>> table) {
        return table.stream().map(Notation::ofPieces).collect(Collectors.joining(" | "));
    }

    static String ofColors(Collection<Piece.Color> colors) {
        return colors.stream().map(Enum::name).collect(Collectors.joining(" "));
    }
}
