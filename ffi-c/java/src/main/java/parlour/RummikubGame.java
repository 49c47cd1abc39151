package parlour;

import java.util.Collection;
import java.util.List;
import java.util.Set;

/** A game of Rummikub for 2 to 6 players. Seat 0 moves first. */
public final class RummikubGame {
    /** A computer player. It sees only its seat's view. */
    public enum Bot {
        /** Lays melds and adds to those on the table, but never rearranges. */
        SIMPLE,
        /** Plays the most tiles. */
        SOLVER,
        /** Plays the most points. */
        POINTS
    }

    private final Native.RummikubGameHandle handle;

    private RummikubGame(Native.RummikubGameHandle handle) {
        this.handle = handle;
    }

    /** Deals a standard game by the system's randomness. */
    public RummikubGame(int players) {
        this(players, RummikubRules.STANDARD);
    }

    /** Deals a game by the system's randomness. */
    public RummikubGame(int players, RummikubRules rules) {
        this(Native.rummikubGameNew(players, rules.fields, false, 0, null));
    }

    /** Deals the game that this seed gives in every language and version. */
    public RummikubGame(int players, RummikubRules rules, long seed) {
        this(Native.rummikubGameNew(players, rules.fields, true, seed, null));
    }

    /** Deals a game in any four colours. */
    public RummikubGame(int players, RummikubRules rules, Set<Piece.Color> colors) {
        this(Native.rummikubGameNew(players, rules.fields, false, 0, Notation.ofColors(colors)));
    }

    /** Deals a seeded game in any four colours. */
    public RummikubGame(int players, RummikubRules rules, long seed, Set<Piece.Color> colors) {
        this(Native.rummikubGameNew(players, rules.fields, true, seed, Notation.ofColors(colors)));
    }

    /**
     * A game that looks the same from the view's seat, with the pieces that it cannot see dealt at
     * random. A bot can try moves and look ahead in it without cheating.
     */
    public static RummikubGame fromView(RummikubView view) {
        return new RummikubGame(Native.rummikubGameFromView(view.handle, false, 0));
    }

    /** The same, dealt by a seed. */
    public static RummikubGame fromView(RummikubView view, long seed) {
        return new RummikubGame(Native.rummikubGameFromView(view.handle, true, seed));
    }

    /** Loads what {@link #toJson} saved. */
    public static RummikubGame fromJson(String json) {
        return new RummikubGame(Native.rummikubGameFromJson(json));
    }

    /** The number of seats. */
    public int getPlayers() {
        return Native.rummikubGameGetPlayers(handle);
    }

    /** The set and the house rules. */
    public RummikubRules getRules() {
        return new RummikubRules(Native.rummikubGameGetRules(handle));
    }

    /** The four colours. */
    public List<Piece.Color> getColors() {
        return Lists.of(Native.rummikubGameGetColors(handle), Piece.Color.values());
    }

    /** The seat to move or, once the game is over, that moved last. */
    public int getCurrentPlayer() {
        return Native.rummikubGameGetCurrentPlayer(handle);
    }

    /** The melds on the table. */
    public List<Meld> getTable() {
        return Meld.listOf(Native.rummikubGameGetTable(handle));
    }

    /** How many pieces are left to draw. */
    public int getPoolSize() {
        return Native.rummikubGameGetPoolSize(handle);
    }

    /** A seat's pieces, sorted. */
    public List<Piece> getRack(int seat) {
        return Piece.listOf(Native.rummikubGameGetRack(handle, seat));
    }

    /** Whether a seat has made its opening. */
    public boolean hasOpened(int seat) {
        return Native.rummikubGameHasOpened(handle, seat);
    }

    /** Whether a rack is empty, or the pool is and all have passed in a row. */
    public boolean isOver() {
        return Native.rummikubGameIsOver(handle);
    }

    /** The winner's seat, or -1 until the game is over. */
    public int getWinner() {
        return Native.rummikubGameGetWinner(handle);
    }

    /** Each seat's score; empty until the game is over. */
    public List<Integer> getScores() {
        return Lists.of(Native.rummikubGameGetScores(handle));
    }

    /** Only what a seat may see. */
    public RummikubView view(int seat) {
        return new RummikubView(Native.rummikubGameView(handle, seat));
    }

    /** The seat's tidy move with the most tiles. */
    public Move hint(int seat) {
        return hint(seat, RummikubSolver.Goal.TILES);
    }

    /** The seat's best tidy move on the table as it is now, whoever's turn it is. */
    public Move hint(int seat, RummikubSolver.Goal goal) {
        return Move.of(Native.rummikubGameHint(handle, seat, goal.ordinal()));
    }

    /**
     * Takes a turn by giving the whole table as the player leaves it.
     *
     * @throws IllegalMoveException saying what is wrong with the move
     */
    public Move play(int seat, String newTable) {
        return Move.of(Native.rummikubGamePlay(handle, seat, newTable));
    }

    /** As {@link #play(int, String)}. */
    public Move play(int seat, Collection<? extends Collection<? extends Playable>> newTable) {
        return play(seat, Notation.ofTable(newTable));
    }

    /** Takes a turn by drawing a piece or, once the pool is empty, by passing (and giving null). */
    public Piece draw(int seat) {
        return Piece.listOf(Native.rummikubGameDraw(handle, seat)).stream()
                .findAny()
                .orElse(null);
    }

    /** Lets a bot take the seat's turn. Returns its move, or null if it drew or passed. */
    public Move playBot(int seat, Bot bot) {
        return Move.of(Native.rummikubGamePlayBot(handle, seat, bot.ordinal()));
    }

    /** Saves the game. */
    public String toJson() {
        return Native.rummikubGameToJson(handle);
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
