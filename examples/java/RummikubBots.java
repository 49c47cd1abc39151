import parlour.Move;
import parlour.RummikubGame;
import parlour.RummikubMatch;
import parlour.RummikubRules;
import parlour.RummikubSolver;
import parlour.RummikubView;

/** Chooses among moves under the strict joker rule, then enters a bot of our own in a match. */
public class RummikubBots {
    /** Opens, and then draws until it can play its whole rack or the pool is empty. */
    static Move hoarder(RummikubView view) {
        boolean opened = view.hasOpened(view.getSeat());
        Move move = new RummikubSolver().withOpened(opened).solve(view.getRack(), view.getTable());
        return !opened || move.getRack().isEmpty() || view.getPoolSize() == 0 ? move : null;
    }

    public static void main(String[] args) {
        var strict = RummikubRules.STANDARD.withJokerRule(RummikubRules.JokerRule.REPLACE);
        var solver = new RummikubSolver().withRules(strict).withKeep("j");
        solver.moves("r2 r6 b9 b10 j", "r3 r4 r5 j", 3).forEach(System.out::println);

        var opponent = RummikubMatch.builtIn(RummikubGame.Bot.SOLVER);
        var standings = new RummikubMatch(RummikubBots::hoarder, opponent).play(20, 1);
        System.out.println("The hoarder wins " + standings.get(0).wins() + " of 20");
    }
}
