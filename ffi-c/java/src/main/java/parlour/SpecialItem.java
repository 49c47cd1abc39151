package parlour;

import java.util.List;
import java.util.Objects;

/**
 * Something that a Settlers scenario lets players own, such as a wonder. Once in a game it is live:
 * a change through one object shows through all. The setters throw {@link InvalidValueException}
 * for an invalid value.
 */
public final class SpecialItem implements Cloneable {
    /** The type key of the wonders, and the key of their scenario. */
    public static final String WONDERS = "_SC_WOND";

    /** The level of a wonder that wins the game. */
    public static final int SC_WOND_WIN_LEVEL = 4;

    /** What a player must have to get the item; empty if nothing. */
    public final List<Requirement> req;

    private final Native.SpecialItemHandle handle;

    private SpecialItem(Native.SpecialItemHandle handle) {
        this.handle = handle;
        this.req = Requirement.listOf(Native.specialItemGetRequirements(handle));
    }

    /** An item at level 0 with no string value. Each argument may be null, or -1. */
    public SpecialItem(Player player, int coordinates, Resources cost, String requirements) {
        this(Native.specialItemNew(
                Player.handleOf(player), coordinates, Resources.toNative(cost), requirements));
    }

    /** An item with a level and a string value too, each checked as by its setter. */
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

    static Native.SpecialItemHandle handleOf(SpecialItem item) {
        return item == null ? null : item.handle;
    }

    /** A scenario's item. An unknown key or index gives one with no cost and no requirements. */
    public static SpecialItem makeKnownItem(String typeKey, int index) {
        return of(Native.specialItemMakeKnownItem(typeKey, index));
    }

    /** Loads what {@link #toJson} saved. The item knows its owner's seat, but no game. */
    public static SpecialItem fromJson(String json) {
        return of(Native.specialItemFromJson(json));
    }

    /**
     * PICK: builds the next level of the wonder at {@code gi}, and checks for a winner.
     *
     * @param pi the index in the player's list, which is always 0
     * @return whether a cost was paid
     * @throws IllegalMoveException saying why not, and what the player lacks
     */
    public static boolean playerPickItem(
            String typeKey, SettlersGame game, Player player, int gi, int pi) {
        return Native.specialItemPlayerPickItem(typeKey, game.handle, player.handle, gi, pi);
    }

    /**
     * SET or CLEAR.
     *
     * @throws IllegalMoveException for the wonders, which can only be picked
     */
    public static boolean playerSetItem(
            String typeKey, SettlersGame game, Player player, int gi, int pi, boolean isSet) {
        return Native.specialItemPlayerSetItem(typeKey, game.handle, player.handle, gi, pi, isSet);
    }

    /**
     * Whether the player meets all of a list, which may be null.
     *
     * @throws InvalidValueException on reaching a node list that the board lacks
     * @throws UnsupportedRuleException on reaching {@code S@P}
     */
    public static boolean checkRequirements(Player player, List<Requirement> requirements) {
        List<Requirement> all = requirements == null ? List.of() : requirements;
        String spec = String.join(",", all.stream().map(Requirement::toString).toList());
        return Native.requirementsAreMet(Native.requirementsParse(spec), player.handle);
    }

    /** Whether the player meets {@link #req} and, with {@code checkCost}, can pay too. */
    public boolean checkRequirements(Player player, boolean checkCost) {
        return Native.specialItemCheckRequirements(handle, player.handle, checkCost);
    }

    /** Whether the player can pay the cost, if there is one. */
    public boolean checkCost(Player player) {
        return Native.specialItemCheckCost(handle, player.handle);
    }

    /** Every requirement that the player misses and, with {@code checkCost}, every resource. */
    public List<Shortfall> unmet(Player player, boolean checkCost) {
        return Shortfall.listOf(Native.specialItemUnmet(handle, player.handle, checkCost));
    }

    /** The owner, or null. */
    public Player getPlayer() {
        Native.PlayerHandle player = Native.specialItemGetPlayer(handle);
        return player == null ? null : new Player(player);
    }

