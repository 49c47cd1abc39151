/**
 * Tabletop game pieces and rules. It loads native code, so from JDK 24 on, run it with
 * {@code --enable-native-access=parlour}.
 */
module parlour {
    requires transitive java.desktop;
    requires java.net.http;

    exports parlour;
}
