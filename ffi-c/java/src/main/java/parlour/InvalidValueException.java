package parlour;

/** An input is malformed or out of range. */
public final class InvalidValueException extends IllegalArgumentException implements Refusal {
    private static final long serialVersionUID = 1;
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
