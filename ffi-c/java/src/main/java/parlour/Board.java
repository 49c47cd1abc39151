package parlour;

import java.util.List;

/** The ports and the node lists of a Settlers board. It never changes. */
public final class Board {
    final Native.BoardHandle handle;

    Board(Native.BoardHandle handle) {
        this.handle = handle;
    }

    /** A board with ports at these nodes, and no node lists. */
    public Board(int... portNodes) {
        this(Native.boardNew(portNodes));
    }

    /** Loads what {@link #toJson} saved. */
    public static Board fromJson(String json) {
        return new Board(Native.boardFromJson(json));
    }

    /** This board with a node list, {@code N1} to {@code N9}, added or replaced. */
    public Board withNodeList(String name, int... nodes) {
        return new Board(Native.boardWithNodeList(handle, name, nodes));
    }

    /** The nodes that touch a port. */
    public List<Integer> getPortNodes() {
        return Lists.of(Native.boardGetPortNodes(handle));
    }

    /** The nodes of a list, or null if the board lacks it. */
    public List<Integer> getNodeList(String name) {
        boolean exists = Native.boardHasNodeList(handle, name);
        return exists ? Lists.of(Native.boardGetNodeList(handle, name)) : null;
    }

    /** Saves the board. */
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
