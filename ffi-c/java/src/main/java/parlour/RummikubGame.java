package parlour;

import java.util.Collection;
import java.util.List;
import java.util.Set;

/**
 * A game of Rummikub for 2 to 6 players. Each is dealt 14 pieces, and seat 0 moves first.
 *
 * <pre>{@code
 * RummikubGame game = new RummikubGame(2, RummikubRules.STANDARD, 1);
 * System.out.println(game.getPoolSize()); // 78
 * while (!game.isOver()) {
 *     game.playBot(game.getCurrentPlayer(), RummikubGame.Bot.SOLVER);
 * }
 * List<Integer> scores = game.getScores();
 * System.out.println(scores.get(0) + scores.get(1)); // 0
 * }</pre>
 */
public final class RummikubGame implements TurnBased<String, RummikubEvent, RummikubView> {
    /** A computer player. It sees only its seat's view. */
    public enum Bot {
        /** Lays melds and adds to those on the table, but never rearranges. */
        SIMPLE,
        /** Plays the most tiles. */
        SOLVER,
        /** Plays the most points. */
        POINTS,
        /**
         * Opens late and with little, and otherwise draws until it can play its whole rack. It is
         * the strongest.
         */
        EXPERT,
        /** Keeps its jokers and a reserve of tiles, but plays the rest. */
        PATIENT
    }

    private final Native.RummikubGameHandle handle;

    private RummikubGame(Native.RummikubGameHandle handle) {
        this.handle = handle;
    }

    /**
     * Deals a standard game, shuffled by the system's randomness.
     *
     * @param players the number of seats, from 2 to 6
     * @throws InvalidValueException if the number of players is out of range, or the system gives
     *     no randomness
     */
    public RummikubGame(int players) {
        this(players, RummikubRules.STANDARD);
    }

    /**
     * Deals a game in red, green, yellow and blue, shuffled by the system's randomness.
     *
     * @param players the number of seats, from 2 to 6
     * @param rules the set and the house rules; not null
     * @throws InvalidValueException if the number of players is out of range, the set is too small
     *     to deal 14 pieces to each, or the system gives no randomness
     */
    public RummikubGame(int players, RummikubRules rules) {
        this(Native.rummikubGameNew(players, rules.fields, false, 0, null));
    }

    /**
     * Deals a game in red, green, yellow and blue, shuffled by a seed.
     *
     * @param players the number of seats, from 2 to 6
     * @param rules the set and the house rules; not null
     * @param seed any number; the same seed gives the same deal in every language and version
     * @throws InvalidValueException if the number of players is out of range, or the set is too
     *     small to deal 14 pieces to each
     */
    public RummikubGame(int players, RummikubRules rules, long seed) {
        this(Native.rummikubGameNew(players, rules.fields, true, seed, null));
    }

    /**
     * Deals a game in any four colours, shuffled by the system's randomness.
     *
     * @param players the number of seats, from 2 to 6
     * @param rules the set and the house rules; not null
     * @param colors exactly four colours; not null
     * @throws InvalidValueException if the number of players is out of range, there are not four
     *     colours, the set is too small to deal 14 pieces to each, or the system gives no
     *     randomness
     */
    public RummikubGame(int players, RummikubRules rules, Set<Piece.Color> colors) {
        this(Native.rummikubGameNew(players, rules.fields, false, 0, Notation.ofColors(colors)));
    }

    /**
     * Deals a game in any four colours, shuffled by a seed.
     *
     * @param players the number of seats, from 2 to 6
     * @param rules the set and the house rules; not null
     * @param seed any number; the same seed gives the same deal in every language and version
     * @param colors exactly four colours; not null
     * @throws InvalidValueException if the number of players is out of range, there are not four
     *     colours, or the set is too small to deal 14 pieces to each
     */
    public RummikubGame(int players, RummikubRules rules, long seed, Set<Piece.Color> colors) {
        this(Native.rummikubGameNew(players, rules.fields, true, seed, Notation.ofColors(colors)));
    }

    /**
     * Creates a game that looks the same from the view's seat, with the pieces that it cannot see
     * dealt at random. A bot can try moves and look ahead in it without cheating.
     *
     * @param view what one seat sees of a game that is not over; not null
     * @return a new game, independent of the one that was viewed
     * @throws InvalidValueException if the system gives no randomness
     * @throws IllegalMoveException if the viewed game is over
     */
    public static RummikubGame fromView(RummikubView view) {
        return new RummikubGame(Native.rummikubGameFromView(view.handle, false, 0));
    }

    /**
     * Creates a game as {@link #fromView(RummikubView)} does, with the unseen pieces dealt by a
     * seed.
     *
     * @param view what one seat sees of a game that is not over; not null
     * @param seed any number; the same seed gives the same deal for the same view
     * @return a new game, independent of the one that was viewed
     * @throws IllegalMoveException if the viewed game is over
     */
    public static RummikubGame fromView(RummikubView view, long seed) {
        return new RummikubGame(Native.rummikubGameFromView(view.handle, true, seed));
    }

