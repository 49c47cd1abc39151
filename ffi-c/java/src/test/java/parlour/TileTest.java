package parlour;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

import java.util.Arrays;
import java.util.List;
import java.util.Set;

class TileTest {
    @Test
    void anyInvalidColorIsIgnored() {
        for (String color : Arrays.asList(null, "", "red", "Red\0", "Red\uD800", "NO COLOR")) {
            assertTrue(new Tile(color, 5).isBlank());
            Tile tile = new Tile("Blue", 1);
            tile.setColor(color);
            tile.tradeTiles(color, 2);
            assertEquals("Blue 1", tile.toString());
        }
    }

    @Test
    void parsingThrowsRatherThanGiveABlank() {
        assertEquals(new Tile("Red", 5), Tile.parse("r 5"));
        Checks.refused(IllegalArgumentException.class, "bad_value", () -> Tile.parse("r14"));
        Checks.refused(IllegalArgumentException.class, "null_pointer", () -> Tile.parse(null));
    }

    @Test
    void everyTileSavesAndLoads() {
        List<Tile> set = Tile.fullSet();
        assertEquals(104, set.size());
        assertEquals(52, Set.copyOf(set).size());
        assertEquals(set, set.stream().map(Tile::toJson).map(Tile::fromJson).toList());
    }
}
