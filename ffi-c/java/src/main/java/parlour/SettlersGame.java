package parlour;

import java.util.List;
import java.util.Map;

/**
 * The part of a Settlers game that special items need. It rolls no dice and lays no roads, so your
 * program keeps it up to date. Two games are equal when they would save the same text.
 *
 * <pre>{@code
 * SettlersGame game = new SettlersGame(4);
 * Player player = game.getPlayer(0);
 * player.setResources(new Resources(1, 0, 3, 0, 1));
 * player.setCities(0x405);
 * System.out.println(game.wonderShortfalls(0, 1)); // [needs 2 cities, has 1]
 * player.setCities(0x405, 0x609);
 * SpecialItem.playerPickItem(SpecialItem.WONDERS, game, player, 1, 0);
 * System.out.println(game.getSpecialItem(SpecialItem.WONDERS, 1).getLevel()); // 1
 * }</pre>
 */
public final class SettlersGame {
    final Native.SettlersGameHandle handle;

    SettlersGame(Native.SettlersGameHandle handle) {
        this.handle = handle;
    }

    /**
     * Creates a Wonders game to 10 points, on the scenario's own board. It starts in
     * {@link GameState#PLAY1} with seat 0 to move.
     *
     * @param maxPlayers the number of seats, either 4 or 6
     * @throws InvalidValueException if the number of seats is neither 4 nor 6
     */
    public SettlersGame(int maxPlayers) {
        this(maxPlayers, 10, SpecialItem.WONDERS, null);
    }

    /**
     * Creates a game in {@link GameState#PLAY1} with seat 0 to move.
     *
     * @param maxPlayers the number of seats, either 4 or 6
     * @param vpToWin the victory points needed to win, 1 or more
     * @param scenario {@link SpecialItem#WONDERS}, or null for a game that is won by points alone
     * @param board the ports and node lists, or null for the scenario's own; with no scenario, null
     *     gives an empty board
     * @throws InvalidValueException if a number is out of range, or the scenario is unknown
     */
    public SettlersGame(int maxPlayers, int vpToWin, String scenario, Board board) {
        this(Native.settlersGameNew(
                maxPlayers, vpToWin, scenario, board == null ? null : board.handle));
    }

    /**
     * Sets up a Wonders game from a position written as JSON.
     *
     * <p>The object needs a list of {@code players}. Each may have {@code resources},
     * {@code settlements}, {@code cities}, {@code longest_route}, {@code total_vp},
     * {@code ships_left}, and a {@code wonder} index with its {@code level}. The object may also
     * have {@code max_players}, {@code vp_to_win}, {@code state}, {@code current_player} and
     * {@code board}.
     *
     * @param json the position, which is not the form that {@link #toJson} saves; not null
     * @return a new game in that position
     * @throws InvalidValueException if the text is null, malformed or too large, or describes an
     *     invalid position
     */
    public static SettlersGame fromPosition(String json) {
        return new SettlersGame(Native.settlersGameFromPosition(json));
    }

    /**
     * Loads what {@link #toJson} saved.
     *
     * @param json the saved text, which may come from any language that parlour supports; not null
     * @return the game that was saved
     * @throws InvalidValueException if the text is null, malformed or too large, holds another type
     *     or an invalid value, or has a newer format
     */
    public static SettlersGame fromJson(String json) {
        return new SettlersGame(Native.settlersGameFromJson(json));
    }

    /** {@return the number of seats, either 4 or 6} */
    public int getMaxPlayers() {
        return Native.settlersGameGetMaxPlayers(handle);
    }

    /** {@return the victory points needed to win} */
    public int getVpToWin() {
        return Native.settlersGameGetVpToWin(handle);
    }

    /** {@return the scenario's key, or null if the game has no scenario} */
    public String getScenario() {
        return Native.settlersGameGetScenario(handle);
    }

    /** {@return the board, with its ports and node lists} */
    public Board getBoard() {
        return new Board(Native.settlersGameGetBoard(handle));
    }

    /**
     * Finds the player in a seat.
     *
     * @param seat from 0 to one less than {@link #getMaxPlayers}
     * @return the live player, whose changes show in this game
     * @throws InvalidValueException if there is no such seat
     */
    public Player getPlayer(int seat) {
        return new Player(Native.settlersGameGetPlayer(handle, seat));
    }

    /** {@return every player, in order of seat} */
    public List<Player> getPlayers() {
        return Lists.of(getMaxPlayers(), this::getPlayer);
    }

    /** {@return the phase of the turn} */
    public GameState getState() {
        return Codes.GAME_STATE.value(Native.settlersGameGetState(handle));
    }

    /**
     * Sets the phase. Leaving {@link GameState#OVER} takes the win back.
     *
     * @param state the new phase of the turn; not null
     * @throws InvalidValueException if it is {@link GameState#SPECIAL_BUILDING} and the game has
     *     only four seats
     */
    public void setState(GameState state) {
        Native.settlersGameSetState(handle, Codes.GAME_STATE.code(state));
    }

    /** {@return the seat to move} */
    public int getCurrentPlayer() {
        return Native.settlersGameGetCurrentPlayer(handle);
    }

