package parlour;

/** How a blackjack hand ended. */
public enum BlackjackOutcome {
    /** Won with 21 in the first two cards. */
    BLACKJACK,
    /** Won 1:1. */
    WIN,
    /** Tied. */
    PUSH,
    /** Lost to the dealer's hand. */
    LOSE,
    /** Went over 21. */
    BUST,
    /** Was given up for half the bet. */
    SURRENDER,
    /** Could not be finished, as every card was on the table. The bet is returned. */
    VOID
}
