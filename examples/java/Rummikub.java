import parlour.Move;
import parlour.RummikubGame;
import parlour.RummikubRules;
import parlour.RummikubSolver;

/** Solves a position, then lets three bots play a game. */
public class Rummikub {
    public static void main(String[] args) {
        Move move = new RummikubSolver().solve("g4 b4 y8 y12", "r1-4 | y5-7");
        System.out.println(move + " for " + move.getPoints() + " points");
        move.getSteps().forEach(System.out::println);

        RummikubGame game = new RummikubGame(3, RummikubRules.STANDARD, 1);
        while (!game.isOver()) {
            game.playBot(game.getCurrentPlayer(), RummikubGame.Bot.SOLVER);
        }
        int winner = game.getWinner();
        System.out.println("Seat " + winner + " wins " + game.getScores().get(winner));
    }
}
