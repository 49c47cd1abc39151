package parlour;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.stream.Stream;

/** Unpacks the native library that is inside the jar, and loads it. */
final class NativeLibrary {
    /** The name differs between Linux, macOS and Windows, so their libraries can share a folder. */
    private static final String NAME = System.mapLibraryName("parlour_jni");

    private static final String CACHE_PROPERTY = "parlour.cache";

    private NativeLibrary() {}

    static void load() {
        try {
            byte[] library = packed();
            String chosen = System.getProperty(CACHE_PROPERTY);
            if (chosen == null) {
                loadFromUsualFolder(library);
            } else {
                loadFrom(Path.of(chosen), library);
            }
        } catch (IOException | InvalidPathException cause) {
            String advice = "set -D" + CACHE_PROPERTY + " to a folder that you can write to";
            var error = new UnsatisfiedLinkError("cannot unpack parlour: " + cause + "; " + advice);
            error.initCause(cause);
            throw error;
        }
    }

    private static byte[] packed() throws IOException {
        String processor = System.getProperty("os.arch");
        try (InputStream library = Native.class.getResourceAsStream(processor + "/" + NAME)) {
            if (library == null) {
                String platform = System.getProperty("os.name") + " on " + processor;
                throw new UnsatisfiedLinkError(
                        "this parlour.jar has no library for " + platform + "; build one there");
            }
            return library.readAllBytes();
        }
    }

    private static void loadFromUsualFolder(byte[] library) throws IOException {
        try {
            loadFrom(userCache().resolve("parlour"), library);
        } catch (IOException | InvalidPathException | UnsatisfiedLinkError unusable) {
            // A service may have no home folder, one that forbids running programs, or one whose
            // name the locale cannot spell.
            Path temporary = Files.createTempDirectory("parlour");
            try {
                loadFrom(temporary, library);
            } finally {
                try (Stream<Path> files = Files.walk(temporary)) {
                    files.forEach(file -> file.toFile().deleteOnExit());
                }
            }
        }
    }

    private static Path userCache() throws IOException {
        String inHome = System.getProperty("user.home") + "/.cache";
        return Stream.of(System.getenv("XDG_CACHE_HOME"), System.getenv("LOCALAPPDATA"), inHome)
                .filter(folder -> folder != null && Path.of(folder).isAbsolute())
                .map(Path::of)
                .findFirst()
                .orElseThrow(() -> new IOException("the user has no home folder"));
    }

    /** A JVM gives a file to only one class loader at a time, so each further one gets a copy. */
    @SuppressWarnings("restricted")
    private static void loadFrom(Path cache, byte[] library) throws IOException {
        Path folder = cache.toAbsolutePath().resolve("jni-" + digest(library));
        createPrivately(folder);
        for (int copy = 0; ; copy++) {
            Path file = folder.resolve(copy == 0 ? NAME : copy + "-" + NAME);
            unpack(library, file);
            try {
                System.load(file.toString());
                return;
            } catch (UnsatisfiedLinkError error) {
                if (!String.valueOf(error.getMessage()).contains("in another classloader")) {
                    throw error;
                }
            }
        }
    }

    /** On Windows, a folder in the user's profile is private already. */
    private static void createPrivately(Path folder) throws IOException {
        if (FileSystems.getDefault().supportedFileAttributeViews().contains("posix")) {
            var ownerOnly = PosixFilePermissions.fromString("rwx------");
            Files.createDirectories(folder, PosixFilePermissions.asFileAttribute(ownerOnly));
        } else {
            Files.createDirectories(folder);
        }
    }

    /** The file appears whole or not at all, so several JVMs may do this at once. */
    private static void unpack(byte[] library, Path file) throws IOException {
        if (holds(file, library)) {
            return;
        }
        Path draft = Files.createTempFile(file.getParent(), "unpacking", null);
        try {
            Files.write(draft, library);
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException failure) {
            // Windows refuses to replace the file if another JVM got there first, and has it open.
            if (!holds(file, library)) {
                throw failure;
            }
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private static boolean holds(Path file, byte[] library) throws IOException {
        return Files.exists(file) && Arrays.equals(Files.readAllBytes(file), library);
    }

    private static String digest(byte[] library) {
        try {
            byte[] digest = MessageDigest.getInstance("SHA-256").digest(library);
            return HexFormat.of().formatHex(digest, 0, 12);
        } catch (NoSuchAlgorithmException impossible) {
            throw new AssertionError("every JVM has SHA-256", impossible);
        }
    }
}
