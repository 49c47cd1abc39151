package parlour;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import org.junit.jupiter.api.Test;

import java.io.IOException;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

class SettlersTest {
    private static final String WONDERS = SpecialItem.WONDERS;

    @Test
    void requirementsParseAsRecorded() throws IOException {
        for (JsonObject row : Checks.rows("settlers_requirements.jsonl")) {
            String spec = row.get("spec").getAsString();
            if (row.get("ok").getAsBoolean() == row.has("quirk")) {
                assertThrows(
                        IllegalArgumentException.class, () -> SpecialItem.Requirement.parse(spec));
                continue;
            }
            Stream<String> parsed =
                    SpecialItem.Requirement.parse(spec).stream().map(String::valueOf);
            String text = row.has("text") ? row.get("text").getAsString() : spec;
            assertEquals(text, parsed.collect(Collectors.joining(",")));
        }
    }

    @Test
    void picksGoAsRecorded() throws IOException {
        for (JsonObject row : Checks.rows("settlers_picks.jsonl")) {
            if (row.has("quirk")) {
                continue;
            }
            JsonObject position = row.deepCopy();
            List.of("id", "steps", "next_turns").forEach(position::remove);
            SettlersGame game = SettlersGame.fromPosition(position.toString());
            row.getAsJsonArray("steps").forEach(step -> replay(game, step.getAsJsonObject()));
            assertEquals(game, SettlersGame.fromJson(game.toJson()));
        }
    }

    private static void replay(SettlersGame game, JsonObject step) {
        Player player = game.getPlayer(step.get("player").getAsInt());
        int gi = step.get("gi").getAsInt();
        int pi = step.get("pi").getAsInt();
        if (step.get("ok").getAsBoolean()) {
            assertTrue(SpecialItem.playerPickItem(WONDERS, game, player, gi, pi));
            assertEquals(
                    step.get("level").getAsInt(),
                    game.getSpecialItem(WONDERS, gi).getLevel());
        } else {
            Checks.refused(
                    IllegalStateException.class,
                    step.get("reason").getAsString(),
                    () -> SpecialItem.playerPickItem(WONDERS, game, player, gi, pi));
        }
        int[] left = new Gson().fromJson(step.get("resources"), int[].class);
        assertEquals(
                new Resources(left[0], left[1], left[2], left[3], left[4]), player.getResources());
        assertEquals(step.get("ships_left").getAsInt(), player.getShipsLeft());
        JsonElement winner = step.get("winner");
        assertEquals(winner.isJsonNull() ? -1 : winner.getAsInt(), game.getWinner());
    }

    @Test
    void stringsCrossAsRealUtf8() {
        SpecialItem item = new SpecialItem(null, -1, 2, "é🎲", null, null);
        Checks.refused(
                IllegalArgumentException.class, "bad_text", () -> item.setStringValue("a\0b"));
        Checks.refused(
                IllegalArgumentException.class, "bad_text", () -> item.setStringValue("\uD800"));
        assertEquals("é🎲", SpecialItem.fromJson(item.clone().toJson()).getStringValue());
        assertNull(item.getCost());
    }

    @Test
    void checksThrowAsTheJavadocSays() {
        Player player =
                new SettlersGame(4, 10, WONDERS, new Board(1).withNodeList("N3", 7)).getPlayer(0);
        player.setSettlements(7);
        Function<String, Boolean> meets =
                spec -> SpecialItem.checkRequirements(player, SpecialItem.Requirement.parse(spec));
        assertTrue(meets.apply("S@N3"));
        assertFalse(meets.apply("C,S@P"));
        assertTrue(SpecialItem.checkRequirements(player, null));
        assertThrows(UnsupportedOperationException.class, () -> meets.apply("S@P"));
        assertThrows(IllegalArgumentException.class, () -> meets.apply("S@N1"));
        assertThrows(IllegalArgumentException.class, () -> new Resources(0, -1, 0, 0, 0));
        assertEquals(
                List.of(new Shortfall("cities", 2, 0, null, "needs 2 cities, has 0")),
                SpecialItem.makeKnownItem(WONDERS, 1).unmet(player, false));
    }

    @Test
    void itemsOutliveTheirGameWhileThreadsShareAndCollectThem() {
        Player shared = new SettlersGame(6).getPlayer(5);
        IntStream.range(0, 20_000).parallel().forEach(i -> {
            SpecialItem wonder = new SettlersGame(4).getSpecialItem(WONDERS, 3);
            SpecialItem item = new SpecialItem(shared, i, null, "2C");
            shared.setSpecialItem("fort", i % 3, item);
            if (i % 1000 == 0) {
                System.gc();
            }
            assertEquals("Monument", wonder.getWonderName());
            assertEquals(shared, shared.getSpecialItem("fort", i % 3).getPlayer());
            assertEquals(i, item.getCoordinates());
        });
    }

    @Test
    void nobodyMeetsAnyRequirement() {
        SpecialItem theater = SpecialItem.makeKnownItem(SpecialItem.WONDERS, 1);
        assertFalse(theater.checkCost(null) || theater.checkRequirements(null, false));
        assertFalse(SpecialItem.checkRequirements(null, theater.req));
    }
}
