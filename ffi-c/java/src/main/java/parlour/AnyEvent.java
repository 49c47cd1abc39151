package parlour;

import java.util.List;

/** Something that happened in an {@link AnyGame}, which every seat may be told. */
public final class AnyEvent {
    private final Data events;
    private final int index;

    AnyEvent(Native.DataHandle events, int index) {
        this.events = new Data(events);
        this.index = index;
    }

    static List<AnyEvent> listOf(Native.DataHandle events) {
        return Lists.of(Native.dataLen(events, ""), at -> new AnyEvent(events, at));
    }

    /** {@return what sort of event this is, such as {@code roll}} */
    public String getKind() {
        return getData().getText("kind");
    }

    /** {@return all of its fields} */
    public Data getData() {
        return events.get(String.valueOf(index));
    }

    /**
     * Words the event for players: with their names, and with no coordinates.
     *
     * @param names one for each seat, each on one line; with none, seats go by their numbers
     * @param you the seat to call "You", or -1
     * @return a line of the log
     * @throws InvalidValueException if a seat has no name, or a name is empty or has a line break
     */
    public String narrate(List<String> names, int you) {
        if (names.stream().anyMatch(name -> name.isEmpty() || name.contains("\n"))) {
            throw new InvalidValueException("bad_text", "a name is one line of text");
        }
        return Native.narrate(events.handle, index, String.join("\n", names), you);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof AnyEvent it && getData().equals(it.getData());
    }

    @Override
    public int hashCode() {
        return getData().hashCode();
    }

    @Override
    public String toString() {
        return getData().getText("text");
    }
}
