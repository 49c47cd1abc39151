package parlour;

import java.util.function.IntConsumer;

/** A master of Settlers that you have trained. It never changes. */
public final class SettlersMaster {
    private final Native.SettlersMasterHandle handle;

    private SettlersMaster(Native.SettlersMasterHandle handle) {
        this.handle = handle;
    }

    /**
     * Lets the built-in master play itself and learn, on every core.
     *
     * @param blueprint what takes the place of the rules' scenario, or null
     * @param players the number of seats
     * @param rules the scenario and the house rules; not null
     * @param games from 1 to 10,000,000
     * @param seed any number; the same arguments give the same master
     * @param progress told now and then how many games have been played; not null
     * @return the new master
     * @throws InvalidValueException if such a game cannot be dealt, or the games are out of range
     */
    public static SettlersMaster train(
            Blueprint blueprint,
            int players,
            SettlersRules rules,
            int games,
            long seed,
            IntConsumer progress) {
        Native.SettlersTrainingHandle training = Native.settlersTrainingNew(
                blueprint == null ? null : blueprint.handle, players, rules.fields, games, seed);
        for (int played = 0; played < games; progress.accept(played)) {
            played = Native.settlersTrainingAdvance(training, -1);
        }
        return new SettlersMaster(Native.settlersTrainingGetMaster(training));
    }

    /**
     * Loads what {@link #toJson} saved.
     *
     * @param json the saved text, which may come from any language that parlour supports; not null
     * @return the master
     * @throws InvalidValueException if the text is no saved master
     */
    public static SettlersMaster fromJson(String json) {
        return new SettlersMaster(Native.settlersMasterFromJson(json));
    }

    /**
     * Chooses an action.
     *
     * @param view what a seat sees; not null
     * @return what this master would do for that seat
     * @throws InvalidValueException if the view is an onlooker's
     * @throws IllegalMoveException if the seat has nothing to decide
     */
    public String action(SettlersView view) {
        return Native.settlersMasterAction(handle, view.handle);
    }

    /** {@return JSON text that {@link #fromJson} loads} */
    public String toJson() {
        return Native.settlersMasterToJson(handle);
    }
}
