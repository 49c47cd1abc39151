import parlour.Analysis;
import parlour.BlackjackAction;
import parlour.BlackjackRules;
import parlour.Hand;
import parlour.Simulator;

import java.util.Locale;
import java.util.Map;

/** Finds a table's exact edge and a hand's best play, then simulates a card counter. */
public class Odds {
    public static void main(String[] args) throws InterruptedException {
        Analysis analysis = new Analysis(BlackjackRules.STANDARD);
        Map<BlackjackAction, Double> plays = analysis.hand(new Hand("T 6"), "T").plays();
        System.out.printf(Locale.ROOT, "A round is worth %+.6f%n", analysis.getEv());
        System.out.printf(
                Locale.ROOT,
                "16 against a ten: hit %+.6f, stand %+.6f%n",
                plays.get(BlackjackAction.HIT),
                plays.get(BlackjackAction.STAND));

        Simulator counter = new Simulator(BlackjackRules.STANDARD)
                .withCount("hi-lo")
                .withBets(Map.of(1, 1, 2, 4, 3, 8))
                .withIndices("illustrious-18");
        System.out.println("Counting: " + counter.run(1_000_000));
    }
}
