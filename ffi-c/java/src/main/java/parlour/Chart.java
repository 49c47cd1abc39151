package parlour;

import java.util.Collection;

/** A blackjack strategy by totals. It never changes: to change it, edit its CSV. */
public final class Chart {
    final Native.ChartHandle handle;

    Chart(Native.ChartHandle handle) {
        this.handle = handle;
    }

    /** Reads CSV as spreadsheets save it. A wrong cell is named by its row and column. */
    public static Chart fromCsv(String csv) {
        return new Chart(Native.chartFromCsv(csv));
    }

    /** Loads what {@link #toJson} saved. */
    public static Chart fromJson(String json) {
        return new Chart(Native.chartFromJson(json));
    }

    /** Which of the legal actions the chart takes. It never insures. */
    public BlackjackAction action(Hand hand, String upcard, Collection<BlackjackAction> legal) {
        int[] numbers = legal.stream().mapToInt(BlackjackAction::ordinal).toArray();
        return BlackjackAction.values()[
                Native.chartAction(handle, hand.toString(), upcard, numbers)];
    }

    /** The chart in colour, with a key. */
    public Picture picture() {
        return new Picture(Native.chartPicture(handle));
    }

    /** One line for each total and pair. */
    public String toCsv() {
        return Native.chartToCsv(handle);
    }

    /** Saves the chart. */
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
