package parlour;

import java.util.List;

/**
 * Something that everyone at a Settlers table may see. It prints as a line of the game's log. That
 * has {@code Seat 0} or {@code seat 1} where an app may put a name.
 */
public final class SettlersEvent implements GameEvent {
    /** What sort of thing happened. */
    public enum Kind {
        /** The seat built a settlement. */
        SETTLEMENT,
        /** The seat built a city. */
        CITY,
        /** The seat built a road. */
        ROAD,
        /** The seat built a ship. */
        SHIP,
        /** The seat moved a ship. */
        MOVE_SHIP,
        /** The seat bought a development card. Only the seat's own view shows the card. */
        BUY_CARD,
        /** The seat played a knight. */
        KNIGHT,
        /** The seat played road building. */
        ROAD_BUILDING,
        /** The seat played a year of plenty. */
        YEAR_OF_PLENTY,
        /** The seat played a monopoly. */
        MONOPOLY,
        /** The seat traded with the bank. */
        TRADE,
        /** The seat built a level. {@code number} is the wonder's index. */
        WONDER,
        /** The seat rolled. {@code number} is the sum of the dice. */
        ROLL,
        /** The seat discarded a card. */
        DISCARD,
        /** The seat took a card from the bank. */
        TAKE,
        /** The seat moved the robber. */
        ROBBER,
        /** The seat robbed another. Only the two seats' own views show the card. */
        ROB,
        /** The seat ended its turn, or its special building phase. */
        END_TURN,
        /**
         * The seat named its terms. {@code lost} and {@code gained} are what the seat would give
         * and get.
         */
        OFFER,
        /** The seat accepted the offer. */
        ACCEPT,
        /** The seat declined the offer. */
        DECLINE,
        /** The seat traded with another. */
        CONFIRM,
        /** The seat withdrew its offer. */
        CANCEL,
        /** The seat's buildings paid it. */
        COLLECT,
        /** The bank could not pay the seat {@code number} cards. */
        SHORTAGE,
        /** The seat may take {@code number} cards of its choice. */
        GOLD,
        /** The seat must discard {@code number} cards. */
        MUST_DISCARD,
        /** The seat gave up cards to a monopoly. */
        HAND_OVER,
        /** The seat has gained the longest route, of length {@code number}. */
        LONGEST_ROUTE,
        /** The seat has lost the longest route, and nobody holds it. */
        ROUTE_LOST,
        /** The seat has gained the largest army, of {@code number} knights. */
        LARGEST_ARMY,
        /** The seat has won with {@code number} points. */
        WIN,
        /** The seat moved the pirate. */
        PIRATE,
        /** The host gave the seat resources, or {@code number} points. */
        GRANT
    }

    private final Native.SettlersEventsHandle events;
    private final int index;
    private final Native.SettlersEvent fields;

    private SettlersEvent(Native.SettlersEventsHandle events, int index) {
        this.events = events;
        this.index = index;
        this.fields = Native.settlersEventsGet(events, index);
    }

    static List<SettlersEvent> listOf(Native.SettlersEventsHandle events) {
        return Lists.of(Native.settlersEventsLen(events), at -> new SettlersEvent(events, at));
    }

    @Override
    public Kind getKind() {
        return Codes.SETTLERS_EVENT.value(fields.kind());
    }

    @Override
    public int getSeat() {
        return fields.seat();
    }

    /**
     * {@return the seat that was robbed, traded with, paid, or deprived of an award; otherwise -1}
     */
    public int getOtherSeat() {
        return fields.otherSeat();
    }

    /** {@return the number that the kind speaks of, or -1 if it has none} */
    public int getNumber() {
        return fields.number();
    }

    /** {@return the node, edge or hex where a piece went, or null if none did} */
    public String getPlace() {
        return Native.settlersEventsGetPlace(events, index);
    }

    /** {@return the resources that the seat got, or would get by its offer} */
    public Resources getGained() {
        return Resources.of(Native.settlersEventsGetGained(events, index));
    }

    /** {@return the resources that the seat paid or gave up, or would give by its offer} */
    public Resources getLost() {
        return Resources.of(Native.settlersEventsGetLost(events, index));
    }

    @Override
    public String narrate(List<String> names, int you) {
        return new AnyEvent(Native.settlersEventsGetData(events), index).narrate(names, you);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof SettlersEvent it && toString().equals(it.toString());
    }

    @Override
    public int hashCode() {
        return toString().hashCode();
    }

    @Override
    public String toString() {
        return Native.settlersEventsGetText(events, index);
    }
}
