package parlour;

/** Thrown when the rules forbid a call in the game's present state. The call changes nothing. */
public final class IllegalMoveException extends IllegalStateException implements Refusal {
    private static final long serialVersionUID = 1;
    /** The stable word that names the cause. */
    private final String reason;

    IllegalMoveException(String reason, String message) {
        super(message);
        this.reason = reason;
    }

    @Override
    public String reason() {
        return reason;
    }
}
