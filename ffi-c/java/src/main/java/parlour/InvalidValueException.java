package parlour;

/** Thrown when an input is malformed or out of range. The call changes nothing. */
public final class InvalidValueException extends IllegalArgumentException implements Refusal {
    private static final long serialVersionUID = 1;
    /** The stable word that names the cause. */
    private final String reason;

    InvalidValueException(String reason, String message) {
        super(message);
        this.reason = reason;
    }

    @Override
    public String reason() {
        return reason;
    }
}
