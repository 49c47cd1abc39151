package parlour;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;

/** Gets an image's bytes, but stops once they are over the limit, and the core refuses those. */
final class Sources {
    private static final Duration TIMEOUT = Duration.ofSeconds(20);

    private Sources() {}

    static byte[] read(InputStream input) throws IOException {
        return input.readNBytes(Native.imageMaxBytes() + 1);
    }

    static byte[] read(Path file) throws IOException {
        try (InputStream input = Files.newInputStream(file)) {
            return read(input);
        }
    }

    static byte[] read(URI uri) throws IOException {
        return switch (String.valueOf(uri.getScheme()).toLowerCase(Locale.ROOT)) {
            case "http", "https" -> Download.fetch(uri, Native.imageMaxBytes(), TIMEOUT);
            case "file", "jar", "jrt" -> open(uri.toURL());
            default ->
                throw new InvalidValueException(
                        "unreadable", uri + " is not an http, https, file or jar URI");
        };
    }

    /** A class loader may give a resource any protocol, and the URL knows how to open it. */
    static byte[] read(URL url) throws IOException {
        if (!url.getProtocol().matches("https?")) {
            return open(url);
        }
        try {
            return read(url.toURI());
        } catch (URISyntaxException mistake) {
            throw new InvalidValueException("unreadable", mistake.getMessage());
        }
    }

    private static byte[] open(URL url) throws IOException {
        URLConnection connection = url.openConnection();
        // The cache would keep a jar open, and on Windows that locks it.
        connection.setUseCaches(false);
        connection.setConnectTimeout((int) TIMEOUT.toMillis());
        connection.setReadTimeout((int) TIMEOUT.toMillis());
        try (InputStream input = connection.getInputStream()) {
            return read(input);
        }
    }
}
