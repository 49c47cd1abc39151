import java.lang.ref.WeakReference;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;

/** Loads the jar as an application server does, again and again: {@code Reload JAR}. */
public class Reload {
    /** The loader keeps its tile, as a static field of an application would. */
    private static class Application extends URLClassLoader {
        private final Object tile;

        Application(String jar, int value) throws Exception {
            super(new URL[] {Path.of(jar).toUri().toURL()});
            tile = loadClass("parlour.Tile")
                    .getConstructor(String.class, int.class)
                    .newInstance("Red", value);
            System.out.println(tile);
        }
    }

    private static WeakReference<?> runTwoAtOnce(String jar) throws Exception {
        try (Application first = new Application(jar, 1)) {
            new Application(jar, 2).close();
            return new WeakReference<>(first);
        }
    }

    public static void main(String[] args) throws Exception {
        WeakReference<?> loader = runTwoAtOnce(args[0]);
        for (int tries = 0; tries < 20; tries++) {
            System.gc();
            Thread.sleep(20);
        }
        System.out.println(loader.refersTo(null) ? "collected" : "leaked");
        new Application(args[0], 3).close();
    }
}
