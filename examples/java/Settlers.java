import parlour.IllegalMoveException;
import parlour.SettlersEvent;
import parlour.SettlersRules;
import parlour.SettlersTable;
import parlour.SettlersTable.Bot;

/** Plays the Wonders: a refusal, a roll that is given, and then three bots to the end. */
public class Settlers {
    public static void main(String[] args) {
        SettlersTable table = new SettlersTable(3, SettlersRules.STANDARD, 1);
        System.out.println(table.act(0, "settlement 0x809").get(0));
        try {
            table.act(0, "road 0x405-0x406");
        } catch (IllegalMoveException refusal) {
            System.out.println(refusal.getMessage());
        }

        while (table.getPhase() != SettlersTable.Phase.ROLL) {
            table.playBot(table.getCurrentPlayer(), Bot.STRONG);
        }
        table.act(0, "roll", "8").forEach(System.out::println);

        while (!table.isOver()) {
            for (SettlersEvent event : table.playBot(table.getCurrentPlayer(), Bot.STRONG)) {
                switch (event.getKind()) {
                    case WONDER, WIN -> System.out.println(event);
                    default -> {}
                }
            }
        }
    }
}
