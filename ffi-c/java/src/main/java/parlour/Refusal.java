package parlour;

/** What every exception for a refused call offers. */
public interface Refusal {
    /**
     * {@return the cause as a stable word, such as {@code not_your_turn}} The word is the same in
     * every language.
     */
    String reason();
}
