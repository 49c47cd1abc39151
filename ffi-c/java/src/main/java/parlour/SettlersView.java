package parlour;

import java.util.List;

/** A game of Settlers at one moment. Of the other seats' hands it has only the counts. */
public final class SettlersView {
    /** A development card. */
    public enum Card {
        /** It moves the robber, and counts toward the largest army. */
        KNIGHT,
        /** It gives two free roads or ships. */
        ROAD_BUILDING,
        /** It gives two resources from the bank. */
        YEAR_OF_PLENTY,
        /** It takes all of one resource from the other players. */
        MONOPOLY,
        /** It is never played, and counts as a point that the others cannot see. */
        VICTORY_POINT
    }

    /**
     * One hex of the board.
     *
     * @param name its coordinates, like {@code 0x305}
     * @param terrain a resource, or {@code gold}, {@code desert} or {@code sea}
     * @param number the roll that makes it yield, or 0
     */
    public record Hex(String name, String terrain, int number) {}

    /**
     * One port of the board.
     *
     * @param edge where it is, like {@code 0x204-0x205}
     * @param kind the resource that it takes, or {@code any}
     */
    public record Port(String edge, String kind) {}

    /**
     * One of the wonders.
     *
     * @param index what the action {@code wonder} knows it by, from 1
     * @param name its name
     * @param cost what each level costs
     * @param requirements what the first level requires, like {@code C@P,5L}
     * @param owner the seat that has started it, or -1
     * @param level how many of its levels stand
     * @param levels how many it has when it is complete
     * @param points what each level is worth
     * @param unmet the requirements that the view's seat misses, like {@code needs 2 cities, has 1}
     */
    public record Wonder(
            int index,
            String name,
            Resources cost,
            String requirements,
            int owner,
            int level,
            int levels,
            int points,
            List<String> unmet) {}

    final Native.SettlersViewHandle handle;
    private final Native.SettlersSummary summary;

    SettlersView(Native.SettlersViewHandle handle) {
        this.handle = handle;
        this.summary = Native.settlersViewGetSummary(handle);
    }

    /**
     * Reads what {@link #toJson} wrote.
     *
     * @param json the view as JSON; not null
     * @return the view that the text describes
     * @throws InvalidValueException if the text is null, malformed or too large, or no game could
     *     look like that
     */
    public static SettlersView fromJson(String json) {
        return new SettlersView(Native.settlersViewFromJson(json));
    }

    /** {@return the seat whose view this is, or -1 for an onlooker's} */
    public int getSeat() {
        return summary.seat();
    }

    /** {@return that seat's resource cards} */
    public Resources getResources() {
        return Resources.of(Native.settlersViewGetResources(handle));
    }

    /** {@return its development cards, but for the new ones} */
    public List<Card> getCards() {
        return Codes.DEVELOPMENT_CARD.values(Native.settlersViewGetCards(handle));
    }

    /** {@return the cards that it bought in this turn, and cannot play yet} */
    public List<Card> getNewCards() {
        return Codes.DEVELOPMENT_CARD.values(Native.settlersViewGetNewCards(handle));
    }

    /** {@return what it may do now, except for making offers} */
    public List<String> getLegalActions() {
        return Native.settlersViewGetLegalActions(handle).lines().toList();
    }

    /** {@return whether it may make an offer now, or answer one with terms of its own} */
    public boolean mayOffer() {
        return summary.mayOffer();
    }

    /** {@return what the game is waiting for} */
    public SettlersTable.Phase getPhase() {
        return Codes.SETTLERS_PHASE.value(summary.phase());
    }

    /** {@return the seat whose turn it is} */
    public int getTurn() {
        return summary.turn();
    }

    /** {@return the first seat that has something to decide, or -1 once the game is over} */
    public int getCurrentPlayer() {
        return summary.currentPlayer();
    }

    /** {@return the winner's seat, or -1 until the game is over} */
    public int getWinner() {
        return summary.winner();
    }

