package parlour;

/** Turns a C status into an exception. */
final class Failures {
    private Failures() {}

    /** The JNI shim calls this. */
    private static void raise(int status, byte[] reasonBytes, byte[] messageBytes) {
        String reason = Utf8.decode(reasonBytes);
        String message = Utf8.decode(messageBytes);
        throw switch (status) {
            case Native.STATUS_ILLEGAL_MOVE -> new IllegalMoveException(reason, message);
            case Native.STATUS_UNSUPPORTED -> new UnsupportedRuleException(reason, message);
            case Native.STATUS_PANIC -> new IllegalStateException(message);
            default -> new InvalidValueException(reason, message);
        };
    }
}
