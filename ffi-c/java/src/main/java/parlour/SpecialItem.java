package parlour;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/**
 * Something that a Settlers scenario lets players own, such as a wonder. Once an item is in a game
 * it is live: a change made through one object shows through every other object for that item.
 *
 * <pre>{@code
 * SpecialItem monument = SpecialItem.makeKnownItem(SpecialItem.WONDERS, 3);
 * System.out.println(monument.getCost()); // 2 ore, 3 wheat
 * System.out.println(monument.req); // [C@P, 5L]
 * Player player = new SettlersGame(4).getPlayer(0);
 * player.setResources(new Resources(0, 2, 0, 3, 0));
 * System.out.println(monument.checkCost(player)); // true
 * System.out.println(monument.checkRequirements(player, false)); // false
 * }</pre>
 */
public final class SpecialItem implements Cloneable {
    /** The type key of the wonders, and the key of their scenario. */
    public static final String WONDERS = "_SC_WOND";

    /** The level of a wonder that wins the game. */
    public static final int SC_WOND_WIN_LEVEL = 4;

    /** What a player must have to get the item. The list may be empty, and cannot be changed. */
    public final List<Requirement> req;

    final Native.SpecialItemHandle handle;

    private SpecialItem(Native.SpecialItemHandle handle) {
        this.handle = handle;
        this.req = Requirement.listOf(Native.specialItemGetRequirements(handle));
    }

    /**
     * Creates an item at level 0 with no string value.
     *
     * @param player the owner, or null for none
     * @param coordinates the node or edge where the item stands, 0 or more, or -1 for none
     * @param cost what the item costs, or null if it is free
     * @param requirements text that {@link Requirement#parse} reads, such as {@code C@P,5L}, or
     *     null for none
     * @throws InvalidValueException if the coordinates are below -1, or the requirements cannot be
     *     read
     */
    public SpecialItem(Player player, int coordinates, Resources cost, String requirements) {
        this(Native.specialItemNew(
                Player.handleOf(player), coordinates, Resources.toNative(cost), requirements));
    }

    /**
     * Creates an item with a level and a string value.
     *
     * @param player the owner, or null for none
     * @param coordinates the node or edge where the item stands, 0 or more, or -1 for none
     * @param level how far the item is built, 0 or more
     * @param stringValue 1 to 1,000 bytes with no comma, bar, line break or control character, or
     *     null for none
     * @param cost what the item costs, or null if it is free
     * @param requirements text that {@link Requirement#parse} reads, such as {@code C@P,5L}, or
     *     null for none
     * @throws InvalidValueException if the coordinates are below -1, the level is negative, the
     *     string value is invalid, or the requirements cannot be read
     */
    public SpecialItem(
            Player player,
            int coordinates,
            int level,
            String stringValue,
            Resources cost,
            String requirements) {
        this(Native.specialItemNewWithLevel(
                Player.handleOf(player),
                coordinates,
                level,
                stringValue,
                Resources.toNative(cost),
                requirements));
    }

    static SpecialItem of(Native.SpecialItemHandle handle) {
        return handle == null ? null : new SpecialItem(handle);
    }

    static Map<String, Map<Integer, SpecialItem>> byKeyAndIndex(Native.SpecialItemsHandle items) {
        Map<String, Map<Integer, SpecialItem>> byKey = new TreeMap<>();
        for (int at = 0; at < Native.specialItemsLen(items); at++) {
            byKey.computeIfAbsent(Native.specialItemsGetTypeKey(items, at), key -> new TreeMap<>())
                    .put(
                            Native.specialItemsGetSlot(items, at),
                            of(Native.specialItemsGet(items, at)));
        }
        byKey.replaceAll((key, byIndex) -> Collections.unmodifiableMap(byIndex));
        return Collections.unmodifiableMap(byKey);
    }

    static Native.SpecialItemHandle handleOf(SpecialItem item) {
        return item == null ? null : item.handle;
    }

    /**
     * Creates one of a scenario's items. An unknown key or index gives an item with no cost and no
     * requirements.
     *
     * @param typeKey the kind of item, such as {@link #WONDERS}; not null
     * @param index the item's game index, 0 or more, or -1 for none; the wonders are 1 to 7
     * @return a new item that has no owner and is in no game
     * @throws InvalidValueException if the key is null, or the index is below -1
     */
    public static SpecialItem makeKnownItem(String typeKey, int index) {
        return of(Native.specialItemMakeKnownItem(typeKey, index));
    }

