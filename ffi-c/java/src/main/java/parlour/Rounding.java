package parlour;

/** How a true count becomes a whole number. */
public enum Rounding {
    /** Downward, so -0.5 is -1. */
    FLOOR,
    /** Toward zero, so -0.5 is 0. */
    TRUNCATE,
    /** To the nearest, with a half going away from zero. */
    ROUND
}
