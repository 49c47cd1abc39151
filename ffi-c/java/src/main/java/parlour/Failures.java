package parlour;

import java.util.concurrent.CancellationException;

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

    /** For long calls that cannot throw a checked exception. */
    static void stopIfInterrupted() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("the thread was interrupted");
        }
    }
}
