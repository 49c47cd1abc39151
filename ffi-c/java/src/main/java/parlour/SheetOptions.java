package parlour;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * How the cards lie on a sprite sheet. It has a column for each rank and a row for each suit,
 * starting at the top left, and may have more of either. Options never change: each {@code with}
 * method returns a changed copy. {@link CardImageFactory} checks them.
 */
public final class SheetOptions {
    /** Columns from ace to king, and rows of clubs, spades, hearts and diamonds, in any grid. */
    public static final SheetOptions STANDARD = new SheetOptions(Map.of());

    private final Map<String, Object> options;

    private SheetOptions(Map<String, Object> options) {
        this.options = options;
    }

    /**
     * Changes the order of the columns.
     *
     * @param ranks from left to right, such as {@code 23456789TJQKA}; a dash skips a column
     * @return a copy of these options with that change
     */
    public SheetOptions withRanks(String ranks) {
        return with("ranks", Json.text(ranks));
    }

    /**
     * Changes the order of the rows.
     *
     * @param suits from top to bottom, such as {@code CHSD}; a dash skips a row
     * @return a copy of these options with that change
     */
    public SheetOptions withSuits(String suits) {
        return with("suits", Json.text(suits));
    }

    /**
     * Changes how many columns the whole sheet has.
     *
     * @param columns from 13 to 100, or 1 for a strip that runs down
     * @return a copy of these options with that change
     */
    public SheetOptions withColumns(int columns) {
        return with("columns", columns);
    }

    /**
     * Changes how many rows the whole sheet has.
     *
     * @param rows from 4 to 100, or 1 for a strip that runs across
     * @return a copy of these options with that change
     */
    public SheetOptions withRows(int rows) {
        return with("rows", rows);
    }

    /**
     * Changes the space around the grid.
     *
     * @param x the pixels at the left, and at the right
     * @param y the pixels at the top, and at the bottom
     * @return a copy of these options with that change
     */
    public SheetOptions withMargin(int x, int y) {
        return with("margin", List.of(x, y));
    }

    /**
     * Changes the space between the cells.
     *
     * @param x the pixels between columns
     * @param y the pixels between rows
     * @return a copy of these options with that change
     */
    public SheetOptions withGap(int x, int y) {
        return with("gap", List.of(x, y));
    }

    /**
     * Names the cell that holds the sheet's own card back.
     *
     * @param column counted from 0
     * @param row counted from 0
     * @return a copy of these options with that change
     */
    public SheetOptions withBack(int column, int row) {
        return with("back", List.of(column, row));
    }

    /**
     * Changes whether the grid is found from the pixels when no layout is given.
     *
     * @param findGrid false to cut the sheet into 13 by 4 whatever it shows
     * @return a copy of these options with that change
     */
    public SheetOptions withFindGrid(boolean findGrid) {
        return with("find_grid", findGrid);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof SheetOptions it && options.equals(it.options);
    }

    @Override
    public int hashCode() {
        return options.hashCode();
    }

    String toJson() {
        return Json.object(options);
    }

    private SheetOptions with(String name, Object value) {
        Map<String, Object> changed = new HashMap<>(options);
        changed.put(name, value);
        return new SheetOptions(changed);
    }
}
