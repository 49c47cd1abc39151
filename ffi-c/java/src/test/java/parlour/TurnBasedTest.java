package parlour;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import org.junit.jupiter.api.Test;

import java.util.ArrayList;
import java.util.List;

class TurnBasedTest {
    private static <A> List<GameEvent> playOut(TurnBased<A, ?, ?> game) {
        List<GameEvent> events = new ArrayList<>();
        while (!game.seatsToAct().isEmpty()) {
            int seat = game.seatsToAct().get(0);
            events.addAll(game.act(seat, game.legalActions(seat).get(0)));
        }
        return events;
    }

    @Test
    void oneLoopPlaysEveryGame() {
        BlackjackTable table = new BlackjackTable(BlackjackRules.STANDARD, 1, "TS 9H 6D 8C KH");
        table.bet(table.sit("Player", 1000), 100);
        table.deal();
        assertEquals("Player busts and loses 1.00", playOut(table).get(2).getText());

        RummikubGame game = new RummikubGame(2, RummikubRules.STANDARD, 1);
        List<GameEvent> events = playOut(game);
        assertEquals(78 + 2 + 1, events.size());
        assertEquals(RummikubEvent.Kind.PASS, events.get(79).getKind());
        RummikubEvent win = (RummikubEvent) events.get(80);
        assertEquals(game.getScores().get(win.getSeat()), win.getPoints());
    }

    @Test
    void aPlayNamesItsPiecesAndAnOnlookerSeesNoRack() {
        RummikubGame game = new RummikubGame(2, RummikubRules.STANDARD, 1);
        while (game.botAction(game.getCurrentPlayer(), RummikubGame.Bot.SOLVER).equals("draw")) {
            game.draw(game.getCurrentPlayer());
        }
        Move move = game.hint(game.getCurrentPlayer());
        assertEquals(
                move.getPlayed(), game.act(game.getCurrentPlayer(), move).get(0).getPlayed());

        RummikubView view = RummikubView.fromJson(game.view(-1).toJson());
        assertEquals(List.of(-1, List.of()), List.of(view.getSeat(), view.getRack()));
        assertFalse(view.getTable().isEmpty());
    }

    @Test
    void typedGamesHaveDefaultsNarrationAndData() {
        SettlersTable table = new SettlersTable(2, SettlersRules.STANDARD, 1);
        String told = table.act(0, table.defaultAction(0)).get(0).narrate(List.of("A", "B"), 0);
        assertEquals("You build a settlement", told.split(" by ")[0]);
        SettlersView.Wonder theater = table.view(0).getWonders().get(0);
        List<String> unmet = List.of("needs 2 cities, has 0");
        Resources cost = new Resources(1, 0, 3, 0, 1);
        assertEquals(
                new SettlersView.Wonder(1, "Theater", cost, "2C", -1, 0, 4, 0, unmet), theater);
        assertEquals(1, table.view(0).getData().getLong("seats.0.points"));
        assertEquals(table.view(0).getData(), AnyGame.fromJson(table.toJson()).view(0));
    }

    @Test
    void aMatchGivesRecords() {
        SettlersMatch.Entry simple = SettlersMatch.builtIn(SettlersTable.Bot.SIMPLE);
        SettlersMatch match = new SettlersMatch(simple, simple);
        List<GameRecord> records = match.record(2, 1);
        assertEquals(
                match.play(2, 1).actions(),
                records.get(0).size() + records.get(1).size());
        assertEquals(records.get(1), GameRecord.fromJson(records.get(1).toJson()));
        assertEquals(List.of(), records.get(1).getGame().seatsToAct());
    }

    @Test
    void warningsAreData() {
        assertEquals(List.of(), new Simulator(BlackjackRules.STANDARD).getWarnings());
        Simulator limited = new Simulator(BlackjackRules.STANDARD.withMaxBet(500));
        assertEquals("limits_ignored", limited.getWarnings().get(0).reason());
    }
}
