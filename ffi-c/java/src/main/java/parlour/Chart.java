package parlour;

import java.util.Collection;

/**
 * A blackjack strategy that says what to do with each total or pair against each upcard. A chart
 * never changes: to make another, edit its CSV and read that back.
 *
 * <pre>{@code
 * Chart chart = new Analysis(BlackjackRules.STANDARD).chart();
 * Set<BlackjackAction> legal = EnumSet.of(BlackjackAction.HIT, BlackjackAction.STAND);
 * System.out.println(chart.action(new Hand("T 3"), "6", legal)); // STAND
 * System.out.println(Chart.fromCsv(chart.toCsv()).equals(chart)); // true
 * }</pre>
 */
public final class Chart {
    final Native.ChartHandle handle;

    Chart(Native.ChartHandle handle) {
        this.handle = handle;
    }

    /**
     * Reads a chart from CSV as spreadsheets save it, with commas, semicolons or tabs between the
     * cells. {@link #toCsv} shows the layout.
     *
     * <p>A cell is {@code H} to hit, {@code S} to stand or {@code P} to split. {@code Dh} and
     * {@code Ds} mean double if allowed, and otherwise hit or stand. {@code Rh}, {@code Rs} and
     * {@code Rp} mean surrender if allowed, and otherwise hit, stand or split.
     *
     * @param csv up to 100,000 bytes, with a heading of upcards and a row for each total and pair;
     *     not null
     * @return the chart that the text describes
     * @throws InvalidValueException if the text is too large, the heading or a row is missing, or a
     *     cell is wrong; the message names a wrong cell by its row and column
     */
    public static Chart fromCsv(String csv) {
        return new Chart(Native.chartFromCsv(csv));
    }

    /**
     * Loads what {@link #toJson} saved.
     *
     * @param json the saved text, which may come from any language that parlour supports; not null
     * @return the chart that was saved
     * @throws InvalidValueException if the text is null, malformed or too large, holds another type
     *     or an invalid value, or has a newer format
     */
    public static Chart fromJson(String json) {
        return new Chart(Native.chartFromJson(json));
    }

    /**
     * Decides each cell like {@code Ph}, which splits only if a split hand may be doubled.
     *
     * @param rules the rules to play by; not null
     * @return a chart without such cells
     */
    public Chart forRules(BlackjackRules rules) {
        return new Chart(Native.chartForRules(handle, rules.fields));
    }

    /**
     * Chooses an action by the chart. It never takes insurance.
     *
     * @param hand the player's cards; not null
     * @param upcard the dealer's face-up card as a rank or a card, such as {@code T}, {@code 10} or
     *     {@code KH}; not null
     * @param legal the actions to choose from, as {@link BlackjackTable#legalActions} lists them;
     *     not null
     * @return the chart's action if that is legal, and otherwise {@link BlackjackAction#DECLINE}
     * @throws InvalidValueException if the upcard cannot be read, the hand has no decision, or the
     *     cell is like {@code Ph} and so needs the rules
     * @throws IllegalMoveException if neither of those actions is legal
     */
    public BlackjackAction action(Hand hand, String upcard, Collection<BlackjackAction> legal) {
        int[] numbers = legal.stream().mapToInt(Codes.ACTION::code).toArray();
        return Codes.ACTION.value(Native.chartAction(handle, hand.toString(), upcard, numbers));
    }

    /**
     * Chooses an action as {@link #action(Hand, String, Collection)} does, under known rules.
     *
     * @param hand the player's cards; not null
     * @param upcard the dealer's face-up card; not null
     * @param legal the actions to choose from; not null
     * @param rules the rules, which decide a cell like {@code Ph}; not null
     * @return the chart's action
     */
    public BlackjackAction action(
            Hand hand, String upcard, Collection<BlackjackAction> legal, BlackjackRules rules) {
        return forRules(rules).action(hand, upcard, legal);
    }

    /** {@return a drawing of the chart in colour, with a key} */
    public Picture picture() {
        return new Picture(Native.chartPicture(handle));
    }

    /** {@return the chart as CSV, with a heading and then one line for each total and pair} */
    public String toCsv() {
        return Native.chartToCsv(handle);
    }

    /**
     * Saves the chart.
     *
     * @return JSON text that {@link #fromJson} loads
     */
    public String toJson() {
        return Native.chartToJson(handle);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Chart chart && toCsv().equals(chart.toCsv());
    }

    @Override
    public int hashCode() {
        return toCsv().hashCode();
    }

    @Override
    public String toString() {
        return toCsv();
    }
}
