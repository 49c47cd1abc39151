import parlour.AnyGame;
import parlour.IllegalMoveException;
import parlour.InvalidValueException;

import java.util.List;
import java.util.Scanner;

/** Plays any game in a terminal, against two bots: Play blackjack|rummikub|settlers [SEED] */
public class Play {
    private static final int YOU = 0;
    private static final List<String> NAMES = List.of("You", "North", "East");

    public static void main(String[] arguments) {
        String kind = arguments.length > 0 ? arguments[0] : "";
        AnyGame game = arguments.length > 1
                ? new AnyGame(kind, NAMES.size(), null, Long.parseLong(arguments[1]))
                : new AnyGame(kind, NAMES.size(), null);
        Scanner input = new Scanner(System.in);
        while (!game.seatsToAct().isEmpty()) {
            int seat = game.seatsToAct().get(0);
            String action = game.botAction(seat, null);
            if (seat != YOU) {
                act(game, seat, action);
            } else if (!ask(game, action, input)) {
                break;
            }
        }
        System.out.println("\n" + game.view(YOU));
    }

    /** Returns false at the end of the input. */
    private static boolean ask(AnyGame game, String hint, Scanner input) {
        System.out.println("\n" + game.view(YOU));
        System.out.print("Your move, ? for a list, or Enter for \"" + hint + "\": ");
        if (!input.hasNextLine()) {
            return false;
        }
        String typed = input.nextLine();
        if (typed.equals("?")) {
            game.legalActions(YOU).forEach(System.out::println);
        } else {
            act(game, YOU, typed.isEmpty() ? hint : typed);
        }
        return true;
    }

    /** Tells what happened, or why the action is refused. */
    private static void act(AnyGame game, int seat, String action) {
        try {
            game.act(seat, action).forEach(event -> System.out.println(event.narrate(NAMES, YOU)));
        } catch (IllegalMoveException | InvalidValueException refusal) {
            System.out.println("No: " + refusal.getMessage());
        }
    }
}
