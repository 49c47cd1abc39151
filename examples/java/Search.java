import parlour.AnyGame;
import parlour.GameRecord;
import parlour.SettlersReview;
import parlour.SettlersRules;
import parlour.SettlersTable;
import parlour.SettlersTable.Bot;

import java.util.Collections;
import java.util.Comparator;
import java.util.Locale;

/** A bot that looks one action ahead plays three strong ones, and the master reviews its game. */
public class Search {
    static double meanChance(SettlersTable guess, int seat, String action) {
        double total = 0;
        for (SettlersTable.Outcome it : guess.outcomes(action)) {
            SettlersTable after = guess.copy();
            after.act(seat, action, it.outcome());
            total += it.probability() * after.winChances(seat)[seat];
        }
        return total;
    }

    static String search(SettlersTable table, int seat) {
        SettlersTable guess = table.guess(seat, 1);
        return Collections.max(
                guess.legalActions(seat), Comparator.comparing(it -> meanChance(guess, seat, it)));
    }

    public static void main(String[] args) {
        SettlersRules rules = SettlersRules.STANDARD.withScenario(SettlersRules.Scenario.CLASSIC);
        SettlersTable table = new SettlersTable(4, rules, 1);
        GameRecord record = new GameRecord(AnyGame.fromJson(table.toJson()));
        while (!table.isOver()) {
            int seat = table.getCurrentPlayer();
            String action = seat == 0 ? search(table, 0) : table.botAction(seat, Bot.STRONG);
            table.act(seat, action);
            record.act(seat, action);
        }
        System.out.println("Seat " + table.getWinner() + " wins");
        System.out.println(new SettlersReview(record, 0));

        SettlersTable halfway =
                SettlersTable.fromJson(record.at(record.size() / 2).toJson());
        double share = halfway.rollouts(0, Bot.SIMPLE, 100, 1)[0];
        System.out.printf(Locale.ROOT, "Halfway, seat 0 won %.2f of its rollouts%n", share);
    }
}
