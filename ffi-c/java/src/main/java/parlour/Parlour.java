package parlour;

/** Facts about the library. */
public final class Parlour {
    private Parlour() {}

    /** The version, such as {@code 1.2.3}. */
    public static String version() {
        return Utf8.decode(Native.version());
    }
}
