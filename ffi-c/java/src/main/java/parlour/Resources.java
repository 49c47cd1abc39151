package parlour;

/** An amount of each Settlers resource. None may be negative. */
public record Resources(int clay, int ore, int sheep, int wheat, int wood) {
    /** Checks the amounts. */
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

    /** Loads what {@link #toJson} saved. */
    public static Resources fromJson(String json) {
        return of(Native.resourcesFromJson(json));
    }

    /** Whether there is at least as much of everything as in {@code other}. */
    public boolean contains(Resources other) {
        return Native.resourcesContains(toNative(this), toNative(other));
    }

    /** Saves the amounts. */
    public String toJson() {
        return Native.resourcesToJson(toNative(this));
    }

    /** The amounts as text, such as {@code 1 clay, 3 sheep}. */
    @Override
    public String toString() {
        return Native.resourcesToString(toNative(this));
    }
}
