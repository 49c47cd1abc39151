package parlour;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import org.junit.jupiter.api.Test;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

class OddsTest {
    @Test
    void theReferenceHands() throws IOException {
        for (JsonObject row : Checks.rows("blackjack_hand_ev.jsonl")) {
            BlackjackRules rules = BlackjackRules.fromJson(
                    "{\"format\": 1, \"type\": \"blackjack_rules\", \"data\": "
                            + row.get("rules")
                            + "}");
            Hand hand = new Hand(
                    String.join(" ", new Gson().fromJson(row.get("hand"), String[].class)));
            int[] shoe = new Gson().fromJson(row.get("shoe"), int[].class);
            Advice advice = Analysis.advise(hand, row.get("upcard").getAsString(), rules, shoe);
            for (BlackjackAction action : List.of(
                    BlackjackAction.STAND,
                    BlackjackAction.HIT,
                    BlackjackAction.DOUBLE,
                    BlackjackAction.SPLIT)) {
                JsonElement value = row.get(action.name().toLowerCase(Locale.ROOT));
                double expected = value.isJsonNull() ? Double.NaN : value.getAsDouble();
                assertEquals(expected, advice.plays().getOrDefault(action, Double.NaN), 1e-9);
            }
        }
    }

    @Test
    void aSimulationReportsProgressAndCanBeInterrupted() throws InterruptedException {
        Chart chart =
                Chart.fromCsv(new Analysis(BlackjackRules.STANDARD).chart().toCsv());
        Simulator basic = new Simulator(BlackjackRules.STANDARD).withCount("hi-lo");
        List<Long> done = new ArrayList<>();
        Report report = basic.withThreads(1).run(600_000, done::add);
        assertEquals(List.of(600_000L), done);
        assertEquals(
                report,
                basic.withCount(-1, 1, 1, 1, 1, 1, 0, 0, 0, -1)
                        .withStrategy(chart)
                        .run(600_000));
        assertThrows(
                InterruptedException.class,
                () -> basic.run(1L << 40, rounds -> Thread.currentThread().interrupt()));
    }
}
