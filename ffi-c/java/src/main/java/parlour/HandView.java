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

    /** The cards, in the order dealt. */
    public List<PlayingCard> getCards() {
        return cards;
    }

    /** Their best total. */
    public int getTotal() {
        return fields.total();
    }

    /** Whether an ace counts as 11. */
    public boolean isSoft() {
        return fields.isSoft();
    }

    /** Whether it is 21 in two cards, and was not split. */
    public boolean isBlackjack() {
        return fields.isBlackjack();
    }

    /** The stake, with any double. */
    public long getBet() {
        return fields.bet();
    }

    /** Whether it was doubled. */
    public boolean isDoubled() {
        return fields.isDoubled();
    }

    /** How it ended, or null until it has. */
    public BlackjackOutcome getOutcome() {
        return Lists.constant(BlackjackOutcome.values(), fields.outcome());
    }

    /** What it won, once it has ended. */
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
