package parlour;

import java.util.List;

/**
 * The Settlers state that special items need. Your program keeps it up to date: it rolls no dice
 * and lays no roads. Two games are equal when they would save the same.
 */
public final class SettlersGame {
    final Native.SettlersGameHandle handle;

    SettlersGame(Native.SettlersGameHandle handle) {
        this.handle = handle;
    }

    /** A Wonders game for 4 or 6 seats, to 10 points, on the scenario's own board. */
    public SettlersGame(int maxPlayers) {
        this(maxPlayers, 10, SpecialItem.WONDERS, null);
    }

    /**
     * A game in {@link GameState#PLAY1} with seat 0 to move.
     *
     * @param scenario {@link SpecialItem#WONDERS}, or null for a game that points alone win
     * @param board null for the scenario's own
     */
    public SettlersGame(int maxPlayers, int vpToWin, String scenario, Board board) {
        this(Native.settlersGameNew(
                maxPlayers, vpToWin, scenario, board == null ? null : board.handle));
    }

    /** Reads a Wonders position, in the JSON form that the manual gives. */
    public static SettlersGame fromPosition(String json) {
        return new SettlersGame(Native.settlersGameFromPosition(json));
    }

    /** Loads what {@link #toJson} saved. */
    public static SettlersGame fromJson(String json) {
        return new SettlersGame(Native.settlersGameFromJson(json));
    }

    /** The number of seats. */
    public int getMaxPlayers() {
        return Native.settlersGameGetMaxPlayers(handle);
    }

    /** The target of victory points. */
    public int getVpToWin() {
        return Native.settlersGameGetVpToWin(handle);
    }

    /** The scenario's key, or null. */
    public String getScenario() {
        return Native.settlersGameGetScenario(handle);
    }

    /** The ports and node lists. */
    public Board getBoard() {
        return new Board(Native.settlersGameGetBoard(handle));
    }

    /** The player in a seat. */
    public Player getPlayer(int seat) {
        return new Player(Native.settlersGameGetPlayer(handle, seat));
    }

    /** Every player, by seat. */
    public List<Player> getPlayers() {
        return Lists.of(getMaxPlayers(), this::getPlayer);
    }

    /** The phase of the turn. */
    public GameState getState() {
        return GameState.values()[Native.settlersGameGetState(handle)];
    }

    /** Sets the phase. Leaving {@link GameState#OVER} takes the win back. */
    public void setState(GameState state) {
        Native.settlersGameSetState(handle, state.ordinal());
    }

    /** The seat to move. */
    public int getCurrentPlayer() {
        return Native.settlersGameGetCurrentPlayer(handle);
    }

    /** Sets the seat to move, and nothing else. */
    public void setCurrentPlayer(int seat) {
        Native.settlersGameSetCurrentPlayer(handle, seat);
    }

    /**
     * Makes a seat current, in {@link GameState#ROLL_OR_CARD}, and checks for a winner. Picks wait
     * until you set {@link GameState#PLAY1}.
     */
    public void startTurn(int seat) {
        Native.settlersGameStartTurn(handle, seat);
    }

    /** The winner's seat, or -1. */
    public int getWinner() {
        return Native.settlersGameGetWinner(handle);
    }

    /** Ends the game if the current player has won, and returns the winner's seat or -1. */
    public int checkForWinner() {
        return Native.settlersGameCheckForWinner(handle);
    }

    /**
     * Checks that a seat could build a level of a wonder on its turn.
     *
     * @throws IllegalMoveException saying why not
     */
    public void checkWonder(int seat, int gameIndex) {
        Native.settlersGameCheckWonder(handle, seat, gameIndex);
    }

    /** What a seat lacks for a wonder's next level: resources and, for the first, requirements. */
    public List<Shortfall> wonderShortfalls(int seat, int gameIndex) {
        return Shortfall.listOf(Native.settlersGameWonderShortfalls(handle, seat, gameIndex));
    }

    /** The live item in the game's list, or null if that slot is empty. */
    public SpecialItem getSpecialItem(String typeKey, int index) {
        return SpecialItem.of(Native.settlersGameGetSpecialItem(handle, typeKey, index));
    }

    /** Fills or clears a slot of the game's list, and makes {@code item} live. */
    public void setSpecialItem(String typeKey, int index, SpecialItem item) {
        Native.settlersGameSetSpecialItem(handle, typeKey, index, SpecialItem.handleOf(item));
    }

    /** Saves the game. */
    public String toJson() {
        return Native.settlersGameToJson(handle);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof SettlersGame game && toJson().equals(game.toJson());
    }

    @Override
    public int hashCode() {
        return toJson().hashCode();
    }

    @Override
    public String toString() {
        return Native.settlersGameToString(handle);
    }
}
