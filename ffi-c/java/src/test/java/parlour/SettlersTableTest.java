package parlour;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static parlour.Checks.refused;

import parlour.SettlersTable.Bot;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import org.junit.jupiter.api.Test;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.zip.GZIPInputStream;

class SettlersTableTest {
    record Step(
            int seat,
            List<String> legal,
            String action,
            String outcome,
            int[][] resources,
            int[] total_vp,
            int[] longest_route) {}

    record Recording(
            String scenario, int players, JsonObject board, List<Step> steps, Integer winner) {}

    @Test
    void everyEighthRecordedGameReplays() throws IOException {
        var file = Files.newInputStream(Path.of("tests", "data", "settlers_games.jsonl.gz"));
        try (var reader = new BufferedReader(new InputStreamReader(new GZIPInputStream(file)))) {
            List<String> games = reader.lines().toList();
            assertEquals(75, games.size());
            for (int i = 0; i < games.size(); i += 8) {
                replay(new Gson().fromJson(games.get(i), Recording.class));
            }
        }
    }

    private static void replay(Recording game) {
        var scenario = SettlersRules.Scenario.valueOf(game.scenario.toUpperCase(Locale.ROOT));
        var rules = SettlersRules.STANDARD.withScenario(scenario).withLimitedBank(false);
        var table = new SettlersTable(game.players, rules, 0, game.board.toString());
        for (Step step : game.steps) {
            assertEquals(
                    step.legal, table.legalActions(step.seat).stream().sorted().toList());
            table.act(step.seat, step.action, step.outcome);
            for (int seat = 0; seat < game.players; seat++) {
                SettlersView view = table.view(seat);
                int[] hand = step.resources[seat];
                assertEquals(
                        new Resources(hand[0], hand[1], hand[2], hand[3], hand[4]),
                        view.getResources());
                assertEquals(step.total_vp[seat], view.getSeats().get(seat).getPoints());
                assertEquals(step.longest_route[seat], view.getSeats().get(seat).getRoute());
            }
        }
        assertEquals(game.winner == null ? -1 : game.winner, table.getWinner());
    }

    @Test
    void aTableIsSavedGuessedAndDrawn() {
        var table = new SettlersTable(5, SettlersRules.STANDARD, 1);
        for (int step = 0; step < 200; step++) {
            table.playBot(table.getCurrentPlayer(), Bot.STRONG);
        }
        assertEquals(table, SettlersTable.fromJson(table.toJson()));
        assertEquals(table.view(2), SettlersTable.fromView(table.view(2), 3).view(2));
        assertEquals(table.view(-1), SettlersView.fromJson(table.view(-1).toJson()));
        assertTrue(table.places().containsKey(table.view(-1).getRobber()));
        assertEquals(6, table.position().getPlayers().size());
    }

    @Test
    void refusalsHaveTheirReasons() {
        var table = new SettlersTable(4, SettlersRules.STANDARD, 1);
        refused(InvalidValueException.class, "bad_action", () -> table.act(0, "fly"));
        refused(IllegalMoveException.class, "bad_place", () -> table.act(0, "settlement 0x20B"));
        refused(IllegalMoveException.class, "not_your_turn", () -> table.act(1, "roll"));
        refused(
                InvalidValueException.class,
                "bad_board",
                () -> new SettlersTable(6, table.getRules(), 1, table.view(0).getBoardJson()));
    }

    @Test
    void aMatchTakesABotOfYourOwn() {
        SettlersMatch.Entry first = view -> view.getLegalActions().get(0);
        var result = new SettlersMatch(SettlersMatch.builtIn(Bot.STRONG), first).play(2, 1);
        assertEquals(2, result.standings().get(0).wins());
        assertEquals(0, result.unfinished());
    }
}
