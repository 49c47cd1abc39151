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

    /** {@return the seat whose view this is, or -1 for an onlooker's view} */
    public int getSeat() {
        return summary.seat();
    }

    /** {@return where the table is in a round} */
    public BlackjackTable.Phase getPhase() {
        return Codes.PHASE.value(summary.phase());
    }

    /** {@return how many rounds have been dealt} */
    public long getRound() {
        return summary.round();
    }

    /** {@return the dealer's cards, with null for the hole card until the round ends} */
    public List<PlayingCard> getDealer() {
        return PlayingCard.listOf(Native.blackjackViewGetDealer(handle));
    }

    /** {@return the total of the dealer's face-up cards} */
    public int getDealerTotal() {
        return summary.dealerTotal();
    }

    /** {@return whether an ace among the dealer's face-up cards counts as 11} */
    public boolean isDealerSoft() {
        return summary.dealerIsSoft();
    }

    /** {@return the seat that has a decision to make, or -1 between rounds} */
    public int getCurrentPlayer() {
        return summary.currentPlayer();
    }

    /**
     * {@return the index of the hand that the current player is deciding on, or -1 between rounds}
     */
    public int getCurrentHand() {
        return summary.currentHand();
    }

    /** {@return how many cards are left in the shoe} */
    public int getCardsLeft() {
        return summary.cardsLeft();
    }

    /**
     * {@return the seats that are taken, in order} To find one by its number, use
     * {@link #getPlayer}.
     */
    public List<SeatView> getSeats() {
        return Lists.of(Native.blackjackViewGetSeats(handle)).stream()
                .map(this::getPlayer)
                .toList();
    }

    /**
     * Finds the player in a seat.
     *
     * @param seat a seat from 0 to 6 that has a player
     * @return that player's name, chips and hands
     * @throws InvalidValueException if there is no such seat, or nobody sits there
     */
    public SeatView getPlayer(int seat) {
        return new SeatView(handle, seat);
    }

    /**
     * {@return what the view's own seat may do, which is nothing out of turn or for an onlooker}
     */
    public List<BlackjackAction> getLegalActions() {
        return Codes.ACTION.values(Native.blackjackViewGetLegalActions(handle));
    }

    /** {@return the whole view as JSON, which is safe to send to any player} */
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
