package parlour;

import java.util.Collection;
import java.util.List;
import java.util.Map;

/** A seat of a {@link SettlersGame}. It is live: every change shows in the game. */
public final class Player {
    final Native.PlayerHandle handle;

    Player(Native.PlayerHandle handle) {
        this.handle = handle;
    }

    static Native.PlayerHandle handleOf(Player player) {
        return player == null ? null : player.handle;
    }

    /** {@return the seat number} */
    public int getSeat() {
        return Native.playerGetSeat(handle);
    }

    /** {@return the game that the player is in} */
    public SettlersGame getGame() {
        return new SettlersGame(Native.playerGetGame(handle));
    }

    /** {@return the resource cards in hand} */
    public Resources getResources() {
        return Resources.of(Native.playerGetResources(handle));
    }

    /**
     * Replaces the resource cards in hand.
     *
     * @param resources the player's whole new hand; not null
     * @throws InvalidValueException if the resources are null
     */
    public void setResources(Resources resources) {
        Native.playerSetResources(handle, Resources.toNative(resources));
    }

    /** {@return the nodes where the player has a settlement} A city is not a settlement. */
    public List<Integer> getSettlements() {
        return Lists.of(Native.playerGetSettlements(handle));
    }

    /**
     * Replaces the player's settlements.
     *
     * @param nodes up to 1,000 different node coordinates, each 0 or more
     * @throws InvalidValueException if a node is negative or repeated, or there are more than 1,000
     */
    public void setSettlements(int... nodes) {
        Native.playerSetSettlements(handle, nodes);
    }

    /**
     * Replaces the player's settlements.
     *
     * @param nodes up to 1,000 different node coordinates, each 0 or more; not null
     * @throws InvalidValueException if a node is negative or repeated, or there are more than 1,000
     */
    public void setSettlements(Collection<Integer> nodes) {
        setSettlements(Lists.unboxed(nodes));
    }

    /** {@return the nodes where the player has a city} */
    public List<Integer> getCities() {
        return Lists.of(Native.playerGetCities(handle));
    }

    /**
     * Replaces the player's cities.
     *
     * @param nodes up to 1,000 different node coordinates, each 0 or more
     * @throws InvalidValueException if a node is negative or repeated, or there are more than 1,000
     */
    public void setCities(int... nodes) {
        Native.playerSetCities(handle, nodes);
    }

    /**
     * Replaces the player's cities.
     *
     * @param nodes up to 1,000 different node coordinates, each 0 or more; not null
     * @throws InvalidValueException if a node is negative or repeated, or there are more than 1,000
     */
    public void setCities(Collection<Integer> nodes) {
        setCities(Lists.unboxed(nodes));
    }

    /** {@return the length of this player's longest route of roads and ships} */
    public int getLongestRoute() {
        return Native.playerGetLongestRoute(handle);
    }

    /**
     * Sets the length of the longest route.
     *
     * @param length the number of roads and ships in it, 0 or more
     * @throws InvalidValueException if the length is negative
     */
    public void setLongestRoute(int length) {
        Native.playerSetLongestRoute(handle, length);
    }

    /** {@return all victory points, hidden ones included} */
    public int getTotalVp() {
        return Native.playerGetTotalVp(handle);
    }

    /**
     * Sets the victory points. This does not end the game, so follow it with
     * {@link SettlersGame#checkForWinner}.
     *
     * @param points the total including hidden points, 0 or more
     * @throws InvalidValueException if the total is negative
     */
    public void setTotalVp(int points) {
        Native.playerSetTotalVp(handle, points);
    }

    /** {@return the number of ships not yet placed, from 0 to 15} */
    public int getShipsLeft() {
        return Native.playerGetShipsLeft(handle);
    }

    /**
     * Sets the number of ships not yet placed.
     *
     * @param ships from 0 to 15
     * @throws InvalidValueException if the number is out of range
     */
    public void setShipsLeft(int ships) {
        Native.playerSetShipsLeft(handle, ships);
    }

    /**
     * Looks up an item in the player's list.
     *
     * @param typeKey the kind of item, such as {@link SpecialItem#WONDERS}; not null
     * @param index the slot, from 0; a player's wonder is in slot 0
     * @return the live item, or null if the slot is empty or the index is negative
     * @throws InvalidValueException if the key is null
     */
    public SpecialItem getSpecialItem(String typeKey, int index) {
        return SpecialItem.of(Native.playerGetSpecialItem(handle, typeKey, index));
    }

    /** {@return the live items in the player's list, by type key and then by index} */
    public Map<String, Map<Integer, SpecialItem>> getSpecialItems() {
        return SpecialItem.byKeyAndIndex(Native.playerGetSpecialItems(handle));
    }

    /**
     * Fills or clears a slot of the player's list. The item becomes live in this game, and none of
     * its fields change, not even its owner.
     *
     * @param typeKey the kind of item, such as {@link SpecialItem#WONDERS}: 1 to 100 bytes with no
     *     comma, bar, line break or control character; not null
     * @param index the slot, 0 or more
     * @param item the item to put there, or null to clear the slot
     * @throws InvalidValueException if the key or the index is invalid, the item belongs to another
     *     game or its owner has no seat in this one, or the game already has 1,000 filled slots
     */
    public void setSpecialItem(String typeKey, int index, SpecialItem item) {
        Native.playerSetSpecialItem(handle, typeKey, index, SpecialItem.handleOf(item));
    }

    /**
     * Tells whether another object is the same seat of the same game.
     *
     * @param other any object, or null
     * @return true only for this seat of this very game, and not of a saved copy
     */
    @Override
    public boolean equals(Object other) {
        return other instanceof Player player && Native.playerEquals(handle, player.handle);
    }

    @Override
    public int hashCode() {
        return getSeat();
    }

    @Override
    public String toString() {
        return "seat " + getSeat();
    }
}
