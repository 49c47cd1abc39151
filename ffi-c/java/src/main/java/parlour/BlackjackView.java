package parlour;

import java.util.List;

/** A blackjack table at one moment, without the hole card or the order of the shoe. */
public final class BlackjackView {
    private final Native.BlackjackViewHandle handle;
    private final Native.BlackjackSummary summary;

    BlackjackView(Native.BlackjackViewHandle handle) {
        this.handle = handle;
        this.summary = Native.blackjackViewGetSummary(handle);
    }

    /** Whose view this is, or -1 for an onlooker's. */
    public int getSeat() {
        return summary.seat();
    }

    /** Where the table is in a round. */
    public BlackjackTable.Phase getPhase() {
        return BlackjackTable.Phase.values()[summary.phase()];
    }

    /** How many rounds have been dealt. */
    public long getRound() {
        return summary.round();
    }

    /** The dealer's cards, with null for the hole card until the round ends. */
    public List<PlayingCard> getDealer() {
        return PlayingCard.listOf(Native.blackjackViewGetDealer(handle));
    }

    /** The total of those that are face up. */
    public int getDealerTotal() {
        return summary.dealerTotal();
    }

    /** Whether an ace among those counts as 11. */
    public boolean isDealerSoft() {
        return summary.dealerIsSoft();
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

    /** The seats that are taken, in order. To find one by its number, use {@link #getPlayer}. */
    public List<SeatView> getSeats() {
        return Lists.of(Native.blackjackViewGetSeats(handle)).stream()
                .map(this::getPlayer)
                .toList();
    }

    /** The player in a seat. */
    public SeatView getPlayer(int seat) {
        return new SeatView(handle, seat);
    }

    /** What the view's own seat may do. */
    public List<BlackjackAction> getLegalActions() {
        return Lists.of(Native.blackjackViewGetLegalActions(handle), BlackjackAction.values());
    }

    /** The whole view as JSON. */
    public String toJson() {
        return Native.blackjackViewToJson(handle);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof BlackjackView it && toJson().equals(it.toJson());
    }

    @Override
    public int hashCode() {
        return toJson().hashCode();
    }

    @Override
    public String toString() {
        return toJson();
    }
}
