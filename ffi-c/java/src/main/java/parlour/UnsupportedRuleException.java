package parlour;

/** Thrown when the rules leave a case undefined. The call changes nothing. */
public final class UnsupportedRuleException extends UnsupportedOperationException
        implements Refusal {
    private static final long serialVersionUID = 1;
    /** The stable word that names the cause. */
    private final String reason;

    UnsupportedRuleException(String reason, String message) {
        super(message);
        this.reason = reason;
    }

    @Override
    public String reason() {
        return reason;
    }
}
