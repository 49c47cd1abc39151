package parlour;

import java.util.List;

/**
 * A game in play. Code that is written against this serves every game.
 *
 * @param <A> what a seat may do
 * @param <E> something that happened, which every seat may be told
 * @param <V> what a seat or an onlooker may know
 */
public interface TurnBased<A, E extends GameEvent, V> {
    /** {@return the seat to move} Nobody has a decision if it is -1 or has no legal actions. */
    int getCurrentPlayer();

    /** {@return every seat that has a decision; none once the game is over} */
    default List<Integer> seatsToAct() {
        int seat = getCurrentPlayer();
        return seat == -1 || legalActions(seat).isEmpty() ? List.of() : List.of(seat);
    }

    /**
     * Asks what a clock plays for a seat whose time is up.
     *
     * @param seat a seat of this game
     * @return an action that spends nothing and offers nothing
     * @throws InvalidValueException if there is no such seat
     * @throws IllegalMoveException if the seat has nothing to decide
     */
    A defaultAction(int seat);

    /**
     * Lists actions that {@link #act} would accept from a seat.
     *
     * @param seat a seat of this game
     * @return the actions, which are none unless the seat has a decision to make
     * @throws InvalidValueException if there is no such seat
     */
    List<A> legalActions(int seat);

    /**
     * Takes an action.
     *
     * @param seat the seat to move
     * @param action what the seat does; not null
     * @return what happened, in order
     * @throws IllegalMoveException if the action is not legal now, which changes nothing
     */
    List<E> act(int seat, A action);

    /**
     * Takes a snapshot of what a seat or an onlooker may know.
     *
     * @param seat a seat of this game, or -1 for an onlooker
     * @return a view that later play does not change
     * @throws InvalidValueException if there is no such seat
     */
    V view(int seat);

    /** {@return the game as JSON, which its class's {@code fromJson} loads} */
    String toJson();
}