    /** {@return this turn's roll, or -1 until it is made} */
    public int getRoll() {
        return summary.roll();
    }

    /** {@return whether a development card has been played in this turn} */
    public boolean isCardPlayed() {
        return summary.cardPlayed();
    }

    /** {@return whether a ship has been moved in this turn} */
    public boolean isShipMoved() {
        return summary.shipMoved();
    }

    /** {@return the edges of the ships that were built in this turn} */
    public List<String> getNewShips() {
        return Native.settlersViewGetNewShips(handle).lines().toList();
    }

    /** {@return how many pieces road building still gives} */
    public int getFreePieces() {
        return summary.freePieces();
    }

    /** {@return what everyone can see of each seat} */
    public List<SettlersSeat> getSeats() {
        return Lists.of(summary.players(), seat -> new SettlersSeat(handle, seat));
    }

    /** {@return the seat that holds the longest route, or -1} */
    public int getLongestRoute() {
        return summary.longestRoute();
    }

    /** {@return the seat that holds the largest army, or -1} */
    public int getLargestArmy() {
        return summary.largestArmy();
    }

    /** {@return the wonders; the classic game has none} */
    public List<Wonder> getWonders() {
        return getData().getList("wonders").stream()
                .map(it -> new Wonder(
                        it.getInt("index"),
                        it.getText("name"),
                        it.getResources("cost"),
                        it.getText("requirements"),
                        it.getInt("owner"),
                        it.getInt("level"),
                        it.getInt("levels"),
                        it.getInt("points"),
                        it.getTexts("unmet")))
                .toList();
    }

    /** {@return how many wonders there are; their indices start at 1} */
    public int getWonderCount() {
        return summary.wonders();
    }

    /**
     * Lists the requirements of a wonder that the view's seat misses.
     *
     * @param wonder its index, from 1
     * @return texts like {@code needs 2 cities, has 1}
     * @throws InvalidValueException if there is no such wonder
     */
    public List<String> getUnmet(int wonder) {
        return Native.settlersViewGetUnmet(handle, wonder).lines().toList();
    }

    /** {@return the robber's hex, or null while it is off the board} */
    public String getRobber() {
        return Native.settlersViewGetRobber(handle);
    }

    /** {@return the pirate's hex, or null if there is none on the board} */
    public String getPirate() {
        return getData().getTextOrNull("pirate");
    }

    /** {@return the resources in the bank} */
    public Resources getBank() {
        return Resources.of(Native.settlersViewGetBank(handle));
    }

    /** {@return how many development cards are left to buy} */
    public int getDeckSize() {
        return summary.deckSize();
    }

    /** {@return the hexes of land and sea} */
    public List<Hex> getHexes() {
        return getData().getList("board.hexes").stream()
                .map(it -> new Hex(it.getText("0"), it.getText("1"), it.getInt("2")))
                .toList();
    }

    /** {@return the ports} */
    public List<Port> getPorts() {
        return getData().getList("board.ports").stream()
                .map(it -> new Port(it.getText("0"), it.getText("1")))
                .toList();
    }

    /** {@return the hexes and the ports as JSON, with which a new table can start} */
    public String getBoardJson() {
        return Native.settlersViewGetBoard(handle);
    }

    /** {@return the scenario and the house rules} */
    public SettlersRules getRules() {
        return new SettlersRules(Native.settlersViewGetRules(handle));
    }

    /** {@return the whole view as JSON, to send to its player} */
    public String toJson() {
        return Native.settlersViewToJson(handle);
    }

    /** {@return every field of the view, to be read by name} */
    public Data getData() {
        return new Data(Native.settlersViewGetData(handle));
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof SettlersView it && toJson().equals(it.toJson());
    }

    @Override
    public int hashCode() {
        return toJson().hashCode();
    }

    @Override
    public String toString() {
        return getData().toString();
    }
}
