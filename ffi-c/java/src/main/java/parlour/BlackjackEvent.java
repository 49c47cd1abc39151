package parlour;

import java.util.List;
import java.util.Objects;

/** Something that everyone at a blackjack table may see. It prints as a line of the game's log. */
public final class BlackjackEvent {
    /** What happened. A split moves the hand's second card to a new hand just after it. */
    public enum Kind {
        SHUFFLE,
        CARD,
        ACTION,
        PEEK,
        REVEAL,
        INSURANCE,
        RESULT
    }

    private final Native.BlackjackEvent fields;
    private final String text;

    private BlackjackEvent(Native.BlackjackEventsHandle events, int index) {
        this.fields = Native.blackjackEventsGet(events, index);
        this.text = Native.blackjackEventsGetText(events, index);
    }

    static List<BlackjackEvent> listOf(Native.BlackjackEventsHandle events) {
        return Lists.of(Native.blackjackEventsLen(events), at -> new BlackjackEvent(events, at));
    }

    /** What happened. */
    public Kind getKind() {
        return Kind.values()[fields.kind()];
    }

    /** The seat, or -1 for the dealer. */
    public int getSeat() {
        return fields.seat();
    }

    /** Which of the seat's hands, or -1. */
    public int getHand() {
        return fields.hand();
    }

    /** The card that was shown, or null, as for the hole card when it is dealt. */
    public PlayingCard getCard() {
        return PlayingCard.of(fields.card());
    }

    /** After a card that is face up, the total of the hand that took it; else -1. */
    public int getTotal() {
        return fields.total();
    }

    /** What the seat decided, or null. */
    public BlackjackAction getAction() {
        return Lists.constant(BlackjackAction.values(), fields.action());
    }

    /** How the hand ended, or null. */
    public BlackjackOutcome getOutcome() {
        return Lists.constant(BlackjackOutcome.values(), fields.outcome());
    }

    /** Cents won or, if negative, lost; 0 where nothing was settled. */
    public long getNet() {
        return fields.net();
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