    /**
     * Creates the game that {@link #fromView(RummikubView, long)} gives for a seat's view.
     *
     * @param seat a seat of this game, or -1 for an onlooker
     * @param seed any number, which decides the unseen pieces
     * @return a new game, independent of this one
     * @throws InvalidValueException if there is no such seat
     * @throws IllegalMoveException if the game is over
     */
    public RummikubGame guess(int seat, long seed) {
        return new RummikubGame(Native.rummikubGameGuess(handle, seat, true, seed));
    }

    /**
     * Shuffles the pool again. A copy draws the same tiles as its original until it is reseeded.
     *
     * @param seed any number
     */
    public void reseed(long seed) {
        Native.rummikubGameReseed(handle, true, seed);
    }

    /**
     * Loads what {@link #toJson} saved.
     *
     * @param json the saved text, which may come from any language that parlour supports; not null
     * @return the game that was saved
     * @throws InvalidValueException if the text is null, malformed or too large, holds another type
     *     or an invalid value, or has a newer format
     */
    public static RummikubGame fromJson(String json) {
        return new RummikubGame(Native.rummikubGameFromJson(json));
    }

    /** {@return the number of seats} */
    public int getPlayers() {
        return Native.rummikubGameGetPlayers(handle);
    }

    /** {@return the set and the house rules} */
    public RummikubRules getRules() {
        return new RummikubRules(Native.rummikubGameGetRules(handle));
    }

    /** {@return the game's four colours} */
    public List<Piece.Color> getColors() {
        return Codes.COLOR.values(Native.rummikubGameGetColors(handle));
    }

    /** {@return the seat to move or, once the game is over, the seat that moved last} */
    @Override
    public int getCurrentPlayer() {
        return Native.rummikubGameGetCurrentPlayer(handle);
    }

    /** {@return the melds on the table} */
    public List<Meld> getTable() {
        return Meld.listOf(Native.rummikubGameGetTable(handle));
    }

    /** {@return how many pieces are left to draw} */
    public int getPoolSize() {
        return Native.rummikubGameGetPoolSize(handle);
    }

    /**
     * Lists the pieces on a seat's rack.
     *
     * @param seat from 0 to one less than the number of players
     * @return the pieces, sorted by colour and number
     * @throws InvalidValueException if there is no such seat
     */
    public List<Piece> getRack(int seat) {
        return Piece.listOf(Native.rummikubGameGetRack(handle, seat));
    }

    /**
     * Tells whether a seat has made its opening.
     *
     * @param seat from 0 to one less than the number of players
     * @return true once the seat has laid its first melds
     * @throws InvalidValueException if there is no such seat
     */
    public boolean hasOpened(int seat) {
        return Native.rummikubGameHasOpened(handle, seat);
    }

    /**
     * {@return whether the game has ended} It ends when a rack is empty, or when the pool is empty
     * and every player has passed in a row.
     */
    public boolean isOver() {
        return Native.rummikubGameIsOver(handle);
    }

    /** {@return the winner's seat, or -1 until the game is over} */
    public int getWinner() {
        return Native.rummikubGameGetWinner(handle);
    }

    /**
     * {@return the scores by seat, or an empty list until the game is over} Each loser pays the
     * winner the difference between their rack values.
     */
    public List<Integer> getScores() {
        return Lists.of(Native.rummikubGameGetScores(handle));
    }

    /**
     * Takes a snapshot of what a seat or an onlooker may see.
     *
     * @param seat from 0 to one less than the number of players, or -1 for an onlooker
     * @return a view that later play does not change
     * @throws InvalidValueException if there is no such seat
     */
    @Override
    public RummikubView view(int seat) {
        return new RummikubView(Native.rummikubGameView(handle, seat));
    }

    /**
     * Finds the move that plays the most tiles for a seat, without making it.
     *
     * @param seat from 0 to one less than the number of players; it need not be this seat's turn
     * @return the best move on the table as it is now, which is empty if nothing can be played
     * @throws InvalidValueException if there is no such seat
     */
    public Move hint(int seat) {
        return hint(seat, RummikubSolver.Goal.TILES);
    }

    /**
     * Finds the best move for a seat, without making it. The move keeps the table's melds together
     * where it can.
     *
     * @param seat from 0 to one less than the number of players; it need not be this seat's turn
     * @param goal what the move should play the most of; not null
     * @return the best move on the table as it is now, which is empty if nothing can be played
     * @throws InvalidValueException if there is no such seat
     */
    public Move hint(int seat, RummikubSolver.Goal goal) {
        return Move.of(Native.rummikubGameHint(handle, seat, Codes.GOAL.code(goal)));
    }

