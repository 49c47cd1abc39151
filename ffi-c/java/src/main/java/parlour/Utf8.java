package parlour;

import java.nio.charset.StandardCharsets;

/** Converts strings as real UTF-8, which JNI's own functions do not. */
final class Utf8 {
    private Utf8() {}

    /** Whether C can be given this text whole: it has no NUL and no lone surrogate. */
    static boolean canEncode(String text) {
        return text.indexOf('\0') < 0 && StandardCharsets.UTF_8.newEncoder().canEncode(text);
    }

    static byte[] encode(String name, String text) {
        if (text != null && !canEncode(text)) {
            throw new InvalidValueException("bad_text", name + " holds a NUL or a lone surrogate");
        }
        return text == null ? null : text.getBytes(StandardCharsets.UTF_8);
    }

    static String decode(byte[] bytes) {
        return bytes == null ? null : new String(bytes, StandardCharsets.UTF_8);
    }
}
