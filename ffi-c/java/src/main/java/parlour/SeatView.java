package parlour;

import java.util.List;
import java.util.Objects;

/** One player in a {@link BlackjackView}. */
public final class SeatView {
    private final int seat;
    private final String name;
    private final Native.SeatSummary fields;
    private final List<HandView> hands;

    SeatView(Native.BlackjackViewHandle view, int seat) {
        this.seat = seat;
        this.name = Native.blackjackViewGetName(view, seat);
        this.fields = Native.blackjackViewGetPlayer(view, seat);
        this.hands = Lists.of(fields.handCount(), index -> new HandView(view, seat, index));
    }

    /** {@return the seat's number, from 0 to 6} */
    public int getSeat() {
        return seat;
    }

    /** {@return the player's name} */
    public String getName() {
        return name;
    }

    /** {@return the chips that are not staked, in cents} */
    public long getChips() {
        return fields.chips();
    }

    /** {@return the bet on the next round in cents, or 0 if there is none} */
    public long getNextBet() {
        return fields.nextBet();
    }

    /** {@return the insurance bet in cents, or 0 if there is none or it has been settled} */
    public long getInsurance() {
        return fields.insurance();
    }

    /** {@return the hands of this round or, between rounds, of the last one} */
    public List<HandView> getHands() {
        return hands;
    }

    /**
     * {@return the cents won so far in the round that {@link #getHands} shows, including insurance}
     * They are negative for a loss.
     */
    public long getNet() {
        return fields.net();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof SeatView it
                && seat == it.seat
                && name.equals(it.name)
                && fields.equals(it.fields)
                && hands.equals(it.hands);
    }

    @Override
    public int hashCode() {
        return Objects.hash(name, fields, hands);
    }

    @Override
    public String toString() {
        return name + " in seat " + seat + ": " + hands;
    }
}
