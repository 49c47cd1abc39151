package parlour;

import java.util.List;

/**
 * Something that everyone at a blackjack table may see. A part that does not apply is -1 or null.
 *
 * @param seat -1 for the dealer
 * @param card null for the hole card as it is dealt
 * @param total after a card that is face up, the total of the hand that took it
 * @param net cents won or, if negative, lost; 0 where it does not apply
 * @param text the event as a line of the game's log
 */
public record BlackjackEvent(
        Kind kind,
        int seat,
        int hand,
        PlayingCard card,
        int total,
        BlackjackAction action,
        BlackjackOutcome outcome,
        long net,
        String text) {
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

    static List<BlackjackEvent> listOf(Native.BlackjackEventsHandle events) {
        return Lists.of(Native.blackjackEventsLen(events), index -> {
            Native.BlackjackEvent it = Native.blackjackEventsGet(events, index);
            return new BlackjackEvent(
                    Kind.values()[it.kind()],
                    it.seat(),
                    it.hand(),
                    PlayingCard.of(it.card()),
                    it.total(),
                    Lists.constant(BlackjackAction.values(), it.action()),
                    Lists.constant(BlackjackOutcome.values(), it.outcome()),
                    it.net(),
                    Native.blackjackEventsGetText(events, index));
        });
    }

    @Override
    public String toString() {
        return text;
    }
}
