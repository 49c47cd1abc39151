package parlour;

import java.util.List;

/**
 * Something that everyone at a Rummikub table may see. It prints as a line of the game's log. That
 * starts like {@code Seat 0}, which an app may replace with a name.
 */
public final class RummikubEvent implements GameEvent {
    /** What a seat did. */
    public enum Kind {
        /** It laid pieces on the table. */
        PLAY,
        /** It drew a piece, which only its own view shows. */
        DRAW,
        /** It passed, because the pool is empty. */
        PASS,
        /** It won, and the game is over. */
        WIN
    }

    private final Native.RummikubEventsHandle events;
    private final int index;
    private final Native.RummikubEvent fields;
    private final List<Piece> played;
    private final String text;

    private RummikubEvent(Native.RummikubEventsHandle events, int index) {
        this.events = events;
        this.index = index;
        this.fields = Native.rummikubEventsGet(events, index);
        this.played = Piece.listOf(Native.rummikubEventsGetPlayed(events, index));
        this.text = Native.rummikubEventsGetText(events, index);
    }

    static List<RummikubEvent> listOf(Native.RummikubEventsHandle events) {
        return Lists.of(Native.rummikubEventsLen(events), at -> new RummikubEvent(events, at));
    }

    @Override
    public Kind getKind() {
        return Codes.RUMMIKUB_EVENT.value(fields.kind());
    }

    @Override
    public int getSeat() {
        return fields.seat();
    }

    /** {@return the pieces that a play took from the rack, or none for another kind of event} */
    public List<Piece> getPlayed() {
        return played;
    }

    /** {@return what the other seats paid for a win, or 0 for another kind of event} */
    public int getPoints() {
        return fields.points();
    }

    @Override
    public String narrate(List<String> names, int you) {
        return new AnyEvent(Native.rummikubEventsGetData(events), index).narrate(names, you);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof RummikubEvent it && text.equals(it.text);
    }

    @Override
    public int hashCode() {
        return text.hashCode();
    }

    @Override
    public String toString() {
        return text;
    }
}
