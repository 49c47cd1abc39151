package parlour;

import java.util.Collection;
import java.util.List;

/** A seat of a {@link SettlersGame}. It is live: every change shows in the game. */
public final class Player {
    final Native.PlayerHandle handle;

    Player(Native.PlayerHandle handle) {
        this.handle = handle;
    }

    static Native.PlayerHandle handleOf(Player player) {
        return player == null ? null : player.handle;
    }

    /** The seat number. */
    public int getSeat() {
        return Native.playerGetSeat(handle);
    }

    /** The game that the player is in. */
    public SettlersGame getGame() {
        return new SettlersGame(Native.playerGetGame(handle));
    }

    /** The resource cards in hand. */
    public Resources getResources() {
        return Resources.of(Native.playerGetResources(handle));
    }

    /** Replaces the resource cards in hand. */
    public void setResources(Resources resources) {
        Native.playerSetResources(handle, Resources.toNative(resources));
    }

    /** The nodes with a settlement. A city is not a settlement. */
    public List<Integer> getSettlements() {
        return Lists.of(Native.playerGetSettlements(handle));
    }

    /** Replaces the settlements. */
    public void setSettlements(int... nodes) {
        Native.playerSetSettlements(handle, nodes);
    }

    /** Replaces the settlements. */
    public void setSettlements(Collection<Integer> nodes) {
        setSettlements(Lists.unboxed(nodes));
    }

    /** The nodes with a city. */
    public List<Integer> getCities() {
        return Lists.of(Native.playerGetCities(handle));
    }

    /** Replaces the cities. */
    public void setCities(int... nodes) {
        Native.playerSetCities(handle, nodes);
    }

    /** Replaces the cities. */
    public void setCities(Collection<Integer> nodes) {
        setCities(Lists.unboxed(nodes));
    }

    /** The length of this player's longest route of roads and ships. */
    public int getLongestRoute() {
        return Native.playerGetLongestRoute(handle);
    }

    /** Sets the length of the longest route. */
    public void setLongestRoute(int length) {
        Native.playerSetLongestRoute(handle, length);
    }

    /** All victory points, hidden ones included. */
    public int getTotalVp() {
        return Native.playerGetTotalVp(handle);
    }

    /** Sets the victory points. Follow it with {@link SettlersGame#checkForWinner}. */
    public void setTotalVp(int points) {
        Native.playerSetTotalVp(handle, points);
    }

    /** The ships not yet placed. */
    public int getShipsLeft() {
        return Native.playerGetShipsLeft(handle);
    }

    /** Sets the ships not yet placed: 0 to 15. */
    public void setShipsLeft(int ships) {
        Native.playerSetShipsLeft(handle, ships);
    }

    /** The live item in the player's list, or null if that slot is empty. */
    public SpecialItem getSpecialItem(String typeKey, int index) {
        return SpecialItem.of(Native.playerGetSpecialItem(handle, typeKey, index));
    }

    /** Fills or clears a slot of the player's list, and makes {@code item} live. */
    public void setSpecialItem(String typeKey, int index, SpecialItem item) {
        Native.playerSetSpecialItem(handle, typeKey, index, SpecialItem.handleOf(item));
    }

    /** Whether the other is the same seat of the same game. */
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