    /** Sets or clears the owner. An item in a game's list refuses a player of another game. */
    public void setPlayer(Player player) {
        Native.specialItemSetPlayer(handle, Player.handleOf(player));
    }

    /** The owner's seat, or -1. */
    public int getSeat() {
        return Native.specialItemGetSeat(handle);
    }

    /** The node or edge where the item stands, or -1. */
    public int getCoordinates() {
        return Native.specialItemGetCoordinates(handle);
    }

    /** Sets the coordinates, or clears them with -1. */
    public void setCoordinates(int coordinates) {
        Native.specialItemSetCoordinates(handle, coordinates);
    }

    /** How far the item is built, or how strong it is. */
    public int getLevel() {
        return Native.specialItemGetLevel(handle);
    }

    /** Sets the level: 0 or more. */
    public void setLevel(int level) {
        Native.specialItemSetLevel(handle, level);
    }

    /** The scenario's text for the item, such as {@code w1}, or null. */
    public String getStringValue() {
        return Native.specialItemGetStringValue(handle);
    }

    /** Sets or clears it: one line of 1 to 1,000 bytes, with no comma, bar or control character. */
    public void setStringValue(String stringValue) {
        Native.specialItemSetStringValue(handle, stringValue);
    }

    /** The English name, such as {@code Theater}, or null if the string value is not a wonder's. */
    public String getWonderName() {
        return Native.specialItemGetWonderName(handle);
    }

    /** The cost of the item or of its next level, or null. */
    public Resources getCost() {
        // No other thread can change a copy between the two calls.
        Native.SpecialItemHandle copy = Native.specialItemClone(handle);
        return Native.specialItemHasCost(copy)
                ? Resources.of(Native.specialItemGetCost(copy))
                : null;
    }

    /** Sets or clears the cost. */
    public void setCost(Resources cost) {
        Native.specialItemSetCost(handle, Resources.toNative(cost));
    }

    /** The item's index in its game's list, or -1. */
    public int getGameIndex() {
        return Native.specialItemGetGameIndex(handle);
    }

    /** Sets the game index, or clears it with -1. It does not move the item. */
    public void setGameIndex(int index) {
        Native.specialItemSetGameIndex(handle, index);
    }

    /** Saves the item. */
    public String toJson() {
        return Native.specialItemToJson(handle);
    }

    /** An independent item with the same fields and owner, in no list. */
    @Override
    public SpecialItem clone() {
        return of(Native.specialItemClone(handle));
    }

    /**
     * Whether the coordinates, the owner's seat and the level are the same. So wonders that nobody
     * owns are all equal: tell them apart by {@link #getGameIndex}.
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

    /** A minimum count of something, with one of the pieces at a location if there is one. */
    public static final class Requirement {
        /** What a requirement counts: S, C, V or L in the notation. */
        public enum Kind {
            SETTLEMENTS,
            CITIES,
            VICTORY_POINTS,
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
         * Reads a list such as {@code C@P,5L}.
         *
         * @throws InvalidValueException with the position of the mistake
         */
        public static List<Requirement> parse(String spec) {
            return listOf(Native.requirementsParse(spec));
        }

        /** Loads what {@link #toJson} saved. */
        public static Requirement fromJson(String json) {
            return new Requirement(Native.requirementsFromJson(json), 0);
        }

        /** What is counted. */
        public Kind getKind() {
            return Kind.values()[fields.kind()];
        }

        /** The minimum, over all the player's pieces of this kind wherever they are. */
        public int getCount() {
            return fields.count();
        }

        /** Whether one of them must be at a port. */
        public boolean isAtPort() {
            return fields.atPort();
        }

        /** The node list that one of them must be on, such as {@code N2}, or null. */
        public String getAtNodes() {
            return fields.atNodes() == -1 ? null : "N" + fields.atNodes();
        }

        /** Saves the requirement. */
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
