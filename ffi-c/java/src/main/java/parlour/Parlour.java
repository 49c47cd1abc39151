package parlour;

/** Facts about the library. */
public final class Parlour {
    private Parlour() {}

    /** {@return the library's version, such as {@code 1.2.3}} */
    public static String version() {
        return Utf8.decode(Native.version());
    }
}
