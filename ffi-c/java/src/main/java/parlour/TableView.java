package parlour;

import java.util.List;

/** A blackjack table at one moment, without the hole card or the order of the shoe. */
public final class TableView {
    /**
     * One player.
     *
     * @param bet on the next round
     * @param hands of this round, or else of the last
     * @param net what that round has won
     */
    public record Seat(int seat, String name, long chips, long bet, long insurance,
            List<SeatHand> hands, long net) {}

    /**
     * One of a player's hands.
     *
     * @param outcome null until it is settled
     */
    public record SeatHand(Hand hand, long bet, boolean isDoubled, Outcome outcome, long net) {}

    private final Native.TableViewHandle handle;
    private final Native.TableSummary summary;

    TableView(Native.TableViewHandle handle) {
        this.handle = handle;
        this.summary = Native.tableViewGetSummary(handle);
    }

    /** The dealer's cards, with null for the hole card until the round ends. */
    public List<PlayingCard> getDealer() {
        return PlayingCard.listOf(Native.tableViewGetDealer(handle));
    }

    /** The total of those that are face up. */
    public int getDealerTotal() {
        return summary.dealerTotal();
    }

    /** The seat that has a decision to make, or -1. */
    public int getCurrentPlayer() {
        return summary.currentPlayer();
    }

    /** Which of that seat's hands it is about, or -1. */
    public int getCurrentHand() {
        return summary.currentHand();
    }

    /** How many cards are left in the shoe. */
    public int getCardsLeft() {
        return summary.cardsLeft();
    }

    /** The seats that are taken. */
    public List<Seat> getSeats() {
        return Lists.of(summary.playerCount(), player -> {
            Native.SeatSummary it = Native.tableViewGetSeat(handle, player);
            List<SeatHand> hands = Lists.of(it.handCount(), index -> hand(player, index));
            String name = Native.tableViewGetName(handle, player);
            return new Seat(it.seat(), name, it.chips(), it.bet(), it.insurance(), hands, it.net());
        });
    }

    /** The whole view as JSON. */
    public String toJson() {
        return Native.tableViewToJson(handle);
    }

    private SeatHand hand(int player, int index) {
        Native.HandSummary it = Native.tableViewGetHand(handle, player, index);
        Hand hand = new Hand(PlayingCard.listOf(Native.tableViewGetCards(handle, player, index)));
        Outcome outcome = Lists.constant(Outcome.values(), it.outcome());
        return new SeatHand(hand, it.bet(), it.isDoubled(), outcome, it.net());
    }
}
