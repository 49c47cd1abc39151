import parlour.BetOptions;
import parlour.Bets;
import parlour.BlackjackRules;
import parlour.BlackjackTable;
import parlour.DeckEstimate;
import parlour.Efficiency;
import parlour.IndexFinder;
import parlour.Money;
import parlour.Report;
import parlour.Rounding;
import parlour.Simulator;

import java.util.Locale;
import java.util.Map;

/** Plans a double-deck game for a Zen counter: the index plays, the bets, and what they earn. */
public class Counting {
    public static void main(String[] args) throws InterruptedException {
        Locale.setDefault(Locale.ROOT);
        BlackjackRules rules = BlackjackRules.STANDARD.withDecks(2).withCharlie(7);
        // So few rounds keep this quick. For plays to rely on, leave them at the default.
        var plays = new IndexFinder(rules)
                .withCount("zen")
                .withDeckEstimate(DeckEstimate.HALF)
                .withRounds(200_000)
                .find();
        System.out.println("The best play: " + plays.get(0));

        Report flat = new Simulator(rules)
                .withCount("zen")
                .withDeckEstimate(DeckEstimate.HALF)
                .withIndices(plays)
                .withSpots(Map.of(4, 2))
                .run(500_000);
        Money money = flat.withBets(flat.bestBets(6)).money(25, 20_000, 100);
        System.out.printf(
                "%+.2f an hour, give or take %.2f%n", money.getPerHour(), money.getPerHourError());
        System.out.printf(
                "The risk of losing 2,000 in 20 hours: %.3f%n", money.tripRuin(2_000, 20));

        Bets bets = flat.betsFor(
                20_000, BetOptions.STANDARD.withRisk(0.05).withSpread(6).withMinBet(10));
        System.out.printf(
                "For a 5%% risk, the unit is %.0f; for 1%%, bring %.0f%n",
                bets.unit(), bets.money().bankrollFor(0.01));
        System.out.printf(
                "The chance of winning 10,000 first: %.3f%n", bets.money().chanceOfGoal(10_000));
        System.out.printf(
                "Zen's betting correlation: %.2f%n",
                Efficiency.of("zen", rules, null).betting());

        var table = new BlackjackTable(rules, 1, "5S 6H 4D KC");
        table.bet(table.sit("Player", 10_000), 2_500);
        table.deal();
        var count = table.view(-1).count("zen", DeckEstimate.HALF, Rounding.FLOOR);
        System.out.printf(
                "After 5 and 4 against a 6: running %+.0f, true %+d%n",
                count.runningCount(), count.trueCount());
    }
}
