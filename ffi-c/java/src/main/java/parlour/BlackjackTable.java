package parlour;

import java.util.List;

/**
 * A blackjack table of up to seven seats. All money is in cents.
 *
 * <p>Players sit down and bet, {@link #deal} starts a round, and the current player calls
 * {@link #act} until the round is settled. This example stacks the shoe, so that its cards are
 * known.
 *
 * <pre>{@code
 * BlackjackTable table = new BlackjackTable(BlackjackRules.STANDARD, 1, "6S 9H 5D 8C KH");
 * int seat = table.sit("Ada", 100_00);
 * table.bet(seat, 10_00);
 * table.deal();
 * System.out.println(table.legalActions(seat)); // [HIT, STAND, DOUBLE]
 * table.act(seat, BlackjackAction.DOUBLE);
 * System.out.println(table.getChips(seat)); // 12000
 * }</pre>
 */
public final class BlackjackTable
        implements TurnBased<BlackjackAction, BlackjackEvent, BlackjackView> {
    /** Where the table is in a round. */
    public enum Phase {
        /**
         * The table is between rounds, and takes bets. The last round's cards are still on show.
         */
        BETTING,
        /** Insurance or early surrender is on offer. */
        OFFERS,
        /** The players are playing their hands. */
        PLAYING
    }

    private final Native.BlackjackTableHandle handle;

    private BlackjackTable(Native.BlackjackTableHandle handle) {
        this.handle = handle;
    }

    /**
     * Creates an empty table whose shoe is shuffled by the system's randomness.
     *
     * @param rules the rules to play by; not null
     * @throws InvalidValueException if the system gives no randomness
     */
    public BlackjackTable(BlackjackRules rules) {
        this(Native.blackjackTableNew(rules.fields, false, 0, null));
    }

    /**
     * Creates an empty table whose shoe is shuffled by a seed.
     *
     * @param rules the rules to play by; not null
     * @param seed any number; the same seed gives the same cards in every language and version
     */
    public BlackjackTable(BlackjackRules rules, long seed) {
        this(rules, seed, null);
    }

    /**
     * Creates an empty table with some chosen cards moved to the top of the shoe.
     *
     * @param rules the rules to play by; not null
     * @param seed any number; the same seed gives the same cards in every language and version
     * @param stacked cards with suits in the order to deal them, such as {@code TS AH}, or null for
     *     none
     * @throws InvalidValueException if the cards cannot be read, or hold more copies of a card than
     *     the shoe does
     */
    public BlackjackTable(BlackjackRules rules, long seed, String stacked) {
        this(Native.blackjackTableNew(rules.fields, true, seed, stacked));
    }

    /**
     * Loads what {@link #toJson} saved.
     *
     * @param json the saved text, which may come from any language that parlour supports; not null
     * @return the table that was saved
     * @throws InvalidValueException if the text is null, malformed or too large, holds another type
     *     or an invalid value, or has a newer format
     */
    public static BlackjackTable fromJson(String json) {
        return new BlackjackTable(Native.blackjackTableFromJson(json));
    }

    /** {@return the rules of this table} */
    public BlackjackRules getRules() {
        return new BlackjackRules(Native.blackjackTableGetRules(handle));
    }

    /** {@return where the table is in a round} */
    public Phase getPhase() {
        return Codes.PHASE.value(Native.blackjackTableGetPhase(handle));
    }

    /** {@return the seat that has a decision to make, or -1 between rounds} */
    @Override
    public int getCurrentPlayer() {
        return Native.blackjackTableGetCurrentPlayer(handle);
    }

    /** {@return the cents that the house has won so far, which are negative if it has lost} */
    public long getHouse() {
        return Native.blackjackTableGetHouse(handle);
    }

    /**
     * Counts the chips that a seat has not staked.
     *
     * @param seat a seat from 0 to 6 that has a player
     * @return the chips, in cents
     * @throws InvalidValueException if there is no such seat, or nobody sits there
     */
    public long getChips(int seat) {
        return Native.blackjackTableGetChips(handle, seat);
    }

    /**
     * Seats a player in the first free seat. A player may sit down during a round.
     *
     * @param name one line of 1 to 40 characters that is not blank, and need not be unique; not
     *     null
     * @param chips the cents that the player brings, from 0 to 10<sup>15</sup>
     * @return the seat, from 0 to 6
     * @throws InvalidValueException if the name is invalid or the chips are out of range
     * @throws IllegalMoveException if every seat is taken
     */
    public int sit(String name, long chips) {
        return sit(name, chips, -1);
    }

    /**
     * Seats a player in a chosen seat. A player may sit down during a round.
     *
     * @param name one line of 1 to 40 characters that is not blank, and need not be unique; not
     *     null
     * @param chips the cents that the player brings, from 0 to 10<sup>15</sup>
     * @param seat from 0 to 6, or -1 for the first free seat
     * @return the seat that the player took
     * @throws InvalidValueException if the name is invalid, or the chips or the seat are out of
     *     range
     * @throws IllegalMoveException if that seat is taken or, for -1, every seat is
     */
    public int sit(String name, long chips, int seat) {
        return Native.blackjackTableSit(handle, name, chips, seat);
    }

    /**
     * Frees a seat that has no cards in play.
     *
     * @param seat a seat from 0 to 6 that has a player
     * @return the player's chips in cents, including any bet on the next round
     * @throws InvalidValueException if there is no such seat, or nobody sits there
     * @throws IllegalMoveException if the seat is playing in a round that is not over
     */
    public long leave(int seat) {
        return Native.blackjackTableLeave(handle, seat);
    }

    /**
     * Brings more chips to a seat, between rounds.
     *
     * @param seat a seat from 0 to 6 that has a player
     * @param amount the cents to add, which must be at least 1 and leave the seat with at most
     *     10<sup>15</sup>
     * @throws InvalidValueException if there is no such seat, nobody sits there, or the amount is
     *     out of range
     * @throws IllegalMoveException if a round is being played
     */
    public void addChips(int seat, long amount) {
        Native.blackjackTableAddChips(handle, seat, amount);
    }

    /**
     * Places or replaces a seat's bet on the next round.
     *
     * @param seat a seat from 0 to 6 that has a player
     * @param amount the bet in cents, from 1 to 10<sup>15</sup>
     * @throws InvalidValueException if there is no such seat, nobody sits there, or the amount is
     *     out of that range
     * @throws IllegalMoveException if a round is being played, or the bet is outside the table's
     *     limits or more than the seat has
     */
    public void bet(int seat, long amount) {
        Native.blackjackTableBet(handle, seat, amount);
    }

    /**
     * Takes a seat's bet back, so that it sits the next round out.
     *
     * @param seat a seat from 0 to 6 that has a player
     * @throws InvalidValueException if there is no such seat, or nobody sits there
     * @throws IllegalMoveException if a round is being played
     */
    public void clearBet(int seat) {
        Native.blackjackTableClearBet(handle, seat);
    }

    /**
     * Deals to every seat that has bet, and plays on until someone has a decision. If nobody has
     * one, the round is settled at once.
     *
     * @return what happened, in order
     * @throws IllegalMoveException if a round is being played, or nobody has bet
     */
    public List<BlackjackEvent> deal() {
        return BlackjackEvent.listOf(Native.blackjackTableDeal(handle));
    }

    /**
     * Lists what a seat may do now, leaving out what it cannot afford.
     *
     * @param seat a seat from 0 to 6 that has a player
     * @return the actions, or an empty list if it is not this seat's turn
     * @throws InvalidValueException if there is no such seat, or nobody sits there
     */
    @Override
    public List<BlackjackAction> legalActions(int seat) {
        return Codes.ACTION.values(Native.blackjackTableLegalActions(handle, seat));
    }

    /**
     * Makes a decision. After the last one, the dealer plays and the bets are settled.
     *
     * @param seat the seat that {@link #getCurrentPlayer} gives
     * @param action one of the seat's {@link #legalActions}; not null
     * @return what happened, in order
     * @throws InvalidValueException if there is no such seat, or nobody sits there
     * @throws IllegalMoveException if no round is being played, it is another seat's turn, or the
     *     action is not allowed now
     */
    @Override
    public List<BlackjackEvent> act(int seat, BlackjackAction action) {
        return BlackjackEvent.listOf(
                Native.blackjackTableAct(handle, seat, Codes.ACTION.code(action)));
    }

    /**
     * Finds the value of each legal action, using only the cards seen so far. During
     * {@link Phase#OFFERS}, the best action answers the offer, and the plays are those that would
     * follow.
     *
     * <p>The values are exact unless the shoe could run out in this round. In that case they assume
     * that the discards have been shuffled in already.
     *
     * @param seat the seat that {@link #getCurrentPlayer} gives
     * @return the best action, and the value of each play
     * @throws InvalidValueException if there is no such seat, nobody sits there, or too few cards
     *     are left to analyse
     * @throws IllegalMoveException if no round is being played, or it is another seat's turn
     */
    public Advice advise(int seat) {
        return Advice.of(Native.blackjackTableAdvise(handle, seat));
    }

    /**
     * Finds what a hand is worth if the seat declines insurance and early surrender. Unlike the
     * values of {@link #advise}, it counts the chance of a dealer blackjack.
     *
     * @param seat the seat that {@link #getCurrentPlayer} gives
     * @return the expected winnings, as a fraction of the bet
     * @throws InvalidValueException if there is no such seat, or nobody sits there
     * @throws IllegalMoveException if the seat has no offer to answer
     */
    public double valueOfDeclining(int seat) {
        return Native.blackjackTableValueOfDeclining(handle, seat);
    }

    /**
     * Takes a snapshot of what a player or an onlooker may see.
     *
     * @param seat a seat from 0 to 6 that has a player, or -1 for an onlooker
     * @return a view that later play does not change
     * @throws InvalidValueException if there is no such seat, or nobody sits there
     */
    @Override
    public BlackjackView view(int seat) {
        return new BlackjackView(Native.blackjackTableView(handle, seat));
    }

    /**
     * Saves the table, at any point of a round. The save holds the hole card and the order of the
     * shoe, so keep it from the players.
     *
     * @return JSON text that {@link #fromJson} loads
     */
    @Override
    public String toJson() {
        return Native.blackjackTableToJson(handle);
    }

    @Override
    public BlackjackAction defaultAction(int seat) {
        return Codes.ACTION.value(Native.blackjackTableDefaultAction(handle, seat));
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
