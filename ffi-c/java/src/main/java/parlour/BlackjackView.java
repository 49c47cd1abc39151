package parlour;

import java.util.List;

/** A blackjack table at one moment, without the hole card or the order of the shoe. */
public final class BlackjackView {
    /**
     * A card count at one moment.
     *
     * @param runningCount the sum of the tags seen; an unbalanced count starts below 0
     * @param trueCount what bets and index plays go by; for an unbalanced count it is the running
     *     count, rounded
     * @param decksLeft the decks that have not been seen, as the counter estimates them
     */
    public record CountReading(double runningCount, int trueCount, double decksLeft) {}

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

    /** {@return how many of A, 2 to 9 and the ten-values have not been seen since the shuffle} */
    public List<Integer> getUnseen() {
        return Lists.of(Native.blackjackViewGetUnseen(handle));
    }

    /**
     * Counts the cards seen since the shuffle, with exact decks and rounding down.
     *
     * @param system a name like {@code hi-lo}, or ten tags for A, 2 to 9 and T; not null
     * @return the running and the true count
     * @throws InvalidValueException if that is no counting system
     */
    public CountReading count(String system) {
        return count(system, DeckEstimate.EXACT, Rounding.FLOOR);
    }

    /**
     * Counts the cards seen since the shuffle.
     *
     * @param system a name like {@code hi-lo}, or ten tags for A, 2 to 9 and T; not null
     * @param estimate how closely the decks that are left are judged; not null
     * @param rounding how the true count becomes a whole number; not null
     * @return the running and the true count
     * @throws InvalidValueException if that is no counting system
     */
    public CountReading count(String system, DeckEstimate estimate, Rounding rounding) {
        var it = Native.blackjackViewCount(
                handle, system, Codes.DECK_ESTIMATE.code(estimate), Codes.ROUNDING.code(rounding));
        return new CountReading(it.runningCount(), it.trueCount(), it.decksLeft());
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

    /** {@return every field of the view, to be read by name} */
    public Data getData() {
        return new Data(Native.blackjackViewGetData(handle));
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
        return getData().toString();
    }
}
