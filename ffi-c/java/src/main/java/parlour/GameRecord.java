package parlour;

import java.util.List;

/**
 * The start of a game of Rummikub or Settlers, and up to 40,000 actions since. Like a save, it
 * gives away hidden cards.
 *
 * <pre>{@code
 * GameRecord record = new GameRecord(new AnyGame("rummikub", 2, "{}", 1));
 * record.act(0, "draw");
 * System.out.println(record.at(0).seatsToAct() + " " + record.getGame().seatsToAct()); // [0] [1]
 * }</pre>
 */
public final class GameRecord {
    final Native.RecordHandle handle;

    GameRecord(Native.RecordHandle handle) {
        this.handle = handle;
    }

    /**
     * Starts a record from a copy of a game as it stands.
     *
     * @param game Rummikub or Settlers; not null
     * @throws InvalidValueException if it is blackjack
     */
    public GameRecord(AnyGame game) {
        this(Native.recordNew(game.handle));
    }

    /**
     * Loads a record by replaying it, and refuses one that breaks a rule.
     *
     * @param json the saved text; not null
     * @return what was saved
     * @throws InvalidValueException if the text is null, malformed or too large, holds another type
     *     or an invalid value, or has a newer format
     */
    public static GameRecord fromJson(String json) {
        return new GameRecord(Native.recordFromJson(json));
    }

    /**
     * Plays an action and notes it.
     *
     * @param seat a seat that has something to decide
     * @param action what the seat does; not null
     * @return what happened, in order
     * @throws InvalidValueException if the action cannot be read
     * @throws IllegalMoveException if the action is not legal now, which changes nothing
     */
    public List<AnyEvent> act(int seat, String action) {
        return act(seat, action, null);
    }

    /**
     * Plays an action and notes it, with its outcome given.
     *
     * @param seat a seat that has something to decide
     * @param action what the seat does; not null
     * @param outcome in Settlers, the roll, the card bought or the resource stolen; null leaves it
     *     to chance
     * @return what happened, in order
     * @throws InvalidValueException if the action cannot be read
     * @throws IllegalMoveException if the action is not legal now, which changes nothing
     */
    public List<AnyEvent> act(int seat, String action, String outcome) {
        return AnyEvent.listOf(Native.recordAct(handle, seat, action, outcome));
    }

    /**
     * Makes a grant as {@link SettlersTable#grant} does, and notes it.
     *
     * @param seat a seat of this game
     * @param resources cards from the bank, or null for none
     * @param points up to 20 for a seat in a game
     * @return what happened, in order
     * @throws InvalidValueException if there is no such seat, or the grant is empty or too large
     * @throws IllegalMoveException if the bank lacks the cards, or the game is not before a roll or
     *     at a seat's building
     */
    public List<AnyEvent> grant(int seat, Resources resources, int points) {
        return AnyEvent.listOf(
                Native.recordGrant(handle, seat, Resources.toNative(resources), points));
    }

    /** {@return a copy of the game after the last action} */
    public AnyGame getGame() {
        return new AnyGame(Native.recordGetGame(handle));
    }

    /** {@return how many actions there are} */
    public int size() {
        return Native.recordLen(handle);
    }

    /**
     * {@return the actions} Each has a {@code seat} and an {@code action}, and an {@code outcome}
     * if one was given.
     */
    public List<Data> getActions() {
        return new Data(Native.recordGetActions(handle)).getList("");
    }

    /**
     * Goes back in the game.
     *
     * @param actions how many to play, from 0 to {@link #size}
     * @return a copy of the game after them
     * @throws InvalidValueException if the number is out of range
     */
    public AnyGame at(int actions) {
        return new AnyGame(Native.recordAt(handle, actions));
    }

    /** {@return JSON text that {@link #fromJson} loads} */
    public String toJson() {
        return Native.recordToJson(handle);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof GameRecord it && toJson().equals(it.toJson());
    }

    @Override
    public int hashCode() {
        return toJson().hashCode();
    }

    @Override
    public String toString() {
        return Native.recordToString(handle);
    }
}
