package parlour;

/** The rules forbid this now. */
public final class IllegalMoveException extends IllegalStateException implements Refusal {
    private static final long serialVersionUID = 1;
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
