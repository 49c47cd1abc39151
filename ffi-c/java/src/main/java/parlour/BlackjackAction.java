package parlour;

/** A blackjack player's decision. */
public enum BlackjackAction {
    /** Stake half the bet, at 2:1, on the dealer's having blackjack. */
    INSURE,
    /** Take neither insurance nor early surrender. */
    DECLINE,
    /** Take a card. */
    HIT,
    /** Take no more. */
    STAND,
    /** Double the bet, and take one last card. */
    DOUBLE,
    /** Make two hands of a pair. */
    SPLIT,
    /** Give up half the bet. */
    SURRENDER
}
