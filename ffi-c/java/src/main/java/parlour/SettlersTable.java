package parlour;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * A game of Settlers in play, for 2 to 6 players. An action is text, such as {@code road
 * 0x405-0x406}.
 *
 * <pre>{@code
 * SettlersTable table = new SettlersTable(4, SettlersRules.STANDARD, 1);
 * System.out.println(table.act(0, "settlement 0x809")); // [Seat 0 builds a settlement at 0x809]
 * while (!table.isOver()) {
 *     table.playBot(table.getCurrentPlayer(), SettlersTable.Bot.STRONG);
 * }
 * System.out.println(table.getPhase()); // OVER
 * }</pre>
 */
public final class SettlersTable implements TurnBased<String, SettlersEvent, SettlersView> {
    /** A computer player. It uses only what its seat may know. */
    public enum Bot {
        /** Takes any legal action, each as likely as another. */
        RANDOM,
        /** Settles on good numbers and builds what it can, with no plan. */
        SIMPLE,
        /**
         * Works out its quickest way to win, and builds, trades and answers offers to suit that.
         */
        STRONG,
        /** Searches its turn with a network that it learned. It alone makes offers. */
        MASTER,
        /** The master, which answers offers but opens none. */
        QUIET_MASTER
    }

    /** What the game is waiting for. */
    public enum Phase {
        /** A seat places one of its first two settlements. */
        SETUP_SETTLEMENT,
        /** It places a road or a ship beside that settlement. */
        SETUP_ROAD,
        /** The turn has begun. The seat rolls, or first plays a card. */
        ROLL,
        /** Seats discard after a 7. */
        DISCARD,
        /** The seat moves the robber. */
        ROBBER,
        /** It chooses whom to rob. */
        ROB,
        /** Seats take what gold or a year of plenty has earned them. */
        TAKE,
        /** The dice are rolled. The seat builds and trades until it ends its turn. */
        BUILD,
        /** It places the free pieces of {@code road_building}. */
        ROAD_BUILDING,
        /** Its offer is open. */
        OFFER,
        /** With 5 or 6 players, another seat builds between turns. */
        SPECIAL_BUILDING,
        /** The seat whose turn it was has won. */
        OVER
    }

    /**
     * A point on the board.
     *
     * @param x how far from the left
     * @param y how far from the top
     */
    public record Point(double x, double y) {}

    /**
     * One way that an action can turn out.
     *
     * @param outcome what {@link #act(int, String, String)} takes; null if it needs no chance
     * @param probability how likely it is
     */
    public record Outcome(String outcome, double probability) {}

    /**
     * One of a seat's actions, and what it leads to.
     *
     * @param action the action
     * @param winChance the seat's chance after it, if every seat then plays like the master
     */
    public record Advice(String action, double winChance) {}

    private final Native.SettlersTableHandle handle;

    private SettlersTable(Native.SettlersTableHandle handle) {
        this.handle = handle;
    }

    /**
     * Starts a game whose board and dice come from the system's randomness.
     *
     * @param players the number of seats, from 2 to 6
     * @param rules the scenario and the house rules; not null
     * @throws InvalidValueException if the number of players is out of range, or the system gives
     *     no randomness
     */
    public SettlersTable(int players, SettlersRules rules) {
        this(Native.settlersTableNew(players, rules.fields, false, 0, null));
    }

    /**
     * Starts a game whose board and dice come from a seed.
     *
     * @param players the number of seats, from 2 to 6
     * @param rules the scenario and the house rules; not null
     * @param seed any number; the same seed gives the same game in every language and version
     * @throws InvalidValueException if the number of players is out of range
     */
    public SettlersTable(int players, SettlersRules rules, long seed) {
        this(Native.settlersTableNew(players, rules.fields, true, seed, null));
    }

    /**
     * Starts a game on a given board.
     *
     * @param players the number of seats, from 2 to 6
     * @param rules the scenario and the house rules; not null
     * @param seed any number; the same seed gives the same game in every language and version
     * @param board JSON as {@link SettlersView#getBoardJson} gives it, or rows like {@code ore 10,
     *     wool 2 / ...}; not null
     * @throws InvalidValueException if the number of players is out of range, or no game could have
     *     that board
     */
    public SettlersTable(int players, SettlersRules rules, long seed, String board) {
        this(Native.settlersTableNew(
                players, rules.fields, true, seed, Objects.requireNonNull(board, "board")));
    }

    /**
     * Starts a game of a scenario of your own.
     *
     * @param blueprint what takes the place of the rules' scenario; not null
     * @param players the number of seats
     * @param rules the house rules; not null
     * @param seed any number; the same seed gives the same game in every language and version
     * @param board one board of the blueprint, as JSON or rows, or null to shuffle one
     * @throws InvalidValueException if the blueprint is not for so many players, the rules name a
     *     scenario too, or no game could have that board
     */
    public SettlersTable(
            Blueprint blueprint, int players, SettlersRules rules, long seed, String board) {
        this(Native.settlersTableNewOn(blueprint.handle, players, rules.fields, true, seed, board));
    }

