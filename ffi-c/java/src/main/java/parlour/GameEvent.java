package parlour;

import java.util.List;

/** Something that happened in a game, which every seat may be told. */
public interface GameEvent {
    /** {@return what sort of event this is} */
    Enum<?> getKind();

    /** {@return the seat that the event is about, or -1 if it is about none} */
    int getSeat();

    /** {@return the event as a line of the game's log} */
    default String getText() {
        return toString();
    }

    /**
     * Words the event for players, as {@link AnyEvent#narrate} does.
     *
     * @param names one for each seat; with none, seats go by their numbers
     * @param you the seat to call "You", or -1
     * @return a line of the log
     * @throws InvalidValueException if a seat has no name, or a name is empty or has a line break
     */
    String narrate(List<String> names, int you);
}
