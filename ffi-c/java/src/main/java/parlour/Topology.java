package parlour;

import java.util.List;

/**
 * How one game's hexes, nodes and edges fit together, the sea included. It is public knowledge, and
 * never changes.
 *
 * <pre>{@code
 * Topology board = new SettlersTable(4, SettlersRules.STANDARD, 1).getBoard();
 * System.out.println(board.describe(Topology.nameOf(0x402))); // gold 6, wood 4
 * }</pre>
 */
public final class Topology {
    private final Data data;

    Topology(Data data) {
        this.data = data;
    }

    /**
     * Names a node or a hex.
     *
     * @param coordinates its number, like {@code 0x405}
     * @return the name that every method takes
     */
    public static String nameOf(int coordinates) {
        return String.format("0x%03X", coordinates);
    }

    /** {@return every hex, from the top left} */
    public List<String> getHexes() {
        return data.getNames("hexes");
    }

    /** {@return every corner of a hex} */
    public List<String> getNodes() {
        return data.getNames("nodes");
    }

    /** {@return every side of a hex} */
    public List<String> getEdges() {
        return data.getNames("edges");
    }

    /** {@return each node list by its name, with its {@code words} and its {@code nodes}} */
    public Data getNodeLists() {
        return data.get("node_lists");
    }

    /**
     * Gives a hex's terrain.
     *
     * @param hex its name, like {@code 0x305}
     * @return a resource, or gold, desert or sea
     * @throws InvalidValueException if it is not on the board
     */
    public String terrainOf(String hex) {
        return facts("hexes", hex).getText("terrain");
    }

    /**
     * Gives a hex's number.
     *
     * @param hex its name, like {@code 0x305}
     * @return the roll that makes it yield, or 0
     * @throws InvalidValueException if it is not on the board
     */
    public int numberOf(String hex) {
        return facts("hexes", hex).getInt("number");
    }

    /**
     * Lists a hex's corners.
     *
     * @param hex its name, like {@code 0x305}
     * @return them, clockwise from the top
     * @throws InvalidValueException if it is not on the board
     */
    public List<String> nodesOf(String hex) {
        return facts("hexes", hex).getTexts("nodes");
    }

    /**
     * Lists the hexes that meet at a node.
     *
     * @param node its name, like {@code 0x405}
     * @return up to three
     * @throws InvalidValueException if it is not on the board
     */
    public List<String> hexesOf(String node) {
        return facts("nodes", node).getTexts("hexes");
    }

    /**
     * Lists the edges that end at a node.
     *
     * @param node its name, like {@code 0x405}
     * @return up to three
     * @throws InvalidValueException if it is not on the board
     */
    public List<String> edgesOf(String node) {
        return facts("nodes", node).getTexts("edges");
    }

    /**
     * Lists the nodes next to a node.
     *
     * @param node its name, like {@code 0x405}
     * @return them, in the order of its edges
     * @throws InvalidValueException if it is not on the board
     */
    public List<String> neighbours(String node) {
        return facts("nodes", node).getTexts("neighbours");
    }

    /**
     * Lists an edge's nodes.
     *
     * @param edge its name, like {@code 0x405-0x406}
     * @return both of them
     * @throws InvalidValueException if it is not on the board
     */
    public List<String> ends(String edge) {
        return facts("edges", edge).getTexts("ends");
    }

    /**
     * Gives the port that a building on a node would have.
     *
     * @param node its name, like {@code 0x405}
     * @return a resource, {@code any}, or null
     * @throws InvalidValueException if it is not on the board
     */
    public String portAt(String node) {
        return facts("nodes", node).getTextOrNull("port");
    }

    /**
     * Gives the region whose hex a node touches.
     *
     * @param node its name, like {@code 0x405}
     * @return its index, or -1
     * @throws InvalidValueException if it is not on the board
     */
    public int regionOf(String node) {
        return facts("nodes", node).getInt("region");
    }

    /**
     * Describes the land that meets at a node.
     *
     * @param node its name, like {@code 0x405}
     * @return words like {@code ore 8, wheat 5, sheep 10}
     * @throws InvalidValueException if it is not on the board
     */
    public String describe(String node) {
        return facts("nodes", node).getText("description");
    }

    /**
     * Finds the middle of a node, an edge or a hex.
     *
     * @param place its name
     * @return where it is, in units of a hex's side, from the left and from the top
     * @throws InvalidValueException if it is not on the board
     */
    public SettlersTable.Point centre(String place) {
        String kind =
                place.contains("-") ? "edges" : getHexes().contains(place) ? "hexes" : "nodes";
        Data facts = facts(kind, place);
        return new SettlersTable.Point(facts.getDouble("centre.0"), facts.getDouble("centre.1"));
    }

    private Data facts(String kind, String place) {
        try {
            return data.get(kind + "." + place);
        } catch (InvalidValueException absent) {
            throw new InvalidValueException(
                    "bad_place", place + " is not among this board's " + kind);
        }
    }
}
