package parlour;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Loads the native library that is inside the jar. */
final class NativeLibrary {
    private NativeLibrary() {}

    @SuppressWarnings("restricted")
    static void load() {
        String platform = platform();
        try (InputStream library =
                Native.class.getResourceAsStream(platform + "/libparlour_jni.so")) {
            if (library == null) {
                throw new UnsatisfiedLinkError(
                        "this parlour.jar was not built for " + platform + "; run make jar here");
            }
            Path file = Files.createTempFile("parlour", ".so");
            try (var output = Files.newOutputStream(file)) {
                library.transferTo(output);
                System.load(file.toAbsolutePath().toString());
            } finally {
                Files.delete(file);
            }
        } catch (IOException cause) {
            throw new UncheckedIOException("cannot unpack parlour into java.io.tmpdir", cause);
        }
    }

    /** The platform as {@code uname -s} and {@code uname -m} name it. */
    private static String platform() {
        String machine = System.getProperty("os.arch").replace("amd64", "x86_64");
        return System.getProperty("os.name") + "-" + machine;
    }
}
