package parlour;

/** How closely a counter judges the decks that are left: to the nearest such part, and never 0. */
public enum DeckEstimate {
    /** To the card. */
    EXACT,
    /** To 13 cards. */
    QUARTER,
    /** To 26 cards. */
    HALF,
    /** To 52 cards. */
    WHOLE
}
