package parlour;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import org.junit.jupiter.api.Test;

import java.util.ArrayList;
import java.util.List;

class TurnBasedTest {
    private static <A> List<GameEvent> playOut(TurnBased<A, ?, ?> game) {
        List<GameEvent> events = new ArrayList<>();
        while (game.getCurrentPlayer() != -1) {
            List<A> legal = game.legalActions(game.getCurrentPlayer());
            if (legal.isEmpty()) {
                break;
            }
            events.addAll(game.act(game.getCurrentPlayer(), legal.get(0)));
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
    void warningsAreData() {
        assertEquals(List.of(), new Simulator(BlackjackRules.STANDARD).getWarnings());
        Simulator limited = new Simulator(BlackjackRules.STANDARD.withMaxBet(500));
        assertEquals("limits_ignored", limited.getWarnings().get(0).reason());
    }
}
