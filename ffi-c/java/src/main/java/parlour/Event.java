package parlour;

import java.util.List;

/**
 * Something that everyone at a blackjack table may see. A part that does not apply is -1 or null.
 *
 * @param seat -1 for the dealer
 * @param card null for the hole card as it is dealt
 * @param net cents won or, if negative, lost
 * @param text the event as a line of the game's log
 */
public record Event(Kind kind, int seat, int hand, PlayingCard card, Action action, Outcome outcome,
        long net, String text) {
    /** What happened. A split moves the hand's second card to a new hand just after it. */
    public enum Kind { SHUFFLE, CARD, ACTION, PEEK, REVEAL, INSURANCE, RESULT }

    static List<Event> listOf(Native.EventsHandle events) {
        return Lists.of(Native.eventsLen(events), index -> {
            Native.Event it = Native.eventsGet(events, index);
            return new Event(Kind.values()[it.kind()], it.seat(), it.hand(),
                    PlayingCard.of(it.card()), Lists.constant(Action.values(), it.action()),
                    Lists.constant(Outcome.values(), it.outcome()), it.net(),
                    Native.eventsGetText(events, index));
        });
    }

    @Override
    public String toString() {
        return text;
    }
}
