package parlour;

/** What every exception for a refused call offers. */
public interface Refusal {
    /** The cause as a stable word, such as {@code not_your_turn}, the same in every language. */
    String reason();
}