    /**
     * Tells whether a seat may draw. The plays are too many to list; {@link #hint} finds the best.
     *
     * @param seat from 0 to one less than the number of players
     * @return {@code draw} on the seat's turn, and an empty list otherwise
     * @throws InvalidValueException if there is no such seat
     */
    @Override
    public List<String> legalActions(int seat) {
        return Native.rummikubGameLegalActions(handle, seat).lines().toList();
    }

    /**
     * Asks a computer player what it would do with the seat's turn.
     *
     * @param seat the seat that {@link #getCurrentPlayer} gives
     * @param bot the way to choose the move; not null
     * @return an action for {@link #act(int, String)}
     * @throws InvalidValueException if there is no such seat
     * @throws IllegalMoveException if the game is over, or it is another seat's turn
     */
    public String botAction(int seat, Bot bot) {
        return Native.rummikubGameBotAction(handle, seat, Codes.BOT.code(bot));
    }

    /**
     * Takes a turn, and tells what happened.
     *
     * @param seat the seat that {@link #getCurrentPlayer} gives
     * @param action {@code draw}, or the whole table as {@link #play(int, String)} takes it
     * @return what happened, in order
     * @throws InvalidValueException if there is no such seat, or the action cannot be read
     * @throws IllegalMoveException if the game is over, it is another seat's turn, or the move
     *     breaks the rules
     */
    @Override
    public List<RummikubEvent> act(int seat, String action) {
        return RummikubEvent.listOf(Native.rummikubGameAct(handle, seat, action));
    }

    /**
     * Takes a turn as {@link #act(int, String)} does, by leaving the table of a move.
     *
     * @param seat the seat that {@link #getCurrentPlayer} gives
     * @param move a move from the solver or a hint; not null
     * @return what happened, in order
     * @throws InvalidValueException if there is no such seat
     * @throws IllegalMoveException if the game is over, it is another seat's turn, or the move
     *     breaks the rules
     */
    public List<RummikubEvent> act(int seat, Move move) {
        return act(seat, Notation.ofTable(move.getTable()));
    }

    /**
     * Takes a turn by giving the whole table as the player leaves it.
     *
     * @param seat the seat that {@link #getCurrentPlayer} gives
     * @param newTable every meld on the table, old and new, such as {@code R1 R2 R3 | R7 G7 J}; not
     *     null
     * @return the move that was made
     * @throws InvalidValueException if there is no such seat, or the table cannot be read or has
     *     more than 100 melds
     * @throws IllegalMoveException if the game is over, it is another seat's turn, a meld is
     *     invalid, the new table is not the old one plus at least one piece from the rack, or an
     *     opening is worth too little or changes the table when it may not
     */
    public Move play(int seat, String newTable) {
        return Move.of(Native.rummikubGamePlay(handle, seat, newTable));
    }

    /**
     * Takes a turn as {@link #play(int, String)} does, with the table given as collections of
     * pieces.
     *
     * @param seat the seat that {@link #getCurrentPlayer} gives
     * @param newTable every meld on the table, old and new, such as {@link Move#getTable} gives;
     *     not null
     * @return the move that was made
     * @throws InvalidValueException if there is no such seat, or the table holds the blank tile or
     *     is too large
     * @throws IllegalMoveException if the game is over, it is another seat's turn, or the move
     *     breaks the rules
     */
    public Move play(int seat, Collection<? extends Collection<? extends Playable>> newTable) {
        return play(seat, Notation.ofTable(newTable));
    }

    /**
     * Takes a turn by drawing a piece or, once the pool is empty, by passing.
     *
     * @param seat the seat that {@link #getCurrentPlayer} gives
     * @return the piece that was drawn, or null for a pass
     * @throws InvalidValueException if there is no such seat
     * @throws IllegalMoveException if the game is over, or it is another seat's turn
     */
    public Piece draw(int seat) {
        return Piece.listOf(Native.rummikubGameDraw(handle, seat)).stream()
                .findAny()
                .orElse(null);
    }

    /**
     * Lets a computer player take the seat's turn.
     *
     * @param seat the seat that {@link #getCurrentPlayer} gives
     * @param bot the way to choose the move; not null
     * @return the move that was made, or null if the bot drew or passed
     * @throws InvalidValueException if there is no such seat
     * @throws IllegalMoveException if the game is over, or it is another seat's turn
     */
    public Move playBot(int seat, Bot bot) {
        return Move.of(Native.rummikubGamePlayBot(handle, seat, Codes.BOT.code(bot)));
    }

    /**
     * Saves the game. The save holds every rack and the order of the pool, so keep it from the
     * players.
     *
     * @return JSON text that {@link #fromJson} loads
     */
    @Override
    public String toJson() {
        return Native.rummikubGameToJson(handle);
    }

    @Override
    public String defaultAction(int seat) {
        return Native.rummikubGameDefaultAction(handle, seat);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof RummikubGame game && toJson().equals(game.toJson());
    }

    @Override
    public int hashCode() {
        return toJson().hashCode();
    }

    @Override
    public String toString() {
        return Native.rummikubGameToString(handle);
    }
}