    /**
     * Sets the seat to move, without changing the phase or checking for a winner.
     *
     * @param seat from 0 to one less than {@link #getMaxPlayers}
     * @throws InvalidValueException if there is no such seat
     */
    public void setCurrentPlayer(int seat) {
        Native.settlersGameSetCurrentPlayer(handle, seat);
    }

    /**
     * Starts a seat's turn in {@link GameState#ROLL_OR_CARD}, and checks for a winner. Picks are
     * refused until you set {@link GameState#PLAY1}.
     *
     * @param seat from 0 to one less than {@link #getMaxPlayers}
     * @throws InvalidValueException if there is no such seat
     * @throws IllegalMoveException if the game is over
     */
    public void startTurn(int seat) {
        Native.settlersGameStartTurn(handle, seat);
    }

    /** {@return the winner's seat, or -1 if nobody has won} */
    public int getWinner() {
        return Native.settlersGameGetWinner(handle);
    }

    /**
     * Ends the game if the current player has won. Nobody wins during special building.
     *
     * <p>In a Wonders game, a player wins by building level 4 of a wonder, or by having the target
     * points and a higher level than every rival.
     *
     * @return the winner's seat, or -1 if nobody has won
     */
    public int checkForWinner() {
        return Native.settlersGameCheckForWinner(handle);
    }

    /**
     * Checks that a seat could build the next level of a wonder on its turn. It builds nothing, and
     * returns normally if the seat could.
     *
     * @param seat from 0 to one less than {@link #getMaxPlayers}
     * @param gameIndex the wonder's index in the game's list, from 1 to one more than the number of
     *     seats
     * @throws InvalidValueException if there is no such seat, the index is negative, or a
     *     requirement names a node list that the board lacks
     * @throws IllegalMoveException if there is no wonder at that index, a rival owns it, it is
     *     complete, or the player has another wonder, cannot pay, misses a requirement or has no
     *     ship
     * @throws UnsupportedRuleException if the check reaches the requirement {@code S@P}, which no
     *     standard wonder has
     */
    public void checkWonder(int seat, int gameIndex) {
        Native.settlersGameCheckWonder(handle, seat, gameIndex);
    }

    /**
     * Lists what a seat lacks for a wonder's next level. The requirements count only for the first
     * level.
     *
     * @param seat from 0 to one less than {@link #getMaxPlayers}
     * @param gameIndex the wonder's index in the game's list, from 1 to one more than the number of
     *     seats
     * @return the missed requirements and then the missing resources, or an empty list if there are
     *     none
     * @throws InvalidValueException if there is no such seat, the index is negative, or a
     *     requirement names a node list that the board lacks
     * @throws IllegalMoveException if there is no wonder at that index
     * @throws UnsupportedRuleException if the check reaches the requirement {@code S@P}, which no
     *     standard wonder has
     */
    public List<Shortfall> wonderShortfalls(int seat, int gameIndex) {
        return Shortfall.listOf(Native.settlersGameWonderShortfalls(handle, seat, gameIndex));
    }

    /**
     * Looks up an item in the game's list.
     *
     * @param typeKey the kind of item, such as {@link SpecialItem#WONDERS}; not null
     * @param index the slot, from 0; the wonders start at 1
     * @return the live item, or null if the slot is empty or the index is negative
     * @throws InvalidValueException if the key is null
     */
    public SpecialItem getSpecialItem(String typeKey, int index) {
        return SpecialItem.of(Native.settlersGameGetSpecialItem(handle, typeKey, index));
    }

    /**
     * Looks up an item in the game's list or, if it is not there, in a player's.
     *
     * @param typeKey the kind of item, such as {@link SpecialItem#WONDERS}; not null
     * @param gi the slot in the game's list, or -1
     * @param pi the slot in the player's list, or -1
     * @param seat the player's seat, or -1
     * @return the live item, or null if both slots are empty
     * @throws InvalidValueException if the key is null, or there is no such seat
     */
    public SpecialItem getSpecialItem(String typeKey, int gi, int pi, int seat) {
        return SpecialItem.of(Native.settlersGameFindSpecialItem(handle, typeKey, gi, pi, seat));
    }

    /** {@return the live items in the game's list, by type key and then by index} */
    public Map<String, Map<Integer, SpecialItem>> getSpecialItems() {
        return SpecialItem.byKeyAndIndex(Native.settlersGameGetSpecialItems(handle));
    }

    /**
     * Fills or clears a slot of the game's list. The item becomes live in this game, and none of
     * its fields change, not even its game index.
     *
     * @param typeKey the kind of item, such as {@link SpecialItem#WONDERS}: 1 to 100 bytes with no
     *     comma, bar, line break or control character; not null
     * @param index the slot, 0 or more
     * @param item the item to put there, or null to clear the slot
     * @throws InvalidValueException if the key or the index is invalid, the item belongs to another
     *     game or its owner has no seat in this one, or the game already has 1,000 filled slots
     */
    public void setSpecialItem(String typeKey, int index, SpecialItem item) {
        Native.settlersGameSetSpecialItem(handle, typeKey, index, SpecialItem.handleOf(item));
    }

    /**
     * Saves the game.
     *
     * @return JSON text that {@link #fromJson} loads
     */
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