    /**
     * Creates a game that looks the same from the view's seat, with the cards that it cannot see
     * dealt at random. A bot can try actions and look ahead in it without cheating.
     *
     * @param view what one seat or an onlooker sees; not null
     * @param seed any number, which decides the unseen cards and the dice
     * @return a new game, independent of the one that was viewed
     */
    public static SettlersTable fromView(SettlersView view, long seed) {
        return new SettlersTable(Native.settlersTableFromView(view.handle, true, seed));
    }

    /**
     * Creates the game that {@link #fromView} gives for a seat's view, far more quickly.
     *
     * @param seat a seat of this game, or -1 for an onlooker
     * @param seed any number, which decides the unseen cards and the dice
     * @return a new game, independent of this one
     * @throws InvalidValueException if there is no such seat
     */
    public SettlersTable guess(int seat, long seed) {
        return new SettlersTable(Native.settlersTableGuess(handle, seat, true, seed));
    }

    /**
     * Lists the ways that an action can turn out. The odds of {@code buy_card} and {@code rob} come
     * from this table's hidden cards, so a fair bot asks a {@link #guess}.
     *
     * @param action any action; not null
     * @return the outcomes, whose probabilities add up to 1
     * @throws InvalidValueException if the action cannot be read
     * @throws IllegalMoveException if there is no card to buy or to steal
     */
    public List<Outcome> outcomes(String action) {
        return new Data(Native.settlersTableOutcomes(handle, action))
                .getList("").stream()
                        .map(it -> new Outcome(
                                it.getTextOrNull("outcome"), it.getDouble("probability")))
                        .toList();
    }

    /**
     * Lets one bot play every seat to the end, many times and on every core.
     *
     * @param seat the seat for which each game starts from a new guess, or -1 for an onlooker
     * @param bot the way to play; not null
     * @param games from 1 to 1,000,000
     * @param seed any number
     * @return each seat's share of the wins
     * @throws InvalidValueException if there is no such seat, or the games are out of range
     */
    public double[] rollouts(int seat, Bot bot, int games, long seed) {
        return Native.settlersTableRollouts(
                handle, seat, Codes.SETTLERS_BOT.code(bot), games, seed, -1);
    }

    /**
     * Judges the game as the master does.
     *
     * @param seat the seat whose knowledge is used, or -1 for an onlooker's
     * @return each seat's chance of winning, if all play like the master
     * @throws InvalidValueException if there is no such seat
     */
    public double[] winChances(int seat) {
        return Native.settlersTableWinChances(handle, seat);
    }

    /**
     * Asks the master about each of a seat's legal actions.
     *
     * @param seat a seat of this game
     * @return the actions, the best first
     * @throws InvalidValueException if there is no such seat
     * @throws IllegalMoveException if the seat has nothing to decide
     */
    public List<Advice> advise(int seat) {
        return new Data(Native.settlersTableAdvise(handle, seat))
                .getList("").stream()
                        .map(it -> new Advice(it.getText("action"), it.getDouble("win_chance")))
                        .toList();
    }

    /**
     * Gives the game new dice and draws. A copy has the same ones as its original until it is
     * reseeded. The cards that the seats hold stay as they are.
     *
     * @param seed any number
     */
    public void reseed(long seed) {
        Native.settlersTableReseed(handle, true, seed);
    }

    /**
     * Loads what {@link #toJson} saved.
     *
     * @param json the saved text, which may come from any language that parlour supports; not null
     * @return the game that was saved
     * @throws InvalidValueException if the text is null, malformed or too large, holds another type
     *     or an invalid value, or has a newer format
     */
    public static SettlersTable fromJson(String json) {
        return new SettlersTable(Native.settlersTableFromJson(json));
    }

    /** {@return an independent copy, with the same dice to come} */
    public SettlersTable copy() {
        return new SettlersTable(Native.settlersTableClone(handle));
    }

    /** {@return the number of seats} */
    public int getPlayers() {
        return Native.settlersTableGetPlayers(handle);
    }

    /** {@return the scenario and the house rules} */
    public SettlersRules getRules() {
        return new SettlersRules(Native.settlersTableGetRules(handle));
    }

    /** {@return the blueprint that it is played on} */
    public Blueprint getBlueprint() {
        return new Blueprint(Native.settlersTableGetBlueprint(handle));
    }

    /** {@return the hexes, nodes and edges, and how they fit together} */
    public Topology getBoard() {
        return new Topology(new Data(Native.settlersTableGetTopology(handle)));
    }

