package parlour;

import java.util.List;

/** The ports and the node lists of a Settlers board. It never changes. */
public final class Board {
    final Native.BoardHandle handle;

    Board(Native.BoardHandle handle) {
        this.handle = handle;
    }

    /**
     * Creates a board with ports and no node lists.
     *
     * @param portNodes the nodes that touch a port: up to 1,000 different node coordinates, each 0
     *     or more
     * @throws InvalidValueException if a node is negative or repeated, or there are more than 1,000
     */
    public Board(int... portNodes) {
        this(Native.boardNew(portNodes));
    }

    /**
     * Loads what {@link #toJson} saved.
     *
     * @param json the saved text, which may come from any language that parlour supports; not null
     * @return the board that was saved
     * @throws InvalidValueException if the text is null, malformed or too large, holds another type
     *     or an invalid value, or has a newer format
     */
    public static Board fromJson(String json) {
        return new Board(Native.boardFromJson(json));
    }

    /**
     * Adds or replaces a node list, which a requirement such as {@code S@N1} refers to.
     *
     * @param name from {@code N1} to {@code N9}; not null
     * @param nodes up to 1,000 different node coordinates, each 0 or more
     * @return a copy of this board with that list
     * @throws InvalidValueException if the name is not one of those, a node is negative or
     *     repeated, or there are more than 1,000
     */
    public Board withNodeList(String name, int... nodes) {
        return new Board(Native.boardWithNodeList(handle, name, nodes));
    }

    /** {@return the nodes that touch a port} */
    public List<Integer> getPortNodes() {
        return Lists.of(Native.boardGetPortNodes(handle));
    }

    /**
     * Looks up a node list.
     *
     * @param name from {@code N1} to {@code N9}; not null
     * @return the list's nodes, or null if the board has no list of that name
     * @throws InvalidValueException if the name is not one of those
     */
    public List<Integer> getNodeList(String name) {
        boolean exists = Native.boardHasNodeList(handle, name);
        return exists ? Lists.of(Native.boardGetNodeList(handle, name)) : null;
    }

    /**
     * Saves the board.
     *
     * @return JSON text that {@link #fromJson} loads
     */
    public String toJson() {
        return Native.boardToJson(handle);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Board board && toJson().equals(board.toJson());
    }

    @Override
    public int hashCode() {
        return toJson().hashCode();
    }

    @Override
    public String toString() {
        return "Board with ports at " + getPortNodes();
    }
}
