package parlour;

/** The rules leave this case undefined. */
public final class UnsupportedRuleException extends UnsupportedOperationException
        implements Refusal {
    private static final long serialVersionUID = 1;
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
