package parlour;

/** The phase of a Settlers turn. {@link #OVER} compares above every other. */
public enum GameState {
    /** The turn has begun, and the dice are not yet rolled. */
    ROLL_OR_CARD,
    /** The dice are rolled, and the player may trade and build. */
    PLAY1,
    /** The player is placing a road. */
    PLACING_ROAD,
    /** The player is moving the robber. */
    PLACING_ROBBER,
    /** Players are discarding after a 7. */
    WAITING_FOR_DISCARDS,
    /** In a six-seat game, a player is building between turns. */
    SPECIAL_BUILDING,
    /** The game has ended. */
    OVER
}
