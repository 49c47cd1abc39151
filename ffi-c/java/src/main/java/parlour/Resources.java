package parlour;

/**
 * An amount of each Settlers resource, such as a player's hand or the cost of an item. The boxed
 * game calls clay brick, sheep wool, wheat grain and wood lumber.
 *
 * @param clay the number of clay cards, 0 or more
 * @param ore the number of ore cards, 0 or more
 * @param sheep the number of sheep cards, 0 or more
 * @param wheat the number of wheat cards, 0 or more
 * @param wood the number of wood cards, 0 or more
 */
public record Resources(int clay, int ore, int sheep, int wheat, int wood) {
    /**
     * Creates a set of amounts.
     *
     * @param clay the number of clay cards, 0 or more
     * @param ore the number of ore cards, 0 or more
     * @param sheep the number of sheep cards, 0 or more
     * @param wheat the number of wheat cards, 0 or more
     * @param wood the number of wood cards, 0 or more
     * @throws InvalidValueException if an amount is negative
     */
    public Resources {
        Native.resourcesCheck(new Native.Resources(clay, ore, sheep, wheat, wood));
    }

    static Resources of(Native.Resources it) {
        return new Resources(it.clay(), it.ore(), it.sheep(), it.wheat(), it.wood());
    }

    static Native.Resources toNative(Resources it) {
        return it == null
                ? null
                : new Native.Resources(it.clay, it.ore, it.sheep, it.wheat, it.wood);
    }

    /**
     * Loads what {@link #toJson} saved.
     *
     * @param json the saved text, which may come from any language that parlour supports; not null
     * @return the amounts that were saved
     * @throws InvalidValueException if the text is null, malformed or too large, holds another type
     *     or an invalid value, or has a newer format
     */
    public static Resources fromJson(String json) {
        return of(Native.resourcesFromJson(json));
    }

    /**
     * Tells whether these resources are enough to pay a cost.
     *
     * @param other the amounts that are needed; not null
     * @return true if there is at least as much of every resource here as in {@code other}
     * @throws InvalidValueException if {@code other} is null
     */
    public boolean contains(Resources other) {
        return Native.resourcesContains(toNative(this), toNative(other));
    }

    /**
     * Adds other amounts to these.
     *
     * @param other the amounts to add; not null
     * @return both together
     * @throws InvalidValueException if {@code other} is null, or a sum is too large for an int
     */
    public Resources plus(Resources other) {
        return of(Native.resourcesPlus(toNative(this), toNative(other)));
    }

    /**
     * Takes other amounts from these.
     *
     * @param other the amounts to take; not null
     * @return what is left
     * @throws InvalidValueException if {@code other} is null, or there is too little of something
     */
    public Resources minus(Resources other) {
        return of(Native.resourcesMinus(toNative(this), toNative(other)));
    }

    /**
     * Saves the amounts.
     *
     * @return JSON text that {@link #fromJson} loads
     */
    public String toJson() {
        return Native.resourcesToJson(toNative(this));
    }

    /** {@return the amounts as text, such as {@code 1 clay, 3 sheep}} */
    @Override
    public String toString() {
        return Native.resourcesToString(toNative(this));
    }
}
