package parlour;

import java.util.List;

/**
 * A table of up to seven seats. Money is in cents. What the rules forbid is an
 * {@link IllegalMoveException}.
 */
public final class BlackjackTable {
    /** Where the table is in a round. The offers are insurance and early surrender. */
    public enum Phase {
        BETTING,
        OFFERS,
        PLAYING
    }

    private final Native.BlackjackTableHandle handle;

    private BlackjackTable(Native.BlackjackTableHandle handle) {
        this.handle = handle;
    }

    /** An empty table, shuffled by the system's randomness. */
    public BlackjackTable(BlackjackRules rules) {
        this(Native.blackjackTableNew(rules.fields, false, 0, null));
    }

    /** An empty table, with the cards that this seed gives in every language and version. */
    public BlackjackTable(BlackjackRules rules, long seed) {
        this(rules, seed, null);
    }

    /** The same, with some cards, such as {@code TS AH}, moved to the top of the shoe. */
    public BlackjackTable(BlackjackRules rules, long seed, String stacked) {
        this(Native.blackjackTableNew(rules.fields, true, seed, stacked));
    }

    /** Loads what {@link #toJson} saved. */
    public static BlackjackTable fromJson(String json) {
        return new BlackjackTable(Native.blackjackTableFromJson(json));
    }

    /** The rules. */
    public BlackjackRules getRules() {
        return new BlackjackRules(Native.blackjackTableGetRules(handle));
    }

    /** Where the table is in a round. */
    public Phase getPhase() {
        return Phase.values()[Native.blackjackTableGetPhase(handle)];
    }

    /** The seat that has a decision to make, or -1 between rounds. */
    public int getCurrentPlayer() {
        return Native.blackjackTableGetCurrentPlayer(handle);
    }

    /** What the house has won so far. */
    public long getHouse() {
        return Native.blackjackTableGetHouse(handle);
    }

    /** A seat's chips, less what it has staked. */
    public long getChips(int seat) {
        return Native.blackjackTableGetChips(handle, seat);
    }

    /** Seats a player in the first free seat, and returns it. */
    public int sit(String name, long chips) {
        return sit(name, chips, -1);
    }

    /** Seats a player in seat 0 to 6 or, for -1, the first free one, and returns the seat. */
    public int sit(String name, long chips, int seat) {
        return Native.blackjackTableSit(handle, name, chips, seat);
    }

    /** Frees a seat that has no cards in play, and returns its chips. */
    public long leave(int seat) {
        return Native.blackjackTableLeave(handle, seat);
    }

    /** Brings more chips to a seat, between rounds. */
    public void addChips(int seat, long amount) {
        Native.blackjackTableAddChips(handle, seat, amount);
    }

    /** Places or replaces a seat's bet on the next round. */
    public void bet(int seat, long amount) {
        Native.blackjackTableBet(handle, seat, amount);
    }

    /** Takes a seat's bet back, so that it sits the next round out. */
    public void clearBet(int seat) {
        Native.blackjackTableClearBet(handle, seat);
    }

    /** Deals to every seat that has bet, and plays on until someone has a decision. */
    public List<BlackjackEvent> deal() {
        return BlackjackEvent.listOf(Native.blackjackTableDeal(handle));
    }

    /** What a seat may do now; nothing out of turn. */
    public List<BlackjackAction> legalActions(int seat) {
        return Lists.of(Native.blackjackTableLegalActions(handle, seat), BlackjackAction.values());
    }

    /** Makes a decision. After the last one, the dealer plays and the bets are settled. */
    public List<BlackjackEvent> act(int seat, BlackjackAction action) {
        return BlackjackEvent.listOf(Native.blackjackTableAct(handle, seat, action.ordinal()));
    }

    /** The exact value of each legal action, from the cards seen so far only. */
    public Advice advise(int seat) {
        return Advice.of(Native.blackjackTableAdvise(handle, seat));
    }

    /** What a seat sees now or, for -1, an onlooker. */
    public BlackjackView view(int seat) {
        return new BlackjackView(Native.blackjackTableView(handle, seat));
    }

    /** Saves the table, at any point of a round. */
    public String toJson() {
        return Native.blackjackTableToJson(handle);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof BlackjackTable table && toJson().equals(table.toJson());
    }

    @Override
    public int hashCode() {
        return toJson().hashCode();
    }

    @Override
    public String toString() {
        return Native.blackjackTableToString(handle);
    }
}
