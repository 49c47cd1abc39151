package parlour;

import java.util.List;

/**
 * A view, an event or other plain data, whose fields are read by name. It never changes. A view
 * prints as a terminal shows it, and other data as JSON.
 *
 * <pre>{@code
 * Data view = new AnyGame("settlers", 4, "{}", 1).view(0);
 * System.out.println(view.getText("wonders.0.name")); // Theater
 * System.out.println(view.getList("seats").size()); // 4
 * }</pre>
 */
public final class Data {
    final Native.DataHandle handle;

    Data(Native.DataHandle handle) {
        this.handle = handle;
    }

    /**
     * Reads any JSON.
     *
     * @param json the text; not null
     * @return the data
     * @throws InvalidValueException if the text is null, malformed or too large
     */
    public static Data fromJson(String json) {
        return new Data(Native.dataFromJson(json));
    }

    /**
     * Tells whether a value is null, as a view's {@code winner} is until the game is over.
     *
     * @param path field names and list indices with dots between, or "" for the whole; not null
     * @return whether it is
     * @throws InvalidValueException if the path leads nowhere, or to another kind of value
     */
    public boolean isNull(String path) {
        return Native.dataIsNull(handle, path);
    }

    /**
     * Reads some text.
     *
     * @param path field names and list indices with dots between, or "" for the whole; not null
     * @return the text
     * @throws InvalidValueException if the path leads nowhere, or to another kind of value
     */
    public String getText(String path) {
        return Native.dataGetText(handle, path);
    }

    /**
     * Reads a whole number.
     *
     * @param path field names and list indices with dots between, or "" for the whole; not null
     * @return the number
     * @throws InvalidValueException if the path leads nowhere, or to another kind of value
     */
    public long getLong(String path) {
        return Native.dataGetInt(handle, path);
    }

    /**
     * Reads any number.
     *
     * @param path field names and list indices with dots between, or "" for the whole; not null
     * @return the number
     * @throws InvalidValueException if the path leads nowhere, or to another kind of value
     */
    public double getDouble(String path) {
        return Native.dataGetDouble(handle, path);
    }

    /**
     * Reads true or false.
     *
     * @param path field names and list indices with dots between, or "" for the whole; not null
     * @return the value
     * @throws InvalidValueException if the path leads nowhere, or to another kind of value
     */
    public boolean getBoolean(String path) {
        return Native.dataGetBool(handle, path);
    }

    /**
     * Takes one part.
     *
     * @param path field names and list indices with dots between, or "" for the whole; not null
     * @return a copy of it
     * @throws InvalidValueException if the path leads nowhere, or to another kind of value
     */
    public Data get(String path) {
        return new Data(Native.dataGetPart(handle, path));
    }

    /**
     * Reads a list.
     *
     * @param path field names and list indices with dots between, or "" for the whole; not null
     * @return its items
     * @throws InvalidValueException if the path leads nowhere, or to another kind of value
     */
    public List<Data> getList(String path) {
        int size = Native.dataLen(handle, path);
        return Lists.of(size, at -> get(path.isEmpty() ? "" + at : path + "." + at));
    }

    /**
     * Lists the names of an object's fields.
     *
     * @param path field names and list indices with dots between, or "" for the whole; not null
     * @return the names
     * @throws InvalidValueException if the path leads nowhere, or to another kind of value
     */
    public List<String> getNames(String path) {
        return Native.dataGetNames(handle, path).lines().toList();
    }

    /** A small number of our own, or -1 for null. */
    int getInt(String path) {
        return isNull(path) ? -1 : (int) getLong(path);
    }

    String getTextOrNull(String path) {
        return isNull(path) ? null : getText(path);
    }

    List<String> getTexts(String path) {
        return getList(path).stream().map(item -> item.getText("")).toList();
    }

    Resources getResources(String path) {
        if (isNull(path)) {
            return null;
        }
        int[] it = getList(path).stream().mapToInt(item -> item.getInt("")).toArray();
        return new Resources(it[0], it[1], it[2], it[3], it[4]);
    }

    /** {@return the data as JSON} */
    public String toJson() {
        return Native.dataToJson(handle);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Data it && toJson().equals(it.toJson());
    }

    @Override
    public int hashCode() {
        return toJson().hashCode();
    }

    @Override
    public String toString() {
        return Native.dataToString(handle);
    }
}
