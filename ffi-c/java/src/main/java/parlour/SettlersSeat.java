package parlour;

import java.util.List;

/** What everyone can see of one seat in a {@link SettlersView}. */
public final class SettlersSeat {
    /** Where a seat stands on the open offer. */
    public enum Stance {
        /** No offer is open, or the seat has not answered yet. */
        NONE,
        /** It made the offer, or has answered with terms of its own. */
        OFFER,
        /** It agrees. */
        ACCEPT,
        /** It does not. */
        DECLINE
    }

    private final Native.SettlersViewHandle view;
    private final int seat;
    private final Native.SettlersSeat fields;

    SettlersSeat(Native.SettlersViewHandle view, int seat) {
        this.view = view;
        this.seat = seat;
        this.fields = Native.settlersViewGetSeat(view, seat);
    }

    /**
     * {@return its victory points} Those on cards count only in its own view, until the game is
     * over.
     */
    public int getPoints() {
        return fields.points();
    }

    /** {@return how many resource cards it has} */
    public int getResourceCount() {
        return fields.resourceCount();
    }

    /**
     * {@return the resources that everyone can tell it holds} That is all of them, until it robs or
     * is robbed.
     */
    public Resources getKnownResources() {
        return Resources.of(Native.settlersViewGetKnownResources(view, seat));
    }

    /** {@return how many development cards it has, the new ones included} */
    public int getCardCount() {
        return fields.cardCount();
    }

    /** {@return how many of those it bought in this turn} */
    public int getNewCardCount() {
        return fields.newCardCount();
    }

    /** {@return the cards that it has played} */
    public List<SettlersView.Card> getPlayed() {
        return Codes.DEVELOPMENT_CARD.values(Native.settlersViewGetPlayed(view, seat));
    }

    /** {@return the nodes of its settlements} */
    public List<String> getSettlements() {
        return pieces("SETTLEMENT");
    }

    /** {@return the nodes of its cities} */
    public List<String> getCities() {
        return pieces("CITY");
    }

    /** {@return the edges of its roads} */
    public List<String> getRoads() {
        return pieces("ROAD");
    }

    /** {@return the edges of its ships} */
    public List<String> getShips() {
        return pieces("SHIP");
    }

    /** {@return the length of its longest route} */
    public int getRoute() {
        return fields.route();
    }

    /** {@return the index of its wonder, or -1 if it has none} */
    public int getWonder() {
        return fields.wonder();
    }

    /** {@return how many levels of that wonder stand} */
    public int getLevel() {
        return fields.level();
    }

    /** {@return how many of each resource it gives the bank for one card} */
    public Resources getRates() {
        return Resources.of(Native.settlersViewGetRates(view, seat));
    }

    /** {@return how many cards it must still discard or take, as the phase says} */
    public int getPending() {
        return fields.pending();
    }

    /** {@return where it stands on the open offer} */
    public Stance getStance() {
        return Codes.SETTLERS_STANCE.value(fields.stance());
    }

    /** {@return what it would give in the trade that it has offered or accepted} */
    public Resources getWouldGive() {
        return Resources.of(Native.settlersViewGetWouldGive(view, seat));
    }

    /** {@return what it would get in that trade} */
    public Resources getWouldGet() {
        return Resources.of(Native.settlersViewGetWouldGet(view, seat));
    }

    @Override
    public String toString() {
        return "Seat " + seat + ": " + getPoints() + " points, " + getResourceCount()
                + " resources";
    }

    private List<String> pieces(String kind) {
        int code = Native.SETTLERS_PIECE.get(kind);
        return Native.settlersViewGetPieces(view, seat, code).lines().toList();
    }
}
