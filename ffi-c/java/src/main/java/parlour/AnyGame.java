package parlour;

import java.util.List;

/**
 * Blackjack, Rummikub or Settlers in play. Actions are text and views are {@link Data}, so one loop
 * serves every game. In blackjack, {@code bet 12.50}, {@code clear_bet} and {@code deal} are
 * actions too, and each seat starts with 1,000.00, or 100 of the smallest bet if that is more.
 *
 * <pre>{@code
 * AnyGame game = new AnyGame("rummikub", 2, "{}", 1);
 * AnyEvent drawn = game.act(0, game.defaultAction(0)).get(0);
 * System.out.println(drawn.narrate(java.util.List.of("Ann", "Bob"), 1)); // Ann draws a tile
 * }</pre>
 */
public final class AnyGame {
    final Native.GameHandle handle;

    AnyGame(Native.GameHandle handle) {
        this.handle = handle;
    }

    /**
     * Starts a game whose chance comes from the system's randomness.
     *
     * @param kind {@code blackjack}, {@code rummikub} or {@code settlers}
     * @param players the number of seats
     * @param rules a JSON object of that game's options; null or empty braces give the usual ones
     * @throws InvalidValueException if the kind, the number of players or an option is wrong
     */
    public AnyGame(String kind, int players, String rules) {
        this(Native.gameNew(kind, players, rules, false, 0));
    }

    /**
     * Starts a game whose chance comes from a seed.
     *
     * @param kind {@code blackjack}, {@code rummikub} or {@code settlers}
     * @param players the number of seats
     * @param rules a JSON object of that game's options; null or empty braces give the usual ones
     * @param seed any number; the same seed gives the same game in every language and version
     * @throws InvalidValueException if the kind, the number of players or an option is wrong
     */
    public AnyGame(String kind, int players, String rules, long seed) {
        this(Native.gameNew(kind, players, rules, true, seed));
    }

    /**
     * Loads the save of a game of any kind, such as what {@link TurnBased#toJson} gives.
     *
     * @param json the saved text; not null
     * @return what was saved
     * @throws InvalidValueException if the text is null, malformed or too large, holds another type
     *     or an invalid value, or has a newer format
     */
    public static AnyGame fromJson(String json) {
        return new AnyGame(Native.gameFromJson(json));
    }

    /** {@return an independent copy, with the same chance to come} */
    public AnyGame copy() {
        return new AnyGame(Native.gameClone(handle));
    }

    /** {@return {@code blackjack}, {@code rummikub} or {@code settlers}} */
    public String getKind() {
        return Native.gameGetKind(handle);
    }

    /**
     * {@return every seat that has a decision; none once the game is over} Between rounds of
     * blackjack it is every seat that can cover a bet, and those that have not bet come first.
     */
    public List<Integer> seatsToAct() {
        return Lists.of(Native.gameSeatsToAct(handle));
    }

    /**
     * Lists actions that a seat may take now. Larger bets, Rummikub plays and Settlers offers are
     * too many to list.
     *
     * @param seat a seat of this game
     * @return the actions, which are none unless the seat has a decision
     * @throws InvalidValueException if there is no such seat
     */
    public List<String> legalActions(int seat) {
        return Native.gameLegalActions(handle, seat).lines().toList();
    }

    /**
     * Asks what a clock plays for a seat whose time is up.
     *
     * @param seat a seat of this game
     * @return an action that spends nothing and offers nothing
     * @throws InvalidValueException if there is no such seat
     * @throws IllegalMoveException if the seat has nothing to decide
     */
    public String defaultAction(int seat) {
        return Native.gameDefaultAction(handle, seat);
    }

    /**
     * Asks what a bot would do.
     *
     * @param seat a seat of this game
     * @param bot one of the game's bots, or null for {@code exact}, {@code solver} or
     *     {@code strong}
     * @return the action
     * @throws InvalidValueException if there is no such seat or bot
     * @throws IllegalMoveException if the seat has nothing to decide
     */
    public String botAction(int seat, String bot) {
        return Native.gameBotAction(handle, seat, bot);
    }

    /**
     * Takes an action.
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
     * Takes an action, with its outcome given.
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
        return AnyEvent.listOf(Native.gameAct(handle, seat, action, outcome));
    }

    /**
     * Takes a snapshot of what a seat or an onlooker may know.
     *
     * @param seat a seat of this game, or -1 for an onlooker
     * @return a view, which prints as a terminal shows it
     * @throws InvalidValueException if there is no such seat
     */
    public Data view(int seat) {
        return new Data(Native.gameView(handle, seat));
    }

    /** {@return the game as JSON, just as its own class saves it} It holds all that is hidden. */
    public String toJson() {
        return Native.gameToJson(handle);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof AnyGame it && toJson().equals(it.toJson());
    }

    @Override
    public int hashCode() {
        return toJson().hashCode();
    }

    @Override
    public String toString() {
        return Native.gameToString(handle);
    }
}
