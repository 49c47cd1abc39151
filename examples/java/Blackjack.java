import parlour.Action;
import parlour.BlackjackRules;
import parlour.BlackjackTable;

/** Plays three seeded rounds, hitting below 17. */
public class Blackjack {
    public static void main(String[] args) {
        BlackjackTable table = new BlackjackTable(BlackjackRules.STANDARD, 7);
        int seat = table.sit("Player", 100_00);

        for (int round = 0; round < 3; round++) {
            table.bet(seat, 10_00);
            table.deal().forEach(System.out::println);
            while (table.getCurrentPlayer() != -1) {
                int total = table.view(seat).getSeats().get(0).hands().get(0).hand().getTotal();
                Action play = total < 17 ? Action.HIT : Action.STAND;
                boolean isOffer = table.getPhase() == BlackjackTable.Phase.OFFERS;
                table.act(seat, isOffer ? Action.DECLINE : play).forEach(System.out::println);
            }
        }
        System.out.println("Chips: " + table.getChips(seat));
    }
}
