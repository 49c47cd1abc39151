package parlour;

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
}
