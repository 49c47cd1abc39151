package parlour;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import com.google.gson.JsonObject;
import org.junit.jupiter.api.Test;

import java.io.IOException;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

class RummikubTest {
    private final RummikubSolver solver = new RummikubSolver();

    @Test
    void theReferencePositions() throws IOException {
        List<JsonObject> rows = Checks.rows("rummikub_positions.jsonl");
        List<RummikubSolver.Position> positions = rows.stream()
                .map(row ->
                        new RummikubSolver.Position("" + row.get("rack"), "" + row.get("table")))
                .toList();
        List<Move> tiles = solver.solveMany(positions);
        List<Move> points = solver.withGoal(RummikubSolver.Goal.POINTS).solveMany(positions);
        List<Move> openings = solver.withOpened(false).solveMany(positions);
        for (int i = 0; i < rows.size(); i++) {
            JsonObject row = rows.get(i);
            assertEquals(
                    row.get("max_tiles").getAsInt(), tiles.get(i).getPlayed().size());
            assertEquals(row.get("max_points").getAsInt(), points.get(i).getPoints());
            assertEquals(
                    row.get("opening_max_tiles").getAsInt(),
                    openings.get(i).getPlayed().size());
        }
    }

    @Test
    void tilesArePiecesUnlessBlank() {
        Move move = solver.solve(
                List.of(new Tile("Red", 5), Piece.parse("*")), List.of(Meld.parse("r1-3")));
        assertEquals(Piece.parseAll("r1-5"), move.getTable().get(0).getFaces());
        assertEquals(move, Move.fromJson(move.toJson()));
        assertNull(solver.arrange("r1 r2"));
        Checks.refused(
                IllegalArgumentException.class,
                "blank_tile",
                () -> solver.arrange(List.of(new Tile())));
        Checks.refused(IllegalArgumentException.class, "bad_table", () -> solver.solve("", "r1"));
    }

    @Test
    void tilesAndPiecesSortAsInTheCore() {
        List<Piece> shuffled = Piece.parseAll("j b1 r13 g5 r2");
        assertEquals(
                solver.solve(shuffled, List.of()).getRack(),
                shuffled.stream().sorted().toList());
        List<Tile> tiles = Tile.fullSet();
        Collections.reverse(tiles);
        Collections.sort(tiles);
        assertEquals(Tile.fullSet(), tiles);
        assertEquals(tiles.get(9), tiles.get(9).toPiece().toTile());
    }

    @Test
    void aGameAcceptsItsHintsAndSaves() {
        Set<Piece.Color> boxed =
                EnumSet.complementOf(EnumSet.of(Piece.Color.GREEN, Piece.Color.YELLOW));
        RummikubRules rules =
                RummikubRules.STANDARD.withCopies(3).withJokers(4).withOpeningMayUseTable(true);
        RummikubGame game = new RummikubGame(6, rules, 7, boxed);
        assertEquals(List.copyOf(boxed), game.getColors());
        Checks.refused(IllegalStateException.class, "not_your_turn", () -> game.draw(1));
        Checks.refused(
                IllegalArgumentException.class, "bad_seat", () -> game.view(0).hasOpened(6));
        while (!game.isOver()) {
            int seat = game.getCurrentPlayer();
            RummikubView view = RummikubView.fromJson(game.view(seat).toJson());
            assertEquals(game.getRack(seat), view.getRack());
            assertEquals(game.hasOpened(seat), view.hasOpened(seat));
            Move hint = RummikubGame.fromView(view).hint(seat);
            if (hint.isEmpty()) {
                game.draw(seat);
            } else {
                assertEquals(hint.getPlayed(), game.play(seat, hint.getTable()).getPlayed());
            }
        }
        assertEquals(game.getScores(), RummikubGame.fromJson(game.toJson()).getScores());
        assertEquals(
                game.getScores(), RummikubView.fromJson(game.view(0).toJson()).getScores());
    }
}
