package parlour;

import java.util.List;
import java.util.Objects;

/** Something that everyone at a blackjack table may see. It prints as a line of the game's log. */
public final class BlackjackEvent implements GameEvent {
    /** What happened at the table. */
    public enum Kind {
        /** The shoe was shuffled. */
        SHUFFLE,
        /** A card was dealt to a seat's hand or to the dealer. */
        CARD,
        /**
         * A seat made a decision. A split moves the hand's second card to a new hand just after it.
         */
        ACTION,
        /** The dealer checked for blackjack. */
        PEEK,
        /** The dealer turned the hole card over. */
        REVEAL,
        /** A seat's insurance bet was settled. */
        INSURANCE,
        /** A hand was settled. */
        RESULT
    }

    private final Native.BlackjackEventsHandle events;
    private final int index;
    private final Native.BlackjackEvent fields;
    private final String text;

    private BlackjackEvent(Native.BlackjackEventsHandle events, int index) {
        this.events = events;
        this.index = index;
        this.fields = Native.blackjackEventsGet(events, index);
        this.text = Native.blackjackEventsGetText(events, index);
    }

    static List<BlackjackEvent> listOf(Native.BlackjackEventsHandle events) {
        return Lists.of(Native.blackjackEventsLen(events), at -> new BlackjackEvent(events, at));
    }

    /** {@return what happened} */
    @Override
    public Kind getKind() {
        return Codes.BLACKJACK_EVENT.value(fields.kind());
    }

    /** {@return the seat that the event is about, or -1 for the dealer or a shuffle} */
    @Override
    public int getSeat() {
        return fields.seat();
    }

    /**
     * {@return the index of the seat's hand, from 0, or -1 if the event is not about a player's
     * hand}
     */
    public int getHand() {
        return fields.hand();
    }

    /**
     * {@return the card that was shown, or null if none was} It is null for the hole card as that
     * is dealt.
     */
    public PlayingCard getCard() {
        return PlayingCard.of(fields.card());
    }

    /** {@return the new total of the hand that took a face-up card, or -1 for any other event} */
    public int getTotal() {
        return fields.total();
    }

    /** {@return what the seat decided, or null unless the kind is {@link Kind#ACTION}} */
    public BlackjackAction getAction() {
        return Codes.ACTION.value(fields.action());
    }

    /** {@return how the hand ended, or null unless the kind is {@link Kind#RESULT}} */
    public BlackjackOutcome getOutcome() {
        return Codes.OUTCOME.value(fields.outcome());
    }

    /** {@return the cents won, which are negative for a loss and 0 if nothing was settled} */
    public long getNet() {
        return fields.net();
    }

    @Override
    public String narrate(List<String> names, int you) {
        return new AnyEvent(Native.blackjackEventsGetData(events), index).narrate(names, you);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof BlackjackEvent it
                && fields.equals(it.fields)
                && text.equals(it.text);
    }

    @Override
    public int hashCode() {
        return Objects.hash(fields, text);
    }

    @Override
    public String toString() {
        return text;
    }
}
