package parlour;

/**
 * An action of Settlers, taken apart. A part that it lacks is null, or -1. It prints as its text.
 *
 * <pre>{@code
 * SettlersAction action = SettlersAction.parse("ROAD 0x406-0x405");
 * System.out.println(action.kind() + " at " + action.place()); // road at 0x405-0x406
 * }</pre>
 *
 * @param text the whole action, which a table takes
 * @param kind its first word
 * @param place where a piece, the robber or the pirate goes
 * @param origin where a ship that moves comes from
 * @param resource the resource that is named, discarded or taken, or that the bank is given
 * @param wanted the resource that the bank is asked for
 * @param number the seat, the wonder's index, or the rate of a trade that names one
 * @param give what an offer would give
 * @param get what it would get
 */
public record SettlersAction(
        String text,
        String kind,
        String place,
        String origin,
        String resource,
        String wanted,
        int number,
        Resources give,
        Resources get) {
    /**
     * Reads an action.
     *
     * @param text like {@code road 0x405-0x406}; not null
     * @return its parts
     * @throws InvalidValueException if it is no action
     */
    public static SettlersAction parse(String text) {
        Data it = new Data(Native.settlersActionParse(text));
        return new SettlersAction(
                it.getText("text"),
                it.getText("kind"),
                it.getTextOrNull("place"),
                it.getTextOrNull("origin"),
                it.getTextOrNull("resource"),
                it.getTextOrNull("wanted"),
                it.getInt("number"),
                it.getResources("give"),
                it.getResources("get"));
    }

    @Override
    public String toString() {
        return text;
    }
}
