package parlour;

import java.util.List;

/** A game of Settlers from one seat's side. Every figure rests on what it knew at the time. */
public final class SettlersReview {
    /**
     * An action for which the master sees a better one.
     *
     * @param position how many actions came before it; see {@link GameRecord#at}
     * @param action what the seat did
     * @param winChance the chance that this left it, before any luck
     * @param better what the master advises
     * @param cost how much more chance that would have left it
     */
    public record Mistake(
            int position, String action, double winChance, String better, double cost) {}

    private final Data data;

    /**
     * Reviews a game.
     *
     * @param record a record of Settlers; not null
     * @param seat whose play is judged
     * @throws InvalidValueException if the record is of another game, or has no such seat
     */
    public SettlersReview(GameRecord record, int seat) {
        data = new Data(Native.settlersReview(record.handle, seat));
    }

    /** {@return every seat's chance of winning before the first action} */
    public double[] getStart() {
        return numbers(data.get("start"));
    }

    /** {@return the same after each action of the record} */
    public List<double[]> getChances() {
        return data.getList("chances").stream().map(SettlersReview::numbers).toList();
    }

    /** {@return the actions that cost at least one point in a hundred, the costliest first} */
    public List<Mistake> getMistakes() {
        return data.getList("mistakes").stream()
                .map(it -> new Mistake(
                        (int) it.getLong("position"),
                        it.getText("action"),
                        it.getDouble("win_chance"),
                        it.getText("better"),
                        it.getDouble("cost")))
                .toList();
    }

    /** {@return what the mistakes cost together} */
    public double getCost() {
        return data.getDouble("cost");
    }

    /** {@return what the dice, its own cards, and the thefts by and from it added to its chance} */
    public double getLuck() {
        return data.getDouble("luck");
    }

    private static double[] numbers(Data list) {
        return list.getList("").stream().mapToDouble(it -> it.getDouble("")).toArray();
    }

    @Override
    public String toString() {
        return data.toString();
    }
}
