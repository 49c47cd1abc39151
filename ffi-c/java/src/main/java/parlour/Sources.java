package parlour;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Gets an image's bytes: at most one over the limit, which the core then refuses. */
final class Sources {
    private Sources() {}

    static byte[] read(Path file) throws IOException {
        try (InputStream input = Files.newInputStream(file)) {
            return input.readNBytes(Native.imageMaxBytes() + 1);
        }
    }

    /** A socket's time-out is for each read, so a thread keeps the deadline for the whole. */
    static byte[] download(URI url, Duration timeout) throws IOException {
        if (!List.of("http", "https")
                .contains(String.valueOf(url.getScheme()).toLowerCase(Locale.ROOT))) {
            throw new InvalidValueException("unreadable", url + " is not an http or https URL");
        }
        URLConnection connection = url.toURL().openConnection();
        connection.setConnectTimeout((int) timeout.toMillis());
        connection.setReadTimeout((int) timeout.toMillis());
        FutureTask<byte[]> fetch = new FutureTask<>(() -> {
            try (InputStream input = connection.getInputStream()) {
                return input.readNBytes(Native.imageMaxBytes() + 1);
            }
        });
        Thread thread = new Thread(fetch, "parlour download");
        thread.setDaemon(true);
        thread.start();
        try {
            return fetch.get(timeout.toMillis(), TimeUnit.MILLISECONDS);
        } catch (ExecutionException failure) {
            throw new IOException(
                    "cannot read " + url + ": " + failure.getCause(), failure.getCause());
        } catch (TimeoutException late) {
            throw new IOException("cannot read " + url + ": timed out", late);
        } catch (InterruptedException interrupt) {
            Thread.currentThread().interrupt();
            throw new IOException("interrupted while reading " + url, interrupt);
        }
    }
}
