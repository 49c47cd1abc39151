package parlour;

import java.util.List;

/** A blackjack table at one moment, without the hole card or the order of the shoe. */
public final class BlackjackView {
    /**
     * One player.
     *
     * @param nextBet on the next round
     * @param hands of this round, or else of the last
     * @param net what that round has won
     */
    public record Seat(
            int seat,
            String name,
            long chips,
            long nextBet,
            long insurance,
            List<SeatHand> hands,
            long net) {}

    /**
     * One of a player's hands.
     *
     * @param isBlackjack whether it is 21 in two cards, and was not split
     * @param outcome null until it is settled
     */
    public record SeatHand(
            Hand hand,
            long bet,
            boolean isBlackjack,
            boolean isDoubled,
            BlackjackOutcome outcome,
            long net) {}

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
    public List<Seat> getSeats() {
        return Lists.of(Native.blackjackViewGetSeats(handle)).stream()
                .map(this::getPlayer)
                .toList();
    }

    /** The player in a seat. */
    public Seat getPlayer(int seat) {
        Native.SeatSummary it = Native.blackjackViewGetPlayer(handle, seat);
        List<SeatHand> hands = Lists.of(it.handCount(), index -> hand(seat, index));
        String name = Native.blackjackViewGetName(handle, seat);
        return new Seat(seat, name, it.chips(), it.nextBet(), it.insurance(), hands, it.net());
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

    private SeatHand hand(int seat, int index) {
        Native.HandSummary it = Native.blackjackViewGetHand(handle, seat, index);
        Hand hand = new Hand(PlayingCard.listOf(Native.blackjackViewGetCards(handle, seat, index)));
        BlackjackOutcome outcome = Lists.constant(BlackjackOutcome.values(), it.outcome());
        return new SeatHand(hand, it.bet(), it.isBlackjack(), it.isDoubled(), outcome, it.net());
    }
}
