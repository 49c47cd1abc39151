import parlour.Blueprint;
import parlour.Resources;
import parlour.SettlersEvent;
import parlour.SettlersRules;
import parlour.SettlersTable;
import parlour.SettlersTable.Bot;
import parlour.SpecialItem;

import java.util.List;

/** Draws a map, adds a wonder of its own, and lets bots play on it. */
public class Scenario {
    private static final String MAP = """
            name: Gull Rock
            ore 10, wool 2 (3:1 ne), hills 5
            grain 9, desert, forest 6, wool 11
            forest 8 (3:1 w), grain 4, ore 3
            """;

    public static void main(String[] args) {
        Resources cost = new Resources(0, 2, 0, 0, 2);
        SpecialItem lighthouse = new SpecialItem(null, -1, 0, "Lighthouse", cost, "C@P");
        Blueprint blueprint = Blueprint.parse(MAP).withWonder(lighthouse, 4, 0);
        System.out.println(blueprint);

        SettlersTable table = new SettlersTable(blueprint, 2, SettlersRules.STANDARD, 1, null);
        System.out.println(table.getBoard().describe("0x203"));
        while (table.getPhase() != SettlersTable.Phase.ROLL) {
            table.playBot(table.getCurrentPlayer(), Bot.STRONG);
        }
        List<SettlersEvent> events = table.grant(1, new Resources(0, 2, 0, 0, 0), 1);
        System.out.println(events.get(0));

        while (!table.isOver()) {
            events = table.playBot(table.getCurrentPlayer(), Bot.STRONG);
        }
        System.out.println(events.get(events.size() - 1));
    }
}
