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

    /** The seat's number. */
    public int getSeat() {
        return seat;
    }

    /** The player's name. */
    public String getName() {
        return name;
    }

    /** The chips that are not staked. */
    public long getChips() {
        return fields.chips();
    }

    /** The bet on the next round. */
    public long getNextBet() {
        return fields.nextBet();
    }

    /** The insurance bet, until it is settled. */
    public long getInsurance() {
        return fields.insurance();
    }

    /** The hands of this round, or else of the last. */
    public List<HandView> getHands() {
        return hands;
    }

    /** What that round has won so far, insurance included. */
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