    /**
     * Gives a seat resources or points, for a host's own rules.
     *
     * @param seat a seat of this game
     * @param resources cards from the bank, or null for none
     * @param points up to 20 for a seat in a game
     * @return what happened, in order
     * @throws InvalidValueException if there is no such seat, or the grant is empty or too large
     * @throws IllegalMoveException if the bank lacks the cards, or the game is not before a roll or
     *     at a seat's building
     */
    public List<SettlersEvent> grant(int seat, Resources resources, int points) {
        return SettlersEvent.listOf(
                Native.settlersTableGrant(handle, seat, Resources.toNative(resources), points));
    }

    /** {@return what the game is waiting for} */
    public Phase getPhase() {
        return Codes.SETTLERS_PHASE.value(Native.settlersTableGetPhase(handle));
    }

    /**
     * {@return the seat to decide, or -1 once the game is over} Several seats may have to discard,
     * take or answer at once, and this is then the first of them.
     */
    @Override
    public int getCurrentPlayer() {
        return Native.settlersTableGetCurrentPlayer(handle);
    }

    /** {@return whether somebody has won} */
    public boolean isOver() {
        return Native.settlersTableIsOver(handle);
    }

    /** {@return the winner's seat, or -1 until the game is over} */
    public int getWinner() {
        return Native.settlersTableGetWinner(handle);
    }

    @Override
    public List<Integer> seatsToAct() {
        return Lists.of(Native.settlersTableSeatsToAct(handle));
    }

    @Override
    public String defaultAction(int seat) {
        return Native.settlersTableDefaultAction(handle, seat);
    }

    @Override
    public List<String> legalActions(int seat) {
        return Native.settlersTableLegalActions(handle, seat).lines().toList();
    }

    @Override
    public List<SettlersEvent> act(int seat, String action) {
        return act(seat, action, null);
    }

    /**
     * Takes an action whose outcome is given, to follow a real game, to replay one, or to search.
     *
     * @param seat a seat that has something to decide
     * @param action what the seat does; not null
     * @param outcome 2 to 12 for a roll, the card that is bought, or the resource that is stolen;
     *     null leaves it to chance
     * @return what happened, in order
     * @throws InvalidValueException if the action cannot be read, or never has such an outcome
     * @throws IllegalMoveException if the action or the outcome is not possible now, which changes
     *     nothing
     */
    public List<SettlersEvent> act(int seat, String action, String outcome) {
        return SettlersEvent.listOf(Native.settlersTableAct(handle, seat, action, outcome));
    }

    @Override
    public SettlersView view(int seat) {
        return new SettlersView(Native.settlersTableView(handle, seat));
    }

    /**
     * Asks what a bot would do.
     *
     * @param seat a seat of this game
     * @param bot the way to choose; not null
     * @return the action
     * @throws InvalidValueException if there is no such seat
     * @throws IllegalMoveException if the seat has nothing to decide
     */
    public String botAction(int seat, Bot bot) {
        return Native.settlersTableBotAction(handle, seat, Codes.SETTLERS_BOT.code(bot));
    }

    /**
     * Lets a bot take one action.
     *
     * @param seat a seat of this game
     * @param bot the way to choose; not null
     * @return what happened, in order
     * @throws InvalidValueException if there is no such seat
     * @throws IllegalMoveException if the seat has nothing to decide
     */
    public List<SettlersEvent> playBot(int seat, Bot bot) {
        int code = Codes.SETTLERS_BOT.code(bot);
        return SettlersEvent.listOf(Native.settlersTablePlayBot(handle, seat, code));
    }

    /**
     * {@return a copy of the position, whose wonders are special items} It has 4 or 6 seats, and
     * shows every seat's resources and hidden points.
     */
    public SettlersGame position() {
        return new SettlersGame(Native.settlersTablePosition(handle));
    }

    /** {@return a drawing of the board with its pieces, and a legend of the seats} */
    public Picture picture() {
        return picture(false, true);
    }

    /**
     * Draws the board with its pieces.
     *
     * @param labels whether to name the nodes and the hexes
     * @param legend whether to list the seats under the board
     * @return the drawing
     */
    public Picture picture(boolean labels, boolean legend) {
        return new Picture(Native.settlersTablePicture(handle, labels, legend));
    }

    /** {@return where each node, edge and hex is in the picture, in pixels, by its name} */
    public Map<String, Point> places() {
        List<String> names = Native.settlersTableGetPlaces(handle).lines().toList();
        double[] points = Native.settlersTableGetPlacePoints(handle);
        Map<String, Point> places = new LinkedHashMap<>();
        for (int at = 0; at < names.size(); at++) {
            places.put(names.get(at), new Point(points[2 * at], points[2 * at + 1]));
        }
        return Collections.unmodifiableMap(places);
    }

    /**
     * Saves the game. The save holds every hand and the dice to come, so keep it from the players.
     *
     * @return JSON text that {@link #fromJson} loads
     */
    @Override
    public String toJson() {
        return Native.settlersTableToJson(handle);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof SettlersTable it && toJson().equals(it.toJson());
    }

    @Override
    public int hashCode() {
        return toJson().hashCode();
    }

    @Override
    public String toString() {
        return Native.settlersTableToString(handle);
    }
}
