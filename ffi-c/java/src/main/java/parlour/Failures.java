package parlour;

/** Turns a C status into an exception. */
final class Failures {
    private Failures() {}

    /** The JNI shim calls this. */
    private static void raise(int status, byte[] reasonBytes, byte[] messageBytes) {
        String reason = Utf8.decode(reasonBytes);
        String message = Utf8.decode(messageBytes);
        if (status == Native.STATUS.get("ILLEGAL_MOVE")) {
            throw new IllegalMoveException(reason, message);
        } else if (status == Native.STATUS.get("UNSUPPORTED")) {
            throw new UnsupportedRuleException(reason, message);
        } else if (status == Native.STATUS.get("PANIC")) {
            throw new IllegalStateException(message);
        }
        throw new InvalidValueException(reason, message);
    }
}