    /**
     * Loads what {@link #toJson} saved. The item knows its owner's seat, but no game.
     *
     * @param json the saved text, which may come from any language that parlour supports; not null
     * @return the item that was saved
     * @throws InvalidValueException if the text is null, malformed or too large, holds another type
     *     or an invalid value, or has a newer format
     */
    public static SpecialItem fromJson(String json) {
        return of(Native.specialItemFromJson(json));
    }

    /**
     * Builds the next level of a wonder for a player, and checks for a winner. This is the PICK
     * request of JSettlers. The first level also takes one of the player's ships, and makes the
     * player the wonder's owner.
     *
     * @param typeKey the kind of item, which must be {@link #WONDERS}; not null
     * @param game a game in {@link GameState#PLAY1} or {@link GameState#SPECIAL_BUILDING}; not null
     * @param player that game's current player; not null
     * @param gi the wonder's index in the game's list, from 1 to one more than the number of seats
     * @param pi the index in the player's list, which must be 0
     * @return whether a cost was paid
     * @throws InvalidValueException if the key is null, the player belongs to another game, or a
     *     requirement names a node list that the board lacks
     * @throws IllegalMoveException if it is the wrong turn or phase, the key or an index is wrong,
     *     or {@link SettlersGame#checkWonder} would refuse the move; the message says what the
     *     player lacks
     * @throws UnsupportedRuleException if the check reaches the requirement {@code S@P}, which no
     *     standard wonder has
     */
    public static boolean playerPickItem(
            String typeKey, SettlersGame game, Player player, int gi, int pi) {
        return Native.specialItemPlayerPickItem(typeKey, game.handle, player.handle, gi, pi);
    }

    /**
     * Asks to set or clear an item, as the SET and CLEAR requests of JSettlers do. It is always
     * refused, because wonders can only be picked and no other kind of item is known.
     *
     * @param typeKey the kind of item, such as {@link #WONDERS}; not null
     * @param game the game to change; not null
     * @param player one of that game's players; not null
     * @param gi the index in the game's list, or -1 for none
     * @param pi the index in the player's list, or -1 for none
     * @param isSet true to set the item, or false to clear it
     * @return nothing at present, since every call throws
     * @throws InvalidValueException if the key is null, or the player belongs to another game
     * @throws IllegalMoveException if the arguments are valid, with the reason {@code not_settable}
     *     for the wonders and {@code unknown_type} for any other key
     */
    public static boolean playerSetItem(
            String typeKey, SettlersGame game, Player player, int gi, int pi, boolean isSet) {
        return Native.specialItemPlayerSetItem(typeKey, game.handle, player.handle, gi, pi, isSet);
    }

    /**
     * Tells whether a player meets a list of requirements. They are checked in order, stopping at
     * the first that is not met.
     *
     * @param player the player to check, on the board of that player's game, or null for nobody,
     *     who meets none
     * @param requirements the list to check, or null for none
     * @return true if every requirement is met
     * @throws InvalidValueException if the check reaches a requirement whose node list the board
     *     lacks, or the list is longer than 1,000 bytes as text
     * @throws UnsupportedRuleException if the check reaches {@code S@P}, since only a city can be
     *     required at a port
     */
    public static boolean checkRequirements(Player player, List<Requirement> requirements) {
        List<Requirement> all = requirements == null ? List.of() : requirements;
        String spec = String.join(",", all.stream().map(Requirement::toString).toList());
        return player != null
                && Native.requirementsAreMet(Native.requirementsParse(spec), player.handle);
    }

    /**
     * Tells whether a player meets this item's requirements, {@link #req}. They are checked in
     * order, stopping at the first that is not met.
     *
     * @param player the player to check, on the board of that player's game, or null for nobody,
     *     who fails
     * @param checkCost true to check first that the player can pay the cost
     * @return true if the player passes every check
     * @throws InvalidValueException if the check reaches a requirement whose node list the board
     *     lacks
     * @throws UnsupportedRuleException if the check reaches {@code S@P}, since only a city can be
     *     required at a port
     */
    public boolean checkRequirements(Player player, boolean checkCost) {
        return player != null
                && Native.specialItemCheckRequirements(handle, player.handle, checkCost);
    }

