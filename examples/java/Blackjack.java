import parlour.BlackjackAction;
import parlour.BlackjackRules;
import parlour.BlackjackTable;
import parlour.BlackjackView;

/** Plays three seeded rounds, hitting below 17. */
public class Blackjack {
    public static void main(String[] args) {
        BlackjackTable table = new BlackjackTable(BlackjackRules.STANDARD, 7);
        int seat = table.sit("Player", 100_00);

        for (int round = 0; round < 3; round++) {
            table.bet(seat, 10_00);
            table.deal().forEach(System.out::println);
            while (table.getCurrentPlayer() != -1) {
                BlackjackView view = table.view(seat);
                int total = view.getPlayer(seat)
                        .getHands()
                        .get(view.getCurrentHand())
                        .getTotal();
                BlackjackAction play = total < 17 ? BlackjackAction.HIT : BlackjackAction.STAND;
                boolean isOffer = view.getPhase() == BlackjackTable.Phase.OFFERS;
                table.act(seat, isOffer ? BlackjackAction.DECLINE : play)
                        .forEach(System.out::println);
            }
        }
        System.out.println("Chips: " + table.getChips(seat));
    }
}
