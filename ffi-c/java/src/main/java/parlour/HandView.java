package parlour;

import java.util.List;
import java.util.Objects;

/** One of a player's hands in a {@link BlackjackView}. */
public final class HandView {
    private final Native.HandSummary fields;
    private final List<PlayingCard> cards;

    HandView(Native.BlackjackViewHandle view, int seat, int index) {
        this.fields = Native.blackjackViewGetHand(view, seat, index);
        this.cards = PlayingCard.listOf(Native.blackjackViewGetCards(view, seat, index));
    }

    /** {@return the cards, in the order dealt} */
    public List<PlayingCard> getCards() {
        return cards;
    }

    /** {@return the total, with an ace as 11 if that does not bust the hand} */
    public int getTotal() {
        return fields.total();
    }

    /** {@return whether an ace counts as 11} */
    public boolean isSoft() {
        return fields.isSoft();
    }

    /** {@return whether the hand is 21 in two cards, and did not come from a split} */
    public boolean isBlackjack() {
        return fields.isBlackjack();
    }

    /** {@return the stake in cents, including any double} */
    public long getBet() {
        return fields.bet();
    }

    /** {@return whether the hand was doubled} */
    public boolean isDoubled() {
        return fields.isDoubled();
    }

    /** {@return how the hand ended, or null until it is settled} */
    public BlackjackOutcome getOutcome() {
        return Codes.OUTCOME.value(fields.outcome());
    }

    /**
     * {@return the cents that the hand won, which are negative for a loss and 0 until it is
     * settled}
     */
    public long getNet() {
        return fields.net();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof HandView it && fields.equals(it.fields) && cards.equals(it.cards);
    }

    @Override
    public int hashCode() {
        return Objects.hash(fields, cards);
    }

    @Override
    public String toString() {
        return cards.toString();
    }
}