    /**
     * Tells whether a player can pay for this item. Nothing is paid.
     *
     * @param player the player whose resources are checked, or null for nobody, who cannot pay
     * @return true if the player has enough, or the item has no cost
     */
    public boolean checkCost(Player player) {
        return player != null && Native.specialItemCheckCost(handle, player.handle);
    }

    /**
     * Lists everything that keeps a player from this item. A requirement that cannot be checked is
     * skipped if an earlier one is already missed.
     *
     * @param player the player to check, on the board of that player's game; not null
     * @param checkCost true to list the missing resources too
     * @return the missed requirements and then the missing resources, or an empty list if there are
     *     none
     * @throws InvalidValueException if the check reaches a requirement whose node list the board
     *     lacks
     * @throws UnsupportedRuleException if the check reaches {@code S@P}, since only a city can be
     *     required at a port
     */
    public List<Shortfall> unmet(Player player, boolean checkCost) {
        return Shortfall.listOf(Native.specialItemUnmet(handle, player.handle, checkCost));
    }

    /**
     * {@return the owner, or null if there is none} An item from {@link #fromJson} gives null until
     * it is put in a game, though {@link #getSeat} still knows its owner's seat.
     */
    public Player getPlayer() {
        Native.PlayerHandle player = Native.specialItemGetPlayer(handle);
        return player == null ? null : new Player(player);
    }

    /**
     * Sets or clears the owner.
     *
     * @param player the new owner, or null for none
     * @throws InvalidValueException if the item is in a list of one game, and the player belongs to
     *     another
     */
    public void setPlayer(Player player) {
        Native.specialItemSetPlayer(handle, Player.handleOf(player));
    }

    /** {@return the owner's seat, or -1 if there is no owner} */
    public int getSeat() {
        return Native.specialItemGetSeat(handle);
    }

    /** {@return the node or edge where the item stands, or -1 if it has none} */
    public int getCoordinates() {
        return Native.specialItemGetCoordinates(handle);
    }

    /**
     * Sets or clears where the item stands.
     *
     * @param coordinates a node or an edge, 0 or more, or -1 for none
     * @throws InvalidValueException if the coordinates are below -1
     */
    public void setCoordinates(int coordinates) {
        Native.specialItemSetCoordinates(handle, coordinates);
    }

    /** {@return how far the item is built, or how strong it is} */
    public int getLevel() {
        return Native.specialItemGetLevel(handle);
    }

    /**
     * Sets the level, without paying a cost or checking for a winner.
     *
     * @param level how far the item is built, 0 or more
     * @throws InvalidValueException if the level is negative
     */
    public void setLevel(int level) {
        Native.specialItemSetLevel(handle, level);
    }

    /** {@return the scenario's text for the item, such as {@code w1}, or null if it has none} */
    public String getStringValue() {
        return Native.specialItemGetStringValue(handle);
    }

    /**
     * Sets or clears the scenario's text for the item.
     *
     * @param stringValue 1 to 1,000 bytes with no comma, bar, line break or control character, or
     *     null for none
     * @throws InvalidValueException if the text is empty or too long, or holds one of those
     *     characters
     */
    public void setStringValue(String stringValue) {
        Native.specialItemSetStringValue(handle, stringValue);
    }

    /**
     * {@return the English name, such as {@code Theater}, or null if the string value is not a
     * wonder's}
     */
    public String getWonderName() {
        return Native.specialItemGetWonderName(handle);
    }

    /** {@return the cost of the item or of its next level, or null if it is free} */
    public Resources getCost() {
        // No other thread can change a copy between the two calls.
        Native.SpecialItemHandle copy = Native.specialItemClone(handle);
        return Native.specialItemHasCost(copy)
                ? Resources.of(Native.specialItemGetCost(copy))
                : null;
    }

    /**
     * Sets or clears the cost.
     *
     * @param cost what the item or its next level costs, or null to make it free
     */
    public void setCost(Resources cost) {
        Native.specialItemSetCost(handle, Resources.toNative(cost));
    }

    /** {@return the item's index in its game's list, or -1 if none is set} */
    public int getGameIndex() {
        return Native.specialItemGetGameIndex(handle);
    }

