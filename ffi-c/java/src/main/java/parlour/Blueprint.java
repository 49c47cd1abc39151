package parlour;

/**
 * A scenario of Settlers: a map, its regions, the pirate and the wonders. It never changes, and one
 * that exists can be played.
 *
 * <pre>{@code
 * Blueprint rock = Blueprint.parse("ore 10, wool 2 / grain 9, desert, hills 6 / forest 8, grain 4");
 * SettlersTable table = new SettlersTable(rock, 2, SettlersRules.STANDARD, 1, null);
 * System.out.println(table.getBoard().getHexes().size()); // 7
 * }</pre>
 */
public final class Blueprint {
    final Native.BlueprintHandle handle;

    Blueprint(Native.BlueprintHandle handle) {
        this.handle = handle;
    }

    /**
     * Gives the blueprint of a built-in scenario.
     *
     * @param scenario which one; not null
     * @param players the number of seats, from 2 to 6
     * @return the blueprint for so many
     * @throws InvalidValueException if the number is out of range
     */
    public static Blueprint builtIn(SettlersRules.Scenario scenario, int players) {
        return new Blueprint(Native.blueprintBuiltIn(Codes.SCENARIO.code(scenario), players));
    }

    /**
     * Reads a map that is drawn as rows of text, or JSON: a blueprint's keys, or its save.
     *
     * @param source up to 200,000 bytes; not null
     * @return the blueprint
     * @throws InvalidValueException with the first thing that cannot be read, or that would stop a
     *     game from being played
     */
    public static Blueprint parse(String source) {
        return new Blueprint(Native.blueprintParse(source));
    }

    /**
     * Adds a wonder.
     *
     * @param item its cost and requirements, with its name as the string value; not null
     * @param levels how many levels it has, from 1 to 10
     * @param points what each is worth, from 0 to 5
     * @return a copy of this blueprint with that wonder
     * @throws InvalidValueException if nobody could build it on this map
     */
    public Blueprint withWonder(SpecialItem item, int levels, int points) {
        return new Blueprint(Native.blueprintWithWonder(handle, item.handle, levels, points));
    }

    /** {@return its keys, such as {@code name} and {@code wonders}} */
    public Data getData() {
        return new Data(Native.blueprintGetData(handle));
    }

    /** {@return JSON text that {@link #parse} loads} */
    public String toJson() {
        return Native.blueprintToJson(handle);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Blueprint it && toJson().equals(it.toJson());
    }

    @Override
    public int hashCode() {
        return toJson().hashCode();
    }

    @Override
    public String toString() {
        return Native.blueprintToString(handle);
    }
}