    /**
     * Sets or clears the game index. This does not move the item in any list.
     *
     * @param index 0 or more, or -1 for none
     * @throws InvalidValueException if the index is below -1
     */
    public void setGameIndex(int index) {
        Native.specialItemSetGameIndex(handle, index);
    }

    /**
     * Saves the item.
     *
     * @return JSON text that {@link #fromJson} loads
     */
    public String toJson() {
        return Native.specialItemToJson(handle);
    }

    /** {@return an independent item with the same fields and owner, which is in no list} */
    @Override
    public SpecialItem clone() {
        return of(Native.specialItemClone(handle));
    }

    /**
     * Compares the coordinates, the owner's seat and the level, and nothing else. Wonders that
     * nobody has started are therefore all equal: tell them apart by {@link #getGameIndex}.
     *
     * @param other any object, or null
     * @return true if it is an item with the same three values
     */
    @Override
    public boolean equals(Object other) {
        return other instanceof SpecialItem item && Native.specialItemEquals(handle, item.handle);
    }

    @Override
    public int hashCode() {
        return Objects.hash(getCoordinates(), getSeat(), getLevel());
    }

    @Override
    public String toString() {
        return Native.specialItemToString(handle);
    }

    /**
     * A minimum count of something that a player must have. A requirement for settlements or cities
     * may also name a location where one of them must stand.
     */
    public static final class Requirement {
        /** What a requirement counts. */
        public enum Kind {
            /** Settlements, written {@code S}. A city is not a settlement. */
            SETTLEMENTS,
            /** Cities, written {@code C}. */
            CITIES,
            /** Total victory points, written {@code V}. */
            VICTORY_POINTS,
            /** The length of the player's longest route, written {@code L}. */
            LONGEST_ROUTE
        }

        private final Native.Requirement fields;
        private final String text;

        private Requirement(Native.RequirementsHandle list, int index) {
            this.fields = Native.requirementsGet(list, index);
            this.text = Native.requirementsGetText(list, index);
        }

        private static List<Requirement> listOf(Native.RequirementsHandle list) {
            return Lists.of(Native.requirementsLen(list), index -> new Requirement(list, index));
        }

        /**
         * Reads a list of requirements such as {@code C@P,5L}.
         *
         * <p>Each is an optional count followed by {@code S}, {@code C}, {@code V} or {@code L}.
         * Settlements and cities may then have {@code @P} for a port, or {@code @N1} to {@code @N9}
         * for one of the board's node lists.
         *
         * @param spec up to 1,000 bytes in upper case, with commas between the requirements and no
         *     spaces; not null
         * @return the requirements in order, or an empty list for an empty string
         * @throws InvalidValueException if the text is null or too long, or has a mistake, whose
         *     position the message gives
         */
        public static List<Requirement> parse(String spec) {
            return listOf(Native.requirementsParse(spec));
        }

        /**
         * Loads what {@link #toJson} saved.
         *
         * @param json the saved text, which may come from any language that parlour supports; not
         *     null
         * @return the requirement that was saved
         * @throws InvalidValueException if the text is null, malformed or too large, holds another
         *     type or an invalid value, or has a newer format
         */
        public static Requirement fromJson(String json) {
            return new Requirement(Native.requirementsFromJson(json), 0);
        }

        /** {@return what is counted} */
        public Kind getKind() {
            return Codes.REQUIREMENT.value(fields.kind());
        }

        /** {@return the least that the player must have, counting pieces wherever they stand} */
        public int getCount() {
            return fields.count();
        }

        /** {@return whether one of the counted pieces must be at a port} */
        public boolean isAtPort() {
            return fields.atPort();
        }

        /**
         * {@return the node list that one of the counted pieces must be on, such as {@code N2}, or
         * null if there is none}
         */
        public String getAtNodes() {
            return fields.atNodes() == -1 ? null : "N" + fields.atNodes();
        }

        /**
         * Saves the requirement.
         *
         * @return JSON text that {@link #fromJson} loads
         */
        public String toJson() {
            return Native.requirementsGetJson(Native.requirementsParse(text), 0);
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Requirement requirement && text.equals(requirement.text);
        }

        @Override
        public int hashCode() {
            return text.hashCode();
        }

        @Override
        public String toString() {
            return text;
        }
    }
}
